"""Takes the manual's pictures of the studio, from the web page: studio.py SITE FOLDER"""

import sys
import tempfile
import time
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(PROJECT / "tests/browser"))

from harness import chromium  # noqa: E402
from web_harness import Host  # noqa: E402

WINDOW = {"width": 1440, "height": 860, "deviceScaleFactor": 1, "mobile": False}
SECONDS_TO_DRAW = 5


def main(site: str, folder: str) -> None:
    with tempfile.TemporaryDirectory() as downloads, chromium(downloads) as browser, Host(site) as host:
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", WINDOW)
        browser.execute_cdp_cmd("Emulation.setScrollbarsHidden", {"hidden": True})
        browser.implicitly_wait(SECONDS_TO_DRAW)
        browser.get(host.address)
        for pressed, picture in [("[data-starter=kdp]", "studio.png"), ("#home", "first-screen.png")]:
            browser.find_element("css selector", pressed).click()
            time.sleep(SECONDS_TO_DRAW)
            browser.execute_script("document.activeElement.blur()")
            browser.save_screenshot(str(Path(folder, picture)))


if __name__ == "__main__":
    main(*sys.argv[1:])
