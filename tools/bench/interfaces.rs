//! The crate's side of `npm run bench:interfaces`. It reads the inputs as JSON, and prints the
//! nanoseconds that each call takes, by the same method as `interfaces.mjs`.

use std::hint::black_box;
use std::time::Instant;

use serde::Deserialize;
use wuziqi::{Engine, Format, Limits, Point, ReadOptions, Record};

#[derive(Deserialize)]
struct Input {
    sgf: String,
    free: Point,
    nodes: u64,
}

/// The best of several batches, since a busy machine only ever adds time.
fn nanoseconds<T>(mut call: impl FnMut() -> T) -> f64 {
    let mut batch = |count: u32| {
        let start = Instant::now();
        (0..count).for_each(|_| drop(black_box(call())));
        start.elapsed().as_secs_f64() * 1e9
    };
    let count = (0..24).map(|power| 1 << power).find(|&count| batch(count) > 2e6).unwrap_or(1);
    (0..30).map(|_| batch(count) / f64::from(count)).fold(f64::INFINITY, f64::min)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Input { sgf, free, nodes } = serde_json::from_reader(std::io::stdin())?;
    let read = || Record::read(&sgf, &ReadOptions::default());
    let mut game = read()?.remove(0).game;
    let mut engine = Engine::new().with_seed(1);
    game.check(free)?;
    let times = serde_json::json!({
        "fouls": nanoseconds(|| game.forbidden()),
        "read": nanoseconds(read),
        "write": nanoseconds(|| game.write(Format::Sgf)),
        "search": nanoseconds(|| engine.search(&game, Limits::nodes(nodes))),
        "play and undo": nanoseconds(|| (game.play(free), game.undo())),
    });
    println!("{times}");
    Ok(())
}
