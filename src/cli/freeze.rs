//! `freeze`.

use super::console::{Console, Outcome};
use super::flags::{SpecFlags, chosen_books};
use crate::disk::{Guard, Staged};
use crate::edition;
use crate::error::{Error, Result};
use crate::finding::{Finding, Remedy};
use crate::generate::Lock;
use crate::named::{counted, list};
use crate::spec::{Book, BookKey, Overrides, Spec, name_for_old_lock};

#[derive(clap::Args)]
pub struct Args {
    /// Books by name, in order [default: the spec's first]
    #[arg(value_name = "BOOK")]
    books: Vec<String>,
    #[command(flatten)]
    spec: SpecFlags,
    /// Make new puzzles for a frozen book; its lock is kept as BOOK.lock.old-N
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
        let _turn = wait_for_turn(&book, console)?;
        if book.is_frozen() && !args.force {
            let error = Error::already_exists(&path);
            let hint = format!(
                "`puzzlebook freeze {} --force` makes new puzzles, and keeps this lock under another name",
                book.name
            );
            return Err(error.hint(hint).into());
        }
        let meter = console.meter(&book.name, true);
        let contents = edition::puzzles_to_freeze(&book, &meter.monitor())?;
        drop(meter);
        console.findings(&contents.findings);
        let lock = Staged::bytes(&path, Lock::of(&book, &contents).text(&book).as_bytes())?;
        let old = (args.force && path.is_file()).then(|| name_for_old_lock(&book.lock_file()));
        if let Some(old) = &old {
            Staged::copy(&path, old)?.create()?;
        }
        if args.force { Staged::replace_all([lock]) } else { lock.create() }?;
        let count = contents.sections.iter().map(Vec::len).sum();
        let over = if old.is_some() { " in place of the old ones" } else { "" };
        console.summary(&format!("Froze {}{over}: {}", counted(count, "puzzle"), path.display()));
        if let Some(old) = old {
            console.summary(&format!("The old lock is kept as {}", old.display()));
        }
        let written = spec.book(Some(name), Overrides::default())?;
        if written.seed.is_some() && written.seed != book.seed {
            let message = format!(
                "the spec has another seed, and `build` will stop: set `seed = {}`",
                toml::Value::from(contents.seed)
            );
            console.findings(&[Finding::warning("seed", Remedy::OutsideTheBook, message)]);
        }
    }
    Ok(())
}

/// Two runs that changed one lock at once would each undo the other's work.
pub fn wait_for_turn(book: &Book, console: &Console) -> Result<Guard> {
    let say = || {
        console.remark("Waiting for another `freeze` or `replace` in this folder.");
        Ok(())
    };
    Guard::for_lock(&book.lock_file().path, say)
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
