//! The family's keys in the language files.

use crate::named::named_enum;
use crate::text::WordKey;

named_enum! {
    pub enum Wording {
        ExampleList = "example_list",
        ExampleListed = "example_listed",
        ExampleClue = "example_clue",
        DirectionsEasy = "directions_easy",
        DirectionsMedium = "directions_medium",
        DirectionsByLevel = "directions_by_level",
        FirstLetterMove = "first_letter_move",
        FirstLetterMoveText = "first_letter_move_text",
        FittingMove = "fitting_move",
        FittingMoveText = "fitting_move_text",
        CrossingMove = "crossing_move",
        CrossingMoveText = "crossing_move_text",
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
