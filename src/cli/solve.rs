//! `solve` and `grade`.

use super::console::{Console, Outcome};
use super::flags::Format;
use super::input::{ReadingFlags, open};
use crate::error::{Error, Result};
use crate::import::FilePuzzle;
use crate::kinds::{Solutions, Status};
use crate::named::counted;
use crate::parallel;
use std::path::PathBuf;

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

pub fn solve(input: &Input, console: &mut Console) -> Outcome {
    each_puzzle(input, console, |FilePuzzle { problem, notation, .. }| {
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
        let text = match (args.format, record.level, record.score, record.effort) {
            (Format::Json, ..) => record.to_json(),
            (_, Some(level), Some(score), Some(effort)) => {
                let hardest = record.hardest.as_deref().unwrap_or("-");
                format!("{level:<7} {hardest:<19} score {score:<4} effort {effort:.1}")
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
    describe: impl Fn(&FilePuzzle) -> Result<(String, Status)> + Sync,
) -> Outcome {
    let assumed = input.reading.assumed()?;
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
        remark = remark.or_else(|| batch.iter().flatten().find_map(FilePuzzle::remark_on_boxes));
        let descriptions = parallel::map(batch.len(), |index| {
            let entry = batch[index].as_ref().map_err(Error::clone)?;
            describe(entry).map_err(|error| error.at(&file.place(entry.line)))
        });
        for (description, entry) in descriptions.into_iter().zip(batch) {
            let (text, status) = description?;
            if status != Status::Unique {
                count += 1;
                first_improper = first_improper.or(entry.ok());
            }
            console.print(&text)?;
            console.print("\n")?;
        }
    }
    remark.inspect(|remark| console.remark(remark));
    let Some(FilePuzzle { line, problem, .. }) = first_improper else { return Ok(()) };
    let message =
        format!("{} without exactly one solution, from this line on", counted(count, "puzzle"));
    let error = Error::failure(message).at(&file.place(line));
    let may_be_variants =
        assumed.kind.is_none() && problem.board().kind.about().has_foreign_formats;
    let variants = may_be_variants.then(|| "if they are variants, say which with `--kind`".into());
    Err(problem.likely_fault().or(variants).into_iter().fold(error, Error::hint).into())
}
