//! Classic Sudoku, from 4x4 to 16x16.

use crate::kinds::digits::DigitProblem;
use crate::kinds::digits::defaults::{RulesBySize, USUAL};
use crate::kinds::digits::logic::{
    CellSet, Digit, Rules, RulesBuilder, Solutions, Technique, count,
};
use crate::kinds::digits::make::{COMMON_TECHNIQUES, Making, Range, Shuffle};
use crate::kinds::digits::paint::Painting;
use crate::kinds::digits::problem::Variant;
use crate::kinds::digits::teach::Taught;
use crate::kinds::game_ids::Game;
use crate::kinds::pzpr::{self, Genre};
use crate::kinds::{About, Boxes, Budget, Exhausted, GridSize, Level, Record, Sizes, Standard};
use std::borrow::Cow;

pub struct Sudoku;

const SIZES: &[usize] = &[9, 4, 6, 8, 10, 12, 16];

/// puzz.link draws a 6x6 with wide boxes.
const GENRE: Genre = Genre {
    names: &["sudoku"],
    read: |size, body| {
        let record = pzpr::clues(size, &body.numbers(size.area())?, 1, size.columns as u32)?;
        Ok(Record { boxes: (size.columns == 6).then(|| Boxes::Wide.to_string()), ..record })
    },
};

pub fn rules(size: usize, boxes: Boxes) -> Cow<'static, Rules> {
    static RULES: [RulesBySize; 2] = [const { RulesBySize::new() }; 2];
    RULES[boxes as usize].get(size, || RulesBuilder::classic(size, boxes.shape(size)))
}

/// Whether `givens` have several solutions as a plain Sudoku.
pub fn is_open(
    size: usize,
    boxes: Boxes,
    givens: &[Digit],
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    Ok(count::solutions(&rules(size, boxes), givens, budget)? == Solutions::Many)
}

fn requirable_techniques(size: usize) -> &'static [Technique] {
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
        _ => COMMON_TECHNIQUES,
    }
}

impl Variant for Sudoku {
    fn about(&self) -> &'static About {
        &About {
            id: "sudoku",
            summary: "each digit once in every row, column and box",
            sizes: Sizes::Squares(SIZES),
            readable_sizes: Sizes::Squares(SIZES),
            genre: Some(&GENRE),
            game: Some(&Game { name: "Solo", read: super::solo::read }),
            ..USUAL
        }
    }

    fn rules(&self, problem: &DigitProblem) -> Cow<'static, Rules> {
        rules(problem.size, problem.boxes)
    }
}

impl Making for Sudoku {
    fn range(&self, size: GridSize) -> Range {
        let top_level = match size.side() {
            // Every proper 4x4 falls to naked singles.
            4 => Level::Easy,
            12 | 16 => Level::Expert,
            _ => Level::Master,
        };
        let fewest_clues = match size.side() {
            4 => 4,
            6 => 8,
            8 => 14,
            9 => 17,
            _ => size.side() - 1,
        };
        let easy_clues = match size.side() {
            4 => (6, 8),
            6 => (14, 18),
            8 => (26, 32),
            9 => (30, 40),
            10 => (42, 52),
            12 => (64, 78),
            _ => (122, 146),
        };
        Range {
            techniques: requirable_techniques(size.side()),
            fewest_clues,
            easy_clues: Some(easy_clues),
            is_scarce: size.side() == 4,
            shuffle: Shuffle::Lines,
            ..Range::up_to(top_level, size.side())
        }
    }

    fn standards(&self, size: GridSize) -> Vec<Standard> {
        match size.side() {
            // Every 4x4 takes about the same half a minute.
            4 => vec![],
            6 => Standard::climbing(&[1.3, 2.8, 4.0, 5.8, 7.5, 12.0]),
            8 => Standard::climbing(&[2.4, 5.0, 7.5, 10.0, 13.0, 22.0]),
            9 => Standard::climbing_and_varied(&[3.0, 7.0, 11.0, 15.0, 20.0, 35.0]),
            10 => Standard::climbing(&[4.0, 9.0, 14.0, 19.0, 25.0, 42.0]),
            12 => Standard::climbing(&[6.0, 14.0, 22.0, 30.0, 40.0]),
            _ => Standard::climbing(&[11.0, 30.0, 50.0, 70.0, 95.0]),
        }
    }

    fn is_timed(&self, size: GridSize) -> bool {
        size.side() == 9
    }
}

impl Painting for Sudoku {
    /// A row, a column and a box that keep out of each other's way.
    fn example_cells(&self, rules: &Rules, _solution: &[Digit]) -> Vec<CellSet> {
        let size = rules.size;
        let corner = rules.groups[size - 1].cells[0];
        let bottom_left_box = rules.houses_of(corner).last().unwrap_or(0);
        [0, 2 * size - 1, bottom_left_box].map(|group| rules.groups[group].set).to_vec()
    }
}

impl Taught for Sudoku {}
