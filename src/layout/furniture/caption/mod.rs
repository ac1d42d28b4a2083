//! What stands with a grid: its number, its level in a word and in pips, and page references.

mod draw;
mod needs;

pub use draw::CaptionText;
pub use needs::{CaptionNeeds, WidestDates};

use super::master::type_scale;
use super::pips::Pips;
use super::qr_code::QUIET_ZONE;
use crate::draw::{Align, Blank, Frame, HeadingStyle, Length, Style, Type};
use crate::kinds::Level;
use crate::spec::Book;
use crate::text::{Word, Words};
use std::sync::Arc;
use unicode_bidi::{Direction, get_base_direction};

#[derive(Debug, Clone, Copy, PartialEq)]
enum DatePlace {
    /// In full, on a line over the rest.
    Above,
    /// Only the day and the month, on a line over the rest.
    ShortAbove,
    /// Its day and month, after an answer's number.
    Beside,
}

/// A page that a caption points to.
#[derive(Debug, Clone)]
pub struct PageReference {
    pub key: Word,
    pub folio: String,
    /// None for a page of another document.
    pub link: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum ReferenceStyle {
    Beside,
    /// Beside, as a bare page number.
    Brief,
    Below,
    /// Below, one to a line.
    Stacked,
    /// At the end of the rules, on a baseline this far under their top.
    AfterRules(Length),
}

/// One arrangement, used for every grid of a run so that they all align.
#[derive(Debug, Clone)]
pub struct Caption {
    size: Length,
    heading: HeadingStyle,
    pips: Pips,
    /// The size of type that the pips are drawn for.
    pip_size: Length,
    date: Option<DatePlace>,
    kind_name: Option<Arc<str>>,
    /// Otherwise the name stands on a line of its own, under any date.
    is_name_in_row: bool,
    rules: Option<Arc<Frame>>,
    references: ReferenceStyle,
    blanks: Vec<Blank>,
    blanks_per_line: usize,
    /// A QR code stands under the grid, at the right and under whatever else is there.
    code_side: Option<Length>,
    /// The heights over and under the grid.
    pub above: Length,
    pub below: Length,
}

/// A caption's type grows with its grid, between two sizes in points.
struct TypeScale {
    ems_across: f32,
    least: f32,
    most: f32,
}

impl TypeScale {
    fn for_width(&self, width: Length) -> Length {
        (width / self.ems_across).within(self.least, self.most)
    }
}

const ANSWER_TYPE: TypeScale = TypeScale { ems_across: 15.0, least: 6.5, most: 9.0 };
const PUZZLE_TYPE: TypeScale = TypeScale { ems_across: 23.0, least: 9.0, most: 12.0 };
const NARROW_PUZZLE_TYPE: TypeScale = TypeScale { ems_across: 19.0, least: 7.5, most: 12.0 };

/// A theme's larger type stops where its grid is so many ems wide.
const LEAST_EMS_ACROSS: f32 = 18.0;

// Sizes of type, in ems of the caption's.
const SMALL_TYPE: f32 = 0.82;
const RULES_TYPE: f32 = 0.8;
const DATE_TYPE: f32 = 1.08;
const PLAIN_NUMBER: f32 = 1.25;
const LIGHT_NUMBER: f32 = 1.2;
const REVERSED_NUMBER: f32 = 1.1;

// Heights, in ems.
const ROW: f32 = 1.34;
const FILLED_ROW: f32 = 1.7;
const DATE_ROW: f32 = 1.4;
const NAME_ROW: f32 = 1.5;
const UNDER_ROW: f32 = 0.22;
const OVER_RULES: f32 = 0.45;
const UNDER_RULES: f32 = 0.5;
const OVER_REFERENCES: f32 = 0.2;
const BLANK_PITCH: f32 = 1.9;

// Spaces along a line, in ems.
const AFTER_NUMBER: f32 = 0.65;
const BEFORE_PIPS: f32 = 0.45;
const BEFORE_REFERENCE: f32 = 0.6;
const BEFORE_BARE_PAGE: f32 = 0.6;
const BADGE_PADDING: f32 = 0.8;
const BAND_PADDING: f32 = 0.55;

/// The share of their size that large pips may give up.
const PIPS_GIVE: f32 = 0.45;

/// Lines that are closer cannot be written on.
const LEAST_BLANK_PITCH: Length = Length::mm(7.0);
/// A blank that is shorter than this cannot be written on.
const LEAST_BLANK: Length = Length::mm(16.0);

/// Stands for the puzzles' and the pages' numbers in any volume of a series. A page number with one
/// more digit still fits, in the space before it.
const USUAL_NUMBER: &str = "888";

fn reference_text(words: &Words, key: Word, folio: &str) -> String {
    words.fill(key, &[("page", &folio)])
}

impl Caption {
    /// The most compact arrangement that fits `width`.
    pub fn plan(book: &Book, needs: &CaptionNeeds, width: Length) -> Option<Self> {
        let style = &book.style;
        let is_answer = needs.levels.is_empty();
        let size = if is_answer {
            ANSWER_TYPE.for_width(width)
        } else {
            // Small grids may go under the usual least size, sooner than have a caption too wide for them.
            PUZZLE_TYPE.for_width(width).min(NARROW_PUZZLE_TYPE.for_width(width))
        };
        let larger = (size * type_scale(book)).min(width / LEAST_EMS_ACROSS);
        let size = if is_answer { size } else { size.max(larger) };
        let size = needs.size.unwrap_or(size).max(style.least.text);
        // A class set has one line for the name and the date, at the top of its page.
        let is_wanted = |blank: &Blank| book.numbering.versions.is_none() || *blank == Blank::Time;
        let blanks = if is_answer { &[][..] } else { &style.theme.blanks };
        let mut caption = Self {
            size,
            heading: match style.theme.heading {
                HeadingStyle::Badge | HeadingStyle::Band if is_answer => HeadingStyle::Plain,
                heading => heading,
            },
            pips: needs.pips,
            pip_size: size,
            date: None,
            kind_name: needs.kind_name.clone(),
            is_name_in_row: needs.is_name_in_row,
            rules: None,
            references: ReferenceStyle::Beside,
            blanks: blanks.iter().copied().filter(is_wanted).collect(),
            blanks_per_line: 0,
            code_side: needs.code_side,
            above: Length::ZERO,
            below: Length::ZERO,
        };
        caption.plan_row(style, needs, width)?;
        if let Some(dates) = needs.dates.as_ref().filter(|_| !is_answer) {
            let forms = [(DatePlace::Above, &dates.long), (DatePlace::ShortAbove, &dates.short)];
            let fits =
                |(_, text): &(DatePlace, &String)| caption.date_type(style).width(text) <= width;
            caption.date = Some(forms.into_iter().find(fits)?.0);
        }
        caption.above = caption.over_row()
            + caption.row_height()
            + if caption.heading == HeadingStyle::Band { Length::ZERO } else { size * UNDER_ROW };
        if let Some(rules) = &needs.rules {
            caption.plan_rules(style, needs, rules, width)?;
        }
        let small = caption.small(style);
        let height_of = |lines| small.height(lines) + size * OVER_REFERENCES;
        caption.below = match caption.references {
            ReferenceStyle::Beside | ReferenceStyle::Brief | ReferenceStyle::AfterRules(_) => {
                Length::ZERO
            }
            ReferenceStyle::Below => height_of(1),
            ReferenceStyle::Stacked => height_of(needs.references.len()),
        };
        let labels = caption.blanks.iter().map(|&blank| small.width(needs.words.get(blank)));
        if let Some(label) = labels.reduce(Length::max) {
            let count = caption.blanks.len();
            caption.blanks_per_line = ((width / (label + LEAST_BLANK)) as usize).min(count);
            if caption.blanks_per_line == 0 {
                return None;
            }
            caption.below += caption.blank_pitch() * count.div_ceil(caption.blanks_per_line) as f32;
        }
        caption.below += caption.code_height();
        needs.code_side.is_none_or(|side| side <= width).then_some(caption)
    }

