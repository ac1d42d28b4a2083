use super::Clues::{Needed, Unused};
use super::*;
use proptest::prelude::*;

/// As `Title<word=clue|word>`, or as `line: message`.
fn shown(result: Result<WordList, Fault>) -> String {
    let entry = |entry: &Entry| match &entry.clue {
        Some(clue) => format!("{}={clue}", entry.word),
        None => entry.word.clone(),
    };
    let topic = |topic: &Topic| {
        let entries: Vec<String> = topic.entries.iter().map(entry).collect();
        format!("{}<{}>", topic.title.as_deref().unwrap_or(""), entries.join("|"))
    };
    match result {
        Ok(list) => list.topics.iter().map(topic).collect(),
        Err(fault) => format!("{}: {}", fault.line, fault.error.message()),
    }
}

const TEXT: &[bool] = &[false];
const TABLE: &[bool] = &[true];
const EITHER: &[bool] = &[false, true];

/// Each text must give `expected`, or a fault that starts with it.
#[track_caller]
fn check(sources: &[bool], clues: &[Clues], expected: &str, texts: &[&str]) {
    let mut wrong = vec![];
    for text in texts {
        for (&is_table, &clues) in sources.iter().flat_map(|a| clues.iter().map(move |b| (a, b))) {
            let found = shown(read(text, is_table, clues));
            if found != expected && (expected.ends_with('>') || !found.starts_with(expected)) {
                wrong.push(format!("{text:?} (table: {is_table}, {clues:?}) gave {found}"));
            }
        }
    }
    assert!(wrong.is_empty(), "expected {expected}\n{}", wrong.join("\n"));
}

#[track_caller]
fn words(sources: &[bool], expected: &str, texts: &[&str]) {
    check(sources, &[Unused], expected, texts);
}

#[track_caller]
fn clued(sources: &[bool], expected: &str, texts: &[&str]) {
    check(sources, &[Unused, Needed], expected, texts);
}

/// Each note, without its remedy.
fn notes(text: &str, is_table: bool) -> String {
    let notes = read(text, is_table, Unused).unwrap().notes;
    Vec::from_iter(notes.iter().filter_map(|note| note.split(';').next())).join(" / ")
}

/// The text must give `expected`, and just these `remarks`.
#[track_caller]
fn noted(sources: &[bool], expected: &str, text: &str, remarks: &str) {
    words(sources, expected, &[text]);
    sources.iter().for_each(|&is_table| assert_eq!(notes(text, is_table), remarks));
}

fn items(items: &[&str], clues: Clues) -> String {
    shown(of_items(&items.iter().map(|&item| item.into()).collect::<Vec<_>>(), clues))
}

const TWO_TOPICS: &str = "Animals<cat|dog|cow>Fruit<apple|pear|plum>";
const TWO_CLUES: &str = "<cat=A small pet, often striped|dog=It barks>";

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
fn a_table_may_have_a_column_for_each_topic() {
    words(
        EITHER,
        TWO_TOPICS,
        &[
            "Animals,Fruit\ncat,apple\ndog,pear\ncow,plum",
            "Animals\tFruit\ncat\tapple\ndog\tpear\ncow\tplum",
            "sep=;\nAnimals;Fruit\ncat;apple\ndog;pear\ncow;plum",
            "\"Animals\",\"Fruit\"\n\"cat\",\"apple\"\n\"dog\",\"pear\"\n\"cow\",\"plum\"",
            "| Animals | Fruit |\n|---|---|\n| cat | apple |\n| dog | pear |\n| cow | plum |",
        ],
    );
    words(
        TABLE,
        TWO_TOPICS,
        &[
            ",,,,\n,Animals,,Fruit,\n,cat,,apple,\n,,,,\n,dog,,pear,\n,cow,,plum,",
            "My lists,\n,\nAnimals,Fruit\ncat,apple\ndog,pear\ncow,plum",
            "No.,Animals,Fruit\n1,cat,apple\n2,dog,pear\n3,cow,plum\n4,,",
            "Title,Animals,Fruit\nWord 1,cat,apple\nWord 2,dog,pear\nWord 3,cow,plum",
            "Animals,Fruit\n\"cat, dog, cow\",\"apple\npear\nplum\"",
        ],
    );
    words(TABLE, "Week 1<Cat|Dog>Week 2<Cow|Pig>", &["Week 1,Week 2\nCat,Cow\nDog,Pig"]);
    words(
        TABLE,
        "Lands<Peru|Chad|Mali>Fruit<fig|pear|plum>",
        &["Lands,Fruit\nPeru,fig\nChad,pear\nMali,plum"],
    );
}

