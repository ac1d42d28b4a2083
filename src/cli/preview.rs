//! `preview`.

use super::console::{Console, Outcome};
use super::flags::SpecFlags;
use crate::studio::{Server, Studio};

#[derive(clap::Args)]
pub struct Args {
    /// The book to show first [default: the spec's first]
    book: Option<String>,
    #[command(flatten)]
    spec: SpecFlags,
    /// The port on 127.0.0.1; 0 takes any free one [default: 7981, or any if that is taken]
    #[arg(long)]
    port: Option<u16>,
}

pub fn run(args: Args, console: &mut Console) -> Outcome {
    // A fault inside the spec is shown in the page, where it can be watched as it is mended.
    match args.spec.load() {
        Err(error) if !args.spec.spec.is_file() => return Err(error.into()),
        Ok(spec) => spec.check_name(args.book.as_deref())?,
        Err(_) => {}
    }
    let server = Server::bind(args.port)?;
    let preview = Studio::preview(args.spec.spec, args.book, args.spec.seed);
    console.print(&format!("Previewing until Ctrl-C at {}\n", preview.url(&server)))?;
    console.flush()?;
    Ok(server.serve(preview)?)
}