    /// Sets the rules, and the references after them, where every caption on the page has its own.
    fn plan_rules(
        &mut self,
        style: &Style,
        needs: &CaptionNeeds,
        rules: &str,
        width: Length,
    ) -> Option<()> {
        let set = style.text(self.size * RULES_TYPE);
        let lines = set.wrap(rules, width);
        let reference = |&key: &Word| {
            self.small(style).width(&reference_text(needs.words, key, &needs.folio))
                + self.size * BEFORE_REFERENCE
        };
        let references: Length = needs.references.iter().map(reference).sum();
        let last = lines.last()?;
        let runs_left = get_base_direction(rules) == Direction::Rtl;
        let has_own_line =
            !needs.references.is_empty() && (runs_left || last.width + references > width);
        let mut count = lines.len();
        if references - self.size * BEFORE_REFERENCE <= width {
            count += usize::from(has_own_line);
            self.references = ReferenceStyle::AfterRules(
                set.size * (Type::ASCENT + set.leading * (count - 1) as f32),
            );
        }
        self.above += set.height(count) + self.size * (OVER_RULES + UNDER_RULES);
        self.rules = Some(Arc::new(set.stack(&lines, width, Align::Left)));
        Some(())
    }

    /// This caption with its grid lowered, so that it is level with others.
    pub fn with_above(&self, above: Length) -> Self {
        Self { above: above.max(self.above), ..self.clone() }
    }

