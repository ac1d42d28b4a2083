//! The text that a puzzle has around its grid. The kind says what it is, and layout sets it.

#[derive(Debug, Clone, Default)]
pub struct Panel {
    /// It stands over the grid.
    pub heading: Option<String>,
    pub groups: Vec<PanelGroup>,
    pub blanks: Option<Blanks>,
}

/// Items that run on from column to column.
#[derive(Debug, Clone)]
pub struct PanelGroup {
    pub heading: Option<String>,
    pub items: Vec<PanelItem>,
}

#[derive(Debug, Clone)]
pub struct PanelItem {
    /// An item with a number is a sentence, and may take several lines. Any other keeps to one.
    pub number: Option<usize>,
    pub text: String,
}

/// A sentence for the solver to write in, a letter at a time.
#[derive(Debug, Clone)]
pub struct Blanks {
    pub label: String,
    /// For each word, none for each of its letters, and its punctuation as it is.
    pub words: Vec<Vec<Option<char>>>,
    /// Whether it is written from right to left.
    pub is_mirrored: bool,
}

impl Panel {
    /// All that it prints.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let groups = self.groups.iter().flat_map(|group| {
            group.heading.iter().chain(group.items.iter().map(|item| &item.text))
        });
        self.heading.iter().chain(groups).map(String::as_str)
    }
}
