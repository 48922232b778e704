//! What an opening book says of its starts.

use std::path::PathBuf;

use clap::Args;
use wuziqi::engine::book::Place;
use wuziqi::engine::eval::chance;
use wuziqi::engine::opening::score_with_offers;
use wuziqi::rules::NamedOpening;

use super::{SHIPPED, read};
use crate::Fallible;

#[derive(Args)]
pub struct Arguments {
    #[arg(long, default_value = SHIPPED)]
    file: PathBuf,
}

pub fn run(Arguments { file }: Arguments) -> Fallible<()> {
    for book in read(&file)? {
        let size = book.ruleset().size();
        println!("{}: {} positions", book.ruleset().rule().name(), book.positions());
        for start in &book.starts {
            let place = Place::of(size, start);
            let percent = |score: Option<i32>| {
                score.map_or("-".into(), |score| format!("{:.0}%", 100.0 * chance(score)))
            };
            let line = start.iter().copied().chain(book.main_line(place));
            println!(
                "{:>4} {:>4}, with two offers {:>4}: {}",
                NamedOpening::of(size, *start).map(NamedOpening::code).unwrap_or_default(),
                percent(book.score(&place.key).map(|score| -score)),
                percent(score_with_offers(&book, place, 2)),
                line.map(|point| size.name(point)).collect::<Vec<_>>().join(" "),
            );
        }
    }
    Ok(())
}
