//! Kakuro: runs of different digits, across and down, that add up to their totals.

mod formats;
mod paint;
mod runs;

use crate::kinds::digits::defaults::NO_SUDOKU;
use crate::kinds::digits::definition::{DigitKind, FirstMove, Sight, Teaching};
use crate::kinds::digits::logic::DigitTechnique::{AreaSum, LongRun, ShortRun, SumLimits};
use crate::kinds::digits::logic::{CellSet, Digit, Grading, Role, Rules, combinations, kakuro};
use crate::kinds::digits::make::{DigitJob, Making, Range};
use crate::kinds::digits::paint::Painting;
use crate::kinds::digits::puzzle::{DigitProblem, DigitPuzzle, Variant};
use crate::kinds::digits::words::{DigitWord, StepWord};
use crate::kinds::{
    About, Attempt, Budget, GridSize, Reference, ReferencePart, SeededRng, Sizes, Standard, Wish,
};
use crate::text::Words;
use itertools::Itertools;
use runs::Runs;
use std::borrow::Cow;

const USUAL_SIZE: GridSize = GridSize { columns: 10, rows: 12 };
const SMALLEST: GridSize = GridSize::square(6);

pub static KAKURO: DigitKind = DigitKind {
    about: &About {
        id: "kakuro",
        summary: "runs of different digits add up to their totals, across and down",
        sizes: Sizes::Oblongs {
            usual: USUAL_SIZE,
            least: SMALLEST.columns,
            most: GridSize { columns: 14, rows: 16 },
        },
        readable_sizes: Sizes::Oblongs {
            usual: USUAL_SIZE,
            least: 3,
            most: GridSize { columns: 32, rows: 32 },
        },
        fields: &["runs"],
        legend: "r2c3 is the cell in row 2, column 3; the top row and left column count too.",
        grid_format: Some(&formats::GRID),
        genre: Some(&formats::GENRE),
        ..NO_SUDOKU
    },
    variant: Variant {
        rules,
        grading: &Grading::KAKURO,
        // Only its white squares are cells, and a blank grid has none yet.
        slots: |_| &[],
        cell_count: |_| 0,
        largest_digit: |_| 9,
        read_shape: |record, blank| Ok(Runs::read(record, blank.grid_size())?.into_problem(blank)),
        ..Variant::SUDOKU
    },
    making: Making {
        range: |size| {
            Range::up_to_expert(&[SumLimits, ShortRun, LongRun, AreaSum], size == SMALLEST)
        },
        standards,
        own_maker: Some(attempt),
        ..Making::PLAIN
    },
    painting: Painting { arrangements: paint::arrangements, paint: paint::paint, example_cells },
    teaching: Teaching {
        // No one would guess that the lines of totals are counted too.
        always_needs_coordinates: true,
        has_shading: true,
        group_name: |group| match group.role {
            Role::Row => StepWord::PlaceRunAcross,
            _ => StepWord::PlaceRunDown,
        },
        example_size: |_| SMALLEST,
        lesson_size: |_| SMALLEST,
        first_moves: &[FirstMove(
            Sight::OnlyPair,
            DigitWord::RunSumMove,
            DigitWord::RunSumMoveText,
        )],
        group: Some(DigitWord::InARun),
        routine: Some(StepWord::HintRuns),
        combinations: Some(table_of_combinations),
        ..Teaching::SUDOKU
    },
};

fn rules(problem: &DigitProblem) -> Cow<'static, Rules> {
    Cow::Owned(match problem.extra::<Runs>() {
        Some(runs) => kakuro::rules(&runs.layout, &runs.totals),
        None => kakuro::rules(&kakuro::Layout::all_dark(problem.grid_size()), &[]),
    })
}

fn standards(size: GridSize) -> Vec<Standard> {
    let squares = (size.columns - 1) * (size.rows - 1);
    // In a larger grid there is more to fill, and each step is also harder to spot.
    let quickest = squares as f64 * (0.067 + 0.00049 * squares as f64);
    let edges = [(0.0, 0.0), (0.7, 0.018), (2.0, 0.032), (3.6, 0.048), (5.2, 0.068)];
    Standard::for_area(quickest, squares, &edges)
}

fn attempt(job: &DigitJob, wish: Wish, rng: &mut SeededRng, budget: &mut Budget) -> Attempt {
    let made = kakuro::make(job.blank.grid_size(), job.goal(wish), rng, budget)?;
    Ok(made.and_then(|made| {
        let runs = Runs::new(made.draft.layout().clone(), made.draft.totals);
        let problem = runs.into_problem(job.blank.clone());
        job.graded(DigitPuzzle { problem, solution: made.draft.solution }, made.minutes)
    }))
}

/// Two runs that cross, each as near to three cells as can be.
fn example_cells(rules: &Rules, _solution: &[Digit]) -> Vec<CellSet> {
    let of_role = |role| rules.groups.iter().filter(move |run| run.role == role);
    let Some(across) = of_role(Role::Row).min_by_key(|run| run.cells.len().abs_diff(3)) else {
        return vec![];
    };
    let crossing = of_role(Role::Column).filter(|run| run.set.meets(&across.set));
    let down = crossing.min_by_key(|run| run.cells.len().abs_diff(3));
    vec![down.map_or(across.set, |down| down.set | across.set)]
}

fn table_of_combinations(words: &Words) -> Reference {
    let part = |count: usize| {
        let line = |total: i32| {
            let sets =
                combinations::making(total, count).iter().map(|set| set.iter().join("")).join(", ");
            (!sets.is_empty()).then(|| (format!("{total}:"), sets))
        };
        ReferencePart {
            heading: words.fill(DigitWord::CombinationsOf, &[("count", &count)]),
            lines: (1..=combinations::LARGEST_TOTAL as i32).filter_map(line).collect(),
        }
    };
    Reference {
        introduction: words.get(DigitWord::CombinationsIntro).into(),
        parts: (2..=kakuro::LONGEST_RUN).map(part).collect(),
    }
}
