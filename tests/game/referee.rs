//! Whole games through click and undo, held against counts and a second referee.

use std::collections::BTreeSet;

use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::{Point, Stone};
use wuziqi::rules::{Position, Rule, foul};

use crate::naive::Naive;
use crate::support::{random_ruleset, square};
use crate::table::Table;

#[wasm_bindgen_test(unsupported = test)]
fn tic_tac_toe_has_255_168_games() {
    fn walk(table: &mut Table, ends: &mut [u32; 3]) {
        for cell in 0..9 {
            if table.click(cell % 3, cell / 3) != "played" {
                continue;
            }
            match table.result().as_deref() {
                Some("black") => ends[0] += 1,
                Some("white") => ends[1] += 1,
                Some(_) => ends[2] += 1,
                None => walk(table, ends),
            }
            assert!(table.0.undo());
        }
    }
    let (mut table, mut ends) = (Table::new(square(3, 3, Rule::Freestyle)), [0; 3]);
    walk(&mut table, &mut ends);
    assert_eq!(ends, [131_184, 77_904, 46_080]);
    assert_eq!(table.cells(), [0; 9]);
}

/// Plays at random, mostly beside the mover's last stone so that rows form, until the end.
fn random_play(rng: &mut Rng, rule: Rule, answers: &mut BTreeSet<String>) {
    let mut naive = Naive::new(random_ruleset(rng, rule));
    let mut table = Table::new(naive.ruleset);
    let (width, height) = (naive.ruleset.size().width(), naive.ruleset.size().height());
    let mut seen = vec![(table.cells(), table.status())];
    let mut last = [(1, 1); 3];
    for _ in 0..1500 {
        let stone = 2 - (seen.len() % 2) as u8;
        let (x, y) = last[usize::from(stone)];
        let at = match rng.u8(..5) {
            0 => (rng.i32(-1..=width.into()), rng.i32(-1..=height.into())),
            _ => (x + rng.i32(-2..=2), y + rng.i32(-2..=2)),
        };
        let expected = match naive.at(at) {
            None => "off-board",
            Some(1..) => "occupied",
            _ if naive.foul_by(stone, at).is_some() => "forbidden",
            _ => "played",
        };
        assert_eq!(table.click(at.0, at.1), expected, "{at:?} in {:?}", naive.ruleset);
        answers.insert(expected.into());
        let status = table.status();
        if expected != "played" {
            assert_eq!(seen.last(), Some(&(table.cells(), status)));
            continue;
        }
        naive = naive.with(at, stone);
        last[usize::from(stone)] = at;
        assert_eq!(table.cells(), naive.cells);
        assert_eq!(status.moves as usize, seen.len());
        assert_eq!(status.turn, ["white", "black"][usize::from(stone) - 1]);
        let wins = naive.wins();
        let result = match wins.first() {
            Some(&(winner, _)) => Some(["black", "white"][usize::from(winner) - 1]),
            None => (!naive.cells.contains(&0)).then_some("draw"),
        };
        assert_eq!(status.result.as_deref(), result);
        assert!(
            wins.contains(&(stone, status.line.clone()))
                || (wins.is_empty() && status.line.is_empty())
        );
        seen.push((table.cells(), status));
        if let Some(result) = result {
            answers.insert(result.into());
            assert_eq!(table.click(0, 0), "game-over");
            break;
        }
    }
    for before in seen.iter().rev().skip(1) {
        assert!(table.0.undo());
        assert_eq!(&(table.cells(), table.status()), before);
    }
    assert!(!table.0.undo());
    for after in &seen[1..] {
        assert!(table.0.redo());
        assert_eq!(&(table.cells(), table.status()), after);
    }
    assert!(!table.0.redo());
}

#[wasm_bindgen_test(unsupported = test)]
fn random_games_agree_with_a_naive_referee_and_undo_restores_everything() {
    for rule in Rule::ALL {
        let (mut rng, mut answers) = (Rng::with_seed(1), BTreeSet::new());
        for _ in 0..40 {
            random_play(&mut rng, rule, &mut answers);
        }
        // The games must have reached every kind of answer and end.
        assert_eq!(
            answers.len(),
            if rule.restricts(Stone::Black) { 7 } else { 6 },
            "{rule:?}: {answers:?}"
        );
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn fouls_agree_with_the_definition_on_crowded_boards() {
    let (mut rng, mut kinds) = (Rng::with_seed(2), BTreeSet::new());
    let sides =
        [(Rule::Renju, Stone::Black), (Rule::Omok, Stone::Black), (Rule::Omok, Stone::White)];
    for (rule, mover) in sides.into_iter().cycle().take(600) {
        let ruleset = square(rng.u8(7..=11), 5, rule);
        let (mut naive, mut position) = (Naive::new(ruleset), Position::new(ruleset));
        let share = rng.u8(15..40);
        for (x, y) in naive.points() {
            let stone = match rng.u8(..100) {
                roll if roll < share => mover,
                95.. => mover.other(),
                _ => continue,
            };
            naive = naive.with((x, y), stone as u8);
            position.set(Point::new(x as u8, y as u8), Some(stone));
        }
        for point in position.board().empty_points() {
            let found = foul(rule, position.board(), point, mover).map(|foul| foul.kind.name());
            assert_eq!(
                found,
                naive.foul_by(mover as u8, (point.x.into(), point.y.into())),
                "{point:?} {position:?}"
            );
            kinds.insert((rule.name(), mover.name(), found));
        }
    }
    assert_eq!(kinds.len(), 4 + 2 + 2);
}
