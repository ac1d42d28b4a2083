//! `explain`.

use super::console::{Console, Outcome};
use super::flags::Format;
use super::input::{self, ReadingFlags};
use crate::import::{FilePuzzle, Notation};
use crate::kinds::{Board, Level};
use crate::record::Explanation;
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

pub fn run(args: &Args, console: &mut Console) -> Outcome {
    let assumed = args.reading.assumed()?;
    let file = input::open(&args.puzzle, console)?;
    for (index, entry) in file.entries(assumed).enumerate() {
        let entry @ FilePuzzle { line, notation, .. } = &entry?;
        let puzzle = input::solved(&file, entry, console)?;
        let explanation = Explanation::of(&puzzle).map_err(|error| error.at(&file.place(*line)))?;
        if args.format == Format::Json {
            console.print_json(&explanation)?;
            continue;
        }
        let Board { kind, size, .. } = puzzle.board();
        let is_finished = puzzle.level != Level::Beyond;
        let gap = if index > 0 { "\n" } else { "" };
        let what = if is_finished { "" } else { " the techniques" };
        console.print(&format!(
            "{gap}This {} is {}{what}. {}\n",
            kind.noun(),
            puzzle.level,
            kind.about().legend
        ))?;
        if *notation != Notation::Standard {
            let symbols = notation.symbols(size);
            console.print(&format!(
                "The steps say 1 to {size} for the symbols {symbols}, in that order.\n"
            ))?;
        }
        for (number, step) in (1..).zip(explanation.steps) {
            console.print(&format!("{number:>3}. {}\n", step.text))?;
        }
        let ending =
            if is_finished { "Solved:" } else { "No technique goes further. The solution is" };
        console.print(&format!("{ending} {}\n", notation.write(puzzle.solved.solution(), size)))?;
    }
    Ok(())
}
