//! Pairings and standings.

use std::collections::HashSet;

use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::room::tournament::PairingResult::{self, Draw, First, Second};
use wuziqi::room::tournament::{Action, Refusal, System, Tournament};

fn entry(name: &str) -> Action {
    Action::Enter { name: name.into(), id: String::new() }
}

fn with_players(system: System, count: usize) -> Tournament {
    let mut tournament = Tournament::new(system);
    for number in 1..=count {
        tournament.apply(entry(&format!("Player {number}"))).unwrap();
    }
    tournament
}

/// Pairs a round, and gives each game the result that `decide` has for its players.
fn play_round(
    tournament: &mut Tournament,
    mut decide: impl FnMut(u8, u8) -> PairingResult,
) -> Result<(), Refusal> {
    tournament.apply(Action::PairRound)?;
    let round = tournament.rounds().len() - 1;
    for (board, game) in tournament.rounds()[round].clone().into_iter().enumerate() {
        let Some(second) = game.second else { continue };
        tournament.apply(Action::SetResult {
            round,
            board,
            result: Some(decide(game.first, second)),
        })?;
    }
    Ok(())
}

/// Checks that nobody plays twice in a round or meets anyone twice. Returns the pairs that met,
/// and for each player their first moves less their second.
fn meetings(tournament: &Tournament) -> (HashSet<(u8, u8)>, Vec<i32>) {
    let (mut met, mut balance) = (HashSet::new(), vec![0; tournament.players().len()]);
    for round in tournament.rounds() {
        let mut seated = HashSet::new();
        for game in round {
            assert!(seated.insert(game.first));
            let Some(second) = game.second else { continue };
            assert!(
                seated.insert(second)
                    && met.insert((game.first.min(second), game.first.max(second)))
            );
            balance[usize::from(game.first)] += 1;
            balance[usize::from(second)] -= 1;
        }
    }
    (met, balance)
}

