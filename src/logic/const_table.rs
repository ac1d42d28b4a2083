//! Lookup tables that are worked out at compile time.

/// `std::array::from_fn` for a constant, where no closure can be called. `$zero` gives the type.
macro_rules! const_table {
    ([$zero:expr; $length:expr], |$index:ident| $entry:expr) => {{
        let mut table = [$zero; $length];
        let mut $index = 0;
        while $index < table.len() {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}
pub(crate) use const_table;
