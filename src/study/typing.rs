//! Typing a game in: one move, or a whole score sheet.

use super::{Notice, Study};
use crate::board::{Point, Size};
use crate::game::{Choice, Game, Illegal, Step};
use crate::record::moves::{self, Token};
use crate::record::typed::{self, Typed};

impl Study {
    /// Plays up to the first move that cannot be played, and hands the rest back to be mended.
    pub(super) fn type_in(&mut self, text: &str) -> Option<Notice> {
        let size = self.game.size();
        let tokens = rows_and_columns(text, size).unwrap_or_else(|| moves::tokens(text).collect());
        for (index, token) in tokens.iter().enumerate() {
            let rest = || tokens[index..].iter().map(Token::text).collect::<Vec<_>>().join(" ");
            let point = match *token {
                Token::Point { column, row } => size.point(column, i32::from(size.height()) - row),
                _ => None,
            };
            let played = match (token, point) {
                (_, Some(point)) => self.type_point(point, index + 1 == tokens.len()),
                (Token::Pass, _) => self.advance(Game::pass),
                (Token::Word(word), _) => {
                    let choice = Choice::from_word(word);
                    if choice.is_none_or(|it| self.advance(|game| game.choose(it)).is_err()) {
                        return Some(Notice::Unreadable { word: word.clone(), rest: rest() });
                    }
                    Ok(())
                }
                _ => Err(Illegal::OffBoard),
            };
            if let Err(why) = played {
                return Some(Notice::illegal(&why, point, Some(rest())));
            }
        }
        None
    }

    /// A score sheet may end with a foul, which loses.
    fn type_point(&mut self, point: Point, is_last: bool) -> Result<(), Illegal> {
        match self.follow_or_play(point) {
            Err(Illegal::Forbidden(_)) if is_last => {
                self.advance(|game| game.push(Step::Play(game.turn(), point)))
            }
            played => played,
        }
    }
}

/// One point in any form, or several of which some have their row and column in one word, as
/// `1. 8,8 2. 7,9`. A list of moves cannot hold those.
fn rows_and_columns(text: &str, size: Size) -> Option<Vec<Token>> {
    let token = |word: &str| match typed::parse(word, size) {
        Typed::Point(Point { x, y }) => {
            Token::Point { column: x.into(), row: (size.height() - y).into() }
        }
        Typed::Pass => Token::Pass,
        _ => Token::Word(word.into()),
    };
    if let one @ Token::Point { .. } = token(text) {
        return Some(vec![one]);
    }
    let is_number = |word: &str| word.strip_suffix('.').is_some_and(|it| it.parse::<u32>().is_ok());
    let is_pair = |word: &str| {
        word.starts_with(char::is_numeric)
            && matches!(typed::parse(word, size), Typed::Point(_) | Typed::OffBoard)
    };
    let words = || text.split_whitespace().filter(|word| !is_number(word));
    words().any(is_pair).then(|| words().map(token).collect())
}

#[cfg(test)]
mod tests {
    use super::super::Edit;
    use super::super::testing::{outline, point, study};
    use super::*;
    use crate::rules::{Opening, Rule, Ruleset};

    fn type_in(study: &mut Study, text: &str) -> Option<Notice> {
        study.edit(Edit::Type { text: text.into() })
    }

    #[test]
    fn a_score_sheet_is_one_edit_however_it_is_written() {
        let mut study = study("");
        assert_eq!(type_in(&mut study, "1. H8 2. i9, j10k11"), None);
        assert_eq!(type_in(&mut study, "1 2"), None);
        assert_eq!(outline(&study), "h8 i9 j10 k11 b15");
        study.edit(Edit::Undo);
        study.edit(Edit::Undo);
        assert_eq!(outline(&study), "");
    }

    #[test]
    fn a_sheet_may_have_rows_and_columns() {
        let mut study = study("");
        assert_eq!(type_in(&mut study, "8,8 7,9"), None);
        assert_eq!(type_in(&mut study, "3. 1,2"), None);
        let unread = Notice::Unreadable { word: "6,16".into(), rest: "6,16 e11".into() };
        assert_eq!(type_in(&mut study, "1,1 6,16 5,5"), Some(unread));
        assert_eq!(outline(&study), "h8 i9 b15 a15");
    }

    #[test]
    fn the_moves_before_a_slip_are_played_and_the_rest_comes_back() {
        let mut study = study("");
        let taken = Notice::illegal(&Illegal::Occupied, Some(point("h8")), Some("h8 j10".into()));
        assert_eq!(type_in(&mut study, "h8 i9 h8 j10"), Some(taken));
        let unread = Notice::Unreadable { word: "oops".into(), rest: "oops k11".into() };
        assert_eq!(type_in(&mut study, "j10 oops k11"), Some(unread));
        let outside = Notice::illegal(&Illegal::OffBoard, None, Some("z99".into()));
        assert_eq!(type_in(&mut study, "z99"), Some(outside));
        assert_eq!(outline(&study), "h8 i9 j10");
    }

    #[test]
    fn a_foul_may_end_the_sheet_and_a_choice_is_typed_by_name() {
        let renju = Ruleset::new(15, 15, 5, Rule::Renju).unwrap();
        let mut study = Study::new(Game::with_opening(renju, Some(Opening::Swap2)));
        assert_eq!(type_in(&mut study, "h8 a1 i8 white a3 j9 a5 j10 a7"), None);
        assert!(type_in(&mut study, "j8 c3").is_some());
        assert_eq!(type_in(&mut study, "j8"), None);
        assert!(study.game().losing_foul().is_some());
    }
}
