//! What is written reads back the same, but for what `left_out` names.

use std::collections::BTreeSet;

use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Stone;
use wuziqi::game::{Decision, Game, NodeId, Step};
use wuziqi::record::formats::{self, Format, Hints, Loss};
use wuziqi::rules::Rule;

use crate::support::{legal_points, random_game, square};

/// Half are on RenLib's board. Each kind of remark is in some and missing from others.
fn annotated_game(rng: &mut Rng) -> Game {
    let mut game = random_game(rng);
    if rng.bool() {
        let rule = Rule::ALL[rng.usize(..Rule::ALL.len())];
        let opening = game.opening().filter(|_| rng.bool());
        game = Game::with_opening(square(15, 5, rule), opening);
        for _ in 0..rng.usize(1..25) {
            _ = rng.choice(game.choices()).map(|choice| game.choose(choice));
            _ = rng.choice(legal_points(&game)).map(|point| game.play(point));
            _ = rng.u8(..25) == 0 && game.undo();
        }
    }
    let (here, text) = (game.node(), ["fine", "a;b", "活三", "Центр 😀"][rng.usize(..4)]);
    for (node, key, value) in
        [(NodeId::ROOT, "PB", "Ann"), (here, "C", text), (here, "LB", "aa:A"), (here, "TR", "bb")]
    {
        if rng.u8(..4) == 0 {
            game.set_property(node, key, value);
        }
    }
    if rng.u8(..4) == 0 && game.tree().step(here).is_move() {
        game.set_time(1500);
    }
    if rng.u8(..6) == 0 && game.main_line_end().1.is_none() {
        game.decision = Some(Decision::Resigned(Stone::White));
    }
    game
}

/// The part of a game that a loss is about.
fn part(game: &Game, loss: Loss) -> String {
    let tree = game.tree();
    let values = |keys: &[&str]| {
        let properties = tree.preorder().flat_map(|id| &tree.notes(id).properties);
        let found = properties.filter(|it| keys.contains(&it.key.as_str()));
        found
            .flat_map(|it| it.value.lines())
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect::<Vec<_>>()
            .join("|")
    };
    let steps = || tree.preorder().map(|id| tree.step(id));
    match loss {
        Loss::Size => format!("{:?}", game.size()),
        Loss::K => game.ruleset().k().to_string(),
        Loss::Rule => game.ruleset().rule().name().into(),
        Loss::Opening => format!("{:?}", game.opening()),
        Loss::Moves => game.move_list(),
        Loss::Variations => {
            format!("{:?}", steps().filter(|it| matches!(it, Step::Play(..))).collect::<Vec<_>>())
        }
        Loss::Comments | Loss::Characters => values(&["C"]),
        Loss::Marks => values(&["LB", "TR"]),
        Loss::Details => format!("{} {:?}", values(&["PB"]), game.decision),
        Loss::Times => tree.preorder().map(|id| tree.time(id)).sum::<u32>().to_string(),
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn every_format_reads_back_the_same_or_says_what_it_leaves_out() {
    use Loss::*;
    let (mut rng, mut seen, mut whole) = (Rng::with_seed(6), BTreeSet::new(), BTreeSet::new());
    let formats = Format::WRITTEN.into_iter().chain([("renlib", Format::RenLib)]);
    for (name, format) in formats.cycle().take(1500) {
        let mut game = annotated_game(&mut rng);
        let written = match format {
            Format::RenLib => formats::write_library(&game),
            _ => formats::write(&game, format).map(String::into_bytes),
        };
        let Some(written) = written.ok().filter(|it| !it.is_empty()) else { continue };
        let lost = formats::left_out(&game, format);
        seen.extend(lost.iter().map(|loss| format!("{loss:?}")));
        whole.extend(lost.is_empty().then_some(name));

        // The user supplies what they were told is missing, and nothing else.
        let (size, ruleset) = (game.size(), game.ruleset());
        let hints = Hints {
            width: lost.contains(&Size).then_some(size.width()),
            height: lost.contains(&Size).then_some(size.height()),
            k: lost.contains(&K).then_some(ruleset.k()),
            rule: lost.contains(&Rule).then_some(ruleset.rule()),
            ..Hints::default()
        };
        let shown = String::from_utf8_lossy(&written);
        let again = formats::read(&written, hints).expect(&shown).remove(0);
        if matches!(format, Format::Sgf | Format::SgfRenLib | Format::RenLib) {
            game.go_to(game.tree().main_line().last().unwrap());
        }
        assert_eq!(
            (again.game.position(), again.report.warnings),
            (game.position(), vec![]),
            "{shown}"
        );
        for loss in [Opening, Moves, Variations, Comments, Marks, Details, Times] {
            let is_told = lost.contains(&loss)
                || (loss == Comments && lost.contains(&Characters))
                || (matches!(loss, Comments | Marks | Times)
                    && format == Format::SgfRenLib
                    && lost.contains(&Variations));
            assert!(
                is_told || part(&again.game, loss) == part(&game, loss),
                "{loss:?} in {name}: {shown}"
            );
        }
    }
    assert_eq!((seen.len(), whole.len()), (10, 6), "{seen:?} {whole:?}");
}
