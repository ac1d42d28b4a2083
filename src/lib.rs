//! Printable books of Sudoku and other logic puzzles: every puzzle proved, every level honest.
//!
//! # A book, in memory
//!
//! A [`Spec`] is the same TOML that the `puzzlebook` command reads.
//!
//! ```
//! use puzzlebook::{Part, Spec};
//!
//! let spec = Spec::parse("[[book]]\nname = 'mine'\ncount = 8\npaper = 'a5'")?;
//! let book = spec.make("mine")?;
//! assert_eq!(book.puzzles().len(), 8);
//! assert!(book.pdf(Part::Interior)?.starts_with(b"%PDF"));
//! assert!(book.page_svg(Part::Interior, 1)?.starts_with("<svg"));
//!
//! // The spec has no seed, so the book got a fresh one. That seed makes it again.
//! let again = spec.with_seed(book.seed()).make("mine")?;
//! assert_eq!(again.pdf(Part::Interior)?, book.pdf(Part::Interior)?);
//! # Ok::<(), puzzlebook::Error>(())
//! ```
//!
//! # Puzzles alone
//!
//! A [`Request`] makes them, [`grade`] reads them, and [`explain`] solves one step by step.
//!
//! ```
//! use puzzlebook::{Kind, Level, Request};
//!
//! let made = Request::new().kind(Kind::Diagonal).level(Level::Medium).count(2).generate()?;
//! for step in puzzlebook::explain(&made.puzzles[0])?.steps {
//!     println!("{}", step.text);
//! }
//!
//! let line = ".....5.6.1....9.582.3.1..9.5..1.......45.21.......7..3.1..8.9.638.9....4.9.6.....";
//! assert_eq!(puzzlebook::grade(line)?[0].level, Some(Level::Easy));
//! # Ok::<(), puzzlebook::Error>(())
//! ```
//!
//! A [`Monitor`] reports progress and cancels. The work runs on [rayon]'s threads, and its result
//! does not depend on their number.
//!
//! # Features
//!
//! `cli` is the `puzzlebook` command, and `server` adds its `studio` and `preview`. Both are on by default. A
//! library user needs neither, and builds sooner with `default-features = false`. `web` is the studio for a
//! browser, which `packaging/web` builds.

// Code that only the command uses is unused without it, so only the full build checks for that.
#![cfg_attr(not(feature = "server"), allow(dead_code, unused_imports))]

// Front ends.
mod api;
#[cfg(feature = "cli")]
mod cli;
mod disk;
#[cfg(feature = "server")]
mod server;
#[cfg(feature = "studio")]
mod studio;
#[cfg(any(feature = "web", all(feature = "studio", test)))]
mod web;

// The pipeline.
mod edition;
mod export;
mod generate;
mod layout;
mod output;
mod press;
mod record;
mod report;
mod spec;

// Puzzles.
mod content;
mod import;
mod kinds;
mod markdown;
mod teach;

// Foundations.
mod draw;
mod error;
mod finding;
mod hash;
mod message;
mod monitor;
mod named;
mod parallel;
mod printing;
mod text;
mod word_list;
mod world;

#[cfg(test)]
mod testing;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
mod manual {}

pub use api::{Book, Generated, Request, Spec, explain, grade};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use edition::Part;
pub use error::{Error, Place};
pub use finding::{Finding, Severity};
pub use kinds::digits::CageRecord;
pub use kinds::{
    Boxes, CellDigit, KindName as Kind, Level, Side, Status, Step, Symmetry, Technique,
};
pub use monitor::{Monitor, Progress, Stage};
pub use record::{Explanation, Record};
pub use report::{PrintedPuzzle, Report};
