//! Pages of display type: the title page, the copyright page, and the openings of parts.

use super::Manuscript;
use super::caption::{draw_pips, pips_width};
use super::plan::Plan;
use crate::draw::{Align, Colour, Frame, Length, Path, Point, Rect, Size, Type};
use crate::error::{Origin, Result};
use crate::kinds::{Problem, Puzzle};
use crate::logic::{Level, mix};
use crate::spec::Book;
use std::ops::Range;

/// `Sudoku`, or `Sudoku 6×6` where the size is not the usual one.
pub fn kind_name(book: &Book, &Problem { kind, size, .. }: &Problem) -> String {
    let name = book.words.name(kind);
    if size == kind.sizes()[0] { name.into() } else { format!("{name} {size}×{size}") }
}

/// `Easy`, or `Easy to Expert`.
pub fn levels(book: &Book, puzzles: &[Puzzle]) -> String {
    let levels = puzzles.iter().map(|puzzle| puzzle.level);
    let [first, last] = [levels.clone().min(), levels.max()]
        .map(|level| level.map_or("", |level| book.words.name(level)));
    if first == last {
        first.into()
    } else {
        book.words.fill("level_range", &[("first", &first), ("last", &last)])
    }
}

/// `7`, or `13–24`.
pub fn numbers(puzzles: &Range<usize>) -> String {
    if puzzles.len() == 1 {
        puzzles.end.to_string()
    } else {
        format!("{}–{}", puzzles.start + 1, puzzles.end)
    }
}

pub fn puzzle_range(book: &Book, puzzles: &Range<usize>) -> String {
    book.words.fill("puzzle_range", &[("range", &numbers(puzzles))])
}

/// `100 puzzles · Easy to Expert`.
pub fn summary(Manuscript { book, puzzles, .. }: &Manuscript) -> String {
    let count = book.words.fill("puzzle_count", &[("count", &puzzles.len())]);
    if puzzles.len() == 1 {
        levels(book, puzzles)
    } else {
        format!("{count}  ·  {}", levels(book, puzzles))
    }
}

/// Display text that fits `room`, or an error that points at it.
pub fn fitted(
    book: &Book,
    set: Type,
    text: &str,
    room: Size,
    align: Align,
    origin: &Origin,
) -> Result<Frame> {
    set.display(text, room, book.style.least.text.max(set.size.min(Length::pt(8.0))), align)
        .ok_or_else(|| {
            let why =
                if book.large_print { " at the 18 pt that `large_print` demands" } else { "" };
            crate::Error::request(format!(
                "{} does not fit its place on the page{why}",
                crate::error::quoted(text)
            ))
            .at(origin)
            .at(book.origins.of(&["large_print", "paper"]))
            .hint("shorten it, or use larger paper")
        })
}

/// Nine boxes of nine tiles, with a symmetric scatter of them solid: each book has its own.
pub fn ornament(side: Length, seed: u64, solid: Colour, faint: Colour) -> Frame {
    let (pitch, mut frame) = (side / 9.6, Frame::new(Size::new(side, side)));
    let is_solid = |row: usize, column: usize| {
        let (down, across) = (row.abs_diff(4), column.abs_diff(4));
        let ring = (down.max(across) * 5 + down.min(across)) as u64;
        // The diagonals and edge centres anchor the shape, whatever the rest turns out to be.
        matches!(ring, 0 | 12 | 20) || (ring != 6 && mix(seed.wrapping_add(ring)) % 5 < 2)
    };
    for (wanted, colour, share) in [(false, faint, 0.8), (true, solid, 0.8)] {
        let cells = (0..81)
            .map(|at| (at / 9, at % 9))
            .filter(|&(row, column)| is_solid(row, column) == wanted);
        let tile = |(row, column): (usize, usize)| {
            let along = |line: usize| pitch * (line as f32 + 0.5 + (line / 3) as f32 * 0.3);
            Path::rounded(
                Rect::around(Point::new(along(column), along(row)), pitch * share),
                pitch * 0.12,
            )
        };
        frame.fill(cells.map(tile).collect(), colour);
    }
    frame
}

/// Centred frames, one under another.
struct Stack {
    body: Size,
    items: Vec<(Length, Frame)>,
}

