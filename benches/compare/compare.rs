//! Times puzzlebook beside its peers in one run, and prints the table of `docs/performance.md`.
//!
//!     cargo run --release --manifest-path benches/compare/Cargo.toml --example compare -- [FILE...]
//!
//! Needs Debian's `qqwing`, `sgt-puzzles` and `ghostscript`. Each puzzle file, with a 9x9 at the
//! start of each line, adds a row for solving.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use sudoku::{Sudoku, Symmetry};
use wait4::Wait4;

/// Each figure is the best of this many runs, since other work can only slow one down.
const RUNS: usize = 3;

/// Each level's share of fully dug half-turn grids. The peer is credited with free grading.
const SHARES: [(&str, f64); 4] =
    [("easy", 0.67), ("medium", 0.07), ("hard", 0.028), ("expert", 0.04)];

struct Cost {
    cpu: f64,
    wall: f64,
    megabytes: f64,
}

struct Bench {
    root: PathBuf,
    scratch: tempfile::TempDir,
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["peer-generate", count] => {
            for _ in 0..count.parse().expect("a count") {
                println!(
                    "{}",
                    Sudoku::generate_with_symmetry(Symmetry::HalfRotation).to_str_line()
                );
            }
        }
        ["peer-solve", file] => {
            let text = std::fs::read_to_string(file).expect("a puzzle file");
            let is_proper =
                |line: &&str| Sudoku::from_str_line(line).expect("a puzzle").is_uniquely_solvable();
            println!("{}", text.lines().filter(is_proper).count());
        }
        ref files => Bench::new().compare(files),
    }
}

fn row(work: &str, ours: String, theirs: String, ratio: f64, (target, met): (&str, bool)) {
    println!(
        "| {work} | {ours} | {theirs} | {ratio:.2} | {target} | {} |",
        if met { "met" } else { "**missed**" }
    );
}

fn rate_row(work: &str, ours: f64, theirs: f64, target: f64) {
    let rate = |rate: f64| format!("{rate:.0}/s");
    row(
        work,
        rate(ours),
        rate(theirs),
        ours / theirs,
        (&target.to_string(), ours >= theirs * target),
    );
}

