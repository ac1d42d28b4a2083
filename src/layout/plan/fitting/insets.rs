//! Fitting answers that share their puzzles' page, or its back.

use super::{Fitter, Tilings};
use crate::draw::{Length, Size};
use crate::layout::plan::tiling::{Tiler, Tiling};
use crate::spec::{Answers, Arrange, PerPage};
use std::sync::Arc;

/// The space between puzzles and the answers that share their page, in points.
pub const BEFORE_ANSWERS: f32 = 16.0;
/// No page has room for so many answers besides their puzzles.
const TOO_MANY_ANSWERS: usize = 100;
/// Answers among the next puzzles are tried at these shares of a comfortable width, and last as
/// small as is legible.
const NEXT_SHARES: [f32; 3] = [1.2, 1.0, 0.0];
/// Answers on their own puzzles' page should not catch the eye, so get this share of a
/// comfortable width.
const FOOTER_SHARE: f32 = 0.78;
/// Comfortable puzzles may shrink to this share of their size, to leave room for larger answers.
const FOR_LARGER_ANSWERS: f32 = 0.88;
/// Puzzles that are already tight may shrink only to this share of their size.
const NEARLY_AS_LARGE: f32 = 0.97;

#[derive(Clone)]
pub struct Inset {
    pub tiling: Arc<Tiling>,
    /// Each stands beside a puzzle, where otherwise they are at the foot of the page.
    pub is_beside: bool,
}

impl Fitter<'_> {
    /// Where answers share the puzzles' page or its back, the two are fitted together.
    pub(super) fn with_answers(
        &self,
        puzzles: Tiler,
        answers: Tiler,
        wanted: PerPage,
    ) -> Option<Tilings> {
        let alone = || puzzles.exactly(wanted).map(Tilings::of);
        let with_inset =
            |is_beside, share| self.with_inset(puzzles, answers, wanted, is_beside, share);
        match self.book.parts.answers {
            _ if self.book.numbering.arrange == Arrange::Together => alone(),
            Answers::Footer => with_inset(false, FOOTER_SHARE).or_else(|| with_inset(false, 0.0)),
            Answers::Next => {
                let ways =
                    NEXT_SHARES.into_iter().flat_map(|share| [(false, share), (true, share)]);
                let all: Vec<Tilings> =
                    ways.filter_map(|(is_beside, share)| with_inset(is_beside, share)).collect();
                let largest =
                    all.iter().map(|found| found.puzzles.grid_width()).reduce(Length::max)?;
                all.into_iter().find(|Tilings { puzzles, .. }| {
                    let has_room_to_spare = puzzles.is_comfortable(self.book);
                    let share =
                        if has_room_to_spare { FOR_LARGER_ANSWERS } else { NEARLY_AS_LARGE };
                    puzzles.grid_width() >= largest * share
                })
            }
            Answers::Overleaf => {
                let (alone, wanted) = (alone()?, PerPage::Count(wanted.count()));
                let small = Tiler { most_cell: Some(alone.puzzles.cell()), ..answers };
                let answers = small.exactly(wanted).or_else(|| answers.exactly(wanted))?;
                Some(Tilings { answers: Some(Arc::new(answers)), ..alone })
            }
            _ => alone(),
        }
    }

    /// `share` is that of a comfortable width which the answers are given.
    fn with_inset(
        &self,
        puzzles: Tiler,
        answers: Tiler,
        wanted: PerPage,
        is_beside: bool,
        share: f32,
    ) -> Option<Tilings> {
        let count = Some(wanted.count()).filter(|&count| count < TOO_MANY_ANSWERS)?;
        let Size { width, height } = puzzles.area;
        let space = self.master.pt(BEFORE_ANSWERS);
        let inset =
            if is_beside { answers.column(count, share)? } else { answers.strip(count, share)? };
        let area = if is_beside {
            Size::new(width - inset.width - space, height)
        } else {
            Size::new(width, height - inset.area.height - space)
        };
        let tiling = Tiler { area, ..puzzles }.exactly(wanted)?;
        let is_level = tiling.columns == 1
            && inset.grid().bottom() <= tiling.grid().bottom()
            && inset.caption.below <= tiling.caption.below;
        // With no share, the answers are as small as they can be.
        let is_smaller = inset.cell() <= self.most_answer_cell(&tiling) || share == 0.0;
        let inset = Some(Inset { tiling: Arc::new(inset), is_beside });
        (is_smaller && (is_level || !is_beside)).then(|| Tilings { inset, ..Tilings::of(tiling) })
    }
}
