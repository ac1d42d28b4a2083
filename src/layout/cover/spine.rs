//! The spine: the titles and the author running down it, and the volume at its foot.

use super::Composer;
use super::band::Band;
use super::measures::Wrap;
use super::palette::Palette;
use crate::draw::{Align, Colour, Frame, Length, Path, Point, Size, Turn};
use crate::finding::Finding;
use crate::layout::matter::SpineContent;
use crate::printing::{CoverRules, SpineRule};
use crate::spec::CoverKey;
use crate::spec::Paint;

/// Large print asks for no more here: a spine is for finding the book, and is as wide as it is.
const LEAST_TYPE: Length = Length::pt(7.0);
/// Type is set a little under the size that would just fit, for rounding.
const UNDER_FULL_SIZE: f32 = 0.995;
/// The least clear space at the head and at the foot.
const END_CLEARANCE: Length = Length::inches(0.5);
/// The share of the length that the author may take, and their type beside the title's.
const AUTHOR_ROOM: f32 = 0.38;
const AUTHOR_SIZE: f32 = 0.85;
/// Between two texts, in ems.
const GAP: f32 = 1.5;
/// The length of the lozenge with the volume's number, in units. On a wide spine it is a disc.
const SEAL: f32 = 8.0;
const BEFORE_SEAL: f32 = 4.0;
/// The most that the number's type is of that length, and its width of the lozenge's.
const NUMBER_SIZE: f32 = 0.6;
const NUMBER_WIDTH: f32 = 0.76;

/// The spine's text, placed on the cover; none if it has to be plain. A `band` round the book has
/// the volume's seal on it, and the text stops short of it.
pub fn set(
    composer: &Composer,
    content: &SpineContent,
    Wrap { rules, spine: area, .. }: &Wrap,
    is_over_picture: bool,
    band: Option<Band>,
    findings: &mut Vec<Finding>,
) -> Option<Frame> {
    if matches!(rules.spine, SpineRule::None) || content.title.trim().is_empty() {
        return None;
    }
    let ends = END_CLEARANCE.max(rules.safety);
    let room = Size::new(area.height - ends * 2.0, area.width - rules.spine_clearance * 2.0);
    let Composer { palette, pages, .. } = composer;
    let behind = if is_over_picture { palette.scrim() } else { palette.ground };
    let mut spine = Spine { composer, content, room, behind, has_seal: false };
    let seal = spine.seal(band.map_or(behind, |band| palette.colour(band.paint)));
    spine.has_seal = seal.is_some();
    let seal_top = seal.as_ref().map(|seal| area.bottom() - ends - seal.size.height);
    for top in seal_top.into_iter().chain(band.map(|band| band.area.y)) {
        spine.room.width = spine.room.width.min(top - composer.unit * BEFORE_SEAL - area.y - ends);
    }
    let Some((line, is_cut)) = spine.largest_line().filter(|_| *pages >= rules.spine_text_from)
    else {
        let least = spine.line(LEAST_TYPE).0.ink().unwrap_or_default().height;
        let reason = why_plain(composer, rules, area.width, least + rules.spine_clearance * 2.0);
        let message = format!("the spine is left plain: {reason}");
        // Only a thicker book makes room.
        findings.push(Finding::note("spine", composer.book.length_remedy(), message));
        return None;
    };
    if is_cut {
        let message =
            "the text is too long for the spine, and is cut short: set a shorter `spine_text`";
        findings.push(Finding::warning("spine", CoverKey::SpineText, message));
    }
    let mut frame = Frame::default();
    frame.place_turned(
        Point::new(area.x + rules.spine_clearance, area.y + ends),
        Turn::QUARTER,
        line,
    );
    if let Some(seal) = seal {
        let middle = Point::new(area.centre().x, area.bottom() - ends - composer.unit * SEAL / 2.0);
        let corner =
            Point::new(middle.x - seal.size.width / 2.0, middle.y - seal.size.height / 2.0);
        frame.place(corner, seal);
    }
    Some(frame)
}

/// What a spine lacks for its text, which `needs` so much width.
fn why_plain(composer: &Composer, rules: &CoverRules, width: Length, needs: Length) -> String {
    let (format, pages) = (&composer.book.format, composer.pages);
    let most = format.page_limits().map_or(pages, |(_, most)| most);
    let mut lengths =
        (rules.spine_text_from..=most).filter(|own| own % format.page_multiple() == 0);
    let enough = lengths.find(|&own| format.spine(own).is_some_and(|spine| spine >= needs));
    match enough.filter(|&enough| enough > pages) {
        Some(enough) => format!("the book has {pages} pages, and its text fits from {enough}"),
        None if width >= needs => format!(
            "the book has {pages} pages, and {} allows text on it from {}",
            format.profile().name,
            rules.spine_text_from
        ),
        None => format!(
            "it is {:.3} in wide, and {} pt type needs {:.3} in",
            width.to_inches(),
            LEAST_TYPE.to_pt(),
            needs.to_inches() + 0.0005
        ),
    }
}

struct Spine<'a> {
    composer: &'a Composer<'a>,
    content: &'a SpineContent,
    /// Lying on its side.
    room: Size,
    behind: Colour,
    /// Whether the volume's number stands upright in a seal. On a narrow spine it runs with the rest.
    has_seal: bool,
}

