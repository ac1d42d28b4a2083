//! What a cover says. Nothing stands twice on one side.

use super::{openings, prose};
use crate::content::{Block, LevelRow, Role, Text};
use crate::kinds::Illustration;
use crate::layout::manuscript::Manuscript;
use crate::markdown;
use crate::spec::{Answers, Cover, Show, SideDesign, Wording};
use crate::text::{Word, Words};

/// So many words of a title are near enough to the count to say what it counts.
const NEAR_THE_COUNT: usize = 4;

pub struct CoverContent {
    pub front: SideContent,
    pub spine: SpineContent,
    pub back: SideContent,
}

/// What the rows of the front or the back can show.
#[derive(Default)]
pub struct SideContent {
    pub title: Option<Wording>,
    pub subtitle: Option<Wording>,
    pub author: Option<Wording>,
    pub volume: Option<Volume>,
    pub count: Option<CountLine>,
    /// Large print, the count and the levels, or those of them that nothing else says.
    pub summary: Vec<String>,
    pub blurb: Vec<Block>,
    /// One of the book's own.
    pub puzzle: Option<Illustration>,
    pub levels: Vec<LevelRow>,
    /// Selling points, such as answers.
    pub features: Vec<String>,
}

pub struct SpineContent {
    pub title: String,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub volume: Option<Volume>,
    /// The user wrote it for the spine, so it is set just as it was typed.
    pub is_own: bool,
}

pub struct CountLine {
    pub figure: String,
    /// `puzzles`, unless the title says what is counted.
    pub noun: Option<String>,
}

#[derive(Clone)]
pub struct Volume {
    /// `Volume 2`, or the user's own word.
    pub name: Wording,
    /// `2`; none if it is a word.
    pub number: Option<String>,
}

impl CoverContent {
    pub fn new(manuscript: &Manuscript, cover: &Cover) -> Self {
        let own = |wording: &Option<Wording>| wording.as_ref().map(|own| manuscript.filled(own));
        let title = &own(&cover.title).unwrap_or_else(|| manuscript.title.clone());
        let subtitle = own(&cover.subtitle).or_else(|| manuscript.subtitle.clone());
        // From here on the cover's texts are as they are printed.
        let cover = &Cover {
            subtitle: subtitle.filter(|subtitle| !subtitle.is_blank()),
            blurb: own(&cover.blurb),
            spine_text: own(&cover.spine_text),
            ..cover.clone()
        };
        // An empty title is for the front alone: a book must still be found on a shelf.
        let shelf_title = if title.is_blank() { &manuscript.title } else { title };
        let volume = cover.volume.as_ref().map(|own| Volume::new(own, &manuscript.book.words));
        let side =
            |design, title, puzzle| side(manuscript, cover, design, title, volume.clone(), puzzle);
        let has_picture = cover.pictures.is_on_front();
        let front = if title.is_blank() && has_picture {
            SideContent::default()
        } else {
            side(&cover.design.front, title, (!has_picture).then_some(0))
        };
        let back = side(&cover.design.back, shelf_title, Some(manuscript.puzzles.len() - 1));
        Self { front, back, spine: spine(cover, shelf_title, volume) }
    }
}

impl Volume {
    fn new(own: &Wording, words: &Words) -> Self {
        /// `XVIII` is as long as a disc holds.
        const LONGEST_NUMBER: usize = 5;
        let text = own.text.trim();
        let is_number = text.chars().all(|symbol| symbol.is_ascii_digit())
            || text.chars().all(|symbol| "IVX".contains(symbol));
        let number = (is_number && text.len() <= LONGEST_NUMBER).then(|| text.to_owned());
        let name = match &number {
            Some(number) => words.fill(Word::Volume, &[("number", number)]),
            None => text.into(),
        };
        Self { name: Wording { text: name, origin: own.origin.clone() }, number }
    }
}

/// The words of some texts, to look for phrases in.
struct Phrases(Vec<String>);

impl Phrases {
    fn new<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        // Without its points and commas, 1,000 is 1000.
        let bare = |text: &str| text.to_lowercase().replace(['.', ',', '\u{a0}', '\u{202f}'], "");
        let words = |text: String| -> Vec<String> {
            let words = text.split(|symbol: char| !symbol.is_alphanumeric());
            words.filter(|word| !word.is_empty()).map(String::from).collect()
        };
        Self(texts.into_iter().map(bare).flat_map(words).collect())
    }

    fn has(&self, phrase: &str) -> bool {
        let Phrases(wanted) = Phrases::new([phrase]);
        wanted.is_empty() || self.0.windows(wanted.len()).any(|words| words == wanted)
    }
}

