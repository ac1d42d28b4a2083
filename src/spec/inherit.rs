//! What a section takes from its book and from `[defaults]`.

use super::keys::SectionKeys;
use super::table::Keys;
use crate::error::{Error, Result};
use crate::kinds::{GRID_KEYS, KindRef};
use crate::named::{Named, list};

/// Keys of which a table may set only one.
const RIVALS: [&[&str]; 3] =
    [&["level", "mix"], &["clues", "blanks", "blanks_per_digit"], &["pattern", "from", "derive"]];

impl SectionKeys {
    pub fn check_rivals(&self) -> Result<()> {
        for rivals in RIVALS {
            let mut set = self.present().into_iter().filter(|key| rivals.contains(&key.0));
            if let (Some(first), Some(second)) = (set.next(), set.next()) {
                let message = format!("`{}` and `{}` cannot both be set", first.0, second.0);
                return Err(Error::request(message).at(second.1).hint("keep one of them"));
            }
        }
        Ok(())
    }

    /// The nearest setting wins, and replaces its rivals further out.
    pub fn inherit_with_rivals(&mut self, outer: &Self) {
        let mut outer = Self { title: None, id: None, ..outer.clone() };
        let sets = |keys: &[&str]| self.present().iter().any(|key| keys.contains(&key.0));
        let clues_are_fixed = sets(&["pattern", "from"]);
        if sets(RIVALS[0]) || sets(&["requires"]) {
            (outer.level, outer.mix, outer.requires) = (None, None, None);
        }
        if sets(RIVALS[1]) || clues_are_fixed {
            (outer.clues, outer.blanks, outer.blanks_per_digit) = (None, None, None);
        }
        if sets(RIVALS[2]) {
            (outer.pattern, outer.from, outer.derive) = (None, None, None);
        }
        if clues_are_fixed {
            outer.symmetry = None;
        }
        self.inherit(&outer);
    }
}

/// Drops inherited keys that mean nothing for `kind`, and refuses the section's own.
pub fn meaningful(keys: &SectionKeys, kind: KindRef) -> Result<SectionKeys> {
    let applies = |key: &str| !GRID_KEYS.contains(&key) || kind.keys().contains(&key);
    if let Some((key, origin, _)) = keys.present().into_iter().find(|key| !key.2 && !applies(key.0))
    {
        let kinds =
            KindRef::all().iter().filter(|kind| kind.keys().contains(&key)).map(|kind| kind.id());
        return Err(Error::request(format!("`{key}` means nothing for {}", kind.id()))
            .at(origin)
            .hint(format!("remove it; it applies to {}", list(kinds, "and"))));
    }
    let keys = keys.clone();
    Ok(SectionKeys {
        symmetry: keys.symmetry.filter(|_| applies("symmetry")),
        clues: keys.clues.filter(|_| applies("clues")),
        blanks: keys.blanks.filter(|_| applies("blanks")),
        blanks_per_digit: keys.blanks_per_digit.filter(|_| applies("blanks_per_digit")),
        pattern: keys.pattern.filter(|_| applies("pattern")),
        derive: keys.derive.filter(|_| applies("derive")),
        symbols: keys.symbols.filter(|_| applies("symbols")),
        requires: keys
            .requires
            .filter(|key| !key.inherited || !kind.practice(kind.sizes()[0]).is_empty()),
        size: keys.size.filter(|size| !size.inherited || kind.sizes().len() > 1),
        ..keys
    })
}
