//! A quick solver for the rows and columns of a Latin square: singles, pairs and wings.

use super::LARGEST;
use crate::bit_set::bits;
use crate::const_table::const_table;
use crate::{Cell, DigitTechnique, Digits};

/// The marks of a square. Its lines are numbered from 0: the rows, and then the columns.
pub struct LatinSolver<'a> {
    pub marks: &'a mut [Digits],
    size: usize,
    /// By cell: its row and its column, a bit each.
    lines: &'static [u32],
    /// The lines that have lost a mark since they were searched for singles, and for pairs.
    unseen: u32,
    unpaired: u32,
    /// By line: the digits that had two places in it, when it was searched for pairs.
    with_two_places: [Digits; 2 * LARGEST],
    pub work: usize,
}

/// By the square's size and by cell: the cell's row and its column, a bit each.
static LINES_OF_CELLS: [[u32; CELLS]; LARGEST + 1] =
    const_table!([[0; CELLS]; LARGEST + 1], |size| {
        const_table!([0; CELLS], |cell| if cell < size * size {
            1 << (cell / size) | 1 << (size + cell % size)
        } else {
            0
        })
    });
const CELLS: usize = LARGEST * LARGEST;

impl<'a> LatinSolver<'a> {
    pub fn new(size: usize, marks: &'a mut [Digits]) -> Self {
        let all = (1 << (2 * size)) - 1;
        Self {
            marks,
            size,
            lines: &LINES_OF_CELLS[size],
            unseen: all,
            unpaired: all,
            with_two_places: [Digits::NONE; 2 * LARGEST],
            work: 0,
        }
    }

    pub fn knows(technique: DigitTechnique) -> bool {
        use DigitTechnique::*;
        matches!(technique, NakedSingle | HiddenSingle | NakedPair | HiddenPair | XWing | XyWing)
    }

    #[inline]
    pub fn cells_of(&self, line: usize) -> impl Iterator<Item = Cell> + Clone + use<> {
        let size = self.size;
        (0..size).map(move |place| cell_at(size, line, place))
    }

