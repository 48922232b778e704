//! A game on the study board: browsing, which never changes it, and edits, which can be undone.

mod annotate;
mod branches;
mod browse;
mod edit;
mod history;
mod merge;
mod played;
mod review;
mod search;
mod setup;
#[cfg(test)]
mod testing;
mod trial;
mod typing;
mod view;

pub use browse::Browse;
pub use edit::{Edit, EditKind, Notice};
pub use search::CommentHits;
pub use setup::{Draft, DraftEdit, DraftView};
pub use view::StudyView;

use crate::game::{Game, NodeId};
use history::History;
use trial::Trial;

/// New moves become side variations. The same calls on the same tree always have the same effect.
pub struct Study {
    game: Game,
    history: History,
    revision: u32,
    reshapings: u32,
    /// How many nodes the tree has. Counting them for each view would stall a large library.
    nodes: usize,
    trial: Option<Box<Trial>>,
    /// Whether moves may follow the game's end for now, as tried ones do.
    is_trying: bool,
    is_shared: bool,
}

impl Study {
    pub fn new(game: Game) -> Self {
        let nodes = game.tree().preorder().count();
        Self::with_size(game, nodes)
    }

    fn with_size(mut game: Game, nodes: usize) -> Self {
        game.keep_main_line = true;
        let (history, is_shared) = (History::default(), played::is_shared(&game));
        Self {
            game,
            history,
            revision: 0,
            reshapings: 0,
            nodes,
            trial: None,
            is_trying: false,
            is_shared,
        }
    }

    /// Without the moves that are only tried: see [`Study::shown`].
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Grows whenever the game changes, and at no other time.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Grows whenever a node comes to stand for another position, or leaves or rejoins the tree.
    /// New nodes, remarks and the order of variations do not count.
    pub fn reshapings(&self) -> u32 {
        self.reshapings
    }

    /// The current line played out to its end, without variations or remarks.
    pub fn whole_line(&mut self) -> Game {
        let game = &mut self.shown_mut().game;
        let depth = game.depth();
        game.seek(usize::MAX);
        let line = game.line_only();
        game.seek(depth);
        line
    }

    fn here(&self) -> NodeId {
        self.game.node()
    }
}