impl Stack {
    fn new(plan: &Plan) -> Self {
        Self { body: plan.page.body_size(), items: vec![] }
    }

    /// Space of `share` of the body's height.
    fn room(&self, share: f32) -> Size {
        Size::new(self.body.width * 0.92, self.body.height * share)
    }

    fn spare(&self) -> Length {
        self.body.height - self.items.iter().map(|(space, frame)| *space + frame.size.height).sum()
    }

    fn add(&mut self, space: f32, frame: Frame) {
        self.items.push((self.body.height * space, frame));
    }

    /// Adds something that the page can do without, if there is room.
    fn offer(&mut self, space: f32, frame: Option<Frame>) {
        let fits = |frame: &Frame| {
            self.body.height * space + frame.size.height <= self.spare()
                && frame.size.width <= self.body.width
        };
        if let Some(frame) = frame.filter(fits) {
            self.add(space, frame);
        }
    }

    fn ornament(&self, manuscript: &Manuscript, puzzle: usize, share: f32) -> Frame {
        let (style, seed) = (&manuscript.book.style, manuscript.puzzles[puzzle].problem.identity());
        let side = (self.body.width * share * 1.5).min(self.body.height * share);
        ornament(side, seed, style.theme.accent, style.tint(0.13))
    }

    /// The stack stands a little above the middle, where the eye takes the middle to be.
    fn finish(self) -> Frame {
        let (mut y, mut frame) = (self.spare() * 0.4, Frame::new(self.body));
        for (space, item) in self.items {
            let corner = Point::new((self.body.width - item.size.width) / 2.0, y + space);
            y = corner.y + item.size.height;
            frame.place(corner, item);
        }
        frame
    }
}

pub fn title_page(manuscript: &Manuscript, plan: &Plan) -> Result<Frame> {
    let (book, page, mut stack) = (&manuscript.book, &plan.page, Stack::new(plan));
    let style = &book.style;
    let set = |set, text: &str, room, key| {
        fitted(book, set, text, room, Align::Centre, book.origins.of(&[key]))
    };
    stack.add(0.0, set(style.title(page.pt(44.0)), &book.title, stack.room(0.34), "title")?);
    if let Some(subtitle) = &book.subtitle {
        stack.add(0.012, set(style.text(page.pt(15.0)), subtitle, stack.room(0.2), "subtitle")?);
    }
    let author = book
        .author
        .as_ref()
        .map(|name| set(style.text(page.pt(14.0)), name, stack.room(0.14), "author"))
        .transpose()?;
    let reserved = author
        .as_ref()
        .map_or(Length::ZERO, |author| author.size.height + stack.body.height * 0.09);
    stack.body.height -= reserved;
    stack.offer(0.085, Some(stack.ornament(manuscript, 0, 0.3)));
    let summary = style.label(page.pt(10.5)).display(
        &summary(manuscript),
        stack.room(0.12),
        style.least.text,
        Align::Centre,
    );
    stack.offer(0.05, summary);
    stack.body.height += reserved;
    author.into_iter().for_each(|author| stack.add(0.09, author));
    Ok(stack.finish())
}

/// Small type at the foot of the page, as the trade sets it.
pub fn copyright_page(book: &Book, plan: &Plan) -> Result<Frame> {
    let (words, body) = (&book.words, plan.page.body_size());
    let by_author = book
        .author
        .as_ref()
        .map(|author| words.fill("copyright", &[("author", &author.trim_end_matches('.'))]));
    let made_with =
        words.fill("made_with", &[("version", &env!("CARGO_PKG_VERSION")), ("seed", &book.seed)]);
    let paragraphs = [
        Some(
            [Some(&book.title), book.subtitle.as_ref()]
                .into_iter()
                .flatten()
                .cloned()
                .collect::<Vec<_>>()
                .join("\n"),
        ),
        book.copyright.clone().or(by_author),
        book.isbn.as_ref().map(|isbn| words.fill("isbn", &[("isbn", &super::isbn::tidy(isbn))])),
        Some(words.get("proved").into()),
        Some(made_with).filter(|text| book.style.missing(text).is_none() && book.seed.len() < 100),
    ];
    let text = paragraphs.into_iter().flatten().collect::<Vec<_>>().join("\n\n");
    let set = Type { leading: 1.3, ..book.style.text(plan.page.pt(8.0)) };
    let room = Size::new(body.width.min(set.size * 34.0), body.height);
    let notice =
        fitted(book, set, &text, room, Align::Left, book.origins.of(&["copyright", "title"]))?;
    let mut frame = Frame::new(body);
    frame.place(Point::new(Length::ZERO, body.height - notice.size.height), notice);
    Ok(frame)
}

