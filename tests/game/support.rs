use fastrand::Rng;
use wuziqi::board::Point;
use wuziqi::game::{Game, Notes};
use wuziqi::record::moves;
use wuziqi::rules::{Opening, Rule, Ruleset};

pub fn square(side: u8, k: u8, rule: Rule) -> Ruleset {
    Ruleset::new(side, side, k, rule).unwrap()
}

/// A 15×15 game after these moves.
pub fn game(rule: Rule, list: &str) -> Game {
    moves::play(square(15, 5, rule), list, false).unwrap()
}

pub fn point(name: &str) -> Point {
    Ruleset::default().size().parse(name).unwrap()
}

pub fn play(game: &mut Game, list: &str) {
    for name in list.split(' ') {
        game.play(game.size().parse(name).unwrap()).unwrap();
    }
}

pub fn random_ruleset(rng: &mut Rng, rule: Rule) -> Ruleset {
    loop {
        let most = if rng.bool() { 9 } else { 26 };
        let k = if rng.u8(..4) == 0 { rng.u8(3..=26) } else { rng.u8(3..=6) };
        if let Ok(ruleset) = Ruleset::new(rng.u8(3..=most), rng.u8(3..=most), k, rule) {
            return ruleset;
        }
    }
}

/// Half the time, one for which the board has room.
pub fn random_opening(rng: &mut Rng, ruleset: Ruleset) -> Option<Opening> {
    let side = ruleset.size().width().min(ruleset.size().height());
    let fitting: Vec<_> =
        Opening::ALL.into_iter().filter(|each| each.least_side() <= side).collect();
    rng.choice(fitting).filter(|_| rng.bool())
}

pub fn legal_points(game: &Game) -> Vec<Point> {
    game.size().points().filter(|&point| game.check(point).is_ok()).collect()
}

/// Any kind of game, with variations, passes, choices and comments, and the cursor anywhere.
pub fn random_game(rng: &mut Rng) -> Game {
    let rule = Rule::ALL[rng.usize(..Rule::ALL.len())];
    let ruleset = random_ruleset(rng, rule);
    let mut game = Game::with_opening(ruleset, random_opening(rng, ruleset));
    game.keep_main_line = rng.bool();
    let size = ruleset.size();
    for _ in 0..rng.usize(..80) {
        match rng.u8(..12) {
            0 => _ = game.undo(),
            1 => game.seek(rng.usize(..=game.depth())),
            2 => _ = game.redo(),
            3 => _ = game.pass(),
            4 | 5 => _ = rng.choice(game.choices()).map(|choice| game.choose(choice)),
            7..=9 => _ = rng.choice(legal_points(&game)).map(|point| game.play(point)),
            6 => game.set_property(game.node(), Notes::COMMENT, "a] \\ (;B[aa]) 活三\n😀"),
            _ => _ = game.play(Point::new(rng.u8(..size.width()), rng.u8(..size.height()))),
        }
    }
    game
}

/// Every node with its shape and remarks, to compare trees by.
pub fn outline(game: &Game) -> Vec<String> {
    let tree = game.tree();
    let node =
        |id| format!("{:?} {} {:?}", tree.step(id), tree.children(id).count(), tree.notes(id));
    tree.preorder().map(node).collect()
}
