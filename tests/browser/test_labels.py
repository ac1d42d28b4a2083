"""Labels that hold tables are shown and changed word by word."""

from selenium.webdriver.common.keys import Keys
from studio_harness import SPEC, StudioTest, field

LABELS = """
[book.labels]
part = { one = "Bit {number}", other = "Bits {number}" }
may = { alone = "Maj", in_date = "maja" }

[book.labels.kakuro]
rules = "Add up."
"""


class Labels(StudioTest):
    def change(self, word, box):
        self.select("[name=labels]", word)
        self.click(f"{field('book/labels')} > div > .control > button")
        self.until(f"document.activeElement.name === 'labels.{box}'")

    def test_a_table_has_a_box_for_each_text_and_keeps_the_others(self):
        self.start(SPEC + LABELS)
        wanted = self.book()["labels"]
        self.unfold("book/labels")
        self.assertEqual(self.box("[name='labels.may.in_date']"), "maja")
        self.type("[name='labels.part.other']", "Parts", Keys.TAB)
        wanted["part"]["other"] = "Parts"
        self.until_book(lambda book: book["labels"] == wanted)

        self.change("part", "part.one")
        self.change("kakuro_rules", "kakuro.rules")
        self.change("kakuro", "kakuro.name")
        self.press("Sums", Keys.TAB)
        wanted["kakuro"]["name"] = "Sums"
        self.until_book(lambda book: book["labels"] == wanted)
        self.until_stage("ready")
