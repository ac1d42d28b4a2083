"""Errors, checks and help are in the words of the form, and lead to their pages and their settings."""

import re

from selenium.webdriver.common.keys import Keys
from studio_harness import StudioTest, field

BOOK = '[[book]]\nname = "mine"\nseed = 1\n'
ONE = "count = 1\nlevel = 'easy'\n"
KDP = ONE + "printer = 'kdp'\npaper = '6x9in'\n"
SECOND = ONE + "[[book.section]]\n[[book.section]]\n"

# A flag, a command, a work budget, TOML's punctuation, or a key as a spec spells it.
UNFIT = re.compile(
    r"--\w|puzzlebook \w|command|\bflag|budget|TOML|\bspec\b|\bkeys?\b|[`\"=\[\]]|\{ |\b[a-z]+_[a-z]+\b(?!\.\w)"
    r"|\btrue\b|\bfalse\b|undefined"
)

# The keys of a book, and some of what the studio says of it.
ERRORS = [
    ("per_page = 400", "Set Puzzles to a page to 20 or fewer."),
    ("grid_width = '400mm'", "Set Grid width to “"),
    ("per_page = 20\nlarge_print = true\nanswers = 'next'", "Setting Answers to “On the next page” takes part"),
    ("clues = 3", "setting Clues to “minimal” digs"),
    ("clues = 'some'", "a range such as 26-30, or “minimal”, found “some”"),
    ("effort = 5", "such as 4-6."),
    ("count = 'fill'", "Set Page limit, or type a number under Number of puzzles."),
    ("count = 'size'", "found “size”"),
    ("count = 30000", "Split it into volumes."),
    ("count = [1]", "set it again"),
    ("count = 90\nlevel = 'easy'\nmax_pages = 3\nper_page = 2", "set Number of puzzles to 4, or raise Page limit"),
    ("count = 2\ndates = { from = 2027-01-01, to = 2027-01-03 }", "Clear Number of puzzles, or the last"),
    ("dates = { to = 2027-01-03 }", "Choose one under First day."),
    ("mix = 'lots'", "a number for each level"),
    ("fold = 'booklet'\nbleed = true", "Set Folding to “Not folded” or turn Bleed off."),
    ("fold = 'booklet'\nprinter = 'kdp'", "set Printer to “"),
    ("binding = 'hardback'", "Set Binding to “Paperback”"),
    ("answers = 'overleef'", "Did you mean “On the back of each page”?"),
    ("paper = 'huge'", "or type a size such as “6x9in”"),
    ("language = 'xx'", "a language file of your own"),
    ("kind = 'kakuro'\nrequires = 'x-wing'", "hardest step"),
    ("requires = 'x-wing'\nlevel = 'easy'", "makes every puzzle"),
    ("size = 6\nword = 'four'", "set Grid size to “4 × 4”"),
    ("title = '漢'", "add a font that has it under Fallback"),
    ("labels.answers = '{nothing}'", "This wording has nothing to put in place of {nothing}."),
    ("labels.part = { one = 'A' }", "its form for any other number"),
    ("front_matter = ['front_matter.md']", "front_matter.md"),
    ("versions = 2\nfront_matter = ['contents']", "clear Versions for a class"),
    (KDP + "front_matter = ['cover']", "Take “Cover” out of Before the puzzles, and tick “Make a cover”."),
    (KDP + "cover.barcode = true", "Set ISBN, or set Barcode to “Automatic”."),
    (ONE + "printer = 'ingram'\npaper = '6x9in'\ncover = {}", "type what it shows under Spine width"),
    ("avoid = ['other']", "go to that book and freeze it first"),
    ("from = 'junk.txt'", "choose that under Kind"),
    ("size = 4\nlevel = 'easy'\ncount = 2\neffort = '50-60'", "The search stopped with 0 of 2"),
    ("kind = 'crossword'", "Under Your own words, type a line"),
    ("kind = 'crossword'\nwords = ['cat: It purrs', 'dog']", "“dog” has no clue"),
    ("kind = 'word-search'\ntopics = 'anmals'", "Did you mean “animals”?"),
    ("kind = 'word-search'\nwords = 'elephant, cat'\nsize = 6", "Set Grid size to 8 or more"),
    ("kind = 'word-search'\nwords = 'ant, bee, cow, doe'\nword_count = 2\ncount = 1", "Set Number of puzzles to 2"),
    ("kind = 'word-search'\nwords = 'gone.txt'", "gone.txt"),
]
CHECKS = [
    (KDP, "press Freeze to keep these puzzles"),
    (KDP + "answers = 'separate'", "set Answers to “At the back” to bind them in"),
    (KDP + "margins = { inner = '2mm', top = '3mm' }", "in” for Inner, or clear Margins"),
    (KDP + "theme = 'children'", "setting Ink to “Colour” keeps them"),
    (KDP + "ink = 'colour'\nstock = 'cream'", "set Paper stock to “White”"),
    (KDP + "binding = 'hardback'", "with Binding set to “Hardback”"),
    (KDP + "cover.spine = '0.9in'", "clear Spine width"),
    (ONE + "printer = 'kdp'\npaper = 'a3'", "set Paper to “"),
    (ONE + "printer = 'lulu'\npaper = '6x9in'\ncover.barcode = false", "set Barcode to “Yes”"),
    (ONE + "subtitle = 'More'", "add “Title page” to Before the puzzles"),
    (ONE + "answers = 'next'\nanswers_per_page = 4", "with Answers set to “On the next page”"),
    (ONE + "language = 'pl.toml'", "translate them under Your own wording"),
    (ONE + "title = '9 per_page = <b>'", "“9 per_page = <b>” starts with 9"),
]


