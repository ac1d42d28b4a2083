"""Word puzzles: the user's own words, the topics and the hidden message, in the form and on a quick sheet."""

import json
import subprocess

from selenium.webdriver.common.keys import Keys
from studio_harness import SPEC, StudioTest, field

SEARCH = SPEC.replace("count = 8", "kind = 'word-search'")
CLUED = "orchard: Apples grow here\nharvest: Crops come in\ntractor: It pulls a trailer"
CELLS = "Pets\tFruit\nrabbit\tapple\nhamster\tcherry\nkitten\tlemon\n"

# A key press cannot put a tab in a box.
PASTE = """
arguments[0].focus();
arguments[0].select();
document.execCommand('insertText', false, arguments[1]);
"""


class WordTest(StudioTest):
    def paste(self, selector, text):
        self.browser.execute_script(PASTE, self.find(selector), text)

    def is_shown(self, path):
        return self.value(f'$("{field(path)}").checkVisibility()')

    def options(self, selector):
        return self.value(f"[...$('{selector}').options].map(({{ text }}) => text)")

    def puzzles(self, *book):
        return json.loads(self.run_puzzlebook("build", *book, "--format", "json"))["puzzles"]

    def choose_kind(self, kind):
        self.click(".kind-picker")
        self.click(f"[data-kind={kind}]")


class Words(WordTest):
    def test_a_word_puzzle_s_own_settings_are_in_plain_view_and_a_sudoku_s_are_gone(self):
        self.start(SPEC.replace("count = 8", "count = 2\nsymmetry = 'none'\nlevel = 'master'"))
        subject = ["book/words", "book/topics", "book/message"]
        self.assertEqual([self.is_shown(path) for path in subject], [False, False, True])
        self.choose_kind("word-search")
        self.until_book(lambda book: book.get("kind") == "word-search")
        self.until_stage("ready")
        self.assertEqual([self.is_shown(path) for path in subject], [True] * 3)
        self.assertEqual(self.value("$('[name=size]').selectedOptions[0].text"), "Automatic")
        self.unfold("book/effort")
        self.assertEqual([key for key in ["effort", "symmetry", "requires"] if self.is_shown(f"book/{key}")], [])

    def test_cells_pasted_from_a_spreadsheet_are_saved_as_they_are_and_set_the_count(self):
        self.start(SEARCH + "count = 3\n")
        self.paste("[name=words]", CELLS)
        self.until_text("#totals", "2 puzzles")
        self.assertIn(f'words = """\n{CELLS}"""\n', self.spec.read_text())
        self.assertEqual(self.find("[name=count]").get_attribute("placeholder"), "As many as are needed: 2")
        self.assertEqual(self.options("[name=topics]"), ["Add…", "Pets", "Fruit"])
        self.select("[name=topics]", "Fruit")
        self.until_text("#totals", "1 puzzle ")
        self.assertEqual(self.puzzles()[0]["topic"], "Fruit")

        self.type("[name=words]", "", Keys.TAB)
        self.until_book(lambda book: "words" not in book and "topics" not in book)
        self.until_stage("ready")

    def test_a_crossword_with_no_words_leads_to_their_box_even_on_a_phone(self):
        self.start()
        self.resize(375, 700)
        self.click("#panes [data-pane=edit]")
        self.choose_kind("crossword")
        self.until("document.activeElement.name === 'words'")
        self.until_text(f"{field('book/words')} > .fault", "needs your own words, each with its clue")
        self.press(CLUED)
        self.until_book(lambda book: book.get("words") == CLUED + "\n")
        self.until_text("#totals", "1 puzzle ")
        self.until("document.activeElement.name === 'words'")

        self.resize(1440, 900)
        self.click("#add-section")
        self.click("[data-kind=crossword]")
        self.until(f'document.activeElement.closest("{field("1/words")}")')
        self.until_text(f"{field('1/words')} > .fault", "needs your own words")

    def test_words_in_tables_show_as_lines_that_mean_the_same(self):
        def listed():
            return [(puzzle["topic"], sorted(puzzle["words"])) for puzzle in self.puzzles()]

        tables = """[book.words]
            'Big Cities' = { 'New York' = 'On the Hudson', 'Washington, D.C.' = 'A capital: not a state' }
            Pets = [['cat', 'It purrs'], ['dog', 'It barks, and wags']]
            """
        self.start(SEARCH + "message = ['Well, done', 'Again']\n" + tables)
        self.assertIn("# Big Cities\nNew York: On the Hudson\n", self.box("[name=words]"))
        self.assertEqual(self.box("[name=message]"), "Well, done\nAgain")
        self.type("[name=title]", "Other", Keys.TAB)
        self.find("[name=message]").send_keys("\nThird", Keys.TAB)
        self.until_book(lambda book: book["message"] == ["Well, done", "Again", "Third"])
        self.assertIn(tables, self.spec.read_text())

        before = listed()
        self.assertEqual([topic for topic, _ in before], ["Big Cities", "Pets", "Big Cities"], "one for each message")
        self.find("[name=words]").send_keys("\nhen: It clucks", Keys.TAB)
        self.until_book(lambda book: "hen" in book["words"])
        self.assertEqual([(topic, [own for own in words if own != "HEN"]) for topic, words in listed()], before)

    def test_built_in_topics_are_chosen_by_title_in_order_and_follow_the_language(self):
        self.start(SEARCH + "count = 2\n")
        self.select("[name=topics]", "children")
        self.until_book(lambda book: book.get("topics") == ["children"])
        for chosen in [["farm-animals"], ["farm-animals", "animals"]]:
            self.select("[name=topics]", chosen[-1])
            self.until_book(lambda book: book["topics"] == chosen)
        self.click("[aria-label='Move up: Animals']")
        self.until_book(lambda book: book["topics"] == ["animals", "farm-animals"])

        self.unfold("book/language")
        self.assertEqual(self.options("[name=language]")[:3], ["English", "English (UK)", "English (US)"])
        self.select("[name=language]", "de")
        self.until_text("[name=topics]", "Gemüse")

    def test_a_file_of_words_is_added_and_its_error_leads_to_its_line(self):
        self.start(SEARCH)
        self.click("[name=words]")
        self.drop("book/words", {"week.txt": b"rabbit\nx\nhamster\n"})
        self.until_text("#error", "week.txt, line 2")
        self.assertEqual(self.book()["words"], "week.txt")
        self.find("[aria-label='Edit week.txt']")
        self.click("#text-at-fault button")
        self.until_text(".lines .is-wrong", "x")
        self.type(".text-box textarea", "rabbit\nkitten\nhamster\n")
        self.hold_control_and_press("s")
        self.until_stage("ready")
        self.press(Keys.ESCAPE)

        self.click("[aria-label='Remove: week.txt']")
        self.until_book(lambda book: "words" not in book)
        self.select(f"{field('book/words')} select", "week.txt")
        self.until_text("#totals", "1 puzzle ")

    def test_the_starter_s_shared_list_is_in_view_and_a_puzzle_of_it_can_be_replaced(self):
        self.serve("studio", "--no-open")
        self.click("[data-starter=word-puzzles]")
        self.assertIn("autumn: The season", self.box("[name=words]"))
        self.until_stage("ready")
        before = self.puzzles()
        self.click("[aria-label='Replace puzzle 1']")
        self.click("dialog .primary")
        self.until_text("#freeze", "Unfreeze")
        self.wait(lambda: self.puzzles()[0]["clues"] != before[0]["clues"], "another grid")
        after = self.puzzles()
        self.assertEqual(sorted(after[0]["words"]), sorted(before[0]["words"]))
        self.assertEqual([own["solution"] for own in after[1:]], [own["solution"] for own in before[1:]])

        self.click("#add-book")
        self.until("$('#books').value === 'word-puzzles-2' && document.body.dataset.stage === 'ready'")
        self.assertEqual(self.books()[1]["words"], self.book()["words"])


