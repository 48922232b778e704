//! SGF. What we do not understand is kept as it came, and written back.
//!
//! Private properties say what SGF cannot: `WZK` is k, `WZO` is the opening, `WZC` is a choice or a
//! declared number, `WZF` is an offer, and `WZR` is the rule, where `RU` does not name it.

mod read;
mod scan;
mod write;

pub(super) use read::read;
pub(super) use scan::find_start;
pub(super) use write::write;

use super::plain_line;
use crate::rules::Rule;

/// The rule that an `RU` value names, as a word or a Gomocup number.
fn rule_named(value: &str) -> Option<Rule> {
    const RENJU: [&str; 8] =
        ["rif", "yamaguchi", "taraguchi", "tarannikov", "soosyrv", "连珠", "連珠", "有禁"];
    let value = plain_line(value);
    let words = || value.split(|c: char| !c.is_alphabetic());
    let says = |name: &str| words().any(|word| word.starts_with(name));
    if let Ok(number) = value.parse() {
        return Rule::from_gomocup_number(number);
    }
    [Rule::Renju, Rule::Caro, Rule::Freestyle, Rule::Standard]
        .into_iter()
        .find(|rule| says(rule.name()))
        .or_else(|| RENJU.into_iter().any(says).then_some(Rule::Renju))
        .or_else(|| ["free", "无禁", "無禁"].into_iter().any(says).then_some(Rule::Freestyle))
}
