//! The `operators` key: which operations a section's cages may use.

use crate::error::{Error, Result, quoted};
use crate::kinds::digits::logic::Operator;
use crate::kinds::digits::operators::{SIGNS, operator_of, typed_sign};
use crate::kinds::{OwnKey, RuleOption, Settings, Syntax};

pub const OPERATORS: OwnKey = OwnKey {
    label: Some("Operations"),
    ..OwnKey::new(
        "operators",
        Syntax::Code { example: "+-", pattern: r"[-,\s+−–*×xX/÷:]+", normalise },
        "+-*/",
        "The operations that cages may use: some of + - * and /. Default: all four.",
    )
};

fn normalise(typed: &str) -> Result<String> {
    let signs = typed.chars().filter(|&sign| !sign.is_whitespace() && sign != ',');
    let operator = |sign: char| operator_of(&sign.to_string()).filter(|_| sign != '=');
    let wanted: Option<Vec<Operator>> = signs.map(operator).collect();
    let Some(wanted) = wanted.filter(|wanted| !wanted.is_empty()) else {
        return Err(Error::request(format!(
            "expected some of the signs + - * / in quotes, such as \"+-\", found {}",
            quoted(typed)
        )));
    };
    // Too few neighbours divide each other.
    if wanted.iter().all(|&operator| operator == Operator::Divide) {
        let error = Error::request("division alone cannot fill a grid");
        return Err(error.hint("add another sign, as in \"*/\""));
    }
    let in_order = operators(RuleOption::USUAL).into_iter().filter(|it| wanted.contains(it));
    Ok(in_order.map(typed_sign).collect())
}

/// A bit for each operation that is left out.
pub fn option(settings: &Settings) -> RuleOption {
    let signs = settings.text(&OPERATORS);
    let left_out =
        (0..).zip(SIGNS).filter(|&(_, (operator, _))| !signs.contains(typed_sign(operator)));
    RuleOption(left_out.map(|(bit, _)| 1 << bit).sum())
}

/// The operations that `option` allows, in the order of `+-*/`.
pub fn operators(option: RuleOption) -> Vec<Operator> {
    let allowed = (0..).zip(SIGNS).filter(|(bit, _)| option.0 & (1 << bit) == 0);
    allowed.map(|(_, (operator, _))| operator).collect()
}
