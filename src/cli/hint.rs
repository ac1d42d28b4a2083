//! `hint`.

use super::console::{Console, Outcome};
use super::flags::Format;
use super::input::{self, ReadingFlags, open};
use crate::error::{Error, Origin, Result};
use crate::import::{FilePuzzle, Notation, PartialGrid, PuzzleFile, UNSEEN_LETTER};
use crate::kinds::{Advice, Board, Mistake, Puzzle, Spelling, Step, Symbols};
use crate::named::list;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The fewest cells in any grid of values, which is a Suko.
const FEWEST_CELLS: usize = 9;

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
        let message = "the puzzle and the grid so far cannot both come from standard input";
        let error = Error::request(message).at(&Origin::flag("progress"));
        return Err(error.hint("give one of them as a line or a file").into());
    }
    let file = open(&args.puzzle, console)?;
    let entry = only_entry(&file, args)?;
    let puzzle = input::solved(&file, &entry, console)?;
    let progress = args.progress.as_ref().map(|grid| open_progress(grid, puzzle.board(), console));
    let advice = advise(&puzzle, progress.transpose()?.as_ref(), entry.notation)?;
    if args.format == Format::Json {
        return console.print_json(&as_json(&advice));
    }
    let text = match advice {
        Advice::Mistakes(wrong) => mistakes(&wrong),
        Advice::Next(next) => next_steps(&next.sentences),
        Advice::Solved => "The puzzle is solved.".into(),
    };
    console.print(&(text + "\n"))
}

fn advise(puzzle: &Puzzle, progress: Option<&PuzzleFile>, notation: Notation) -> Result<Advice> {
    let tutor = puzzle.solved.tutor().map_or_else(|| puzzle.solved.require_tutor(), Ok)?;
    let solution = puzzle.solved.solution();
    let PartialGrid { grid, letters } = match progress {
        None => PartialGrid::none(&solution, notation),
        Some(file) if puzzle.board().kind.about().has_values_in_cells => {
            PartialGrid::read(file, puzzle.problem(), &solution, notation)?
        }
        Some(file) => {
            let advice = tutor.advise(&file.text, &Symbols::Digits);
            return advice.map_err(|error| error.at(&file.place(1)));
        }
    };
    let typed = letters.map(|letters| Symbols::Word(Spelling::new(letters, None).into()));
    let printed = puzzle.solved.message_symbols().filter(|_| progress.is_none());
    tutor.advise(&grid, &typed.or(printed).unwrap_or(Symbols::Digits))
}

fn as_json(advice: &Advice) -> Value {
    let (mistakes, steps): (&[Mistake], &[Step]) = match advice {
        Advice::Mistakes(mistakes) => (mistakes, &[]),
        Advice::Next(next) => (&[], &next.steps),
        Advice::Solved => (&[], &[]),
    };
    let cells: BTreeSet<usize> = mistakes.iter().map(|mistake| mistake.place).collect();
    json!({ "mistakes": cells, "steps": steps })
}

fn only_entry(file: &PuzzleFile, args: &Args) -> Result<FilePuzzle> {
    let mut entries = file.entries(args.reading.assumed()?);
    let first = entries.next().unwrap_or_else(|| Err(Error::failure("there is no puzzle")))?;
    let Some(second) = entries.next().transpose()? else { return Ok(first) };
    let error = Error::failure("a second puzzle starts here, and a hint is for one")
        .hint("give only the puzzle, and the grid so far with `--progress`");
    Err(error.at(&file.place(second.line)))
}

/// Opens the argument of `--progress`. Such a grid may be too short, or in too unusual letters, to
/// look like a puzzle, so any text that does not look like a file's name is taken for the grid.
fn open_progress(grid: &Path, board: Board, console: &Console) -> Result<PuzzleFile> {
    let typed = grid.to_string_lossy();
    let has_ending =
        [".txt", ".json", ".csv", ".sdk", ".ss"].iter().any(|ending| typed.ends_with(ending));
    let is_like_a_name = match board.kind.about().has_values_in_cells {
        true => typed.contains('/') || typed.len() < FEWEST_CELLS,
        // A kind with no techniques has letters in its cells, in either case.
        false
            if board.kind.teacher().is_none()
                && typed.chars().count() >= board.grid_size().area()
                && typed.matches('.').count() != 1 =>
        {
            false
        }
        // Marks are signs and digits, with a cross or a ring for what is ruled out.
        false => typed.contains(|symbol: char| symbol.is_lowercase() && !"xo".contains(symbol)),
    };
    let is_a_name = typed == "-" || grid.is_file() || has_ending || is_like_a_name;
    let file = if is_a_name {
        open(grid, console)?
    } else {
        PuzzleFile { name: String::new(), text: typed.clone().into() }
    };
    Ok(if file.text == typed { PuzzleFile { name: "--progress".into(), ..file } } else { file })
}

fn mistakes(mistakes: &[Mistake]) -> String {
    let cells = list(mistakes.iter().map(|mistake| &mistake.name), "and");
    let cells = cells.strip_prefix("the ").map_or(cells.clone(), |rest| format!("The {rest}"));
    let (are, them) = if mistakes.len() == 1 { ("is", "it") } else { ("are", "them") };
    if mistakes.iter().any(|mistake| mistake.is_given) {
        return format!(
            "{cells} {are} wrong. The grid does not match the givens, so check that it is copied right."
        );
    }
    format!("{cells} {are} wrong. Rub {them} out, and ask again.")
}

fn next_steps(sentences: &[String]) -> String {
    let text = sentences.join("\n");
    if text.contains(UNSEEN_LETTER) {
        format!("{text}\n{UNSEEN_LETTER} stands for the letter that is not yet in the grid.")
    } else if text.is_empty() {
        "Nothing is wrong so far, but no technique goes further. Try a mark, and follow it through."
            .into()
    } else {
        text
    }
}
