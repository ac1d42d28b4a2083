//! The surface that a kind paints on: cell geometry, shading and lines.

use super::Arrangement;
use crate::draw::{Colour, Frame, Length, Path, Point, Stroke, Style};
use crate::kinds::digits::logic::{Cell, CellSet, Role, Rules};
use crate::kinds::digits::puzzle::DigitProblem;
use crate::kinds::outline;
use crate::kinds::ruling::{self, Weights};

pub struct Canvas<'a> {
    pub frame: Frame,
    pub problem: &'a DigitProblem,
    pub arrangement: &'a Arrangement,
    pub style: &'a Style,
    /// The side of a cell.
    pub cell: Length,
    pub weights: Weights,
    pub(super) rules: &'a Rules,
    pub(super) digit_scale: f32,
    plain_boxes: bool,
    origin: Point,
}

impl<'a> Canvas<'a> {
    pub fn new(
        problem: &'a DigitProblem,
        rules: &'a Rules,
        arrangement: &'a Arrangement,
        width: Length,
        style: &'a Style,
    ) -> Self {
        let figure = arrangement.figure;
        let weights = Weights::for_cell(width / figure.width, style);
        let size = figure.size(width);
        let (cell, corner) = ruling::fit(size, (figure.width, figure.height), weights.border);
        let origin = corner.shifted(cell, figure.ruler, figure.ruler);
        Self {
            frame: Frame::new(size),
            problem,
            rules,
            arrangement,
            style,
            cell,
            weights,
            plain_boxes: false,
            digit_scale: 1.0,
            origin,
        }
    }

    pub fn point(&self, (x, y): (f32, f32)) -> Point {
        self.origin.shifted(self.cell, x, y)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.point(self.arrangement.places[cell]).shifted(self.cell, 0.5, 0.5)
    }

    pub fn digit_size(&self) -> Length {
        self.cell * self.arrangement.digit * self.digit_scale
    }

    pub fn thin_stroke(&self) -> Stroke {
        Stroke::new(self.weights.thin, self.style.theme.cell_line_colour)
    }

    pub fn heavy_stroke(&self) -> Stroke {
        Stroke::new(self.weights.heavy, self.style.theme.line_colour)
    }

    pub fn border_stroke(&self) -> Stroke {
        Stroke::new(self.weights.border, self.style.theme.line_colour)
    }

    /// The edges of the squares that have these top left corners.
    pub fn outline_of_squares(&self, corners: impl Iterator<Item = (f32, f32)>) -> Path {
        let rings = outline::rings(corners, 0.0).into_iter();
        rings.map(|ring| Path::polygon(ring.into_iter().map(|corner| self.point(corner)))).collect()
    }

    /// The edges of a set of cells, drawn `inset` inside it: clockwise rings of corners, the first
    /// of which starts at the top left.
    pub fn outlines(&self, cells: &CellSet, inset: Length) -> Vec<Vec<Point>> {
        let squares = cells.iter().map(|cell| self.arrangement.places[cell]);
        let rings = outline::rings(squares, inset / self.cell).into_iter();
        rings.map(|ring| ring.into_iter().map(|corner| self.point(corner)).collect()).collect()
    }

    pub(super) fn outline(&self, cells: &CellSet) -> Path {
        self.outline_of_squares(cells.iter().map(|cell| self.arrangement.places[cell]))
    }

    pub fn fill(&mut self, cells: &CellSet, colour: Colour) {
        self.frame.fill(self.outline(cells), colour);
    }

    pub fn shade(&mut self, cells: &CellSet, share: f32) {
        self.fill(cells, self.style.tint(share));
    }

    /// Shades cells in place of the theme's chessboard, which would hide them.
    pub(super) fn pick_out(&mut self, cells: &CellSet, share: f32) {
        self.plain_boxes = true;
        self.shade(cells, share);
    }

    pub fn groups(&self, role: Role) -> impl Iterator<Item = &'a CellSet> + use<'a> {
        self.rules.groups.iter().filter(move |group| group.role == role).map(|group| &group.set)
    }

    /// The lines, over shading on the groups of one role.
    pub fn shaded_grid(&mut self, role: Role) {
        let cells = self.groups(role).fold(CellSet::NONE, |all, &group| all | group);
        self.shade(&cells, self.style.theme.tint);
        self.lines();
    }

    /// The lines, over the theme's box shading: for kinds in which shading means nothing.
    pub fn grid(&mut self) {
        if self.style.theme.box_tint > 0.0 && !self.plain_boxes {
            let (tall, wide) = self.problem.boxes.shape(self.problem.size);
            let boxed = self.groups(Role::Box).flat_map(CellSet::iter);
            let alternate = boxed.filter(|&cell| {
                let site = self.rules.sites[cell];
                (usize::from(site.row) / tall + usize::from(site.column) / wide) % 2 == 1
            });
            self.shade(&alternate.collect(), self.style.theme.box_tint);
        }
        self.lines();
    }

    /// Cell lines, the edges of boxes, and the border.
    pub fn lines(&mut self) {
        self.lines_around(Role::Box);
    }

    /// Cell lines, the edges of the groups of one role, and the border.
    pub fn lines_around(&mut self, role: Role) {
        self.lines_between(self.groups(role).copied());
    }

    /// Cell lines, the border, and walls round regions or cages. Those cannot be guessed as boxes
    /// can, so their walls are as heavy as the border.
    pub fn walls_around(&mut self, areas: impl Iterator<Item = CellSet>) {
        self.weights.heavy = self.weights.border;
        self.lines_between(areas);
    }

    fn lines_between(&mut self, areas: impl Iterator<Item = CellSet>) {
        let mut area = vec![usize::MAX; self.arrangement.places.len()];
        for (number, cells) in areas.enumerate() {
            cells.iter().for_each(|cell| area[cell] = number);
        }
        let strokes = [self.thin_stroke(), self.heavy_stroke()];
        let (origin, cell) = (self.origin, self.cell);
        let point = |(x, y)| origin.shifted(cell, x, y);
        ruling::rule_between(&mut self.frame, &self.arrangement.places, &area, strokes, point);
        self.frame.stroke(self.outline(&CellSet::first(area.len())), self.border_stroke());
    }
}
