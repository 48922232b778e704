//! The preview, the link, the code for a page, the pictures and the paper show what Study shows.

use std::iter::successors;

use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::{Point, Stone};
use wuziqi::game::{Crop, Game, MarkShape, Markup, NodeId, Notes, PuzzleGoal, Step};
use wuziqi::lesson::{
    Attributes, Board, Choices, Excerpt, Kind, SetPuzzle, describe_set, exercise,
};
use wuziqi::record::formats::{Hints, read_sgf};
use wuziqi::record::save::{open_link, save};
use wuziqi::record::svg::Theme;
use wuziqi::rules::FoulKind;
use wuziqi::rules::Rule::{Freestyle, Renju};

use crate::support::{game, play, point, random_game};

const GAME: &str = "h8 h9 i8 i9 j8 g8 j9 g9 j10 f9 e9 c3 j11 j12 j7";

fn choices(kind: Kind, at: u32) -> Choices {
    let (title, answer) = (String::new(), Vec::new());
    let (goal, look) = (PuzzleGoal::Tree, Theme::Wood);
    Choices { kind, at, title, goal, answer, look, numbers: None, coordinates: true }
}

fn excerpt(game: &Game) -> Excerpt {
    Excerpt::open(&save(game), None).unwrap()
}

fn sgf(text: &str) -> Game {
    read_sgf(text, Hints::default()).unwrap().remove(0).game
}

/// Opens a board as `<wuziqi-board>` does. `like` lends the rules to one that has no record.
fn opened(board: &Board, like: &Game) -> Game {
    let value = |name| {
        let found = board.attributes.iter().find(|&&(key, _)| key == name);
        found.map(|(_, value)| value.clone()).unwrap_or_default()
    };
    let [black, white, turn, moves, marks, view, at] =
        ["black", "white", "turn", "moves", "marks", "view", "at"].map(value);
    let attributes = Attributes { black, white, turn, moves, marks, view, at };
    let mut game = match board.record.chars().next() {
        Some('g') => open_link(&board.record).unwrap(),
        Some(_) => sgf(&board.record),
        None => {
            let opening = like.opening().filter(|_| !value("opening").is_empty());
            let mut game = attributes.set_up(&Game::with_opening(like.ruleset(), opening)).unwrap();
            attributes.play(&mut game, true).unwrap();
            game
        }
    };
    attributes.seek(&mut game).unwrap();
    if value("mode") == "puzzle" {
        game.start_puzzle(board.record.is_empty());
    }
    attributes.mark(&mut game).unwrap();
    game
}

fn look(game: &Game) -> (Vec<u8>, Stone, Markup) {
    (game.position().board().cells().to_vec(), game.turn(), game.markup())
}

fn steps_ahead(game: &Game) -> Vec<Step> {
    game.ahead().map(|id| game.tree().step(id)).filter(|step| step.is_move()).collect()
}

/// With crops, marks and numbering here and there, and visits to any variation.
fn annotated_game(rng: &mut Rng) -> Game {
    let mut game = random_game(rng);
    let (size, nodes) = (game.size(), game.tree().preorder().collect::<Vec<_>>());
    for _ in 0..6 {
        game.go_to(nodes[rng.usize(..nodes.len())]);
        let [a, b] = [(); 2].map(|()| Point::new(rng.u8(..size.width()), rng.u8(..size.height())));
        match rng.u8(..8) {
            0 | 1 => game.set_crop(Some(Crop::between(a, b))),
            2 => game.number_from_here(true),
            3 => {
                let mut markup = game.markup();
                markup.put_shape(a, MarkShape::Triangle);
                markup.put_label(b, "A");
                game.set_marks(&markup);
            }
            _ => {}
        }
    }
    game
}

