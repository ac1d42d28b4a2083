//! The family's keys in the language files.

use crate::named::named_enum;
use crate::text::WordKey;

named_enum! {
    pub enum Wording {
        ExampleList = "example_list",
        ExampleListed = "example_listed",
        ExampleClue = "example_clue",
        HiddenMessage = "hidden_message",
        LetterCount = "letter_count",
        Across = "across",
        Down = "down",
        EntryAcross = "entry_across",
        EntryDown = "entry_down",
        HintFirstCells = "hint_first_cells",
        HintAcross = "hint_across",
        HintDown = "hint_down",
        HintFirstLetters = "hint_first_letters",
    }
}

impl WordKey for Wording {}
