//! `solve` and `grade`.

use super::console::{Console, Outcome, Stop};
use super::flags::{Format, ReadingFlags};
use crate::disk;
use crate::error::{Error, Result};
use crate::import::{self, Entry, PuzzleFile};
use crate::kinds::{Record, Solutions, Status};
use crate::named::counted;
use crate::parallel;
use crate::world::{self, Limit};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

/// Puzzles are read, solved in parallel and printed this many at a time.
const BATCH: usize = 1024;

#[derive(clap::Args)]
pub struct Input {
    /// A puzzle file in any common format, a line of clues, a game id, a link, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    reading: ReadingFlags,
}

#[derive(clap::Args)]
pub struct GradeArgs {
    #[command(flatten)]
    input: Input,
    /// A line of words, or a record, for each puzzle
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

/// Reads a file, standard input, or a puzzle typed in place of a file's name.
pub fn open(path: &Path, console: &Console) -> Result<PuzzleFile> {
    let typed = path.to_string_lossy();
    if import::looks_like_a_puzzle(&typed) && !path.exists() {
        return Ok(PuzzleFile { name: "the argument".into(), text: typed.into() });
    }
    if path != Path::new("-") {
        return PuzzleFile::open(&disk::file(path));
    }
    if std::io::stdin().is_terminal() {
        console
            .remark("Type or paste puzzles, then end the input with Ctrl-D (Ctrl-Z on Windows).");
    }
    let name = "standard input";
    let bytes = Limit::PUZZLES.read(std::io::stdin().lock(), Path::new(name))?;
    Ok(PuzzleFile { name: name.into(), text: world::text_of(bytes, Path::new(name))? })
}

pub fn solve(input: &Input, console: &mut Console) -> Outcome {
    each_puzzle(input, console, |Entry { problem, notation, .. }| {
        Ok(match problem.solve()? {
            Solutions::One(solved) => {
                (notation.write(solved.solution(), problem.board().size), Status::Unique)
            }
            Solutions::Many => (Status::Multiple.to_string(), Status::Multiple),
            Solutions::None => (Status::None.to_string(), Status::None),
        })
    })
}

pub fn grade(args: &GradeArgs, console: &mut Console) -> Outcome {
    each_puzzle(&args.input, console, |entry| {
        let record = entry.problem.examine()?;
        let status = record.status.unwrap_or(Status::Unique);
        let text = match (args.format, &record) {
            (Format::Json, _) => record.to_json(),
            (
                _,
                Record {
                    level: Some(level),
                    hardest,
                    score: Some(score),
                    effort: Some(effort),
                    ..
                },
            ) => {
                format!(
                    "{level:<7} {:<19} score {score:<4} effort {effort:.1}",
                    hardest.as_deref().unwrap_or("-")
                )
            }
            _ => status.to_string(),
        };
        Ok((text, status))
    })
}

/// Prints a line for each puzzle, in order, and fails at the end if any was not proper.
fn each_puzzle(
    input: &Input,
    console: &mut Console,
    describe: impl Fn(&Entry) -> Result<(String, Status)> + Sync,
) -> Outcome {
    let assumed = input.reading.get()?;
    let file = open(&input.file, console)?;
    let mut problems = file.entries(assumed);
    let mut count = 0;
    let mut first_improper = None;
    let mut remark = None;
    loop {
        let batch: Vec<_> = problems.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            break;
        }
        remark = remark.or_else(|| batch.iter().flatten().find_map(Entry::remark_on_boxes));
        let describe = |entry: &Entry| {
            let line = entry.line;
            Ok((line, describe(entry).map_err(|error| error.at(&file.place(line)))?))
        };
        let lines: Vec<Result<_>> = parallel::map(batch.len(), |index| {
            describe(batch[index].as_ref().map_err(Error::clone)?)
        });
        for described in lines {
            let (line, (text, status)) = described?;
            if status != Status::Unique {
                count += 1;
                first_improper.get_or_insert(line);
            }
            console.print(&text)?;
            console.print("\n")?;
        }
    }
    remark.inspect(|remark| console.remark(remark));
    let Some(line) = first_improper else { return Ok(()) };
    let message =
        format!("{} without exactly one solution, from this line on", counted(count, "puzzle"));
    let error = Error::failure(message).at(&file.place(line));
    // Several puzzles may share the line.
    let on_the_line = file.entries(assumed).flatten().skip_while(|entry| entry.line < line);
    let first = (on_the_line.take_while(|entry| entry.line == line))
        .find(|entry| entry.problem.solve_proper().is_err());
    let is_a_bare_grid =
        first.as_ref().is_none_or(|entry| entry.problem.board().kind.about().has_foreign_formats);
    let variants = (assumed.kind.is_none() && is_a_bare_grid)
        .then(|| "if they are variants, say which with `--kind`".into());
    let hint = first.and_then(|entry| entry.problem.likely_fault()).or(variants);
    Err(Stop::Failed(hint.into_iter().fold(error, Error::hint)))
}
