"""Starting a book or the next one, and the buttons that must act only once."""

from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from studio_harness import SPEC, StudioTest, field

# The second half of a double click, which a slow hand makes after the first has had its effect.
SECOND_CLICK = "$('{}').dispatchEvent(new MouseEvent('click', {{ detail: 2, bubbles: true, cancelable: true }}))"


class NewBooks(StudioTest):
    def add_book(self, name):
        self.click("#add-book")
        self.until(f"$('#books').value === '{name}' && document.body.dataset.stage === 'ready'")
        return self.books()[-1]

    def test_a_new_book_is_the_next_volume_without_the_isbn_or_its_barcode(self):
        self.start(SPEC + "isbn = '978-0-306-40615-7'\n[book.cover]\nvolume = 'III'\nbarcode = true\n")
        copy = self.add_book("mine-2")
        self.assertEqual((copy["cover"], copy.get("isbn")), ({"volume": "IV"}, None))
        self.assertIn("volume 4", self.text("#notice"))

    def test_a_starter_s_title_shows_in_its_box_and_follows_the_language(self):
        self.run_puzzlebook("init", "daily")
        self.start((self.folder / "books.toml").read_text().replace("2027-12-31", "2027-01-07"))
        title = "$('[name=title]').placeholder"
        self.until(f"{title} === 'Daily Sudoku'")
        self.unfold("book/language")
        Select(self.find(f"{field('book/language')} select")).select_by_value("de")
        self.until(f"{title} === 'Sudoku für jeden Tag'")

    def test_a_new_book_repeats_no_puzzle_of_a_file(self):
        (self.folder / "mine.txt").write_bytes(self.run_puzzlebook("generate", "--count", "4", "--seed", "1"))
        self.start(SPEC.replace("count = 8", "count = 2\nfrom = 'mine.txt'"))
        first = set(self.solutions("mine"))
        self.assertNotIn("from", self.add_book("mine-2"))
        self.assertEqual(first & set(self.solutions("mine-2")), set())

        self.click("#undo")
        self.until("$('#books').value === 'mine'")
        self.click("#freeze")
        self.until_text("#freeze", "Unfreeze")
        self.assertEqual(self.add_book("mine-2")["from"], "mine.txt")
        self.assertEqual(len(first | set(self.solutions("mine-2"))), 4)

    def test_a_printer_s_starter_asks_for_the_author_and_blocks_nothing(self):
        self.serve("studio", "--no-open")
        self.click("[data-starter=kdp]")
        self.assertIn("Who is the author?", self.find(f"{field('book/author')} .question").text)
        self.assertEqual(self.value("[document.activeElement.name, $$('dialog').length]"), ["author", 0])
        self.press("Ada")
        self.until("$('.question').hidden")
        self.until_book(lambda book: book["author"] == "Ada")

    def test_only_a_book_for_a_commercial_printer_is_asked_for_its_author(self):
        self.start()
        self.assertTrue(self.value("$('.question').hidden"))
        self.select("[name=printer]", "lulu")
        self.find(".question")
        self.type("[name=title]", "Still free", Keys.TAB)
        self.until_book(lambda book: book["title"] == "Still free")
        self.select("[name=printer]", "home")
        self.until("$('.question').hidden")


class DoubleClicks(StudioTest):
    def press_twice(self, selector):
        """With a double click, and again with a key, all before the first reply."""
        self.until_stage("ready")
        self.hold_replies()
        self.double_click(selector)
        self.press(Keys.ENTER)
        self.release()

    def finish(self):
        """Changes are made in turn, so once this one is, all the earlier ones are."""
        self.type("[name=author]", "Last", Keys.TAB)
        self.wait(lambda: "Last" in self.spec.read_text(), "the last change")
        self.until_sent()

    def test_new_book_adds_one_book(self):
        self.start()
        self.press_twice("#add-book")
        self.until("$('#books').value.startsWith('mine-')")
        self.until_sent()
        self.value(SECOND_CLICK.format("#add-book"))
        self.until_sent()
        self.until_stage("ready")
        self.assertEqual([book["name"] for book in self.books()], ["mine", "mine-2"])

    def test_freeze_neither_fails_nor_offers_to_unfreeze(self):
        self.start()
        self.value("new MutationObserver(() => $('.warned') && faults.push('warned'))"
                   ".observe($('#notice'), { childList: true })")
        self.press_twice("#freeze")
        self.until_text("#freeze", "Unfreeze")
        self.until_sent()
        self.value(SECOND_CLICK.format("#freeze"))
        self.assertEqual(self.value("$$('dialog').length"), 0)
        self.finish()

    def test_new_puzzles_is_one_step(self):
        self.start()
        self.press_twice("#new-puzzles")
        self.finish()
        self.click("#undo")
        self.click("#undo")
        self.until("$('#undo').ariaDisabled === 'true'")
        self.assertEqual(self.spec.read_text(), SPEC)

    def test_a_dialog_takes_no_choice_from_the_double_click_that_opened_it(self):
        self.start()
        self.click("#add-section")
        self.find("[data-kind=suko]")
        self.value(SECOND_CLICK.format("[data-kind=suko]"))
        self.assertEqual(self.value("$$('dialog[open]').length"), 1)
