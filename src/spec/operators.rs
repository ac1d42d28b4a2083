//! The `operators` key.

use super::node::Node;
use super::spelling;
use super::value::Value;
use crate::error::Result;
use crate::kinds::Operators;
use serde_json::Value as Json;

impl Value for Operators {
    fn read(node: &Node) -> Result<Self> {
        let wanted = "some of the signs + - * / in quotes, such as \"+-\"";
        let operators =
            Operators::parse(node.text(wanted)?).ok_or_else(|| node.expected(wanted))?;
        if !operators.can_fill_a_grid() {
            let error = node.fault("division alone cannot fill a grid");
            return Err(error.hint("add another sign, as in \"*/\""));
        }
        Ok(operators)
    }

    fn schema() -> Json {
        let signs: String = Operators::signs().filter(|&sign| sign != '-').collect();
        spelling::text(&format!(r"[-,\s{signs}]+"))
    }
}
