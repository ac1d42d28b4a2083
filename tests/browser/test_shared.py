"""The form for what all books share."""

import tomllib

from selenium.webdriver.common.keys import Keys
from studio_harness import SPEC, StudioTest, field

OWN = ".form:not(.shared)"
TWO = SPEC + "\n[[book]]\nname = 'other'\ncount = 1\n"


def shared(key):
    return f".shared {field(f'book/{key}')}"


class Shared(StudioTest):
    def until_shared(self, values):
        self.wait(lambda: tomllib.loads(self.spec.read_text()).get("defaults") == values, values)
        self.until_sent()

    def test_the_first_shared_value_makes_the_table_and_is_one_step(self):
        self.start(TWO)
        self.find("#all-books").send_keys(Keys.ENTER)
        self.type(f"{shared('author')} input", "Ann", Keys.TAB)
        self.until_shared({"author": "Ann"})
        self.assertEqual(self.spec.read_text(), f'[defaults]\nauthor = "Ann"\n\n{TWO}')
        self.assertTrue(self.value(f"$(\"{shared('name')}\").hidden"))
        self.select("#books", "other")
        self.until_text("#totals", "1 puzzle ")
        self.click("#this-book")
        self.assertEqual(self.find("[name=author]").get_property("placeholder"), "Ann")
        self.click("#undo")
        self.until_shared(None)
        self.assertEqual(self.spec.read_text(), TWO)

    def test_an_override_is_named_in_both_forms_and_can_be_given_up_in_either(self):
        self.start(TWO)
        self.click("#all-books")
        self.type(f"{shared('count')} input", "3", Keys.TAB)
        self.until_text(shared("count"), "“mine” overrides this (8)")
        self.assertIn("overridden in “other”", self.text(shared("count")))
        self.click(f"{shared('count')} .is-overridden button")
        self.until_text("#totals", "3 puzzles")

        self.select("#books", "other")
        self.click("#this-book")
        self.until_text(f"{OWN} {field('book/count')}", "This overrides what all books share (3)")
        self.find(f"{OWN} {field('book/count')} .overrides button").send_keys(Keys.ENTER)
        self.wait(lambda: "count" not in self.books()[1], "the book's own count to go")
        self.assertEqual(self.value("document.activeElement.name"), "count")

        self.click("#all-books")
        self.click("[aria-label='Stop sharing: Number of puzzles']")
        self.until_shared(None)

    def test_a_refused_value_stays_in_its_box_and_is_found_from_the_book_s_form(self):
        self.start()
        self.until_stage("ready")
        self.click("#all-books")
        self.type(f"{shared('count')} input", "lots", Keys.TAB)
        self.until_text(shared("count"), "Not saved")
        self.until_text("#status", "Not saved: Number of puzzles in all books")
        self.click("#this-book")
        self.click("#downloads .link")
        self.until("document.activeElement.value === 'lots'")
        self.press(Keys.ESCAPE)
        self.until_text("#status", "Saved")
        self.assertEqual(self.spec.read_text(), SPEC)

    def test_an_error_in_a_shared_value_stands_beside_it(self):
        self.start("[defaults]\nper_page = 90\n" + SPEC)
        self.click("#all-books")
        self.assertIn("90", self.find(f"{shared('per_page')} .fault").text)
        self.type(f"{shared('per_page')} input", "2", Keys.TAB)
        self.until_stage("ready")
        self.until_shared({"per_page": 2})

    def test_a_change_that_waits_its_turn_overwrites_no_other_program_s(self):
        self.start()
        self.click("#all-books")
        self.hold_requests("^/edit")
        self.type(f"{shared('count')} input", "3", Keys.TAB)
        self.until_held()
        self.save("[defaults]\ncount = 5\n" + SPEC)
        self.release()
        self.until_text(shared("count"), "meanwhile")
        self.until_shared({"count": 5})

    def test_a_page_is_written_for_every_book(self):
        self.start(TWO)
        self.click("#all-books")
        self.click(f"{shared('back_matter')} .write-page")
        self.type(".text-box textarea", "# Also by Ann\n\nMore.")
        self.click("#save-text")
        self.until_shared({"back_matter": ["also-by-ann.md"]})
        self.until_text("#sections", "Also by Ann")
