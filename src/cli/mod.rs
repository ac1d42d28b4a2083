//! The command line: the only code that prints, or picks an exit status.

mod build;
mod console;
mod explain;
mod export;
mod flags;
mod freeze;
mod generate;
mod hint;
mod init;
mod input;
mod interrupt;
mod list;
mod locale;
mod remake;
mod replace;
mod sheet;
mod solve;
#[cfg(feature = "server")]
mod studio;
mod topics;

use clap::{CommandFactory, Parser, Subcommand};
use console::{Console, Outcome, Stop};
use std::process::ExitCode;

/// Printable books of Sudoku and other logic puzzles: every puzzle proved, every level honest
#[derive(Parser)]
#[command(name = "puzzlebook", version, propagate_version = true, args_override_self = true)]
#[command(after_help = "Examples:
  puzzlebook studio     make a book in the browser
  puzzlebook sheet      a page of fresh puzzles, in sheet.pdf
  puzzlebook init       a books.toml to edit
  puzzlebook build      its first book, in out/")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Threads to use; the output is the same with any number [default: one for each core]
    #[arg(long, short, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256), display_order = 100)]
    jobs: Option<u16>,
    /// Print only results and errors
    #[arg(long, short, global = true, display_order = 100)]
    quiet: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Make a book in the browser, with a form beside its pages
    #[command(after_help = "Example:\n  puzzlebook studio --spec holiday/books.toml")]
    #[cfg(feature = "server")]
    Studio(studio::StudioArgs),
    /// Build books from a spec
    #[command(after_help = "Example:\n  puzzlebook build classic-100 --out-dir print")]
    Build(build::Args),
    /// Report what `build` would make, and write nothing
    #[command(after_help = "Example:\n  puzzlebook check --all")]
    Check(build::Args),
    /// Make a sheet of puzzles, with no spec
    #[command(after_help = "Example:\n  puzzlebook sheet --level hard --fold pocket -o pocket.pdf")]
    Sheet(Box<sheet::Args>),
    /// Write a commented books.toml to start from
    #[command(after_help = "Example:\n  puzzlebook init large-print")]
    Init(init::Args),
    /// Keep a book's puzzles for ever, in BOOK.lock beside the spec
    #[command(after_help = "Example:\n  puzzlebook freeze classic-100")]
    Freeze(freeze::Args),
    /// Put other puzzles in some places of a frozen book; nothing else moves
    #[command(after_help = "Example:\n  puzzlebook replace classic-100 57")]
    Replace(replace::Args),
    /// Print puzzles as text
    #[command(
        after_help = "Example:\n  puzzlebook generate --count 10 --level expert --format json"
    )]
    Generate(Box<generate::Args>),
    /// Print each puzzle's solution, or `multiple` or `none`
    #[command(after_help = "Example:\n  puzzlebook solve puzzles.txt")]
    Solve(solve::Input),
    /// Print each puzzle's level, hardest technique, score and effort
    #[command(after_help = "Example:\n  puzzlebook generate --count 5 | puzzlebook grade")]
    Grade(solve::GradeArgs),
    /// Print a puzzle's solving path in sentences
    #[command(after_help = "Example:\n  puzzlebook generate --level hard | puzzlebook explain -")]
    Explain(explain::Args),
    /// Name the wrong entries in a half-solved puzzle, or else give its next step
    #[command(after_help = "Example:\n  puzzlebook hint puzzle.txt --progress so-far.txt")]
    Hint(hint::Args),
    /// Write each puzzle and answer of a book as a picture, with an index
    #[command(after_help = "Example:\n  puzzlebook export classic-100 --format png --dpi 600")]
    Export(export::Args),
    /// Show a book in the browser, redrawn whenever it is saved
    #[command(after_help = "Example:\n  puzzlebook preview variety --port 8080")]
    #[cfg(feature = "server")]
    Preview(studio::PreviewArgs),
    /// List the kinds, levels, techniques, patterns, themes, languages and starters
    #[command(after_help = "Example:\n  puzzlebook list themes modern > my-theme.toml")]
    List(list::Args),
    /// Print the spec's JSON Schema, for editors
    #[command(after_help = "Example:\n  puzzlebook schema > books.schema.json")]
    Schema,
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  puzzlebook completions bash >> ~/.bash_completion")]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  puzzlebook man | man -l -")]
    Man,
}

