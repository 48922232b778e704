use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Point;
use wuziqi::board::Stone::{Black, White};
use wuziqi::explorer::{
    Drill, DrillState, GameFilter, GamesIndex, KnownPosition, LibraryIndex, Players, Repertoire,
};
use wuziqi::game::{Change, Game, Notes};
use wuziqi::record::save;
use wuziqi::rules::Rule::{self, Renju};

use crate::support::{game, play, point};

fn library_of(lines: &[&str]) -> Game {
    let mut library = game(Renju, "");
    library.keep_main_line = true;
    for line in lines {
        library.seek(0);
        play(&mut library, line);
    }
    library
}

fn look_up(library: &Game, line: &str) -> KnownPosition {
    let mut index = LibraryIndex::new(library);
    while index.advance(library, 3) < 1.0 {}
    index.look_up(library, game(Renju, line).position())
}

/// Each move's name, with a star if it only transposes.
fn moves(library: &Game, line: &str) -> Vec<String> {
    let name = |known: &wuziqi::explorer::KnownMove| {
        library.size().name(known.points[0]) + if known.transposes { "*" } else { "" }
    };
    look_up(library, line).moves.iter().map(name).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn a_library_shows_what_it_knows_of_a_position_however_that_was_reached() {
    // The second line is the first in another order, and mirrored.
    let mut library = library_of(&["h8 h9 i9 j10 i7 i8", "h8 f10 g7 h9 g9 f9"]);
    library.undo();
    library.set_property(library.node(), Notes::COMMENT, "Sharp");
    library.set_property(library.node(), "LB", &format!("{}:A", point("f9").letters()));

    let known = look_up(&library, "h8 h9 i9 j10 i7");
    assert_eq!(moves(&library, "h8 h9 i9 j10 i7"), ["i8", "j9"]);
    assert_eq!((known.nodes.len(), &known.comments[..]), (2, &["Sharp".to_string()][..]));
    assert_eq!((known.labels[0].point, known.labels[0].text.as_str()), (point("j9"), "A"));
    // Upside down, and by an order that the library does not have.
    assert_eq!(moves(&library, "i7 j6 h8 h7 i9"), ["i8", "j7"]);
    assert_eq!(moves(&library, "h8 h9 i7 j10"), ["i9"]);
    assert_eq!(moves(&library, "i9 h9 i7 j10"), ["h8*"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn an_index_takes_in_new_nodes_and_leaves_out_deleted_ones() {
    let mut library = library_of(&["h8 h9 i9"]);
    let mut index = LibraryIndex::new(&library);
    index.advance(&library, usize::MAX);
    play(&mut library, "j10");
    assert!(index.advance(&library, 0) < 1.0);
    index.advance(&library, usize::MAX);
    let position = library.position().clone();
    assert_eq!(index.look_up(&library, &position).nodes, [library.node().index()]);
    library.undo();
    library.change(Change::Hang(library.node(), None));
    assert_eq!(index.look_up(&library, &position), KnownPosition::default());
}

#[wasm_bindgen_test(unsupported = test)]
fn games_are_counted_by_next_move_with_symmetric_ones_together() {
    let mut index = GamesIndex::default();
    for (line, black, white, result) in [
        ("h8 h9 i9 j10", "Club A", "Club B", Some(Some(Black))),
        ("h8 g8 g7", "Club B", "Club A", Some(None)),
        ("h8 h9 g9", "Club C", "Club B", None),
        ("h8 h9 h10", "Club A", "Club C", Some(Some(White))),
        ("h8 i9", "Club A", "Club B", Some(Some(Black))),
    ] {
        index.add(&game(Renju, line), &Players { black, white, result });
    }
    let asked = game(Renju, "h8 h7");
    let look_up = |filter| index.look_up(asked.position(), &GameFilter { listed: 9, ..filter });
    let listed = |filter| look_up(filter).games.iter().map(|at| at.game).collect::<Vec<_>>();

    let view = look_up(GameFilter::default());
    let rows = view.moves.iter().map(|row| (&row.points[..], row.tally.games, row.score));
    let expected = [(&[point("g7"), point("i7")][..], 3, Some(75)), (&[point("h6")], 1, Some(0))];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
    assert_eq!(listed(GameFilter { next: Some(point("i7")), ..GameFilter::default() }), [2, 1, 0]);
    let player = |colour| GameFilter { player: "club a".into(), colour, ..GameFilter::default() };
    assert_eq!(listed(player(None)), [3, 1, 0]);
    assert_eq!(listed(player(Some(White))), [1]);
    index.remove(0);
    assert_eq!(index.look_up(asked.position(), &GameFilter::default()).total.games, 3);
}

#[wasm_bindgen_test(unsupported = test)]
fn games_of_different_rules_are_never_counted_together() {
    let mut rng = fastrand::Rng::with_seed(16);
    let mut index = GamesIndex::default();
    let mut added = Vec::new();
    for _ in 0..60 {
        let (rule, winner) = (rng.choice(Rule::ALL).unwrap(), rng.choice([Black, White]).unwrap());
        let players = Players { black: "", white: "", result: Some(Some(winner)) };
        index.add(&game(rule, "h8 h9 i9"), &players);
        added.push((rule, winner));
    }
    for rule in Rule::ALL {
        let wins = |winner| added.iter().filter(|&&game| game == (rule, winner)).count() as u32;
        let own = index.look_up(game(rule, "h8 h9").position(), &GameFilter::default());
        let tally = own.moves[0].tally;
        assert_eq!((tally.black, tally.white, own.total), (wins(Black), wins(White), tally));
        assert_eq!(own.rules.iter().map(|count| count.games).sum::<u32>(), 60);
        let chosen = GameFilter { rule: Some(rule), ..GameFilter::default() };
        assert_eq!(index.look_up(game(Renju, "h8 h9").position(), &chosen), own);
    }
}

/// Drills White's side with these answers, and gives each line as it ended, with its state.
fn drilled(library: &Game, missed: Vec<Vec<Point>>, answers: &str) -> Vec<String> {
    let mut index = LibraryIndex::new(library);
    index.advance(library, usize::MAX);
    let known = Repertoire { library, index: &index };
    let mut drill = Drill::new(known, &game(Renju, "h8 h9"), White, missed);
    let mut lines = Vec::new();
    for answer in answers.split(' ') {
        drill.play(known, point(answer));
        let view = drill.view(known);
        if view.state == DrillState::Wrong {
            let expected = view.expected.iter().map(|&point| library.size().name(point));
            lines.push(format!("not {answer} but {}", expected.collect::<Vec<_>>().join(" ")));
        } else if view.state != DrillState::YourMove {
            let line = save::load(&view.save).unwrap().move_list();
            lines.push(format!("{} {:?}", line.strip_prefix("h8 h9 ").unwrap(), view.state));
            drill.next_line(known);
        }
    }
    lines
}

#[wasm_bindgen_test(unsupported = test)]
fn a_drill_asks_every_line_and_repeats_a_missed_one_after_another() {
    let library = library_of(&["h8 h9 i9 j10 i7 i8", "h8 h9 h10 g9", "h8 h9 i9 j10 i10 i8"]);
    assert_eq!(
        drilled(&library, Vec::new(), "j10 a1 i8 i9 j10 i8 j10 i8"),
        [
            "not a1 but i8",
            "i9 j10 i7 i8 LineMissed",
            "h10 i9 LineLearnt",
            "i9 j10 i7 i8 LineLearnt",
            "i9 j10 i10 i8 Finished",
        ]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_drill_begins_with_what_an_earlier_one_missed() {
    let library = library_of(&["h8 h9 i9 j10", "h8 h9 h10 g9"]);
    let missed = vec![vec![point("h10")]];
    assert_eq!(drilled(&library, missed, "g9 j10"), ["h10 g9 LineLearnt", "i9 j10 Finished"]);
    assert_eq!(drilled(&library_of(&["h8 h9 i9"]), Vec::new(), "a1"), ["i9 Nothing"]);
}
