//! The family's keys in the language files.

use crate::named::named_enum;
use crate::text::{WordKey, Words};

named_enum! {
    /// For rules and lessons.
    pub enum DigitWord {
        Digits = "digits",
        Numbers = "numbers",
        Letters = "letters",
        Shapes = "shapes",
        Pictures = "pictures",
        WordLetters = "word_letters",
        WordRule = "word_rule",
        Cell = "cell",
        Example = "example",
        ExampleSolved = "example_solved",
        OtherGrid = "other_grid",
        OtherSymbols = "other_symbols",
        Scanning = "scanning",
        ScanningText = "scanning_text",
        LastValue = "last_value",
        LastValueText = "last_value_text",
        ReadingMarks = "reading_marks",
        HintStep = "hint_step",
        HintFrees = "hint_frees",
        HintNone = "hint_none",
        LessonPlaces = "lesson_places",
        LessonStrikes = "lesson_strikes",
        LessonMark = "lesson_mark",
        LessonMarkSeparator = "lesson_mark_separator",
        KillerNoBoxesRules = "killer_no_boxes_rules",
    }
}

impl WordKey for DigitWord {}

named_enum! {
    /// What a step is said with. A language file of the user's has all of these, or none.
    pub enum StepWord {
        NudgeDigit = "nudge_digit",
        NudgeHouse = "nudge_house",
        NudgeCell = "nudge_cell",
        HintCages = "hint_cages",
        HintGoOn = "hint_go_on",
        PlaceRow = "place_row",
        PlaceColumn = "place_column",
        PlaceBox = "place_box",
        PlaceBoxAt = "place_box_at",
        PlaceInGrid = "place_in_grid",
        PlaceBetween = "place_between",
        PlaceCage = "place_cage",
        PlaceRegion = "place_region",
        PlaceWindow = "place_window",
        PlaceDiagonal = "place_diagonal",
        PlaceAlike = "place_alike",
        PlaceGrid = "place_grid",
        PlaceKey = "place_key",
        PlaceKeyEntry = "place_key_entry",
        PlaceTopLeft = "place_top_left",
        PlaceTopRight = "place_top_right",
        PlaceBottomLeft = "place_bottom_left",
        PlaceBottomRight = "place_bottom_right",
        And = "and",
        Or = "or",
        Step = "step",
        StepPlaces = "step_places",
        StepRemoves = "step_removes",
        StepEitherWay = "step_either_way",
        StepKeeps = "step_keeps",
        StepKept = "step_kept",
        ClaimIs = "claim_is",
        ClaimIsNot = "claim_is_not",
        ReasonLastMark = "reason_last_mark",
        ReasonLastPlace = "reason_last_place",
        ReasonConfined = "reason_confined",
        ReasonNaked = "reason_naked",
        ReasonHidden = "reason_hidden",
        ReasonFish = "reason_fish",
        ReasonWing = "reason_wing",
        ReasonRectangle = "reason_rectangle",
        EscapeCorner = "escape_corner",
        EscapeExtra = "escape_extra",
        EscapeLocked = "escape_locked",
        ReasonChain = "reason_chain",
        ChainJoint = "chain_joint",
        ChainOnlyPlace = "chain_only_place",
        ReasonKeyMatch = "reason_key_match",
        ReasonKeyCopy = "reason_key_copy",
        ReasonTotal = "reason_total",
        ReasonInside = "reason_inside",
        ReasonOutside = "reason_outside",
        ReasonAdded = "reason_added",
        ReasonTaken = "reason_taken",
        EquationOfOne = "equation_of_one",
        SumFilled = "sum_filled",
        SumWays = "sum_ways",
        SumWaysInOrder = "sum_ways_in_order",
        SumManyWays = "sum_many_ways",
        ReasonNoFilling = "reason_no_filling",
        LessonReason = "lesson_reason",
    }
}

impl WordKey for StepWord {}

/// Whether steps can be given with their reasons. A user's own wording for steps without them,
/// under the `brief` keys, is not set aside.
pub fn give_reasons(words: &Words, brief: [DigitWord; 2]) -> bool {
    let is_brief = brief.into_iter().any(|key| words.is_own(key));
    words.is_own(StepWord::Step) || (words.has(StepWord::Step) && !is_brief)
}
