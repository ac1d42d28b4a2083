"""Writing and editing pages, and editing the spec and other files as text."""

from selenium.webdriver.common.keys import Keys
from studio_harness import SPEC, StudioTest, field

BOX = ".text-box textarea"
PAGE = "# Welcome\n\nOne.\n\nTwo.\n\nThree.\n"


class TextTest(StudioTest):
    def until_file(self, name, text):
        path = self.folder / name
        self.wait(lambda: path.exists() and path.read_text() == text, f"{text!r} in {name}")

    def until_box(self, text):
        self.wait(lambda: self.box(BOX) == text, text)

    def append(self, text):
        self.find(BOX).send_keys(Keys.CONTROL, Keys.END)
        self.press(text)


class Pages(TextTest):
    def edit_page(self):
        (self.folder / "intro.md").write_text(PAGE)
        self.start(SPEC + "front_matter = ['intro.md']\n")
        self.find("[aria-label='Edit intro.md']").send_keys(Keys.ENTER)
        self.until_box(PAGE)

    def change_page(self, text):
        """As another program does. It waits until the book has the change."""
        (self.folder / "intro.md").write_text(text.replace("Welcome", "Changed"))
        self.until_text("#sections", "Changed")

    def test_a_page_is_written_by_keyboard_and_each_save_is_one_step(self):
        self.start()
        self.find(f"{field('book/back_matter')} .write-page").send_keys(Keys.ENTER)
        self.assertIn("**words** bold", self.find(".reminder").text)
        text = "# Thanks\n\nTo <b>all</b>."
        self.press(text)
        self.hold_control_and_press("s")
        self.until_file("thanks.md", text)
        self.until_book(lambda book: book.get("back_matter") == ["thanks.md"])
        self.until_text("#sections", "Thanks")
        self.assertEqual((self.text(".text-editor h2"), self.value("$('.text-editor b')")), ("thanks.md", None))

        self.press(" Truly.", Keys.TAB, Keys.TAB, Keys.ENTER)
        self.until_file("thanks.md", text + " Truly.")
        self.until_text(".text-editor .state", "Saved")
        self.press(Keys.ESCAPE)
        self.until("document.activeElement.matches('.write-page')")
        self.click("#undo")
        self.until_file("thanks.md", text)
        self.click("#undo")
        self.until_file("books.toml", SPEC)
        self.wait(lambda: not (self.folder / "thanks.md").exists(), "the page to go")

    def test_a_section_s_opening_is_written_and_then_edited(self):
        self.start(SPEC + "[[book.section]]\n[[book.section]]\n")
        self.click(".card:last-child .opener")
        self.unfold("1/opening")
        self.click(f"{field('1/opening')} .write-page")
        self.type(BOX, "# Part Two", Keys.ESCAPE)
        self.click("[data-answer=save]")
        self.until_book(lambda book: book["section"] == [{}, {"opening": "part-two.md"}])
        self.click("[aria-label='Edit part-two.md']")
        self.assertEqual(self.box(BOX), "# Part Two")

    def test_a_stray_escape_loses_nothing_and_only_discard_does(self):
        self.edit_page()
        self.append("Four")
        for key in [Keys.ESCAPE, Keys.SPACE]:
            self.press(Keys.ESCAPE)
            self.until_text("dialog", "Save intro.md?")
            self.press(key)
            self.until("!$('dialog') && document.activeElement.matches('textarea')")
        self.assertEqual(self.box(BOX), PAGE + "Four")
        self.click("#close-text")
        self.click("[data-answer=discard]")
        self.until("document.activeElement.ariaLabel === 'Edit intro.md'")
        self.assertEqual((self.folder / "intro.md").read_text(), PAGE)

    def test_an_untouched_text_follows_its_file_and_changes_to_other_lines_are_both_kept(self):
        self.edit_page()
        (self.folder / "intro.md").write_text(PAGE.replace("Two", "2"))
        self.until_box(PAGE.replace("Two", "2"))
        self.append("Four.")
        self.change_page(PAGE.replace("Two", "2"))
        self.click("#save-text")
        both = "# Changed\n\nOne.\n\n2.\n\nThree.\nFour."
        self.until_file("intro.md", both)
        self.until_box(both)

    def test_after_a_clash_both_versions_are_shown_and_either_can_be_kept(self):
        self.edit_page()
        self.type(BOX, "# Ours")
        self.change_page("# Welcome")
        self.click("#save-text")
        self.assertEqual((self.box(".refusal textarea"), self.box(BOX)), ("# Changed", "# Ours"))
        self.click("#keep-ours")
        self.until_file("intro.md", "# Ours")
        self.until_text(".text-editor .state", "Saved")

        self.append(" again")
        self.click("#undo")
        self.until_file("intro.md", "# Changed")
        self.click("#save-text")
        self.click("#take-theirs")
        self.click("dialog .primary")
        self.until_box("# Changed")
        self.assertEqual(self.text(".refusal"), "")

    def test_typed_text_outlasts_a_refusal_and_the_loss_of_the_spec(self):
        self.edit_page()
        spec = self.spec.read_text()
        self.append("Four.")
        self.spec.unlink()
        self.until("document.body.matches('.has-no-spec')")
        self.press(Keys.ESCAPE)
        self.click("[data-answer=save]")
        self.until_text(".refusal", "Not saved")
        self.assertEqual(self.box(BOX), PAGE + "Four.")
        self.save(spec)
        self.until("!document.body.matches('.has-no-spec')")
        self.click("#save-text")
        self.until_file("intro.md", PAGE + "Four.")

    def test_what_is_typed_during_a_save_stays_to_be_saved(self):
        self.edit_page()
        self.append("Four.")
        self.hold_replies("^/save-text")
        self.hold_control_and_press("s")
        self.until_held()
        self.press(" Five.")
        self.release()
        self.until_sent()
        self.assertEqual((self.box(BOX), self.text(".text-editor .state")), (PAGE + "Four. Five.", "Not saved yet"))
        self.hold_control_and_press("s")
        self.until_file("intro.md", PAGE + "Four. Five.")

    def test_an_error_far_down_a_long_page_leads_to_its_line(self):
        paragraphs = "Some words, and enough of them that each of these lines must wrap. " * 3 + "\n\n"
        (self.folder / "intro.md").write_text(paragraphs * 40 + "![](gone.png)\n\n" + paragraphs * 40)
        self.start(SPEC + "front_matter = ['intro.md']\n")
        self.click("#text-at-fault button")
        self.until_text(".text-editor .fault", "Go to line 81")
        self.until("""(([line, box]) => line.top > box.top && line.bottom < box.bottom)(
            ['.is-wrong', '.text-box'].map((one) => $(one).getBoundingClientRect()))""")
        self.press("x")
        self.assertIn("\nx![](gone.png)", self.box(BOX))
        # The numbers stand by their lines only if the box wraps as its copy does.
        self.assertEqual(self.value(f"$('{BOX}').scrollHeight - $('{BOX}').clientHeight"), 0)

    def test_a_theme_is_edited_with_its_error_beside_it_and_a_picture_is_not_offered(self):
        (self.folder / "look.toml").write_text("# Mine\n")
        self.start(SPEC + "theme = 'look.toml'\nback_matter = ['photo.png', 'later.md']\n")
        offered = self.value("$$('.edit-file').map((one) => one.ariaLabel)")
        self.assertEqual(offered, ["Edit look.toml", "Edit later.md"])
        self.save(SPEC + "theme = 'look.toml'\n")
        self.until_stage("ready")
        self.click("[aria-label='Edit look.toml']")
        self.append("nonsense = 1")
        self.until_text(".text-editor .fault", "Go to line 2")


