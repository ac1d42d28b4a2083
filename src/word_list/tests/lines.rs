//! Words and headings in running text.

use super::*;

#[test]
fn any_separator_parts_words_but_a_space_does_not() {
    words(
        EITHER,
        "<cat|ice cream|cow|x-ray>",
        &[
            "cat\nice cream\ncow\nx-ray",
            "\n cat \n\n\nice\u{a0} cream\ncow\n\nx-ray\n",
            "cat,ice cream,cow,x-ray",
            "cat, ice cream, cow, x-ray,",
            "cat,\nice cream,\ncow,\nx-ray",
            "cat; ice cream;\ncow; x-ray",
            "cat\tice cream\ncow\tx-ray",
            "cat | ice cream | cow | x-ray",
            "cat، ice cream，cow、x-ray",
            "cat, ice cream, cow\nx-ray",
            "\"cat\", 'ice cream', “cow”, «x-ray»",
        ],
    );
}

#[test]
fn bullets_checkboxes_and_numbering_are_taken_off() {
    words(
        TEXT,
        "<cat|dog|cow>",
        &[
            "1. cat\n2) dog\n(3) cow",
            "1.cat\n2.dog\n3.cow",
            "1 cat\n2 dog\n3 cow",
            "1.\tcat\n2.\tdog\n3.\tcow",
            "1\tcat\n2\tdog\n3\tcow",
            "- cat\n* dog\n•\tcow",
            "- [ ] cat\n- [x] dog\n☐ cow",
            "a) cat\nb) dog\nc) cow",
            "- **cat**\n- **dog**\n- **cow**",
            "1. cat, 2. dog, 3. cow",
            "1. cat 2. dog 3. cow",
            "\tcat\n\tdog\n\tcow",
        ],
    );
    words(TEXT, "<7 seas|3.14|9:30>", &["7 seas\n3.14\n9:30"]);
}

#[test]
fn spaces_part_a_lone_line_of_five_or_more() {
    words(EITHER, "<cat|dog|cow|pig|hen>", &["cat dog cow pig hen\n"]);
    words(TEXT, "<cat|dog|cow>", &["cat - dog - cow"]);
    words(TEXT, "<great white shark>", &["great white shark"]);
    words(TEXT, "<once in a blue moon>", &["\"once in a blue moon\""]);
}

#[test]
fn phrases_among_words_are_not_taken_for_clues() {
    words(
        TEXT,
        "<cat|jack in the box|the moon>",
        &["cat, jack in the box, the moon", "cat\njack in the box\nthe moon"],
    );
    words(TEXT, "<the sun|the moon|the sea|the sky>", &["the sun, the moon\nthe sea, the sky"]);
    words(EITHER, "<Paris|Washington, D.C.|Rome>", &["Paris\n\"Washington, D.C.\"\nRome"]);
    words(
        TEXT,
        "<The Lord of the Rings|Gone with the Wind>",
        &["The Lord of the Rings\nGone with the Wind"],
    );
}

#[test]
fn marked_headings_start_topics() {
    let forms = [
        "# @",
        "## @ ##",
        "#@",
        "[@]",
        "@:",
        "**@**",
        "**@:**",
        "@\n===",
        "@\n-----",
        "Topic: @",
        "Thema: @",
        "Week 1: @",
        "--- @ ---",
    ];
    for form in forms {
        let [animals, fruit] = ["Animals", "Fruit"].map(|title| form.replace('@', title));
        words(
            EITHER,
            TWO_TOPICS,
            &[&format!("{animals}\ncat\ndog\ncow\n{fruit}\napple\npear\nplum")],
        );
        words(
            TEXT,
            TWO_TOPICS,
            &[
                &format!("{animals}\n\ncat, dog, cow\n\n{fruit}\n\n- apple\n- pear\n- plum"),
                &format!("My word lists\n\n{animals}\ncat\tdog\tcow\n\n{fruit}\napple\tpear\tplum"),
                &format!("# My book\n\n{animals}\ncat\ndog\ncow\n\n{fruit}\napple\npear\nplum"),
            ],
        );
    }
    words(
        TEXT,
        "Week 1<cat|dog>Week 2<cow|pig>",
        &["Week 1\ncat\ndog\nWeek 2\ncow\npig", "Week 1: cat, dog\nWeek 2: cow, pig"],
    );
}

#[test]
fn a_title_may_share_a_line_with_its_words() {
    words(
        EITHER,
        TWO_TOPICS,
        &[
            "Animals: cat, dog, cow\nFruit: apple, pear, plum",
            "- **Animals**: cat; dog; cow\n- **Fruit**: apple; pear; plum",
            "- **Animals:** cat, dog, cow\n- **Fruit:** apple, pear, plum",
            "Animals - cat, dog, cow\nFruit - apple, pear, plum",
            "Animals: cat, dog, cow; Fruit: apple, pear, plum",
        ],
    );
    words(
        TEXT,
        TWO_TOPICS,
        &[
            "My lists\nAnimals: cat, dog,\n  cow\nFruit: apple, pear, plum",
            "Title: Animals\nWords: cat, dog, cow\nTitle: Fruit\nWords: apple, pear, plum",
        ],
    );
}

