use std::collections::HashSet;

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Symmetry;
use wuziqi::engine::book::{BadBooks, Book, BookMove, Place, read_books, write_books};
use wuziqi::engine::eval::adler32;
use wuziqi::engine::opening::advise;
use wuziqi::engine::{Act, Turn};
use wuziqi::explorer::Guide;
use wuziqi::game::{Choice, Game};
use wuziqi::record::save;
use wuziqi::rules::{NamedOpening, Opening, Zone};

use crate::openings::{game, play_opening};
use crate::*;

const BOOKS: &[u8] = include_bytes!("../../weights/openings.bin");

fn engine_with(books: &[u8]) -> Engine {
    let mut engine = engine();
    engine.load_books(books).unwrap();
    engine
}

fn played(rule: Rule, moves: impl IntoIterator<Item = Point>) -> Game {
    let mut game = Game::new(ruleset(15, 15, 5, rule));
    moves.into_iter().for_each(|point| game.play(point).unwrap());
    game
}

/// Kagetsu with two fourth moves: g7 leaves Black three good fifth moves, and j10 only one.
fn small_books() -> Vec<u8> {
    let start = ["h8", "h9", "i9"].map(point);
    let mut book = Book::new(Rule::Renju, vec![start]);
    let place = Place::of(book.ruleset().size(), &start);
    let mut set = |place: Place, moves: &[(&str, i16)]| {
        let moves = moves.iter().map(|&(name, score)| BookMove { point: point(name), score });
        book.set_moves(&place.key, &moves.collect::<Vec<_>>());
    };
    set(place, &[("g7", -300), ("j10", -500)]);
    set(place.after(point("g7")), &[("i8", 300), ("j8", 200), ("i7", 10), ("g8", -400)]);
    set(place.after(point("j10")), &[("i8", 500), ("g7", -100), ("i7", -200), ("g8", -600)]);
    write_books(&[book, Book::new(Rule::Freestyle, vec![]), Book::new(Rule::Standard, vec![])])
}

/// The options, best first, and how many are advised.
fn advice(engine: &mut Engine, game: &Game) -> (Vec<(Act, i32)>, usize, bool) {
    let advice = advise(engine, game, Limits::nodes(20_000)).finish(engine);
    let options = advice.options.iter().map(|option| (option.act, option.score)).collect();
    (options, advice.count, advice.is_from_book)
}

#[wasm_bindgen_test(unsupported = test)]
fn advice_is_the_minimax_of_the_stages_that_are_left() {
    let mut engine = engine_with(&small_books());
    let mut options = |opening, steps| {
        let (options, count, is_from_book) =
            advice(&mut engine, &game(Rule::Renju, opening, steps));
        assert!(is_from_book, "{steps}");
        (options, count)
    };
    let take = |stone| Act::Choose(Choice::Take(stone));
    let [black, white] = [take(Stone::Black), take(Stone::White)];
    let at = |name| Act::Place(point(name));
    assert_eq!(
        options(Opening::Rif, "h8 h9 i9 white"),
        (vec![(at("j10"), 100), (at("g7"), -200)], 1)
    );
    // With one offer Black has 300 at least. With two, White plays j10.
    assert_eq!(options(Opening::Yamaguchi, "h8 h9 i9 1").0, [(black, 300), (white, -300)]);
    assert_eq!(options(Opening::Rif, "h8 h9 i9").0, [(white, 100), (black, -100)]);
    let declared = options(Opening::Soosyrv8, "h8 h9 i9 white g7").0;
    assert_eq!(declared[0], (Act::Choose(Choice::Declare(3)), -10));
    assert_eq!(options(Opening::Soosyrv8, "h8 h9 i9 white g7 4").0, [(white, 400), (black, -400)]);
    let (offers, count) = options(Opening::Soosyrv8, "h8 h9 i9 white g7 3 black j8");
    assert_eq!((&offers[..count], count), (&[(at("i8"), 300), (at("i7"), 10)][..], 2));
    let picks = options(Opening::Rif, "h8 h9 i9 white g7 i8 i7").0;
    assert_eq!(picks, [(at("i7"), -10), (at("i8"), -300)]);
    // The same opening, upside down.
    assert_eq!(options(Opening::Rif, "h8 h7 i7 white g9 i8 i9").0[0], (at("i9"), -10));
}