pub fn section_opening(manuscript: &Manuscript, plan: &Plan, section: usize) -> Result<Frame> {
    let (book, page, mut stack) = (&manuscript.book, &plan.page, Stack::new(plan));
    let (style, range) = (&book.style, &manuscript.sections[section]);
    let small = |text: &str, room| {
        style.label(page.pt(11.0)).display(text, room, style.least.text, Align::Centre)
    };
    stack.offer(
        0.0,
        small(&book.words.fill("part", &[("number", &(section + 1))]), stack.room(0.15)),
    );
    let (title, origin) =
        (manuscript.section_title(section), book.sections[section].origins.of(&["title"]));
    stack.add(
        0.005,
        fitted(book, style.title(page.pt(32.0)), &title, stack.room(0.4), Align::Centre, origin)?,
    );
    stack.offer(0.05, Some(stack.ornament(manuscript, range.start, 0.17)));
    stack.offer(0.06, level_table(manuscript, plan, range));
    Ok(stack.finish())
}

pub fn answers_opening(
    manuscript: &Manuscript,
    plan: &Plan,
    section: Option<usize>,
) -> Result<Frame> {
    let (book, mut stack) = (&manuscript.book, Stack::new(plan));
    let range =
        section.map_or(0..manuscript.puzzles.len(), |section| manuscript.sections[section].clone());
    let (set, origin) = (book.style.title(plan.page.pt(32.0)), book.origins.of(&["labels"]));
    stack.add(
        0.0,
        fitted(book, set, book.words.get("answers"), stack.room(0.6), Align::Centre, origin)?,
    );
    stack.offer(0.05, Some(stack.ornament(manuscript, range.end - 1, 0.17)));
    let (set, text) = (book.style.label(plan.page.pt(11.0)), puzzle_range(book, &range));
    stack.offer(0.05, set.display(&text, stack.room(0.15), book.style.least.text, Align::Centre));
    Ok(stack.finish())
}

/// A row for each level: its name, its pips, and its puzzles' numbers if they run together.
fn level_table(manuscript: &Manuscript, plan: &Plan, range: &Range<usize>) -> Option<Frame> {
    let (book, set) = (&manuscript.book, manuscript.book.style.label(plan.page.pt(11.0)));
    let row = |&level: &Level| {
        let mut alike = range.clone().filter(|&index| manuscript.puzzles[index].level == level);
        let (count, first) = (alike.clone().count(), alike.next()?);
        let together = alike.next_back().unwrap_or(first) + 1 == first + count;
        let numbers =
            if together { numbers(&(first..first + count)) } else { format!("× {count}") };
        Some((level, set.line(book.words.name(level)), set.line(&numbers)))
    };
    let rows: Vec<_> = Level::ALL.iter().filter_map(row).collect();
    let names = rows.iter().map(|row| row.1.width).reduce(Length::max)? + set.size;
    let numbers = rows.iter().map(|row| row.2.width).reduce(Length::max)? + set.size * 1.6;
    let (pitch, width) = (set.size * 1.7, names + pips_width(plan.pips, set.size) + numbers);
    let mut frame = Frame::new(Size::new(width, pitch * rows.len() as f32));
    for (index, (level, name, numbers)) in rows.iter().enumerate() {
        let at = |x| Point::new(x, pitch * index as f32 + set.size);
        frame.write(name, at(Length::ZERO), Align::Left);
        draw_pips(
            &mut frame,
            &book.style,
            (*level, plan.pips),
            at(names),
            set.size,
            book.style.theme.accent,
        );
        frame.write(numbers, at(width), Align::Right);
    }
    Some(frame)
}
