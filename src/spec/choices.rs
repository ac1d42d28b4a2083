//! The keys that take one of a few names.

use crate::named::named_enum;

named_enum! {
    /// Where the answers go.
    pub enum Answers {
        Back = "back" as "At the back",
        Section = "section" as "After each section",
        Overleaf = "overleaf" as "On the back of each page",
        Footer = "footer" as "Upside down at the foot",
        Next = "next" as "On the next page",
        Separate = "separate" as "In a file of their own",
        None = "none" as "No answers",
    }
}

named_enum! {
    /// How a book's sections follow each other.
    pub enum Arrange {
        Sections = "sections" as "One after another",
        Alternate = "alternate" as "Taking turns, a page each",
        Together = "together" as "Together on every page",
    }
}

named_enum! {
    /// The pages that `front_matter` and `back_matter` can name.
    pub enum BuiltInPage {
        Cover = "cover",
        Title = "title" as "Title page",
        Copyright = "copyright" as "Copyright page",
        Contents = "contents",
        Introduction = "introduction",
        Rules = "rules" as "How to play",
        Techniques = "techniques",
        Combinations = "combinations" as "Table of combinations",
        Index = "index" as "Index by kind",
        BelongsTo = "belongs-to" as "“This book belongs to”",
        Notes = "notes" as "A page for notes",
        Pieces = "pieces" as "Pieces to cut out",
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
        Ramp = "ramp" as "Easiest first",
        Shuffled = "shuffled",
        /// As they stand in the file that they come from.
        File = "file" as "As they are made or read",
    }
}