#[test]
fn a_table_may_have_a_row_for_each_topic() {
    words(
        EITHER,
        TWO_TOPICS,
        &[
            "Animals,cat,dog,cow\nFruit,apple,pear,plum",
            "Animals\tcat\tdog\tcow\nFruit\tapple\tpear\tplum",
            "Title,Word 1,Word 2,Word 3,Word 4\nAnimals,cat,dog,cow,\nFruit,apple,pear,plum,",
            "Title,Words\nAnimals,\"cat, dog, cow\"\nFruit,\"apple,pear,plum\"",
            "Theme,Words\nAnimals,cat,dog,cow\nFruit,apple,pear,plum",
            "Puzzle,Title,Words\n1,Animals,\"cat, dog, cow\"\n2,Fruit,\"apple,pear,plum\"",
        ],
    );
    words(
        TABLE,
        TWO_TOPICS,
        &[
            "Animals,\"cat, dog, cow\"\nFruit,\"apple; pear; plum\"",
            "Animals;cat, dog, cow\nFruit;apple, pear, plum",
            "1,Animals,cat,dog,cow\n2,Fruit,apple,pear,plum",
            "Title,,,\nAnimals,cat,dog,cow\nFruit,apple,pear,plum",
            "Title,1,2,3\nAnimals,cat,dog,cow\nFruit,apple,pear,plum",
        ],
    );
}

#[test]
fn a_table_may_have_a_row_for_each_word() {
    let expected = "Animals<cat|dog>Fruit<fig|pear>";
    words(
        EITHER,
        expected,
        &[
            "topic,word\nAnimals,cat\nFruit,fig\nanimals,dog\nFruit,pear",
            "WORT;KATEGORIE\ncat;Animals\ndog;Animals\nfig;Fruit\npear;Fruit",
            "Thème,Mot,Notes\nAnimals,cat,easy\n,dog,\nFruit,fig,hard\n,pear,",
        ],
    );
    words(
        TABLE,
        expected,
        &[
            "Animals,cat\nAnimals,dog\nFruit,fig\nFruit,pear",
            "Animals,cat\n,dog\nFruit,fig\n,pear",
            "cat,Animals\ndog,Animals\nfig,Fruit\npear,Fruit",
        ],
    );
}

#[test]
fn a_lone_column_or_row_loses_only_its_label() {
    words(EITHER, "<cat|dog>", &["Word\ncat\ndog", "WORDS\ncat\ndog", "Word list:\ncat\ndog"]);
    words(TABLE, "<cat|dog>", &["word,,\ncat,,\ndog,,", "#,Word\n1,cat\n2,dog", "Term\ncat\ndog"]);
    words(EITHER, "Sight Words<Cat|Dog>", &["Sight Words\nCat\nDog"]);
    words(TABLE, "<cat|dog|cow|pig>", &["Words,Bonus words\ncat,dog\ncow,pig"]);
    words(TABLE, "Animals<cat|dog>", &["Animals\ncat\ndog", "Animals,cat,dog"]);
    words(TABLE, "<Cat|Dog|Cow>", &["Cat\nDog\nCow", "Cat,Dog,Cow"]);
}

