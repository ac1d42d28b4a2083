//! Words that lie inside others. RAIN can be in a grid with RAINBOW just once only if it is found
//! there, so it gets no place of its own.

use super::super::word::Word;
use crate::error::quoted;
use crate::kinds::Level;

/// Where a word lies in a longer one.
#[derive(Debug, Clone, Copy)]
pub struct Nest {
    /// The longer word's index.
    pub host: usize,
    /// Where in the host its letters start, counted forwards.
    pub offset: usize,
    pub is_backwards: bool,
}

/// Each offset at which `inner` lies in `outer`, and whether it is backwards there.
fn offsets<'a>(inner: &'a Word, outer: &'a Word) -> impl Iterator<Item = (usize, bool)> + 'a {
    let has_its_letters = inner.letter_bits & !outer.letter_bits == 0;
    let outer = if has_its_letters { &outer.letters[..] } else { &[] };
    outer.windows(inner.len()).enumerate().filter_map(move |(offset, part)| {
        let is_forwards = part == inner.letters;
        (is_forwards || part.iter().rev().eq(&inner.letters)).then_some((offset, !is_forwards))
    })
}

/// Whether either lies inside the other.
pub fn overlap(one: &Word, other: &Word) -> bool {
    offsets(one, other).chain(offsets(other, one)).next().is_some()
}

/// For each word, where it lies in another, if it does. Fails with the reason that one of them
/// cannot be in a puzzle of `level` just once.
pub fn nests(words: &[Word], level: Level) -> Result<Vec<Option<Nest>>, String> {
    let name = |index: usize| quoted(&words[index].printed);
    let mut all: Vec<Vec<Nest>> = vec![vec![]; words.len()];
    for (inner, host) in itertools::iproduct!(0..words.len(), 0..words.len()) {
        if inner != host {
            let found = offsets(&words[inner], &words[host]);
            all[inner].extend(found.map(|(offset, is_backwards)| Nest {
                host,
                offset,
                is_backwards,
            }));
        }
    }
    let nest = |inner: usize| {
        if let Some(mirror) =
            all[inner].iter().find(|own| words[own.host].len() == words[inner].len())
        {
            return Err(format!("{} is {} backwards", name(mirror.host), name(inner)));
        }
        let mut outermost = all[inner].iter().filter(|own| all[own.host].is_empty());
        match (outermost.next(), outermost.next()) {
            (Some(one), Some(other)) if one.host == other.host => {
                Err(format!("{} is in {} twice", name(inner), name(one.host)))
            }
            (Some(one), Some(other)) => Err(format!(
                "{} is inside both {} and {}",
                name(inner),
                name(one.host),
                name(other.host)
            )),
            (Some(only), None) if only.is_backwards && level < Level::Hard => Err(format!(
                "{} runs backwards inside {}, as no {level} word may",
                name(inner),
                name(only.host)
            )),
            (only, _) => Ok(only.copied()),
        }
    };
    (0..words.len()).map(nest).collect()
}
