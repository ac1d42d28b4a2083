//! `hint`.

use super::console::{Console, Outcome};
use super::flags::{Format, ReadingFlags};
use super::solve::open;
use crate::error::{Error, Origin, Result};
use crate::import::{self, Entry, Notation, PuzzleFile};
use crate::kinds::{Advice, Puzzle};
use crate::named::list;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A line of clues, a JSON record, a game id, a link, a file of one puzzle, or - for standard input
    #[arg(allow_hyphen_values = true)]
    puzzle: PathBuf,
    /// The grid so far, with . for an empty cell: a line, a file, or - for standard input [default: the givens]
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    progress: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingFlags,
    /// Sentences, or the mistakes and the steps as data
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

pub fn run(args: &Args, console: &mut Console) -> Outcome {
    if args.puzzle == Path::new("-") && args.progress.as_ref() == Some(&args.puzzle) {
        let error =
            Error::request("the puzzle and the grid so far cannot both come from standard input");
        return Err(error
            .at(&Origin::flag("progress"))
            .hint("give one of them as a line or a file")
            .into());
    }
    let file = open(&args.puzzle, console)?;
    let Entry { line, problem, notation } = only_entry(&file, args)?;
    let puzzle =
        Puzzle::graded(problem.solve_proper().map_err(|error| error.at(&file.place(line)))?);
    let solution = puzzle.solved.solution();
    let progress = match &args.progress {
        Some(grid) => {
            import::progress(&open_progress(grid, console)?, &*problem, &solution, notation)?
        }
        None => ".".repeat(solution.len()),
    };
    let advice = puzzle.advise(&progress);
    if args.format == Format::Json {
        return console.print_json(&advice);
    }
    if notation != Notation::Standard && !advice.steps.is_empty() {
        console.print(&super::explain::symbols_note(notation, puzzle.board().size))?;
    }
    console.print(&(in_words(&puzzle, &advice, &progress) + "\n"))
}

fn only_entry(file: &PuzzleFile, args: &Args) -> Result<Entry> {
    let mut entries = file.entries(args.reading.get()?);
    let first = entries.next().unwrap_or_else(|| Err(Error::failure("there is no puzzle")))?;
    let Some(second) = entries.next().transpose()? else { return Ok(first) };
    let error = Error::failure("a second puzzle starts here, and a hint is for one");
    Err(error
        .at(&file.place(second.line))
        .hint("give only the puzzle, and the grid so far with `--progress`"))
}

/// A Suko's nine cells are too few to look like a puzzle, so any name that is only cells is a grid.
fn open_progress(grid: &Path, console: &Console) -> Result<PuzzleFile> {
    let typed = grid.to_string_lossy();
    let is_cells =
        typed.len() > 1 && typed.chars().all(|cell| cell.is_ascii_digit() || ".-_ ".contains(cell));
    let file = if is_cells && !grid.is_file() {
        PuzzleFile { name: String::new(), text: typed.clone().into() }
    } else {
        open(grid, console)?
    };
    Ok(if file.text == typed { PuzzleFile { name: "--progress".into(), ..file } } else { file })
}

fn in_words(puzzle: &Puzzle, Advice { mistakes, steps }: &Advice, progress: &str) -> String {
    if !mistakes.is_empty() {
        let cells = list(mistakes.iter().map(|&place| puzzle.solved.place_name(place)), "and");
        let are = if mistakes.len() == 1 { "is wrong. Rub it" } else { "are wrong. Rub them" };
        return format!("{cells} {are} out, and ask again.");
    }
    if !steps.is_empty() {
        return steps.iter().map(|step| step.text.as_str()).collect::<Vec<_>>().join("\n");
    }
    let givens = puzzle.problem().record().clues.unwrap_or_default().into_bytes();
    let is_filled = |(place, (entry, right)): (usize, (u8, u8))| {
        entry == right || givens.get(place) == Some(&right)
    };
    if progress.bytes().zip(puzzle.solved.solution().bytes()).enumerate().all(is_filled) {
        "The puzzle is solved.".into()
    } else {
        "Nothing is wrong so far, but no technique goes further. Try a mark, and follow it through."
            .into()
    }
}
