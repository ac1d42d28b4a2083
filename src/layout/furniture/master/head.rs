//! The top of a page: its running head or its heading, and any line for a name.

use super::{HEAD_TYPE, MasterPage, PageFurniture};
use crate::draw::{Align, Blank, Frame, Length, Point, Type};
use crate::spec::Book;

// In points.
const NAME_TYPE: f32 = 9.5;
const OVER_HEAD_RULE: f32 = 1.5;

/// The share of a running head that its aside may claim.
const MOST_ASIDE: f32 = 0.4;
const MOST_DATELINE: f32 = 0.75;
/// The height of the line for the name, and the share of that line which the name takes.
pub const NAME_LINE: Length = Length::mm(9.0);
const NAME_SHARE: f32 = 0.66;
/// Handwriting may reach so far up among the flags, as a share of their height.
const NAME_TUCK: f32 = 0.2;

/// What the running head says.
#[derive(Debug, Clone, Default)]
pub struct Head {
    pub section: String,
    pub aside: String,
    /// It opens its section, and is set as a title.
    pub is_heading: bool,
    /// Its `section` is the date of the page, which stands out even beside a title.
    pub is_dateline: bool,
    /// A line for the name and the date stands under it.
    pub has_name_line: bool,
}

impl Head {
    pub fn new(section: impl Into<String>, aside: impl Into<String>) -> Self {
        Self { section: section.into(), aside: aside.into(), ..Self::default() }
    }
}

impl MasterPage {
    fn main_type<'a>(&self, book: &'a Book, head: &Head) -> Type<'a> {
        if head.is_heading { self.heading_type(book) } else { self.head_type(book) }
    }

    /// From the top margin to the rule under a running head.
    pub(super) fn head_depth(&self, book: &Book, head: &Head) -> Length {
        self.main_type(book, head).height(1) + self.pt(OVER_HEAD_RULE)
    }
}

impl PageFurniture<'_> {
    pub fn draw_head(&self, frame: &mut Frame, title: &str) {
        let &Self { book, master, number, head: Some(head), .. } = self else { return };
        let area = master.area(number);
        let main = master.main_type(book, head);
        // A version's number is how its answers are found, so it stands out.
        let light = match book.numbering.versions.is_some() || head.is_dateline {
            true if master.is_titled => book.style.strong(master.pt(NAME_TYPE)),
            _ => book.style.label(master.pt(HEAD_TYPE)),
        };
        let (first, second) = if master.is_titled && !head.is_heading {
            (title, &head.section)
        } else {
            (head.section.as_str(), &head.aside)
        };
        let mut ends = [(area.x, Align::Left), (area.right(), Align::Right)];
        // A running head starts at the outer edge, but a title always stands at the left.
        if number % 2 == 1 && !master.is_titled && !head.is_heading {
            ends.reverse();
        }
        let [(first_x, first_align), (second_x, second_align)] = ends;
        let least = book.style.least.text;
        let baseline = area.y + main.size * Type::ASCENT;
        // A long title has the line to itself before it shrinks far.
        let is_long = main.width(first) > area.width;
        let wanted = match light.width(second) {
            date if head.is_dateline && master.is_titled => date.min(area.width * MOST_DATELINE),
            _ if is_long => -light.size,
            aside => aside.min(area.width * MOST_ASIDE),
        };
        let first = main.squeezed(first, area.width - wanted - light.size, least);
        frame.write(&first, Point::new(first_x, baseline), first_align);
        let second = light.squeezed(second, area.width - first.width - light.size, light.size);
        frame.write(&second, Point::new(second_x, baseline), second_align);
        let under = area.y + master.head_depth(book, head);
        // Bunting hangs in the rule's place.
        if master.bunting == Length::ZERO {
            frame.rule(Point::new(area.x, under), area.width, book.style.hairline());
        }
        if head.has_name_line {
            let start =
                Point::new(area.x, under + master.bunting + NAME_LINE - master.bunting * NAME_TUCK);
            self.draw_name_line(frame, start, area.width);
        }
    }

    fn draw_name_line(&self, frame: &mut Frame, start: Point, width: Length) {
        let Self { book, master, .. } = self;
        let set = book.style.label(master.pt(NAME_TYPE));
        let space = set.size / 2.0;
        let name_end = width * NAME_SHARE;
        let blanks =
            [(Blank::Name, Length::ZERO, name_end - set.size), (Blank::Date, name_end, width)];
        for (blank, from, to) in blanks {
            let label = set.squeezed(book.words.get(blank), to - from - space, set.size);
            frame.write(&label, start.shifted(from, 1.0, 0.0), Align::Left);
            let indent = from + label.width + space;
            frame.rule(start.shifted(indent, 1.0, 0.0), to - indent, book.style.hairline());
        }
    }
}
