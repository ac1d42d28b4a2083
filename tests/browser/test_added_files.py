"""Files that the user adds again, and the pictures of their pages."""

from harness import PROJECT
from selenium.webdriver.common.keys import Keys
from studio_harness import SPEC, StudioTest, field

WITH_INTRO = SPEC + "front_matter = ['intro.md', 'rules']\n"
PICTURE, OTHER_PICTURE = [path.read_bytes() for path in sorted((PROJECT / "tests/images").glob("*.png"))[:2]]


class AddedFiles(StudioTest):
    def write(self, name, contents):
        (self.folder / name).write_bytes(contents)

    def read(self, name):
        return (self.folder / name).read_bytes()

    def test_a_corrected_page_takes_the_old_one_s_place_and_the_old_one_is_kept(self):
        self.write("intro.md", b"# Welcom\n\nWords.")
        self.start(WITH_INTRO)
        self.drop("book/front_matter", {"intro.md": b"# Hello\n\nWords."})
        self.until_text("#sections", "Hello")
        self.assertNotIn("Welcom", self.text("#sections"))
        self.until_text("#notice", "kept as intro.old-1.md")
        self.assertEqual((self.spec.read_text(), self.read("intro.old-1.md")), (WITH_INTRO, b"# Welcom\n\nWords."))
        self.click("#undo")
        self.until_text("#sections", "Welcom")

    def test_a_page_that_is_added_twice_is_printed_once(self):
        self.write("intro.md", b"# Welcome")
        self.start(WITH_INTRO)
        self.drop("book/front_matter", {"intro.md": b"# Welcome", "thanks.md": b"# Thanks"})
        self.until_book(lambda book: "thanks.md" in book["front_matter"])
        self.assertEqual(self.book()["front_matter"], ["intro.md", "rules", "thanks.md"])

    def test_a_user_s_numbered_file_is_not_taken_for_an_earlier_version(self):
        self.write("chapter.md", b"# One")
        self.write("chapter-2.md", b"# Two")
        self.start(SPEC + "back_matter = ['chapter-2.md']\n")
        self.drop("book/back_matter", {"chapter.md": b"# One"})
        self.until_book(lambda book: book["back_matter"] == ["chapter-2.md", "chapter.md"])
        self.assertEqual(self.read("chapter-2.md"), b"# Two")

    def test_another_book_keeps_the_version_that_it_had(self):
        self.write("intro.md", b"# First")
        self.start(WITH_INTRO + "[[book]]\nname = 'other'\nfront_matter = ['intro.md']\n")
        for heading in ["Second", "Third"]:
            self.drop("book/front_matter", {"intro.md": f"# {heading}".encode()})
            self.until_text("#sections", heading)
            self.assertEqual([book["front_matter"] for book in self.books()], [["intro-2.md", "rules"], ["intro.md"]])
        self.assertEqual(self.read("intro.md"), b"# First")

    def test_a_page_s_missing_or_corrected_picture_goes_into_it_and_is_no_page(self):
        self.write("intro.md", b"# Welcome\n\n![](photo.png)\n\n![](images/my%20map.png)")
        self.start(WITH_INTRO)
        self.until_text("#error", "photo.png")
        self.drop("book/front_matter", {"photo.png": PICTURE})
        self.until_text("#error", "my map.png")
        self.drop("book/back_matter", {"my map.png": PICTURE})
        self.until_stage("ready")
        self.drop("book/front_matter", {"photo.png": OTHER_PICTURE})
        self.until_text("#notice", "photo.png is replaced")
        self.assertEqual(self.spec.read_text(), WITH_INTRO)
        self.assertTrue(self.read("photo.png") == OTHER_PICTURE and self.read("photo.old-1.png") == PICTURE)

    def test_a_corrected_picture_and_puzzle_file_take_the_old_ones_places(self):
        lines = self.run_puzzlebook("generate", "--count", "3", "--seed", "1").splitlines(keepends=True)
        self.write("logo.png", PICTURE)
        self.write("used.txt", lines[0])
        spec = SPEC + "logo = 'logo.png'\navoid = ['used.txt']\n"
        self.start(spec)
        for key, name, contents in [("logo", "logo.png", OTHER_PICTURE), ("avoid", "used.txt", lines[1])]:
            self.unfold(f"book/{key}")
            self.drop(f"book/{key}", {name: contents})
            self.wait(lambda: self.read(name) == contents or self.spec.read_text() != spec, name)
            self.until_sent()
            self.assertEqual(self.spec.read_text(), spec)

    def test_the_refusal_of_a_file_goes_with_the_next_change(self):
        self.start()
        self.drop("book/back_matter", {"notes.docx": b"Words"})
        self.until_text(field("book/back_matter"), "cannot be used here")
        self.type("[name=title]", "Next", Keys.TAB)
        self.until_text("#title", "Next")
        self.assertNotIn("cannot be used here", self.text("#editor"))
