//! Bowing a chain's links around the digits that lie between their ends.

use crate::draw::{Length, Path, Point, Rect};

/// What links should keep off.
pub struct LinkRouter {
    /// The spacing of pencil marks, which sets the scale of a bow.
    pub pitch: Length,
    /// The grid, which no link may leave.
    pub area: Rect,
    pub obstacles: Vec<(Rect, Obstacle)>,
}

/// The value is the cost of each step that a link takes on it.
#[derive(Clone, Copy)]
pub enum Obstacle {
    /// Cheap to cross, but a link that runs along one is lost in it.
    GridLine = 1,
    Link = 8,
    Digit = 100,
}

/// A cubic curve's start, controls and end.
type Bow = [Point; 4];

/// A link is checked this many times in each `pitch` of its length.
const STEPS: f32 = 10.0;

impl LinkRouter {
    /// The least obstructed bow between two marks. Later links keep off it.
    pub fn link(&mut self, from: Point, to: Point) -> Path {
        let length = from.distance(to);
        let lifted = |share: f32, rise: Length| {
            let on_chord = from.towards(to, share);
            on_chord.shifted(rise, (to.y - from.y) / length, (from.x - to.x) / length)
        };
        let rises = (-16..=16i8).map(|step| self.pitch * 0.2 * f32::from(step));
        let bows = rises.flat_map(|rise| {
            [0.3, 0.15, 0.0].map(|share| [from, lifted(share, rise), lifted(1.0 - share, rise), to])
        });
        let is_end =
            |rect: Rect| [from, to].iter().any(|&end| rect.contains(Rect::between(end, end)));
        let in_the_way: Vec<_> = self.obstacles.iter().filter(|(rect, _)| !is_end(*rect)).collect();
        let cost = |bow: &Bow| {
            let toll = |spot| {
                let met = in_the_way.iter().filter(|(rect, _)| rect.overlaps(spot));
                met.map(|&&(_, obstacle)| obstacle as usize).max().unwrap_or(0)
            };
            let detour: Length = bow.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
            (detour / self.pitch * STEPS / 2.0) as usize
                + self.trail(*bow).into_iter().map(toll).sum::<usize>()
        };
        let inside = bows.filter(|bow| self.area.contains(Rect::between(bow[1], bow[2])));
        let best = inside.min_by_key(cost).unwrap_or([from, from, to, to]);
        self.obstacles.extend(self.trail(best).into_iter().map(|spot| (spot, Obstacle::Link)));
        let mut path = Path::polyline([from]);
        path.curve(best[1], best[2], to);
        path
    }

    /// Small squares along a bow, leaving out what the rings at its ends cover.
    fn trail(&self, bow: Bow) -> Vec<Rect> {
        let steps = (bow[0].distance(bow[3]) / self.pitch * STEPS).ceil();
        let point = |step: u16| {
            let share = f32::from(step) / steps;
            let [a, b, c] = [0, 1, 2].map(|at| bow[at].towards(bow[at + 1], share));
            a.towards(b, share).towards(b.towards(c, share), share)
        };
        let is_bare = |at: &Point| at.distance(bow[0]).min(at.distance(bow[3])) > self.pitch * 0.55;
        let square = |at| Rect::around(at, self.pitch * 0.24);
        (0..steps as u16).map(point).filter(is_bare).map(square).collect()
    }
}
