//! Pairs a round, as a maximum-weight matching among those who have not met.

use std::cmp::Reverse;

use mwmatching::{Matching, SENTINEL};

use super::history::History;
use super::{Pairing, System, Tournament};

/// What a pairing is worth before its faults are taken off.
const FULL_WORTH: i32 = 1 << 26;
/// The faults of a Swiss pairing, the worst first.
const SECOND_FREE_WIN: i32 = 1 << 24;
const THIRD_TIME_ON_A_SIDE: i32 = 1 << 21;
const PER_SCORE_GAP_SQUARED: i32 = 1 << 12;
const SAME_SIDE_DUE: i32 = 1 << 8;
/// A claim from two games more on one side, or from two in a row.
const STRONG_CLAIM: i32 = 8;
const WIDEST_GAP: i32 = 20;

/// Nothing if no round can be made without repeating a pairing.
pub(super) fn pair(tournament: &Tournament) -> Option<Vec<Pairing>> {
    let histories = tournament.histories();
    let players = &tournament.players;
    let mut ranked: Vec<_> = (0..players.len()).filter(|&at| !players[at].withdrawn).collect();
    let games = match tournament.system {
        System::Swiss => {
            ranked.sort_by_key(|&player| Reverse(histories[player].half_points()));
            swiss(&ranked, &histories)?
        }
        System::RoundRobin => round_robin(tournament, &ranked, &histories),
    };
    let is_free = |player: &&usize| games.iter().all(|game| !game.contains(player));
    let byes = ranked.iter().filter(is_free).map(|&player| (player, None));
    let boards = games.iter().map(|&[first, second]| (first, Some(second as u8))).chain(byes);
    let round = boards.map(|(first, second)| Pairing { first: first as u8, second, result: None });
    (!games.is_empty()).then(|| round.collect())
}

/// As many pairs of the numbers below `count` as can be, and then the best. The lower comes first.
fn best_pairs(count: usize, worth: impl Fn(usize, usize) -> Option<i32>) -> Vec<[usize; 2]> {
    let all = (0..count).flat_map(|one| (one + 1..count).map(move |other| (one, other)));
    let edges = all.filter_map(|(one, other)| Some((one, other, worth(one, other)?))).collect();
    let mates = Matching::new(edges).max_cardinality().solve().into_iter().enumerate();
    mates.filter(|&(one, other)| other != SENTINEL && one < other).map(Into::into).collect()
}

/// The first move goes to the stronger claim. With none, it alternates down the boards.
fn seated([one, other]: [usize; 2], board: usize, histories: &[History]) -> [usize; 2] {
    let [mine, theirs] = [one, other].map(|player| histories[player].claim_to_start());
    let starts = if mine == theirs { board.is_multiple_of(2) } else { mine > theirs };
    if starts { [one, other] } else { [other, one] }
}

/// `ranked` has the leader first. With an odd number, one more place stands for the bye.
fn swiss(ranked: &[usize], histories: &[History]) -> Option<Vec<[usize; 2]>> {
    let scores: Vec<_> = ranked.iter().map(|&at| histories[at].half_points() as i32).collect();
    let claims: Vec<_> = ranked.iter().map(|&at| histories[at].claim_to_start()).collect();
    let lowest = *scores.last()?;
    let gap_fault = |gap: i32| gap.min(WIDEST_GAP).pow(2) * PER_SCORE_GAP_SQUARED;
    let fault = |one: usize, other: usize| {
        let history = &histories[ranked[one]];
        if other == ranked.len() {
            let repeats = history.free_wins().min(2) as i32 * SECOND_FREE_WIN;
            return Some(repeats + gap_fault(scores[one] - lowest + 1) + (other - one) as i32);
        }
        let (mine, theirs) = (claims[one], claims[other]);
        let sides = match mine.abs().min(theirs.abs()) {
            _ if mine * theirs <= 0 => 0,
            STRONG_CLAIM.. => THIRD_TIME_ON_A_SIDE,
            _ => SAME_SIDE_DUE,
        };
        // Within a score, the upper half meets the lower half in order.
        let half = scores.iter().filter(|&&score| score == scores[one]).count() / 2;
        let order = (other - one).abs_diff(half) as i32;
        let total = gap_fault(scores[one] - scores[other]) + sides + order;
        (!history.has_met(ranked[other])).then_some(total)
    };
    let places = ranked.len().next_multiple_of(2);
    let pairs = best_pairs(places, |one, other| Some(FULL_WORTH - fault(one, other)?));
    let games = pairs.iter().filter(|pair| pair[1] < ranked.len()).enumerate();
    let games = games.map(|(board, pair)| seated(pair.map(|at| ranked[at]), board, histories));
    (2 * pairs.len() == places).then(|| games.collect())
}

/// It follows the Berger table of those who started. Late entries and withdrawals are fitted in
/// round it, until all who are left have met.
fn round_robin(
    tournament: &Tournament,
    active: &[usize],
    histories: &[History],
) -> Vec<[usize; 2]> {
    let starters = tournament.players.iter().filter(|player| player.joined == 0).count();
    let table = berger(starters, tournament.rounds.len());
    let planned =
        |one, other| table.iter().find(|game| game.contains(&one) && game.contains(&other));
    let worth = |one: usize, other: usize| {
        let (one, other) = (active[one], active[other]);
        // Whoever has the most games to catch up on should not sit out.
        let played = (histories[one].0.len() + histories[other].0.len()) as i32;
        let worth = FULL_WORTH - 2 * played + i32::from(planned(one, other).is_some());
        (!histories[one].has_met(other)).then_some(worth)
    };
    let is_due = |&[one, other]: &[usize; 2]| !histories[one].has_met(other);
    if active.iter().copied().eq(0..starters) && !table.is_empty() && table.iter().all(is_due) {
        return table;
    }
    let pairs = best_pairs(active.len(), worth).into_iter().enumerate();
    pairs.map(|(board, pair)| seated(pair.map(|at| active[at]), board, histories)).collect()
}

/// One round of the Berger table, without its bye. Past the last round it is empty.
fn berger(players: usize, round: usize) -> Vec<[usize; 2]> {
    let circle = players.next_multiple_of(2).saturating_sub(1);
    if round >= circle {
        return Vec::new();
    }
    let pivot = round * circle.div_ceil(2) % circle;
    let top = if round.is_multiple_of(2) { [pivot, circle] } else { [circle, pivot] };
    let rest =
        (1..=circle / 2).map(|step| [(pivot + step) % circle, (pivot + circle - step) % circle]);
    [top].into_iter().chain(rest).filter(|game| game.iter().all(|&at| at < players)).collect()
}
