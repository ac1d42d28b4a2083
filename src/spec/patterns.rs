//! The built-in clue patterns.

macro_rules! patterns {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../templates/patterns/", $name, ".txt")))),*]
    };
}

/// The built-in patterns, all 9x9: each one's name and its file.
pub const PATTERNS: &[(&str, &str)] = patterns![
    "anchor" "arrows" "butterfly" "chequers" "chevrons" "compass" "crown" "diamond" "fir" "flower"
    "heart" "hourglass" "kite" "lantern" "lattice" "lightning" "orbit" "pinwheel" "rain" "ring"
    "rocket" "saltire" "smile" "snowflake" "spiral" "stairs" "target" "waves"
];
