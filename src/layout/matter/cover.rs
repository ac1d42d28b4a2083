//! What a cover says. Nothing stands twice on one side.

use super::phrases::Phrases;
use super::volume::Volume;
use super::{openings, prose};
use crate::content::{Block, LevelRow, Role, Text};
use crate::kinds::Illustration;
use crate::layout::manuscript::Manuscript;
use crate::markdown;
use crate::spec::{Answers, Cover, Show, SideDesign, Wording};
use crate::text::Word;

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
        let volume = Volume::of(&manuscript.book);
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
    let titles = || title.iter().chain(&subtitle).map(|wording| wording.text.as_str());
    let said = Phrases::new(titles());
    let volume = volume.filter(|volume| !volume.is_in(titles()));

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
        volume,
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
    let is_unsaid = |volume: &Volume| !title.trim().is_empty() && !volume.is_in([&*title]);
    // With no volume, the subtitle is often all that tells the books of a series apart on a shelf.
    let subtitle = text(&cover.subtitle).filter(|_| !is_own && volume.is_none());
    let volume = volume.filter(is_unsaid);
    let author = text(&cover.author).filter(|_| !is_own);
    SpineContent { title, subtitle, author, volume, is_own }
}
