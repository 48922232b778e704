//! Finds the positions of the course, and writes its file. See `docs/developers/coach.md`.

mod answers;
mod lessons;

use answers::{Answer, Ask, Exercise, after, answers, chance_after};
use lessons::{Facts, LESSONS, Lesson};
use serde_json::{Value, json};
use wuziqi::board::{Direction, Point, Stone};
use wuziqi::coach::RowKind;
use wuziqi::engine::Engine;
use wuziqi::engine::random::Random;
use wuziqi::game::Game;
use wuziqi::record::moves;
use wuziqi::rules::{Opening, Rule, Ruleset};

const FILE: &str = "www/screens/puzzles/course/lessons.json";
/// An example, and three for the learner.
const EXERCISES: usize = 4;
const MOST_GAMES: usize = 400_000;
const CENTRE: Point = Point::new(7, 7);

/// The positions of `#/puzzles?lesson=1` to `10`: the lesson, the id in stored progress, the moves.
const NUMBERED: [(&str, &str, &str); 10] = [
    ("five", "ot9wa4", "h6j7i6h7g6i5f6j6"),
    ("five", "hkysiw", "h9i6f7e8j6k7i10j11k11j10j8i7e6j9"),
    ("block-four", "71l6ln", "f9g8h7f8h8e8f7d8"),
    ("win-first", "1ldczc0", "f6h9h8g9e5f9g7i9"),
    ("open-four", "q4qrc0", "h6j7i6h7g6i5"),
    ("stop-three", "10imv9", "i9g8f10f7h7e6"),
    ("open-four", "1gnx5cu", "i10g6i7j10i9h6"),
    ("broken-three", "vgok9", "h6j7h8h7k8k7"),
    ("double-three", "se5ahn", "f8g10g9h8h7i6f7f6"),
    ("four-three", "1y29g19", "h6h7i10j10j11k12i9i11k9i7j7k8g8g6"),
];

/// The lessons about what an opening rule allows need no search.
const OPENINGS: [(&str, Opening, &str, Ask); 8] = [
    ("pro", Opening::Pro, "", Ask::Nearest),
    ("pro", Opening::Pro, "h8 i9", Ask::Nearest),
    ("pro", Opening::LongPro, "h8 h9", Ask::Nearest),
    ("pro", Opening::LongPro, "h8 j6", Ask::Nearest),
    ("renju-openings", Opening::Rif, "", Ask::Nearest),
    ("renju-openings", Opening::Rif, "h8", Ask::Direct),
    ("renju-openings", Opening::Rif, "h8", Ask::Indirect),
    ("renju-openings", Opening::Rif, "h8 i9", Ask::Third),
];

fn ruleset(rule: Rule) -> Ruleset {
    Ruleset::new(15, 15, 5, rule).expect("five fits on 15×15")
}

fn main() -> std::io::Result<()> {
    // The clock stands still, so only nodes limit the engine.
    let (engine, mut random) = (&mut Engine::new(|| 0.0), Random::new(1));
    let mut found: Vec<Vec<Value>> =
        LESSONS.iter().map(|it| given(engine, it, &mut random)).collect();
    for round in 0..MOST_GAMES {
        let rule = if round % 2 == 0 { Rule::Freestyle } else { Rule::Renju };
        search_game(engine, rule, &mut found, &mut random);
    }
    let lessons = LESSONS.iter().zip(found).map(|(lesson, mut exercises)| {
        assert_eq!(exercises.len(), EXERCISES, "too few positions for {}", lesson.id);
        if lesson.chapter != "openings" {
            // The example is the plainest position that no address leads to.
            exercises.sort_by_key(|it| it["at"].as_u64());
            let example = exercises.iter().position(|it| it["number"].is_null()).unwrap_or(0);
            exercises[..=example].rotate_right(1);
        }
        for (place, exercise) in exercises.iter_mut().enumerate() {
            if exercise["id"].is_null() {
                exercise["id"] = json!(format!("{}-{}", lesson.id, place + 1));
            }
        }
        let mut written =
            json!({ "id": lesson.id, "chapter": lesson.chapter, "exercises": exercises });
        if let Ask::Win { moves, fork } = lesson.ask {
            written["moves"] = json!(moves);
            fork.inspect(|fork| written["fork"] = json!(fork.name()));
        }
        written
    });
    std::fs::write(FILE, serde_json::to_string_pretty(&Value::from_iter(lessons))? + "\n")
}

/// A lesson's exercises that do not come from the scattered games.
fn given(engine: &mut Engine, lesson: &Lesson, random: &mut Random) -> Vec<Value> {
    let mut given = Vec::new();
    for (place, (_, id, list)) in NUMBERED.iter().enumerate().filter(|(_, it)| it.0 == lesson.id) {
        let game = moves::play(ruleset(lesson.rule), list, false).expect("the moves are legal");
        let mut exercise = written(engine, lesson, &Exercise::new(game, lesson.ask)).expect(list);
        (exercise["id"], exercise["number"]) = (json!(id), json!(place + 1));
        given.push(exercise);
    }
    for (_, opening, list, ask) in OPENINGS.into_iter().filter(|it| it.0 == lesson.id) {
        let mut game = Game::with_opening(ruleset(lesson.rule), Some(opening));
        for name in list.split_whitespace() {
            game.play(game.size().parse(name).expect(name)).expect("the rule allows it");
        }
        given.push(written(engine, lesson, &Exercise::new(game, ask)).expect(list));
    }
    while matches!(lesson.ask, Ask::Even | Ask::Weaker) && given.len() < EXERCISES {
        given.extend(
            choice(engine, lesson, random).and_then(|exercise| written(engine, lesson, &exercise)),
        );
    }
    given
}

