//! The incremental board against the referee.

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::engine::board::{Board, Threat, cell_of, point_of};
use wuziqi::rules::winning_line;

use crate::*;

fn fives(position: &Position, stone: Stone) -> Vec<Point> {
    let wins =
        |&point: &Point| winning_line(position.ruleset(), position.board(), point, stone).is_some();
    position.board().empty_points().filter(wins).collect()
}

fn snapshot(board: &Board) -> impl PartialEq + std::fmt::Debug + use<> {
    let stones = [Stone::Black, Stone::White];
    let cell = |cell| {
        (
            cell,
            *board.features(cell),
            stones.map(|stone| (board.shapes(cell, stone), board.threat(cell, stone))),
        )
    };
    let tallies = stones.map(|stone| {
        [Threat::Four, Threat::Unstoppable, Threat::Five]
            .map(|threat| board.can_make(stone, threat))
    });
    (board.key(), tallies, board.empty_cells().map(cell).collect::<Vec<_>>())
}

#[wasm_bindgen_test(unsupported = test)]
fn fives_fours_and_blocks_are_the_referees() {
    let (mut engine, mut random, mut fours) = (engine(), Random::new(1), 0);
    for ruleset in varied_rulesets() {
        for _ in 0..12 {
            let position = random_position(ruleset, random.below(110), &mut random);
            let (mut board, us) = (engine.board(&position), position.turn());
            for stone in [us, us.other()] {
                assert_eq!(
                    board.making(stone, Threat::Five).map(point_of).collect::<Vec<_>>().len(),
                    fives(&position, stone).len()
                );
                assert!(
                    fives(&position, stone)
                        .into_iter()
                        .all(|point| board.threat(cell_of(point), stone) == Threat::Five)
                );
            }
            if fives(&position, us.other()).is_empty() {
                continue;
            }
            fours += 1;
            let blocks: Vec<_> =
                board.blocks().filter(|&cell| board.is_legal(cell)).map(point_of).collect();
            let holds = |&point: &Point| fives(&after(&position, point).0, us.other()).is_empty();
            assert_eq!(
                blocks,
                position.legal_moves().filter(holds).collect::<Vec<_>>(),
                "{position:?}"
            );
        }
    }
    assert!(fours > 40, "only {fours} positions had a four");
}

#[wasm_bindgen_test(unsupported = test)]
fn fouls_are_the_referees() {
    let (mut engine, mut random, mut fouls, mut false_forks) = (engine(), Random::new(2), 0, 0);
    let sides =
        [(Rule::Renju, Stone::Black), (Rule::Omok, Stone::Black), (Rule::Omok, Stone::White)];
    for (rule, mover) in sides.into_iter().flat_map(|side| [side; 1000]) {
        // Mostly the mover's stones, so that threes cross and spoil each other.
        let mut position = Position::new(ruleset(10, 10, 5, rule));
        position.set_turn(mover);
        for _ in 0..15 + random.below(25) {
            let stone = if random.percent(85) { mover } else { mover.other() };
            position.set(Point::new(random.below(10) as u8, random.below(10) as u8), Some(stone));
        }
        let mut board = engine.board(&position);
        for point in position.board().empty_points() {
            let legal = position.check(point).is_ok();
            assert_eq!(board.is_legal(cell_of(point)), legal, "{point:?} in {position:?}");
            fouls += usize::from(!legal);
            false_forks +=
                usize::from(legal && board.threat(cell_of(point), mover) == Threat::DoubleThree);
        }
    }
    assert!(fouls > 1000 && false_forks > 100, "{fouls} fouls, {false_forks} false forks");
}

#[wasm_bindgen_test(unsupported = test)]
fn playing_and_undoing_equal_setting_up_afresh() {
    let (mut engine, mut random) = (engine(), Random::new(3));
    for ruleset in varied_rulesets() {
        let mut position = random_position(ruleset, 3, &mut random);
        let (mut board, mut earlier) = (engine.board(&position), Vec::new());
        while let Some(cell) =
            random.pick(&board.empty_cells().collect::<Vec<_>>()).filter(|_| earlier.len() < 30)
        {
            earlier.push(snapshot(&board));
            board.play(cell);
            position.set(point_of(cell), Some(position.turn()));
            position.set_turn(position.turn().other());
            assert_eq!(snapshot(&board), snapshot(&engine.board(&position)));
        }
        for expected in earlier.into_iter().rev() {
            board.undo();
            assert_eq!(snapshot(&board), expected);
        }
    }
}
