//! The techniques of Binary. Each looks at one line at a time.

use super::{Binary, LONGEST_SIDE};
use crate::GridSize;
use crate::bit_set::bits;
use crate::boolean::{
    BooleanTechnique, Cause, Changes, GridPlace, Lines, Position, Reason, Setting, State,
    StepBuffer,
};

/// The lines are numbered with the rows from 0, and the columns from here.
const FIRST_COLUMN: usize = 32;

/// What is known of a row or a column.
#[derive(Clone, Copy, Default)]
struct LineState {
    /// For 0 and for 1, a bit for each cell that holds it.
    holds: [u32; 2],
    open: u32,
    /// How many more of each it needs. That is negative where a trial has given it too many.
    needs: [i8; 2],
}

#[derive(Clone)]
pub struct BinaryPosition {
    size: GridSize,
    has_distinct_lines: bool,
    states: Vec<State>,
    lines: [LineState; 2 * FIRST_COLUMN],
}

impl BinaryPosition {
    pub fn new(clues: &Binary) -> Self {
        let Binary { size, has_distinct_lines, .. } = *clues;
        let empty = |length: usize| LineState {
            holds: [0; 2],
            open: (1 << length) - 1,
            needs: [(length / 2) as i8; 2],
        };
        let mut lines = [LineState::default(); 2 * FIRST_COLUMN];
        lines[..size.rows].fill(empty(size.columns));
        lines[FIRST_COLUMN..][..size.columns].fill(empty(size.rows));
        let states = vec![State::Open; size.area()];
        let mut grid = Self { size, has_distinct_lines, states, lines };
        Setting::all_in(&clues.givens).for_each(|given| grid.set(given));
        grid
    }

    fn row_and_column(&self, cell: usize) -> (usize, usize) {
        // Dividing 32 bits is much the quicker.
        let (cell, columns) = (cell as u32, self.size.columns as u32);
        ((cell / columns) as usize, (cell % columns) as usize)
    }

    fn lines_near(&self, changes: Changes) -> impl Iterator<Item = usize> + use<> {
        let Some(cells) = changes else {
            let GridSize { columns, rows } = self.size;
            return bits(((1 << rows) - 1) | ((1 << columns) - 1) << FIRST_COLUMN);
        };
        let crossings = cells.iter().map(|&cell| self.row_and_column(cell));
        bits(crossings.fold(0, |all, (row, column)| all | 1 << row | 1 << (FIRST_COLUMN + column)))
    }

    /// The lines that run the same way as this one, itself included.
    fn parallels(&self, index: usize) -> std::ops::Range<usize> {
        if index < FIRST_COLUMN {
            0..self.size.rows
        } else {
            FIRST_COLUMN..FIRST_COLUMN + self.size.columns
        }
    }

    /// Adds `digit` in the cells of a line whose bits are set.
    fn write(&self, index: usize, cells: u32, digit: usize, found: &mut StepBuffer) {
        for along in bits(cells.into()) {
            let variable = match index.checked_sub(FIRST_COLUMN) {
                Some(column) => along * self.size.columns + column,
                None => index * self.size.columns + along,
            };
            found.add(Setting { variable, is_on: digit == 1 });
        }
    }

    /// `beside` gives the cells that would make a third, from those that hold a digit.
    fn no_third(&self, index: usize, beside: fn(u32) -> u32, found: &mut StepBuffer) {
        let line = self.lines[index];
        for digit in 0..2 {
            self.write(index, beside(line.holds[digit]) & line.open, 1 - digit, found);
            found.because(|| reason(Cause::NoThird, index, digit));
        }
    }

    fn half_full(&self, index: usize, found: &mut StepBuffer) {
        let line = self.lines[index];
        if let Some(digit) = (0..2).find(|&digit| line.needs[digit] == 0) {
            self.write(index, line.open, 1 - digit, found);
            found.because(|| reason(Cause::HalfFull, index, digit));
        }
    }

    /// Keeps what every way of finishing a line has in common.
    fn few_to_place(&self, index: usize, is_one: bool, found: &mut StepBuffer) {
        let line = self.lines[index];
        let scarce = usize::from(line.needs[1] < line.needs[0]);
        let count = line.needs[scarce];
        if count < 1 || is_one != (count == 1) {
            return;
        }
        let possible = line.possible();
        for digit in 0..2 {
            self.write(index, line.open & possible[digit] & !possible[1 - digit], digit, found);
        }
        let cause = if is_one { Cause::OneToPlace } else { Cause::FewToPlace };
        found.because(|| Reason { count: count as u16, ..reason(cause, index, scarce) });
    }

