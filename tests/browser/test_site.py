"""The web page as a site: its size, a first visit, working offline, and a new version."""

import shutil
import tempfile
import unittest

from harness import IS_FIREFOX, SITE, PageTest, new_browser
from selenium.webdriver.common.keys import Keys
from web_harness import Host, compressed_size

MEGABYTE = 1_000_000


@unittest.skipUnless(SITE, "SITE names no web page")
class Site(PageTest):
    def setUp(self):
        super().setUp()
        self.site = self.folder / "site"
        shutil.copytree(SITE, self.site)
        # Each has another port, and so is a site that the browser has never seen.
        self.host = self.enterContext(Host(self.site))

    def start_a_book(self, title):
        self.click("[data-starter=classic]")
        self.type("[name=title]", title, Keys.TAB)
        self.until(f"$('#title').textContent === '{title}' && document.body.dataset.stage === 'ready'")

    def assert_makes_a_pdf(self):
        self.click("#downloads .file")
        self.assertEqual(self.downloaded("classic-100.pdf")[:5], b"%PDF-")

    def until_kept(self):
        self.until("navigator.serviceWorker.controller !== null")

    def test_the_starters_are_shown_and_can_be_chosen_before_the_program_has_come(self):
        self.host.withheld = "program.bin"
        self.open(self.host.address)
        self.until("$$('.fan').length > 10 && $$('.fan').every((fan) => fan.querySelector('img')?.naturalWidth > 0)")
        self.click("[data-starter=classic]")
        self.until_text("#status", "Loading")
        self.host.released.set()
        self.until_text("#totals", "100 puzzles")

    def test_the_site_is_small_and_asks_for_nothing_but_its_own_files(self):
        # That would fetch the rest of the site, once the program has loaded.
        self.host.withheld = "service-worker.js"
        self.open(self.host.address)
        self.start_a_book("Small")
        self.assert_makes_a_pdf()
        asked = self.host.files_asked_for()
        self.assertEqual([path for path in asked if not path.is_file()], [])
        self.assertEqual([path for path in asked if path.suffix == ".toml"], [])
        self.assertLessEqual(compressed_size(asked), 6 * MEGABYTE)
        self.assertLessEqual(compressed_size(self.host.files()), 10 * MEGABYTE)
        names = self.value("performance.getEntriesByType('resource').map(({ name }) => name)")
        self.assertEqual([name for name in names if not name.startswith((self.host.address, "blob:"))], [])

    def test_after_one_visit_and_a_restart_it_works_offline_with_its_books(self):
        profile = self.enterContext(tempfile.TemporaryDirectory())
        with new_browser(str(self.downloads), profile) as self.browser:
            self.resize(1440, 900)
            self.open(self.host.address)
            self.start_a_book("Kept")
            self.until_kept()
        self.host.__exit__()
        self.browser = self.enterContext(new_browser(str(self.downloads), profile))
        self.resize(1440, 900)
        self.open(self.host.address)
        self.until("$('[data-starter=kdp] img')?.naturalWidth > 0")
        self.click("#project-list a")
        self.until("$('[name=title]')?.value === 'Kept'")
        self.assert_makes_a_pdf()

    def test_a_first_visit_goes_on_offline_even_with_a_font_and_topics_that_it_has_not_used(self):
        self.open(self.host.address)
        self.start_a_book("Online")
        self.until_kept()
        self.host.__exit__()
        if not IS_FIREFOX:
            self.browser.execute_cdp_cmd("Network.clearBrowserCache", {})
        self.type("[name=title]", "Offline ♞", Keys.TAB)
        self.until_text("#title", "Offline ♞")
        self.assert_makes_a_pdf()
        self.click(".kind-picker")
        self.click("[data-kind=word-search]")
        self.until_text("[name=topics]", "Farm Animals")
        self.assert_makes_a_pdf()

    def test_a_new_version_takes_over_with_the_books(self):
        self.open(self.host.address)
        self.start_a_book("Older")
        self.until_kept()
        old = next(self.site.glob("app-*"))
        new = old.rename(self.site / "app-000000000000")
        for path in [self.site / "index.html", self.site / "service-worker.js", new / "index.html"]:
            path.write_text(path.read_text("utf-8").replace(old.name, new.name), "utf-8")
        # The driver's own reload passes over the service worker in Firefox.
        self.value("location.reload()")
        self.find("#update")
        # Until then, the old one goes on working.
        self.assert_makes_a_pdf()
        self.click("#update")
        self.until(f"$('script[type=module]')?.src.includes('{new.name}') && $('[name=title]')?.value === 'Older'")
        self.assert_makes_a_pdf()

    def test_a_program_that_cannot_be_fetched_is_reported(self):
        next(self.site.rglob("program.bin")).unlink()
        self.open(self.host.address)
        self.until_text("#error", "could not start")