#[test]
fn layout_alone_can_show_a_heading() {
    words(
        TEXT,
        TWO_TOPICS,
        &[
            "Animals\n  cat\n  dog\n  cow\nFruit\n\tapple\n\tpear\n\tplum",
            "Animals\n- cat\n- dog\n- cow\n\nFruit\n\n1. apple\n2. pear\n3. plum",
            "1. Animals\n- cat\n- dog\n- cow\n2. Fruit\n- apple\n- pear\n- plum",
            "- Animals\n  - cat\n  - dog\n  - cow\n- Fruit\n  - apple\n  - pear\n  - plum",
        ],
    );
    words(
        EITHER,
        TWO_TOPICS,
        &[
            "Animals\ncat, dog, cow\n\nFruit\napple, pear, plum",
            "Animals\ncat,dog,cow\nFruit\napple,pear,plum",
            "Animals\ncat\ndog\ncow\n\nFruit\napple\npear\nplum",
            "Animals\n\ncat\ndog\ncow\n\nFruit\n\napple\npear\nplum",
            "My book\n\nAnimals\ncat\ndog\ncow\n\nFruit\napple\npear\nplum",
        ],
    );
    words(
        EITHER,
        "ANIMALS<Cat|Dog>FRUIT<Apple|Pear>",
        &["ANIMALS\nCat\nDog\n\nFRUIT\nApple\nPear", "ANIMALS\nCat\nDog\nFRUIT\nApple\nPear"],
    );
}

#[test]
fn a_line_that_is_not_plainly_a_heading_stays_a_word() {
    words(
        EITHER,
        "<Cat|Dog|Apple|Pear>",
        &["Cat\nDog\n\nApple\nPear", "Cat\n\nDog\n\nApple\n\nPear"],
    );
    words(TEXT, "<Monday|cat|dog>", &["Monday\ncat\ndog"]);
    words(TEXT, "<cat|USA|dog|cow>", &["cat\nUSA\ndog\ncow", "cat\nUSA\n---\ndog\ncow"]);
    words(TEXT, "<cat>Fruit<apple>", &["cat\n# Fruit\napple"]);
    words(TEXT, "Space<NASA|moon|star>", &["# Space\n\nNASA\nmoon\nstar"]);
    words(TEXT, "<word|work|world|worm>", &["word\nwork\nworld\nworm", "word, work, world\nworm"]);
}

#[test]
fn a_doubtful_heading_is_refused_until_it_is_marked() {
    words(TEXT, "3: cannot tell whether `NASA` is a heading", &["SPACE\nmoon\nNASA\nstar\nsun"]);
    words(TEXT, "SPACE<moon|NASA|star|sun>", &["# SPACE\nmoon\nNASA\nstar\nsun"]);
    words(TEXT, "2: `**dog**` looks like a heading", &["**cat**\n**dog**\n**cow**"]);
}

#[test]
fn topics_with_one_title_are_merged_and_empty_ones_left_out() {
    words(TEXT, "Pets<cat|dog>Fruit<fig>", &["# Pets\ncat\n# None\n# Fruit\nfig\n# PETS\ndog"]);
    clued(EITHER, "1: the list has no words", &["", " \n\n", ",,,\n,,", "# Animals", "sep=;\n"]);
}

#[test]
fn each_entry_knows_its_line() {
    let lines = |text: &str, is_table: bool| -> Vec<usize> {
        let topics = read(text, is_table, Unused).unwrap().topics;
        topics.iter().flat_map(|topic| &topic.entries).map(|entry| entry.line).collect()
    };
    assert_eq!(lines("\n# Pets\ncat, dog, cow\n\npig", false), [3, 3, 3, 5]);
    assert_eq!(lines("sep=;\nword;clue\n\n\ncat;\"A\npet\"\n;\ndog;It barks", true), [5, 8]);
    let array = ["# Pets", "", "cat"].map(String::from);
    assert_eq!(of_items(&array, Unused).unwrap().topics[0].entries[0].line, 3);
}

#[test]
fn an_item_is_one_word_a_word_with_its_clue_or_a_heading() {
    assert_eq!(
        items(&["Cat", "# Places", "Washington, D.C."], Unused),
        "<Cat>Places<Washington, D.C.>"
    );
    assert_eq!(items(&["once in a blue moon", "a, b, c"], Unused), "<once in a blue moon|a, b, c>");
    for clues in [Unused, Needed] {
        assert_eq!(items(&["cat: A small pet, often striped", "dog\tIt barks"], clues), TWO_CLUES);
        assert_eq!(items(&["cat, A small pet, often striped", "dog, It barks"], clues), TWO_CLUES);
    }
    assert_eq!(items(&["cat\tchat", "dog", "cow"], Unused), "<cat=chat|dog|cow>");
    assert!(
        items(&["cat: A pet", "Washington, D.C."], Needed).starts_with("2: `Washington, D.C.`")
    );
    assert_eq!(items(&[], Unused), "1: the list has no words");
}
