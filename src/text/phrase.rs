//! Words that are put together piece by piece, where a piece may be more than text.

use super::{Inline, Marks, WORD_JOINER};
use crate::draw::Emphasis;
use itertools::Itertools;

#[derive(Clone, Default)]
pub struct Phrase(Vec<Inline>);

impl Phrase {
    pub fn bold(text: &str) -> Self {
        let marks = Marks { emphasis: Some(Emphasis::Bold), ..Marks::default() };
        Inline::Marked(text.into(), marks).into()
    }

    /// `parts`, with `joint` between each two.
    pub fn join(parts: impl IntoIterator<Item = Phrase>, joint: &str) -> Self {
        let mut whole = Phrase::default();
        Itertools::intersperse(parts.into_iter(), joint.into()).for_each(|part| whole.push(part));
        whole
    }

    /// Text that follows text joins it in one run, which is kerned as a whole.
    pub fn push(&mut self, more: impl Into<Phrase>) {
        for run in more.into().0 {
            match (self.0.last_mut(), run) {
                (Some(Inline::Text(last)), Inline::Text(text)) => *last += &text,
                (_, run) => self.0.push(run),
            }
        }
    }

    /// Adds a sentence after a space.
    pub fn push_sentence(&mut self, sentence: impl Into<Phrase>) {
        self.push(" ");
        self.push(sentence);
    }

    pub fn into_runs(self) -> Vec<Inline> {
        self.0
    }
}

impl<T: Into<Inline>> From<T> for Phrase {
    fn from(run: T) -> Self {
        Phrase(vec![run.into()])
    }
}

/// Its text, without any symbols or steering of line breaks.
impl std::fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.iter().try_for_each(|run| match run {
            Inline::Text(text) | Inline::Marked(text, _) => {
                formatter.write_str(&text.replace(WORD_JOINER, ""))
            }
            Inline::Symbol(_) => Ok(()),
        })
    }
}