class WordSheets(WordTest):
    def setUp(self):
        super().setUp()
        self.serve("studio", "--no-open")
        self.find("[data-starter]")
        self.click("#quick-sheet")

    def sheet(self):
        self.until("$('.quick-sheet .preview').ariaBusy === 'false' && $('#save-sheet').ariaDisabled === 'false'")
        self.click("#save-sheet")
        pdf = self.downloaded("sheet.pdf")
        return subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True).stdout.decode()

    def test_a_sheet_takes_a_topic_in_its_language(self):
        self.assertFalse(self.value("$('dialog [name=words]').checkVisibility()"))
        for kind in ["word-search", "criss-cross"]:
            self.select("dialog [name=kind]", kind)
            self.select("dialog [name=topics]", "farm-animals")
            self.assertIn("Farm Animals", self.sheet())
        self.select("dialog [name=language]", "de")
        self.until_text("dialog [name=topics]", "Gemüse")

    def test_a_crossword_s_sheet_asks_for_words_and_says_what_is_wrong_with_them(self):
        self.select("dialog [name=kind]", "crossword")
        self.until_text("dialog .caption", "Under Your own words, type a line")
        for typed, said in [(CLUED + "\nbarn", "“barn” has no clue"), ("list.txt", "cannot read the file")]:
            self.paste("dialog [name=words]", typed)
            self.until_text("dialog .caption", said)
        self.paste("dialog [name=words]", CLUED)
        self.assertIn("Apples grow here", self.sheet())
        self.select("dialog [name=kind]", "sudoku")
        self.assertIn("Sudoku", self.sheet())
