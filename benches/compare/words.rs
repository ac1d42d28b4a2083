//! Word searches and crosswords, against two npm packages that are given the same lists.

use super::{Bench, at_least, generate, rate_row, row};
use serde_json::Value;
use std::process::Stdio;

const LISTS: usize = 100;
const WORDS: usize = 20;
const SIDE: usize = 15;
const PACKAGES: [&str; 2] = ["@blex41/word-search@1.2", "crossword-layout-generator@0.1"];

/// One kind's rows.
struct Contest {
    kind: &'static str,
    flags: &'static str,
    work: &'static str,
    peer: &'static str,
    /// So many that starting Node.js counts for little.
    peer_count: usize,
}

const CONTESTS: [Contest; 2] = [
    Contest {
        kind: "word-search",
        flags: "--size 15 --level hard",
        work: "Word search, 15x15 with 20 words",
        peer: "@blex41/word-search",
        peer_count: 10 * LISTS,
    },
    Contest {
        kind: "crossword",
        flags: "",
        work: "Crossword of 20 words",
        peer: "crossword-layout-generator",
        peer_count: LISTS,
    },
];

/// The first words of a topic that can all be in one word search just once, if it has enough.
fn list_of(topic: &str) -> Option<Vec<String>> {
    let is_plain = |word: &&str| word.bytes().all(|letter| letter.is_ascii_lowercase());
    let is_inside = |inner: &str, outer: &str| {
        outer.contains(inner) || outer.contains(&String::from_iter(inner.chars().rev()))
    };
    let mut list: Vec<String> = vec![];
    for word in topic.lines().filter(is_plain).filter(|word| (3..=SIDE).contains(&word.len())) {
        if !list.iter().any(|other| is_inside(word, other) || is_inside(other, word)) {
            list.push(word.into());
        }
    }
    list.get(..WORDS).map(Vec::from)
}

/// What one side made.
struct Quality {
    /// The share of a grid's squares that are cells, in percent.
    density: f64,
    /// The words left out, for each hundred grids.
    dropped: f64,
}

impl Quality {
    fn of(records: &str) -> Self {
        let (mut grids, mut density, mut dropped) = (0.0, 0.0, 0);
        for line in records.lines() {
            let record: Value = serde_json::from_str(line).expect("a record");
            let squares = record["clues"].as_str().expect("a grid");
            grids += 1.0;
            density +=
                squares.matches(|square| square != '#').count() as f64 / squares.len() as f64;
            dropped += WORDS - record["words"].as_array().expect("its words").len();
        }
        Self { density: 100.0 * density / grids, dropped: 100.0 * dropped as f64 / grids }
    }
}

impl Bench {
    pub fn words(&self) {
        match self.node() {
            Some(node) => {
                self.write_lists();
                CONTESTS.iter().for_each(|contest| self.contest(contest, &node));
            }
            None => eprintln!(
                "skipped: the rows against {}, which need Node.js and npm, or a NODE_PATH that has them",
                PACKAGES.join(" and ")
            ),
        }
        self.books_of_100(&["word-search"], 3.0);
    }

    /// The command that runs the peers. They are installed under `target`, unless Node.js finds them.
    fn node(&self) -> Option<String> {
        self.write("word-peers.cjs", include_str!("word-peers.cjs"));
        self.write("lists.json", "[]");
        let folder = self.root.join("target/peers");
        let folder = folder.display();
        let node = format!(
            "NODE_PATH=\"$NODE_PATH:{folder}/node_modules\" node --single-threaded word-peers.cjs"
        );
        let works = |script: &str| {
            let mut shell = self.shell(script);
            shell
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status()
                .is_ok_and(|own| own.success())
        };
        let install =
            format!("npm install --ignore-scripts --prefix \"{folder}\" {}", PACKAGES.join(" "));
        let trial = format!("{node} crossword 0");
        (works(&trial) || (works(&install) && works(&trial))).then_some(node)
    }

    /// The same lists as `lists.json` for the peers, and as `lists.txt` for us.
    fn write_lists(&self) {
        let listing = self.output("\"$ours\" list topics");
        let ids = listing.lines().skip(1).filter_map(|line| line.split_whitespace().next());
        let topics = ids.map(|id| self.output(&format!("\"$ours\" list topics {id}")));
        let lists = Vec::from_iter(topics.filter_map(|topic| list_of(&topic)).take(LISTS));
        assert_eq!(lists.len(), LISTS, "too few topics");
        let mut text = String::new();
        for (number, list) in lists.iter().enumerate() {
            text += &format!("# List {number}\n");
            text.extend(list.iter().zip(1..).map(|(word, clue)| format!("{word}: Clue {clue}\n")));
        }
        self.write("lists.txt", &text);
        self.write("lists.json", &Value::from(lists).to_string());
    }

    fn contest(&self, contest: &Contest, node: &str) {
        let Contest { kind, flags, work, peer, peer_count } = *contest;
        let ours =
            generate(&format!("--kind {kind} --words lists.txt --word-count {WORDS} {flags}"));
        let theirs = format!("{node} {kind} $count");
        let commands = [(10 * peer_count, &*ours), (peer_count, &*theirs)];
        let [our_rate, their_rate] = self.rates(commands);
        rate_row(&format!("{work}, against `{peer}`"), our_rate, their_rate, 10.0);

        let [ours, theirs] = commands.map(|(_, script)| {
            Quality::of(&self.output(&script.replace("$count", &peer_count.to_string())))
        });
        if kind == "crossword" {
            let [our_share, their_share] =
                [&ours, &theirs].map(|own| format!("{:.0}%", own.density));
            let ratio = ours.density / theirs.density;
            row(
                "The squares of those grids that are cells",
                our_share,
                their_share,
                ratio,
                at_least(1.0),
            );
        }
        println!(
            "| The words dropped from 100 of those | {:.1} | {:.1} | |",
            ours.dropped, theirs.dropped
        );
        if ours.dropped > 0.0 {
            eprintln!("missed: {work}: words were dropped");
        }
    }

    fn output(&self, script: &str) -> String {
        let output = self.shell(script).stderr(Stdio::inherit()).output().expect("a shell");
        assert!(output.status.success(), "failed: {script}");
        String::from_utf8(output.stdout).expect("text")
    }
}