    /// What the kind's name takes of a puzzle's row.
    fn name_width(&self, style: &Style) -> Length {
        let name = self.kind_name.as_deref().filter(|_| self.is_name_in_row);
        name.map_or(Length::ZERO, |name| {
            self.date_type(style).width(name) + self.size * AFTER_NUMBER
        })
    }

    /// What a QR code takes, with the space over it.
    fn code_height(&self) -> Length {
        self.code_side.map_or(Length::ZERO, |side| side + QUIET_ZONE)
    }

    /// Decides what shares the row with the number; none if that cannot be set in `width`.
    fn plan_row(&mut self, style: &Style, needs: &CaptionNeeds, width: Length) -> Option<()> {
        let size = self.size;
        let small = self.small(style);
        let is_answer = needs.levels.is_empty();
        // What a number and the widest of `levels` leave of the row.
        let left_by = |caption: &Self, label: &str, levels: &[Level], pips: Pips| {
            let words = levels.iter().map(|&level| style.label(size).width(needs.words.get(level)));
            let level = words
                .reduce(Length::max)
                .map(|word| word + size * (AFTER_NUMBER + BEFORE_PIPS) + pips.width(size));
            width
                - caption.number_width(style, label)
                - caption.padding() * 2.0
                - level.unwrap_or_default()
        };
        let reference =
            |key: Word, folio: &str| small.width(&reference_text(needs.words, key, folio));
        let in_a_row = |folio: &str| -> Length {
            needs
                .references
                .iter()
                .map(|&key| reference(key, folio) + size * BEFORE_REFERENCE)
                .sum()
        };
        let mut spare = left_by(self, &needs.label, &needs.levels, needs.pips);
        if spare < Length::ZERO {
            return None;
        }
        self.is_name_in_row &= is_answer || self.name_width(style) <= spare;
        let name = if is_answer { Length::ZERO } else { self.name_width(style) };
        spare -= name;
        if needs.references.is_empty() && !is_answer {
            return Some(());
        }
        let bare_page = reference(Word::Page, &needs.folio) + size * BEFORE_BARE_PAGE;
        if let Some(dates) = needs.dates.as_ref().filter(|_| is_answer) {
            let date = small.width(&dates.short) + size * AFTER_NUMBER;
            if date + bare_page.min(in_a_row(&needs.folio)) <= spare {
                self.date = Some(DatePlace::Beside);
                spare -= date;
            }
        }
        // Among unlike answers, a name is worth more than the words of a reference.
        let mut is_beside = in_a_row(&needs.folio) <= spare
            && (!is_answer || !needs.is_name_in_row || needs.references.is_empty());
        if needs.suits_a_series && !is_answer && needs.folio.len() <= USUAL_NUMBER.len() + 1 {
            let label =
                if needs.label.len() > USUAL_NUMBER.len() { &needs.label } else { USUAL_NUMBER };
            let levels = [Level::Master.and_below(), &needs.levels].concat();
            let usual = Pips::for_levels([]);
            let left = left_by(self, label, &levels, usual) - name - in_a_row(USUAL_NUMBER);
            // Large print's pips have size to spare, and a line under the grid costs its cells more.
            let give = if size > Length::pt(PUZZLE_TYPE.most) {
                usual.width(size) * PIPS_GIVE
            } else {
                Length::ZERO
            };
            is_beside = left + give >= Length::ZERO;
            if is_beside {
                // A volume with more levels than usual draws its pips smaller, sooner than its grids.
                self.pip_size =
                    size * ((usual.width(size) + left) / needs.pips.width(size)).min(1.0);
            }
        }
        self.references = if is_beside {
            ReferenceStyle::Beside
        } else if is_answer && bare_page <= spare {
            ReferenceStyle::Brief
        } else if in_a_row(&needs.folio) - size * BEFORE_REFERENCE <= width {
            ReferenceStyle::Below
        } else if needs.references.iter().all(|&key| reference(key, &needs.folio) <= width) {
            ReferenceStyle::Stacked
        } else {
            return None;
        };
        Some(())
    }

