//! Logs that no honest page would write.

use super::entry::{Act, Entry};
use super::message::{LONGEST_MESSAGE, Log};
use super::{Arrival, Author, RelayTopic, Table, Trouble};
use crate::board::Point;
use crate::game::{Game, Seat};
use crate::rules::Ruleset;
use crate::session::{Action, TimeControl};

const CENTRE: Point = Point::new(7, 7);
const CORNER: Point = Point::new(0, 0);

/// A host who has played the centre, and the log of their guest, who has a minute to answer.
fn host_and_guests_log() -> (Table, Log) {
    let clock = Some(TimeControl::PerMove { move_ms: 60_000 });
    let mut host = Table::host("abc", 1, &Game::new(Ruleset::default()), Seat::First, clock, 0);
    let log = Log { guest: Some(2), ..host.own_log().unwrap() };
    receive(&mut host, RelayTopic::Guest, log.text());
    host.apply(Seat::First, &Action::Place { point: CENTRE }, 0).unwrap();
    (host, log)
}

fn receive(table: &mut Table, topic: RelayTopic, text: String) {
    table.receive(&Arrival { topic, text, author: Author::Invited }, 1_000);
}

fn with_acts(log: &Log, acts: &[Act]) -> Log {
    let entries = acts.iter().map(|&act| Entry { act, seen: 1, spent: 500 }).collect();
    Log { entries, ..log.clone() }
}

#[test]
fn a_log_that_breaks_the_rules_changes_nothing_and_is_pointed_out() {
    let (host, log) = host_and_guests_log();
    let mut late = with_acts(&log, &[Act::Place(CORNER)]);
    late.entries[0].spent = 60_000;
    let mut other_clock = log.clone();
    other_clock.setup.clock = None;
    let mut other_score = log.clone();
    other_score.score.second = 3;
    let illegal: [&[Act]; 7] = [
        &[Act::Place(CENTRE)],
        &[Act::Place(Point::new(20, 20))],
        &[Act::Place(CORNER), Act::Place(Point::new(1, 1))],
        &[Act::Pass],
        &[Act::OfferDraw, Act::Accept],
        &[Act::Rematch],
        &[Act::Place(CORNER), Act::Flag],
    ];
    let forgeries =
        illegal.map(|acts| (with_acts(&log, acts), Trouble::Illegal)).into_iter().chain([
            (late, Trouble::Illegal),
            (other_clock, Trouble::Rewritten),
            (other_score, Trouble::Rewritten),
        ]);
    for (forgery, trouble) in forgeries {
        let mut table = host.clone();
        receive(&mut table, RelayTopic::Guest, forgery.text());
        assert_eq!((table.state(), table.trouble), (host.state(), Some(trouble)), "{forgery:?}");
        receive(&mut table, RelayTopic::Guest, with_acts(&log, &[Act::Place(CORNER)]).text());
        assert_eq!((table.session().game().move_count(), table.trouble), (2, None));
    }
}

#[test]
fn a_log_that_is_cut_off_or_oversized_changes_nothing() {
    let (host, log) = host_and_guests_log();
    let mut log = with_acts(&log, &[Act::Place(CORNER)]);
    let whole = log.text();
    log.name.text = "x".repeat(LONGEST_MESSAGE);
    let texts = (0..whole.len()).map(|length| whole[..length].into()).chain([log.text()]);
    for text in texts {
        let mut table = host.clone();
        receive(&mut table, RelayTopic::Guest, text);
        assert_eq!((table.state(), table.trouble), (host.state(), None));
    }
}

#[test]
fn the_guest_cannot_resign_in_the_hosts_name() {
    let (mut host, _) = host_and_guests_log();
    let mut log = host.own_log().unwrap();
    log.entries.push(Entry { act: Act::Resign, seen: 0, spent: 0 });
    receive(&mut host, RelayTopic::Host, log.text());
    assert!(!host.session().is_over());
}

#[test]
fn a_claim_made_at_once_does_not_end_the_game() {
    let (mut host, log) = host_and_guests_log();
    let forgery = with_acts(&log, &[Act::Place(CORNER), Act::Claim, Act::Rematch]);
    receive(&mut host, RelayTopic::Guest, forgery.text());
    assert_eq!(host.session().game().move_count(), 2);
    assert!(host.view().can_place);
}

#[test]
fn no_altered_log_panics() {
    let (host, log) = host_and_guests_log();
    let whole = with_acts(&log, &[Act::Place(CORNER), Act::OfferDraw]).text();
    for place in 0..whole.len() {
        for digits in ["A", "B", "f", "g", "_____f"] {
            for mut table in [host.clone(), Table::visit("abc", 3, true)] {
                let mut text = whole.clone();
                text.replace_range(place..=place, digits);
                receive(&mut table, RelayTopic::Guest, text);
                assert!(table.state().is_none_or(|state| Table::restore(&state).is_some()));
            }
        }
    }
}