/// Cells that are all unlike, in one case and in no order.
fn cells(rows: usize, columns: usize) -> Vec<Vec<String>> {
    let cell = |row: usize, column: usize| {
        let number = (row * 101 + column + 1).pow(3) % 17_573;
        let letters = [number, number / 26, number / 676, row, column];
        format!("C{}", String::from_iter(letters.map(|own| char::from(b'a' + (own % 26) as u8))))
    };
    (0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect()
}

/// With a row for each topic, and with a column for each.
fn both_ways(topics: &[Vec<String>]) -> [String; 2] {
    let across = |at: usize| Vec::from_iter(topics.iter().map(|cells| cells[at].clone()));
    [topics.to_vec(), (0..topics[0].len()).map(across).collect()]
        .map(|rows| Vec::from_iter(rows.iter().map(|row| row.join(","))).join("\n"))
}

fn shape(text: &str) -> (usize, usize) {
    let topics = read(text, true, Unused).unwrap().topics;
    (topics.len(), topics[0].entries.len())
}

#[test]
fn in_one_case_holes_tell_columns_from_rows() {
    for text in ["PETS,FRUIT,TOOLS\nCAT,FIG,SAW\n,PEAR,", "PETS,CAT\nFRUIT,FIG,PEAR\nTOOLS,SAW"] {
        noted(TABLE, "PETS<CAT>FRUIT<FIG|PEAR>TOOLS<SAW>", text, "");
    }
}

#[test]
fn shape_alone_decides_only_for_a_few_long_topics_and_says_so() {
    for text in both_ways(&cells(4, 21)) {
        assert_eq!(shape(&text), (4, 20));
        assert!(notes(&text, true).ends_with("and 1 more as the titles"));
    }
    for (topics, words) in [(30, 42), (30, 20), (100, 15)] {
        for text in both_ways(&cells(topics, words + 1)) {
            check(EITHER, &[Unused], "1: cannot tell whether each topic is a column", &[&text]);
        }
    }
}

#[test]
fn alphabetical_order_and_phrases_show_the_titles() {
    for count in [5, 20, 42] {
        let mut topics = cells(30, count + 1);
        topics.sort();
        topics.iter_mut().for_each(|cells| cells[0] += " Things");
        for text in both_ways(&topics) {
            assert_eq!(shape(&text), (30, count));
            assert!(notes(&text, true).ends_with("and 27 more as the titles"));
        }
    }
    let mut topics = cells(30, 21);
    topics.iter_mut().for_each(|cells| cells[1..].sort());
    assert_eq!(both_ways(&topics).map(|text| shape(&text)), [(30, 20); 2]);
}

#[test]
fn a_table_that_reads_both_ways_needs_one_mark_or_one_more_row() {
    let mut topics = cells(12, 15);
    let [text, _] = both_ways(&topics);
    let hints = format!("{:?}", read(&text, true, Unused).unwrap_err().error);
    assert!(hints.contains(&topics[0][1]) && hints.contains(&topics[1][0]), "{hints}");
    assert_eq!(shape(&format!("Title,Words\n{text}")), (12, 14));
    assert_eq!(shape(&format!("Words\n{text}")), (1, 180));
    topics[11][0].insert_str(0, "# ");
    for text in both_ways(&topics) {
        assert_eq!((shape(&text), notes(&text, true)), ((12, 14), String::new()));
    }
    words(
        EITHER,
        "Pets<Cat|Dog|Cow>Fruit<Fig|Pear|Plum>",
        &["Pets,# Fruit\nCat,Fig\nDog,Pear\nCow,Plum"],
    );
}

#[test]
fn a_row_of_words_with_a_few_labels_is_no_header() {
    let below = "Fruit,Apple,Pear,Plum,Mango,Lime,Lemon";
    for first in [
        "At School,Teacher,Pencil,Subject,Desk,Ruler,Term",
        "School,Subject,Term,Answer,Question,Pencil,Ruler",
    ] {
        assert_eq!(shape(&format!("{first}\n{below}")), (2, 6));
    }
    words(
        TEXT,
        "<question|answer|because|friend|people|school|laugh|believe|caught>",
        &["question, answer, because\nfriend, people, school\nlaugh, believe, caught"],
    );
    words(
        EITHER,
        "Words<noun|verb|adverb>Animals<cat|dog|cow>",
        &["Words,Animals\nnoun,cat\nverb,dog\nadverb,cow"],
    );
    noted(TEXT, "<WORD|WORK|WORLD>", "WORD\nWORK\nWORLD", "kept `WORD` among the words");
    noted(TABLE, "<WORK|WORLD>", "WORD\nWORK\nWORLD", "left out `WORD`");
}

#[test]
fn an_unknown_label_and_a_column_that_is_not_read_are_noted() {
    noted(
        EITHER,
        "Pets<cat|dog>",
        "Topic,Word,Notes\nPets,cat,easy\n,dog,",
        "took no words from under `Notes`",
    );
    noted(
        EITHER,
        "<cat=noun|dog=noun|cow=noun>",
        "Word,Type\ncat,noun\ndog,noun\ncow,noun",
        "read `Word` and `Type` as a header / took no words from under `Type`",
    );
    let text = "Title,W1,W2\nPets,Cat,Dog\nFruit,Fig,Pear";
    noted(TABLE, "Pets<Cat|Dog>Fruit<Fig|Pear>", text, "read `Title`, `W1` and `W2` as a header");
}

#[test]
fn a_plain_list_has_no_notes() {
    for text in [
        "cat\ndog\nice cream",
        "Mum, dog, cat",
        "Cat\nDog\nCow",
        "Words\ncat\ndog",
        "# Pets\nRex\ncat\ndog\n\n# Fruit\nFig\nPear\nPlum",
        "Animals,Fruit\ncat,apple\ndog,pear\ncow,plum",
        "No,Word,Clue\n1,cat,A pet\n2,dog,It barks",
    ] {
        assert_eq!(notes(text, false), "", "{text}");
    }
}

#[test]
fn a_dash_or_a_colon_in_a_few_words_cuts_none() {
    noted(
        EITHER,
        "<Paris|Baden–Baden|Rome|Spider–Man>",
        "Paris\nBaden–Baden\nRome\nSpider–Man",
        "",
    );
    for name in ["Star Wars: A New Hope", "Kate - Tom", "Baden—Baden"] {
        let (expected, note) = (
            format!("<Jaws|{name}|Alien>"),
            format!("kept all of `{name}`, as most of the list has no clues"),
        );
        noted(EITHER, &expected, &format!("Jaws\n{name}\nAlien"), &note);
        assert_eq!(items(&["Jaws", name, "Alien"], Unused), expected);
    }
}

#[test]
fn a_worksheet_s_title_blanks_and_remarks_are_no_words() {
    let text = "Year 4 Spellings - Week 12\nName: ____\n\n1. because\n2. Friend\n3. people";
    noted(TEXT, "Year 4 Spellings - Week 12<because|Friend|people>", text, "left out `Name: ____`");
    let text = "Year 4\nLearn these.\n- cat ____\n- dog ____\n- cow\nGood luck!";
    noted(TEXT, "Year 4<cat|dog|cow>", text, "left out `Learn these.` and `Good luck!`");
    noted(
        TEXT,
        "<cat|dog>",
        "Name ___ Score: ___/10\ncat\ndog",
        "left out `Name ___ Score: ___/10`",
    );
    noted(TEXT, "Pets<cat|dog>", "# My book\n# Pets\ncat\ndog", "left out `My book`");
}

#[test]
fn a_line_that_may_be_a_title_or_a_word_is_noted() {
    noted(
        TEXT,
        "Week 3 spellings<cat|dog>",
        "Week 3 spellings\ncat\ndog",
        "read `Week 3 spellings` as a title",
    );
    noted(TEXT, "<Monday|cat|dog>", "Monday\ncat\ndog", "kept `Monday` among the words");
    let text = "Animals\nCat\nDog\n\nFruit\nFig\nPear";
    noted(
        TEXT,
        "<Animals|Cat|Dog|Fruit|Fig|Pear>",
        text,
        "kept `Animals` and `Fruit` among the words",
    );
    let text = "Puzzle 1,Puzzle 2\nPets,Fruit\nCat,Fig\nDog,Pear";
    noted(TABLE, "Pets<Cat|Dog>Fruit<Fig|Pear>", text, "read `Pets` and `Fruit` as titles");
    noted(
        TABLE,
        "Puzzle 1<Pets|Cat|Dog>Puzzle 2<Fruit|Fig|Pear>",
        &text.replace("Puzzle", "# Puzzle"),
        "",
    );
}

#[test]
fn words_that_are_set_side_by_side_are_not_fused() {
    words(
        EITHER,
        "<cat|ice cream|dog|cow|pig>",
        &[
            "1. cat    4. ice cream\n2. dog    5. cow\n3. pig",
            "1. cat 4. ice cream\n2. dog 5. cow\n3. pig",
            "1. cat\t4. ice cream\n2. dog\t5. cow\n3. pig",
            "1. cat 2. ice cream 3. dog 4. cow 5. pig",
        ],
    );
    words(TEXT, "<ice cream|cat|dog|cow>", &["ice cream   cat\ndog         cow"]);
    words(
        TABLE,
        "1. Pets<cat|dog|cow>2. Fruit<fig|pear|plum>",
        &["1. Pets,2. Fruit\ncat,fig\ndog,pear\ncow,plum"],
    );
    let note = "parted `cat dog cow` and `pig hen` at the spaces";
    noted(TEXT, "<cat|dog|cow|pig|hen>", "cat dog cow\npig hen", note);
    let note = "kept `break a leg` and `piece of cake` whole";
    noted(TEXT, "<break a leg|piece of cake>", "break a leg\npiece of cake", note);
}

#[test]
fn across_and_down_are_no_topics() {
    clued(
        EITHER,
        "<cat=A pet (3)|ice cream=A cold treat (3,5)>",
        &[
            "Across\n1. cat - A pet (3)\nDown\n2. ice cream - A cold treat (3,5)",
            "WAAGERECHT:\ncat: A pet (3)\n\nSENKRECHT:\nice cream: A cold treat (3,5)",
            "Orizzontali,\ncat,A pet (3)\nVerticali,\nice cream,\"A cold treat (3,5)\"",
            "Topic,Word,Clue\nAcross,cat,A pet (3)\nDown,ice cream,\"A cold treat (3,5)\"",
        ],
    );
    assert_eq!(
        items(&["# Across", "cat: A pet", "# Down", "dog: It barks"], Needed),
        "<cat=A pet|dog=It barks>"
    );
    words(TEXT, "<Up|Down|Across|Over>", &["Up\nDown\nAcross\nOver"]);
}

#[test]
fn above_a_table_a_title_is_told_from_a_remark() {
    let text = "Our Crossword,\nLisbon,Where we met\nRex,Our first dog";
    let expected = "Our Crossword<Lisbon=Where we met|Rex=Our first dog>";
    clued(TABLE, expected, &[text, &format!("Draft,\n{text}")]);
    assert_eq!(notes(text, true), "read `Our Crossword` as a title");
    for source in ["Source: a book,", "Source:,a book"] {
        let text = format!("{source}\nWord,Clue\ncat,A pet");
        noted(EITHER, "<cat=A pet>", &text, "left out `Source: a book`");
        noted(EITHER, "Pets<cat=A pet>", &format!("Pets,\n{text}"), "left out `Source: a book`");
    }
}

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
