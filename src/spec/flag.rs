//! Flags that stand for no key, but are spelt as a spec's values are.

use super::node::{Node, Raw};
use super::value::Value;
use crate::draw::Length;
use crate::error::{Origin, Result};

/// The length typed after a flag. An error names the flag.
pub fn length_flag(flag: &str, typed: &str) -> Result<Length> {
    Length::read(&Node { raw: Raw::Scalar(typed.into()), origin: Origin::flag(flag) })
}
