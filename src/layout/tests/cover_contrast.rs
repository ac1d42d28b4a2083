//! Whether a cover's text can be read against what is really drawn behind it.

use crate::draw::{Colour, Frame, Item, Length, Point, Segment, Text};
use crate::layout::cover::cover;
use crate::layout::manuscript::Manuscript;
use crate::spec::COVER_DESIGNS;
use crate::testing::{book, puzzles};
use itertools::{Itertools, iproduct};

/// A filled shape, with its curves' control points taken as corners.
struct Patch {
    colour: Colour,
    polygons: Vec<Vec<Point>>,
    /// How far its stroke spreads.
    spread: Length,
}

impl Patch {
    fn covers(&self, point: Point) -> bool {
        let edges =
            self.polygons.iter().flat_map(|corners| corners.iter().circular_tuple_windows());
        let crosses = |(a, b): &(&Point, &Point)| {
            (a.y > point.y) != (b.y > point.y)
                && point.x < a.x + (b.x - a.x) * ((point.y - a.y) / (b.y - a.y))
        };
        edges.filter(crosses).count() % 2 == 1
            || self.polygons.iter().flatten().any(|corner| corner.distance(point) < self.spread)
    }
}

/// Each letter, with its colour and the colour under a point of its outline.
fn letters(frame: &Frame) -> Vec<(char, Colour, Colour)> {
    let (mut patches, mut letters): (Vec<Patch>, _) = (vec![], vec![]);
    frame.walk(&mut |placement, item| match item {
        Item::Shape(shape) => {
            let parts = shape.path.0.chunk_by(|_, next| !matches!(next, Segment::Move(_)));
            let corners = |part: &[Segment]| {
                part.iter().filter_map(Segment::point).map(|at| placement.point(at)).collect()
            };
            let spread = shape.stroke.map_or(Length::ZERO, |stroke| stroke.width / 2.0);
            let polygons = parts.map(corners).collect();
            patches.extend(shape.fill.map(|colour| Patch { colour, polygons, spread }));
        }
        Item::Text(text) => {
            for glyph in &text.glyphs {
                let outline = Text { glyphs: vec![glyph.clone()], ..text.clone() }.outline();
                let Some(point) = outline.0.first().and_then(Segment::point) else { continue };
                let behind = patches.iter().rfind(|patch| patch.covers(placement.point(point)));
                letters.push((glyph.character, text.colour, behind.unwrap().colour));
            }
        }
        _ => {}
    });
    letters
}

#[test]
fn every_letter_stands_out_in_every_design_on_every_colour() {
    let sections = [puzzles("size=4 count=1"), puzzles("kind=suko count=1")];
    let steps = [0, 96, 160, 255];
    let cube = iproduct!(steps, steps, steps).map(|(red, green, blue)| Colour([red, green, blue]));
    let ochres = [[200, 144, 27], [184, 134, 11], [156, 112, 21]].map(Colour);
    let volumes = ["", "volume = 2", "volume = 'Winter'"].into_iter().cycle();
    // Each ochre comes three times, so that it has each kind of volume.
    let colours = cube.chain(ochres.into_iter().flat_map(|ochre| [ochre; 3]));
    for ((colour, volume), (design, _)) in colours.zip(volumes).cartesian_product(COVER_DESIGNS) {
        let keys = format!("design = '{design}'\ncolour = '{colour}'\n{volume}");
        let book = book(&format!(
            "printer = 'kdp'\npaper = '6x9in'\ncount = 1\ntitle = 'Mix'\nsubtitle = 'Two'\nauthor = 'Me'
             [book.cover]\nblurb = 'Fun.'\n{keys}
             [[book.section]]\nsize = 4\n[[book.section]]\nkind = 'suko'"
        ));
        let manuscript = Manuscript::new(book.unwrap(), "1".into(), &sections, &[]).unwrap();
        let sheet = cover(&manuscript, 200, &mut vec![]).unwrap().unwrap();
        let letters = letters(&(sheet.document.page)(1));
        assert!(letters.len() > 60, "{keys}");
        for (letter, ink, behind) in letters {
            assert!(ink.contrast_with(behind) >= 3.0, "{letter} is {ink} on {behind}: {keys}");
        }
    }
}
