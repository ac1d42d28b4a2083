//! Words with their clues.

use super::*;

#[test]
fn a_clue_follows_any_separator_and_may_hold_others() {
    for mark in [": ", ":", " - ", " – ", "—", " -- ", " = ", "\t", ", ", ",", "; ", " | "] {
        let (cat, dog) =
            (format!("cat{mark}A small pet, often striped"), format!("dog{mark}It barks"));
        clued(
            EITHER,
            TWO_CLUES,
            &[
                &format!("{cat}\n{dog}"),
                &format!("1. {cat}\n\n2. {dog}"),
                &format!("Word{mark}Clue\n{cat}\n{dog}"),
                &format!("A small pet, often striped{mark}cat\nIt barks{mark}dog"),
            ],
        );
        clued(
            EITHER,
            "Cats<cat=A small pet, often striped>Dogs<dog=It barks>",
            &[
                &format!("# Cats\n{cat}\n# Dogs\n{dog}"),
                &format!("Cats:\n{cat}\nDogs:\n{dog}"),
                &format!("Cats\n{cat}\n\nDogs\n{dog}"),
            ],
        );
    }
    clued(TEXT, TWO_CLUES, &["**cat**: A small pet, often striped\ndog - It barks"]);
    clued(TEXT, "<cat=A small pet, often striped>", &["cat: A small pet, often striped"]);
}

#[test]
fn a_table_of_clues_may_have_its_columns_in_any_order() {
    clued(
        EITHER,
        TWO_CLUES,
        &[
            "cat,\"A small pet, often striped\"\ndog,It barks",
            "Question,Answer\nA small pet, often striped,cat\nIt barks,dog",
            "No,Word,Level,Definition\n1,cat,easy,\"A small pet,\noften striped\"\n2,dog,hard,It barks",
            "Palabra;Pista\ncat;A small pet, often striped\ndog;It barks",
            "| Word | Clue |\n|---|---|\n| cat | A small pet, often striped |\n| dog | It barks |",
        ],
    );
    clued(
        EITHER,
        "<PARIS=Capital of France|ROME=Capital of Italy>",
        &["PARIS,Capital of France\nROME,Capital of Italy"],
    );
    clued(TABLE, TWO_CLUES, &["Animal,Clue\ncat,\"A small pet, often striped\"\ndog,It barks"]);
    clued(
        TABLE,
        "Pets<cat=A pet|dog=It barks>",
        &[
            "clue,topic,word\nA pet,Pets,cat\nIt barks,Pets,dog",
            "Pets,cat,A pet\nPets,dog,It barks",
            "Pets\nword,clue\ncat,A pet\ndog,It barks",
        ],
    );
}

#[test]
fn one_line_may_hold_several_clues() {
    clued(
        TEXT,
        TWO_CLUES,
        &[
            "cat: A small pet, often striped; dog: It barks",
            "cat:A small pet, often striped,dog:It barks",
            "cat = A small pet, often striped, dog = It barks",
        ],
    );
    check(
        TEXT,
        &[Needed],
        "1: `dog` has no clue",
        &["cat:A pet,dog,cow:It moos", "cat: A pet; cow: It moos; dog"],
    );
}

#[test]
fn a_space_is_enough_before_a_plain_clue() {
    clued(
        TEXT,
        "<CAT=A pet, often striped|ICE CREAM=Cold treat>",
        &["CAT A pet, often striped\nICE CREAM Cold treat"],
    );
    clued(TEXT, "<cat=A pet|dog=It barks>", &["cat A pet\ndog It barks"]);
    check(
        TEXT,
        &[Needed],
        "<cat=small pet|dog=loyal friend>",
        &["cat small pet\ndog loyal friend"],
    );
    check(TEXT, &[Needed], "1: `ice cream` has no clue", &["ice cream\npolar bear"]);
}

