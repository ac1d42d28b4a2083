//! The techniques of Bridges that count one island's bridges.

use super::{Bridges, LinkEnd, Map, bit, variables};
use crate::bit_set::bits;
use crate::boolean::{
    BooleanTechnique, Cause, Changes, GridPlace, Position, Reason, Setting, State, StepBuffer,
    Variable,
};

/// A Bridges that is part-way solved.
#[derive(Clone)]
pub struct BridgesPosition<'a> {
    pub map: &'a Map,
    pub numbers: &'a [u8],
    states: Vec<State>,
    /// How many of each link's variables are open.
    free: Vec<i8>,
    /// How many more bridges each island needs; negative where a trial has given it too many.
    pub needs: Vec<i8>,
}

impl<'a> BridgesPosition<'a> {
    pub fn new(clues: &'a Bridges) -> Self {
        Self {
            map: &clues.map,
            numbers: &clues.numbers,
            states: vec![State::Open; 2 * clues.map.links.len()],
            free: vec![2; clues.map.links.len()],
            needs: clues.numbers.iter().map(|&number| number as i8).collect(),
        }
    }

    pub fn is_built(&self, link: usize) -> bool {
        self.states[variables(link)[0]] == State::On
    }

    /// How many more bridges a link has room for, with what its islands still need.
    pub fn room(&self, link: usize) -> i8 {
        let [one, other] = self.map.links[link].ends;
        self.free[link].min(self.needs[one]).min(self.needs[other]).max(0)
    }

    /// How many more bridges an island has room for than it needs.
    pub fn slack(&self, island: usize) -> i8 {
        let need = self.needs[island];
        let room = |way: &LinkEnd| self.free[way.link].min(self.needs[way.to]).min(need).max(0);
        self.map.islands[island].ways.iter().map(room).sum::<i8>() - need
    }

    fn open_variables(&self, link: usize) -> impl Iterator<Item = usize> + '_ {
        variables(link).into_iter().filter(|&variable| self.states[variable] == State::Open)
    }

    /// Adds `more` bridges to a link.
    pub fn build(&self, link: usize, more: i8, found: &mut StepBuffer) {
        self.open_variables(link)
            .take(more.max(0) as usize)
            .for_each(|variable| found.add(Setting::on(variable)));
    }

    /// Rules out the bridges on a link beyond the next `more`.
    pub fn limit(&self, link: usize, more: i8, found: &mut StepBuffer) {
        if self.free[link] > more {
            self.open_variables(link)
                .skip(more as usize)
                .for_each(|variable| found.add(Setting::off(variable)));
        }
    }

    pub fn place(&self, island: usize) -> GridPlace {
        GridPlace::Cell(self.map.islands[island].cell)
    }

    fn about(&self, cause: Cause, island: usize) -> Reason {
        Reason { value: self.numbers[island], ..cause.at(self.place(island)) }
    }

    fn full_island(&self, island: usize, found: &mut StepBuffer) {
        if self.needs[island] == 0 {
            self.map.islands[island].links().for_each(|link| self.limit(link, 0, found));
            found.because(|| self.about(Cause::FullIsland, island));
        }
    }

    fn no_crossing(&self, link: usize, found: &mut StepBuffer) {
        if self.is_built(link) {
            let super::Link { ends, crossings, .. } = &self.map.links[link];
            crossings.iter().for_each(|&crossed| self.limit(crossed, 0, found));
            found.because(|| Cause::Crossing.between(self.place(ends[0]), self.place(ends[1])));
        }
    }

    /// The islands whose slack may have changed, and in a large grid a few more.
    fn islands_near(&self, changes: Changes) -> impl Iterator<Item = usize> + use<> {
        let near = |&variable: &Variable| {
            let [one, other] = self.map.links[variable / 2].ends;
            // A new bridge also leaves its islands less to give to their neighbours.
            match self.states[variable] {
                State::On => self.map.islands[one].neighbours | self.map.islands[other].neighbours,
                _ => bit(one) | bit(other),
            }
        };
        let near = changes
            .map_or(u64::MAX, |changes| changes.iter().map(near).fold(0, |all, more| all | more));
        let count = self.needs.len();
        let islands =
            (0..count).step_by(64).flat_map(move |first| bits(near).map(move |bit| first + bit));
        islands.take_while(move |&island| island < count)
    }

    /// Builds what the other links of each island cannot make up for.
    fn count_rooms(&self, has_slack: bool, changes: Changes, found: &mut StepBuffer) {
        for island in self.islands_near(changes).filter(|&island| self.needs[island] > 0) {
            let slack = self.slack(island);
            if slack != i8::from(has_slack) {
                continue;
            }
            for link in self.map.islands[island].links() {
                self.build(link, self.room(link) - slack, found);
            }
            found.because(|| {
                self.about(if has_slack { Cause::AtLeastOne } else { Cause::JustEnough }, island)
            });
        }
    }
}

impl Position for BridgesPosition<'_> {
    fn states(&self) -> &[State] {
        &self.states
    }

    fn set(&mut self, Setting { variable, is_on }: Setting) {
        self.states[variable] = State::of(is_on);
        let link = variable / 2;
        self.free[link] -= 1;
        for end in self.map.links[link].ends {
            self.needs[end] -= i8::from(is_on);
        }
    }

    fn find(&self, technique: BooleanTechnique, changes: Changes, found: &mut StepBuffer) {
        match (technique, changes) {
            (BooleanTechnique::FullIsland, None) => {
                (0..self.needs.len()).for_each(|island| self.full_island(island, found))
            }
            (BooleanTechnique::FullIsland, Some(variables)) => {
                let built =
                    variables.iter().filter(|&&variable| self.states[variable] == State::On);
                let islands = built.flat_map(|variable| self.map.links[variable / 2].ends);
                islands.for_each(|island| self.full_island(island, found));
            }
            (BooleanTechnique::NoCrossing, None) => {
                (0..self.map.links.len()).for_each(|link| self.no_crossing(link, found))
            }
            (BooleanTechnique::NoCrossing, Some(variables)) => {
                variables.iter().for_each(|variable| self.no_crossing(variable / 2, found))
            }
            (BooleanTechnique::JustEnough, _) => self.count_rooms(false, changes, found),
            (BooleanTechnique::AtLeastOne, _) => self.count_rooms(true, changes, found),
            (BooleanTechnique::LonelyPair, _) => self.lonely_pairs(found),
            (BooleanTechnique::ClosedGroup, _) => self.closed_groups(found),
            (BooleanTechnique::OnlyWayOut, _) => self.only_ways_out(found),
            (BooleanTechnique::ForcedExit, _) => self.forced_exits(found),
            _ => {}
        }
    }

    /// A link's first bridge goes up before its second, and is ruled out after it.
    fn can_try(&self, Setting { variable, is_on }: Setting) -> bool {
        let is_second = variable % 2 == 1;
        self.free[variable / 2] == 1 || is_on != is_second
    }

    fn dead_end(&self) -> Option<GridPlace> {
        let is_stuck = |&island: &usize| self.needs[island] < 0 || self.slack(island) < 0;
        let is_crossed = |&link: &usize| {
            self.is_built(link)
                && self.map.links[link].crossings.iter().any(|&other| self.is_built(other))
        };
        let crossed =
            || (0..self.map.links.len()).find(is_crossed).map(|link| self.map.links[link].ends[0]);
        let island =
            (0..self.needs.len()).find(is_stuck).or_else(crossed).or_else(|| self.cut_off());
        island.map(|island| self.place(island))
    }
}
