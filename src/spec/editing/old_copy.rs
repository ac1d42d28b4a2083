//! Noticing that a text editor has saved a copy of the spec from before the form's last changes.

use super::outline::Outline;
use super::pairing::distance;
use super::replay::replay_what_fits;
use crate::world::File;

/// The form's changes that another program's save has left out.
pub struct Dropped {
    /// So many of the latest.
    pub count: usize,
    /// The saved text, with those changes made again wherever it has none of its own.
    pub restored: String,
}

/// `known` is the text before the save, and `saved` the text after it. `changes` has the text
/// before and after each of the form's changes, the latest first.
///
/// The editor's copy is taken to be whichever earlier version is most like what it has saved.
pub fn dropped_changes(
    known: &str,
    saved: &str,
    changes: impl Iterator<Item = [String; 2]>,
    file: &File,
) -> Option<Dropped> {
    let saved_books = Outline::parse(saved, file).ok()?;
    let distance_from =
        |text: &str| Some(distance(&Outline::parse(text, file).ok()?, &saved_books));
    let mut least = distance_from(known)?;
    let mut version = known.to_owned();
    let mut copy = None;
    for (index, [before, after]) in changes.enumerate() {
        if least == 0 {
            break;
        }
        let Some((earlier, _)) = replay_what_fits(&after, &before, &version, file) else { break };
        version = earlier;
        if let Some(distance) = distance_from(&version).filter(|&own| own < least) {
            (least, copy) = (distance, Some((index + 1, version.clone())));
        }
    }
    let (count, copy) = copy?;
    let (restored, _) = replay_what_fits(&copy, known, saved, file)?;
    (restored != saved).then_some(Dropped { count, restored })
}
