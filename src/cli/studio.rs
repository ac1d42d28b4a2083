//! `studio` and `preview`, which serve a book to the browser.

use super::console::{Console, Outcome};
use super::flags::SpecFlags;
use super::locale::local_paper;
use crate::error::Error;
use crate::finding::{Finding, Remedy};
use crate::server::{Server, Studio};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct StudioArgs {
    /// The spec to edit, or to write once a starter is chosen
    #[arg(long, default_value = "books.toml", value_name = "FILE")]
    spec: PathBuf,
    #[command(flatten)]
    address: PortFlag,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
}

#[derive(clap::Args)]
pub struct PreviewArgs {
    /// The book to show first [default: the spec's first]
    book: Option<String>,
    #[command(flatten)]
    spec: SpecFlags,
    #[command(flatten)]
    address: PortFlag,
}

#[derive(clap::Args)]
struct PortFlag {
    /// The port on 127.0.0.1; 0 takes any free one [default: 7981, or any if that is taken]
    #[arg(long)]
    port: Option<u16>,
}

pub fn studio(args: StudioArgs, console: &mut Console) -> Outcome {
    if args.spec.symlink_metadata().is_ok() && !args.spec.is_file() {
        let error = Error::request(format!("{} is not a file", args.spec.display()));
        let hint =
            format!("name a spec, as in `--spec {}`", args.spec.join("books.toml").display());
        return Err(error.hint(hint).into());
    }
    let server = Server::bind(args.address.port)?;
    let studio = Studio::with_editing(args.spec, local_paper())?;
    let url = studio.url(&server);
    console.print(&format!("The studio is open until Ctrl-C at {url}\n"))?;
    console.flush()?;
    if !args.no_open && open::that_detached(&url).is_err() {
        let message = "no browser could be started: open that address in one";
        console.findings(&[Finding::note("studio", Remedy::OutsideTheBook, message)]);
    }
    Ok(server.serve(studio)?)
}

pub fn preview(args: PreviewArgs, console: &mut Console) -> Outcome {
    // A fault inside the spec is shown in the page, where it can be watched as it is mended.
    match args.spec.load() {
        Err(error) if !args.spec.spec.is_file() => return Err(error.into()),
        Ok(spec) => spec.check_name(args.book.as_deref())?,
        Err(_) => {}
    }
    let server = Server::bind(args.address.port)?;
    let preview = Studio::preview(args.spec.spec, args.book, args.spec.seed);
    console.print(&format!("Previewing until Ctrl-C at {}\n", preview.url(&server)))?;
    console.flush()?;
    Ok(server.serve(preview)?)
}
