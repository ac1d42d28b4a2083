//! Counts a puzzle's solutions from its rules alone. It knows no technique, and no maker asks it.

mod search;

use super::{Setting, State, Variable};
use crate::{Budget, Exhausted, UnionFind};
use search::ClauseLearner;

pub type Solutions = crate::Solutions<Vec<State>>;

/// A puzzle's rules, as data.
#[derive(Default)]
pub struct Model {
    /// What is given, and open for the rest.
    start: Vec<State>,
    limits: Vec<AtMost>,
    /// The settings of all the limits, one after another.
    settings: Vec<Setting>,
    pub network: Option<Network>,
    /// Sets of lines of variables. No two lines of a set may be alike.
    pub distinct: Vec<Vec<Vec<Variable>>>,
    /// Whether what is given already breaks a limit.
    is_broken: bool,
}

/// A limit: no more than `most` of its settings hold.
struct AtMost {
    most: usize,
    settings: std::ops::Range<usize>,
}

/// Points that the variables join. What is in use must all be in one piece.
pub struct Network {
    pub points: usize,
    /// Each joins two points, if its variable is on.
    pub wires: Vec<(Variable, [usize; 2])>,
    /// Whether every point is in use. If not, only the wires that are on are.
    pub uses_every_point: bool,
}

impl Model {
    pub fn new(start: Vec<State>) -> Self {
        Self { start, ..Self::default() }
    }

    pub fn at_most(&mut self, most: usize, settings: impl IntoIterator<Item = Setting>) {
        let first = self.settings.len();
        let mut left = most;
        // What is given is counted here, once.
        for setting in settings {
            match self.start[setting.variable] {
                State::Open => self.settings.push(setting),
                given if given != State::of(setting.is_on) => {}
                _ if left > 0 => left -= 1,
                _ => self.is_broken = true,
            }
        }
        if self.settings.len() - first > left {
            self.limits.push(AtMost { most: left, settings: first..self.settings.len() });
        } else {
            self.settings.truncate(first);
        }
    }

    /// Requires that exactly `count` of `variables` are on.
    pub fn exactly(&mut self, count: usize, variables: impl Iterator<Item = Variable> + Clone) {
        match variables.clone().count().checked_sub(count) {
            Some(off) => self.at_most(off, variables.clone().map(Setting::off)),
            None => self.is_broken = true,
        }
        self.at_most(count, variables.map(Setting::on));
    }

    /// Requires that `settings` do not all hold.
    pub fn forbid(&mut self, settings: &[Setting]) {
        match settings.len().checked_sub(1) {
            Some(most) => self.at_most(most, settings.iter().copied()),
            None => self.is_broken = true,
        }
    }

    pub fn solutions(&self, budget: &mut Budget) -> Result<Solutions, Exhausted> {
        if self.is_broken {
            return Ok(Solutions::None);
        }
        ClauseLearner::new(self).solutions(budget)
    }

    /// Settings of a full grid that together break a rule other than the limits.
    fn fault(&self, states: &[State]) -> Option<Vec<Setting>> {
        let split = self.network.as_ref().and_then(|network| network.split(states));
        split.or_else(|| self.distinct.iter().find_map(|lines| repeat(lines, states)))
    }
}

impl Network {
    /// The settings that keep two pieces apart, if any do.
    fn split(&self, states: &[State]) -> Option<Vec<Setting>> {
        let mut pieces = UnionFind::new(self.points);
        let mut used = self.wires.iter().filter(|&&(variable, _)| states[variable] == State::On);
        for &(_, [one, other]) in used.clone() {
            pieces.join(one, other);
        }
        let mut settings = vec![];
        let piece = if self.uses_every_point {
            (0..self.points).map(|point| pieces.root(point)).find(|&root| root != 0)?
        } else {
            let &(one, [start, _]) = used.next()?;
            let piece = pieces.root(start);
            let &(other, [apart, _]) = used.find(|(_, ends)| pieces.root(ends[0]) != piece)?;
            settings.extend([one, other].map(Setting::on));
            // The smaller piece makes the shorter fault, which rules out more.
            let both = [piece, pieces.root(apart)];
            let size =
                |&piece: &usize| (0..self.points).filter(|&at| pieces.root(at) == piece).count();
            both.into_iter().min_by_key(size)?
        };
        for &(variable, [one, other]) in &self.wires {
            if (pieces.root(one) == piece) != (pieces.root(other) == piece) {
                settings.push(Setting::off(variable));
            }
        }
        Some(settings)
    }
}

/// The settings of two lines that are alike.
fn repeat(lines: &[Vec<Variable>], states: &[State]) -> Option<Vec<Setting>> {
    for (index, one) in lines.iter().enumerate() {
        for other in &lines[..index] {
            if one.iter().zip(other).all(|(&a, &b)| states[a] == states[b]) {
                let setting = |variable| Setting { variable, is_on: states[variable] == State::On };
                return Some(one.iter().chain(other).copied().map(setting).collect());
            }
        }
    }
    None
}
