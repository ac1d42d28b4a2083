//! `explain`.

use super::console::{Console, Outcome};
use super::flags::{Format, ReadingFlags};
use crate::error::Error;
use crate::import::{Entry, Notation};
use crate::kinds::{Puzzle, Record};
use crate::logic::Level;
use crate::teach::{self, Explained};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A line of clues, a JSON record, a game id, a link, a puzzle file, or - for standard input
    #[arg(allow_hyphen_values = true)]
    puzzle: PathBuf,
    #[command(flatten)]
    reading: ReadingFlags,
    /// Sentences, or the puzzle's record with its steps as data
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

#[derive(serde::Serialize)]
struct Explanation {
    #[serde(flatten)]
    record: Record,
    steps: Vec<Explained>,
}

pub fn run(args: &Args, console: &mut Console) -> Outcome {
    let (assumed, file) = (args.reading.get()?, super::solve::open(&args.puzzle, console)?);
    for (index, entry) in file.entries(assumed).enumerate() {
        let Entry { line, problem, notation } = entry?;
        let solution =
            problem.only_solution().map_err(|error: Error| error.at(&file.place(line)))?;
        let (steps, finished) = teach::explain(&problem);
        let puzzle = Puzzle::graded(problem, solution);
        if args.format == Format::Json {
            console.print_json(&Explanation { record: puzzle.record(), steps })?;
            continue;
        }
        let (gap, level, kind) =
            (if index > 0 { "\n" } else { "" }, puzzle.level, puzzle.problem.kind.id());
        let what = if level == Level::Beyond { " the techniques" } else { "" };
        console.print(&format!("{gap}This {kind} is {level}{what}. r2c3 is the cell in row 2, column 3; any boxes count in reading order.\n"))?;
        let size = puzzle.problem.size;
        if notation != Notation::Standard {
            let symbols = notation.symbols(size);
            console.print(&format!(
                "The steps say 1 to {size} for the symbols {symbols}, in that order.\n"
            ))?;
        }
        for (number, step) in (1..).zip(&steps) {
            console.print(&format!("{number:>3}. {}\n", step.text))?;
        }
        let ending =
            if finished { "Solved:" } else { "No technique goes further. The solution is" };
        console
            .print(&format!("{ending} {}\n", notation.write(&puzzle.problem, &puzzle.solution)))?;
    }
    Ok(())
}
