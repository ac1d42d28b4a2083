//! The keys that take one of a few names.

use crate::named::named_enum;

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
