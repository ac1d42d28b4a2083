//! The family's keys in the language files, besides those of its techniques and their causes.

use crate::named::named_enum;
use crate::text::WordKey;

named_enum! {
    pub enum BooleanWord {
        DistinctLinesRule = "distinct_lines_rule",
        LinesDiffer = "lines_differ",
        LinesMayRepeat = "lines_may_repeat",
        OneStarRules = "one_star_rules",
        OtherStars = "other_stars",
        HintStars = "hint_stars",
        HintBridges = "hint_bridges",
        HintLines = "hint_lines",
        PlaceRow = "place_row",
        PlaceColumn = "place_column",
        PlaceRows = "place_rows",
        PlaceColumns = "place_columns",
        PlaceRegion = "place_region",
        PlaceRegions = "place_regions",
        PlaceMargin = "place_margin",
        CornerTopLeft = "corner_top_left",
        CornerTopRight = "corner_top_right",
        CornerBottomLeft = "corner_bottom_left",
        CornerBottomRight = "corner_bottom_right",
        SideTop = "side_top",
        SideRight = "side_right",
        SideBottom = "side_bottom",
        SideLeft = "side_left",
        OneBridge = "one_bridge",
        SecondBridge = "second_bridge",
        TwoBridges = "two_bridges",
        BothOrNeither = "both_or_neither",
        ExactlyOneLine = "exactly_one_line",
        AtMostOneLine = "at_most_one_line",
        AtLeastOneLine = "at_least_one_line",
        ReasonFrom = "reason_from",
        StepWrites = "step_writes",
        StepStars = "step_stars",
        StepCrossesOut = "step_crosses_out",
        StepBridges = "step_bridges",
        StepNoBridges = "step_no_bridges",
        StepLines = "step_lines",
        StepNoLines = "step_no_lines",
    }
}

impl WordKey for BooleanWord {}
