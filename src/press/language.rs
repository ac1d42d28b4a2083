//! Findings about the user's language file and labels.

use crate::finding::Finding;
use crate::named::list;
use crate::text::Words;

/// A note that the user wrote words which no book prints.
pub fn retired_keys(words: &Words) -> Option<Finding> {
    let pairs = words.retired.iter().map(|(key, heir)| format!("`{key}` (see `{heir}`)"));
    let message = format!(
        "hints and lessons always give their reasons, so these words are not printed and can be deleted: {}",
        list(pairs, "and")
    );
    (!words.retired.is_empty()).then(|| Finding::note("language", message))
}
