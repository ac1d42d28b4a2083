//! The keys that take one of a few names.

use crate::named::named_enum;
use crate::text::Word;

named_enum! {
    /// Where the answers go.
    pub enum Answers {
        Back = "back",
        Section = "section",
        Overleaf = "overleaf",
        Footer = "footer",
        Separate = "separate",
        None = "none",
    }
}

named_enum! {
    /// In the order in which they are printed.
    pub enum FrontMatter {
        Title = "title",
        Copyright = "copyright",
        Contents = "contents",
        Introduction = "introduction",
        Rules = "rules",
        Techniques = "techniques",
    }
}

named_enum! {
    pub enum Orientation {
        Portrait = "portrait",
        Landscape = "landscape",
    }
}

named_enum! {
    pub enum Order {
        Ramp = "ramp",
        Shuffled = "shuffled",
        /// As they stand in the file that they come from.
        File = "file",
    }
}

impl FrontMatter {
    /// The word that heads it, if one does.
    pub fn heading(self) -> Option<Word> {
        match self {
            Self::Title | Self::Copyright => None,
            Self::Contents => Some(Word::Contents),
            Self::Introduction => Some(Word::Introduction),
            Self::Rules => Some(Word::Rules),
            Self::Techniques => Some(Word::Techniques),
        }
    }
}
