//! Move lists as people write them: perhaps with a title, colour words and a result.

use super::draft::{Budget, Draft};
use super::{Format, Hints, MAX_NODES, ReadError, Warning, WriteError, excerpt};
use crate::board::Size;
use crate::game::{Choice, Game, Step};
use crate::record::moves::{self, Token, tokens};
use crate::rules::Opening;

const RESULTS: [&str; 9] =
    ["1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "*", "resign", "resigns", "draw"];

pub(super) fn read(text: &str, hints: Hints, budget: &mut Budget) -> Result<Draft, ReadError> {
    let mut draft = Draft::new(Format::Moves);
    let (title, moves) = split_title(text).ok_or_else(|| {
        ReadError::UnknownFormat(excerpt(text.lines().next().unwrap_or_default()))
    })?;
    draft.set_info("GN", title.trim().lines().next().unwrap_or_default());
    if title.trim().contains('\n') {
        draft.set_info("GC", title);
    }
    for line in title.lines().filter(|line| Census::of(line).opens_with_move) {
        draft.report.warn(|| Warning::Title { text: excerpt(line) });
    }
    append_moves(&mut draft, moves, hints, budget)?;
    Ok(draft)
}

/// Splits off what stands above or before the moves. `None` if there are no moves.
fn split_title(text: &str) -> Option<(&str, &str)> {
    // `R1 Ann` is a title if moves follow, and `h8 oops` is a game if none do.
    let mut doubtful = None;
    // `hh8` is a mistyped first move if moves follow, and nothing if none do.
    let mut mistyped = None;
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let Census { moves, typos, words, opens_with_move } = Census::of(line);
        // `Game 3: h8 i9` has its title on the same line.
        if let Some((label, rest)) = line.rsplit_once([':', '：'])
            && matches!(Census::of(label), Census { moves: 0, words: 1.., .. })
            && Census::of(rest).only_moves() > 0
        {
            return Some(text.split_at(start + line.len() - rest.len()));
        }
        if moves > words + typos + usize::from(!opens_with_move) || (moves > 0 && words == 0) {
            return Some(text.split_at(mistyped.unwrap_or(start)));
        }
        if words > 0 {
            mistyped = None;
        } else if typos > 0 {
            mistyped = mistyped.or(Some(start));
        }
        doubtful = doubtful.or(opens_with_move.then_some(start));
        start += line.len();
    }
    doubtful.map(|start| text.split_at(start))
}

/// Whether a line is two or more moves and nothing else.
pub(super) fn is_moves(line: &str) -> bool {
    Census::of(line).only_moves() > 1
}

/// What the start of a line is made of.
#[derive(Default)]
struct Census {
    moves: usize,
    /// Short runs of letters and digits, such as `hh8`.
    typos: usize,
    words: usize,
    opens_with_move: bool,
}

impl Census {
    fn of(line: &str) -> Self {
        if line.trim().is_empty() {
            return Self::default();
        }
        let start: String = line.chars().take(400).collect();
        let tokens =
            unlabelled_tokens(&start).filter(|token| choice(token).is_none() && !is_result(token));
        let mut census = Self::default();
        for (index, token) in tokens.enumerate() {
            let Token::Word(word) = token else {
                census.moves += 1;
                census.opens_with_move |= index == 0;
                continue;
            };
            let mixed = word.contains(char::is_numeric) && word.contains(char::is_alphabetic);
            *(if mixed && word.len() <= 4 { &mut census.typos } else { &mut census.words }) += 1;
        }
        census
    }

    fn only_moves(&self) -> usize {
        if self.words + self.typos == 0 { self.moves } else { 0 }
    }
}

/// Chinese lists often put the colour in front of each move.
fn unlabelled_tokens(text: &str) -> impl Iterator<Item = Token> + use<> {
    tokens(&text.replace(['黑', '白'], " "))
}

fn is_result(token: &Token) -> bool {
    matches!(token, Token::Word(word) if RESULTS.contains(&word.as_str()))
}

fn choice(token: &Token) -> Option<Choice> {
    let Token::Word(word) = token else { return None };
    Choice::from_name(word.trim_end_matches(':')).filter(|&choice| choice != Choice::Offer)
}

/// Adds a list's moves to a draft, and settles its size if that is not known.
pub(super) fn append_moves(
    draft: &mut Draft,
    text: &str,
    hints: Hints,
    budget: &mut Budget,
) -> Result<(), ReadError> {
    let mut tokens: Vec<Token> = unlabelled_tokens(text).take(MAX_NODES + 2).collect();
    tokens.pop_if(|last| is_result(last));
    let (_, height) =
        draft.size.or(hints.size()).unwrap_or_else(|| draft.usual_size(reach(&tokens)));
    draft.assumed_size = Some(draft.size.or(hints.size()).unwrap_or((height, height)));

    let swap2 = find_swap2(&tokens);
    if swap2.is_some() {
        draft.opening = Some(Opening::Swap2);
    }
    let mut after_choice = false;
    for token in &tokens {
        budget.node()?;
        // PlayOK has a slot for each seat in turn, and fills with `--` those that Swap2 skips.
        let skips = std::mem::take(&mut after_choice) || (swap2 == Some(5) && draft.moves == 5);
        match (token, choice(token)) {
            (&Token::Point { column, row }, _) => {
                if swap2 == Some(5) && draft.moves == 3 {
                    draft.append(Step::Choose(Choice::AddTwo));
                }
                draft.append_stone(draft.turn(), column, i32::from(height) - row, || token.text());
            }
            (Token::Word(word), _) if word == "--" && skips => {}
            (Token::Word(word), _) if word == "--" => draft.append(Step::Pass(draft.turn())),
            (Token::Pass, _) => draft.append(Step::Pass(draft.turn())),
            (_, Some(choice @ Choice::Take(_))) if swap2.is_some() => {
                draft.append(Step::Choose(choice));
                after_choice = true;
            }
            (_, Some(_)) => {}
            (Token::Word(word), None) => draft.append_unreadable(word),
        }
    }
    Ok(())
}

/// After how many stones a colour was chosen. Where there are several colour words, they only
/// label the moves.
fn find_swap2(tokens: &[Token]) -> Option<usize> {
    let is_colour = |token: &Token| matches!(choice(token), Some(Choice::Take(_)));
    let at = tokens.iter().position(is_colour)?;
    let stones = tokens[..at].iter().filter(|token| matches!(token, Token::Point { .. })).count();
    (matches!(stones, 3 | 5) && !tokens[at + 1..].iter().any(is_colour)).then_some(stones)
}

/// How many columns or rows the moves need, leaving out those that no board has.
fn reach(tokens: &[Token]) -> u8 {
    let needs = tokens.iter().filter_map(|token| match *token {
        Token::Point { column, row: row @ 1.. } => u8::try_from(row.max(column + 1)).ok(),
        _ => None,
    });
    needs.filter(|&side| side <= Size::MAX).max().unwrap_or(0)
}

pub(super) fn write(game: &Game) -> Result<String, WriteError> {
    if game.has_setup() {
        return Err(WriteError::Setup);
    }
    // The pass that stands for a move out of turn could join a real one, and draw under Renju.
    let list = game.move_list();
    let replayed = moves::play(game.ruleset(), &list, true);
    if replayed.is_ok_and(|again| again.outcome() == game.outcome()) {
        Ok(list)
    } else {
        Err(WriteError::Pass)
    }
}
