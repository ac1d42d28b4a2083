//! A book's place in a series, as its cover and its front matter give it.

use super::phrases::Phrases;
use crate::spec::{Book, VolumeText, Wording};
use crate::text::Word;

#[derive(Clone)]
pub struct Volume {
    /// `Volume 2`, or the user's own word.
    pub name: Wording,
    /// `2`; none if it is a word.
    pub number: Option<String>,
}

impl Volume {
    pub fn of(book: &Book) -> Option<Self> {
        /// `XVIII` is as long as a disc holds.
        const LONGEST_NUMBER: usize = 5;
        let own = book.texts.volume.as_ref()?;
        let text = own.text.trim();
        let is_number = text.chars().all(|symbol| symbol.is_ascii_digit())
            || text.chars().all(|symbol| "IVX".contains(symbol));
        let number = (is_number && text.len() <= LONGEST_NUMBER).then(|| text.to_owned());
        let name = match &number {
            Some(number) => book.words.fill(Word::Volume, &[("number", number)]),
            None => text.into(),
        };
        Some(Self { name: Wording { text: name, origin: own.origin.clone() }, number })
    }

    /// Whether some titles give it already, in full or as in `Vol. 2`.
    pub fn is_in<'a>(&self, titles: impl IntoIterator<Item = &'a str>) -> bool {
        let number = |volume: Option<VolumeText>| volume.map(|volume| volume.number);
        let own = number(VolumeText::of_cover(&self.name.text));
        titles.into_iter().any(|title| {
            Phrases::new([title]).has(&self.name.text)
                || (own.is_some() && number(VolumeText::in_title(title)) == own)
        })
    }
}
