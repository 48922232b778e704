//! Move lists: `h8 i9 j10`, run together or not, with any commas and move numbers.

use super::{leading_number, plain};
use crate::game::{Choice, Game, Illegal, Step};
use crate::rules::Ruleset;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// A column from 0, and a row from 1 at the bottom.
    Point {
        column: i32,
        row: i32,
    },
    Pass,
    /// Anything else, up to the next space or comma.
    Word(String),
}

impl Token {
    pub fn text(&self) -> String {
        match self {
            Self::Point { column, row } => format!("{}{row}", char::from(b'a' + *column as u8)),
            Self::Pass => "pass".into(),
            Self::Word(word) => word.clone(),
        }
    }
}

/// Splits a move list, leaving out its punctuation and move numbers.
pub fn tokens(text: &str) -> impl Iterator<Item = Token> + use<> {
    let text: Vec<char> = text.chars().map(plain).collect();
    let mut at = 0;
    std::iter::from_fn(move || {
        let (token, rest) = next_token(&text[at..])?;
        at = text.len() - rest.len();
        Some(token)
    })
}

fn next_token(text: &[char]) -> Option<(Token, &[char])> {
    let text = skip_punctuation(text);
    let text = match leading_number(text) {
        Some((_, rest @ ['.' | ')' | ':', ..])) => skip_punctuation(rest),
        Some((_, rest)) if leading_move(skip_punctuation(rest)).is_some() => skip_punctuation(rest),
        _ => text,
    };
    leading_move(text).or_else(|| {
        let length = text.iter().take_while(|c| !matches!(c, ' ' | ',' | ';')).count();
        let (word, rest) = text.split_at(length);
        (length > 0).then(|| (Token::Word(word.iter().take(24).collect()), rest))
    })
}

fn leading_move(text: &[char]) -> Option<(Token, &[char])> {
    match text {
        ['p', 'a', 's', 's', rest @ ..] => Some((Token::Pass, rest)),
        [letter @ 'a'..='z', rest @ ..] => {
            let (row, rest) = leading_number(rest)?;
            Some((Token::Point { column: *letter as i32 - 'a' as i32, row }, rest))
        }
        _ => None,
    }
}

fn skip_punctuation(mut text: &[char]) -> &[char] {
    loop {
        text = match text {
            [' ' | ',' | ';' | '.' | ':' | '(' | ')' | '/' | '|' | '>' | '→', rest @ ..] => rest,
            // One dash joins moves; two are a Swap2 choice.
            ['-', rest @ ..] if rest.first() != Some(&'-') => rest,
            _ => return text,
        };
    }
}

/// The first move of a list that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadMove {
    /// From 1.
    pub number: u32,
    pub text: String,
    /// `None` if it is not a move at all.
    pub reason: Option<Illegal>,
}

/// Plays a whole list on an empty board. A foul is refused, unless `foul_loses`.
pub fn play(ruleset: Ruleset, text: &str, foul_loses: bool) -> Result<Game, BadMove> {
    let mut game = Game::new(ruleset);
    play_on(&mut game, text, foul_loses)?;
    Ok(game)
}

/// Plays a whole list from the cursor. An opening's choices stand in it as words, such as `white`.
pub fn play_on(game: &mut Game, text: &str, foul_loses: bool) -> Result<(), BadMove> {
    let size = game.size();
    for token in tokens(text) {
        let played = match token {
            Token::Point { column, row } => {
                match size.point(column, i32::from(size.height()) - row) {
                    Some(point) => match game.play(point) {
                        Err(Illegal::Forbidden(_)) if foul_loses => {
                            game.push(Step::Play(game.turn(), point))
                        }
                        played => played,
                    },
                    None => Err(Illegal::OffBoard),
                }
                .map_err(Some)
            }
            Token::Pass => game.push(Step::Pass(game.turn())).map_err(Some),
            Token::Word(ref word) => match Choice::from_word(word) {
                Some(choice) if game.opening().is_some() => game.choose(choice).map_err(Some),
                _ => Err(None),
            },
        };
        if let Err(reason) = played {
            return Err(BadMove { number: game.move_count() + 1, text: token.text(), reason });
        }
    }
    Ok(())
}
