"""What the tests of `puzzlebook studio` share: a small spec, and ways to keep the page waiting."""

import base64
import json
import tomllib

from harness import SITE, PageTest
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.keys import Keys
from web_harness import WebPageTest

SPEC = """# My books
[[book]]
name = "mine"
title = "Mine"    # for now
seed = 1
count = 8
"""

DROP = """
const transfer = new DataTransfer();
for (const [name, encoded] of arguments[1]) {
  transfer.items.add(new File([Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))], name));
}
arguments[0].dispatchEvent(new DragEvent('drop', { dataTransfer: transfer, bubbles: true, cancelable: true }));
"""

# `held` has a function for each request or reply that is being kept back, which lets it go on.
HOLD = """
const [pattern, isBeforeSending] = [new RegExp(arguments[0]), arguments[1]];
const adapter = window.importInPage ? (await load('adapter.js')).adapter : window;
const realFetch = (window.realFetch ??= adapter.fetch.bind(adapter));
window.held = [];
window.release = () => {
  adapter.fetch = realFetch;
  for (const resume of held.splice(0)) resume();
};
const gate = () => new Promise((resolve) => (adapter.fetch === realFetch ? resolve() : held.push(resolve)));
adapter.fetch = async (url, options) => {
  if (pattern.test(url) && isBeforeSending) await gate();
  const reply = await realFetch(url, options);
  if (pattern.test(url) && !isBeforeSending) await gate();
  return reply;
};
"""
CHANGES = "^/(edit|undo|redo|freeze|upload)"


def field(path):
    return f"[data-path='{path}']"


class StudioTest(WebPageTest if SITE else PageTest):
    def start(self, spec=SPEC):
        self.save(spec)
        self.serve("studio", "--no-open")
        self.find("[name=title]")

    def books(self):
        return tomllib.loads(self.spec.read_text(encoding="utf-8"))["book"]

    def book(self):
        return self.books()[0]

    def until_sent(self):
        self.until("$('#status').textContent !== 'Saving…'")

    def until_book(self, test):
        """Waits until the file passes the test, and the page has caught up with it."""
        self.wait(lambda: self.spec.exists() and test(self.book()), "the spec to change")
        self.until_sent()

    def hold_replies(self, pattern=CHANGES):
        """The program gets the requests whose addresses match, but the page waits for its replies."""
        self.awaited(HOLD, pattern, False)

    def hold_requests(self, pattern):
        self.awaited(HOLD, pattern, True)

    def until_held(self):
        self.until("held.length > 0")

    def release_one(self):
        self.until_held()
        self.value("held.shift()()")

    def release(self):
        self.value("release()")

    def drop(self, path, files):
        encoded = [[name, base64.b64encode(contents).decode()] for name, contents in files.items()]
        self.browser.execute_script(DROP, self.find(field(path)), encoded)

    def unfold(self, path):
        self.value(f"$(\"{field(path)}\").closest('details').open = true")

    def box(self, selector):
        return self.find(selector).get_property("value")

    def hold_control_and_press(self, key):
        ActionChains(self.browser).key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()

    def solutions(self, *book):
        report = json.loads(self.run_puzzlebook("build", *book, "--format", "json"))
        return [puzzle["solution"] for puzzle in report["puzzles"]]
