"""Checks `effort` against recorded solving times, and fits its constants afresh.

    python3 benches/effort.py TIMES [PUZZLEBOOK]

Each line of TIMES holds a 9x9 puzzle and its mean solving time in seconds, as can be had from
synnwang/sudoku_dataset_difficulty. PUZZLEBOOK is the program to run. Needs numpy and scipy.
`walk` and `predict` mirror src/logic/effort.rs for classic Sudoku: change the two together.
"""

import json
import subprocess
import sys

import numpy as np
from scipy.optimize import least_squares
from scipy.stats import spearmanr

# Every fit starts from these, so that no fold inherits anything from the shipped constants.
START = {"SAME_DIGIT_WEIGHT": 1, "LINE_WEIGHT": 1, "SWEEP_WEIGHT": 1, "READ_SECONDS": 1,
         "SCAN_SECONDS": 1}
NAKED_WEIGHT = 0.1
POINT_SECONDS, STEP_SECONDS, LEVEL_SECONDS, WRITE_SECONDS, UNSOLVED_SECONDS = 0.08, 6, 60, 1, 30
LEVELS = ["easy", "medium", "hard", "expert", "master", "beyond"]
SOLVERS, FOLDS, ROUNDS = 12, 5, 2
POINTS = {"pointing": 5, "claiming": 5, "naked-pair": 8, "hidden-pair": 10, "naked-triple": 14,
          "hidden-triple": 18, "naked-quad": 22, "hidden-quad": 26, "x-wing": 22, "swordfish": 30,
          "xy-wing": 26, "skyscraper": 30, "two-string-kite": 30, "xyz-wing": 35, "w-wing": 35,
          "unique-rectangle": 35, "jellyfish": 45, "x-chain": 45, "xy-chain": 50,
          "alternating-chain": 60}

GRID = np.arange(81).reshape(9, 9)
HOUSES = np.vstack([GRID, GRID.T, GRID.reshape(3, 3, 3, 3).swapaxes(1, 2).reshape(9, 9)])
PEERS = np.array([np.isin(range(81), HOUSES[(HOUSES == c).any(1)]) for c in range(81)])
BITS = (1 << np.arange(9)).astype(np.uint16)