impl Spine<'_> {
    fn seal(&self, behind: Colour) -> Option<Frame> {
        let Composer { cover, palette, unit, .. } = self.composer;
        let design = &cover.design.spine;
        let number = self.content.volume.as_ref()?.number.as_ref()?;
        let fill = palette.fill_on(behind, design.seal);
        let length = *unit * SEAL;
        let mut seal = Frame::new(Size::new(self.room.height.min(length), length));
        seal.fill(Path::rounded(seal.area(), seal.size.width / 2.0), fill);
        let set = cover.style.typeface(design.font, length, number).sized(length * NUMBER_SIZE);
        let size = set.size * (seal.size.width * NUMBER_WIDTH / set.width(number)).min(1.0);
        let number = set.sized(size).coloured(Palette::type_on(fill)).line(number);
        seal.write_centred(&number, seal.area().centre());
        (size >= LEAST_TYPE).then_some(seal)
    }

    /// The text in the middle of the room, and whether any of it had to be cut.
    fn largest_line(&self) -> Option<(Frame, bool)> {
        let room = self.room;
        // Sized by its ink, since only a line with no tails or accents fits the narrowest spines.
        let ink_height =
            |(line, _): &(Frame, bool)| line.ink().map_or(room.height, |ink| ink.height);
        let smallest = self.line(LEAST_TYPE);
        if room.height < ink_height(&smallest) {
            return None;
        }
        let largest = self.composer.unit * self.composer.cover.design.spine.size;
        let size =
            (LEAST_TYPE * (room.height / ink_height(&smallest))).min(largest) * UNDER_FULL_SIZE;
        let larger =
            Some(self.line(size.max(LEAST_TYPE))).filter(|line| ink_height(line) <= room.height);
        let (line, is_cut) = larger.unwrap_or(smallest);
        let ink = line.ink().unwrap_or_default();
        let mut centred = Frame::new(room);
        centred.place(Point::new(Length::ZERO, (room.height - ink.height) / 2.0 - ink.y), line);
        Some((centred, is_cut))
    }

    /// The text at up to `size`, on a baseline through the top of the room.
    fn line(&self, size: Length) -> (Frame, bool) {
        let Composer { book, cover, palette, unit, .. } = self.composer;
        let (design, content) = (&cover.design.spine, self.content);
        let colour = palette.on(self.behind, Paint::Text);
        let set =
            |font, text: &str| cover.style.typeface(font, size, text).sized(size).coloured(colour);
        let mut line = Frame::new(self.room);
        let mut end = self.room.width;
        if let Some(volume) = content.volume.as_ref().filter(|_| !self.has_seal) {
            let text = volume.number.as_ref().unwrap_or(&volume.name.text);
            let colour = palette.on(self.behind, Paint::Highlight);
            let name = set(design.font, text).coloured(colour).squeezed(
                text,
                end * AUTHOR_ROOM,
                LEAST_TYPE,
            );
            let length = name.width.max(*unit * SEAL);
            line.write(&name, Point::new(end - length / 2.0, Length::ZERO), Align::Centre);
            end -= length + *unit * BEFORE_SEAL;
        }
        let cased = |text: String| {
            if design.is_in_capitals && !content.is_own {
                book.words.in_capitals(&text)
            } else {
                text
            }
        };
        let title = cased(content.title.clone());
        let width_at_least = |font, text: &str| set(font, text).sized(LEAST_TYPE).width(text);
        // The author gives way to a title that would otherwise be cut.
        let author = content.author.as_ref().filter(|author| {
            let own = width_at_least(design.author_font, author);
            own <= end * AUTHOR_ROOM
                && own + LEAST_TYPE * GAP + width_at_least(design.font, &title) <= end
        });
        if let Some(author) = author {
            let spare = end - LEAST_TYPE * GAP - width_at_least(design.font, &title);
            // Both shrink alike, so that the author is never larger than the title.
            let author_width = set(design.author_font, author).width(author) * AUTHOR_SIZE;
            let both = set(design.font, &title).width(&title) + size * GAP + author_width;
            let size = size * (end / both).min(1.0);
            let smaller =
                set(design.author_font, author).sized((size * AUTHOR_SIZE).max(LEAST_TYPE));
            let name = smaller.squeezed(author, (end * AUTHOR_ROOM).min(spare), LEAST_TYPE);
            line.write(&name, Point::new(end, Length::ZERO), Align::Right);
            end -= name.width + (size * GAP).min(spare - name.width + LEAST_TYPE * GAP);
        }
        let full = content
            .subtitle
            .as_ref()
            .map(|subtitle| cased(format!("{}  ·  {subtitle}", content.title)));
        let title = full.filter(|full| set(design.font, full).width(full) <= end).unwrap_or(title);
        let is_alone = author.is_none() && content.volume.is_none();
        let align = if is_alone { Align::Centre } else { Align::Left };
        let squeezed = set(design.font, &title).squeezed(&title, end, LEAST_TYPE);
        line.write(&squeezed, Point::new(end * align.share(), Length::ZERO), align);
        (line, width_at_least(design.font, &title) > end + Length::HAIR)
    }
}
