//! Whatever is asked for, every word is placed, or the refusal names what stands in the way.

use super::{KINDS, LEVELS, all_words, attempt, records_of, with_words};
use crate::testing::seeded;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::{collection, option};

/// With few letters, words often lie inside others, mirror them, or arise by accident.
fn list() -> impl Strategy<Value = Vec<String>> {
    let alphabets = ["ABT", "AEINRST", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "АБВЕКОТ", "AEÉÑRT7"];
    (select(Vec::from(alphabets)), select(vec![5, 8, 14])).prop_flat_map(|(alphabet, longest)| {
        let letters = collection::vec(select(Vec::from_iter(alphabet.chars())), 2..=longest);
        collection::vec(letters.prop_map(String::from_iter), 2..24)
    })
}

fn key(name: &'static str, value: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    option::weighted(0.4, value)
        .prop_map(move |value| value.map_or(String::new(), |value| format!("{name} = '{value}'\n")))
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_word_is_placed_or_the_refusal_names_one(
        kind in select(Vec::from(KINDS)),
        list in list(),
        size in key("size", (7..=25, 7..=25).prop_map(|(columns, rows)| format!("{columns}x{rows}"))),
        count in key("count", (1..6usize).prop_map(|count| count.to_string())),
        word_count in key("word_count", (2..20usize).prop_map(|count| count.to_string())),
        level in key("level", select(Vec::from(LEVELS)).prop_map(String::from)),
    ) {
        let keys = [with_words(kind, &list), size, count, word_count, level].concat();
        match attempt(&keys) {
            Ok(made) => {
                let wanted = list.iter().map(String::as_str).collect();
                let made = records_of(&made);
                prop_assert_eq!(all_words(&made), wanted, "{}", keys);
            }
            Err(error) => {
                let said = error.message();
                let names_a_word = list.iter().any(|word| said.contains(&format!("`{word}`")));
                let is_of_the_whole = ["hard", "expert", "no other"].iter().any(|own| said.contains(own));
                prop_assert!(names_a_word || is_of_the_whole, "{}{}", keys, error);
                prop_assert!(!error.hints().is_empty(), "{}{}", keys, error);
            }
        }
    }
}
