//! `name=value` settings, from the command line or from a player's description.

use std::collections::BTreeMap;
use std::str::FromStr;

use wuziqi::rules::{Rule, Ruleset};

use crate::Fallible;

#[derive(Clone, Default)]
pub struct Settings(BTreeMap<String, String>);

impl Settings {
    /// Splits `--name value` pairs from the other words.
    pub fn from_arguments(
        arguments: impl IntoIterator<Item = String>,
    ) -> Fallible<(Vec<String>, Self)> {
        let (mut words, mut settings) = (Vec::new(), Self::default());
        let mut arguments = arguments.into_iter();
        while let Some(argument) = arguments.next() {
            match argument.strip_prefix("--") {
                Some(name) => {
                    let value = arguments.next().ok_or(format!("--{name} needs a value"))?;
                    settings.0.insert(name.into(), value);
                }
                None => words.push(argument),
            }
        }
        Ok((words, settings))
    }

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

    pub fn ruleset(&mut self) -> Fallible<Ruleset> {
        let (size, rule) = (self.or("size", 15)?, self.or("rule", String::from("freestyle"))?);
        let rule = Rule::from_name(&rule).ok_or(format!("there is no rule \"{rule}\""))?;
        Ok(Ruleset::new(size, size, 5, rule)?)
    }

    /// Fails if a setting was not taken, since a misspelt one would spoil a long run.
    pub fn finish(self) -> Fallible<()> {
        self.0
            .into_keys()
            .next()
            .map_or(Ok(()), |name| Err(format!("unknown setting \"{name}\"").into()))
    }
}
