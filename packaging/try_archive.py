#!/usr/bin/env python3
"""Tries a download as a newcomer would: unpacks it, builds a book, and starts the studio from its launcher."""

import argparse
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
from http.cookiejar import CookieJar
from pathlib import Path

HERE = Path(__file__).resolve().parent
SECONDS = 60
PROGRAM = "puzzlebook.exe" if sys.platform == "win32" else "puzzlebook"
LAUNCHER = {"win32": "Start studio.cmd", "darwin": "Start studio.command"}.get(sys.platform, "start-studio.sh")
NOTICES = [
    "based in part on the work of the Independent JPEG Group",
    "SIL OPEN FONT LICENSE",
    "Hyphenation patterns for English",
    "PDFium Authors",
    "Rust's standard library",
    "UNICODE LICENSE",
]


def require(holds: bool, failure: str) -> None:
    if not holds:
        sys.exit(f"the download is faulty: {failure}")


def unpack(archive: Path, folder: Path) -> Path:
    shutil.unpack_archive(archive, folder)
    entries = list(folder.iterdir())
    require(len(entries) == 1, "it does not unpack into one folder")
    return entries[0]


def check_contents(folder: Path, private_paths: list[str]) -> None:
    expected = {PROGRAM, LAUNCHER, "README.txt", "LICENSE-MIT.txt", "LICENSE-APACHE.txt", "THIRD-PARTY-NOTICES.txt"}
    found = {path.name for path in folder.iterdir()}
    require(found == expected, f"it holds {sorted(found)}")
    notices = (folder / "THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8")
    for words in NOTICES:
        require(words in notices, f"the notices lack `{words}`")
    program = (folder / PROGRAM).read_bytes()
    # The profile's own copyright line, so that this does not rest on blank_unused.py alone.
    require(b"Copyright 2007 Adobe Systems, Inc." not in program, "the program holds Adobe's profile")
    subprocess.run([sys.executable, HERE / "blank_unused.py", "--check", folder / PROGRAM], check=True)
    for path in private_paths:
        require(os.fsencode(path) not in program, f"the program holds the path {path}")


def build_book(program: Path, folder: Path) -> dict[str, bytes]:
    """Builds a paperback and its cover, in a folder whose path is too long for Windows' older functions."""
    deep = Path(*["a folder with a long name"] * 11)
    spec = str(deep / "books.toml")
    build = ["build", "--spec", spec, "--seed", "1", "--out-dir", str(deep)]
    folder.mkdir()
    # `init` makes a new file, and the second build replaces files.
    for command in ["init", "kdp", "--spec", spec], build, build:
        subprocess.run([program, "--quiet", *command], cwd=folder, check=True, timeout=SECONDS)
    written = Path(f"\\\\?\\{folder / deep}") if sys.platform == "win32" else folder / deep
    pdfs = {path.name: path.read_bytes() for path in written.glob("*.pdf")}
    require(len(pdfs) == 2 and all(pdf.startswith(b"%PDF-") for pdf in pdfs.values()), f"it built {sorted(pdfs)}")
    # Python's own tidying cannot reach so deep on Windows.
    shutil.rmtree(written.parents[len(deep.parts) - 2])
    return pdfs


def start(launcher: Path, home: Path, log: Path, *arguments: str) -> subprocess.Popen[bytes]:
    environment = {**os.environ, "HOME": str(home), "USERPROFILE": str(home)}
    command: "str | list[str]" = [str(launcher), *arguments]
    if sys.platform == "win32":
        # Without these outer quotes, cmd.exe would take `&` in the path for its own.
        command = f'cmd /d /s /c "{subprocess.list2cmdline(command)}"'
    with log.open("wb") as output:
        return subprocess.Popen(
            command, env=environment, stdin=subprocess.PIPE, stdout=output, stderr=output, start_new_session=True
        )


def stop(launcher: subprocess.Popen[bytes]) -> None:
    if launcher.poll() is None:
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/f", "/t", "/pid", str(launcher.pid)], capture_output=True)
        else:
            os.killpg(launcher.pid, signal.SIGTERM)
    launcher.communicate(timeout=SECONDS)


def wait_for(pattern: str, log: Path) -> str:
    deadline = time.monotonic() + SECONDS
    while not (found := re.search(pattern, said := log.read_text(errors="replace"))):
        require(time.monotonic() < deadline, f"the launcher said only:\n{said}")
        time.sleep(0.05)
    return found[0]


def check_studio_opens(launcher: Path, home: Path) -> None:
    log = home / "opens.log"
    running = start(launcher, home, log, "--no-open", "--port", "0")
    try:
        address = wait_for(r"http://127\.0\.0\.1:\S+(?=\s)", log)
        handlers = urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(CookieJar())
        with urllib.request.build_opener(*handlers).open(address, timeout=SECONDS) as page:
            require(b"<script" in page.read(), "the studio's address does not give its page")
        require((home / "Puzzle books").is_dir(), "the launcher made no folder for books")
    finally:
        stop(running)


def check_failure_stays(launcher: Path, home: Path) -> None:
    # The studio refuses this spec only if it runs in the folder for books.
    (home / "Puzzle books" / "books.toml").mkdir()
    log = home / "fails.log"
    running = start(launcher, home, log, "--no-open", "--port", "0")
    try:
        wait_for(r"(?s)books\.toml is not a file.*The studio has stopped", log)
        time.sleep(0.3)
        require(running.poll() is None, "the launcher closes its window on a failure")
    finally:
        stop(running)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--same-as", type=Path, metavar="PROGRAM", help="it must build the same PDFs as this")
    parser.add_argument("--without", action="append", default=[], metavar="PATH", help="it must not hold this path")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch).resolve() / "Zoë & Al (home)"
        folder = unpack(arguments.archive, home / "My downloads")
        check_contents(folder, arguments.without)
        pdfs = build_book(folder / PROGRAM, home / "book")
        if arguments.same_as:
            require(pdfs == build_book(arguments.same_as.resolve(), home / "again"), "its PDFs differ")
        check_studio_opens(folder / LAUNCHER, home)
        check_failure_stays(folder / LAUNCHER, home)
    print(f"{arguments.archive.name} works")


if __name__ == "__main__":
    main()
