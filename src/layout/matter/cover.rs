//! What a cover says. Nothing stands twice on one side.

use super::phrases::Phrases;
use super::variety::Variety;
use super::volume::Volume;
use super::{openings, prose};
use crate::content::{Block, LevelRow, Role, Text};
use crate::kinds::{Illustration, Level};
use crate::layout::manuscript::Manuscript;
use crate::markdown;
use crate::spec::{Answers, Cover, Show, SideDesign, Wording};
use crate::text::Word;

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
    /// Those of a mixed book's kinds that nothing else names.
    pub kinds: Vec<String>,
    /// Large print, the count and the levels, or those of them that nothing else says.
    pub summary: Vec<String>,
    pub blurb: Vec<Block>,
    /// The book's own, each of another kind. The first are the most wanted.
    pub puzzles: Vec<Illustration>,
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
    /// Which of the design's rows has it.
    pub row: Show,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Front,
    Back,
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
        let side = |which, title| side(manuscript, cover, which, title, volume.clone());
        let front = if title.is_blank() && cover.pictures.is_on_front() {
            SideContent::default()
        } else {
            side(Side::Front, title)
        };
        let back = side(Side::Back, shelf_title);
        Self { front, back, spine: spine(cover, shelf_title, volume) }
    }
}

fn side(
    manuscript: &Manuscript,
    cover: &Cover,
    which: Side,
    title: &Wording,
    volume: Option<Volume>,
) -> SideContent {
    let book = &manuscript.book;
    let words = &book.words;
    let design = if which == Side::Front { &cover.design.front } else { &cover.design.back };
    let mut title =
        Some(title.clone()).filter(|title| !title.is_blank() && design.shows(Show::Title));
    let subtitle = cover.subtitle.clone().filter(|_| design.shows(Show::Subtitle));
    let blurb = match &cover.blurb {
        Some(blurb) => prose::blocks(blurb, markdown::emphasised),
        None => usual_blurb(manuscript, design),
    };
    let titles = || title.iter().chain(&subtitle).map(|wording| wording.text.as_str());
    let said = Phrases::new(titles());
    let volume = volume.filter(|volume| !volume.is_in(titles()));

    let variety = Variety::of(manuscript);
    let own_blurb = cover.blurb.iter().filter(|_| design.shows(Show::Blurb));
    let named = Phrases::new(titles().chain(own_blurb.map(|blurb| blurb.text.as_str())));
    let on_front = if cover.pictures.is_on_front() { 0 } else { cover.design.front.most_puzzles() };
    let (kinds, puzzles, most) = match which {
        Side::Front => (variety.front_names(&named), variety.front_puzzles(), on_front),
        Side::Back => {
            (variety.back_names(&named), variety.back_puzzles(on_front), design.most_puzzles())
        }
    };
    let showpiece =
        |at: usize| manuscript.puzzles[at].showpiece(manuscript.symbols[at].in_colour());
    // A list of all the kinds says how many there are.
    let counted_kinds = words.fill(Word::SubtitleKinds, &[("count", &manuscript.kinds().len())]);
    let lists_all =
        design.shows(Show::Kinds) && !kinds.is_empty() && variety.fits_the_front(&named);
    let subtitle = subtitle.filter(|subtitle| !(lists_all && subtitle.text == counted_kinds));

    let total = manuscript.one_copy().len();
    let counted = words.fill(Word::PuzzleCount, &[("count", &total)]);
    let lacks_count = total > 1 && !said.has(&total.to_string());
    let count = count_line(manuscript, design, &mut title, lacks_count.then_some(&counted));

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
    SideContent {
        title,
        subtitle,
        author: cover.author.clone(),
        volume,
        count,
        kinds,
        summary: summary.into_iter().flatten().collect(),
        blurb,
        puzzles: puzzles.into_iter().take(most).map(showpiece).collect(),
        levels,
        features: features.into_iter().flatten().collect(),
    }
}

/// The kinds of puzzle, if there are several and no row names them, and the promise that each is sound.
fn usual_blurb(manuscript: &Manuscript, design: &SideDesign) -> Vec<Block> {
    let words = &manuscript.book.words;
    let kinds = Vec::from_iter(manuscript.kinds().into_iter().map(|kind| kind.name(words)));
    let kinds = (kinds.len() > 1 && !design.shows(Show::Kinds)).then(|| kinds.join(", "));
    let proved = manuscript.promise().into();
    let paragraphs = [manuscript.automatic_blurb(), kinds, Some(proved)].into_iter().flatten();
    paragraphs.map(|text| Block::Paragraph(Text::new(Role::Body, text))).collect()
}

/// The count, for a design that sets it apart. It is taken off a title that starts with it, or else
/// from `counted`, such as `200 puzzles`, if the titles lack it.
fn count_line(
    manuscript: &Manuscript,
    design: &SideDesign,
    title: &mut Option<Wording>,
    counted: Option<&str>,
) -> Option<CountLine> {
    let figure = manuscript.one_copy().len().to_string();
    let leading = [Show::TitleCount, Show::Count].into_iter().find(|&row| design.shows(row))?;
    if let Some(figure) = title.as_mut().and_then(|title| lift_count(title, &figure)) {
        return Some(CountLine { figure, noun: None, row: leading });
    }
    let noun = counted?.replacen(&figure, "", 1).trim().to_owned();
    if title.as_ref().is_some_and(|title| says_what_is_counted(manuscript, &title.text, &noun)) {
        return Some(CountLine { figure, noun: None, row: leading });
    }
    design.shows(Show::Count).then_some(CountLine { figure, noun: Some(noun), row: Show::Count })
}

/// Takes `200` off the start of `200 Sudoku`, and returns it as it was typed.
fn lift_count(title: &mut Wording, count: &str) -> Option<String> {
    let (figure, rest) = title.text.trim().split_once(' ')?;
    if Phrases::new([figure]).0 != [count] {
        return None;
    }
    let figure = figure.into();
    title.text = rest.trim().into();
    Some(figure)
}

/// Whether a title reads on from a number, as `Kakuro`, `Puzzles for Gran` and `Large Print Sudoku
/// Puzzles` do. `The Big Book of Puzzles` does not, so any other word before the `noun` rules it out.
fn says_what_is_counted(manuscript: &Manuscript, title: &str, noun: &str) -> bool {
    let words = &manuscript.book.words;
    let kind = manuscript.name_of(manuscript.one_copy());
    let levels = Level::ALL.iter().map(|&level| words.get(level));
    let kinds = manuscript.kinds().into_iter().map(|kind| kind.name(words));
    let describing = Phrases::new(levels.chain(kinds).chain([words.get(Word::LargePrint)]));
    // A title may have the noun in its usual form, where this count takes another.
    let nouns = Phrases::new([noun, &words.get(Word::PuzzleCount).replace("{count}", "")]);
    let next = Phrases::new([title]).0.into_iter().find(|word| !describing.has(word));
    kind.as_deref() == Some(title) || next.is_some_and(|word| nouns.has(&word))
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
