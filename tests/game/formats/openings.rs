//! Opening rules, swaps and offers, as other programs record them.

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::game::{Game, Step};
use wuziqi::record::{formats, save};
use wuziqi::rules::{Opening, Rule};

use super::{codes, info, read, read_all, warnings};

pub const RENJUNET: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE database>
<database>
<rules>
<rule id="1" name="Soosyrv-8" category="1"><info>Up to eight</info></rule>
<rule id="2" name="Taraguchi-10" category="1"/>
<rule id="3" name="Gomoku - Pro" category="2"/>
</rules>
<tournaments><tournament id="7" name="Cup &amp; Plate" start="2024-05-01" rule="3"/></tournaments>
<games>
<game id="1" tournament="7" round="2" rule="1" black="1" white="2" bresult="0.5" alt="j9, I10" swap="R-">
<move>h8 h9 i8 g10 j8 g8</move><info>Short &lt;draw&gt;</info></game>
<game id="2" rule="2" black="2" white="1" bresult="0" alt="" swap="-R--R"><move>h8 h9 i8 g10 j8 g8</move></game>
<game id="3" tournament="7" bresult="1"><move>h8 h9 l8</move></game>
</games>
<players><player id="1" name="Ann" surname="Aa"/><player id="2" name="Bo" surname="Öö"/></players>
</database>"#;

/// The line with its choices, and with a `?` before each offer.
fn story(game: &Game) -> String {
    let name = |id| match game.tree().step(id) {
        step @ Step::Offer(_) => format!("?{}", step.name(game.size())),
        step => step.name(game.size()),
    };
    game.path().skip(1).map(name).collect::<Vec<_>>().join(" ")
}

#[wasm_bindgen_test(unsupported = test)]
fn renjunet_gives_players_rules_swaps_and_offers() {
    let records = read_all(RENJUNET);
    assert_eq!(records.iter().flat_map(warnings).collect::<Vec<_>>(), [""; 0]);
    let games: Vec<_> = records.into_iter().map(|record| record.game).collect();
    assert_eq!(
        ["PB", "PW", "RE", "EV", "DT", "RO", "C"].map(|key| info(&games[0], key)),
        ["Ann Aa", "Bo Öö", "0", "Cup & Plate", "2024-05-01", "2", "Short <draw>"]
    );
    assert_eq!(story(&games[0]), "h8 h9 i8 black g10 3 black ?j8 ?j9 ?i10 j8 g8");
    assert_eq!(story(&games[1]), "h8 white h9 white i8 white g10 black j8 black g8");
    let rules = games.iter().map(|game| (game.ruleset().rule(), game.opening().unwrap().name()));
    assert_eq!(
        rules.collect::<Vec<_>>(),
        [(Rule::Renju, "soosyrv-8"), (Rule::Renju, "taraguchi-10"), (Rule::Standard, "pro")]
    );
    let cut = read_all(&RENJUNET[..RENJUNET.find("l8").unwrap()]);
    assert_eq!((cut.len(), codes(&cut[2])), (3, vec!["cut-off".into()]));
}

#[wasm_bindgen_test(unsupported = test)]
fn refused_offers_become_steps_and_survive_sgf_and_a_link() {
    const MOVES: &str = ";B[hh];W[hg];B[ih];W[gf];B[jh];W[gh])";
    for (text, expected) in [
        (format!("(;RU[RIF]SW[YES]5A[jg]{MOVES}"), "h8 h9 i8 black g10 ?j8 ?j9 j8 g8"),
        (format!("(;RU[山口规则]5A[jg][jh]{MOVES}"), "h8 h9 i8 2 white g10 ?j9 ?j8 j8 g8"),
        ("Rule: RIF\nh8 h9 i8 g10 j8 (j9) g8".into(), "h8 h9 i8 white g10 ?j8 ?j9 j8 g8"),
    ] {
        let record = read(&text);
        assert_eq!((story(&record.game), codes(&record)), (expected.into(), vec![]), "{text}");
        assert_eq!(story(&read(formats::write_sgf(&record.game)).game), expected);
        assert_eq!(story(&save::open_link(&save::link(&record.game)).unwrap()), expected);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_record_that_breaks_its_opening_rule_is_read_whole() {
    for (text, opening, refused) in [
        ("(;RU[Soosõrv-8];B[aa];W[oo];B[ih];W[gf];B[jh];W[gh])", Some(Opening::Soosyrv8), ""),
        ("(;RU[RIF]5A[aa];B[aa];W[oo];B[ih];W[gf];B[jh];W[gh])", Some(Opening::Rif), "aa"),
        ("(;RU[RIF];B[aa];W[];B[ih];W[gf];B[jh];W[gh])", None, ""),
        ("(;RU[RIF];B[aa](;W[oo];B[ih];W[gf];B[jh];W[gh])(;W[bb]))", None, ""),
        ("1. h8 2. h9 3. i8 4. g10 5. j8 (j9) 6. g8", None, "jg"),
    ] {
        let record = read(text);
        assert_eq!((record.game.move_count(), codes(&record)), (6, vec![]), "{text}");
        let again = read(formats::write_sgf(&record.game)).game;
        for game in [&record.game, &again] {
            assert_eq!((game.opening(), info(game, "5A")), (opening, refused), "{text}");
        }
    }
}
