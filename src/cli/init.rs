//! `init`.

use super::console::{Console, Outcome};
use super::locale::local_paper;
use crate::disk::{self, Staged};
use crate::error::Error;
use crate::named::list;
use crate::spec;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    #[arg(default_value = "classic", help = list(spec::STARTERS.iter().map(|starter| starter.0), "or"))]
    starter: String,
    /// The file to write
    #[arg(long, default_value = "books.toml", value_name = "FILE")]
    spec: PathBuf,
}

pub fn run(args: &Args, console: &mut Console) -> Outcome {
    let text = spec::starter(&args.starter, &disk::fresh_seed(), local_paper())?;
    if args.spec.symlink_metadata().is_ok() {
        let error = Error::already_exists(&args.spec);
        return Err(error.hint("choose another name with `--spec`").into());
    }
    Staged::bytes(&args.spec, text.as_bytes())?.create()?;
    console.summary(&format!(
        "Wrote a spec to edit, then `puzzlebook build`: {}",
        args.spec.display()
    ));
    Ok(())
}