#[wasm_bindgen_test(unsupported = test)]
fn every_way_of_sharing_shows_what_study_shows() {
    for seed in 0..300 {
        let study = annotated_game(&mut Rng::with_seed(seed));
        let (tree, excerpt, at) = (study.tree(), excerpt(&study), study.move_count());
        let onward = successors(tree.first_child(study.node()), |&id| tree.first_child(id));
        let onward: Vec<_> = onward.map(|id| tree.step(id)).filter(|it| it.is_move()).collect();
        assert_eq!(excerpt.outline().last_move, at + onward.len() as u32, "{seed}");
        assert_eq!(look(&excerpt.at(at)), look(&study), "{seed}");
        assert_eq!(excerpt.score_sheet("pass").moves.len(), at as usize + onward.len(), "{seed}");

        for kind in [Kind::Diagram, Kind::Replay, Kind::Puzzle] {
            let boards = excerpt.describe(&choices(kind, at)).boards;
            let [embedded, linked] = [boards.embedded, boards.linked].map(|it| opened(&it, &study));
            assert_eq!(look(&embedded), look(&linked), "{seed} {kind:?}");
            assert_eq!(steps_ahead(&embedded), steps_ahead(&linked), "{seed} {kind:?}");
            assert_eq!(look(&linked).0, look(&study).0, "{seed} {kind:?}");
            match kind {
                Kind::Diagram => assert_eq!(look(&linked), look(&study), "{seed}"),
                Kind::Replay => assert_eq!(steps_ahead(&linked), onward, "{seed}"),
                Kind::Puzzle => {
                    let shown = linked.crop().unwrap_or(Crop::whole(study.size()));
                    assert!(
                        linked.tree_answer().into_iter().all(|it| shown.contains(it)),
                        "{seed}"
                    );
                }
            }
        }
        let replay = excerpt.describe(&choices(Kind::Replay, 0)).boards.linked;
        let mut replay = opened(&replay, &study);
        for number in (0..=excerpt.outline().last_move).filter(|&number| number != at) {
            assert!(replay.go_to_move(number));
            assert_eq!(look(&replay), look(&excerpt.at(number)), "{seed} at {number}");
            let frame = excerpt.frame(at, number);
            let shown = frame.crop().unwrap_or(Crop::whole(study.size()));
            assert!(frame.moves().filter_map(Step::point).all(|it| shown.contains(it)), "{seed}");
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_crop_hides_no_later_move_and_no_answer() {
    let mut study = game(Freestyle, GAME);
    study.seek(5);
    let crop = Crop::between(point("f11"), point("l6"));
    study.set_crop(Some(crop));
    let excerpt = excerpt(&study);
    for at in 5..=15 {
        assert_eq!(excerpt.at(at).crop(), (at <= 10).then_some(crop));
        assert_eq!(
            excerpt.svg(&choices(Kind::Diagram, at)).matches("<circle").count(),
            at as usize
        );
    }
    let puzzle = |answer| {
        let answer = vec![point(answer)];
        excerpt.describe(&Choices { goal: PuzzleGoal::Defend, answer, ..choices(Kind::Puzzle, 10) })
    };
    assert_eq!([puzzle("e9").part, puzzle("k8").part], [Crop::whole(study.size()), crop]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_visit_to_a_variation_does_not_make_it_the_game() {
    let mut study = sgf("(;SZ[9]RE[B+R];B[ee](;W[ff];B[gg])(;W[aa]C[WRONG: far](;B[bb])(;B[cc])))");
    study.seek(1);
    study.keep_main_line = true;
    play(&mut study, "a9");
    assert!(!excerpt(&study).score_sheet("pass").is_main_line);
    assert_eq!(excerpt(&study).score_sheet("pass").result, "");
    study.back();

    let sheet = excerpt(&study).score_sheet("pass");
    let plain = |text: &String| text.replace('\u{a0}', " ");
    let moves: Vec<_> = sheet.moves.iter().map(|(_, name)| plain(name)).collect();
    assert_eq!((moves.join(" "), sheet.result), ("1. e5 2. f4 3. g3".into(), "B+R".into()));
    assert_eq!(sheet.winner, Some("black"));
    assert_eq!(plain(&sheet.remarks[0].variations[0]), "2. a9 ✗ far 3. b8 (3. c7)");
}

#[wasm_bindgen_test(unsupported = test)]
fn share_names_the_moves_that_the_puzzle_accepts() {
    let right = |branches| {
        let mut study = sgf(&format!("(;SZ[9]AB[aa]{branches})"));
        study.seek(0);
        excerpt(&study).describe(&choices(Kind::Puzzle, 0)).right_moves
    };
    assert_eq!(right("(;B[ee])(;B[ff])"), ["e5"]);
    assert_eq!(right("(;B[ee])(;B[ff]C[RIGHT])"), ["f4"]);
    assert_eq!(right("(;B[ee])(;B[ff]DO[]C[RIGHT])"), ["f4"]);
    assert_eq!(right("(;B[ee]C[WRONG])"), [""; 0]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_renju_answer_names_the_forbidden_block() {
    let cornered = save(&game(Renju, "f8 i9 g8 j10 h7 k11 h6 a1 m13"));
    for answer in ["l12", "l12 a2 h8"] {
        let answer = answer.split(' ').map(point).collect();
        let puzzle = SetPuzzle { save: cornered.clone(), goal: PuzzleGoal::Win, answer };
        assert_eq!(
            exercise(&puzzle).unwrap().forbidden,
            Some(("h8".into(), FoulKind::DoubleThree))
        );
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_set_goes_to_the_puzzles_screen_unless_a_puzzle_says_more() {
    let mut source = game(Freestyle, "h8 h9");
    let described = |game: &Game| {
        let puzzle = SetPuzzle { save: save(game), goal: PuzzleGoal::Win, answer: Vec::new() };
        describe_set("Week 3", &[puzzle]).unwrap()
    };
    let links = described(&source).links.unwrap();
    assert_eq!(open_link(&links[0]).unwrap().move_list(), "h8 h9");
    source.set_property(source.node(), Notes::COMMENT, "RIGHT Now win.");
    let set = described(&source);
    let puzzle = open_link(&set.boards.linked.record).unwrap();
    assert_eq!((set.links, puzzle.comment().as_str()), (None, "Now win."));
    assert_eq!(puzzle.tree().notes(NodeId::ROOT).get("WZG"), Some("win"));
}

#[wasm_bindgen_test(unsupported = test)]
fn released_lesson_links_show_what_they_did() {
    let links: serde_json::Value =
        serde_json::from_str(include_str!("../e2e/frozen/lesson-links.json")).unwrap();
    let [replay, mut puzzle, diagram] =
        ["replay", "puzzle", "diagram"].map(|it| open_link(links[it].as_str().unwrap()).unwrap());
    assert_eq!(
        (replay.move_list(), replay.comment()),
        ("d5 e7".into(), "Make an open four.".into())
    );
    assert_eq!((puzzle.start_puzzle(false), puzzle.tree_answer().len()), (PuzzleGoal::Tree, 3));
    // Its first move lies outside its crop.
    assert_eq!(diagram.crop().unwrap().name(diagram.size()), "a6:d9");
}
