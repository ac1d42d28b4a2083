"""Each file that is asked for comes, and is of the book as the form had it."""

from harness import PROJECT
from selenium.webdriver.common.keys import Keys
from studio_harness import SPEC, StudioTest

ENDLESS = SPEC.replace("count = 8", "kind = 'samurai'\nlevel = 'expert'\ncount = 20000")
OTHER = "[[book]]\nname = 'other'\nseed = 2\ncount = 1\n"


class Downloads(StudioTest):
    def assert_downloaded_as_built(self, book, name):
        pdf = self.downloaded(name)
        self.run_puzzlebook("build", book)
        self.assertTrue(pdf == (self.folder / "out" / name).read_bytes(), name)

    def test_one_book_s_pdf_comes_while_another_s_is_awaited(self):
        self.start(ENDLESS + OTHER)
        self.click("#downloads .file")
        self.select("#books", "other")
        self.until_text("#totals", "1 puzzle ")
        self.click("#downloads .file")
        self.assert_downloaded_as_built("other", "other.pdf")
        self.until_text("#downloads", "“mine” is still to come")
        self.save(SPEC + OTHER)
        self.assert_downloaded_as_built("mine", "mine.pdf")

    def test_a_pdf_that_waits_for_a_save_is_of_the_book_that_was_in_view(self):
        self.start(SPEC + OTHER)
        self.hold_replies()
        self.type("[name=title]", "New")
        self.click("#downloads .file")
        self.select("#books", "other")
        self.release()
        self.assert_downloaded_as_built("mine", "mine.pdf")

    def test_an_awaited_pdf_follows_its_book_through_new_names(self):
        self.start(ENDLESS)
        self.click("#downloads .file")
        self.until_text("#downloads", "as soon as the book is made")
        self.unfold("book/name")
        self.type("[name=name]", "renamed", Keys.ENTER)
        self.until("$('#books').value === 'renamed'")
        self.until_sent()
        self.save(SPEC.replace('"mine"', '"by-hand"'))
        self.assert_downloaded_as_built("by-hand", "by-hand.pdf")

    def test_a_cover_waits_for_its_picture_even_if_another_book_is_turned_to(self):
        self.start(SPEC + "[book.cover]\n" + OTHER)
        self.until_stage("ready")
        self.hold_requests("^/upload")
        self.drop("book/cover.picture", {"front.png": (PROJECT / "tests/images/classic.png").read_bytes()})
        self.click("#downloads .cover")
        self.select("#books", "other")
        self.until_text("#totals", "1 puzzle ")
        self.release()
        self.until_book(lambda book: book["cover"] == {"picture": "front.png"})
        self.assert_downloaded_as_built("mine", "mine-cover.pdf")

    def test_the_notice_of_a_failed_download_goes_when_the_error_is_mended(self):
        self.start(ENDLESS)
        self.click("#downloads .file")
        self.save(SPEC + "size = 7\n")
        self.until_text("#notice", "size 7")
        self.save(SPEC)
        self.until_stage("ready")
        self.assertEqual(self.text("#notice"), "")
