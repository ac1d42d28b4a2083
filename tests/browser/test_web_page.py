"""What only the web page has: the same PDFs from a worker, and books that are kept in the browser."""

import io
import json
import os
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from harness import IS_FIREFOX, PROJECT, PUZZLEBOOK, SITE
from selenium.webdriver.common.keys import Keys
from studio_harness import SPEC, StudioTest, field
from web_harness import Host

ENDLESS = SPEC.replace("count = 8", "kind = 'samurai'\nlevel = 'expert'\ncount = 20000")
PICTURE = (PROJECT / "tests/images/classic.png").read_bytes()
# What some kinds cannot be made without.
NEEDED = {"crossword": "words = 'orchard: Apples; harvest: Crops; tractor: It pulls; stable: For horses; oats: Grain'"}
ACCENTED = "words = 'Frühling: Nach März; Straße: Für Autos; Käse: Aus Milch; Löwe: Er brüllt; Gärtner: Er sät'"

# From now on, storage has no room for a file of more than so many bytes.
FILL_STORAGE = """
const [most, put] = [arguments[0], IDBObjectStore.prototype.put];
IDBObjectStore.prototype.put = function (value, key) {
  if (value.byteLength > most) throw new DOMException('', 'QuotaExceededError');
  return put.call(this, value, key);
};
"""


@unittest.skipUnless(SITE, "SITE names no web page")
class SameBooks(StudioTest):
    def assert_as_built(self, book):
        self.until(f"$('#books').value === '{book}' && document.body.dataset.stage === 'ready'")
        self.run_puzzlebook("build", book)
        names = self.value("$$('#downloads .file').map((link) => link.download)")
        self.assertIn(f"{book}.pdf", names)
        for name in names:
            self.click(f"#downloads [download='{name}']")
            self.assertTrue(self.downloaded(name) == (self.folder / "out" / name).read_bytes(), name)

    def test_a_pdf_of_every_kind_is_the_native_one(self):
        keys = json.loads(self.run_puzzlebook("schema"))["properties"]["defaults"]["properties"]
        self.start()
        kinds = self.awaited("return (await load('editor/catalogue.js')).catalogue.kinds.map(({ value }) => value)")
        self.assertGreaterEqual(len(kinds), 20)
        self.assertEqual([kind for kind in kinds if f'"{kind}"' not in json.dumps(keys["kind"])], [])
        books = "".join(f"[[book]]\nname = '{kind}'\nkind = '{kind}'\n{NEEDED.get(kind, '')}\n" for kind in kinds)
        self.save("[defaults]\nseed = 'web'\ncount = 4\nhints = true\n" + books)
        self.until(f"$$('#books option:enabled').length === {len(kinds)}")
        for kind in kinds:
            with self.subTest(kind):
                self.select("#books", kind)
                self.assert_as_built(kind)

    def test_so_are_word_puzzles_with_accents_from_each_language_s_topics(self):
        books = {tag: f"language = '{tag}'\nkind = 'word-search'" for tag in ["en-GB", "de", "fr", "es", "pt"]}
        books |= {tag: f"language = '{tag}'\nkind = 'criss-cross'" for tag in ["it", "nl"]}
        books |= {
            f"own-{kind}": f"language = 'de'\nletters = 'lower'\nkind = '{kind}'\n{ACCENTED}"
            for kind in ["word-search", "criss-cross", "crossword"]
        }
        tables = "".join(f"[[book]]\nname = '{name}'\n{keys}\n" for name, keys in books.items())
        self.start("[defaults]\nseed = 'web'\ncount = 2\nhints = true\n" + tables)
        for name in books:
            with self.subTest(name):
                self.select("#books", name)
                self.assert_as_built(name)

    def test_so_are_a_paperback_s_files_with_pictures_pages_and_a_font(self):
        (self.folder / "front.png").write_bytes(PICTURE)
        (self.folder / "own.ttf").write_bytes((PROJECT / "fonts/Fredoka-Regular.ttf").read_bytes())
        (self.folder / "hello.md").write_text("# Grüße\n\n*Ein* **Rätselbuch** 🎄 ♞\n\n![](front.png)", "utf-8")
        self.start(SPEC.replace("count = 8", "count = 60") + """
            author = 'Ada'
            language = 'de'
            paper = '6x9in'
            per_page = 1
            fonts = 'own.ttf'
            answers = 'separate'
            front_matter = ['title', 'hello.md', 'rules', 'techniques']
            cover = { design = 'picture', picture = 'front.png' }
            """)
        self.assert_as_built("mine")

    def test_an_outdated_build_gives_way(self):
        self.start(ENDLESS)
        self.until_text("#status", "Making puzzle")
        self.type("[name=count]", "1", Keys.TAB)
        self.until_text("#totals", "1 puzzle ")


