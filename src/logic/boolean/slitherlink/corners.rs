//! Slitherlink's reasoning across corners.
//!
//! Two sides of a cell meet at each of its corners, and the loop takes none, one or both of that
//! *pair*. A number is its two opposite pairs added up. Across a dot, a pair faces that of the next
//! cell on the diagonal. So what is known of one pair passes along the diagonal:
//!
//! ```text
//!        |
//!   behind . near
//!        |     2   |
//!             far . ahead
//! ```

use super::lattice::Point;
use super::techniques::SlitherlinkPosition;
use crate::boolean::{
    BooleanTechnique, Cause, Changes, Corner, GridPlace, Pair, Reason, StepBuffer,
};

/// How many of a pair the loop may take: a bit each for 0, 1 and 2.
#[derive(Clone, Copy, PartialEq)]
struct Counts(u8);

impl Counts {
    const BOTH_OR_NEITHER: Counts = Counts(0b101);
    const EXACTLY_ONE: Counts = Counts(0b010);
    const AT_MOST_ONE: Counts = Counts(0b011);
    const AT_LEAST_ONE: Counts = Counts(0b110);

    const fn and(self, other: Counts) -> Self {
        Self(self.0 & other.0)
    }

    /// What is left of `number` for the opposite pair of the same cell.
    const fn rest_of(self, number: u8) -> Self {
        let reversed = (self.0 & 1) << 2 | self.0 & 2 | self.0 >> 2;
        Self(reversed << number >> 2 & 0b111)
    }

    /// What it allows the pair that it faces: a dot has no lines, or two.
    const fn across_dot(self) -> Self {
        Self(((self.0 & 1) * 0b101) | self.0 & 2 | self.0 >> 2)
    }

    /// What a hint can say of the pair; none if nothing is known of it, or if it is decided.
    fn claim(self) -> Option<Pair> {
        match self {
            Self::BOTH_OR_NEITHER => Some(Pair::BothOrNeither),
            Self::EXACTLY_ONE => Some(Pair::ExactlyOne),
            Self::AT_MOST_ONE => Some(Pair::AtMostOne),
            Self::AT_LEAST_ONE => Some(Pair::AtLeastOne),
            _ => None,
        }
    }
}

/// Whether a number, with what enters it, allows less than the marks and the number alone.
const fn is_informative(number: u8, entering: Counts, near: Counts, far: Counts) -> bool {
    let leaving = entering.and(near).rest_of(number).and(far);
    leaving.across_dot().0 != far.across_dot().0
        || leaving.rest_of(number).0 != near.and(far.rest_of(number)).0
}

/// [`is_informative`] as a table, since a maker asks it millions of times. It is indexed by the
/// number, then by the near and far counts side by side, and has a bit for each entering count.
static IS_INFORMATIVE: [[u8; 64]; 4] = {
    let mut table = [[0; 64]; 4];
    let mut case = 0;
    while case < 4 * 64 * 8 {
        let (number, pairs, entering) = (case / 512, case / 8 % 64, (case % 8) as u8);
        let (near, far) = (Counts(pairs as u8 / 8), Counts(pairs as u8 % 8));
        if is_informative(number as u8, Counts(entering), near, far) {
            table[number][pairs] |= 1 << entering;
        }
        case += 1;
    }
    table
};

/// One of the four diagonal directions.
#[derive(Clone, Copy)]
struct Slant {
    down: isize,
    right: isize,
}

impl Slant {
    /// The pair of a cell's sides that it leaves by.
    fn far(self, centre: Point) -> [Point; 2] {
        [centre.wrapping_add_signed(self.down), centre.wrapping_add_signed(self.right)]
    }

    fn near(self, centre: Point) -> [Point; 2] {
        self.reversed().far(centre)
    }

    fn next(self, centre: Point) -> Point {
        centre.wrapping_add_signed(2 * (self.down + self.right))
    }

    fn reversed(self) -> Self {
        Self { down: -self.down, right: -self.right }
    }

    fn far_corner(self) -> Corner {
        Corner { is_bottom: self.down > 0, is_right: self.right > 0 }
    }
}

/// Reasoning that has come from one number as far as the near corner of another.
#[derive(Clone, Copy)]
struct Chain {
    technique: BooleanTechnique,
    start: Point,
    centre: Point,
    heading: Slant,
    entering: Counts,
    has_turned: bool,
}