#[test]
fn a_clue_may_be_one_word() {
    let expected = "<cat=chat|dog=chien|cow=vache>";
    clued(
        EITHER,
        expected,
        &[
            "cat: chat\ndog: chien\ncow: vache",
            "word,clue\ncat,chat\ndog,chien\ncow,vache",
            "English\tFrench\ncat\tchat\ndog\tchien\ncow\tvache",
            "cat: \"chat\"\ndog: \"chien\"\ncow: \"vache\"",
        ],
    );
    let pairs = ["cat,chat\ndog,chien\ncow,vache", "cat\tchat\ndog\tchien\ncow\tvache"];
    check(EITHER, &[Needed], expected, &pairs);
    words(EITHER, "1: cannot tell whether `cat", &pairs);
    words(TABLE, "<cat|chat|dog|chien|cow|vache>", &[&format!("Words\n{}", pairs[0])]);
}

#[test]
fn clues_or_topics_are_chosen_for_the_whole_text() {
    clued(
        TEXT,
        "<cat=A pet|dog=It barks|flag=red, white, blue>",
        &["cat: A pet\ndog: It barks\nflag: red, white, blue"],
    );
    words(
        TEXT,
        "Animals<cat|dog|cow>Food<ice cream>",
        &["Animals: cat, dog, cow\nFood: ice cream"],
    );
    words(TEXT, "1: cannot tell whether", &["big: large, huge\nsmall: tiny, wee"]);
    check(
        TEXT,
        &[Needed],
        "<big=large, huge|small=tiny, wee>",
        &["big: large, huge\nsmall: tiny, wee"],
    );
    check(TEXT, &[Needed], "1: `cat` has no clue", &["Pets: cat, dog\nFruit: fig, pear"]);
    words(TEXT, "2: cannot tell whether", &["cat: A pet\nflag: red, white, blue"]);
    words(TEXT, "<cat=A pet|flag=red, white, blue>", &["cat: A pet\nflag: \"red, white, blue\""]);
    words(
        TEXT,
        "1: cannot tell whether",
        &["Animals: cat dog cow pig hen\nFruit: fig pear plum lime date"],
    );
}

#[test]
fn a_word_that_is_also_a_label_keeps_its_clue() {
    clued(
        TEXT,
        "Books<page=A leaf|title=Its name|spine=Its back>",
        &["# Books\npage: A leaf\ntitle: Its name\nspine: Its back"],
    );
    clued(
        EITHER,
        "<theme=The main idea|answer=A reply>",
        &["theme: The main idea\nanswer: A reply", "theme,The main idea\nanswer,A reply"],
    );
    clued(
        EITHER,
        "<word=A unit of speech|cat=A pet>",
        &["word: A unit of speech\ncat: A pet", "word,A unit of speech\ncat,A pet"],
    );
}

#[test]
fn a_missing_clue_is_named_where_one_is_needed() {
    let texts = [
        "cat: A pet\ndog\ncow: It moos",
        "cat: A pet\ndog:\ncow: It moos",
        "cat,A pet\ndog,\ncow,It moos",
    ];
    check(EITHER, &[Needed], "2: `dog` has no clue", &texts);
    words(EITHER, "<cat=A pet|dog|cow=It moos>", &texts);
    check(
        EITHER,
        &[Needed],
        "1: `cat` has no clue",
        &["cat, dog, cow", "cat,dog", "Pets: cat, dog, cow", "cat\ndog: It barks"],
    );
}

#[test]
fn what_may_be_a_stray_clue_or_label_is_refused() {
    clued(
        TEXT,
        "2: cannot tell whether",
        &["cat: A pet that likes\nto sit by the fire\ndog: It barks"],
    );
    words(TEXT, "2: cannot tell whether", &["cat\nA small pet\ndog\nIt barks"]);
    clued(
        TABLE,
        "1: cannot tell whether",
        &["Beast,Fact\ncat,A pet\ndog,It barks", "cat,noun,A pet\nrun,verb,To go fast"],
    );
    clued(
        TEXT,
        "2: the clues are on lines",
        &["Word: cat\nClue: A pet\nWord: dog\nClue: It barks"],
    );
    clued(TABLE, "3: the clue `It barks` has no word", &["word,clue\ncat,A pet\n,It barks"]);
    clued(
        TABLE,
        "1: a quotation mark is never closed",
        &["cat,\"A pet\ndog,It barks\ncow,It moos"],
    );
}