def run(*arguments, text=""):
    done = subprocess.run([PROGRAM, *arguments, "--format", "json"], input=text, text=True,
                          stdout=subprocess.PIPE, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def prepare(record):
    """A puzzle's first pencil marks, its steps other than singles, and its chosen charges."""
    givens = np.array([int(symbol) for symbol in record["clues"].replace(".", "0")])
    used = np.bitwise_or.reduce(PEERS * (1 << givens >> 1), axis=1)
    steps = record["steps"]
    others = [step for step in steps if not step["technique"].endswith("-single")]
    singles = len(steps) - len(others)
    fixed = (WRITE_SECONDS * singles + STEP_SECONDS * len(others)
             + POINT_SECONDS * sum(POINTS[step["technique"]] ** 2 for step in others)
             + LEVEL_SECONDS * LEVELS.index(record["level"])
             + UNSOLVED_SECONDS * ((givens == 0).sum() - singles))
    return {"marks": np.where(givens, 0, 511 & ~used), "others": others, "fixed": fixed}


def mix(value):
    value = (value ^ value >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    value = (value ^ value >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return value ^ value >> np.uint64(31)


def walk(puzzles, constants):
    """Runs all solvers abreast. Gives the puzzle, open cells and offer of each search."""
    marks = np.repeat([puzzle["marks"] for puzzle in puzzles], SOLVERS, 0).astype(np.uint16)
    ways_on = [iter(puzzle["others"]) for puzzle in puzzles for _ in range(SOLVERS)]
    last, live, searches = np.full(len(marks), -1), np.arange(len(marks)), []
    while len(live):
        now = marks[live]
        once, twice = np.zeros((2, len(live), 27), np.uint16)
        for cells in HOUSES.T:
            once, twice = once | now[:, cells], twice | once & now[:, cells]
        hidden = (once & ~twice)[:, :, None] & BITS != 0
        lines, boxes, naked = hidden[:, :18], hidden[:, 18:], (now != 0) & (now & (now - 1) == 0)
        same = boxes & (last[live, None, None] == np.arange(9))
        weights = [lines * constants[1], np.where(same, constants[0], boxes), naked * NAKED_WEIGHT]
        reach = np.hstack([part.reshape(len(live), -1) for part in weights]).cumsum(1)
        moving, open_cells = reach[:, -1] > 0, (now != 0).sum(1)
        offer = [part.reshape(len(live), -1).sum(1) for part in (same, lines, boxes & ~same, naked)]
        searches.append(np.array([live // SOLVERS, open_cells, *offer])[:, moving])

        random = mix((live % SOLVERS << 32 | open_cells).astype(np.uint64)).astype(np.uint32)
        pick = (reach >= (random / (2**32 - 1) * reach[:, -1])[:, None]).argmax(1)[moving]
        who, house, is_naked = live[moving], HOUSES[pick // 9 % 27], pick >= 243
        place = (marks[who[:, None], house] & BITS[pick % 9, None]).argmax(1)
        cell = np.where(is_naked, pick - 243, house[np.arange(len(who)), place])
        last[who] = np.where(is_naked, (marks[who, cell, None] & BITS).argmax(1), pick % 9)
        marks[who] &= ~(PEERS[cell] * BITS[last[who], None])
        marks[who, cell] = 0
        for at in np.flatnonzero(~moving):
            if step := next(ways_on[live[at]], None):
                moving[at] = True
                for mark in step["eliminations"]:
                    marks[live[at], mark["cell"]] &= ~BITS[mark["digit"] - 1]
        live = live[moving]
    return np.hstack(searches), np.array([puzzle["fixed"] for puzzle in puzzles])


def predict(walked, constants):
    (puzzle, open_cells, same, lines, boxes, naked), fixed = walked
    same_digit, line, sweep, read, scan = constants
    weight = sweep + same_digit * same + line * lines + boxes + NAKED_WEIGHT * naked
    search = np.bincount(puzzle, open_cells / weight, len(fixed)) / SOLVERS
    return fixed + 81 * read + scan * search


def fit(puzzles, seconds):
    """The weights steer the paths, so walking and fitting take turns. Outliers count for less."""
    constants = np.array(list(START.values()), float)
    for _ in range(ROUNDS):
        walked = walk(puzzles, constants)
        constants = least_squares(lambda trial: np.log(predict(walked, trial) / seconds), constants,
                                  bounds=(0, np.inf), loss="soft_l1", f_scale=0.2, x_scale="jac").x
    return constants


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    PROGRAM = sys.argv[2] if len(sys.argv) == 3 else "puzzlebook"
    with open(sys.argv[1]) as file:
        rows = [line.split() for line in file if line.strip()]
    seconds = np.array([float(row[1]) for row in rows])

    def report(name, values):
        print(f"{name:<24} Spearman {spearmanr(values, seconds)[0]:.3f}", flush=True)

    graded = run("grade", text="\n".join(row[0] for row in rows))
    report("blanks", [record["clues"].count(".") for record in graded])
    report("score", [record["score"] for record in graded])
    report("effort, as shipped", [record["effort"] for record in graded])

    puzzles = np.array([prepare(run("explain", row[0])[0]) for row in rows])
    held_out = np.zeros(len(rows))
    for fold in range(FOLDS):
        test = np.arange(len(rows)) % FOLDS == fold
        constants = fit(puzzles[~test], seconds[~test])
        held_out[test] = predict(walk(puzzles[test], constants), constants)
    report("effort, cross-validated", held_out)
    for name, value in zip(START, fit(puzzles, seconds)):
        print(f"{name:<24} {value:.2f}")
