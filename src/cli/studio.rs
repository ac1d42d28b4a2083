//! `studio`.

use super::console::{Console, Outcome};
use super::locale::local_paper;
use crate::error::Error;
use crate::finding::Finding;
use crate::studio::{Server, Studio};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The spec to edit, or to write once a starter is chosen
    #[arg(long, default_value = "books.toml", value_name = "FILE")]
    spec: PathBuf,
    /// The port on 127.0.0.1; 0 takes any free one [default: 7981, or any if that is taken]
    #[arg(long)]
    port: Option<u16>,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: Args, console: &mut Console) -> Outcome {
    if args.spec.symlink_metadata().is_ok() && !args.spec.is_file() {
        let error = Error::request(format!("{} is not a file", args.spec.display()));
        let example = args.spec.join("books.toml");
        return Err(error
            .hint(format!("name a spec, as in `--spec {}`", example.display()))
            .into());
    }
    let server = Server::bind(args.port)?;
    let studio = Studio::with_editing(args.spec, local_paper())?;
    let url = studio.url(&server);
    console.print(&format!("The studio is open until Ctrl-C at {url}\n"))?;
    console.flush()?;
    if !args.no_open && open::that_detached(&url).is_err() {
        let message = "no browser could be started: open that address in one";
        console.findings(&[Finding::note("studio", message.into())]);
    }
    Ok(server.serve(studio)?)
}