    /// Strikes a cell's other marks. Returns whether it had any.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: Digits) -> bool {
        let loses = !(self.marks[cell] - digits).is_empty();
        self.marks[cell] &= digits;
        self.unseen |= if loses { self.lines[cell] } else { 0 };
        loses
    }

    /// Goes on until no single is left.
    pub fn singles(&mut self) {
        self.search(DigitTechnique::HiddenSingle);
    }

    /// Strikes what the pairs and wings up to `ceiling` allow, once no single is left. Returns
    /// whether that was anything.
    pub fn patterns(&mut self, ceiling: DigitTechnique) -> bool {
        if ceiling >= DigitTechnique::NakedPair {
            self.search(ceiling);
        }
        self.unseen != 0
    }

    /// Looks for singles if `ceiling` allows no more, and else for patterns alone.
    /// Most of a maker's time goes here, and loops of a known length are much the quicker.
    fn search(&mut self, ceiling: DigitTechnique) {
        match self.size {
            3 => self.search_in::<3>(ceiling),
            4 => self.search_in::<4>(ceiling),
            5 => self.search_in::<5>(ceiling),
            6 => self.search_in::<6>(ceiling),
            7 => self.search_in::<7>(ceiling),
            8 => self.search_in::<8>(ceiling),
            _ => self.search_in::<LARGEST>(ceiling),
        }
    }

    fn search_in<const SIZE: usize>(&mut self, ceiling: DigitTechnique) {
        if ceiling < DigitTechnique::NakedPair {
            while self.unseen != 0 {
                let unseen = std::mem::take(&mut self.unseen);
                self.unpaired |= unseen;
                self.work += SIZE / 3;
                bits(unseen.into()).for_each(|line| self.singles_in::<SIZE>(line));
            }
            return;
        }
        self.work += SIZE / 2;
        for line in bits(std::mem::take(&mut self.unpaired).into()) {
            self.pairs_in::<SIZE>(line, ceiling);
        }
        if ceiling >= DigitTechnique::XWing && self.unseen == 0 {
            self.x_wings::<SIZE>();
        }
        if ceiling >= DigitTechnique::XyWing && self.unseen == 0 {
            self.xy_wings::<SIZE>();
        }
    }

    #[inline(always)]
    fn line<const SIZE: usize>(&self, line: usize) -> [Digits; SIZE] {
        std::array::from_fn(|place| self.marks[cell_at(SIZE, line, place)])
    }

    #[inline(always)]
    fn singles_in<const SIZE: usize>(&mut self, line: usize) {
        let cells = self.line::<SIZE>(line);
        let [once, twice, _] = Digits::tally(cells);
        let digits = cells.map(|marks| if marks.has_several() { Digits::NONE } else { marks });
        let [filled, ..] = Digits::tally(digits);
        let lone = once - twice;
        // Otherwise each filled digit has gone from the other cells, and no other has one place.
        if lone != filled {
            for (place, marks) in cells.into_iter().enumerate() {
                let kept = if (marks & lone).is_empty() { marks - filled } else { marks & lone };
                let kept = if marks.has_several() { kept } else { marks };
                self.keep(cell_at(SIZE, line, place), kept);
            }
        }
    }

    #[inline(always)]
    fn pairs_in<const SIZE: usize>(&mut self, line: usize, ceiling: DigitTechnique) {
        let cells = self.line::<SIZE>(line);
        let [_, twice, thrice] = Digits::tally(cells);
        self.with_two_places[line] = twice - thrice;
        let confined =
            if ceiling >= DigitTechnique::HiddenPair { twice - thrice } else { Digits::NONE };
        for one in 1..SIZE {
            for other in 0..one {
                let (pair, hidden) = (cells[one], cells[one] & cells[other] & confined);
                // A pair strikes something only if a third cell has one of its digits.
                if (pair == cells[other]) & has_two(pair) & !(pair & thrice).is_empty() {
                    for place in (0..SIZE).filter(|&place| place != one && place != other) {
                        self.keep(cell_at(SIZE, line, place), cells[place] - pair);
                    }
                } else if hidden.has_several() & (hidden != pair | cells[other]) {
                    self.keep(cell_at(SIZE, line, one), hidden);
                    self.keep(cell_at(SIZE, line, other), hidden);
                }
            }
        }
    }

    fn x_wings<const SIZE: usize>(&mut self) {
        for (first, crossing) in [(0, SIZE), (SIZE, 0)] {
            let lines: [[Digits; SIZE]; SIZE] = std::array::from_fn(|line| self.line(first + line));
            for one in 1..SIZE {
                for other in 0..one {
                    // The digits that have the same two places in both lines, and a third across them.
                    let mut digits = self.with_two_places[first + one];
                    let mut crowded = Digits::NONE;
                    for (place, &here) in lines[one].iter().enumerate() {
                        let there = lines[other][place];
                        digits = digits - (here - there) - (there - here);
                        crowded |= here - self.with_two_places[crossing + place];
                    }
                    if !(digits & crowded).is_empty() {
                        for line in (0..SIZE).filter(|&line| line != one && line != other) {
                            for (place, &marks) in lines[line].iter().enumerate() {
                                let cell = cell_at(SIZE, first + line, place);
                                self.keep(cell, marks - (digits & lines[one][place]));
                            }
                        }
                    }
                }
            }
        }
    }

    /// The pivot and its pincers are three corners of a rectangle, and the fourth loses a mark.
    fn xy_wings<const SIZE: usize>(&mut self) {
        let rows: [[Digits; SIZE]; SIZE] = std::array::from_fn(|row| self.line(row));
        for cells in &rows {
            let pairs =
                (0..SIZE).fold(0, |all, place| all | u64::from(has_two(cells[place])) << place);
            for (column, beside) in
                bits(pairs).flat_map(|pivot| bits(pairs).map(move |other| (pivot, other)))
            {
                let (pivot, pincer) = (cells[column], cells[beside]);
                let wanted = (pivot - pincer) | (pincer - pivot);
                for (row, below) in rows.iter().enumerate() {
                    if (below[column] == wanted) & has_two(wanted) {
                        self.keep(cell_at(SIZE, row, beside), below[beside] - (pincer - pivot));
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn cell_at(size: usize, line: usize, place: usize) -> Cell {
    Cell::new(if line < size { line * size + place } else { place * size + line - size })
}

#[inline(always)]
fn has_two(digits: Digits) -> bool {
    let rest = Digits(digits.0 & digits.0.wrapping_sub(1));
    !rest.is_empty() & !rest.has_several()
}
