"""Making and changing books in `puzzlebook studio`."""

import json
import tempfile
import tomllib
from pathlib import Path

from harness import PROJECT, SITE, needs_server
from selenium.webdriver.common.keys import Keys
from studio_harness import SPEC, StudioTest, field


class Studio(StudioTest):
    def test_a_book_from_an_empty_folder_to_its_files(self):
        self.serve("studio", "--no-open")
        self.until("$('[data-starter=classic] img')?.naturalWidth > 0")
        self.assertNotIn("secret", self.browser.current_url)
        self.assertEqual(list(self.folder.iterdir()), [])
        self.click("[data-starter=classic]")
        title = "<b>Gran’s</b> \"Puzzles\""
        self.type("[name=title]", title)
        self.type("[name=author]", "Ada")
        self.select("[name=paper]", "6x9in")
        self.type("[name=per_page]", "2", Keys.TAB)
        self.type("[name='mix.expert']", "0", Keys.TAB)
        self.until_book(lambda book: book["count"] == 85)
        self.click("#add-section")
        self.click("[data-kind=suko]")
        self.type(f"{field('1/count')} input", "6", Keys.TAB)
        self.select("[name=answers]", "separate")
        self.click(f"{field('book/theme')} [value=modern]")
        self.click("[name=cover]")
        self.until_book(lambda book: "cover" in book)
        self.click(f"{field('book/cover.design')} [value=bold]")
        self.until_book(lambda book: book["cover"] == {"design": "bold"})
        self.until_stage("ready")

        printed_title = "<b>Gran’s</b> “Puzzles”"
        self.assertEqual((self.text("#title"), self.text("#totals")[:10]), (printed_title, "91 puzzles"))
        self.assertEqual(self.book()["title"], title)
        self.assertEqual(self.book()["section"], [
            {"count": 85, "mix": {"easy": 30, "medium": 30, "hard": 25}, "per_page": 2},
            {"kind": "suko", "count": 6},
        ])
        for line in (PROJECT / "templates/books/classic.toml").read_text().splitlines():
            self.assertIn(line.partition("# ")[2], self.spec.read_text())
        self.run_puzzlebook("build")
        for name in ["classic-100.pdf", "classic-100-answers.pdf", "classic-100-cover.pdf"]:
            self.click(f"#downloads [download='{name}']")
            self.assertEqual(self.downloaded(name), (self.folder / "out" / name).read_bytes())
        self.click("#downloads [download='books.toml']")
        self.assertEqual(self.downloaded("books.toml"), self.spec.read_bytes())

    def test_a_book_is_made_with_the_keyboard_alone(self):
        def tab_to(selector):
            for _ in range(150):
                if self.browser.execute_script("return document.activeElement.matches(arguments[0])", selector):
                    return
                self.press(Keys.TAB)
            self.fail(f"Tab never reached {selector}")

        self.serve("studio", "--no-open")
        self.find("[data-starter]")
        tab_to("[data-starter=large-print]")
        self.press(Keys.ENTER)
        self.until("document.activeElement.name === 'title'")
        self.hold_control_and_press("a")
        self.press("By Keys")
        self.until_text("#title", "By Keys")
        self.assertEqual(self.value("document.activeElement.name"), "title")
        tab_to("#add-section")
        self.press(Keys.ENTER)
        tab_to("[data-kind=suko]")
        self.press(Keys.ENTER)
        self.until("document.activeElement.matches('.card:nth-child(2) .opener')")
        self.press(Keys.TAB, Keys.ENTER)
        self.until("document.activeElement.ariaLabel === 'Move section 1 up'")
        self.assertEqual(self.book()["section"][0]["kind"], "suko")
        self.hold_control_and_press("z")
        self.until_book(lambda book: "kind" in book["section"][1])
        tab_to("#downloads a")
        self.press(Keys.ENTER)
        self.assertEqual(self.downloaded("large-print.pdf")[:5], b"%PDF-")

    def test_every_key_of_the_schema_has_a_labelled_field(self):
        self.start(SPEC + "[book.cover]\n")
        keys = json.loads(self.run_puzzlebook("schema"))["properties"]["defaults"]["properties"]
        paths = list(keys) + [f"cover.{key}" for key in keys["cover"]["properties"]]
        labelled = self.value("$$('.field:has(> .label:not(:empty))').map((one) => one.dataset.path)")
        self.assertEqual([path for path in paths if f"book/{path}" not in labelled], [])

    def test_an_error_stands_beside_its_field_and_a_value_that_cannot_be_read_is_not_saved(self):
        self.start()
        self.type("[name=count]", "lots", Keys.TAB)
        self.until_text(field("book/count"), "Not saved: expected a whole number")
        self.assertEqual(self.spec.read_text(), SPEC)
        self.type("[name=count]", "4", Keys.TAB)
        self.type("[name=per_page]", "90", Keys.TAB)
        for is_reloaded in [False] if SITE else [False, True]:
            # Only a server outlasts a reload, with the last good pages and the steps to undo.
            if is_reloaded:
                self.open()
            self.until_text(field("book/per_page"), "Set Puzzles to a page to")
            self.until_drawn("pages-1")
            self.assertNotIn("Not saved", self.text("#editor"))
        self.click("#undo")
        self.until_stage("ready")
        self.assertEqual(self.value("$$('.problem:not(:empty)').length"), 0)
        self.assertEqual(self.spec.read_text(), SPEC.replace("count = 8", "count = 4"))

    def test_an_error_in_a_closed_card_and_fold_opens_them_and_books_can_be_switched_meanwhile(self):
        self.start(SPEC + "[[book.section]]\n[[book.section]]\nclues = 3\n[[book]]\nname = 'other'\ncount = 1")
        self.assertIn("as few as 3 clues", self.find(f"{field('1/clues')} .fault").text)
        self.select("#books", "other")
        self.until_text("#totals", "1 puzzle ")
        self.assertEqual(self.value("[$('[name=title]').value, $$('.problem:not(:empty)').length]"), ["", 0])
        self.select("#books", "mine")
        self.type(f"{field('1/clues')} input", "", Keys.TAB)
        self.until_text("#totals", "16 puzzles")

    def test_a_text_editor_s_edits_show_in_the_form_and_are_kept(self):
        self.start()
        self.type("[name=title]", "Ours")
        self.until_book(lambda book: book["title"] == "Ours")
        self.save(self.spec.read_text() + "author = 'Theirs' # by hand\n")
        self.press(" too")
        self.until("$('[name=author]').value === 'Theirs'")
        self.until_book(lambda book: book["title"] == "Ours too")
        good = self.spec.read_text()
        self.assertIn("author = 'Theirs' # by hand", good)

        self.save(good + "paper = \n")
        self.until_text("#editor", "is mended")
        self.save(good)
        self.assertEqual(self.find("[name=title]").get_property("value"), "Ours too")

    def test_a_change_that_waits_its_turn_goes_to_its_own_book_and_over_no_editor_s_change(self):
        self.start(SPEC + "[[book]]\nname = 'other'\n")
        self.hold_replies()
        self.type("[name=title]", "First", Keys.TAB)
        self.wait(lambda: self.book()["title"] == "First", "the first change")
        self.type("[name=title]", "Second", Keys.TAB)
        self.type("[name=author]", "Ada", Keys.TAB)
        self.save(self.spec.read_text().replace("First", "Theirs"))
        self.select("#books", "other")
        self.release()
        self.until_book(lambda book: "author" in book)
        books = tomllib.loads(self.spec.read_text())["book"]
        self.assertEqual((books[0]["title"], books[1]), ("Theirs", {"name": "other"}))

    def test_changes_in_quick_succession_do_not_get_in_each_other_s_way(self):
        self.start(SPEC + "[[book.section]]\n[[book.section]]\nkind = 'suko'\n[[book.section]]\nsize = 6\n")
        self.click(".card .opener")
        self.hold_replies()
        self.type(f"{field('0/count')} input", "3", Keys.TAB)
        self.type(f"{field('0/per_page')} input", "2")
        self.double_click("[aria-label='Remove section 2']")
        self.release()
        self.until_book(lambda book: len(book["section"]) < 3)
        self.assertEqual(self.book()["section"], [{"count": 3, "per_page": 2}, {"size": 6}])

    def test_the_mix_follows_the_total_and_the_total_the_mix(self):
        self.start()
        self.type("[name=count]", "20", Keys.TAB)
        self.until("$('.levels input').value === '5'")
        self.press("0", Keys.TAB, "0", Keys.TAB, "0", Keys.TAB)
        self.until_book(lambda book: book["count"] == 5)
        self.press("0", Keys.TAB)
        self.until_text(field("book/mix"), "no puzzles in this mix")
        self.press("2", Keys.TAB)
        self.until_book(lambda book: book["count"] == 2)
        self.assertEqual(self.book()["mix"], {"master": 2})

    def test_a_cover_that_is_taken_off_and_put_back_is_as_it_was(self):
        self.start(SPEC + "[book.cover]\nvolume = 'II'\n")
        self.click("[name=cover]")
        self.until_book(lambda book: "cover" not in book)
        self.click("[name=cover]")
        self.until_book(lambda book: book.get("cover") == {"volume": "II"})

    def test_every_sort_of_control_writes_its_key(self):
        self.start(SPEC + "[book.cover]\n")
        self.value("$$('details').forEach((fold) => (fold.open = true))")
        self.type("[name='margins.top']", "15mm", Keys.TAB)
        self.type("[name=word]", "flamingos, computers", Keys.TAB)
        self.type("[name='cover.colour']", "#123456", Keys.TAB)
        self.click(f"{field('book/cover.title')} [type=checkbox]")
        self.click("[name=hints]")
        self.select("[name=coordinates]", "false")
        self.select("[name=cycle]", "hard")
        self.type("[name=labels]", "answers")
        self.click("[role=option][data-key=answers]")
        self.until("document.activeElement.name === 'labels.answers'")
        self.press("Key", Keys.TAB)
        self.select("[name=paper]", "another")
        self.type(f"{field('book/paper')} input", "170x240mm", Keys.TAB)
        self.until_book(lambda book: "paper" in book)
        self.until_stage("ready")
        self.assertEqual(self.book(), {
            **tomllib.loads(SPEC)["book"][0],
            "margins": {"top": "15mm"},
            "word": ["flamingos", "computers"],
            "cover": {"colour": "#123456", "title": ""},
            "hints": True,
            "coordinates": False,
            "cycle": ["hard"],
            "labels": {"answers": "Key"},
            "paper": "170x240mm",
        })

    def test_what_is_typed_just_before_a_reload_is_saved(self):
        self.start()
        self.type("[name=count]", "3")
        self.open()
        self.until_text("#totals", "3 puzzles")

    def test_typing_is_undone_in_one_step(self):
        self.start()
        self.type("[name=title]", "One")
        self.until_book(lambda book: book["title"] == "One")
        self.press(" two")
        self.until_book(lambda book: book["title"] == "One two")
        self.click("#undo")
        self.until("$('[name=title]').value === 'Mine'")
        self.assertEqual(self.spec.read_text(), SPEC)
        self.click("#redo")
        self.until("$('[name=title]').value === 'One two'")

    def test_pages_and_pictures_are_added_by_choosing_and_by_dropping(self):
        self.start(SPEC.replace("count = 8", "count = 50\nlevel = 'easy'"))
        front = field("book/front_matter")
        self.until_text(f"{front} ol", "Title page")
        elsewhere = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (elsewhere / "dedication.md").write_text("# For Gran\n\n![](photo.png)")
        (elsewhere / "photo.png").write_bytes((PROJECT / "tests/images/classic.png").read_bytes())
        chooser = self.browser.find_element("css selector", f"{front} [type=file]")
        chooser.send_keys("\n".join(map(str, elsewhere.iterdir())))
        self.until_text("#sections", "For Gran")
        self.click(f"{front} [aria-label='Move up: dedication.md']")
        self.until_book(lambda book: book["front_matter"][-2:] == ["dedication.md", "rules"])
        self.assertEqual(self.book()["front_matter"][0], "title")

        self.drop("book/back_matter", {"notes.docx": b"Words"})
        self.until_text(field("book/back_matter"), "“notes.docx” cannot be used here")
        self.drop("book/back_matter", {"dedication.md": b"# Also by Me\n\nMore books."})
        self.until_text("#sections", "Also by Me")
        self.assertEqual(self.book()["back_matter"], ["dedication-2.md"])
        self.unfold("book/logo")
        self.select("[name=logo]", "photo.png")
        self.until_book(lambda book: book.get("logo") == "photo.png")

    def test_a_clicked_puzzle_is_replaced_and_an_unseeded_book_keeps_the_rest(self):
        self.start(SPEC.replace("seed = 1\n", ""))
        self.until_text("#explanations", "no seed")
        seed = self.text("#explanations").split()[-1][:-1]
        seen = json.loads(self.run_puzzlebook("check", "--format", "json", "--seed", seed))["puzzles"]
        self.click("[aria-label='Replace puzzle 3']")
        self.click("dialog .primary")
        self.until_text("#notice", "Puzzle 3 is a new one")
        changed = [old["number"] for old, new in zip(seen, self.solutions()) if old["solution"] != new]
        self.assertEqual(changed, [3])
        self.click("#downloads [download='mine.lock']")
        self.assertEqual(self.downloaded("mine.lock"), (self.folder / "mine.lock").read_bytes())

        self.type("[name=count]", "9", Keys.TAB)
        self.until_text(field("book/count"), "is frozen")
        self.click("#freeze")
        self.click("dialog .primary")
        self.until_text("#totals", "9 puzzles")

    def test_a_new_name_keeps_the_book_in_view_and_the_focus(self):
        self.start()
        self.unfold("book/name")
        self.type("[name=name]", "renamed", Keys.ENTER)
        self.until("$('#books').value === 'renamed' && document.body.dataset.stage === 'ready'")
        self.assertEqual(self.value("document.activeElement.name"), "name")
        self.assertRegex(self.browser.current_url, "[?&]book=renamed$")
        self.type("[name=name]", "again")
        self.click("#downloads a")
        self.assertEqual(self.downloaded("again.pdf")[:5], b"%PDF-")

    @needs_server
    def test_without_the_secret_it_is_only_a_preview(self):
        self.start()
        self.value("localStorage.clear()")
        self.open()
        self.until_text("#status", "open the address that the studio printed")
        self.assertEqual(self.value("$$('.field, .puzzle').length"), 0)

    def test_a_narrow_window_has_each_part_in_turn(self):
        self.resize(375, 700)
        self.save(SPEC)
        self.serve("studio", "--no-open")
        for pane, part in [("edit", "[name=title]"), ("finish", "#downloads a"), ("pages", "#pages-1 img")]:
            self.until("$('.field')")
            self.click(f"button[data-pane={pane}]")
            self.find(part)
            overflows = "$$('html, #editor, #report, #spreads').filter((one) => one.scrollWidth > one.clientWidth)"
            self.assertEqual(self.value(f"{overflows}.length"), 0)
