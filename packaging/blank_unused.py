#!/usr/bin/env python3
"""Overwrites printpdf's colour profile and fonts with zeros in a linked program, native or WebAssembly.

Their licences bind whoever distributes them, and puzzlebook never reads them: printpdf uses the profile only
in documents that declare a PDF standard to it, and the fonts only to measure and render text itself.

Run this before wasm-opt, which splits data at runs of zeros. On macOS, sign the program again afterwards.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

sys.dont_write_bytecode = True
from crates import linked  # noqa: E402

PATTERNS = ["src/res/CoatedFOGRA39.icc", "src/res/CoatedFOGRA39.icc.LICENSE.txt", "defaultfonts/*.ttf"]
PIECE_LENGTH = 64
PIECES_PER_FILE = 16


def unused_files() -> dict[str, bytes]:
    printpdf = next(crate for crate in linked("host-tuple", "default") if crate.name == "printpdf")
    files = {}
    for pattern in PATTERNS:
        paths = sorted(printpdf.folder.glob(pattern))
        if not paths:
            sys.exit(f"printpdf {printpdf.version} has no {pattern}: see what it compiles in now")
        files.update({path.name: path.read_bytes() for path in paths})
    return files


def pieces(content: bytes) -> Iterator[bytes]:
    """Samples from all through a file, each varied enough to come from no other."""
    every = (content[at:at + PIECE_LENGTH] for at in range(0, len(content) - PIECE_LENGTH, PIECE_LENGTH))
    varied = [piece for piece in every if len(set(piece)) >= PIECE_LENGTH // 3]
    yield from varied[::max(1, len(varied) // PIECES_PER_FILE)]


def remains(program: bytes, files: dict[str, bytes]) -> list[str]:
    return [name for name, content in files.items() if any(piece in program for piece in pieces(content))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if any piece is there")
    arguments = parser.parse_args()
    files = unused_files()
    try:
        program = arguments.file.read_bytes()
        if not arguments.check:
            for content in files.values():
                program = program.replace(content, bytes(len(content)))
        if left := remains(program, files):
            sys.exit(f"{arguments.file} holds some of {', '.join(left)}")
        if not arguments.check:
            arguments.file.write_bytes(program)
    except OSError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
