//! Classic Sudoku, from 4x4 to 16x16.

use super::make::Shuffle;
use super::{Kind, Problem, RulesBySize};
use crate::logic::{Boxes, CellSet, Digit, Level, Rules, RulesBuilder, Technique};
use std::borrow::Cow;

pub struct Sudoku;

pub fn rules(size: usize, boxes: Boxes) -> Cow<'static, Rules> {
    static RULES: [RulesBySize; 2] = [const { RulesBySize::new() }; 2];
    RULES[boxes as usize].get(size, || RulesBuilder::classic(size, boxes))
}

impl Kind for Sudoku {
    fn id(&self) -> &'static str {
        "sudoku"
    }

    fn summary(&self) -> &'static str {
        "each digit once in every row, column and box"
    }

    fn sizes(&self) -> &'static [usize] {
        &[9, 4, 6, 8, 10, 12, 16]
    }

    fn levels(&self, size: usize) -> &'static [Level] {
        match size {
            // Every proper 4x4 falls to naked singles.
            4 => Level::Easy.and_below(),
            12 | 16 => Level::Expert.and_below(),
            _ => Level::Master.and_below(),
        }
    }

    fn practice(&self, size: usize) -> &'static [Technique] {
        use Technique::*;
        match size {
            9 => &[
                NakedSingle,
                HiddenSingle,
                Pointing,
                Claiming,
                NakedPair,
                HiddenPair,
                NakedTriple,
                HiddenTriple,
                NakedQuad,
                XWing,
                Swordfish,
                XyWing,
                Skyscraper,
                TwoStringKite,
                XyzWing,
                WWing,
                UniqueRectangle,
                Jellyfish,
                XChain,
                XyChain,
                AlternatingChain,
            ],
            4 => &[NakedSingle],
            6 => &[NakedSingle, HiddenSingle, Pointing, NakedPair, XyWing],
            _ => super::make::COMMON_TECHNIQUES,
        }
    }

    fn rules(&self, problem: &Problem) -> Cow<'static, Rules> {
        rules(problem.size, problem.boxes)
    }

    fn fewest_clues(&self, size: usize) -> usize {
        match size {
            4 => 4,
            6 => 8,
            8 => 14,
            9 => 17,
            _ => size - 1,
        }
    }

    fn gentle_clues(&self, size: usize) -> Option<(usize, usize)> {
        Some(match size {
            4 => (6, 8),
            6 => (14, 18),
            8 => (26, 32),
            9 => (30, 40),
            10 => (42, 52),
            12 => (64, 78),
            _ => (122, 146),
        })
    }

    fn is_scarce(&self, size: usize) -> bool {
        size == 4
    }

    fn shuffle(&self) -> Shuffle {
        Shuffle::Lines
    }

    /// A row, a column and a box that keep out of each other's way.
    fn showcase(&self, rules: &Rules, _solution: &[Digit]) -> Vec<CellSet> {
        let size = rules.size;
        let corner = rules.groups[size - 1].cells[0];
        let bottom_left_box = rules.houses_of(corner).last().unwrap_or(0);
        [0, 2 * size - 1, bottom_left_box].map(|group| rules.groups[group].set).to_vec()
    }
}
