//! The kind for tests, `anagrams`, through every part of the program that has never heard of it.

use super::{Purpose, Puzzle, Record};
use crate::draw::{Item, Rect};
use crate::edition::{Edition, Part};
use crate::export::{Export, PictureFormat};
use crate::generate::{Lock, fresh_contents};
use crate::testing::{book, edition, edition_with_files, puzzles, read_records, refusal};
use crate::{Monitor, Spec};

const LIST: [&str; 7] = ["OAK", "BIRCH", "SYCAMORE", "YEW", "WILLOW", "FIR", "HAWTHORN"];

fn keys() -> String {
    format!("kind = 'anagrams'\ncount = 12\nanimals = {LIST:?}\ninitials = true")
}

fn list(record: &Record, field: &str) -> Vec<String> {
    serde_json::from_value(record.own_field(field).unwrap().clone()).unwrap()
}

fn assert_follows_its_keys(puzzle: &Puzzle) {
    let record = puzzle.record();
    assert!(list(&record, "animals").iter().all(|word| LIST.contains(&word.as_str())));
    for (anagram, word) in list(&record, "anagrams").iter().zip(puzzle.solved.solution().split(' '))
    {
        assert_eq!(anagram[..1], word[..1]);
    }
}

/// Each run of text on a page, with its size and the box round it.
fn texts_on(edition: &Edition, page: usize) -> Vec<(String, f32, Rect)> {
    let mut texts = vec![];
    (edition.layout.pages.page)(page).walk(&mut |placement, item| {
        if let Item::Text(run) = item {
            let text = run.glyphs.iter().map(|glyph| glyph.character).collect();
            texts.push((text, run.size.rounded(), placement.rect(item.bounds().unwrap())));
        }
    });
    texts
}

#[test]
fn its_keys_are_read_inherited_and_refused_like_any_others() {
    let inherited = format!(
        "animals = {LIST:?}\nInitials = 'yes'\n[[book.section]]\nkind = 'anagrams'\n[[book.section]]"
    );
    let book = book(&inherited).unwrap();
    assert!(book.sections[1].settings.0.is_empty());
    let made = fresh_contents(&book, &Monitor::new()).unwrap();
    made.sections[0].iter().for_each(assert_follows_its_keys);
    assert!(refusal("initials = true").contains("it applies to anagrams"));
    assert!(refusal("kind = 'anagrams'\ninitals = true").contains("did you mean `initials`?"));
    assert!(refusal("kind = 'anagrams'\ninitials = 3").contains("expected true or false"));
    assert!(refusal("kind = 'anagrams'\nanimals = []").contains("expected a list"));
}

#[test]
fn its_keys_are_in_the_schema_and_take_a_flag_s_spelling() {
    let schema = crate::spec::schema();
    let keys = &schema["properties"]["defaults"]["properties"];
    assert_eq!(keys["animals"]["anyOf"][0]["type"], "array");
    assert_eq!(keys["initials"]["type"][0], "boolean");
    let made = puzzles(&format!("kind=anagrams count=9 animals={} initials=true", LIST.join(",")));
    assert_eq!(made.len(), 9);
    made.iter().for_each(assert_follows_its_keys);
}

#[test]
fn its_lock_keeps_its_puzzles_and_notices_a_change_to_its_keys() {
    let made = book(&keys()).unwrap();
    let contents = fresh_contents(&made, &Monitor::new()).unwrap();
    let records: Vec<Record> = contents.sections[0].iter().map(Puzzle::record).collect();
    let lock = Lock::of(&made, &contents).text(&made);
    // With no seed of its own, the book can have these puzzles only from its lock.
    let open = |keys: &str, lock: &str| {
        Spec::parse(&format!("[[book]]\nname = 'test'\n{keys}"))?
            .with_file("test.lock", lock)
            .make("test")
    };
    let printed = open(&keys(), &lock).unwrap().puzzles().into_iter();
    assert_eq!(Vec::from_iter(printed.map(|puzzle| Record::from(puzzle.record))), records);
    for (old, new, wanted) in [("OAK", "ELM", "`animals` was"), ("true", "false", "`initials` was")]
    {
        let error = open(&keys().replace(old, new), &lock).unwrap_err().to_string();
        assert!(error.contains(wanted), "{error}");
    }
    // A list in another order has the same solution, so only the checksum can tell.
    let words = list(&records[0], "animals");
    let reversed = Vec::from_iter(words.iter().rev());
    let edited = lock.replace(&format!("animals = {words:?}"), &format!("animals = {reversed:?}"));
    assert!(open(&keys(), &edited).unwrap_err().to_string().contains("do not match its checksum"));
}

