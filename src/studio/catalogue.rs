//! All that a form is made from: the spec's own definitions of its keys, and where each one stands.
//! A key that is not placed here still appears, among the settings that are folded away.

use super::samples::STARTER_PAGES;
use super::sheet;
use crate::kinds::{KindRef, OwnKey};
use crate::named::{Named, capitalised};
use crate::spec::editing::{book_definitions, section_definitions};
use crate::spec::{BookKey, CoverKey, Files, Offered, STARTERS, SectionKey};
use serde_json::{Value as Json, json};

/// A part of the form.
struct Group {
    id: &'static str,
    title: &'static str,
    common: &'static [BookKey],
    folded: &'static [BookKey],
}

const GROUPS: &[Group] = {
    use BookKey::*;
    &[
        Group {
            id: "book",
            title: "Title and author",
            common: &[Title, Subtitle, Author],
            folded: &[Language, AutoWording, Introduction, Copyright, Year, Edition, Isbn, Name],
        },
        Group {
            id: "paper",
            title: "Paper and printer",
            common: &[Paper, Printer],
            folded: &[Fold, Orientation, MaxPages, Binding, Stock, Ink, Bleed, Margins, Pdf],
        },
        Group {
            id: "puzzles",
            title: "Puzzles",
            common: &[Arrange],
            folded: &[Seed, FirstNumber, Versions, Avoid, EditionOf, Only],
        },
        Group {
            id: "answers",
            title: "Answers and hints",
            common: &[Answers, Hints],
            folded: &[AnswersPerPage, Qr],
        },
        Group { id: "look", title: "Look", common: &[Theme, LargePrint], folded: &[Fonts, Labels] },
        Group {
            id: "pages",
            title: "Pages of your own",
            common: &[FrontMatter, BackMatter],
            folded: &[Logo],
        },
        Group { id: "cover", title: "Cover", common: &[Cover], folded: &[] },
    ]
};

fn names<K: Named>(keys: &[K]) -> Vec<&'static str> {
    keys.iter().map(|key| key.name()).collect()
}

fn groups() -> Vec<Json> {
    let is_placed = |key: &BookKey| {
        GROUPS.iter().any(|group| group.common.contains(key) || group.folded.contains(key))
    };
    let unplaced: Vec<BookKey> =
        BookKey::all().iter().copied().filter(|key| !is_placed(key)).collect();
    let group = |(index, Group { id, title, common, folded }): (usize, &Group)| {
        let folded = [*folded, if index == 0 { &unplaced[..] } else { &[] }].concat();
        json!({ "id": id, "title": title, "common": names(common), "folded": names(&folded) })
    };
    GROUPS.iter().enumerate().map(group).collect()
}

pub fn catalogue() -> Json {
    use BookKey::{EditionOf, Fold, MaxPages, Only, Versions};
    use CoverKey::{Blurb, Colour, Design, Picture};
    use SectionKey::{Count, Kind, Mix, PerPage, Size, Title};
    use SectionKey::{Cycle, Dates, From, Pattern, Pictures, Requires, Symbols, Word};
    let kind = |&kind: &KindRef| Offered {
        about: Some(capitalised(kind.about().summary) + "."),
        ..Offered::of(kind)
    };
    let limit = |ending: &str| {
        Some((ending.to_owned(), Files::limit_for(&format!(".{ending}"))?.mebibytes))
    };
    // Where a book sets one of these, that is much of what the book is, so it is not folded away.
    let mut common_once_set = names(&[Fold, MaxPages, Versions, EditionOf, Only]);
    common_once_set
        .extend(names(&[Dates, Cycle, Requires, Pattern, From, Symbols, Word, Pictures]));
    let prominent = <&OwnKey>::all().iter().filter(|key| key.is_prominent);
    let prominent = Vec::from_iter(prominent.map(|key| key.name));
    common_once_set.extend(&prominent);
    json!({
        "bookKeys": book_definitions(),
        "sectionKeys": section_definitions(),
        "groups": groups(),
        "commonInASection": names(&[Kind, Title, Size, Count, Mix, PerPage]),
        "prominent": prominent,
        "commonOnceSet": common_once_set,
        "commonOnACover": names(&[Design, Picture, Colour, Blurb]),
        "starters": Vec::from_iter(STARTERS.iter().map(|&(name, text)| Offered::template(name, text))),
        "starterPages": STARTER_PAGES,
        "kinds": Vec::from_iter(KindRef::all().iter().map(kind)),
        "sheets": sheet::forms(),
        "mebibytes": Json::from_iter(Files::all_endings().into_iter().filter_map(limit)),
    })
}
