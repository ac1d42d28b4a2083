//! A search that learns from each contradiction, as SAT solvers do.
//!
//! It makes a guess, and sets all that the limits then force. At a contradiction it works back to
//! a few settings that cannot all hold, a *nogood*, which then forces settings as a limit does.
//! Without that, a large Star Battle takes hours. A SAT crate would need each count spelt out in
//! clauses, which takes longer than making a whole puzzle, and could not be charged to a budget.

use super::{Model, Solutions};
use crate::boolean::{Setting, State, Variable};
use crate::{Budget, Exhausted};

/// After each contradiction, the earlier ones count this much less in choosing a guess.
const ACTIVITY_DECAY: f64 = 0.95;
/// Activities are scaled down when they pass this.
const MOST_ACTIVITY: f64 = 1e100;
/// This many steps of the inner loops make a unit of work.
const STEPS_PER_WORK: usize = 16;

/// Settings that hold, and together break a rule.
type Conflict = Vec<Setting>;

/// Why a variable has its state.
#[derive(Clone, Copy)]
enum Antecedent {
    Guess,
    Limit(usize),
    Nogood(usize),
}

/// When and why a variable was set.
#[derive(Clone, Copy)]
struct Assignment {
    /// How many guesses stood.
    depth: usize,
    /// Its place on the trail.
    time: usize,
    antecedent: Antecedent,
}

/// A nogood can force nothing until one of its first two settings holds, so only those are watched.
#[derive(Clone, Copy)]
struct Watch {
    nogood: usize,
    /// Another of its settings. If that fails, the nogood need not be read.
    blocker: Setting,
}

pub struct ClauseLearner<'a> {
    model: &'a Model,
    states: Vec<State>,
    assignments: Vec<Assignment>,
    trail: Vec<Setting>,
    /// How much of the trail has been counted in `held`.
    counted: usize,
    /// Where on the trail each guess stands.
    guesses: Vec<usize>,
    /// For each limit, how many of its settings hold.
    held: Vec<usize>,
    /// The limits of each setting: `limits_of[starts[slot]..starts[slot + 1]]`.
    limits_of: Vec<usize>,
    starts: Vec<usize>,
    nogoods: Vec<Vec<Setting>>,
    watches: Vec<Vec<Watch>>,
    /// The variables that are not given.
    free: Vec<Variable>,
    /// How much each variable has had to do with recent contradictions.
    activity: Vec<f64>,
    bump: f64,
    is_marked: Vec<bool>,
    steps: usize,
}

/// A setting's place in tables that have room for both settings of each variable.
fn slot(setting: Setting) -> usize {
    2 * setting.variable + usize::from(setting.is_on)
}

impl<'a> ClauseLearner<'a> {
    pub fn new(model: &'a Model) -> Self {
        let count = model.start.len();
        let mut starts = vec![0; 2 * count + 1];
        model.settings.iter().for_each(|&setting| starts[slot(setting)] += 1);
        (1..starts.len()).for_each(|slot| starts[slot] += starts[slot - 1]);
        let mut limits_of = vec![0; model.settings.len()];
        for (index, limit) in model.limits.iter().enumerate() {
            for &setting in &model.settings[limit.settings.clone()] {
                starts[slot(setting)] -= 1;
                limits_of[starts[slot(setting)]] = index;
            }
        }
        let unset = Assignment { depth: 0, time: 0, antecedent: Antecedent::Guess };
        Self {
            model,
            states: model.start.clone(),
            assignments: vec![unset; count],
            trail: Vec::with_capacity(count),
            counted: 0,
            guesses: vec![],
            held: vec![0; model.limits.len()],
            limits_of,
            starts,
            nogoods: vec![],
            watches: vec![vec![]; 2 * count],
            free: State::open_in(&model.start).collect(),
            activity: vec![0.0; count],
            bump: 1.0,
            is_marked: vec![false; count],
            steps: 0,
        }
    }

    pub fn solutions(mut self, budget: &mut Budget) -> Result<Solutions, Exhausted> {
        let limits = &self.model.limits;
        (0..limits.len()).filter(|&at| limits[at].most == 0).for_each(|limit| self.close(limit));
        if !self.run(None, budget)? {
            return Ok(Solutions::None);
        }
        let first = self.states.clone();
        // A second solution must differ in one of the guesses.
        let guesses = self.guesses.iter().map(|&time| self.trail[time]).collect();
        Ok(if self.run(Some(guesses), budget)? { Solutions::Many } else { Solutions::One(first) })
    }

