use std::collections::HashMap;

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::engine::{Proven, Question, Verdict};

use crate::*;

/// Whether `attacker` wins within `moves`, by trying everything under the referee.
fn wins(
    position: &Position,
    attacker: Stone,
    moves: u8,
    known: &mut HashMap<(Position, u8), bool>,
) -> bool {
    let key = (position.clone(), moves);
    if moves == 0 || known.contains_key(&key) {
        return moves > 0 && known[&key];
    }
    let mut children: Vec<_> = position.legal_moves().map(|point| after(position, point)).collect();
    let attacking = position.turn() == attacker;
    if !attacking && position.ruleset().rule() == Rule::Renju {
        let mut passed = position.clone();
        passed.set_turn(attacker);
        children.push((passed, None));
    }
    let result = if children.iter().any(|(_, outcome)| matches!(outcome, Some(Outcome::Win { .. })))
    {
        attacking
    } else {
        let mut results = children.iter().map(|(next, outcome)| {
            outcome.is_none() && wins(next, attacker, moves - u8::from(attacking), known)
        });
        if attacking { results.any(|won| won) } else { results.all(|won| won) }
    };
    known.insert(key, result);
    result
}

/// A position with few empty points, in which nobody has a five to take.
fn endgame(ruleset: Ruleset, random: &mut Random) -> Position {
    loop {
        let mut position = Position::new(ruleset);
        position.set_turn(if random.percent(50) { Stone::Black } else { Stone::White });
        let mut points: Vec<_> = ruleset.size().points().collect();
        points.sort_by_cached_key(|_| random.bits());
        // One colour has most of the stones, so that it has something to attack with.
        let (empty, rest) = points.split_at(11.min(points.len() - 3));
        let (most, share) = (
            if random.percent(50) { Stone::Black } else { Stone::White },
            50 + random.below(25) as u8,
        );
        let has_five = |position: &Position, point, stone| {
            wuziqi::rules::winning_line(ruleset, position.board(), point, stone).is_some()
        };
        for &point in rest {
            let wanted = if random.percent(share) { most } else { most.other() };
            let harmless = |&stone: &Stone| {
                let mut next = position.clone();
                next.set(point, Some(stone));
                !has_five(&next, point, stone)
                    && !empty.iter().any(|&free| has_five(&next, free, stone))
            };
            position.set(point, [wanted, wanted.other()].into_iter().find(harmless));
        }
        if position.board().empty_points().count() <= 12 {
            return position;
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn every_proof_holds_against_exhaustive_search() {
    let (mut engine, mut random) = (engine(), Random::new(6));
    let mut rulesets = Rule::ALL.map(|rule| ruleset(7, 6, 5, rule)).to_vec();
    rulesets.extend([
        ruleset(4, 3, 3, Rule::Standard),
        ruleset(5, 5, 4, Rule::Freestyle),
        ruleset(5, 5, 4, Rule::Standard),
    ]);
    rulesets.push(ruleset(8, 7, 7, Rule::Freestyle));
    for ruleset in rulesets {
        let mut proofs = 0;
        for round in 0..1000 {
            // With a long row, few endgames hold a win.
            if round >= 100 && proofs >= 3 {
                break;
            }
            let position = endgame(ruleset, &mut random);
            for (defending, attacker) in [(false, position.turn()), (true, position.turn().other())]
            {
                let solution = engine.solve(
                    &position,
                    Question { defending, ..Question::ANY_WIN },
                    Limits::nodes(20_000),
                );
                if solution.verdict == Verdict::Win {
                    proofs += 1;
                    assert!(
                        wins(&position, attacker, solution.moves, &mut HashMap::new()),
                        "{position:?}"
                    );
                    assert_eq!(
                        winner_of(&position, &solution.line),
                        Some(attacker),
                        "{position:?}"
                    );
                }
            }
            let choice = &engine.search(&position, nodes(20_000)).candidates[0];
            if let Some(moves) = choice.win_in {
                let winner = if choice.proven == Some(Proven::Win) {
                    position.turn()
                } else {
                    position.turn().other()
                };
                assert!(wins(&position, winner, moves, &mut HashMap::new()), "{position:?}");
            }
        }
        assert!(proofs >= 3, "only {proofs} proofs under {ruleset:?}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn lines_on_a_full_size_board_replay_to_five() {
    let (mut engine, mut random, mut longest) = (engine(), Random::new(7), 0);
    for rule in Rule::ALL {
        for _ in 0..40 {
            let position = random_position(ruleset(15, 15, 5, rule), 24, &mut random);
            let solution = engine.solve(&position, Question::ANY_WIN, Limits::nodes(20_000));
            let expected = (solution.verdict == Verdict::Win).then_some(position.turn());
            assert_eq!(winner_of(&position, &solution.line), expected, "{position:?}");
            assert!(solution.line.len() < 2 * usize::from(solution.moves.max(1)));
            longest = longest.max(solution.moves);
        }
    }
    assert!(longest >= 6);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_counter_four_spoils_a_double_three() {
    let solve = |white| {
        let fork = position(Rule::Freestyle, "f8 g8 h9 h10", white, Stone::Black);
        engine()
            .solve(
                &fork,
                Question { max_moves: Some(3), ..Question::default() },
                Limits::nodes(20_000),
            )
            .verdict
    };
    assert_eq!(solve("a1 a2"), Verdict::Win);
    assert_eq!(solve("a1 a2 a3"), Verdict::NoForcingWin);
}

#[wasm_bindgen_test(unsupported = test)]
fn running_out_is_unknown() {
    let won = position(Rule::Freestyle, "h8 i8 h9 j10", "a1 o1 a15", Stone::Black);
    let verdict = |limits| engine().solve(&won, Question::ANY_WIN, limits).verdict;
    assert_eq!(
        [Limits::time(0.0), Limits::nodes(100_000)].map(verdict),
        [Verdict::Unknown, Verdict::Win]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_solution_tells_whether_hidden_threats_ran_out_or_the_budget_did() {
    let (mut engine, mut random, mut cut_short) = (engine(), Random::new(8), 0);
    for _ in 0..40 {
        let position = random_position(Ruleset::default(), 16, &mut random);
        let mut solve = |question, nodes| engine.solve(&position, question, Limits::nodes(nodes));
        let (plain, hidden) = (solve(Question::default(), 5000), solve(Question::ANY_WIN, 5000));
        assert_eq!(plain.exhausted, plain.verdict == Verdict::NoForcingWin);
        if hidden.exhausted && hidden.nodes > plain.nodes + 100 {
            let hurried = solve(Question::ANY_WIN, plain.nodes + 10);
            assert_eq!((hurried.verdict, hurried.exhausted), (Verdict::NoForcingWin, false));
            cut_short += 1;
        }
    }
    assert!(cut_short >= 3, "only {cut_short} positions had hidden threats to refute");
}
