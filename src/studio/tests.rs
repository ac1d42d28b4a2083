use super::catalogue::catalogue;
use super::watched::{Shared, Watched};
use crate::edition::{Edition, Part};
use crate::error::Result;
use crate::generate::Lock;
use crate::monitor::Monitor;
use crate::named::Named;
use crate::spec::{BookKey, Overrides, Spec};
use crate::world::File;
use crate::{disk, testing};
use std::path::Path;
use std::sync::Arc;

/// A folder whose books are built with one cache, as the studio's are.
struct Workspace {
    folder: tempfile::TempDir,
    shared: Arc<Shared>,
}

impl Workspace {
    fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), shared: Shared::over(Arc::new(disk::Disk)) }
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.folder.path().join(name), text).unwrap();
    }

    fn edition(&self, keys: &str, has_cache: bool, monitor: &Monitor) -> Result<Edition> {
        let plain = disk::file(&self.folder.path().join("books.toml"));
        let file = if has_cache {
            File { world: Watched::new(&self.shared, None), ..plain }
        } else {
            plain
        };
        let spec = Spec::parse(format!("[[book]]\nname = 'b'\nseed = 1\n{keys}"), &file)?;
        Edition::compose(spec.book(None, Overrides::default())?, monitor)
    }

    fn build(&self, keys: &str) -> Edition {
        self.edition(keys, true, &Monitor::new()).unwrap_or_else(|error| panic!("{error}"))
    }

    fn assert_as_from_nothing(&self, keys: &str) {
        let result = |edition: Edition| {
            (edition.pdf(Part::Interior, &Monitor::new()).unwrap(), edition.findings)
        };
        let from_nothing = self.edition(keys, false, &Monitor::new()).unwrap();
        assert!(result(self.build(keys)) == result(from_nothing), "{keys}");
    }
}

/// How many of `later`'s puzzles are not the very objects that `earlier` has.
fn newly_made(earlier: &Edition, later: &Edition) -> usize {
    let earlier = &earlier.manuscript.puzzles;
    let puzzles = later.manuscript.puzzles.iter();
    puzzles.filter(|new| earlier.iter().all(|old| !Arc::ptr_eq(&old.solved, &new.solved))).count()
}

#[test]
fn a_change_makes_only_the_puzzles_that_it_adds() {
    let workspace = Workspace::new();
    let first = workspace.build("mix = { easy = 4, hard = 2 }");
    for (keys, made) in [
        (
            "mix = { easy = 4, hard = 2 }\ntitle = 'T'\npaper = 'a5'\ntheme = 'modern'\nhints = true",
            0,
        ),
        (
            "mix = { easy = 4, hard = 2 }\norder = 'shuffled'\nsymbols = 'letters'\nmax_pages = 40",
            0,
        ),
        ("mix = { easy = 2 }", 0),
        ("mix = { easy = 7, hard = 2 }", 3),
        (
            "[[book.section]]\nkind = 'suko'\ncount = 1\n[[book.section]]\nmix = { easy = 4, hard = 2 }",
            1,
        ),
        ("mix = { easy = 4, hard = 2 }\nsymmetry = 'none'", 6),
    ] {
        assert_eq!(newly_made(&first, &workspace.build(keys)), made, "{keys}");
    }
}

#[test]
fn nor_are_a_lock_s_or_a_file_s_puzzles_proved_again() {
    let workspace = Workspace::new();
    let made = workspace.build("count = 3");
    let clues = made.manuscript.puzzles.iter().map(|own| own.record().clues.unwrap() + "\n");
    workspace.write("mine.txt", &clues.collect::<String>());
    let read = workspace.build("from = 'mine.txt'");
    assert_eq!(newly_made(&read, &workspace.build("from = 'mine.txt'\ntitle = 'T'")), 0);

    let book = &made.manuscript.book;
    workspace.write("b.lock", &Lock::of(book, &made.contents).text(book));
    let frozen = workspace.build("count = 3");
    assert_eq!(newly_made(&frozen, &workspace.build("count = 3\ntitle = 'T'")), 0);
}

#[test]
fn a_book_that_draws_on_earlier_builds_is_the_one_that_a_command_makes() {
    let workspace = Workspace::new();
    // There are few 4x4s, so each section's puzzles depend on those before.
    let small = |first: usize, second: usize| {
        format!("size = 4\n[[book.section]]\ncount = {first}\n[[book.section]]\ncount = {second}")
    };
    for keys in [small(2, 6), small(40, 6), small(3, 9), small(30, 2), small(2, 6)] {
        workspace.assert_as_from_nothing(&keys);
    }
    let taught =
        "count = 2\nlevel = 'medium'\nhints = true\nfront_matter = ['rules', 'techniques']";
    for more in [
        "",
        "language = 'de'",
        "symbols = 'shapes'",
        "pictures = 'fruit'",
        "paper = 'a5'",
        "labels.rules = 'Help'",
        "size = 6",
    ] {
        workspace.assert_as_from_nothing(&format!("{taught}\n{more}"));
    }
    for font in ["SourceSerif4-Regular.ttf", "Fredoka-Regular.ttf"] {
        let font = Path::new(env!("CARGO_MANIFEST_DIR")).join("fonts").join(font);
        std::fs::copy(font, workspace.folder.path().join("mine.ttf")).unwrap();
        workspace.assert_as_from_nothing(&format!("{taught}\nfonts = 'mine.ttf'"));
    }
    let lines = |flags: &str| -> String {
        testing::puzzles(flags).iter().map(|own| own.record().clues.unwrap() + "\n").collect()
    };
    for text in [lines("count=2 level=easy"), lines("count=3 level=medium")] {
        workspace.write("mine.txt", &text);
        for key in ["from", "derive", "avoid"] {
            workspace.assert_as_from_nothing(&format!("count = 2\n{key} = 'mine.txt'"));
        }
    }
}

#[test]
fn a_cancelled_build_is_gone_on_with_and_ends_the_same() {
    let workspace = Workspace::new();
    let keys = "count = 60\nlevel = 'hard'";
    let stopper = Monitor::new();
    let monitor = stopper.clone().on_progress(move |progress| {
        if progress.done > 0 {
            stopper.cancel();
        }
    });
    assert!(workspace.edition(keys, true, &monitor).is_err_and(|error| error.is_cancelled()));

    let first_report = Arc::new(std::sync::OnceLock::new());
    let heard = first_report.clone();
    let monitor = Monitor::new().on_progress(move |progress| _ = heard.set(progress.done));
    workspace.edition(keys, true, &monitor).unwrap();
    assert!((1..60).contains(first_report.get().unwrap()));
    workspace.assert_as_from_nothing(keys);
}

#[test]
fn every_key_of_a_book_has_one_place_in_the_form() {
    let catalogue = catalogue();
    let groups = catalogue["groups"].as_array().unwrap().iter();
    let placed =
        groups.flat_map(|group| ["common", "folded"].map(|part| group[part].as_array().unwrap()));
    let mut placed: Vec<&str> = placed.flatten().map(|key| key.as_str().unwrap()).collect();
    let mut keys = BookKey::names();
    placed.sort_unstable();
    keys.sort_unstable();
    assert_eq!(placed, keys);
}
