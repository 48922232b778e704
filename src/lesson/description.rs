//! The one description of what is shared. The preview, the link, the code for a page and the
//! iframe are all written from it.

use serde::{Deserialize, Serialize, Serializer};

use super::parts::{for_script, title_of};
use super::{Attributes, Excerpt};
use crate::board::Point;
use crate::game::{Crop, Game, Purpose, PuzzleGoal};
use crate::record::svg::Theme;
use crate::record::{formats, save};
use crate::rules::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Diagram,
    Replay,
    Puzzle,
}

/// What the user has chosen.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Choices {
    pub kind: Kind,
    /// The number of the move on show.
    pub at: u32,
    pub title: String,
    /// A puzzle's task, and the answer that its check has found.
    pub goal: PuzzleGoal,
    pub answer: Vec<Point>,
    pub look: Theme,
    /// Left out, stones are numbered in a diagram and where the record numbers them.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub numbers: Option<bool>,
    pub coordinates: bool,
}

type Pairs = Vec<(&'static str, String)>;

/// A `<wuziqi-board>` as plain data. Whatever is empty is left out.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Board {
    #[serde(serialize_with = "as_object")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, string>"))]
    pub attributes: Pairs,
    /// Written inside the element: SGF, or links with spaces between them.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub record: String,
    /// These stand beside the board, where its record does not show them.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub title: String,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub caption: String,
}

fn as_object<S: Serializer>(pairs: &Pairs, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().filter(|(_, value)| !value.is_empty()).cloned())
}

/// The same board for a page's code, and for an address.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Boards {
    pub embedded: Board,
    pub linked: Board,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Description {
    pub boards: Boards,
    /// The save of what the boards hold.
    pub save: String,
    /// For a puzzle that is only a position and a task, the link that the Puzzles screen opens.
    pub puzzle_link: Option<String>,
    /// The part of the board on show.
    pub part: Crop,
    pub numbers: bool,
    /// The first moves that the author's tree accepts. It may be a task only if there is one.
    pub right_moves: Vec<String>,
}

impl Choices {
    pub(super) fn shows_numbers(&self, game: &Game) -> bool {
        self.numbers.unwrap_or_else(|| self.is_numbered_anyway(game))
    }

    fn is_numbered_anyway(&self, game: &Game) -> bool {
        self.kind == Kind::Diagram || game.markup().numbering.is_some()
    }

    /// The attributes that say how the board works and looks.
    fn settings(&self, game: &Game) -> Pairs {
        let is_blank = game.tree().preorder().count() == 1
            && game.position().board().stones().next().is_none()
            && !game.is_annotated();
        let mode = match self.kind {
            Kind::Diagram => "diagram",
            Kind::Replay if is_blank => "play",
            Kind::Replay => "replay",
            Kind::Puzzle => "puzzle",
        };
        let numbers = self.numbers.filter(|&shown| shown != self.is_numbered_anyway(game));
        let usual_look = if game.size().area() == 9 { Theme::Paper } else { Theme::Wood };
        vec![
            ("mode", mode.into()),
            ("numbers", numbers.map_or("", |shown| if shown { "on" } else { "off" }).into()),
            ("coordinates", unless(self.coordinates, "off")),
            ("theme", unless(self.look == usual_look, self.look.name())),
        ]
    }
}

impl Excerpt {
    pub fn describe(&self, choices: &Choices) -> Description {
        let (game, Choices { kind, goal, .. }) = (self.titled(choices), choices);
        let mut beside = Board { attributes: choices.settings(&game), ..Board::default() };
        let shared = match kind {
            Kind::Diagram => {
                (beside.title, beside.caption) = (title_of(&game).into(), game.shown_comment());
                game.as_diagram()
            }
            Kind::Replay => game.as_replay(),
            Kind::Puzzle => game.as_puzzle(*goal, &choices.answer),
        };
        let linked = Board { record: save::link_with_notes(&shared), ..beside.clone() };

        let mut embedded = beside;
        let is_puzzle = *kind == Kind::Puzzle;
        let needs_record = !title_of(&shared).is_empty() || (is_puzzle && *goal != PuzzleGoal::Win);
        if let Some(attributes) = shared.to_attributes().filter(|_| !needs_record) {
            embedded.attributes.extend(rules_of(&shared).into_iter().chain(pairs_of(attributes)));
        } else {
            let is_at_end = *kind != Kind::Replay || shared.ahead().next().is_none();
            embedded.attributes.push(("at", unless(is_at_end, shared.move_count())));
            embedded.record = sgf_for_script(&shared);
        }

        let size = game.size();
        let right = game.answers().filter(|&id| game.is_right(id));
        Description {
            boards: Boards { embedded, linked },
            save: save::save(&shared),
            puzzle_link: (is_puzzle && is_bare(&shared, *goal)).then(|| {
                let mut line = bare_line(&game);
                line.purpose = Some(Purpose::Puzzle { goal: *goal });
                save::link(&line)
            }),
            part: shared.crop().unwrap_or(Crop::whole(size)),
            numbers: choices.shows_numbers(&game),
            right_moves: right.map(|id| game.tree().step(id).name(size)).collect(),
        }
    }
}

pub(super) fn sgf_for_script(game: &Game) -> String {
    for_script(&formats::write_sgf(game))
}

/// Whether the Puzzles screen can show all of a puzzle: it has no tree, marks or comments.
pub(super) fn is_bare(puzzle: &Game, goal: PuzzleGoal) -> bool {
    goal != PuzzleGoal::Tree && !puzzle.is_annotated() && title_of(puzzle).is_empty()
}

/// The moves to the cursor, by which the Puzzles screen knows one of its own puzzles again. An
/// opening that is still under way would stand in the solver's way, so then it is the stones alone.
pub(super) fn bare_line(game: &Game) -> Game {
    let is_in_opening = game.phase().stage().is_some();
    let mut line =
        if is_in_opening { Game::from_position(game.position()) } else { game.line_only() };
    (line.purpose, line.decision) = (None, None);
    line
}

fn unless(is_usual: bool, value: impl ToString) -> String {
    if is_usual { String::new() } else { value.to_string() }
}

fn rules_of(game: &Game) -> Pairs {
    let (ruleset, width, height) = (game.ruleset(), game.size().width(), game.size().height());
    vec![
        ("size", if width == height { width.to_string() } else { format!("{width}x{height}") }),
        ("k", unless(ruleset.k() == width.max(height).min(5), ruleset.k())),
        ("rule", unless(ruleset.rule() == Rule::Freestyle, ruleset.rule().name())),
        ("opening", game.opening().map_or("", |opening| opening.name()).into()),
    ]
}

fn pairs_of(Attributes { black, white, turn, moves, marks, view, at }: Attributes) -> Pairs {
    let names = ["black", "white", "turn", "moves", "marks", "view", "at"];
    names.into_iter().zip([black, white, turn, moves, marks, view, at]).collect()
}