impl Bench {
    fn new() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let built = Command::new("cargo").args(["build", "--release"]).current_dir(&root).status();
        assert!(built.is_ok_and(|status| status.success()), "puzzlebook did not build");
        Self { root, scratch: tempfile::tempdir().expect("a scratch folder") }
    }

    /// Runs a shell command in the scratch folder, with `$ours` and `$peer` set.
    fn run(&self, script: &str) -> Cost {
        let mut command = Command::new("sh");
        command.args(["-ec", script]).current_dir(self.scratch.path()).stdout(Stdio::null());
        command.env("ours", self.root.join("target/release/puzzlebook"));
        command.env("peer", std::env::current_exe().expect("a path of its own"));
        command.env("PATH", std::env::var("PATH").unwrap_or_default() + ":/usr/games");
        let start = Instant::now();
        let used = command.spawn().and_then(|mut child| child.wait4()).expect("a shell");
        assert!(used.status.success(), "failed: {script}");
        let cpu = (used.rusage.utime + used.rusage.stime).as_secs_f64();
        Cost {
            cpu,
            wall: start.elapsed().as_secs_f64(),
            megabytes: used.rusage.maxrss as f64 / 1e6,
        }
    }

    fn cost(&self, script: &str) -> Cost {
        (0..RUNS).map(|_| self.run(script)).min_by(|a, b| a.wall.total_cmp(&b.wall)).expect("a run")
    }

    /// Puzzles a second of CPU time, for a command that makes `$count`.
    fn rate(&self, count: usize, script: &str) -> f64 {
        count as f64 / self.cost(&script.replace("$count", &count.to_string())).cpu
    }

    fn our_rate(&self, count: usize, flags: &str) -> f64 {
        self.rate(count, &format!("\"$ours\" generate -j1 --seed 1 --count $count {flags}"))
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.scratch.path().join(name), text).expect("a scratch file");
    }

    fn compare(&self, files: &[&str]) {
        println!("| Work | puzzlebook | Peer | Ratio | Target | |\n|---|---|---|---|---|---|");
        self.levels();
        files.iter().for_each(|file| self.solving(Path::new(file)));
        self.variants();
        self.books();
        self.kinds();
    }

    fn levels(&self) {
        let ungraded = self.rate(10_000, "\"$peer\" peer-generate $count");
        let qqwing = self
            .rate(100, "qqwing --generate $count --symmetry rotate180 --difficulty intermediate");
        let mut slowest = f64::MAX;
        for (level, share) in SHARES {
            let ours = self
                .our_rate((share * 50_000.0) as usize, &format!("--level {level} --clues minimal"));
            rate_row(
                &format!("Minimal {level} 9x9, against the `sudoku` crate"),
                ours,
                ungraded * share,
                2.0,
            );
            slowest = slowest.min(ours);
        }
        rate_row("The slowest of those, against `qqwing`", slowest, qqwing, 10.0);
    }

    fn solving(&self, file: &Path) {
        let text = std::fs::read_to_string(file).expect("a puzzle file");
        let lines: Vec<String> =
            text.lines().filter_map(|line| Some(format!("{}\n", line.get(..81)?))).collect();
        // Repeated, so that starting the process counts for little.
        let copies = 40_000usize.div_ceil(lines.len());
        self.write("puzzles.txt", &lines.concat().repeat(copies));
        let [ours, theirs] =
            ["\"$ours\" solve -j1 puzzles.txt", "\"$peer\" peer-solve puzzles.txt"]
                .map(|script| self.rate(lines.len() * copies, script));
        let name = file.file_name().unwrap_or_default().display();
        rate_row(&format!("Solving {name}, against the `sudoku` crate"), ours, theirs, 1.0);
    }

    fn variants(&self) {
        for (name, flags, solo, count) in [
            ("6x6", "--size 6", "2x3db", 2000),
            ("12x12", "--size 12", "3x4db", 40),
            ("16x16", "--size 16", "4x4db", 10),
            ("diagonal", "--kind diagonal", "3x3xdb", 200),
            ("jigsaw", "--kind jigsaw", "9jdb", 100),
        ] {
            let ours = self.our_rate(count * 10, &format!("{flags} --level easy --clues minimal"));
            let theirs = self.rate(count, &format!("sgt-solo --generate $count '{solo}#1'"));
            rate_row(&format!("Minimal easy {name}, against `sgt-solo`"), ours, theirs, 3.0);
        }
    }

    fn books(&self) {
        let seconds = |seconds: f64| format!("{seconds:.3} s");
        std::fs::copy(self.root.join("books.toml"), self.scratch.path().join("books.toml"))
            .expect("books.toml");
        let ours = self.cost("\"$ours\" build -j1 classic-100").cpu;
        let theirs = self.cost(
            "(sgt-solo --generate 30 '3x3db#1'; sgt-solo --generate 30 '3x3di#1'
              sgt-solo --generate 25 '3x3da#1'; sgt-solo --generate 15 '3x3de#1') |
             sgt-solo --print 2x2 --with-solutions > solo.ps; ps2pdf solo.ps",
        );
        let ratio = theirs.cpu / ours;
        row(
            "`classic-100`, against `sgt-solo` and `ps2pdf`",
            seconds(ours),
            seconds(theirs.cpu),
            ratio,
            ("25", ratio >= 25.0),
        );

        let hard = |jobs| {
            self.cost(&format!("\"$ours\" generate -j{jobs} --seed 1 --level hard --count 2000"))
                .wall
        };
        let (two, one) = (hard(2), hard(1));
        row(
            "2,000 hard, two threads against one (wall time)",
            seconds(two),
            seconds(one),
            one / two,
            ("1.8", one / two >= 1.8),
        );

        let [large, small] = [10_000, 1000].map(|count| {
            self.write(
                "long.toml",
                &format!("[[book]]\nname = 'long'\nseed = 1\ncount = {count}\nper_page = 4"),
            );
            self.cost("exec \"$ours\" build -j1 --spec long.toml")
        });
        let ratio = large.cpu / small.cpu;
        row(
            "A book of 10,000 against one of 1,000",
            seconds(large.cpu),
            seconds(small.cpu),
            ratio,
            ("at most 11", ratio <= 11.0),
        );
        let memory = large.megabytes;
        row(
            "The memory of that book",
            format!("{memory:.0} MB"),
            "limit 150 MB".into(),
            memory / 150.0,
            ("at most 1", memory <= 150.0),
        );
    }

    /// The slowest of everything that `list kinds` offers, in one run each.
    fn kinds(&self) {
        let listed = Command::new(self.root.join("target/release/puzzlebook"))
            .args(["list", "kinds"])
            .output();
        let listed = String::from_utf8(listed.expect("a list").stdout).expect("text");
        let (mut kind, mut slowest) = ("", (0.0, String::new()));
        for line in listed.lines().skip(1) {
            let mut words = line.split([' ', ',']).filter(|word| !word.is_empty());
            let first = words.next().unwrap_or("");
            let Some((size, _)) = first.split_once('x').filter(|_| line.starts_with("    ")) else {
                kind = first;
                continue;
            };
            for level in words {
                let wall = self.run(&format!("\"$ours\" generate -q -j2 --seed 1 --count 100 --kind {kind} --size {size} --level {level}")).wall;
                if wall > slowest.0 {
                    slowest = (
                        wall,
                        format!(
                            "100 of the slowest kind and level, {level} {first} {kind}, on two threads"
                        ),
                    );
                }
            }
        }
        let (wall, work) = slowest;
        row(
            &work,
            format!("{wall:.1} s"),
            "limit 60 s".into(),
            wall / 60.0,
            ("at most 1", wall <= 60.0),
        );
    }
}
