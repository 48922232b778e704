use std::fmt;

use super::Game;
use crate::board::Point;
use crate::engine::{
    self, Analysis, Candidate, Level, Limits, Options, Proven, Question, Steering, Verdict,
};

/// For an analysis or a proof whose limits are empty.
const USUAL_LIMITS: Limits = Limits::time(1000.0);

/// The computer player. Its calls block, and every move that it names is one that the game takes.
///
/// It keeps about 32 MB between calls, and up to 150 MB after a long search by time. It cannot be
/// sent to another thread, so make one on each. Natively the networks are built in; in
/// WebAssembly it uses its smaller pattern evaluation.
///
/// ```
/// use wuziqi::{Engine, Limits, ReadOptions, Record, Verdict};
///
/// let game = Record::read("h8 a1 i8 a3 j8 a5", &ReadOptions::default())?.remove(0).game;
/// let mut engine = Engine::new();
/// assert_eq!(engine.solve(&game, Limits::nodes(10_000))?.verdict, Verdict::Win);
/// for line in engine.analyse(&game, 2, Limits::nodes(10_000))? {
///     assert!(line.chance() > 0.99);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    inner: engine::Engine,
    level: Level,
    seed: u64,
}

/// The best move that a search found. All of it is for the side to move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Search {
    /// `None` only if every free point is a foul.
    pub point: Option<Point>,
    /// In the unit of [`Candidate::score`].
    pub score: i32,
    /// The chance of winning, from 0 to 1, a draw counting half.
    pub chance: f64,
    /// The result, if it holds against every reply.
    pub proven: Option<Proven>,
    /// The expected play, from this move on.
    pub line: Vec<Point>,
    /// The last depth that was searched in full.
    pub depth: u32,
    /// How many positions were visited.
    pub nodes: u64,
}

/// Whether the side to move wins by force.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The answer.
    pub verdict: Verdict,
    /// For a win: both sides' moves, ending in the winning row.
    pub line: Vec<Point>,
}

/// Why there is no move to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EngineError {
    /// The game has ended.
    GameOver,
    /// The opening rule is waiting for a choice, not for a point.
    MustChoose,
}

impl Engine {
    /// At the top level, with the seed 0.
    pub fn new() -> Self {
        #[cfg(target_arch = "wasm32")]
        let clock = js_sys::Date::now;
        #[cfg(not(target_arch = "wasm32"))]
        let clock = crate::native::clock;
        Self { inner: engine::Engine::new(clock), level: Level::TOP, seed: 0 }
    }

    /// Sets how well [`Self::search`] plays. Limits can weaken a lower level, and never strengthen it.
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Sets what varies the play. One seed and a limit of nodes always give the same result.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Chooses a move. With empty limits the level's own hold: at the top, half a second.
    pub fn search(&mut self, game: &Game, limits: Limits) -> Result<Search, EngineError> {
        let options = Options { limits, level: self.level, seed: self.seed, ..Options::default() };
        let engine = self.ready_for(game, self.level)?;
        let mut search = engine.search_game(&game.0, options);
        while !search.step(engine, u64::MAX) {}
        let report = search.report();
        let best = report.candidates.first();
        Ok(Search {
            point: report.best_point(),
            score: best.map_or(0, |best| best.score),
            chance: best.map_or(0.5, Candidate::chance),
            proven: best.and_then(|best| best.proven),
            line: best.map(|best| best.line.clone()).unwrap_or_default(),
            depth: report.depth,
            nodes: report.nodes,
        })
    }

    /// Scores up to so many of the best moves, the best first and no two symmetric. Where White is
    /// to select an offer, the worst for Black is first. With empty limits it takes a second.
    pub fn analyse(
        &mut self,
        game: &Game,
        lines: usize,
        limits: Limits,
    ) -> Result<Vec<Candidate>, EngineError> {
        let engine = self.ready_for(game, Level::TOP)?;
        let steering = Steering { lines, ..Steering::default() };
        let mut analysis =
            Analysis::of_game(engine, &game.0, steering, Level::TOP, limits.or(USUAL_LIMITS));
        while !analysis.step(engine, u64::MAX) {}
        Ok(analysis.report().candidates.into_iter().take(lines).collect())
    }

    /// Looks for a win by threes and fours, against every defence. With empty limits it takes up to
    /// a second.
    pub fn solve(&mut self, game: &Game, limits: Limits) -> Result<Solution, EngineError> {
        let engine = self.ready_for(game, Level::RANDOM)?;
        let mut solve = engine.solve_game(&game.0, Question::ANY_WIN, limits.or(USUAL_LIMITS));
        while !solve.step(engine, u64::MAX) {}
        let engine::Solution { verdict, line, .. } = solve.solution();
        Ok(Solution { verdict, line })
    }

    /// With the network that this level uses, if any.
    fn ready_for(
        &mut self,
        Game(game): &Game,
        level: Level,
    ) -> Result<&mut engine::Engine, EngineError> {
        if game.outcome().is_some() {
            return Err(EngineError::GameOver);
        }
        if game.phase().is_choice() {
            return Err(EngineError::MustChoose);
        }
        let wanted = self.inner.network_wanted(game.ruleset(), level);
        if let Some((name, bytes)) = wanted.and_then(|name| Some((name, engine::built_in(name)?))) {
            self.inner.load_network(name, bytes).expect("the built-in networks are whole");
        }
        Ok(&mut self.inner)
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine")
            .field("level", &self.level)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}

impl fmt::Display for EngineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "the game is over, so there is no move to look for",
            Self::MustChoose => {
                "the opening is waiting for a choice, so there is no move to look for"
            }
        })
    }
}

impl std::error::Error for EngineError {}