    /// A line's last 0, or its last 1, must not go where it would copy a finished line.
    fn look_alike(&self, index: usize, found: &mut StepBuffer) {
        let line = self.lines[index];
        let Some(digit) = (0..2).find(|&digit| line.needs[digit] == 1) else { return };
        for other in self.parallels(index) {
            let full = self.lines[other];
            if full.open == 0 && full.holds[1] & !line.open == line.holds[1] {
                self.write(index, full.holds[digit] & line.open, 1 - digit, found);
                found.because(|| Cause::LookAlike.between(place(index), place(other)));
            }
        }
    }
}

fn place(index: usize) -> GridPlace {
    GridPlace::Lines(Lines::one(index < FIRST_COLUMN, index % FIRST_COLUMN))
}

fn reason(cause: Cause, index: usize, digit: usize) -> Reason {
    Reason { value: digit as u8, ..cause.at(place(index)) }
}

impl LineState {
    /// For 0 and for 1, the cells that hold it in some way of finishing the line.
    ///
    /// A way is followed cell by cell. All that matters of its past is its last digit, whether that
    /// came once or twice, and how many 1s it has had. The last is kept as a set, a bit for each count.
    fn possible(self) -> [u32; 2] {
        let length = (self.open | self.holds[0] | self.holds[1]).ilog2() as usize + 1;
        let allows = |cell: usize, digit: usize| {
            if self.holds[1 - digit] >> cell & 1 == 0 { u32::MAX } else { 0 }
        };
        // By cell, digit, and once or twice: the counts of 1s with which it can be reached.
        let mut reached = [[[0u32; 2]; 2]; LONGEST_SIDE];
        reached[0] = [[1 & allows(0, 0), 0], [2 & allows(0, 1), 0]];
        for cell in 1..length {
            let before = reached[cell - 1];
            for digit in 0..2 {
                let once = before[1 - digit][0] | before[1 - digit][1];
                reached[cell][digit] =
                    [once, before[digit][0]].map(|counts| counts << digit & allows(cell, digit));
            }
        }
        // By digit, and once or twice: the counts of 1s from which the end can be reached.
        let mut ending = [[1u32 << (length / 2); 2]; 2];
        let mut possible = [0; 2];
        for cell in (0..length).rev() {
            let after = ending;
            for digit in 0..2 {
                let ways = reached[cell][digit][0] & after[digit][0]
                    | reached[cell][digit][1] & after[digit][1];
                possible[digit] |= u32::from(ways != 0) << cell;
                let other = 1 - digit;
                let changing = after[other][0] >> other & allows(cell, other);
                let repeating = after[digit][1] >> digit & allows(cell, digit);
                ending[digit] = [changing | repeating, changing];
            }
        }
        possible
    }
}

impl Position for BinaryPosition {
    fn states(&self) -> &[State] {
        &self.states
    }

    fn set(&mut self, Setting { variable, is_on }: Setting) {
        self.states[variable] = State::of(is_on);
        let (row, column) = self.row_and_column(variable);
        for (index, along) in [(row, column), (FIRST_COLUMN + column, row)] {
            let line = &mut self.lines[index];
            line.holds[usize::from(is_on)] |= 1 << along;
            line.open &= !(1 << along);
            line.needs[usize::from(is_on)] -= 1;
        }
    }

    fn find(&self, technique: BooleanTechnique, changes: Changes, found: &mut StepBuffer) {
        let beside_two = |held: u32| held << 1 & held << 2 | held >> 1 & held >> 2;
        // A line that is finished anywhere can be the one that another must not copy.
        let changes = changes.filter(|_| technique != BooleanTechnique::LookAlike);
        for index in self.lines_near(changes).filter(|&index| self.lines[index].open != 0) {
            match technique {
                BooleanTechnique::TwoAlike => self.no_third(index, beside_two, found),
                BooleanTechnique::Sandwich => {
                    self.no_third(index, |held| held << 1 & held >> 1, found)
                }
                BooleanTechnique::HalfFull => self.half_full(index, found),
                BooleanTechnique::OneToPlace => self.few_to_place(index, true, found),
                BooleanTechnique::FewToPlace => self.few_to_place(index, false, found),
                BooleanTechnique::LookAlike if self.has_distinct_lines => {
                    self.look_alike(index, found)
                }
                _ => {}
            }
        }
    }

    fn dead_end(&self) -> Option<GridPlace> {
        let is_broken = |&index: &usize| {
            let LineState { holds, open, needs } = self.lines[index];
            let is_copy = |other: usize| self.lines[other].holds == holds;
            needs.iter().any(|&need| need < 0)
                || holds.iter().any(|held| held & held >> 1 & held >> 2 != 0)
                || (self.has_distinct_lines
                    && open == 0
                    && (self.parallels(index).start..index).any(is_copy))
        };
        self.lines_near(None).find(is_broken).map(place)
    }
}
