"""The mix says whether its numbers are counts or shares."""

from selenium.webdriver.common.keys import Keys
from studio_harness import StudioTest, field

BOOK = '[[book]]\nname = "mine"\nseed = 1\nsize = 6\n'
MIX = "mix = { easy = 3, medium = 1 }\n"
SECTIONS = "[[book.section]]\n[[book.section]]\n"
COUNTS, SHARES = "These numbers are counts.", "These numbers are shares."


class Mix(StudioTest):
    def test_it_says_which_in_every_case(self):
        self.start(BOOK)
        (self.folder / "own.txt").write_bytes(self.run_puzzlebook("generate", "--size", "6", "--count", "2"))
        for keys, said, beside in [
            ("count = 8\n" + MIX, f"{COUNTS} They make 8 puzzles in all.", ""),
            ("versions = 2\n" + MIX, f"{COUNTS} They make 4 puzzles in each version.", ""),
            ("count = 5\nlevel = 'easy'", f"{COUNTS} They make 5 puzzles in all.", ""),
            ("from = 'own.txt'", f"{COUNTS} With none, the file’s puzzles are taken whatever their levels.", ""),
            ("dates = { from = 2027-01-01, to = 2027-01-08 }\n" + MIX, f"{SHARES} The dates set", "6 puzzles"),
            ("count = 'fill'\nmax_pages = 3\n" + MIX, f"{SHARES} The page limit sets the total.", "75%"),
            ("count = 8\nclues = 1\n" + MIX, f"{SHARES} They divide the 8 puzzles.", "75%"),
            (MIX + SECTIONS, "These numbers are counts for each section. One that has its own", ""),
            ("count = 2\n" + MIX + SECTIONS, f"{SHARES} They divide each section’s number of puzzles.", "75%"),
        ]:
            with self.subTest(keys):
                self.save(BOOK + keys)
                self.until_text(f"{field('book/mix')} .meaning", said)
                self.assertEqual(self.text(f"{field('book/mix')} .share"), beside)

    def test_a_share_leaves_the_total_alone(self):
        self.start(BOOK + "dates = { from = 2027-01-01, to = 2027-01-08 }\n" + MIX)
        self.type("[name='mix.easy']", "1", Keys.TAB)
        self.until_book(lambda book: book["mix"]["easy"] == 1)
        self.assertNotIn("count", self.book())
        self.until_text(f"{field('book/mix')} .share", "4 puzzles")