#[test]
fn puzzles_of_different_shapes_each_keep_to_their_place_at_one_size_of_type() {
    let edition =
        edition(&format!("{}\nfront_matter = ['title', 'rules']\n[book.cover]", keys())).unwrap();
    let puzzles = &edition.manuscript.puzzles;
    assert!(puzzles.iter().any(|puzzle| puzzle.solved.extent() != puzzles[0].solved.extent()));
    let mut sizes = vec![];
    for (puzzle, placed) in puzzles.iter().zip(&edition.layout.placed) {
        let inside = |(page, area): (usize, Rect)| {
            Vec::from_iter(
                texts_on(&edition, page).into_iter().filter(|text| area.contains(text.2)),
            )
        };
        let record = puzzle.record();
        let rows = |words: Vec<String>| {
            let pairs = list(&record, "anagrams").into_iter().zip(words);
            String::from_iter(pairs.flat_map(<[String; 2]>::from))
        };
        let printed = inside((placed.page, placed.area));
        sizes.extend(printed.iter().map(|text| text.1));
        assert_eq!(
            String::from_iter(printed.into_iter().map(|text| text.0)),
            rows(list(&record, "animals"))
        );
        let answer = inside(placed.answer.unwrap()).into_iter().map(|text| text.0);
        let solution = puzzle.solved.solution().split(' ').map(String::from).collect();
        assert_eq!(String::from_iter(answer), rows(solution));
    }
    assert!(sizes.iter().all(|size| (size - sizes[0]).abs() < 0.02), "{sizes:?}");
    let front = (1..edition.layout.placed[0].page).flat_map(|page| texts_on(&edition, page));
    let front: String = front.map(|text| text.0).collect();
    // The example has the kind's own words, and none of the book's.
    assert!(front.contains("Match each jumble") && !LIST.iter().any(|word| front.contains(word)));
    assert!(edition.pdf(Part::Cover, &Monitor::new()).unwrap().starts_with(b"%PDF"));
}

#[test]
fn with_no_techniques_it_has_no_hints_and_says_so() {
    let sections = "count = 3\nhints = true\n[[book.section]]\nkind = 'anagrams'\n[[book.section]]\nkind = 'suko'";
    let mixed = edition(sections).unwrap();
    let placed = &mixed.layout.placed;
    let has_hints =
        placed.iter().map(|placed| (placed.hint_page.is_some(), placed.full_hint_page.is_some()));
    assert_eq!(Vec::from_iter(has_hints), [[(false, false); 3], [(true, true); 3]].concat());
    assert!(mixed.findings.iter().any(|finding| finding.message.contains("no hints for anagrams")));

    let long = keys().replace("12", "40");
    let [plain, hinted] =
        ["", "hints = true"].map(|more| edition(&format!("{long}\n{more}")).unwrap());
    assert_eq!(hinted.layout.pages.page_count, plain.layout.pages.page_count);
    let record = crate::Record::of(plain.manuscript.puzzles[0].record());
    assert!(crate::explain(&record).unwrap_err().message().contains("has no steps"));
}

#[test]
fn it_is_exported_in_its_own_shape_and_read_back_from_the_index() {
    let edition = edition(&keys()).unwrap();
    let manuscript = &*edition.manuscript;
    let export = Export { manuscript, format: PictureFormat::Svg, width: None, answer_width: None };
    let heading = |puzzle: usize| {
        let svg = String::from_utf8(export.picture(puzzle, Purpose::Puzzle).unwrap()).unwrap();
        svg.split('>').next().unwrap().to_owned()
    };
    let extent = |puzzle: usize| manuscript.puzzles[puzzle].solved.extent();
    for puzzle in 1..manuscript.puzzles.len() {
        assert_eq!(heading(puzzle) == heading(0), extent(puzzle) == extent(0));
    }
    let problems =
        Vec::from_iter(manuscript.puzzles.iter().map(|puzzle| puzzle.problem().record()));
    assert_eq!(read_records(&export.index()).unwrap(), problems);
    assert!(export.index().contains(&manuscript.puzzles[0].solved.solution()));
    let again =
        edition_with_files("from = 'index.csv'", &[("index.csv", &export.index())]).unwrap();
    assert_eq!(again.manuscript.puzzles.len(), problems.len());
}
