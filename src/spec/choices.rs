//! The keys that take one of a few names.

use crate::named::named_enum;

named_enum! {
    /// Where the answers go.
    pub enum Answers {
        Back = "back",
        Section = "section",
        Overleaf = "overleaf",
        Footer = "footer",
        Next = "next",
        Separate = "separate",
        None = "none",
    }
}

named_enum! {
    /// The pages that `front_matter` and `back_matter` can name.
    pub enum BuiltInPage {
        Cover = "cover",
        Title = "title",
        Copyright = "copyright",
        Contents = "contents",
        Introduction = "introduction",
        Rules = "rules",
        Techniques = "techniques",
        Combinations = "combinations",
        BelongsTo = "belongs-to",
        Notes = "notes",
        Pieces = "pieces",
        Certificate = "certificate",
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