class Messages(StudioTest):
    def said(self, selector):
        return self.value(f"$$('{selector}').map((one) => one.textContent).join('\\n')")

    def assert_fit(self, text):
        self.assertIsNone(UNFIT.search(text), text)

    def show(self, keys, stages):
        """Waits for a book of these keys, which is told from the last by its ID."""
        self.shown = getattr(self, "shown", 0) + 1
        self.save(BOOK + f"id = 'case-{self.shown}'\n" + keys + "\n")
        self.until(f"$('[name=id]')?.value === 'case-{self.shown}' && {stages}.includes(document.body.dataset.stage)")

    def follow(self, text, link):
        """Presses a link of the check that says `text`."""
        self.until_text("#findings", text)
        self.until("$('#findings').ariaBusy === 'false'")
        item = self.value(f"$$('#findings li').find((one) => one.textContent.includes({text!r}))")
        pressed = item.find_element("css selector", f"{link} button")
        label = pressed.text
        pressed.click()
        return label

    def until_focus_in(self, path):
        self.until(f'document.activeElement.closest("{field(path)}")')

    def test_the_help_of_every_field_is_in_the_words_of_the_form(self):
        self.start(BOOK + SECOND)
        self.click(".opener")
        helps = self.value("$$('.field > .help').map((one) => one.textContent).filter(Boolean)")
        self.assertGreater(len(helps), 110)
        for text in helps:
            self.assert_fit(text)
        self.assertIn("as many as Page limit leaves room for", self.text(f"{field('0/count')} > .help"))

    def test_errors_are_in_the_words_of_the_form(self):
        (self.folder / "junk.txt").write_text("123456789\n" * 3)
        self.start(BOOK + ONE)
        for keys, wanted in ERRORS:
            with self.subTest(keys):
                self.show(keys, ["failed"])
                said = self.said("#error > *")
                self.assertIn(wanted, said)
                self.assert_fit(said)

    def test_checks_are_in_the_words_of_the_form_and_each_leads_somewhere(self):
        (self.folder / "pl.toml").write_text("tag = 'pl'")
        self.start(BOOK + ONE)
        for keys, wanted in CHECKS:
            with self.subTest(keys):
                self.show(keys, ["ready", "rejected"])
                said = self.said("#findings p")
                self.assertIn(wanted, said)
                # The user's own title is quoted as it is.
                self.assert_fit(said.replace("9 per_page = <b>", ""))
                self.assertEqual(self.value("$$('#findings li:not(:has(.remedy button))').length"), 0)

    def test_a_refused_value_is_explained_in_the_words_of_the_form(self):
        self.start(BOOK + ONE)
        self.unfold("book/name")
        self.type("[name=name]", "a/b", Keys.TAB)
        self.until_text(field("book/name"), "as in “classic-100”; Title takes any text.")

    def test_a_frozen_book_s_error_leads_to_unfreeze(self):
        self.start(BOOK + "mix = { easy = 2 }\n")
        self.until_stage("ready")
        self.click("#freeze")
        self.until_text("#freeze", "Unfreeze")
        self.save(BOOK + "mix = { easy = 1, medium = 1 }\n")
        self.until_text("#error", "or press Unfreeze to get others")
        self.assert_fit(self.said("#error > *"))
        self.click("#error .hint button")
        self.until("document.activeElement.id === 'freeze'")

    def test_a_check_leads_to_its_page_and_to_the_card_of_its_section_even_on_a_phone(self):
        self.start(BOOK + SECOND + "per_page = 12\n")
        self.resize(375, 700)
        self.click("#panes [data-pane=finish]")
        self.assertEqual(self.follow("Cells are", ".where"), "page 2")
        self.until("isInView('#pages-2')")
        self.click("#panes [data-pane=finish]")
        self.assertEqual(self.follow("Cells are", ".remedy"), "Go to Puzzles to a page, in section 2")
        self.until_focus_in("1/per_page")
        self.click("#panes [data-pane=finish]")
        self.follow("Cells are", ".remark")
        self.until_focus_in("1/per_page")

    def test_a_check_leads_to_the_cover_and_to_the_separate_answers(self):
        self.start(BOOK + KDP + "answers = 'separate'\ncover.title = '40 Puzzles'\n")
        self.assertEqual(self.follow("separate answers", ".where"), "page 1 of the answers")
        self.until("$('#answers-1') && isInView('#answers-1')")
        self.assertEqual(self.follow("starts with 40", ".where"), "the cover")
        self.until("$('#cover-1') && isInView('#cover-1')")
        self.follow("starts with 40", ".remedy")
        self.until_focus_in("book/cover.title")
        self.follow("pages, and", ".remedy")
        self.until_focus_in("book/count")

    def test_an_edition_s_check_leads_to_the_book_that_has_the_setting(self):
        self.start("[[book]]\nname = 'print'\nedition_of = 'mine'\nprinter = 'kdp'\npaper = '6x9in'\n" + BOOK + SECOND)
        self.assertEqual(self.follow("pages, and", ".remedy"), "Go to Number of puzzles, in “mine”")
        self.until_focus_in("1/count")
        self.assertEqual(self.box("#books"), "mine")

    def test_a_check_leads_to_an_id_that_no_section_takes(self):
        self.start(BOOK + "id = 'stray'\n" + SECOND)
        self.follow("Section ID names one section", ".remedy")
        self.until_focus_in("book/id")
        self.type("[name=id]", "", Keys.TAB)
        self.until_text("#findings", "Nothing to mend")

    def test_an_error_in_another_book_leads_there(self):
        self.start(BOOK + ONE + "[[book]]\nname = 'other'\nper_page = 'lots'\n")
        self.until_text("#error", "Go to the setting, in “other”")
        self.assert_fit(self.said("#error > *"))
        self.click("#error .place button")
        self.until_focus_in("book/per_page")
