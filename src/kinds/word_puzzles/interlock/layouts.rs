//! Finding a compact grid: the tightest box that takes all the words, or the fullest of a given box.

use super::super::compiler::{Fit, Load, MOST_SIDE, Terms};
use super::super::word::Word;
use super::weaver::{Weaver, Woven};
use crate::error::{Error, Result, quoted};
use crate::kinds::{Budget, GridSize, SeededRng};
use rand::SeedableRng;

// The words' letters for each hundred squares of the box. Crossings let them share about a sixth.
const FIRST_TRIED: usize = 60;
const COMFORTABLE: usize = 50;
const TIGHTEST: usize = 72;

/// The box grows by a row or a column after so many changes.
const CHANGES_IN_A_BOX: usize = 48;
/// The first box is one step larger for so many grids that were refused.
const REFUSALS_TO_A_BOX: usize = 4;
/// Lists of up to so many words are tried before they are dealt out, with so much work.
const A_FEW: usize = 6;
const WORK_FOR_A_FEW: u64 = 10_000;
/// So is any list for a grid of up to so many squares.
const A_SMALL_GRID: usize = 150;
/// A longer list of the user's is shared over several puzzles.
const MOST_KEPT_WHOLE: usize = 32;

/// The side of a square that a load would need.
pub fn side_for(load: Load) -> usize {
    ((load.letters * 100 / COMFORTABLE).isqrt() + 1).max(load.longest.isqrt() * 3)
}

/// `has_room` is whether the page has room for such a grid and its text.
pub fn fit(load: Load, terms: &Terms, has_room: bool) -> Fit {
    match load.letters * 100 / terms.most_cells() {
        ..=COMFORTABLE if has_room && load.words <= MOST_KEPT_WHOLE => Fit::Comfortable,
        percent if percent <= TIGHTEST => Fit::Tight,
        _ => Fit::Impossible,
    }
}

#[derive(Clone, Copy)]
pub struct Wanted {
    /// The fewest and the most of the words to place.
    pub least: usize,
    pub most: usize,
    /// None for a grid that is just as large as its words need.
    pub size: Option<GridSize>,
    /// The most columns that the page has room for.
    pub columns: usize,
    /// How many grids have been refused as repeats. A looser box gives more different ones.
    pub refused: usize,
}

/// A source of grids for one list of words.
pub struct Layouts<'a> {
    words: &'a [Word],
    wanted: Wanted,
    /// How often each word has been left out.
    misses: Vec<usize>,
}

impl<'a> Layouts<'a> {
    pub fn new(words: &'a [Word], wanted: Wanted) -> Self {
        Self { words, wanted, misses: vec![0; words.len()] }
    }

    /// Whether a grid is likely. A few words may share letters and still have no way to cross, and
    /// a small grid may have no room for them, so those are tried.
    pub fn can_join(words: &[Word], size: Option<GridSize>) -> bool {
        let (least, most) = (words.len(), words.len());
        let wanted = Wanted { least, most, size, columns: MOST_SIDE, refused: 0 };
        let (mut rng, mut budget) = (SeededRng::seed_from_u64(1), Budget::new(WORK_FOR_A_FEW));
        let is_doubtful =
            words.len() <= A_FEW || size.is_some_and(|size| size.area() <= A_SMALL_GRID);
        Layouts::check_can_join(words).is_ok()
            && (!is_doubtful || Layouts::new(words, wanted).next(&mut rng, &mut budget).is_some())
    }

    /// Refuses a word that shares no letter with the main body of the others.
    pub fn check_can_join(words: &[Word]) -> Result<()> {
        let share_a_letter =
            |one: &Word, other: &Word| one.letters.iter().any(|own| other.letters.contains(own));
        let pairs = itertools::iproduct!(0..words.len(), 0..words.len());
        let joined =
            pairs.filter(|&(one, other)| one < other && share_a_letter(&words[one], &words[other]));
        let pieces = crate::kinds::reading::areas(words.len(), joined.map(Into::into));
        let Some(smallest) =
            pieces.iter().rev().min_by_key(|own| own.len()).filter(|_| pieces.len() > 1)
        else {
            return Ok(());
        };
        let names = crate::named::list(
            smallest.iter().take(5).map(|&at| quoted(&words[at].printed)),
            "and",
        );
        let shares = if smallest.len() == 1 { "shares" } else { "share" };
        let error = Error::request(format!(
            "{names} {shares} no letter with the other words of its puzzle, so the grid cannot be one piece"
        ));
        Err(error.hint("add a word that has letters of both, or change that word"))
    }

    /// A grid; none if this try gave none, or the budget is spent.
    pub fn next(&mut self, rng: &mut SeededRng, budget: &mut Budget) -> Option<Woven> {
        let Wanted { least, most, size, .. } = self.wanted;
        let mut weaver = Weaver::new(self.words, most);
        let boxes = match size {
            Some(size) if least < most => vec![size],
            _ => self.boxes(),
        };
        let changes = boxes.iter().flat_map(|own| std::iter::repeat_n(*own, CHANGES_IN_A_BOX));
        for own in changes {
            if weaver.improve(own, rng, budget).is_err()
                || (least == most && weaver.count() == most)
            {
                break;
            }
        }
        self.misses.iter_mut().for_each(|misses| *misses += 1);
        weaver.placed().for_each(|word| self.misses[word] -= 1);
        let woven = (weaver.count() >= least).then(|| weaver.woven())?;
        let own_size = woven.size;
        Some(woven.centred_in(size.unwrap_or(own_size)))
    }

    /// Ever larger boxes, a little wider than they are tall, since the text goes under them.
    fn boxes(&self) -> Vec<GridSize> {
        let Wanted { least, size, columns, refused, .. } = self.wanted;
        let load = Load::of(self.words, 0);
        let limit = size.unwrap_or(GridSize::square(MOST_SIDE));
        let longest = if least == load.words { load.longest } else { 2 };
        let area = load.letters * least / load.words * 100 / FIRST_TRIED;
        let mut own = GridSize::square(2);
        if longest <= limit.columns {
            own.columns = longest
        } else {
            own.rows = longest
        }
        let mut boxes = vec![own];
        while own != limit {
            let wants_a_column =
                own.columns * 6 <= own.rows * 7 && own.columns < columns.max(own.rows * 3 / 4);
            if own.rows == limit.rows || (wants_a_column && own.columns < limit.columns) {
                own.columns += 1;
            } else {
                own.rows += 1;
            }
            boxes.push(own);
        }
        let too_small = boxes.iter().take_while(|own| own.area() < area).count();
        boxes.split_off((too_small + refused / REFUSALS_TO_A_BOX).min(boxes.len() - 1))
    }

    /// Why no grid was found.
    pub fn failure(&self) -> Error {
        let worst = (0..self.words.len()).max_by_key(|&index| self.misses[index]);
        let word = quoted(worst.map_or("", |index| &self.words[index].printed));
        match self.wanted.size {
            Some(size) => Error::failure(format!(
                "there is no room for {word} among the other words in a grid of {size}"
            ))
            .hint("raise `size` or leave it out, or lower `word_count`"),
            None => Error::failure(format!("{word} cannot be made to cross the other words"))
                .hint("add a few words that share its letters, or change that word"),
        }
    }
}
