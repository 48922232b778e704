//! Simulated learners, on the real collection.

use wuziqi::lesson::rating::{Challenge, FirstGo, Learner};

use super::puzzles::lines;

fn collection(rule: &str) -> Vec<Challenge> {
    let read = |line: &String| {
        let words: Vec<_> = line.split(' ').collect();
        let (theme, difficulty) = (words[1].into(), words[3].parse().unwrap());
        (words[0] == rule).then_some(Challenge { theme, difficulty })
    };
    lines().iter().filter_map(read).collect()
}

/// The learner solves by the Elo curve. To them each puzzle is up to 260 points easier or harder
/// than the engine has it.
fn simulate(
    mut left: Vec<Challenge>,
    strength: impl Fn(&str) -> f64,
    count: usize,
    seed: u64,
) -> Vec<FirstGo> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut goes = Vec::new();
    for _ in 0..count {
        let puzzle = left.swap_remove(Learner::after(&goes).pick(&left, random.u32(..)).unwrap());
        let felt = puzzle.rating().rating + 520.0 * (random.f64() - 0.5);
        let chance = 1.0 / (1.0 + 10f64.powf((felt - strength(&puzzle.theme)) / 400.0));
        goes.push(FirstGo { puzzle, solved: random.f64() < chance });
    }
    goes
}

#[test]
fn a_learner_of_any_strength_solves_65_to_80_percent_after_20_puzzles() {
    for rule in ["freestyle", "renju", "omok", "caro"] {
        let puzzles = collection(rule);
        let shares = [900, 1200, 1500, 1800, 2100].map(|strength| {
            let learner = |seed| simulate(puzzles.clone(), |_| strength.into(), 50, seed);
            let later = (0..50).flat_map(|seed| learner(strength as u64 + seed).split_off(20));
            later.filter(|go| go.solved).count() as f64 / 15.0
        });
        println!("{rule}: {shares:.0?}");
        assert!(shares.iter().all(|share| (65.0..=80.0).contains(share)), "{rule}: {shares:?}");
    }
}

#[test]
fn a_weak_theme_comes_more_often() {
    let puzzles = collection("freestyle");
    let met = |handicap: f64| {
        let strength = |theme: &str| 1500.0 - if theme == "vcf" { handicap } else { 0.0 };
        let mut goes = (0..30).map(|seed| simulate(puzzles.clone(), strength, 80, seed));
        let is_named = |goes: &Vec<_>| Learner::after(goes).weak_themes.contains(&"vcf".into());
        goes.by_ref().filter(is_named).count()
    };
    assert!(met(500.0) > 2 * met(0.0), "{} against {}", met(500.0), met(0.0));

    let pair = ["vcf", "vct"].map(|theme| Challenge { theme: theme.into(), difficulty: 40 });
    let learner = Learner { weak_themes: vec!["vcf".into()], ..Learner::after(&[]) };
    let picks = (0..1000).filter(|&seed| learner.pick(&pair, seed) == Some(0)).count();
    assert!((700..800).contains(&picks), "{picks}");
}

#[test]
fn the_rating_follows_the_results_and_settles() {
    let go = |solved| FirstGo { puzzle: Challenge { theme: "vcf".into(), difficulty: 30 }, solved };
    let [start, won, lost] = Learner::after(&[go(true), go(false)]).ratings[..] else { panic!() };
    assert!(start < won && lost < won);
    let even: Vec<_> = (0..40).map(|number| go(number % 2 == 0)).collect();
    let settled = Learner::after(&even);
    assert!(Learner::after(&even[..4]).is_first_guess && !settled.is_first_guess);
    assert!((settled.ratings[40] - 1040).abs() < 30, "{settled:?}");
    assert_eq!(settled.pick(&[], 0), None);
}