#[wasm_bindgen_test(unsupported = test)]
fn where_the_book_ends_a_search_advises() {
    let mut engine = engine_with(&small_books());
    let unlisted = game(Rule::Renju, Opening::Rif, "h8 h9 i9 white g7 i8 a1");
    let (options, _, is_from_book) = advice(&mut engine, &unlisted);
    assert_eq!((options[0].0, options.len(), is_from_book), (Act::Place(point("a1")), 2, false));
    let too_many = game(Rule::Renju, Opening::Soosyrv8, "h8 h9 i9 white g7 6 black");
    let (options, count, is_from_book) = advice(&mut engine, &too_many);
    assert_eq!((options.len(), count, is_from_book), (6, 6, false));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_file_is_small_and_is_written_as_it_was_read() {
    assert!(BOOKS.len() <= 300_000);
    assert!(write_books(&read_books(BOOKS).unwrap()) == BOOKS);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_damaged_file_is_refused_even_with_a_right_checksum() {
    let small = small_books();
    let sealed = |body: &[u8]| [&small[..5], &adler32(body).to_le_bytes(), body].concat();
    let endless = [&[1, 0, 1, 2][..], &[1, 3, 0, 0].repeat(10_000)].concat();
    let mut damaged = vec![b"<!doctype html>".to_vec(), sealed(&endless)];
    for end in 9..small.len() {
        damaged.extend([small[..end].to_vec(), sealed(&small[9..end])]);
    }
    for bytes in damaged {
        assert_eq!(read_books(&bytes), Err(BadBooks));
    }
}

fn check_lines(book: &Book, position: &Position, seen: &mut HashSet<u64>) {
    let place = Place::at(position);
    if !seen.insert(place.key.canonical()) {
        return;
    }
    let mut children = HashSet::new();
    for known in book.moves(&place.key) {
        let key = place.after(known.point).key;
        assert!(position.check(known.point).is_ok() && children.insert(key.canonical()));
        if let Some(reply) = book.score(&key) {
            assert_eq!(i32::from(known.score), -reply);
            check_lines(book, &after(position, known.point).0, seen);
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn every_move_is_legal_and_scores_what_its_best_reply_leaves() {
    for book in read_books(BOOKS).unwrap() {
        let mut seen = HashSet::new();
        for start in &book.starts {
            check_lines(&book, played(book.ruleset().rule(), *start).position(), &mut seen);
        }
        assert_eq!(seen.len(), book.positions());
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn every_named_opening_has_a_long_main_line_and_ranked_fifth_moves_in_any_orientation() {
    let book = read_books(BOOKS).unwrap().remove(0);
    let size = book.ruleset().size();
    for (opening, turn) in NamedOpening::all().zip(Symmetry::ALL.into_iter().cycle()) {
        let start = opening.moves(size).unwrap().map(|point| turn.point(size, point));
        let place = Place::of(size, &start);
        for line in [1, 2].map(|offers| book.with_offers(offers).main_line(place)) {
            let game = played(Rule::Renju, start.into_iter().chain(line));
            assert!(game.move_count() >= 8, "{}", opening.code());
        }
        let is_fourth =
            |point: &Point| Zone::Inside(7).allows(size, *point) && !start.contains(point);
        for fourth in size.points().filter(is_fourth) {
            assert!(book.moves(&place.after(fourth).key).len() >= 12, "{}", opening.code());
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_top_levels_play_from_the_book_and_the_others_do_not() {
    let (mut engine, books) = (engine_with(BOOKS), read_books(BOOKS).unwrap());
    // With no nodes, only the book can give these answers.
    let options = |number, seed| Options { level: level(number), seed, ..nodes(0) };
    let is_listed = |engine: &mut Engine, number| {
        let mut game = game(Rule::Standard, Opening::Swap2, "");
        for act in Turn::new(engine, &game, options(number, 1)).finish(engine) {
            act.apply(&mut game).unwrap();
        }
        books[2].has(&Place::at(game.position()).key)
    };
    assert_eq!([5, 6, 7].map(|number| is_listed(&mut engine, number)), [false, true, true]);
    for start in &books[0].starts {
        let game = played(Rule::Renju, *start);
        let acts = Turn::new(&mut engine, &game, options(7, 2)).finish(&mut Engine::new(|| 0.0));
        let place = Place::at(game.position());
        let reply = books[0].score(&place.after(acts[0].point().unwrap()).key).unwrap();
        assert!(books[0].score(&place.key).unwrap() + reply <= 40);
    }
    for (rule, opening) in [Rule::Renju, Rule::Freestyle]
        .into_iter()
        .flat_map(|rule| Opening::ALL.map(|opening| (rule, opening)))
    {
        let play = |seed| {
            let mut game = game(rule, opening, "");
            play_opening(&mut engine, &mut game, Options { seed, ..nodes(1000) });
            game.move_list()
        };
        assert!((0..4).map(play).collect::<HashSet<_>>().len() > 1, "{opening:?}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_books_are_wanted_only_where_they_may_know_the_turn() {
    let three = ["h8", "h9", "i9"].map(point);
    let wants = |game: &Game, number| engine().wants_books(game, level(number));
    assert!(wants(&played(Rule::Renju, three), 6));
    assert!(wants(&game(Rule::Freestyle, Opening::Swap2, ""), 7));
    assert!(!wants(&played(Rule::Renju, three), 5));
    assert!(!wants(&played(Rule::Renju, [three[0]]), 7));
    assert!(!wants(&played(Rule::Freestyle, three), 7));
    assert!(!wants(&Game::with_opening(ruleset(19, 19, 5, Rule::Renju), Some(Opening::Rif)), 7));
    assert!(!engine_with(&small_books()).wants_books(&played(Rule::Renju, three), Level::TOP));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_guide_judges_lists_and_drills_by_the_same_offers() {
    let guide = Guide { books: read_books(&small_books()).unwrap() };
    let free = played(Rule::Renju, ["h8", "h9", "i9"].map(point));
    let start = guide.starts(&free).remove(0);
    assert_eq!((start.code.as_deref(), (start.chance * 100.0) as u8), (Some("D4"), 40));
    let best = |game: &Game| {
        let known = guide.look_up(game).unwrap();
        (known.offers, known.moves[0].points[0], known.moves[0].line[0], known.moves[0].chance)
    };
    let (offers, fourth, fifth, chance) = best(&free);
    assert_eq!((offers, fourth, fifth), (Some(2), point("j10"), point("g7")));
    assert!((chance + start.chance - 1.0).abs() < 1e-9);
    let (offers, fourth, fifth, _) = best(&game(Rule::Renju, Opening::Yamaguchi, "h8 h9 i9 1"));
    assert_eq!((offers, fourth, fifth), (Some(1), point("g7"), point("i8")));
    assert_eq!(guide.look_up(&free).unwrap().by_offers.len(), 4);

    // Black may answer with either offer.
    let library = guide.repertoire(&free, Stone::Black);
    let tree = library.tree();
    let moves: HashSet<_> = tree.preorder().filter_map(|node| tree.step(node).point()).collect();
    assert_eq!(moves, ["j10", "i8", "g7"].map(point).into());
    assert!(guide.look_up(&played(Rule::Freestyle, start.moves)).is_none());
}

#[wasm_bindgen_test(unsupported = test)]
fn the_guide_lists_for_white_only_the_offers_to_select_from() {
    let guide = Guide { books: read_books(&small_books()).unwrap() };
    let known = guide.look_up(&game(Rule::Renju, Opening::Rif, "h8 h9 i9 white g7 i8 i7")).unwrap();
    let listed: Vec<_> = known.moves.iter().flat_map(|known| known.points.clone()).collect();
    assert_eq!((known.side, listed), (Stone::White, vec![point("i7"), point("i8")]));
}

#[wasm_bindgen_test(unsupported = test)]
fn an_opening_of_the_guide_keeps_the_boards_opening_rule_where_it_suits() {
    let guide = Guide { books: read_books(&small_books()).unwrap() };
    for (rule, opening, is_kept) in [
        (Rule::Renju, Opening::Yamaguchi, true),
        (Rule::Renju, Opening::Taraguchi10, true),
        (Rule::Renju, Opening::Pro, false),
        (Rule::Freestyle, Opening::Swap2, false),
    ] {
        let opened = save::load(&guide.starts(&game(rule, opening, ""))[0].save).unwrap();
        assert_eq!((opened.opening(), opened.move_count()), (is_kept.then_some(opening), 3));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_fifth_move_mirrored_about_an_axis_off_the_centre_is_listed_and_drilled_too() {
    let guide = Guide { books: read_books(BOOKS).unwrap() };
    let game = played(Rule::Renju, ["h8", "h9", "i8", "i9"].map(point));
    let best = guide.look_up(&game).unwrap().moves.remove(0).points;
    assert_eq!(best, [best[0], Point::new(15 - best[0].x, best[0].y)]);
    let library = guide.repertoire(&game, Stone::Black);
    let tree = library.tree();
    let drilled: Vec<_> = tree.preorder().filter_map(|node| tree.step(node).point()).collect();
    assert!(best.iter().all(|point| drilled.contains(point)));
}
