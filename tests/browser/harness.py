"""A folder, a puzzlebook that serves it, and a headless browser on its page.

PUZZLEBOOK names the program. If SITE names a folder from `packaging/web`, the studio's tests use that in place of
the server. With BROWSER_TO_TEST=firefox, and geckodriver on the PATH, Firefox takes Chromium's place.
"""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select, WebDriverWait

PROJECT = Path(__file__).resolve().parents[2]
PUZZLEBOOK = os.path.abspath(os.environ.get("PUZZLEBOOK", PROJECT / "target/release/puzzlebook"))
SITE = os.environ.get("SITE")
PATIENCE = int(os.environ.get("PATIENCE", 90))

# What every expression that a test evaluates can use.
HELPERS = """
const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const isInView = (selector) => {
  const [own, space] = [$(selector).getBoundingClientRect(), $('#spreads').getBoundingClientRect()];
  return own.bottom > space.top + 40 && own.top < space.bottom - 40;
};
const pageInTheMiddle = () => {
  const { x, y, width, height } = $('#spreads').getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 3).closest('.page')?.id;
};
"""


def chromium(downloads, profile=None):
    options = webdriver.ChromeOptions()
    if profile:
        options.add_argument(f"--user-data-dir={profile}")
    options.binary_location = shutil.which("chromium")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking"
    for flag in flags.split() + ["disable-component-update", "disable-sync"]:
        options.add_argument("--" + flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    allowed = {"profile.default_content_setting_values.automatic_downloads": 1}
    options.add_experimental_option("prefs", {"download.default_directory": downloads, **allowed})
    return webdriver.Chrome(service=webdriver.chrome.service.Service(shutil.which("chromedriver")), options=options)


def firefox(downloads, profile=None):
    options = webdriver.FirefoxOptions()
    if profile:
        options.add_argument("-profile")
        options.add_argument(profile)
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", downloads)
    options.set_preference("browser.download.alwaysOpenPanel", False)
    options.set_preference("pdfjs.disabled", True)
    service = webdriver.firefox.service.Service(shutil.which("geckodriver"), log_path=os.devnull)
    return webdriver.Firefox(service=service, options=options)


IS_FIREFOX = os.environ.get("BROWSER_TO_TEST") == "firefox"
new_browser = firefox if IS_FIREFOX else chromium
needs_server = unittest.skipIf(SITE, "the web page has no server")


class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.downloads = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.browser = new_browser(str(cls.downloads))
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.spec = self.folder / "books.toml"
        self.resize(1440, 900)
        for path in self.downloads.iterdir():
            path.unlink()

    def tearDown(self):
        self.assertEqual(self.value("window.faults ?? []"), [])

    def serve(self, *command):
        arguments = [PUZZLEBOOK, *command, "--port", "0"]
        server = subprocess.Popen(arguments, cwd=self.folder, stdout=subprocess.PIPE, text=True)
        self.server = self.enterContext(server)
        self.addCleanup(server.kill)
        self.address = server.stdout.readline().split()[-1]
        self.open(self.address)

    def open(self, address=None):
        """Loads the page, or else reloads it, and notes any fault in its script from then on."""
        if address:
            self.browser.get(address)
        else:
            self.browser.refresh()
        self.browser.execute_script("""
            window.faults = [];
            addEventListener('error', (event) => faults.push(event.message));
            addEventListener('unhandledrejection', (event) => faults.push(String(event.reason)));
            addEventListener('securitypolicyviolation', (event) => faults.push(event.blockedURI));""")
        self.until("document.body.matches('.has-started')")

    def resize(self, width, height):
        if IS_FIREFOX:
            self.browser.set_window_size(width, height)
        else:
            # A window cannot be as narrow as a phone's.
            size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
            self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)

    def save(self, text):
        """Saves the spec in one step, as a text editor does."""
        draft = self.folder / ".draft"
        draft.write_text(text, encoding="utf-8")
        draft.replace(self.spec)

    def run_puzzlebook(self, *command):
        return subprocess.run([PUZZLEBOOK, *command], cwd=self.folder, check=True, capture_output=True).stdout

    def value(self, expression):
        return self.browser.execute_script(f"{HELPERS} return {expression}")

    def awaited(self, body, *arguments):
        """What the body of an async function returns. `load` imports one of the page's modules."""
        outcome = self.browser.execute_async_script(f"""{HELPERS}
            const base = $('script[type=module]')?.src ?? location.href;
            const load = (path) => (window.importInPage ?? ((url) => import(url)))(String(new URL(path, base)));
            const done = arguments[arguments.length - 1];
            const run = async () => {{ {body} }};
            run().then((value) => done({{ value }}), (error) => done({{ error: String(error) }}));
            """, *arguments)
        self.assertNotIn("error", outcome)
        return outcome.get("value")

    def wait(self, condition, what):
        return WebDriverWait(self.browser, PATIENCE, 0.05).until(lambda _: condition(), what)

    def until(self, expression):
        return self.wait(lambda: self.value(expression), expression)

    def until_drawn(self, page):
        self.until(f"$('#{page} img')?.naturalWidth > 0")

    def until_text(self, selector, text):
        self.wait(lambda: text in self.text(selector), f"{text!r} in {selector}")

    def until_stage(self, stage):
        self.until(f"document.body.dataset.stage === '{stage}'")

    def text(self, selector):
        return self.browser.execute_script("return document.querySelector(arguments[0])?.textContent ?? ''", selector)

    def find(self, selector):
        """The first that can be seen, once there is one."""
        script = "return [...document.querySelectorAll(arguments[0])].find((one) => one.checkVisibility())"
        return self.wait(lambda: self.browser.execute_script(script, selector), selector)

    def click(self, selector):
        self.find(selector).click()

    def double_click(self, selector):
        ActionChains(self.browser).double_click(self.find(selector)).perform()

    def select(self, selector, value):
        Select(self.find(selector)).select_by_value(value)

    def type(self, selector, text, *then):
        """Types over what is in a box."""
        box = self.find(selector)
        box.send_keys(Keys.CONTROL, "a")
        box.send_keys(text or Keys.BACKSPACE, *then)

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def downloaded(self, name):
        """The bytes of a file that has been asked for, once it has come."""
        path = self.downloads / name
        # Beside a file that is still coming there is a second one.
        self.wait(lambda: list(self.downloads.iterdir()) == [path] and path.stat().st_size, name)
        contents = path.read_bytes()
        path.unlink()
        return contents