@unittest.skipUnless(SITE, "SITE names no web page")
class Projects(StudioTest):
    def go_home(self):
        self.click("#home")
        self.find("#quick-sheet")
        self.open()

    def open_project(self, name, contents):
        path = Path(self.enterContext(tempfile.TemporaryDirectory())) / name
        path.write_bytes(contents)
        self.find("#open-project")
        self.browser.find_element("css selector", "#project-file").send_keys(str(path))

    def test_the_first_screen_lists_each_book_and_deletes_only_when_told(self):
        self.serve("studio")
        self.is_mirrored = False
        for starter, title in [("classroom", "First"), ("large-print", "Second")]:
            self.click(f"[data-starter={starter}]")
            self.type("[name=title]", title, Keys.TAB)
            self.until(f"$('#title').textContent === '{title}' && document.body.dataset.stage === 'ready'")
            self.assertIn("only in this browser", self.text("#project"))
            self.go_home()
        titles = "$$('#project-list strong').map((one) => one.textContent).join()"
        self.until(f"{titles} === 'Second,First'")
        self.click("[aria-label='Delete Second']")
        self.press(Keys.ESCAPE)
        self.click("[aria-label='Delete Second']")
        self.click("dialog .primary")
        self.until(f"{titles} === 'First'")
        self.click("#project-list a")
        self.until("$('[name=title]')?.value === 'First'")

    def test_each_visitor_s_starter_has_a_seed_of_its_own(self):
        self.serve("studio")
        self.is_mirrored = False
        seeds = set()
        for _ in range(2):
            self.click("[data-starter=classroom]")
            seeds.add(self.until("$('[name=seed]')?.value"))
            self.go_home()
        self.assertEqual(len(seeds), 2)

    def test_a_saved_project_is_built_into_the_same_bytes_and_opens_again(self):
        frozen = "[[book]]\nname = 'kept'\nseed = 2\ncount = 2\n"
        self.save(SPEC.replace("seed = 1\n", "") + frozen)
        self.run_puzzlebook("freeze", "kept")
        self.start(self.spec.read_text())
        self.drop("book/back_matter", {"thanks.md": b"# Thanks\n\n![](pictures/a.png)", "a.png": PICTURE})
        self.until_text("#sections", "Thanks")
        self.click("#downloads .file")
        pdf = self.downloaded("mine.pdf")
        self.click("#save-project")
        saved = self.downloaded("mine.zip")

        elsewhere = Path(self.enterContext(tempfile.TemporaryDirectory()))
        with zipfile.ZipFile(io.BytesIO(saved)) as project:
            self.assertEqual(project.namelist(), ["books.toml", "kept.lock", "pictures/a.png", "thanks.md"])
            project.extractall(elsewhere)
        subprocess.run([PUZZLEBOOK, "build"], cwd=elsewhere, check=True, capture_output=True)
        self.assertTrue(pdf == (elsewhere / "out/mine.pdf").read_bytes())

        self.is_mirrored = False
        self.go_home()
        self.open_project("mine.zip", saved)
        self.click("#downloads .file")
        self.assertTrue(pdf == self.downloaded("mine.pdf"))
        self.go_home()
        self.until("$$('#project-list li').length === 2")

    def test_what_is_no_project_is_refused_and_leaves_nothing(self):
        self.serve("studio")
        self.open_project("photo.zip", PICTURE)
        self.until_text("#notice", "cannot be read as a zip")
        self.assertEqual(self.awaited("return (await load('web/database.js')).allProjects()"), [])

    def test_full_storage_refuses_a_change_and_keeps_all_the_rest(self):
        # A browser remembers how much room a site has, so this must be a new one.
        self.host = self.enterContext(Host(SITE))
        self.visit_without_the_program()
        if not IS_FIREFOX:
            quota = {"origin": self.value("origin"), "quotaSize": 1_000_000}
            self.browser.execute_cdp_cmd("Storage.overrideQuotaForOrigin", quota)
        self.host.withheld = "service-worker.js"
        self.start(SPEC + "[book.cover]\n")
        if IS_FIREFOX:
            self.awaited(FILL_STORAGE, 1_000_000)
        self.type("[name=title]", "Before", Keys.TAB)
        self.until_book(lambda book: book["title"] == "Before")
        self.drop("book/cover.picture", {"huge.png": os.urandom(2_000_000)})
        self.until_text(field("book/cover.picture"), "storage is full")
        self.type("[name=author]", "After", Keys.TAB)
        self.until_book(lambda book: book.get("author") == "After")
        self.click("#undo")
        self.click("#undo")
        self.until_book(lambda book: book["title"] == "Mine")
        self.assertEqual([path.name for path in self.folder.iterdir()], ["books.toml"])

    def test_a_value_that_there_is_no_room_for_stays_in_its_box(self):
        self.start()
        self.awaited(FILL_STORAGE, 0)
        self.type("[name=title]", "No room", Keys.TAB)
        self.until_text("#status", "Not saved")
        self.assertEqual((self.box("[name=title]"), self.spec.read_text()), ("No room", SPEC))
        self.click("#save-project")
        self.assertEqual(zipfile.ZipFile(io.BytesIO(self.downloaded("mine.zip"))).read("books.toml").decode(), SPEC)

    def second_tab(self):
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        second = self.browser.current_window_handle
        self.addCleanup(self.browser.switch_to.window, first)
        self.addCleanup(lambda: (self.browser.switch_to.window(second), self.browser.close()))
        self.resize(1440, 900)
        self.open(self.address)
        return first, second

    def test_two_tabs_follow_each_other_and_lose_nothing_even_unawares(self):
        self.start()
        first, second = self.second_tab()
        self.type("[name=title]", "Second", Keys.TAB)
        self.until_book(lambda book: book["title"] == "Second")
        self.browser.switch_to.window(first)
        self.until("$('[name=title]').value === 'Second'")

        # This tab hears no more news, as one that a phone has put to sleep.
        self.awaited("""const { news } = await load('web/database.js');
            news.close();
            news.postMessage = () => {};""")
        self.browser.switch_to.window(second)
        self.type("[name=count]", "3", Keys.TAB)
        self.until_book(lambda book: book["count"] == 3)
        self.browser.switch_to.window(first)
        self.assertEqual(self.box("[name=count]"), "8")
        self.type("[name=author]", "First", Keys.TAB)
        self.until_book(lambda book: "author" in book)
        self.assertEqual([self.book()[key] for key in ["title", "count", "author"]], ["Second", 3, "First"])

    def test_a_project_that_the_storage_has_lost_is_stored_again_whole_by_its_next_change(self):
        (self.folder / "intro.md").write_text("# Hello")
        self.start(SPEC + "front_matter = ['intro.md']\n")
        self.awaited("await (await load('web/database.js')).deleteProject('test')")
        self.value("new BroadcastChannel('puzzlebook').postMessage('test')")
        self.until_text("#notice", "has deleted this project")
        self.type("[name=title]", "Still here", Keys.TAB)
        self.until_book(lambda book: book["title"] == "Still here")
        self.open()
        self.until_text("#sections", "Hello")

    def test_a_book_that_brings_the_worker_down_can_still_be_changed(self):
        self.start(ENDLESS)
        self.until_text("#status", "Making puzzle")
        self.awaited("""
            const { Program } = await load('web/program.js');
            const order = Program.prototype.order;
            Program.prototype.order = function (name, ...parameters) {
              const result = order.call(this, name, ...parameters);
              if (name === 'work') {
                Program.prototype.order = order;
                setTimeout(() => this.breakDown('out of memory'), 500);
              }
              return result;
            };""")
        self.type("[name=title]", "Too much", Keys.TAB)
        self.until_text("#error", "could not make the book")
        self.type("[name=count]", "1", Keys.TAB)
        self.until_text("#totals", "1 puzzle ")
        self.assertEqual(self.text("#title"), "Too much")