impl Command {
    /// Whether it answers requests on threads of its own.
    fn is_a_server(&self) -> bool {
        match self {
            #[cfg(feature = "server")]
            Command::Preview(_) | Command::Studio(_) => true,
            _ => false,
        }
    }

    fn writes_files(&self) -> bool {
        use Command::{Build, Export, Freeze, Init, Replace, Sheet};
        match self {
            #[cfg(feature = "server")]
            Command::Studio(_) => true,
            _ => matches!(self, Build(_) | Export(_) | Freeze(_) | Init(_) | Replace(_) | Sheet(_)),
        }
    }
}

/// Runs the `puzzlebook` command. It is here for the binary's sake, and is no part of the API.
pub fn run() -> ExitCode {
    // Windows gives the main thread an eighth of the stack that Linux and macOS do.
    let builder = || std::thread::Builder::new().stack_size(8 << 20);
    match cfg!(windows).then(|| builder().spawn(run_on_this_thread)) {
        Some(Ok(thread)) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        _ => run_on_this_thread(),
    }
}

fn run_on_this_thread() -> ExitCode {
    let cli = Cli::parse();
    let mut console = Console::new(cli.quiet);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(cli.jobs.map_or(0, usize::from));
    // With one job, a second thread would only be something to wait for.
    let pool = if cli.jobs == Some(1) && !cli.command.is_a_server() {
        pool.use_current_thread()
    } else {
        pool
    };
    if cli.command.writes_files() {
        interrupt::tidy_up_on_interrupt();
    }
    let outcome = match pool.build_global() {
        Ok(()) => dispatch(cli.command, &mut console),
        Err(cause) => Err(crate::Error::failure(format!("cannot start threads: {cause}"))
            .hint("lower `--jobs`")
            .into()),
    };
    let flushed = console.flush();
    match outcome.and(flushed) {
        Ok(()) | Err(Stop::PipeClosed) => ExitCode::SUCCESS,
        Err(Stop::Reported(status)) => ExitCode::from(status),
        Err(Stop::Failed(error)) => ExitCode::from(console.report(&error)),
    }
}

fn dispatch(command: Command, console: &mut Console) -> Outcome {
    let mut text = vec![];
    match command {
        Command::Build(args) => return build::run(&args, build::Mode::Write, console),
        Command::Check(args) => return build::run(&args, build::Mode::Check, console),
        Command::Sheet(args) => return sheet::run(&args, console),
        Command::Init(args) => return init::run(&args, console),
        Command::Freeze(args) => return freeze::run(&args, console),
        Command::Replace(args) => return replace::run(&args, console),
        Command::Generate(args) => return generate::run(&args, console),
        Command::Solve(input) => return solve::solve(&input, console),
        Command::Grade(args) => return solve::grade(&args, console),
        Command::Explain(args) => return explain::run(&args, console),
        Command::Hint(args) => return hint::run(&args, console),
        Command::Export(args) => return export::run(&args, console),
        #[cfg(feature = "server")]
        Command::Preview(args) => return studio::preview(args, console),
        #[cfg(feature = "server")]
        Command::Studio(args) => return studio::studio(args, console),
        Command::List(args) => return list::run(&args, console),
        Command::Schema => text = format!("{:#}\n", crate::spec::schema()).into(),
        Command::Completions { shell } => {
            clap_complete::generate(shell, &mut Cli::command(), "puzzlebook", &mut text)
        }
        Command::Man => manual(&mut text)?,
    }
    console.print(&String::from_utf8_lossy(&text))
}

/// One page, with a section for each command.
fn manual(page: &mut Vec<u8>) -> std::io::Result<()> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let top = clap_mangen::Man::new(command.clone());
    top.render_title(page)?;
    top.render_name_section(page)?;
    top.render_synopsis_section(page)?;
    top.render_options_section(page)?;
    for command in command.get_subcommands() {
        let part = clap_mangen::Man::new(command.clone());
        let mut text = vec![];
        part.render_synopsis_section(&mut text)?;
        part.render_description_section(&mut text)?;
        part.render_options_section(&mut text)?;
        part.render_extra_section(&mut text)?;
        let text =
            String::from_utf8_lossy(&text).replace(".SH EXTRA", ".PP").replace(".SH ", ".SS ");
        page.extend(format!(".SH {}\n{text}", command.get_name().to_uppercase()).bytes());
    }
    Ok(())
}
