"""Draws the effort of each puzzle in a book, from the report of `check --format json`.

    puzzlebook check classic-100 --format json | python3 docs/images/climb.py docs/images/climb.png

Needs matplotlib.
"""

import json
import sys

from matplotlib.figure import Figure

COLOURS = {"easy": "#3d8b5f", "medium": "#2f6db0", "hard": "#c77d0a", "expert": "#b03a48", "master": "#5b4396"}


def draw(levels: list[str], efforts: list[float]) -> Figure:
    figure = Figure(figsize=(8, 3.6), dpi=110, layout="constrained")
    axes = figure.subplots()
    for level, colour in COLOURS.items():
        numbers = [number for number, own in enumerate(levels, start=1) if own == level]
        if not numbers:
            continue
        minutes = [efforts[number - 1] for number in numbers]
        axes.bar(numbers, minutes, width=0.72, color=colour)
        axes.text(sum(numbers) / len(numbers), max(minutes) + 0.3, level.title(), color=colour, ha="center")
    axes.set_xlabel("Puzzle")
    axes.set_ylabel("Effort in minutes")
    axes.set_xlim(0, len(levels) + 1)
    axes.set_ylim(0, max(efforts) * 1.08)
    axes.locator_params(axis="y", nbins=5, integer=True)
    axes.grid(axis="y", color="#e3e3e3")
    axes.set_axisbelow(True)
    axes.spines[["top", "right"]].set_visible(False)
    return figure


def main() -> None:
    puzzles = json.load(sys.stdin)["puzzles"]
    figure = draw([puzzle["level"] for puzzle in puzzles], [puzzle["effort"] for puzzle in puzzles])
    figure.savefig(sys.argv[1], metadata={"Software": None})


if __name__ == "__main__":
    main()
