//! Spreadsheets, and which way they run.

use super::*;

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