impl SlitherlinkPosition<'_> {
    fn counts(&self, [one, other]: [Point; 2]) -> Counts {
        // By the two states, in the order off, on, open. Branches here would cost a third of the time.
        const COUNTS: [[u8; 3]; 3] =
            [[0b001, 0b010, 0b011], [0b010, 0b100, 0b110], [0b011, 0b110, 0b111]];
        Counts(COUNTS[self.state(one) as usize][self.state(other) as usize])
    }

    /// Decides a pair, if it is `allowed` only its fewest lines or its most.
    fn settle(&self, pair: [Point; 2], allowed: Counts, found: &mut StepBuffer) {
        let possible = self.counts(pair).0;
        let left = possible & allowed.0;
        if left != possible && left.is_power_of_two() {
            if left >> 1 & possible == 0 {
                self.decide(pair, false, found);
            } else if left << 1 & possible == 0 {
                self.decide(pair, true, found);
            }
        }
    }

    pub fn corners(&self, technique: BooleanTechnique, changes: Changes, found: &mut StepBuffer) {
        let stride = self.lattice.stride;
        let mut is_near = vec![];
        // One number's steps depend only on the sides at its four dots.
        if let Some(sides) = changes.filter(|_| technique != BooleanTechnique::CornerChain) {
            is_near.resize(self.lattice.points(), false);
            for dot in sides.iter().flat_map(|&side| self.lattice.ends(side)) {
                for row in [dot - stride, dot + stride] {
                    is_near[row - 1] = true;
                    is_near[row + 1] = true;
                }
            }
        }
        let down = stride as isize;
        for &centre in &self.clues.numbered {
            if self.tally(centre).open == 0 || is_near.get(centre) == Some(&false) {
                continue;
            }
            let Some(number) = self.clues.numbers[centre] else { continue };
            let informative = &IS_INFORMATIVE[usize::from(number)];
            let headings = [(down, 1), (down, -1), (-down, 1), (-down, -1)]
                .map(|(down, right)| Slant { down, right });
            let pairs = headings.map(|heading| self.counts(heading.far(centre)));
            // The pair that a heading enters by is the one that the opposite heading leaves by.
            for (index, heading) in headings.into_iter().enumerate() {
                let (near, far) = (pairs[3 - index], pairs[index]);
                let entering =
                    self.counts(heading.far(heading.reversed().next(centre))).across_dot();
                let is_wanted = (technique != BooleanTechnique::SharpCorner)
                    | (entering == Counts::BOTH_OR_NEITHER);
                if is_wanted
                    & (informative[usize::from(near.0 << 3 | far.0) % 64] >> entering.0 & 1 == 1)
                {
                    let (start, has_turned) = (centre, false);
                    let chain = Chain { technique, start, centre, heading, entering, has_turned };
                    self.follow(chain, found);
                }
            }
        }
    }

    fn follow(&self, chain: Chain, found: &mut StepBuffer) {
        let Chain { technique, start, mut centre, heading, mut entering, has_turned } = chain;
        while let Some(number) = self.clues.numbers[centre] {
            let (near, far) = (heading.near(centre), heading.far(centre));
            let leaving = entering.and(self.counts(near)).rest_of(number).and(self.counts(far));
            let next = heading.next(centre);
            let here = Chain { centre, ..chain };
            if centre != start || technique != BooleanTechnique::CornerChain {
                let reason = |cause, pair, towards: Slant| Reason {
                    pair,
                    ..self.reason(&here, cause, towards.far_corner())
                };
                if let pair @ Some(_) = entering.claim() {
                    self.settle(near, leaving.rest_of(number).and(entering), found);
                    self.settle(far, leaving, found);
                    found.because(|| reason(Cause::Entering, pair, heading.reversed()));
                }
                if technique != BooleanTechnique::SharpCorner && leaving.claim().is_some() {
                    self.settle(heading.near(next), leaving.across_dot(), found);
                    found.because(|| reason(Cause::Leaving, leaving.claim(), heading));
                }
            }
            // A chain that could turn again might go round a diamond of 2s and 1s for ever.
            let may_turn = technique == BooleanTechnique::CornerChain && !has_turned;
            if may_turn && number == 2 && entering == Counts::BOTH_OR_NEITHER {
                self.turn(here, found);
            }
            // A chain goes on only while it knows more than the marks show.
            if technique != BooleanTechnique::CornerChain || leaving == self.counts(far) {
                return;
            }
            entering = leaving.across_dot();
            centre = next;
        }
    }

    /// A 2 with both or neither at one corner has exactly one at each corner beside that.
    fn turn(&self, chain: Chain, found: &mut StepBuffer) {
        let Slant { down, right } = chain.heading;
        for heading in [Slant { down: -down, right }, Slant { down, right: -right }] {
            let next = heading.next(chain.centre);
            self.settle(heading.near(next), Counts::EXACTLY_ONE, found);
            found.because(|| self.reason(&chain, Cause::Turning, heading.far_corner()));
            let turned = Chain { centre: next, heading, has_turned: true, ..chain };
            self.follow(Chain { entering: Counts::EXACTLY_ONE, ..turned }, found);
        }
    }

    fn reason(&self, chain: &Chain, cause: Cause, corner: Corner) -> Reason {
        let has_moved = chain.centre != chain.start;
        let start =
            if has_moved { self.lattice.cell_place(chain.start) } else { GridPlace::Nowhere };
        let reason =
            cause.between(GridPlace::Corner(self.lattice.cell(chain.centre), corner), start);
        Reason { value: self.clues.numbers[chain.centre].unwrap_or(0), ..reason }
    }
}
