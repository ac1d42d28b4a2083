//! The techniques of Slitherlink that know the loop's shape: pairs of 3s, and inside and outside.

use super::lattice::Point;
use super::techniques::{SideCounts, SlitherlinkPosition};
use crate::UnionFind;
use crate::boolean::{Cause, Reason, Setting, State, StepBuffer};

impl SlitherlinkPosition<'_> {
    pub fn two_threes(&self, found: &mut StepBuffer) {
        let (lattice, down) = (self.lattice, self.lattice.stride);
        let is_three = |centre: Point| self.clues.numbers[centre] == Some(3);
        for &one in self.clues.numbered.iter().filter(|&&centre| is_three(centre)) {
            let reason = |cause: Cause, other| {
                cause.between(lattice.cell_place(one), lattice.cell_place(other))
            };
            for (along, aside) in [(1, down), (down, 1)] {
                let (between, other) = (one + along, one + 2 * along);
                if is_three(other) {
                    self.decide([one - along, other + along], true, found);
                    if !self.may_be_ringed([one, other]) {
                        self.decide([between], true, found);
                    }
                    self.decide([between - 2 * aside, between + 2 * aside], false, found);
                    found.because(|| reason(Cause::ThreesBeside, other));
                }
            }
            for right in [-1, 1] {
                let other = (one + 2 * down).wrapping_add_signed(2 * right);
                if is_three(other) {
                    self.decide([one - down, one.wrapping_add_signed(-right)], true, found);
                    self.decide([other + down, other.wrapping_add_signed(right)], true, found);
                    found.because(|| reason(Cause::ThreesAtCorner, other));
                }
            }
        }
    }

    /// Whether a loop round just these two cells would meet every number.
    fn may_be_ringed(&self, pair: [Point; 2]) -> bool {
        let sides = pair.map(|centre| self.lattice.next_to(centre));
        self.clues.numbered.iter().filter(|centre| !pair.contains(centre)).all(|&centre| {
            let own = self.lattice.next_to(centre);
            let shared = own.iter().filter(|side| sides.as_flattened().contains(side)).count();
            self.clues.numbers[centre] == Some(shared as u8)
        })
    }

    /// A line parts an inside cell from an outside one, and a cross lies between two that are alike.
    pub fn inside_and_outside(&self, found: &mut StepBuffer) {
        let lattice = self.lattice;
        let sides = &self.clues.sides;
        // A centre has an even number, which stands for "it is inside". The next is "it is
        // outside". Claims that are true or false together are in one group.
        let mut claims = UnionFind::new(lattice.points());
        let is_open = |side: Point| self.state(side) == State::Open;
        for &(side, [one, other]) in sides.iter().filter(|&&(side, _)| !is_open(side)) {
            let differ = usize::from(self.state(side) == State::On);
            if claims.join(one, other + differ) {
                claims.join(one + 1, other + 1 - differ);
            }
        }
        for &(side, [one, other]) in sides.iter().filter(|&&(side, _)| is_open(side)) {
            let roots = [one, other].map(|centre| claims.root(centre));
            // The root of the opposite claim is the root's opposite.
            if roots[0] / 2 == roots[1] / 2 {
                let is_on = roots[0] != roots[1];
                found.add(Setting { variable: side, is_on });
                let cause = if is_on { Cause::OppositeSides } else { Cause::SameSide };
                let place = |centre| lattice.cell_place(centre);
                found.because(|| cause.between(place(one.max(other)), place(one.min(other))));
            }
        }
        for &centre in self.clues.numbered.iter().filter(|&&centre| self.tally(centre).open > 1) {
            self.alike_neighbours(centre, &mut claims, found);
        }
    }

    /// Two neighbours of a number that are known to be alike, or unlike, tie two of its sides together.
    fn alike_neighbours(&self, centre: Point, claims: &mut UnionFind, found: &mut StepBuffer) {
        let lattice = self.lattice;
        let Some(number) = self.clues.numbers[centre] else { return };
        let SideCounts { on, open } = self.tally(centre);
        let need = number.saturating_sub(on);
        let sides = lattice.next_to(centre);
        let neighbours = sides.map(|side| lattice.cell_or_margin(2 * side - centre));
        let roots = neighbours.map(|neighbour| claims.root(neighbour));
        for (one, other) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
            let pair = [sides[one], sides[other]];
            if roots[one] / 2 != roots[other] / 2
                || pair.iter().any(|&side| self.state(side) != State::Open)
            {
                continue;
            }
            let rest = sides.into_iter().filter(|side| !pair.contains(side));
            let are_alike = roots[one] == roots[other];
            let (can_be_on, can_be_off) = (need >= 2, open - 2 >= need);
            if are_alike && can_be_on != can_be_off {
                self.decide(pair, can_be_on, found);
            } else if !are_alike && (need == 1 || need + 1 == open) {
                self.decide(rest, need > 1, found);
            }
            let cause = if are_alike { Cause::AlikeNeighbours } else { Cause::UnlikeNeighbours };
            let [one, other] = [one, other].map(|index| lattice.cell_place(neighbours[index]));
            found.because(|| Reason { value: number, ..cause.between(one, other) });
        }
    }
}
