//! Logs that no honest page would write.

use super::entry::{Act, Entry};
use super::message::{LONGEST_MESSAGE, Log};
use super::{BySide, Identities, Table, Trouble};
use crate::board::Point;
use crate::game::{Game, Seat};
use crate::rules::Ruleset;
use crate::session::{Action, TimeControl};

const CENTRE: Point = Point::new(7, 7);
const CORNER: Point = Point::new(0, 0);

/// A host who has played the centre, and the log of their guest, who has a minute to answer.
fn host_and_guests_log() -> (Table, Log) {
    let clock = Some(TimeControl::PerMove { move_ms: 60_000 });
    let mut host =
        Table::host("abc", "host", &Game::new(Ruleset::default()), Seat::First, clock, 0);
    let log = host.own_log().unwrap();
    host.receive_request("guest", 0);
    host.apply(Seat::First, &Action::Place { point: CENTRE }, 0).unwrap();
    (host, log)
}

fn receive(table: &mut Table, author: &str, text: String) {
    table.receive_log(author, &text, false, 1_000);
}

fn visit(identity: &str) -> Table {
    Table::visit("abc", Identities { own: identity.into(), host: "host".into() }, true)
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
    let unfinished = Log { seal: Some(BySide([1, 1])), ..with_acts(&log, &[Act::Place(CORNER)]) };
    let illegal: [&[Act]; 7] = [
        &[Act::Pass],
        &[Act::Place(CENTRE)],
        &[Act::Place(Point::new(20, 20))],
        &[Act::Place(CORNER), Act::Place(Point::new(1, 1))],
        &[Act::OfferDraw, Act::Accept],
        &[Act::Rematch],
        &[Act::Place(CORNER), Act::Flag],
    ];
    let forgeries =
        illegal.map(|acts| (with_acts(&log, acts), Trouble::Illegal)).into_iter().chain([
            (late, Trouble::Illegal),
            (unfinished, Trouble::Illegal),
            (other_clock, Trouble::Rewritten),
            (other_score, Trouble::Rewritten),
        ]);
    for (forgery, trouble) in forgeries {
        let mut table = host.clone();
        receive(&mut table, "guest", forgery.text());
        assert_eq!((table.state(), table.trouble), (host.state(), Some(trouble)), "{forgery:?}");
        receive(&mut table, "guest", with_acts(&log, &[Act::Place(CORNER)]).text());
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
        receive(&mut table, "guest", text);
        assert_eq!((table.state(), table.trouble), (host.state(), None));
    }
}

#[test]
fn another_holder_of_the_invitation_cannot_pose_as_a_player() {
    let (mut host, log) = host_and_guests_log();
    let before = host.state();
    host.receive_request("ann", 1_000);
    receive(&mut host, "ann", with_acts(&log, &[Act::Resign]).text());
    assert_eq!(host.state(), before);
}

#[test]
fn a_claim_made_at_once_is_not_accepted() {
    let (mut host, log) = host_and_guests_log();
    let claim = with_acts(&log, &[Act::Place(CORNER), Act::Claim]);
    receive(&mut host, "guest", Log { seal: Some(BySide([1, 2])), ..claim }.text());
    assert_eq!((host.view().ending, host.trouble), (None, Some(Trouble::Illegal)));
}

#[test]
fn a_request_cannot_make_a_device_follow_a_wildcard() {
    let mut host = Table::host("abc", "host", &Game::new(Ruleset::default()), Seat::First, None, 0);
    for text in ["", "#", "a/+", "host"] {
        host.receive_request(text, 0);
        assert_eq!(host.guest(), None);
    }
}

#[test]
fn no_altered_log_panics() {
    let (host, log) = host_and_guests_log();
    let whole = with_acts(&log, &[Act::Place(CORNER), Act::OfferDraw]).text();
    for place in 0..whole.len() {
        for digits in ["A", "B", "f", "g", "_____f"] {
            for (mut table, own, author) in
                [(host.clone(), "host", "guest"), (visit("ann"), "ann", "host")]
            {
                let mut text = whole.clone();
                text.replace_range(place..=place, digits);
                receive(&mut table, author, text);
                table.view();
                assert!(table.state().is_none_or(|state| visit(own).restored(&state).is_some()));
            }
        }
    }
}
