"""Times the web page against the native program on one thread, and weighs the site.

    python3 benches/web.py PUZZLEBOOK SITE [STARTER...]

It needs what the browser tests need. BROWSER_TO_TEST=firefox times Firefox.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests/browser"))
from harness import new_browser  # noqa: E402
from web_harness import Host, compressed_size  # noqa: E402

VISITS = 9
SEEDS_PER_VISIT = 2

# Goes through the page, which draws the book meanwhile. With no seed, it looks at the starters and chooses one.
TO_PDF = """
const [starter, seed, done] = arguments;
const load = (path) => import(new URL(path, document.querySelector('script[type=module]').src));
(async () => {
  const [api, changes, feed] = await Promise.all(['api.js', 'editor/changes.js', 'feed.js'].map(load));
  await feed.until(({ revision }) => revision !== null);
  await new Promise((resume) => setTimeout(resume, seed ? 1000 : 3000));
  const start = performance.now();
  if (seed) await changes.edit(() => ({ set: [{ section: null, keys: ['seed'], value: seed }] }));
  else await changes.send('/start', () => ({ starter }));
  await (await api.request(api.address('/book.pdf', { book: feed.current().book }))).blob();
  const seconds = (performance.now() - start) / 1000;
  done([seconds, await (await api.request('/spec')).text()]);
})();
"""


def native_seconds(program: Path, spec: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "books.toml").write_text(spec, encoding="utf-8")
        start = time.perf_counter()
        subprocess.run([program, "build", "--jobs", "1", "--quiet"], cwd=folder, check=True)
        return time.perf_counter() - start


def visit(program: Path, address: str, starter: str, number: int) -> list[tuple[float, float]]:
    """The seconds in a new browser and natively: for its first book, and for that book with other seeds."""
    with tempfile.TemporaryDirectory() as downloads:
        browser: Any = new_browser(downloads)
        with browser:
            browser.set_script_timeout(600)
            browser.get(address)
            seeds = [None, *(f"{number}-{seed}" for seed in range(SEEDS_PER_VISIT))]
            made = [browser.execute_async_script(TO_PDF, starter, seed) for seed in seeds]
    return [(seconds, native_seconds(program, spec)) for seconds, spec in made]


def row(label: str, pairs: list[tuple[float, float]]) -> str:
    web, native = (statistics.median(times) for times in zip(*pairs))
    return f"| {label} | {web:.2f} s | {native:.2f} s | {statistics.median(own / other for own, other in pairs):.2f} |"


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    program, site = Path(sys.argv[1]).resolve(), Path(sys.argv[2])
    print("| Book | Web page | Native, one thread | Ratio |\n|---|---|---|---|")
    with Host(site) as host:
        # That would fetch the rest of the site, for working offline.
        host.withheld = "service-worker.js"
        for starter in sys.argv[3:] or ["classic"]:
            visits = [visit(program, host.address, starter, number) for number in range(VISITS)]
            print(row(f"`{starter}`, the first of a first visit", [own[0] for own in visits]))
            print(row(f"`{starter}`, with a new seed", [pair for own in visits for pair in own[1:]]), flush=True)
    first, whole = (compressed_size(files) / 1e6 for files in [host.files_asked_for(), host.files()])
    print(f"\nWith gzip, {first:.2f} MB load before the first PDF, and the site is {whole:.2f} MB.")


if __name__ == "__main__":
    main()
