"""The page as `puzzlebook preview` serves it. The studio shares all of this."""

from harness import PageTest, needs_server
from selenium.webdriver.common.keys import Keys

SPEC = """
[[book]]
name = "first"
title = '{title}'
seed = 1
count = 60
{more}
[book.cover]

[[book]]
name = "long"
seed = 1
count = 500
per_page = 1
level = "easy"

[[book]]
name = "broken"
size = 7
"""

ENDLESS = "kind = 'samurai'\nlevel = 'expert'\ncount = 20000"


@needs_server
class Preview(PageTest):
    def setUp(self):
        super().setUp()
        self.save_books("First")
        self.serve("preview")
        self.until_drawn("pages-1")
        self.until_stage("ready")

    def save_books(self, title, more=""):
        self.save(SPEC.format(title=title, more=more))

    def save_first(self, keys):
        self.save(f"[[book]]\nname = 'first'\nseed = 1\n{keys}")

    def page_number(self):
        return self.value("$('#page-number').value")

    def go_to(self, page):
        self.type("#page-number", str(page), Keys.ENTER, Keys.TAB)
        self.until_drawn(f"pages-{page}")

    def test_numbered_pages_face_each_other_after_the_cover_and_nothing_can_be_edited(self):
        self.until_drawn("cover-1")
        self.assertEqual(self.value("$('#pages-2').nextElementSibling.id"), "pages-3")
        self.assertEqual(self.value("$('#pages-1').parentElement.children.length"), 1)
        self.assertEqual(self.text("#pages-3 figcaption"), "Page 3")
        self.assertEqual(self.value("$$('.field, .puzzle').length"), 0)

    def test_a_saved_title_appears_as_text(self):
        title = "<img src=x onerror=document.body.remove()>"
        self.save_books(title)
        self.until(f"$('#title').textContent === '{title}'")
        self.assertEqual(self.value("$$('aside img').length"), 0)

    def test_an_error_lies_over_the_last_good_view_until_it_is_mended_even_through_a_reload(self):
        self.save_books("First", "per_pgae = 4")
        for _ in range(2):
            self.until("!$('#error').hidden && $('#error').textContent.includes('Did you mean per_page?')")
            self.until_drawn("pages-1")
            self.assertEqual(self.value("$$('#downloads a').length"), 0)
            self.assertNotIn("Nothing to mend", self.text("#findings"))
            self.open()
        self.select("#books", "long")
        self.until("$('#title').textContent === 'long' && !$('#error').hidden")
        self.assertEqual(self.value("$$('#books option').map((one) => one.value)"), ["first", "long", "broken"])
        self.select("#books", "first")
        self.save_books("First", "per_page = 12")
        self.until("$('#error').hidden && $('#findings .warning')?.textContent.includes('set per_page = ')")

    def test_nothing_of_one_book_stands_under_another_s_name(self):
        self.select("#books", "broken")
        self.until_text("#error", "size 7")
        self.assertEqual(self.value("$$('.page, #downloads a, #findings .clear, #chart figure').length"), 0)
        self.assertEqual(self.text("#title"), "broken")

    def test_a_book_that_is_renamed_or_was_never_there_is_said_to_be_missing(self):
        self.save(self.spec.read_text().replace('"first"', '"renamed"'))
        self.until_text("#error", "no book first")
        self.until("$$('.page').length === 0")
        self.open(self.address + "?book=nonsense")
        self.until_text("#error", "no book nonsense")
        self.select("#books", "renamed")
        self.until_drawn("pages-1")

    def test_a_download_during_a_build_shows_progress_and_is_of_the_latest_spec(self):
        self.save_first(ENDLESS)
        self.until_text("#status", "of 20,000")
        self.click("#downloads a")
        self.until_text("#downloads", "as soon as the book is made")
        self.save_first("count = 1")
        pdf = self.downloaded("first.pdf")
        self.run_puzzlebook("build")
        self.assertEqual(pdf, (self.folder / "out/first.pdf").read_bytes())
        self.until("$('#totals').textContent === '1 puzzle on 2 pages'")

    def test_the_keys_turn_every_page_from_the_start(self):
        numbers = []
        for _ in range(6):
            self.press(Keys.PAGE_DOWN)
            numbers.append(self.page_number())
        self.assertEqual(numbers, ["1", "2", "4", "6", "8", "10"])
        self.assertTrue(self.value("isInView('#pages-11')"))
        self.press(Keys.END)
        self.assertTrue(self.value("isInView('.spread:last-child')"))
        self.press(Keys.HOME)
        self.assertTrue(self.value("isInView('#cover-1')"))

    def test_tab_reaches_the_findings_and_the_chart_and_a_save_leaves_the_focus(self):
        self.save_books("First", "per_page = 12\nisbn = '1'")
        self.until("$$('#findings .warning').length === 2")
        self.assertIn("Warning", self.text("#findings .warning strong"))
        stops = []
        while "chart" not in stops and len(stops) < 60:
            self.press(Keys.TAB)
            stops.append(self.value("document.activeElement.closest('[id]')?.id"))
        self.assertEqual((stops.count("findings"), stops[-1]), (2, "chart"))
        self.press(Keys.END, Keys.ENTER)
        self.assertRegex(self.text("#reading"), r"Puzzle 60, page (\d+): expert, about \d+ minutes")
        self.assertTrue(self.value(f"isInView('#pages-{self.text('#reading').split()[3][:-1]}')"))

        self.value("$$('#sections button').at(-1).focus()")
        self.save_books("Second", "per_page = 2")
        self.until_text("#title", "Second")
        self.assertIn("Answers", self.value("document.activeElement.dataset.focus"))

    def test_the_reader_s_place_outlasts_zoom_a_resize_a_reload_and_new_pages(self):
        self.go_to(12)
        width = "$('#pages-12').offsetWidth"
        fitted = self.value(width)
        self.press("+", "+")
        self.assertAlmostEqual(self.value(width), 2 * fitted, delta=2)
        self.assertTrue(self.value("isInView('#pages-12')"))
        self.press("0")
        self.resize(375, 700)
        self.click("button[data-pane=pages]")
        self.until("$('#pages-13').offsetTop > $('#pages-12').offsetTop && isInView('#pages-12')")
        self.assertLessEqual(self.value("document.documentElement.scrollWidth"), self.value("innerWidth"))
        self.open()
        self.until_drawn("pages-12")
        self.assertEqual(self.page_number(), "12")

        # Page 12 has puzzles 29 to 32.
        self.save_books("First", "paper = 'a5'\nper_page = 1")
        self.until("$('#pages-60')")
        self.assertEqual(self.page_number(), "33")
        self.assertTrue(self.value("isInView('#pages-33')"))

    def test_a_page_too_large_to_be_seen_with_the_facing_one_is_the_one_shown(self):
        def assert_shown(page):
            self.until_drawn(f"pages-{page}")
            self.assertEqual((self.value("pageInTheMiddle()"), self.page_number()), (f"pages-{page}", str(page)))

        self.press("+", "+")
        for page in [13, 12, 1, 15]:
            self.go_to(page)
            assert_shown(page)
            self.open()
            assert_shown(page)
        self.value("$('#spreads').scrollLeft = 0")
        self.until("$('#page-number').value === '14'")
        self.open()
        assert_shown(14)

        seen = []
        while "16" not in seen and len(seen) < 12:
            self.press(Keys.PAGE_DOWN)
            assert_shown(self.page_number())
            seen.append(self.page_number())
        self.assertEqual(seen[seen.index("15"):][-2:], ["15", "16"])

    def test_a_page_s_number_may_be_typed_in_thousands(self):
        self.select("#books", "long")
        self.until("$$('.page').length > 500")
        self.type("#page-number", "1,000", Keys.ENTER, Keys.TAB)
        self.assertEqual(self.page_number(), str(self.value("$$('.page').length")))

    def test_a_page_in_view_is_never_without_a_picture(self):
        self.value("""new MutationObserver(() => {
            if (!($('#pages-1 img')?.naturalWidth > 0)) faults.push('blank');
        }).observe($('#spreads'), { subtree: true, childList: true, attributes: true })""")
        for title, more in [("Second", ""), ("Third", "per_page = 2")]:
            old = self.value("$('#pages-1 img').src")
            self.save_books(title, more)
            self.until(f"$('#pages-1 img').src !== '{old}'")

    def test_guides_show_a_breach_of_the_printer_s_limit_and_the_spine(self):
        self.save_books("First", "printer = 'kdp'\npaper = '6x9in'\nmargins = '0.1in'")
        self.until("$('#cover-1 .spine') && $('#findings .error')")
        self.assertEqual(self.value("$('#pages-1 .limit').offsetWidth"), 0)
        self.click("#guides")
        self.assertLess(self.value("$('#pages-1 .margin').offsetLeft"), self.value("$('#pages-1 .limit').offsetLeft"))
        self.assertRegex(self.text("#guide-key"), "printer’s limit.*spine")
        self.assertNotIn("`", self.text("#findings"))

    def test_each_kind_has_its_own_scale_and_only_sudoku_has_minutes(self):
        self.assertIn("15 expert", self.text("#legend"))
        self.save_first("fold = 'booklet'\nanswers = 'separate'\n[[book.section]]\n[[book.section]]\nkind = 'suko'")
        self.until("$$('#chart figure').length === 2")
        self.assertEqual(self.value("$$('#chart .scale').map((one) => one.innerText.includes('min'))"), [True, False])
        heights = self.value("$$('#chart svg').map((one) => Math.max(...[...one.children].slice(0, -1)"
                             ".map((bars) => bars.getBBox().height)))")
        self.assertGreater(min(heights), 0.5)
        self.assertRegex(self.text("#explanations"), r"The PDF has \d+ pages.*The answers take \d+ more pages")

    def test_a_long_book_is_picked_jumped_through_and_holds_few_pictures(self):
        self.select("#books", "long")
        self.until("$$('.page').length > 500")
        answers = self.browser.find_elements("css selector", "#sections button")[-1]
        answers.click()
        self.until_drawn("pages-" + answers.get_attribute("data-page"))
        self.until("$$('.page img').length < 20")

    def test_a_save_is_drawn_once_however_many_saves_and_reloads_came_before(self):
        for title in ["Second", "Third", "Fourth"]:
            self.save_books(title)
            self.until_text("#title", title)
            self.open(self.address)
        self.until_drawn("pages-1")
        self.value("performance.clearResourceTimings()")
        self.save_books("Last")
        self.until_text("#title", "Last")
        asked = "performance.getEntriesByType('resource').map((one) => one.name)"
        self.until(f"{asked}.filter((name) => name.includes('/state')).length > 4")
        self.assertEqual(self.value(f"{asked}.filter((name) => name.includes('part=cover')).length"), 1)

    def test_it_says_when_the_program_has_stopped(self):
        self.server.kill()
        self.until_text("#error", "has stopped")
        self.assertEqual(self.value("$$('#downloads a').length"), 0)
