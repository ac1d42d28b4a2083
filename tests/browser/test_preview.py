"""Drives the preview's page in headless Chromium: test_preview.py PATH_TO_PUZZLEBOOK"""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
import urllib.request
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.ui import Select, WebDriverWait

PUZZLEBOOK = os.path.abspath(sys.argv.pop(1))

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
"""


class Preview(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        flags = "headless disable-gpu disable-quic no-first-run disable-background-networking"
        for flag in flags.split() + ["disable-component-update", "disable-sync", "window-size=1400,900"]:
            options.add_argument("--" + flag)
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        self.spec = Path(folder, "books.toml")
        self.save("First")
        command = [PUZZLEBOOK, "preview", "--port", "0"]
        server = self.enterContext(subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True))
        self.addCleanup(server.kill)
        self.browser.get(server.stdout.readline().split()[-1])
        self.until_drawn("pages-1")

    def save(self, title, more=""):
        self.spec.write_text(SPEC.format(title=title, more=more), encoding="utf-8")

    def value(self, expression):
        return self.browser.execute_script(f"const $ = (s) => document.querySelector(s); return {expression}")

    def until(self, expression):
        WebDriverWait(self.browser, 60, 0.1).until(lambda _: self.value(expression), expression)

    def until_drawn(self, page):
        self.until(f"$('#{page} img')?.getAttribute('src') && $('#{page} img').naturalWidth > 0")

    def test_pages_face_each_other_after_the_cover(self):
        self.until_drawn("cover-1")
        self.assertEqual(self.value("$('#pages-2').nextElementSibling.id"), "pages-3")
        self.assertEqual(self.value("$('#pages-1').parentElement.children.length"), 1)

    def test_a_saved_title_appears_as_text(self):
        title = "<img src=x onerror=document.body.remove()>"
        self.save(title)
        self.until(f"$('#title').textContent === '{title}'")
        self.assertEqual(self.value("document.querySelectorAll('aside img').length"), 0)

    def test_an_error_lies_over_the_last_good_view_until_it_is_mended(self):
        self.save("First", "per_pgae = 4")
        self.until("!$('#error').hidden && $('#error').textContent.includes('did you mean `per_page`')")
        self.until_drawn("pages-1")
        self.save("First", "per_page = 12")
        self.until("$('#error').hidden && $('#findings .warning')?.textContent.includes('set per_page = ')")

    def test_guides_chart_and_pdf(self):
        guide = "getComputedStyle($('#pages-1'), '::after').borderTopStyle"
        self.assertEqual(self.value(guide), "none")
        self.browser.find_element("id", "guides").click()
        self.assertEqual(self.value(guide), "dashed")
        self.assertIn("15 expert", self.value("$('#legend').textContent"))
        self.assertTrue(self.value("$('#chart').getContext('2d').getImageData(0, 80, 200, 1).data.some(Boolean)"))
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(self.value("$('#downloads a').href")) as reply:
            self.assertEqual(reply.read(5), b"%PDF-")

    def test_a_long_book_is_picked_jumped_through_and_holds_few_pictures(self):
        Select(self.browser.find_element("id", "books")).select_by_value("long")
        self.until("document.querySelectorAll('.page').length > 500")
        answers = self.browser.find_elements("css selector", "#sections button")[-1]
        answers.click()
        self.until_drawn("pages-" + answers.get_attribute("data-page"))
        self.until("document.querySelectorAll('img[src]').length < 20")


if __name__ == "__main__":
    unittest.main()
