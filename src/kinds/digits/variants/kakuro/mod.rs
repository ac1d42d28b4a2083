//! Kakuro: runs of different digits, across and down, that add up to their totals.

mod formats;
mod paint;
mod runs;

use crate::error::Result;
use crate::kinds::digits::DigitProblem;
use crate::kinds::digits::defaults::NO_SUDOKU;
use crate::kinds::digits::logic::{
    CellSet, Digit, Digits, Grading, Group, Role, Rules, Technique, combinations, kakuro,
};
use crate::kinds::digits::make::{DigitJob, Making, Range};
use crate::kinds::digits::paint::{Arrangement, Canvas, Painting};
use crate::kinds::digits::problem::Variant;
use crate::kinds::digits::puzzle::DigitPuzzle;
use crate::kinds::digits::teach::{DigitWord, StepWord, Taught, Teaching};
use crate::kinds::{
    About, Attempt, Budget, GridSize, Purpose, Record, Reference, ReferenceLine, ReferencePart,
    SeededRng, Sizes, Standard, Wish,
};
use crate::text::Words;
use runs::Runs;
use std::borrow::Cow;

pub struct Kakuro;

const USUAL_SIZE: GridSize = GridSize { columns: 10, rows: 12 };
const SMALLEST: GridSize = GridSize::square(6);

impl Variant for Kakuro {
    fn about(&self) -> &'static About {
        &About {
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
        }
    }

    fn grading(&self) -> &'static Grading {
        &Grading::KAKURO
    }

    fn rules(&self, problem: &DigitProblem) -> Cow<'static, Rules> {
        Cow::Owned(match problem.extra::<Runs>() {
            Some(runs) => kakuro::rules(&runs.layout, &runs.totals),
            None => kakuro::rules(&kakuro::Layout::all_dark(problem.grid_size()), &[]),
        })
    }

    /// Only its white squares are cells, and a blank grid has none yet.
    fn cell_count(&self, _size: GridSize) -> usize {
        0
    }

    fn largest_digit(&self, _size: GridSize) -> usize {
        9
    }

    fn read_shape(&self, record: &Record, blank: DigitProblem) -> Result<DigitProblem> {
        Ok(Runs::read(record, blank.grid_size())?.into_problem(blank))
    }
}

impl Making for Kakuro {
    fn range(&self, size: GridSize) -> Range {
        use Technique::*;
        Range::up_to_expert(&[SumLimits, ShortRun, LongRun, AreaSum], size == SMALLEST)
    }

    fn standards(&self, size: GridSize) -> Vec<Standard> {
        let squares = (size.columns - 1) * (size.rows - 1);
        // In a larger grid there is more to fill, and each step is also harder to spot.
        let quickest = squares as f64 * (0.067 + 0.00049 * squares as f64);
        let edges = [(0.0, 0.0), (0.7, 0.018), (2.0, 0.032), (3.6, 0.048), (5.2, 0.068)];
        Standard::for_area(quickest, squares, &edges)
    }

    fn attempt(
        &self,
        job: &DigitJob,
        wish: Wish,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Attempt {
        let made = kakuro::make(job.blank.grid_size(), job.goal(wish), rng, budget)?;
        Ok(made.and_then(|made| {
            let runs = Runs::new(made.draft.layout().clone(), made.draft.totals);
            let problem = runs.into_problem(job.blank.clone());
            job.graded(DigitPuzzle { problem, solution: made.draft.solution }, made.minutes)
        }))
    }
}

impl Painting for Kakuro {
    fn arrangements(&self, size: GridSize, purpose: Purpose) -> Vec<Arrangement> {
        vec![paint::arrangement(size, purpose)]
    }

    fn paint(&self, canvas: &mut Canvas) {
        paint::paint(canvas);
    }

    /// Two runs that cross, each as near to three cells as can be.
    fn example_cells(&self, rules: &Rules, _solution: &[Digit]) -> Vec<CellSet> {
        let of_role = |role| rules.groups.iter().filter(move |run| run.role == role);
        let Some(across) = of_role(Role::Row).min_by_key(|run| run.cells.len().abs_diff(3)) else {
            return vec![];
        };
        let crossing = of_role(Role::Column).filter(|run| run.set.meets(&across.set));
        let down = crossing.min_by_key(|run| run.cells.len().abs_diff(3));
        vec![down.map_or(across.set, |down| down.set | across.set)]
    }
}

impl Taught for Kakuro {
    /// No one would guess that the lines of totals are counted too.
    fn needs_coordinates(&self, _size: GridSize) -> bool {
        true
    }

    fn group_name(&self, group: &Group) -> StepWord {
        if group.role == Role::Row { StepWord::PlaceRunAcross } else { StepWord::PlaceRunDown }
    }

    fn teaching(&self, _size: GridSize) -> Teaching {
        Teaching {
            example_size: SMALLEST,
            has_walls: false,
            lesson_size: SMALLEST,
            first_technique: Some(Technique::SingleCombination),
            group: Some(DigitWord::InARun),
            routine: Some(StepWord::HintRuns),
        }
    }

    fn combinations(&self, words: &Words) -> Option<Reference> {
        let spelt = |set: &Digits| set.iter().map(|digit| digit.to_string()).collect::<String>();
        let part = |count: usize| {
            let line = |total: i32| {
                let sets: Vec<String> =
                    combinations::making(total, count).iter().map(spelt).collect();
                let text = sets.join(", ").into();
                (!sets.is_empty()).then(|| ReferenceLine { label: format!("{total}:"), text })
            };
            ReferencePart {
                heading: words.fill(DigitWord::CombinationsOf, &[("count", &count)]),
                lines: (1..=combinations::LARGEST_TOTAL as i32).filter_map(line).collect(),
            }
        };
        Some(Reference {
            introduction: words.get(DigitWord::CombinationsIntro).into(),
            parts: (2..=kakuro::LONGEST_RUN).map(part).collect(),
        })
    }
}
