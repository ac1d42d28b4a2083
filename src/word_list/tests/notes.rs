//! Text that is in doubt, and what is said of it.

use super::*;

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
