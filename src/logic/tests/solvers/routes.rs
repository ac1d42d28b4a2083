//! Pruning a path to the steps that a goal needs.

use super::boolean_puzzles::binaries;
use puzzlebook_logic::boolean::route::Router;
use puzzlebook_logic::boolean::{Clues, State, ladder};
use puzzlebook_logic::route::Replay;

/// A position is the letters that are known. A step `(from, to)` adds `to` once `from` is known.
struct LearnLetter(char);

impl Replay<String> for LearnLetter {
    type Step = (char, char);
    const SKIPS_MISSING_STEPS: bool = false;

    fn take(&self, known: &mut String, step: &(char, char)) {
        known.push(step.1);
    }

    fn find_again(&mut self, known: &String, step: &(char, char)) -> Option<(char, char)> {
        known.contains(step.0).then_some(*step)
    }

    fn has_reached_goal(&self, known: &String) -> bool {
        known.contains(self.0)
    }
}

#[test]
fn only_the_steps_that_lead_to_the_goal_and_those_that_must_stay_are_kept() {
    let steps = [('a', 'x'), ('a', 'b'), ('x', 'y'), ('b', 'c'), ('y', 'z')];
    let (mut goal, start) = (LearnLetter('c'), String::from("a"));
    assert_eq!(goal.prune(&start, &steps, |_| false), [('a', 'b'), ('b', 'c')]);
    assert_eq!(goal.prune(&start, &steps, |step| step.1 == 'y'), steps[..4]);
    assert_eq!(goal.replay(start, &steps[2..]), None);
}

#[test]
fn a_boolean_route_is_shorter_than_its_path_and_decides_its_goal() {
    for (_, made) in binaries() {
        let (start, ladder) = (made.clues.start(), made.clues.ladder());
        let path = ladder::path(&*start, ladder);
        let last = path.last().unwrap();
        let goal = last.settings[0].variable;
        let router = Router { ladder, routine: &[] };
        let route = router.pruned(&*start, &path, goal, last);
        assert!(route.len() < path.len());
        let mut position = made.clues.start();
        route.iter().for_each(|step| position.set_if_open(&step.settings));
        assert_ne!(position.states()[goal], State::Open);
    }
}
