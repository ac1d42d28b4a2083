"""The schema, in an ordinary validator, takes the specs that puzzlebook takes and no others.

Usage: test_schema.py PUZZLEBOOK
"""

import json
import pathlib
import subprocess
import sys
import tempfile
import tomllib
import unittest

import jsonschema

PUZZLEBOOK = sys.argv.pop(1)
PROJECT = pathlib.Path(__file__).parents[2]

SOUND = """
per-page = 4
Per_Page = "2 x 2"
level = "Easy"
level = " easy "
symmetry = "Quarter_Turn"
margins = 0
margins = "12,5 MM"
margins = { Top = "1in", inner = 0 }
paper = "A5"
paper = "US Letter"
paper = "6 x 9 in"
paper = '6" x 9"'
size = "9x9"
section = { kind = "kakuro", size = "10 × 12" }
section = { kind = "calcudoku", operators = "+, -" }
section = { kind = "calcudoku", operators = "×÷" }
section = { kind = "binary", distinct_lines = false }
section = { kind = "Star Battle" }
section = { kind = "word-search", topics = "birds", word_count = 9, message = "Hi, you", letters = "Lower" }
section = { kind = "criss-cross", words = ["cat", "goat", "horse"] }
section = { kind = "crossword", words = { cat = "It purrs", goat = "It bleats" } }
back_matter = "Combinations"
hints = "yes"
mix = { Easy = "1" }
mix = "easy=1, medium=1"
clues = "30-34"
clues = "Minimal"
effort = [4, 6.5]
effort = "4 - 6,5"
Effort = "Any"
blanks = "50,5 %"
blanks-per-digit = "4.5"
title = 2026
front-matter = "Title"
labels = { Answer-Page = "p. {page}" }
labels = { kakuro = "Sums", kakuro_rules = "Add.", hint_step = "{technique}" }
labels = { Star-Battle = { name = "Stars", rules = { one = "A star", other = "Stars" } } }
labels = { number_puzzles = { scanning = "Look" }, may = { alone = "May", In-Date = "of May" } }
ink = "Color"
cover = { Design = "bold", volume = 2, barcode = "no" }
cover = { Color = "#ABC", text-colour = "Black" }
front_matter = ["Belongs_To", "title"]
back-matter = "Notes"
opening = "Heading"
max-pages = "50"
first_number = 101
versions = 2
cycle = ["Easy", "hard"]
cycle = "easy, hard"
dates = { From = 2027-01-30, to = "2027-01-30" }
dates = "2027-01-30..2027-01-30"
dates = "2027-01-30/Sat, sun"
dates = { from = 2027-01-30, every = "Weekly" }
dates = { from = 2027-01-30, every = ["Mon", "fridays"] }
section = { Kind = "Suko" }
section = [{ per-page = 1 }]
"""

UNSOUND = """
per_pgae = 4
section = { count = "full" }
dates = { from = 2027 }
front_matter = "my-notes"
back_matter = ["tilte"]
opening = "title"
max_pages = 0
cycle = []
cycle = ["eazy"]
dates = { to = "2027-02-02" }
dates = "1 Jan 2027"
dates = { from = 2027-01-30, every = "year" }
dates = { from = 2027-01-30, every = [] }
only = "1-"
per-page = "many"
per_page = "0x2"
level = "Eazy"
margins = 12
margins = "12"
margins = "wide"
margins = { left = "1in" }
paper = "a9"
paper = "6x9"
size = "9x"
size = "9x0"
section = { kind = "calcudoku", operators = "plus" }
section = { kind = "calcudoku", operators = "" }
section = { kind = "binary", distinct_lines = "some" }
section = { kind = "word-search", letters = "small" }
section = { kind = "word-search", word_count = 0 }
hints = "maybe"
mix = { eazy = 1 }
mix = {}
clues = "few"
effort = 7
effort = "long"
effort = [-1, 7]
effort = [3, 5, 7]
blanks = "150%"
blanks = 0.5
from = ""
labels = { answer-pgae = "" }
labels = { answers = { other = "Keys" } }
labels = { part = { several = "Parts", other = "Part" } }
labels = { kakuro = { title = "Sums" } }
labels = { number_puzzles = "Numbers" }
cover = { Color = "blue" }
cover = { count = 1 }
section = { paper = "a4" }
section = [{ Per-Page = 0 }]
"""


class SchemaTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        schema = json.loads(subprocess.check_output([PUZZLEBOOK, "schema"]))
        jsonschema.Draft7Validator.check_schema(schema)
        cls.validator = jsonschema.Draft7Validator(schema)

    def assert_both_say(self, spec, is_sound):
        with self.subTest(spec), tempfile.TemporaryDirectory() as folder:
            pathlib.Path(folder, "books.toml").write_text(spec)
            run = subprocess.run([PUZZLEBOOK, "check"], cwd=folder, capture_output=True)
            verdicts = (run.returncode == 0, self.validator.is_valid(tomllib.loads(spec)))
            self.assertEqual(verdicts, (is_sound, is_sound))

    def test_keys_and_values(self):
        for lines, is_sound in [(SOUND, True), (UNSOUND, False)]:
            for line in lines.strip().splitlines():
                self.assert_both_say(f'[[book]]\nname = "b"\ncount = "1"\n{line}', is_sound)

    def test_tables_and_names(self):
        for spec in ['[[book]]\nName = "b"', '[book]\nname = 7', '[book]\nname = "b"\ncount = "Fill"\nmax_pages = 2']:
            self.assert_both_say(spec, True)
        for spec in ['[defaults]', '[[book]]\ncount = 1', '[book]\ncount = 1', '[[book]]\nname = "../b"']:
            self.assert_both_say(spec, False)

    def test_the_project_s_own_specs(self):
        for path in [PROJECT / "books.toml", *PROJECT.glob("templates/books/*.toml")]:
            self.validator.validate(tomllib.loads(path.read_text()))


if __name__ == "__main__":
    unittest.main()
