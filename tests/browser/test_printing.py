"""Print, and the quick sheet."""

import subprocess

from studio_harness import SPEC, StudioTest

# No test can press the buttons of a print dialog, so this notes what the dialog would be opened on.
NOTE_PRINTING = """
Object.defineProperty(navigator, 'pdfViewerEnabled', { value: arguments[0] });
const blobs = new Map();
const createObjectURL = URL.createObjectURL;
URL.createObjectURL = (blob) => { const url = createObjectURL(blob); blobs.set(url, blob); return url; };
const append = document.body.append.bind(document.body);
document.body.append = (child) => {
  if (!(child instanceof HTMLIFrameElement)) return append(child);
  const print = async () => (window.printed = [...new Uint8Array(await blobs.get(child.src).arrayBuffer())]);
  Object.defineProperty(child, 'contentWindow', { value: { print } });
  child.onload();
};
"""


class Printing(StudioTest):
    def printed(self):
        return bytes(self.until("window.printed"))

    def about(self, pdf):
        return subprocess.run(["pdfinfo", "-"], input=pdf, check=True, capture_output=True).stdout.decode()

    def test_print_prints_the_very_pdf_with_what_was_just_typed(self):
        self.start()
        self.awaited(NOTE_PRINTING, True)
        self.type("[name=title]", "On paper")
        self.click("#print")
        printed = self.printed()
        self.run_puzzlebook("build")
        self.assertTrue(printed == (self.folder / "out/mine.pdf").read_bytes())
        self.assertIn("On paper", self.about(printed))

    def test_a_browser_with_no_pdf_viewer_gets_the_file_to_print(self):
        self.start(SPEC)
        self.awaited(NOTE_PRINTING, False)
        self.click("#print")
        self.assertEqual(self.downloaded("mine.pdf")[:5], b"%PDF-")
        self.until_text("#notice", "open mine.pdf")

    def test_a_quick_sheet_is_two_clicks_from_the_first_screen_and_stores_nothing(self):
        self.serve("studio", "--no-open")
        self.find("[data-starter]")
        self.awaited(NOTE_PRINTING, True)
        self.click("#quick-sheet")
        self.click("#print-sheet")
        self.assertRegex(self.about(self.printed()), r"Pages: +1\n")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_quick_sheet_that_cannot_be_made_says_what_to_choose_and_prints_nothing(self):
        self.serve("studio", "--no-open")
        self.find("[data-starter]")
        self.click("#quick-sheet")
        self.select("dialog [name=kind]", "samurai")
        self.select("dialog [name=large_print]", "true")
        self.until_text("dialog", "the ordinary size")
        self.assertEqual(self.value("$('#print-sheet').ariaDisabled"), "true")
        self.select("dialog [name=large_print]", "")
        self.until("$('#print-sheet').ariaDisabled === 'false'")

    def test_a_quick_sheet_follows_its_choices_and_has_new_puzzles_when_asked(self):
        def sheet():
            self.until("$('.quick-sheet .preview').ariaBusy === 'false' && $('.quick-sheet img')")
            self.click("#save-sheet")
            return self.downloaded("sheet.pdf")

        self.serve("studio", "--no-open")
        self.find("[data-starter]")
        self.click("#quick-sheet")
        self.select("dialog [name=level]", "master")
        self.select("dialog [name=kind]", "suko")
        self.select("dialog [name=paper]", "letter")
        first = sheet()
        self.assertIn("(letter)", self.about(first))
        self.assertIn(b"Suko", subprocess.run(["pdftotext", "-", "-"], input=first, capture_output=True).stdout)
        self.assertTrue(sheet() == first)
        self.click("#other-sheet")
        self.assertFalse(sheet() == first)
