//! A game in the terminal: `cargo run --release --example terminal -- [SIZE] [LEVEL]`.
//!
//! With a level from 0 to 7 the computer plays O. Without one, two people share the keyboard.

use std::error::Error;
use std::io::{Write, stdin, stdout};

use wuziqi::{Engine, Game, Level, Limits, Outcome, Point, Rule, Ruleset, Stone};

fn symbol(stone: Option<Stone>) -> char {
    match stone {
        Some(Stone::Black) => 'X',
        Some(Stone::White) => 'O',
        None => '-',
    }
}

fn show(game: &Game) -> std::io::Result<()> {
    let size = game.ruleset().size();
    for y in 0..size.height() {
        let row = (0..size.width()).map(|x| format!(" {}", symbol(game.stone(Point::new(x, y)))));
        println!("{:2}{}", size.height() - y, row.collect::<String>());
    }
    let letters = ('a'..='z').take(size.width().into()).map(|letter| format!(" {letter}"));
    println!("  {}", letters.collect::<String>());
    match game.outcome() {
        Some(&Outcome::Win { winner, .. }) => print!("{} wins.", symbol(Some(winner))),
        Some(Outcome::Draw) => print!("It is a draw."),
        None => print!("{} to move, as in h8.", symbol(Some(game.turn()))),
    }
    print!(" r takes back, q quits: ");
    stdout().flush()
}

fn play(game: &mut Game, typed: &str, computer: Option<&mut Engine>) -> Result<(), Box<dyn Error>> {
    game.play(game.point(typed)?)?;
    if let Some(engine) = computer.filter(|_| game.outcome().is_none())
        && let Some(reply) = engine.search(game, Limits::default())?.point
    {
        game.play(reply)?;
        println!("O plays {}.", game.ruleset().size().name(reply));
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Result<Vec<u8>, _> = std::env::args().skip(1).map(|word| word.parse()).collect();
    let numbers = numbers.map_err(|_| "give a size from 5 to 26, and a level from 0 to 7")?;
    let side = numbers.first().copied().unwrap_or(15);
    let level = numbers.get(1).map(|&number| Level::new(number).ok_or("a level is from 0 to 7"));
    let mut computer = level.transpose()?.map(|level| Engine::new().with_level(level));
    let ruleset =
        Ruleset::new(side, side, 5, Rule::Freestyle).map_err(|error| error.to_string())?;
    let mut game = Game::new(ruleset);

    show(&game)?;
    for line in stdin().lines() {
        match line?.trim().to_lowercase().as_str() {
            "q" => break,
            "r" if !game.undo() => println!("There is no move to take back."),
            // Against the computer, its reply goes back together with the move.
            "r" if computer.is_some() && game.turn() == Stone::White => _ = game.undo(),
            "r" => {}
            typed => {
                if let Err(error) = play(&mut game, typed, computer.as_mut()) {
                    println!("Not played: {error}.");
                }
            }
        }
        show(&game)?;
    }
    Ok(())
}
