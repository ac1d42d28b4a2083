//! What holds for any text, and for any list that is written out.

use super::*;
use proptest::prelude::*;

const SCRAPS: &[&str] = &[
    "\n",
    "\n",
    "\n",
    "\n\n",
    ",",
    ",",
    ", ",
    ";",
    "\t",
    "|",
    ":",
    ": ",
    " - ",
    "=",
    "\"",
    "“",
    " ",
    "  ",
    "# ",
    "**",
    "[",
    "]",
    "---",
    "1",
    "2.",
    "•",
    "cat",
    "Dog",
    "COW",
    "É",
    "猫",
    "、",
    "\u{a0}",
    "\r",
    "A small pet",
    "word",
    "Clue",
    "Topic",
    "Week 1",
    "sep=",
];

type Lists = Vec<(String, Vec<String>)>;

/// No word has a vowel, so none is a label.
fn lists() -> impl Strategy<Value = Lists> {
    let word = "[b-df-hj-np-t]{3,8}( [b-df-hj-np-t]{3,6})?";
    let words = prop::collection::btree_set(word, 6..20).prop_map(Vec::from_iter);
    let lists = prop::collection::btree_map("[B-DF-H][b-df-h]{3,8}", words, 2..12);
    lists.prop_map(Vec::from_iter)
}

proptest! {
    #[test]
    fn no_text_panics_or_gives_an_empty_topic(
        scraps in prop::collection::vec(prop::sample::select(SCRAPS), 0..30),
        any in ".{0,60}",
    ) {
        for text in [scraps.concat(), any] {
            let array: Vec<String> = text.lines().map(String::from).collect();
            for clues in [Unused, Needed] {
                let results = [read(&text, false, clues), read(&text, true, clues), of_items(&array, clues)];
                for topic in results.iter().flatten().flat_map(|list| &list.topics) {
                    prop_assert!(!topic.entries.is_empty());
                    prop_assert!(topic.entries.iter().all(|entry| !entry.word.is_empty()));
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn the_same_topics_read_alike_in_every_layout(lists in lists()) {
        let each = |write: &dyn Fn(&str, &[String]) -> String| -> String {
            lists.iter().map(|(title, words)| write(title, words)).collect()
        };
        let expected = each(&|title, words| format!("{title}<{}>", words.join("|")));
        words(TEXT, &expected, &[
            &each(&|title, words| format!("# {title}\n{}\n", words.join("\n"))),
            &each(&|title, words| format!("{title}\n{}\n\n", words.join("\n"))),
            &each(&|title, words| format!("{title}\n- {}\n", words.join("\n- "))),
            &each(&|title, words| format!("{title}\n{}\n", words.join(", "))),
            &each(&|title, words| format!("{title}: {}\n", words.join(", "))),
        ]);
        for separator in [",", ";", "\t"] {
            let row = |at: usize| {
                let cells = lists.iter().map(|(title, words)| match at {
                    0 => title.as_str(),
                    _ => words.get(at - 1).map_or("", String::as_str),
                });
                cells.collect::<Vec<_>>().join(separator) + "\n"
            };
            let long = each(&|title, words| {
                words.iter().map(|word| format!("{title}{separator}{word}\n")).collect()
            });
            words(if separator == "\t" { EITHER } else { TABLE }, &expected, &[
                &(0..20).map(row).collect::<String>(),
                &each(&|title, words| format!("{title}{separator}{}\n", words.join(separator))),
                &each(&|title, words| format!("{title}{separator}\"{}\"\n", words.join(", "))),
                &format!("Topic{separator}Word\n{long}"),
                &long,
            ]);
        }
    }
}
