//! `solve` and `grade`.

use super::console::{Console, Outcome, Stop};
use super::flags::{Format, KindFlag};
use crate::error::{Error, Result};
use crate::files::{self, Limit};
use crate::generate::examine;
use crate::import::PuzzleFile;
use crate::kinds::{Problem, Record, Status, symbol_value};
use crate::logic::Solutions;
use crate::named::counted;
use rayon::prelude::*;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

/// Puzzles are read, solved in parallel and printed this many at a time.
const BATCH: usize = 1024;

#[derive(clap::Args)]
pub struct Input {
    /// A puzzle file in any common format, a line of clues, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    kind: KindFlag,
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
    if looks_like_a_puzzle(&typed) && !path.exists() {
        return Ok(PuzzleFile { name: "the argument".into(), text: typed.into() });
    }
    if path != Path::new("-") {
        return PuzzleFile::open(path);
    }
    if std::io::stdin().is_terminal() {
        console
            .remark("Type or paste puzzles, then end the input with Ctrl-D (Ctrl-Z on Windows).");
    }
    let name = "standard input";
    let bytes = files::read_stream(std::io::stdin().lock(), Path::new(name), Limit::PUZZLES)?;
    Ok(PuzzleFile { name: name.into(), text: files::decode(bytes) })
}

/// A record, or enough cells with no letter that only a file's name would have.
fn looks_like_a_puzzle(typed: &str) -> bool {
    let strays = typed.matches(|c: char| c.is_alphabetic() && symbol_value(c).is_none()).count();
    // One slip of the finger is better reported as a wrong cell than as a missing file.
    typed.starts_with('{') || (typed.len() >= 16 && strays <= typed.len() / 36)
}

pub fn solve(input: &Input, console: &mut Console) -> Outcome {
    each_puzzle(input, console, |problem| {
        Ok(match problem.solutions()? {
            Solutions::One(solution) => (problem.line(&solution), Status::Unique),
            Solutions::Many => (Status::Multiple.to_string(), Status::Multiple),
            Solutions::None => (Status::None.to_string(), Status::None),
        })
    })
}

pub fn grade(args: &GradeArgs, console: &mut Console) -> Outcome {
    each_puzzle(&args.input, console, |problem| {
        let record = examine(problem)?;
        let status = record.status.unwrap_or(Status::Unique);
        let text = match (args.format, &record) {
            (Format::Json, _) => serde_json::to_string(&record).expect("a record is plain data"),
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
    describe: impl Fn(Problem) -> Result<(String, Status)> + Sync,
) -> Outcome {
    let kind = input.kind.get()?;
    let file = open(&input.file, console)?;
    let (mut problems, mut improper) = (file.problems(kind), (0, None));
    loop {
        let batch: Vec<_> = problems.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            break;
        }
        let describe = |(line, problem)| {
            Ok((line, describe(problem).map_err(|error| error.at(&file.place(line)))?))
        };
        let lines: Vec<Result<_>> = batch.into_par_iter().map(|entry| describe(entry?)).collect();
        for described in lines {
            let (line, (text, status)) = described?;
            if status != Status::Unique {
                improper = (improper.0 + 1, improper.1.or(Some(line)));
            }
            console.print(&text)?;
            console.print("\n")?;
        }
    }
    let (count, Some(line)) = improper else { return Ok(()) };
    let message =
        format!("{} without exactly one solution, from this line on", counted(count, "puzzle"));
    let error = Error::failure(message).at(&file.place(line));
    let first = file.problems(kind).flatten().find(|entry| entry.0 == line);
    let variants = kind.is_none().then(|| "if they are variants, say which with `--kind`".into());
    let hint = first.and_then(|entry| entry.1.clash()).or(variants);
    Err(Stop::Failed(hint.into_iter().fold(error, Error::hint)))
}
