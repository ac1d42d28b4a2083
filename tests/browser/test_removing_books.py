"""Removing a book."""

from selenium.webdriver.common.keys import Keys
from studio_harness import SPEC, StudioTest

TWO = SPEC + "\n[[book]]\nname = 'other'\ntitle = 'Other'\nseed = 2\ncount = 1\n"


class RemovingBooks(StudioTest):
    def until_spec(self, text):
        self.wait(lambda: self.spec.exists() and self.spec.read_text() == text, text)

    def test_a_frozen_book_is_removed_only_when_confirmed_and_one_undo_brings_it_back_with_its_lock(self):
        self.start(TWO)
        self.until_stage("ready")
        self.click("#freeze")
        self.until_text("#freeze", "Unfreeze")
        lock, aside = self.folder / "mine.lock", self.folder / "mine.lock.old-1"
        self.wait(lock.exists, "the lock")
        frozen = lock.read_bytes()
        self.find("#remove-book").send_keys(Keys.ENTER)
        self.until_text("dialog", "kept in mine.lock.old-1")
        self.press(Keys.ESCAPE)
        self.until("!$('dialog') && document.activeElement.id === 'remove-book'")
        self.assertEqual(self.spec.read_text(), TWO)

        self.press(Keys.ENTER)
        self.find("dialog")
        self.press(Keys.ENTER)
        self.until("$('[name=title]')?.value === 'Other' && document.activeElement.id === 'this-book'")
        self.wait(lambda: aside.exists() and not lock.exists(), "the lock to be set aside")
        self.assertEqual((aside.read_bytes(), [book["name"] for book in self.books()]), (frozen, ["other"]))
        self.click("#undo")
        self.until("$('[name=title]')?.value === 'Mine'")
        self.until_text("#freeze", "Unfreeze")
        self.until_spec(TWO)

    def test_a_button_asks_again_as_soon_as_its_question_is_dismissed(self):
        self.start(TWO)
        # A busy browser says late that a dialog has closed. This one never says so.
        self.value("addEventListener('close', (event) => event.stopPropagation(), true)")
        ways = [lambda: self.press(Keys.ESCAPE), lambda: self.click("dialog .sign")]
        for dismiss in ways + [lambda: self.click("dialog .primary + button")]:
            self.click("#remove-book")
            self.find("dialog")
            dismiss()
            self.until("!$('dialog') && document.activeElement.id === 'remove-book'")
        self.assertEqual(self.spec.read_text(), TWO)
        self.click("#remove-book")
        self.click("dialog .primary")
        self.until("$('[name=title]')?.value === 'Other'")

    def test_the_original_of_an_edition_is_refused_with_the_cause(self):
        self.start(SPEC + "[[book]]\nname = 'large'\nedition_of = 'mine'\n")
        self.click("#remove-book")
        self.until_text("#notice", "because “large” is an edition of it")
        self.assertEqual((self.value("$('dialog')"), len(self.books())), (None, 2))

    def test_a_book_that_another_avoids_leaves_that_list(self):
        self.start(TWO + "avoid = ['mine']\n")
        self.click("#remove-book")
        self.until_text("dialog", "“Puzzles to avoid” for “other”")
        self.click("dialog .primary")
        self.until_text("#totals", "1 puzzle ")
        self.until_book(lambda book: book["name"] == "other" and "avoid" not in book)

    def test_a_book_that_is_changed_while_the_question_stands_is_kept(self):
        self.start(TWO)
        self.click("#remove-book")
        self.find("dialog")
        self.save(TWO.replace("count = 8", "count = 3"))
        self.until_text("#totals", "3 puzzles")
        self.click("dialog .primary")
        self.until_text("#notice", "meanwhile")
        self.assertEqual(len(self.books()), 2)

    def test_the_only_book_gives_way_to_the_starters_until_that_is_undone(self):
        self.start()
        self.click("#remove-book")
        self.until_text("dialog", "the only book")
        self.click("dialog .primary")
        self.find("[data-starter]")
        self.wait(lambda: not self.spec.exists(), "the spec to go")
        self.until("document.activeElement.id === 'undo'")
        self.press(Keys.ENTER)
        self.assertEqual(self.box("[name=title]"), "Mine")
        self.until_spec(SPEC)