fn near(point: Point, reach: u8, random: &mut Random) -> Point {
    let mut shifted = |at: u8| at - reach + random.below(2 * usize::from(reach) + 1) as u8;
    Point::new(shifted(point.x), shifted(point.y))
}

/// A start, with one lettered point in each range of Black's chances.
fn choice(engine: &mut Engine, lesson: &Lesson, random: &mut Random) -> Option<Exercise> {
    let (opening, reaches, ranges, reach): (_, &[u8], &[_], _) = match lesson.ask {
        Ask::Even => (Some(Opening::Swap2), &[4, 2], &[0.0..0.22, 0.44..0.56, 0.78..1.0], 6),
        _ => (None, &[0, 1, 2, 2], &[0.0..0.4, 0.8..1.0], 2),
    };
    let mut game = Game::with_opening(ruleset(lesson.rule), opening);
    for &reach in reaches {
        game.play(near(CENTRE, reach, random)).ok()?;
    }
    let mut chosen = vec![None; ranges.len()];
    for _ in 0..16 {
        let point = near(CENTRE, reach, random);
        let Some(chance) = chance_after(engine, game.position(), point, 5_000) else { continue };
        if let Some(place) = ranges.iter().position(|range| range.contains(&chance)) {
            chosen[place] = Some(point);
        }
    }
    let mut lettered: Vec<_> = chosen.into_iter().collect::<Option<_>>()?;
    lettered.sort_by_key(|point| (point.x, point.y));
    Some(Exercise { game, ask: lesson.ask, lettered })
}

/// Scatters stones in loose rows, and gives the first position that suits a lesson to it.
fn search_game(engine: &mut Engine, rule: Rule, found: &mut [Vec<Value>], random: &mut Random) {
    let is_open = |&place: &usize| LESSONS[place].rule == rule && found[place].len() < EXERCISES;
    let open: Vec<_> = (0..LESSONS.len()).filter(is_open).collect();
    let Some(most) = open.iter().map(|&place| LESSONS[place].most_stones).max() else { return };
    let mut game = Game::new(ruleset(rule));
    while game.move_count() < most {
        let Some(point) = scattered(&game, random) else { continue };
        game.play(point).expect("the point was checked");
        let facts = Facts::of(engine, game.position());
        // The players have overlooked too much for any lesson.
        if facts.rows.len() > 3 || facts.rows.iter().any(|row| row.kind == RowKind::OpenFour) {
            return;
        }
        for &place in &open {
            let lesson = &LESSONS[place];
            if game.move_count() <= lesson.most_stones
                && lesson.suits(engine, &facts)
                && let Some(exercise) =
                    written(engine, lesson, &Exercise::new(game.clone(), lesson.ask))
            {
                found[place].push(exercise);
                return eprintln!("{}: {}", lesson.id, game.move_list());
            }
        }
    }
}

/// A point in line with a stone, which is the mover's own more often than not.
fn scattered(game: &Game, random: &mut Random) -> Option<Point> {
    let any_colour = random.percent(60);
    let stones = game.position().board().stones();
    let anchors: Vec<_> =
        stones.filter(|&(_, stone)| any_colour || stone == game.turn()).map(|it| it.0).collect();
    let from = random.pick(&anchors).unwrap_or(CENTRE);
    let steps = random.pick(&[-2, -1, -1, 1, 1, 2])?;
    let point = game.size().step(from, random.pick(&Direction::ALL)?, steps)?;
    let is_central = point.x.abs_diff(CENTRE.x).max(point.y.abs_diff(CENTRE.y)) <= 4;
    after(game.position(), point).filter(|_| is_central).map(|_| point)
}

/// The exercise as a teacher's SGF record, with a message's name in braces for each comment.
fn written(engine: &mut Engine, lesson: &Lesson, exercise: &Exercise) -> Option<Value> {
    let answers = answers(engine, exercise).filter(|answers| lesson.is_taught_by(answers))?;
    let Exercise { game, ask, lettered } = exercise;
    let node = |stone, point: Point| {
        format!(";{}[{}]", if stone == Stone::Black { 'B' } else { 'W' }, point.letters())
    };
    let rule = game.ruleset().rule().title();
    let mut record = format!("(;GM[4]SZ[15]RU[{rule}]WZG[{}]", ask.goal());
    record.extend(game.opening().map(|opening| format!("WZO[{}]", opening.name())));
    record.extend(game.moves().filter_map(|step| Some(node(step.stone()?, step.point()?))));
    record.extend(ask.message().map(|message| format!("C[{{{message}}}]")));
    if !lettered.is_empty() {
        record.push_str("LB");
        record
            .extend(lettered.iter().zip('A'..).map(|(at, it)| format!("[{}:{it}]", at.letters())));
    }
    for answer @ Answer { point, reply, .. } in answers {
        let comment = answer.comment();
        let reply = reply.map(|reply| node(game.turn().other(), reply)).unwrap_or_default();
        record.push_str(&format!("({}C[{comment}]{reply})", node(game.turn(), point)));
    }
    Some(json!({ "at": game.move_count(), "record": record + ")" }))
}