#[wasm_bindgen_test(unsupported = test)]
fn a_round_robin_follows_the_berger_table() {
    let mut six = with_players(System::RoundRobin, 6);
    while play_round(&mut six, |_, _| Draw).is_ok() {}
    let name = |game: &wuziqi::room::tournament::Pairing| {
        format!("{}-{}", game.first + 1, game.second.unwrap() + 1)
    };
    let table: Vec<_> = six
        .rounds()
        .iter()
        .map(|round| round.iter().map(name).collect::<Vec<_>>().join(" "))
        .collect();
    assert_eq!(table, ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]);

    for count in (3..=12).chain([63, 64]) {
        let mut tournament = with_players(System::RoundRobin, count);
        while play_round(&mut tournament, |_, _| First).is_ok() {}
        let (met, balance) = meetings(&tournament);
        assert_eq!(met.len(), count * (count - 1) / 2);
        assert_eq!(tournament.rounds().len(), count.next_multiple_of(2) - 1);
        assert!(balance.iter().all(|surplus| surplus.abs() <= 1));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn in_a_round_robin_all_who_stay_meet_whoever_comes_late_or_leaves() {
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let mut tournament = with_players(System::RoundRobin, rng.usize(4..10));
        play_round(&mut tournament, |_, _| Draw).unwrap();
        tournament.apply(entry("Late")).unwrap();
        play_round(&mut tournament, |_, _| Draw).unwrap();
        let gone = rng.u8(..4);
        tournament.apply(Action::Withdraw { player: gone }).unwrap();
        while play_round(&mut tournament, |_, _| Draw).is_ok() {}
        let (met, _) = meetings(&tournament);
        let stayed = tournament.players().len() - 1;
        let among_them = met.iter().filter(|(one, other)| ![one, other].contains(&&gone));
        assert_eq!(among_them.count(), stayed * (stayed - 1) / 2, "seed {seed}");
        assert!(tournament.rounds().len() <= stayed + 4, "seed {seed}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_swiss_repeats_no_pairing_and_no_bye_and_balances_the_first_move() {
    for (seed, count) in (8..=24).chain([63, 64]).enumerate() {
        let mut rng = Rng::with_seed(seed as u64);
        let mut tournament = with_players(System::Swiss, count);
        for _ in 0..(count / 2).min(7) {
            play_round(&mut tournament, |_, _| [First, First, Second, Draw][rng.usize(..4)])
                .unwrap();
            assert!(meetings(&tournament).1.iter().all(|surplus| surplus.abs() <= 2), "{count}");
        }
        let byes = tournament.rounds().iter().flatten().filter(|game| game.second.is_none());
        let rested: HashSet<_> = byes.map(|game| game.first).collect();
        assert_eq!(rested.len(), count % 2 * tournament.rounds().len());
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_swiss_pairs_equal_scores_and_finds_the_strongest() {
    let mut tournament = with_players(System::Swiss, 16);
    for _ in 0..4 {
        let table = tournament.standings();
        let points = |player| table.iter().find(|row| row.player == player).unwrap().points;
        let stronger_wins = |first, second| {
            assert_eq!(points(first), points(second));
            if first < second { First } else { Second }
        };
        play_round(&mut tournament, stronger_wins).unwrap();
    }
    assert_eq!((tournament.standings()[0].player, tournament.standings()[0].points), (0, 4.0));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_table_has_its_tie_breaks_and_keeps_names_as_text() {
    let mut tournament = Tournament::new(System::RoundRobin);
    for name in ["=1+1", "007", "민수, Jr.", "D"] {
        tournament.apply(entry(name)).unwrap();
    }
    // The first beats the second, who beats both others. All the rest are draws.
    let winners = [(0, 1), (1, 2), (1, 3)];
    let decide = |first, second| match () {
        () if winners.contains(&(first, second)) => First,
        () if winners.contains(&(second, first)) => Second,
        () => Draw,
    };
    while play_round(&mut tournament, decide).is_ok() {}
    let headings = ["Rank", "Name", "Points", "Buchholz", "SB", "Games"].map(String::from);
    let rows = "1,'=1+1,2,4,3,3\n2,'007,2,4,2,3\n3,\"민수, Jr.\",1,5,1.5,3\n3,D,1,5,1.5,3\n";
    assert_eq!(tournament.csv(&headings), format!("\u{feff}{}\n{rows}", headings.join(",")));
}

#[wasm_bindgen_test(unsupported = test)]
fn what_cannot_be_done_is_refused() {
    assert_eq!(
        with_players(System::Swiss, 2).apply(Action::PairRound),
        Err(Refusal::TooFewPlayers)
    );
    let one_more = entry("Extra");
    assert_eq!(with_players(System::Swiss, 64).apply(one_more), Err(Refusal::TooManyPlayers));
    let mut tournament = with_players(System::Swiss, 3);
    tournament.apply(Action::PairRound).unwrap();
    assert_eq!(tournament.apply(Action::PairRound), Err(Refusal::ResultsMissing));
    let for_the_bye = Action::SetResult { round: 0, board: 1, result: Some(First) };
    assert_eq!(tournament.apply(for_the_bye), Err(Refusal::NoSuchGame));
    tournament.apply(Action::UnpairRound).unwrap();
    let rounds = [(); 4].map(|()| play_round(&mut tournament, |_, _| First));
    assert_eq!(rounds, [Ok(()), Ok(()), Ok(()), Err(Refusal::NoPairingLeft)]);
    assert_eq!(tournament.apply(Action::UnpairRound), Err(Refusal::RoundBegun));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_member_enters_once_and_an_entry_is_struck_out_until_the_first_round() {
    let mut tournament = with_players(System::RoundRobin, 4);
    for _ in 0..2 {
        tournament.apply(Action::Enter { name: "Ann".into(), id: "a1".into() }).unwrap();
    }
    tournament.apply(Action::Withdraw { player: 0 }).unwrap();
    play_round(&mut tournament, |_, _| Draw).unwrap();
    tournament.apply(Action::Withdraw { player: 0 }).unwrap();
    let listed: Vec<_> = tournament.players().iter().map(|it| (&*it.name, it.withdrawn)).collect();
    assert_eq!(
        listed,
        [("Player 2", true), ("Player 3", false), ("Player 4", false), ("Ann", false)]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_save_opens_as_it_was_and_a_damaged_one_never_panics() {
    let mut rng = Rng::with_seed(1);
    let mut tournament = with_players(System::Swiss, 6);
    play_round(&mut tournament, |_, _| PairingResult::BothAbsent).unwrap();
    tournament.apply(Action::Enter { name: "민수".into(), id: "a1".into() }).unwrap();
    play_round(&mut tournament, |_, _| Second).unwrap();
    tournament.apply(Action::Withdraw { player: 2 }).unwrap();
    let text = tournament.save();
    assert_eq!(Tournament::load(&text), Some(tournament));
    assert!((0..text.len()).all(|end| Tournament::load(&text[..end]).is_none()));
    for _ in 0..2000 {
        let mut bytes = text.clone().into_bytes();
        bytes[rng.usize(..text.len())] = rng.alphanumeric() as u8;
        let Some(mut altered) = Tournament::load(str::from_utf8(&bytes).unwrap()) else { continue };
        let _ = altered.apply(Action::PairRound);
        assert_eq!(altered.standings().len(), altered.players().len());
    }
}
