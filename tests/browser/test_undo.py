"""Undo and the section cards, with a text editor at work on the same spec."""

from selenium.webdriver.common.keys import Keys
from studio_harness import SPEC, StudioTest, field

SECTIONS = SPEC + """
# Warm-up
[[book.section]]
title = "One"

[[book.section]]
title = "Two"
count = 2
"""


class Undo(StudioTest):
    def edit_by_hand(self, old, new):
        self.save(self.spec.read_text().replace(old, new))

    def have_an_undo_refused(self):
        self.type("[name=count]", "4", Keys.TAB)
        self.until_book(lambda book: book["count"] == 4)
        self.edit_by_hand("count = 4", "count = 5")
        self.until_text("#totals", "5 puzzles")
        self.click("#undo")
        self.until_text("#notice", "cannot be undone")

    def test_a_removed_section_comes_back_after_an_editor_has_changed_another(self):
        self.start(SECTIONS)
        self.click("[aria-label='Remove section 1']")
        self.until_book(lambda book: len(book["section"]) == 1)
        self.edit_by_hand("count = 2", "count = 3")
        self.until_text(".card", "3\u00a0puzzles")
        self.click("#undo")
        self.until_book(lambda book: len(book["section"]) == 2)
        self.assertEqual(self.spec.read_text(), SECTIONS.replace("count = 2", "count = 3"))

    def test_what_an_editor_s_old_copy_drops_is_reported_and_can_be_brought_back(self):
        self.start()
        self.type("[name=title]", "Ours", Keys.TAB)
        self.type("[name=count]", "4", Keys.TAB)
        self.until_book(lambda book: book["count"] == 4)
        theirs = SPEC + "author = 'Theirs'\n"
        self.save(theirs)
        self.until_text("#notice", "without your last 2 changes")
        self.click("#restore")
        self.until_book(lambda book: book["count"] == 4)
        self.assertEqual((self.book()["title"], self.book()["author"], self.text("#notice")), ("Ours", "Theirs", ""))
        self.click("#undo")
        self.click("#undo")
        self.wait(lambda: self.spec.read_text() == theirs, "both changes to be undone")

    def test_a_step_that_cannot_be_undone_is_passed_over(self):
        self.start()
        self.type("[name=title]", "Ours", Keys.TAB)
        self.have_an_undo_refused()
        self.click("#undo")
        self.until_book(lambda book: book["title"] == "Mine")
        self.assertEqual(self.book()["count"], 5)

    def test_the_notice_of_a_refused_undo_goes_when_the_editor_takes_its_change_back(self):
        self.start()
        self.have_an_undo_refused()
        self.edit_by_hand("count = 5", "count = 4")
        self.until_text("#totals", "4 puzzles")
        self.assertEqual(self.text("#notice"), "")


class Cards(StudioTest):
    def cards(self):
        """Each card's title, whether it is open, and whether it holds a refusal."""
        return self.value("""$$('.card').map((card) => [
            card.querySelector('strong').textContent,
            card.querySelector('.opener').ariaExpanded === 'true',
            card.textContent.includes('Not saved')])""")

    def test_a_card_s_error_and_open_state_go_with_its_section_however_that_is_moved(self):
        one, two = ["One", True, True], ["Two", False, False]
        self.start(SECTIONS)
        self.click(".card .opener")
        self.type(f"{field('0/per_page')} input", "lots", Keys.TAB)
        self.until_text(field("0/per_page"), "Not saved")
        self.click("[aria-label='Move section 1 down']")
        self.until_text(".card strong", "Two")
        self.assertEqual((self.cards(), self.box(f"{field('1/per_page')} input")), ([two, one], "lots"))
        self.click("#undo")
        self.until_text(".card strong", "One")
        self.assertEqual(self.cards(), [one, two])
        self.save(SECTIONS.replace("# Warm-up", "[[book.section]]\ntitle = 'New'\n"))
        self.until_text(".card strong", "New")
        self.assertEqual(self.cards(), [["New", False, False], one, two])

        self.click("[aria-label='Remove section 2']")
        self.until_text("#status", "Saved in")
        self.assertEqual(self.cards(), [["New", False, False], two])

    def test_what_is_typed_in_a_card_that_is_being_moved_goes_to_its_own_section(self):
        self.start(SECTIONS)
        self.click(".card .opener")
        self.hold_replies()
        self.click("[aria-label='Move section 1 down']")
        self.type(f"{field('0/count')} input", "5", Keys.TAB)
        self.release()
        self.until_book(lambda book: any(own.get("count") == 5 for own in book["section"]))
        self.assertEqual([(own["title"], own.get("count")) for own in self.book()["section"]], [("Two", 2), ("One", 5)])