    fn date_type<'a>(&self, style: &'a Style) -> Type<'a> {
        style.strong(self.size * DATE_TYPE).coloured(style.theme.accent)
    }

    fn date_height(&self) -> Length {
        match self.date {
            Some(DatePlace::Above | DatePlace::ShortAbove) => self.size * DATE_ROW,
            _ => Length::ZERO,
        }
    }

    /// Whether the kind's name stands on a line of its own.
    pub fn has_name_line(&self) -> bool {
        self.kind_name.is_some() && !self.is_name_in_row
    }

    /// The height of the lines over the one with the number.
    fn over_row(&self) -> Length {
        let name = if self.has_name_line() { self.size * NAME_ROW } else { Length::ZERO };
        self.date_height() + name
    }

    fn small<'a>(&self, style: &'a Style) -> Type<'a> {
        style.label(self.size * SMALL_TYPE)
    }

    fn number_type<'a>(&self, style: &'a Style) -> Type<'a> {
        match self.heading {
            HeadingStyle::Plain => {
                style.strong(self.size * PLAIN_NUMBER).coloured(style.theme.accent)
            }
            HeadingStyle::Light => style.label(self.size * LIGHT_NUMBER),
            HeadingStyle::Badge | HeadingStyle::Band => {
                style.strong(self.size * REVERSED_NUMBER).coloured(style.theme.accent.contrast())
            }
        }
    }

    fn number_width(&self, style: &Style, label: &str) -> Length {
        let width = self.number_type(style).width(label);
        match self.heading {
            HeadingStyle::Badge => (width + self.size * BADGE_PADDING).max(self.row_height()),
            _ => width,
        }
    }

    /// Whether the number stands on a ground of the accent colour.
    fn is_filled(&self) -> bool {
        matches!(self.heading, HeadingStyle::Badge | HeadingStyle::Band)
    }

    fn row_height(&self) -> Length {
        self.size * if self.is_filled() { FILLED_ROW } else { ROW }
    }

    fn padding(&self) -> Length {
        if self.heading == HeadingStyle::Band { self.size * BAND_PADDING } else { Length::ZERO }
    }

    fn blank_pitch(&self) -> Length {
        (self.size * BLANK_PITCH).max(LEAST_BLANK_PITCH)
    }
}