    /// Searches on, once it has learnt from `fault`. True if it ends with a solution in `states`.
    fn run(&mut self, mut fault: Option<Conflict>, budget: &mut Budget) -> Result<bool, Exhausted> {
        loop {
            budget.spend(1 + std::mem::take(&mut self.steps) / STEPS_PER_WORK)?;
            self.steps += 4 * self.free.len();
            if let Some(fault) =
                fault.take().or_else(|| self.propagate()).or_else(|| self.fault_if_full())
            {
                if !self.learn(fault) {
                    return Ok(false);
                }
            } else if let Some(variable) = self.most_active() {
                self.guesses.push(self.trail.len());
                self.set(Setting::off(variable), Antecedent::Guess);
            } else {
                return Ok(true);
            }
        }
    }

    /// The rules that are no limits are slow to check and seldom broken, so they wait until the end.
    fn fault_if_full(&self) -> Option<Conflict> {
        (self.trail.len() == self.free.len()).then(|| self.model.fault(&self.states))?
    }

    fn most_active(&self) -> Option<Variable> {
        let open = self.free.iter().copied().filter(|&at| self.states[at] == State::Open);
        let activity = &self.activity;
        open.reduce(|best, next| if activity[next] > activity[best] { next } else { best })
    }

    fn holds(&self, setting: Setting) -> bool {
        self.states[setting.variable] == State::of(setting.is_on)
    }

    fn set(&mut self, setting: Setting, antecedent: Antecedent) {
        self.states[setting.variable] = State::of(setting.is_on);
        self.assignments[setting.variable] =
            Assignment { depth: self.guesses.len(), time: self.trail.len(), antecedent };
        self.trail.push(setting);
    }

