//! The pieces of a review that other engines can take on.

use serde::{Deserialize, Serialize};

use super::Moment;
use super::examine::{Case, examine};
use super::glance::{Glance, glance, seek_win};
use super::timeline::Timeline;
use crate::engine::search::WIN;
use crate::engine::subtasks::Subtask;
use crate::engine::task::{Advisor, Win};

#[derive(Serialize, Deserialize)]
pub enum Look {
    /// A quick one, at a position. It was `attacked` if the position before it was won.
    Quick { index: usize, attacked: bool },
    /// A longer one for a win, where the quick one ran out of time.
    Again { index: usize },
    /// A close one, at a move.
    Close(Case),
}

#[derive(Default, Serialize, Deserialize)]
pub struct Findings {
    /// Positions by their index, each with its score, in the order in which they were found.
    pub scores: Vec<(usize, i32)>,
    /// Of a quick look.
    pub win: Option<Win>,
    pub unsettled: bool,
    /// Of a close look.
    pub moment: Option<Moment>,
}

impl Subtask for Look {
    /// The game's positions, with nothing yet known of them.
    type Context = Timeline;
    type Answer = Findings;

    async fn run(self, advisor: &Advisor, timeline: &Timeline) -> Findings {
        match self {
            Self::Quick { index, attacked } => {
                let Glance { score, win, unsettled } = match timeline.final_score(index) {
                    Some(score) => Glance { score, ..Glance::default() },
                    None => glance(advisor, &timeline.turns[index].position, attacked).await,
                };
                Findings { scores: vec![(index, score)], win, unsettled, moment: None }
            }
            Self::Again { index } => {
                let win = seek_win(advisor, &timeline.turns[index].position).await;
                let scores = Vec::from_iter(win.as_ref().map(|_| (index, WIN)));
                Findings { scores, win, ..Findings::default() }
            }
            Self::Close(case) => examine(advisor, timeline, case).await,
        }
    }
}