fn side(
    manuscript: &Manuscript,
    cover: &Cover,
    design: &SideDesign,
    title: &Wording,
    volume: Option<Volume>,
    puzzle: Option<usize>,
) -> SideContent {
    let Manuscript { book, puzzles, .. } = manuscript;
    let words = &book.words;
    let mut title =
        Some(title.clone()).filter(|title| !title.is_blank() && design.shows(Show::Title));
    let subtitle = cover.subtitle.clone().filter(|_| design.shows(Show::Subtitle));
    let said = Phrases::new(title.iter().chain(&subtitle).map(|wording| wording.text.as_str()));

    let total = manuscript.one_copy().len();
    let (figure, counted) =
        (total.to_string(), words.fill(Word::PuzzleCount, &[("count", &total)]));
    let lacks_count = total > 1 && !said.has(&figure);
    let mut count = None;
    if design.shows(Show::Count) {
        count = title.as_mut().and_then(|title| lift_count(title, total));
        if lacks_count {
            let noun = counted.replacen(&figure, "", 1).trim().to_owned();
            // A title may have the word in its usual form, where this count takes another.
            let usual_noun = words.get(Word::PuzzleCount).replace("{count}", "");
            let kind = manuscript.name_of(manuscript.one_copy());
            let near = Phrases(said.0.iter().take(NEAR_THE_COUNT).cloned().collect());
            let is_named = near.has(&noun)
                || near.has(&usual_noun)
                || title.as_ref().map(|title| &title.text) == kind.as_ref();
            count = Some(CountLine { figure, noun: (!is_named).then_some(noun) });
        }
    }

    let levels = openings::level_rows(manuscript, manuscript.one_copy());
    let ends = [levels.first(), levels.last()].into_iter().flatten();
    let lacks_levels = !ends.into_iter().all(|row| said.has(words.get(row.level)));
    let large_print = words.get(Word::LargePrint).to_owned();
    let large_print = (book.format.large_print && !said.has(&large_print)).then_some(large_print);
    let summary = [
        large_print.clone(),
        (lacks_count && count.is_none()).then_some(counted),
        lacks_levels.then(|| manuscript.level_range(manuscript.one_copy())),
    ];
    let has_answers = !matches!(book.parts.answers, Answers::None | Answers::Separate);
    let features = [
        large_print,
        (!manuscript.hinted().is_empty()).then(|| words.get(Word::WithHints).into()),
        has_answers.then(|| words.get(Word::WithAnswers).into()),
    ];
    let blurb = match &cover.blurb {
        Some(blurb) => prose::blocks(blurb, markdown::emphasised),
        None => usual_blurb(manuscript),
    };
    SideContent {
        title,
        subtitle,
        author: cover.author.clone(),
        volume: volume.filter(|volume| !said.has(&volume.name.text)),
        count,
        summary: summary.into_iter().flatten().collect(),
        blurb,
        puzzle: puzzle.map(|at| puzzles[at].showpiece(manuscript.symbols[at].in_colour())),
        levels,
        features: features.into_iter().flatten().collect(),
    }
}

/// The kinds of puzzle, if there are several, and the promise that each is sound.
fn usual_blurb(manuscript: &Manuscript) -> Vec<Block> {
    let words = &manuscript.book.words;
    let kinds = Vec::from_iter(manuscript.kinds().into_iter().map(|kind| kind.name(words)));
    let kinds = (kinds.len() > 1).then(|| kinds.join(", "));
    let proved = manuscript.promise().into();
    let paragraphs = [manuscript.automatic_blurb(), kinds, Some(proved)].into_iter().flatten();
    paragraphs.map(|text| Block::Paragraph(Text::new(Role::Body, text))).collect()
}

/// Takes `200` off the start of `200 Sudoku`, for a design that sets the count apart.
fn lift_count(title: &mut Wording, count: usize) -> Option<CountLine> {
    let (figure, rest) = title.text.trim().split_once(' ')?;
    if Phrases::new([figure]).0 != [count.to_string()] {
        return None;
    }
    let count = CountLine { figure: figure.into(), noun: None };
    title.text = rest.trim().into();
    Some(count)
}

fn spine(cover: &Cover, title: &Wording, volume: Option<Volume>) -> SpineContent {
    let text = |wording: &Option<Wording>| wording.as_ref().map(|wording| wording.text.clone());
    let is_own = cover.spine_text.is_some();
    let title = text(&cover.spine_text).unwrap_or_else(|| title.text.clone());
    let is_unsaid = |volume: &Volume| {
        !title.trim().is_empty() && !Phrases::new([&*title]).has(&volume.name.text)
    };
    let volume = volume.filter(is_unsaid);
    // With no volume, the subtitle is often all that tells the books of a series apart on a shelf.
    let subtitle = text(&cover.subtitle).filter(|_| !is_own && cover.volume.is_none());
    let author = text(&cover.author).filter(|_| !is_own);
    SpineContent { title, subtitle, author, volume, is_own }
}
