//! `freeze`.

use super::console::{Console, Outcome};
use super::flags::{SpecFlags, chosen_books};
use crate::disk::Staged;
use crate::edition;
use crate::error::{Error, Result};
use crate::finding::Finding;
use crate::generate::Lock;
use crate::named::{counted, list};
use crate::spec::{Book, BookKey, Overrides, Spec};

#[derive(clap::Args)]
pub struct Args {
    /// Books by name, in order [default: the spec's first]
    #[arg(value_name = "BOOK")]
    books: Vec<String>,
    #[command(flatten)]
    spec: SpecFlags,
    /// Replace an existing lock with newly generated puzzles
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args, console: &mut Console) -> Outcome {
    let spec = args.spec.load()?;
    if args.force && args.books.is_empty() {
        check_no_doubt(&spec)?;
    }
    for name in chosen_books(&spec, &args.books, false) {
        let book = spec.book(Some(name), args.spec.overrides())?;
        check_is_no_edition(&book, "freeze")?;
        let path = book.lock_file().path;
        if book.seed.is_none() {
            let error = book.refusal(
                &[BookKey::Name],
                format!("`{}` has no seed, so each build has other puzzles", book.name),
            );
            return Err(error
                .hint(format!(
                    "add `seed = \"{}\"`, or the seed of the build that you want to keep",
                    book.seed_or_fresh()
                ))
                .into());
        }
        let replaces = book.is_frozen();
        if replaces && !args.force {
            let error = Error::already_exists(&path);
            let hint = format!(
                "`puzzlebook freeze {} --force` replaces it, and the puzzles in it are lost",
                book.name
            );
            return Err(error.hint(hint).into());
        }
        let meter = console.meter(&book.name, true);
        let contents = edition::or_plainer(book.clone(), |book| {
            crate::layout::check(&book)?;
            edition::puzzles_to_freeze(&book, &meter.monitor())
        })?;
        drop(meter);
        console.findings(&contents.findings);
        let lock = Staged::bytes(&path, Lock::of(&book, &contents).text(&book).as_bytes())?;
        if args.force { Staged::replace_all([lock]) } else { lock.create() }?;
        let count = contents.sections.iter().map(Vec::len).sum();
        let over = if replaces { " in place of the old ones" } else { "" };
        console.summary(&format!("Froze {}{over}: {}", counted(count, "puzzle"), path.display()));
        let written = spec.book(Some(name), Overrides::default())?;
        if written.seed.is_some() && written.seed != book.seed {
            let message = format!(
                "the spec has another seed, and `build` will stop: set `seed = {}`",
                toml::Value::from(contents.seed)
            );
            console.findings(&[Finding::warning("seed", message)]);
        }
    }
    Ok(())
}

/// An edition has no lock of its own for `command` to write.
pub fn check_is_no_edition(book: &Book, command: &str) -> Result<()> {
    let Some(original) = &book.original else { return Ok(()) };
    let message = format!(
        "`{}` prints the puzzles of `{}`, and has no lock of its own",
        book.name, original.name
    );
    let hint =
        format!("run `puzzlebook {command} {}`, which serves for all its editions", original.name);
    Err(book.refusal(&[BookKey::EditionOf], message).hint(hint))
}

/// With several frozen books, the first is too likely to be the wrong one to replace.
fn check_no_doubt(spec: &Spec) -> Result<()> {
    let is_frozen = |name: &&str| {
        spec.book(Some(name), Overrides::default()).is_ok_and(|book| book.is_frozen())
    };
    let frozen: Vec<&str> = spec.names().into_iter().filter(is_frozen).collect();
    if frozen.len() < 2 {
        return Ok(());
    }
    Err(Error::request(format!(
        "{} are frozen, and `--force` names none of them",
        list(frozen, "and")
    ))
    .hint("name the one to replace: `puzzlebook freeze BOOK --force`"))
}
