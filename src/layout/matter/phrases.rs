//! Finding out what a title has said already, so that a page need not say it again.

/// The words of some texts, to look for phrases in.
pub struct Phrases(pub Vec<String>);

impl Phrases {
    pub fn new<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        // Without its points and commas, 1,000 is 1000.
        let bare = |text: &str| text.to_lowercase().replace(['.', ',', '\u{a0}', '\u{202f}'], "");
        let words = |text: String| -> Vec<String> {
            let words = text.split(|symbol: char| !symbol.is_alphanumeric());
            words.filter(|word| !word.is_empty()).map(String::from).collect()
        };
        Self(texts.into_iter().map(bare).flat_map(words).collect())
    }

    pub fn has(&self, phrase: &str) -> bool {
        self.count(phrase) > 0
    }

    /// How often `phrase` comes. One that has no words is always there.
    pub fn count(&self, phrase: &str) -> usize {
        let Phrases(wanted) = Phrases::new([phrase]);
        if wanted.is_empty() {
            return 1;
        }
        self.0.windows(wanted.len()).filter(|&words| words == wanted).count()
    }
}
