//! `init`, and the starters that it writes.

use super::console::{Console, Outcome};
use super::locale::local_paper;
use crate::disk::{self, Staged};
use crate::error::{Error, quoted};
use crate::named::fold;

use std::path::PathBuf;

macro_rules! starters {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../templates/books/", $name, ".toml")))),*]
    };
}

/// Each starter's name and text. Its first line is a comment that describes it.
pub const STARTERS: &[(&str, &str)] = starters!["classic" "large-print" "children" "travel" "variety" "newspaper" "teach-yourself" "kdp" "daily" "value" "classroom"];

#[derive(clap::Args)]
pub struct Args {
    /// classic, large-print, children, travel, variety, newspaper, teach-yourself, kdp, daily, value or classroom
    #[arg(default_value = "classic")]
    starter: String,
    /// The file to write
    #[arg(long, default_value = "books.toml", value_name = "FILE")]
    spec: PathBuf,
}

pub fn run(args: &Args, console: &mut Console) -> Outcome {
    let Some((_, text)) = STARTERS.iter().find(|(name, _)| fold(name) == fold(&args.starter))
    else {
        let names: Vec<&str> = STARTERS.iter().map(|&(name, _)| name).collect();
        return Err(Error::request(format!("unknown starter {}", quoted(&args.starter)))
            .suggest(&args.starter, &names)
            .into());
    };
    if args.spec.symlink_metadata().is_ok() {
        let error =
            Error::failure(format!("{} already exists, and is left as it is", args.spec.display()));
        return Err(error.hint("choose another name with `--spec`").into());
    }
    let text = text.replace("seed = \"starter\"", &format!("seed = \"{}\"", disk::fresh_seed()));
    let text = text.replace("paper = \"a4\"", &format!("paper = \"{}\"", local_paper()));
    Staged::bytes(&args.spec, text.as_bytes())?.create()?;
    console.summary(&format!(
        "Wrote a spec to edit, then `puzzlebook build`: {}",
        args.spec.display()
    ));
    Ok(())
}
