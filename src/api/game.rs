use std::fmt;

use crate::board::{Point, Stone};
use crate::game::{self, Illegal, OpeningView, Variation};
use crate::record::typed::{self, Typed};
use crate::rules::{Choice, FoulKind, Opening, Outcome, Ruleset};

/// A game and its referee: a tree of legal moves, and a place in it. It is `Send` and `Sync`.
///
/// ```
/// use wuziqi::{FoulKind, Game, Illegal, Rule, Ruleset};
///
/// let mut game = Game::new(Ruleset::new(15, 15, 5, Rule::Renju)?);
/// for name in ["f8", "a1", "g8", "a3", "h6", "a5", "h7", "a7"] {
///     game.play(game.point(name)?)?;
/// }
/// let h8 = game.point("h8")?;
/// assert_eq!(game.forbidden(), [(h8, FoulKind::DoubleThree)]);
/// assert!(matches!(game.play(h8), Err(Illegal::Forbidden(_))));
/// assert!(game.undo());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game(pub(super) game::Game);

/// Text that names no point of the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadPoint {
    text: String,
    is_off_board: bool,
}

impl Game {
    /// An empty board, with Black to move and no opening rule.
    pub fn new(ruleset: Ruleset) -> Self {
        Self(game::Game::new(ruleset))
    }

    /// A game that begins with an opening rule, or `None` if a side of the board is shorter than
    /// [`Opening::least_side`].
    ///
    /// ```
    /// use wuziqi::{Choice, Game, Opening, OpeningStep, Ruleset, Stone};
    ///
    /// let mut game = Game::with_opening(Ruleset::default(), Opening::Swap2).unwrap();
    /// for name in ["h8", "h9", "k10"] {
    ///     game.play(game.point(name)?)?;
    /// }
    /// assert_eq!(game.opening().unwrap().step, OpeningStep::Choose);
    /// game.choose(Choice::Take(Stone::White))?;
    /// assert_eq!(game.opening(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_opening(ruleset: Ruleset, opening: Opening) -> Option<Self> {
        let size = ruleset.size();
        let has_room = size.width().min(size.height()) >= opening.least_side();
        has_room.then(|| Self(game::Game::with_opening(ruleset, Some(opening))))
    }

    /// The board's size, the length of a winning row and the rule.
    pub fn ruleset(&self) -> Ruleset {
        self.0.ruleset()
    }

    /// The point that a person has typed: `h8`, or a row and a column from 1 at the top left, as in
    /// `8 8`. [`Size::name`](crate::Size::name) goes the other way.
    pub fn point(&self, text: &str) -> Result<Point, BadPoint> {
        match typed::parse(text, self.0.size()) {
            Typed::Point(point) => Ok(point),
            other => Err(BadPoint {
                text: text.trim().chars().take(40).collect(),
                is_off_board: other == Typed::OffBoard,
            }),
        }
    }

    /// The stone on a point. There is none off the board.
    pub fn stone(&self, point: Point) -> Option<Stone> {
        self.0.size().contains(point).then(|| self.0.position().board().get(point))?
    }

    /// The colour of the next stone.
    pub fn turn(&self) -> Stone {
        self.0.turn()
    }

    /// How the board has ended the game, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.0.outcome()
    }

    /// How many stones and passes led here.
    pub fn move_count(&self) -> u32 {
        self.0.move_count()
    }

    /// The moves that led here, each with its colour. A pass has no point.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (Stone, Option<Point>)> {
        self.0.moves().filter_map(|step| Some((step.stone()?, step.point())))
    }

    /// What [`Self::play`] would answer.
    pub fn check(&self, point: Point) -> Result<(), Illegal> {
        self.0.check(point)
    }

    /// The points that would be fouls for the side to move, row by row from the top.
    pub fn forbidden(&self) -> Vec<(Point, FoulKind)> {
        self.0.forbidden()
    }

    /// Plays a point, or offers or selects it where the opening rule asks for that. The line played
    /// becomes the main line. A refusal changes nothing.
    pub fn play(&mut self, point: Point) -> Result<(), Illegal> {
        self.0.play(point)
    }

    /// Passes, which Renju allows after the third move. Two passes in a row draw.
    pub fn pass(&mut self) -> Result<(), Illegal> {
        self.0.pass()
    }

    /// What the opening rule asks for now, or `None` in ordinary play.
    pub fn opening(&self) -> Option<OpeningView> {
        self.0.opening_view()
    }

    /// Makes one of the [`OpeningView::options`].
    pub fn choose(&mut self, choice: Choice) -> Result<(), Illegal> {
        self.0.choose(choice)
    }

    /// Takes back one move, offer or choice, and tells whether there was one. It stays in the tree.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Takes again the step last taken back, and tells whether there was one.
    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    /// Forgets every move and comment. Stones that were set up at the start stay.
    pub fn reset(&mut self) {
        self.0.reset();
    }

    /// The steps that follow in the tree, the main line's first.
    pub fn variations(&self) -> Vec<Variation> {
        self.0.variations()
    }

    /// Goes to where these indexes into [`Self::variations`] lead from the start, and tells whether
    /// they lead anywhere. If not, nothing changes.
    pub fn go_to(&mut self, path: &[usize]) -> bool {
        self.0.go_to_path(path)
    }

    /// The record's comment on the current move, or an empty text.
    pub fn comment(&self) -> String {
        self.0.step_comment()
    }
}

impl fmt::Display for BadPoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let problem =
            if self.is_off_board { "is off the board" } else { "is not a point, such as h8" };
        write!(f, "\"{}\" {problem}", self.text)
    }
}

impl std::error::Error for BadPoint {}
