"""The form arranges a book's sections, and the pages follow."""

from studio_harness import StudioTest, field

BOOK = """[[book]]
name = "mine"
seed = 1
level = "easy"
count = 8
answers = "none"
[[book.section]]
[[book.section]]
kind = "binary"
"""


class Arrange(StudioTest):
    def test_each_arrangement_changes_what_the_first_pages_hold(self):
        self.start(BOOK)
        for arrange in ["together", "alternate"]:
            with self.subTest(arrange):
                self.select(f"{field('book/arrange')} select", arrange)
                self.until_book(lambda book, wanted=arrange: book.get("arrange") == wanted)
                pages = 8 if arrange == "together" else 4
                self.until_text("body", f"{pages} pages")
                self.until_stage("ready")
