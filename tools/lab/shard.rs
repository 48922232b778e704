//! Self-play games on disk, one a line: `rule size black's-points turn turn …`.
//!
//! A turn is `played` for an opening stone or a forced move, and otherwise `played:best:score`.

use std::fmt;

use wuziqi::board::Point;
use wuziqi::rules::{Rule, Ruleset};

pub struct Turn {
    pub played: Point,
    /// The search's move, which is not always the one played, and its score.
    pub search: Option<(Point, i32)>,
}

pub struct Record {
    pub ruleset: Ruleset,
    /// 1, 0.5 or 0.
    pub black_points: f32,
    pub turns: Vec<Turn>,
}

impl Record {
    pub fn parse(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let (rule, side) = (Rule::from_name(words.next()?)?, words.next()?.parse().ok()?);
        let ruleset = Ruleset::new(side, side, 5, rule).ok()?;
        let black_points = words.next()?.parse().ok()?;
        let point = |name| ruleset.size().parse(name);
        let turn = |word| match *str::split(word, ':').collect::<Vec<_>>() {
            [played] => Some(Turn { played: point(played)?, search: None }),
            [played, best, score] => Some(Turn {
                played: point(played)?,
                search: Some((point(best)?, score.parse().ok()?)),
            }),
            _ => None,
        };
        Some(Self { ruleset, black_points, turns: words.map(turn).collect::<Option<_>>()? })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.ruleset.size();
        write!(f, "{} {} {}", self.ruleset.rule().name(), size.width(), self.black_points)?;
        for turn in &self.turns {
            write!(f, " {}", size.name(turn.played))?;
            if let Some((best, score)) = turn.search {
                write!(f, ":{}:{score}", size.name(best))?;
            }
        }
        Ok(())
    }
}
