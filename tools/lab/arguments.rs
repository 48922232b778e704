//! The arguments that several commands share, and the settings in a player's description.

use std::collections::BTreeMap;
use std::str::FromStr;

use clap::Args;
use wuziqi::rules::{Rule, Ruleset};

use crate::Fallible;

#[derive(Args)]
pub struct Rules {
    #[arg(long, default_value = "freestyle", value_parser = rule)]
    rule: Rule,
    /// The side of the board
    #[arg(long, default_value_t = 15)]
    size: u8,
}

pub fn rule(name: &str) -> Result<Rule, String> {
    Rule::from_name(name).ok_or_else(|| one_of(&Rule::ALL.map(Rule::name)))
}

pub fn one_of(names: &[&str]) -> String {
    format!("it must be one of {}", names.join(", "))
}

impl Rules {
    pub fn ruleset(&self) -> Fallible<Ruleset> {
        Ok(Ruleset::new(self.size, self.size, 5, self.rule)?)
    }
}

/// `name=value` pairs.
pub struct Settings(BTreeMap<String, String>);

impl Settings {
    pub fn from_pairs<'a>(pairs: impl Iterator<Item = &'a str>) -> Fallible<Self> {
        let split = |pair: &str| match pair.split_once('=') {
            Some((name, value)) => Ok((name.into(), value.into())),
            None => Err(format!("\"{pair}\" is not name=value").into()),
        };
        pairs.map(split).collect::<Fallible<_>>().map(Self)
    }

    pub fn take<T: FromStr>(&mut self, name: &str) -> Fallible<Option<T>> {
        let parse =
            |value: String| value.parse().map_err(|_| format!("{name} cannot be \"{value}\""));
        Ok(self.0.remove(name).map(parse).transpose()?)
    }

    pub fn or<T: FromStr>(&mut self, name: &str, default: T) -> Fallible<T> {
        Ok(self.take(name)?.unwrap_or(default))
    }

    /// Fails if a setting was not taken, since a misspelt one would spoil a long run.
    pub fn finish(self) -> Fallible<()> {
        self.0
            .into_keys()
            .next()
            .map_or(Ok(()), |name| Err(format!("unknown setting \"{name}\"").into()))
    }
}