class Spec(TextTest):
    def test_the_spec_is_edited_as_text_and_the_form_and_undo_follow(self):
        self.start()
        self.click("#edit-spec")
        self.until_box(SPEC)
        renamed = SPEC.replace("mine", "ours").replace("count = 8", "count = 2")
        self.type(BOX, renamed)
        self.click("#save-text")
        self.until_text("#totals", "2 puzzles")
        self.until_file("books.toml", renamed)
        self.assertEqual(self.box("#books"), "ours")
        self.click("#undo")
        self.until_box(SPEC)
        self.click("#close-text")
        self.assertEqual(self.box("[name=count]"), "8")

    def test_a_broken_spec_opens_by_itself_with_the_place_and_the_cause(self):
        self.save(SPEC + "paper = a5\n")
        self.serve("studio", "--no-open")
        self.until_text(".text-editor .fault", "need quotes")
        self.assertEqual(self.text(".lines .is-wrong"), "paper = a5")
        self.find(".text-editor .fault .link").send_keys(Keys.ENTER)
        self.press('"', Keys.END, '"')
        self.until("$('.text-editor .fault').textContent === ''")
        self.hold_control_and_press("s")
        self.until_stage("ready")
        self.click("#close-text")
        self.assertEqual(self.box(f"{field('book/paper')} select"), "a5")

    def test_a_spec_with_no_books_opens_and_gives_way_to_a_new_book(self):
        self.save("# Nothing yet\n")
        self.serve("studio", "--no-open")
        self.until_text(".text-editor .fault", "no books")
        self.assertEqual(self.box(BOX), "# Nothing yet\n")
        self.click("#add-book")
        self.find("[name=title]")
        self.assertIsNone(self.value("$('.text-editor')"))

    def test_a_change_made_meanwhile_is_not_overwritten(self):
        self.start()
        self.click("#edit-spec")
        self.type(BOX, SPEC.replace("count = 8", "count = 2"))
        theirs = SPEC.replace("count = 8", "count = 3")
        self.save(theirs)
        self.until_text("#totals", "3 puzzles")
        self.click("#save-text")
        self.assertEqual((self.box(".refusal textarea"), self.spec.read_text()), (theirs, theirs))
        self.assertIn("count = 2", self.box(BOX))