    fn settings_of(&self, limit: usize) -> &'a [Setting] {
        &self.model.settings[self.model.limits[limit].settings.clone()]
    }

    /// A limit has been reached, so none of its other settings may hold.
    fn close(&mut self, limit: usize) {
        for &setting in self.settings_of(limit) {
            if self.states[setting.variable] == State::Open {
                self.set(setting.opposite(), Antecedent::Limit(limit));
            }
        }
    }

    /// Sets all that is forced. At a contradiction, it gives the settings that make it.
    fn propagate(&mut self) -> Option<Conflict> {
        while let Some(&setting) = self.trail.get(self.counted) {
            self.counted += 1;
            let mut broken = None;
            for index in self.starts[slot(setting)]..self.starts[slot(setting) + 1] {
                let limit = self.limits_of[index];
                self.held[limit] += 1;
                self.steps += 2;
                match self.held[limit].cmp(&self.model.limits[limit].most) {
                    std::cmp::Ordering::Less => {}
                    std::cmp::Ordering::Equal => self.close(limit),
                    std::cmp::Ordering::Greater => broken = Some(limit),
                }
            }
            if let Some(limit) = broken {
                return Some(self.held_before(self.settings_of(limit), self.counted).collect());
            }
            if let Some(nogood) = self.visit_watches(setting) {
                return Some(self.nogoods[nogood].clone());
            }
        }
        None
    }

    /// Reads the nogoods that watch a setting which now holds. It gives one that holds in full.
    fn visit_watches(&mut self, setting: Setting) -> Option<usize> {
        let mut watches = std::mem::take(&mut self.watches[slot(setting)]);
        let mut broken = None;
        self.steps += watches.len();
        watches.retain_mut(|watch| {
            if broken.is_some() || self.holds(watch.blocker.opposite()) {
                return true;
            }
            let nogood = &mut self.nogoods[watch.nogood];
            if nogood[0] == setting {
                nogood.swap(0, 1);
            }
            let first = nogood[0];
            watch.blocker = first;
            if self.states[first.variable] == State::of(!first.is_on) {
                return true;
            }
            self.steps += nogood.len() / 2;
            let is_unmet = |other: &Setting| self.states[other.variable] != State::of(other.is_on);
            if let Some(unmet) = nogood[2..].iter().position(is_unmet) {
                nogood.swap(1, unmet + 2);
                self.watches[slot(nogood[1])].push(*watch);
                return false;
            }
            if self.holds(first) {
                broken = Some(watch.nogood);
            } else {
                self.set(first.opposite(), Antecedent::Nogood(watch.nogood));
            }
            true
        });
        self.watches[slot(setting)] = watches;
        broken
    }

    fn held_before(&self, settings: &[Setting], time: usize) -> impl Iterator<Item = Setting> {
        let is_earlier = move |setting: &Setting| self.assignments[setting.variable].time < time;
        settings.iter().copied().filter(|&setting| self.holds(setting)).filter(is_earlier)
    }

    /// The earlier settings that forced a variable; none for a guess.
    fn causes(&self, variable: Variable) -> impl Iterator<Item = Setting> + '_ {
        let Assignment { time, antecedent, .. } = self.assignments[variable];
        let settings = match antecedent {
            Antecedent::Guess => &[],
            Antecedent::Limit(limit) => self.settings_of(limit),
            Antecedent::Nogood(nogood) => &self.nogoods[nogood],
        };
        self.held_before(settings, time)
    }

    fn depth(&self, setting: Setting) -> usize {
        self.assignments[setting.variable].depth
    }

    /// Turns a contradiction into a nogood, and goes back to where that forces a setting. False if
    /// it rests on no guess, so that nothing is left to try.
    fn learn(&mut self, fault: Conflict) -> bool {
        let depth = fault.iter().map(|&setting| self.depth(setting)).max().unwrap_or(0);
        if depth == 0 {
            return false;
        }
        self.go_back_to(depth);
        let mut nogood = self.trace(fault, depth);
        // Its second setting must be the last to have been made, of those that stay.
        if let Some(latest) = (1..nogood.len()).max_by_key(|&index| self.depth(nogood[index])) {
            nogood.swap(1, latest);
        }
        self.go_back_to(nogood.get(1).map_or(0, |&second| self.depth(second)));
        let index = self.nogoods.len();
        if let [first, second, ..] = nogood[..] {
            self.watches[slot(first)].push(Watch { nogood: index, blocker: second });
            self.watches[slot(second)].push(Watch { nogood: index, blocker: first });
        }
        self.set(nogood[0].opposite(), Antecedent::Nogood(index));
        self.nogoods.push(nogood);
        self.bump /= ACTIVITY_DECAY;
        if self.bump > MOST_ACTIVITY {
            self.activity.iter_mut().for_each(|activity| *activity /= MOST_ACTIVITY);
            self.bump /= MOST_ACTIVITY;
        }
        true
    }

    /// Replaces settings of the latest `depth` by their causes until one is left, which it puts first.
    fn trace(&mut self, mut pending: Vec<Setting>, depth: usize) -> Vec<Setting> {
        let mut earlier = vec![];
        let mut unexplained = 0;
        let mut time = self.trail.len();
        let last = loop {
            self.steps += 4 * pending.len();
            for setting in pending.drain(..) {
                if self.depth(setting) == 0
                    || std::mem::replace(&mut self.is_marked[setting.variable], true)
                {
                    continue;
                }
                self.activity[setting.variable] += self.bump;
                if self.depth(setting) == depth {
                    unexplained += 1;
                } else {
                    earlier.push(setting);
                }
            }
            time -= 1;
            while !self.is_marked[self.trail[time].variable] {
                time -= 1;
            }
            let latest = self.trail[time];
            self.is_marked[latest.variable] = false;
            unexplained -= 1;
            if unexplained == 0 {
                break latest;
            }
            pending.extend(self.causes(latest.variable));
        };
        let follows_from_the_rest = |setting: &Setting| {
            !matches!(self.assignments[setting.variable].antecedent, Antecedent::Guess)
                && (self.causes(setting.variable))
                    .all(|cause| self.is_marked[cause.variable] || self.depth(cause) == 0)
        };
        let needed = earlier.iter().copied().filter(|setting| !follows_from_the_rest(setting));
        let nogood = [last].into_iter().chain(needed).collect();
        earlier.iter().for_each(|setting| self.is_marked[setting.variable] = false);
        nogood
    }

    /// Keeps the first `depth` guesses, and what followed from them.
    fn go_back_to(&mut self, depth: usize) {
        let Some(&kept) = self.guesses.get(depth) else { return };
        for &setting in &self.trail[kept..self.counted.max(kept)] {
            let limits = self.starts[slot(setting)]..self.starts[slot(setting) + 1];
            self.limits_of[limits].iter().for_each(|&limit| self.held[limit] -= 1);
        }
        for setting in self.trail.drain(kept..) {
            self.states[setting.variable] = State::Open;
        }
        self.counted = self.counted.min(kept);
        self.guesses.truncate(depth);
    }
}
