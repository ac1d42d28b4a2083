//! Hill climbing, for makers that change a puzzle a little at a time until it has no fault left.
//!
//! The maker draws a change to the current candidate, works out its cost, and offers it:
//!
//! ```text
//! while climb.next_try() {
//!     let changed = change(&climb.current);
//!     climb.offer(changed, cost_of_changed, 0.0);
//! }
//! ```

/// When a search that has not reached a cost of 0 stops.
#[derive(Clone, Copy)]
pub enum GiveUp {
    AfterTries(usize),
    /// After this many tries in a row have found no new lowest cost.
    AfterIdleTries(usize),
}

pub struct HillClimb<T> {
    pub current: T,
    /// How far `current` is from what is wanted. At 0 the search is over.
    pub cost: f64,
    pub lowest_cost: f64,
    pub tries_left: usize,
    give_up: GiveUp,
}

impl<T> HillClimb<T> {
    pub fn new(current: T, cost: f64, give_up: GiveUp) -> Self {
        let (GiveUp::AfterTries(tries_left) | GiveUp::AfterIdleTries(tries_left)) = give_up;
        Self { current, cost, lowest_cost: cost, tries_left, give_up }
    }

    /// Uses up a try. False if none is left or none is needed.
    pub fn next_try(&mut self) -> bool {
        let goes_on = self.cost > 0.0 && self.tries_left > 0;
        self.tries_left -= usize::from(goes_on);
        goes_on
    }

    /// Moves to `candidate` unless it costs more than `setback` above the current one. A setback
    /// lets the search leave a local minimum.
    pub fn offer(&mut self, candidate: T, cost: f64, setback: f64) {
        if cost <= self.cost + setback {
            self.accept(candidate, cost);
        }
    }

    /// Moves to `candidate`, whatever it costs.
    pub fn accept(&mut self, candidate: T, cost: f64) {
        (self.current, self.cost) = (candidate, cost);
        if cost < self.lowest_cost {
            self.lowest_cost = cost;
            if let GiveUp::AfterIdleTries(tries) = self.give_up {
                self.tries_left = tries;
            }
        }
    }
}
