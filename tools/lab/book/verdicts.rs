//! What an opening book says of its starts.

use std::path::PathBuf;

use clap::Args;
use wuziqi::engine::book::{Place, USUAL_OFFERS};
use wuziqi::engine::eval::chance;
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
            let percent = |offers| {
                let score = book.with_offers(offers).score_for_black(place);
                score.map_or("-".into(), |score| format!("{:.0}%", 100.0 * chance(score)))
            };
            let line = start.iter().copied().chain(book.with_offers(USUAL_OFFERS).main_line(place));
            println!(
                "{:>4} {:>4}, with two offers {:>4}: {}",
                NamedOpening::of(size, *start).map(NamedOpening::code).unwrap_or_default(),
                percent(1),
                if book.has_offers() { percent(USUAL_OFFERS) } else { "-".into() },
                line.map(|point| size.name(point)).collect::<Vec<_>>().join(" "),
            );
        }
    }
    Ok(())
}
