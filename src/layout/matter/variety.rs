//! Which kinds of a mixed book each side of its cover pictures and names.

use super::phrases::Phrases;
use crate::kinds::KindRef;
use crate::layout::manuscript::Manuscript;
use crate::text::Word;
use itertools::Itertools;

/// A front with more names than this cannot be taken in at a glance.
const MOST_ON_THE_FRONT: usize = 6;

pub struct Variety<'a> {
    manuscript: &'a Manuscript,
    /// The first few look as unlike as the book allows.
    kinds: Vec<KindRef>,
}

impl<'a> Variety<'a> {
    pub fn of(manuscript: &'a Manuscript) -> Self {
        // This parts Sudoku, other grids of digits, puzzles of lines and marks, and those of words.
        let look = |kind: &KindRef| {
            (kind.about().has_boxes, kind.about().has_values_in_cells, kind.teacher().is_some())
        };
        let kinds = manuscript.kinds();
        let earlier_alike =
            |at: usize| kinds[..at].iter().filter(|other| look(other) == look(&kinds[at])).count();
        let order = (0..kinds.len()).sorted_by_key(|&at| earlier_alike(at));
        Self { manuscript, kinds: order.map(|at| kinds[at]).collect() }
    }

    /// The first puzzle of each kind.
    pub fn front_puzzles(&self) -> Vec<usize> {
        self.kinds.iter().filter_map(|&kind| self.puzzles_of(kind).next()).collect()
    }

    /// The last puzzle of each kind, starting with the kinds that come after the `on_front` first.
    pub fn back_puzzles(&self, on_front: usize) -> Vec<usize> {
        let (shown, others) = self.kinds.split_at(on_front.min(self.kinds.len()));
        let kinds = others.iter().chain(shown.iter().rev());
        kinds.filter_map(|&kind| self.puzzles_of(kind).next_back()).collect()
    }

    fn puzzles_of(&self, kind: KindRef) -> impl DoubleEndedIterator<Item = usize> {
        let puzzles = &self.manuscript.puzzles;
        (0..puzzles.len()).filter(move |&at| puzzles[at].board().kind == kind)
    }

    /// The first few kinds that the front's titles have not `said`.
    pub fn front_names(&self, said: &Phrases) -> Vec<String> {
        let mut names = self.unsaid(&self.kinds, said);
        if !self.fits_the_front(said) {
            names.truncate(MOST_ON_THE_FRONT);
            let last = &mut names[MOST_ON_THE_FRONT - 1];
            *last = self.manuscript.book.words.fill(Word::AndMore, &[("kinds", last)]);
        }
        names
    }

    /// Whether the front can name all the kinds that its titles have not `said`.
    pub fn fits_the_front(&self, said: &Phrases) -> bool {
        self.unsaid(&self.kinds, said).len() <= MOST_ON_THE_FRONT
    }

    /// Every kind that the back has not `said`, in the book's order.
    pub fn back_names(&self, said: &Phrases) -> Vec<String> {
        self.unsaid(&self.manuscript.kinds(), said)
    }

    fn unsaid(&self, kinds: &[KindRef], said: &Phrases) -> Vec<String> {
        if kinds.len() < 2 {
            return vec![];
        }
        let all = Vec::from_iter(kinds.iter().map(|kind| kind.name(&self.manuscript.book.words)));
        // A title that says Killer Sudoku has not named plain Sudoku.
        let is_said = |name: &str| {
            let longer = all.iter().filter(|&&own| own != name && Phrases::new([own]).has(name));
            said.count(name) > longer.map(|own| said.count(own)).sum()
        };
        let mut names =
            Vec::from_iter(all.iter().filter(|name| !is_said(name)).map(|&name| name.to_owned()));
        if (1..all.len()).contains(&names.len()) {
            names[0].insert_str(0, "+ ");
        }
        names
    }
}
