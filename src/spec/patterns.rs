//! The built-in clue patterns.

use super::template::include_templates;

/// The built-in patterns, all 9x9: each one's name and its file.
pub const PATTERNS: &[(&str, &str)] = include_templates![
    "patterns", ".txt":
    "anchor" "arrows" "butterfly" "chequers" "chevrons" "compass" "crown" "diamond" "fir" "flower"
    "heart" "hourglass" "kite" "lantern" "lattice" "lightning" "orbit" "pinwheel" "rain" "ring"
    "rocket" "saltire" "smile" "snowflake" "spiral" "stairs" "target" "waves"
];
