//! The techniques of Bridges that keep a group of islands from being cut off.

use super::{LinkEnd, techniques::BridgesPosition};
use crate::UnionFind;
use crate::boolean::{Cause, Reason, StepBuffer};
use arrayvec::ArrayVec;

/// The islands that the bridges so far have joined.
struct IslandGroups {
    /// For each island, the first of its group.
    roots: Vec<usize>,
    /// By root.
    totals: Vec<GroupTotal>,
}

#[derive(Clone, Copy, Default)]
struct GroupTotal {
    islands: usize,
    /// How many more bridge ends they need.
    need: i32,
}

impl IslandGroups {
    /// How many islands would be cut off if `bridges` more joined `islands`; none if none would.
    fn closed_by(&self, islands: &[usize], bridges: i8) -> Option<usize> {
        let mut total = GroupTotal::default();
        for (index, &island) in islands.iter().enumerate() {
            let root = self.roots[island];
            if islands[..index].iter().all(|&earlier| self.roots[earlier] != root) {
                total.islands += self.totals[root].islands;
                total.need += self.totals[root].need;
            }
        }
        let is_closed = total.need == 2 * i32::from(bridges);
        (is_closed && total.islands < self.roots.len()).then_some(total.islands)
    }
}

impl BridgesPosition<'_> {
    /// The islands, grouped by the links that `joins`.
    fn joined_by(&self, joins: impl Fn(usize) -> bool) -> UnionFind {
        let mut groups = UnionFind::new(self.needs.len());
        for (_, link) in self.map.links.iter().enumerate().filter(|&(index, _)| joins(index)) {
            groups.join(link.ends[0], link.ends[1]);
        }
        groups
    }

    fn island_groups(&self) -> IslandGroups {
        let count = self.needs.len();
        let mut groups = self.joined_by(|link| self.is_built(link));
        let roots: Vec<usize> = (0..count).map(|island| groups.root(island)).collect();
        let mut totals = vec![GroupTotal::default(); count];
        for (&root, &need) in roots.iter().zip(&self.needs) {
            totals[root].islands += 1;
            totals[root].need += i32::from(need);
        }
        IslandGroups { roots, totals }
    }

    /// An island that no bridges could still join to the first.
    pub fn cut_off(&self) -> Option<usize> {
        let mut groups = self.joined_by(|link| self.is_built(link) || self.room(link) > 0);
        (0..self.needs.len()).find(|&island| groups.root(island) != groups.root(0))
    }

    fn not_all_of(&self, link: usize, islands: usize, found: &mut StepBuffer) {
        self.limit(link, self.room(link) - 1, found);
        let [one, other] = self.map.links[link].ends.map(|end| self.place(end));
        found.because(|| Reason { count: islands as u16, ..Cause::CutOff.between(one, other) });
    }

    /// Two 1s cannot be joined, nor two 2s by both their bridges.
    pub fn lonely_pairs(&self, found: &mut StepBuffer) {
        for (index, link) in self.map.links.iter().enumerate() {
            let [one, other] = link.ends.map(|end| self.numbers[end] as i8);
            let room = self.room(index);
            let most = room + i8::from(self.is_built(index));
            if self.numbers.len() > 2 && room > 0 && one == most && other == most {
                self.not_all_of(index, 2, found);
            }
        }
    }

    pub fn closed_groups(&self, found: &mut StepBuffer) {
        let groups = self.island_groups();
        for (index, link) in self.map.links.iter().enumerate() {
            let room = self.room(index);
            if let Some(islands) = groups.closed_by(&link.ends, room).filter(|_| room > 0) {
                self.not_all_of(index, islands, found);
            }
        }
    }

    pub fn only_ways_out(&self, found: &mut StepBuffer) {
        let groups = self.island_groups();
        // By root: how many links lead out of the group, and the last of them with its island.
        let mut exits = vec![(0, 0, 0); self.needs.len()];
        for (index, link) in self.map.links.iter().enumerate() {
            let [one, other] = link.ends.map(|end| groups.roots[end]);
            if one != other && self.room(index) > 0 {
                exits[one] = (exits[one].0 + 1, index, link.ends[0]);
                exits[other] = (exits[other].0 + 1, index, link.ends[1]);
            }
        }
        for &(_, link, island) in exits.iter().filter(|&&(count, ..)| count == 1) {
            self.build(link, 1, found);
            found.because(|| Cause::OnlyWayOut.at(self.place(island)));
        }
    }

    /// Without one link, an island would need all the room of its others, and close a group.
    pub fn forced_exits(&self, found: &mut StepBuffer) {
        let groups = self.island_groups();
        for (index, island) in self.map.islands.iter().enumerate() {
            let slack = if self.needs[index] > 0 { self.slack(index) } else { continue };
            for exit in island.links().filter(|&link| slack > 0 && self.room(link) == slack) {
                let is_needed = |way: &&LinkEnd| way.link != exit && self.room(way.link) > 0;
                let others = island.ways.iter().filter(is_needed).map(|way| way.to);
                let joined: ArrayVec<usize, 4> = others.chain([index]).collect();
                if let Some(islands) = groups.closed_by(&joined, self.needs[index]) {
                    self.build(exit, 1, found);
                    let reason = Cause::ForcedExit.at(self.place(index));
                    found.because(|| Reason { count: islands as u16, ..reason });
                }
            }
        }
    }
}
