"""Takes the manual's picture of the studio: studio.py PUZZLEBOOK PICTURE"""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(PROJECT / "tests/browser"))

from harness import chromium  # noqa: E402

WINDOW = {"width": 1440, "height": 860, "deviceScaleFactor": 1, "mobile": False}
SECONDS_TO_DRAW = 5


def main(program: str, picture: str) -> None:
    with tempfile.TemporaryDirectory() as folder, chromium(folder) as browser:
        spec = shutil.copy(PROJECT / "templates/books/kdp.toml", Path(folder, "books.toml"))
        command = [program, "studio", "--no-open", "--port", "0", "--spec", str(spec)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
            try:
                assert studio.stdout
                browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", WINDOW)
                browser.execute_cdp_cmd("Emulation.setScrollbarsHidden", {"hidden": True})
                browser.get(studio.stdout.readline().split()[-1])
                time.sleep(SECONDS_TO_DRAW)
                browser.execute_script("document.activeElement.blur()")
                browser.save_screenshot(picture)
            finally:
                studio.kill()


if __name__ == "__main__":
    main(*sys.argv[1:])
