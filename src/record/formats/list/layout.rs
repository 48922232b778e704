//! Which words of a text are the game, and which are titles, remarks and asides.

use super::words::{self, Kind, Named, Style, Token};
use crate::board::Point;
use crate::rules::{NamedOpening, Ruleset};

/// Where most games start.
pub(super) const CENTRE: Named = (7, 8);

pub(super) struct Line<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token>,
}

/// What a list says, in order.
pub(super) enum Item<'a> {
    Token(Kind, &'a str),
    /// Words that are not moves, or anything in brackets, with the points that it mentions.
    Remark {
        text: &'a str,
        points: Vec<Named>,
        kind: Remark,
    },
    /// A comment that is known to be one, whatever it mentions.
    Note(&'a str),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Remark {
    Title,
    Prose,
    Aside,
    /// It lists the fifth moves that were offered.
    Offers,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, style: Style) -> Self {
        let mut line = Self { text, tokens: words::tokens(text, style) };
        if let Some((at, point)) = line.point_as_label() {
            line.tokens[at].kind = Kind::Word;
            line.tokens[at].mention = Some(point);
        }
        // Before a whole game, several short words are names and no slips, as in `Li,Wu,h8 i9 j10`.
        let first_move = line.kinds().position(Kind::is_move).unwrap_or(0);
        if first_move > 1 && line.count(Kind::is_move) > 2 {
            let is_name = |token: &&mut Token| {
                matches!(token.kind, Kind::Word | Kind::Typo)
                    && !text[token.span.clone()].contains(char::is_numeric)
            };
            let names: Vec<_> = line.tokens[..first_move].iter_mut().filter(is_name).collect();
            if names.len() > 1 {
                names.into_iter().for_each(|token| token.kind = Kind::Word);
            }
        }
        line
    }

    /// The first point of the line, if it is set apart from the moves after it, as an opening's
    /// code or a game's number is: `D4: h8 h9`, `(D4) h8 h9`, `G1,h8 h9` or `D4 1. h8`.
    fn point_as_label(&self) -> Option<(usize, Named)> {
        let point = |(at, token): (usize, &Token)| match token.kind {
            Kind::Point(point) => Some((at, point)),
            _ => None,
        };
        let found: Vec<_> = self.tokens.iter().enumerate().filter_map(point).take(4).collect();
        let &[first, second, ..] = &found[..] else { return None };
        let gap = |from: usize, to: Option<&(usize, Named)>| {
            let end = to.map_or(self.text.len(), |&(to, _)| self.tokens[to].span.start);
            &self.text[self.tokens[from].span.end..end]
        };
        let (near, far) = (gap(first.0, Some(&second)), gap(second.0, found.get(2)));
        let is_marked = |mark| near.contains(mark) && !far.contains(mark);
        let is_capital = |(at, _): (usize, Named)| {
            self.text[self.tokens[at].span.clone()].starts_with(char::is_uppercase)
        };
        let follows_word = first.0 > 0 && self.tokens[first.0 - 1].kind == Kind::Word;
        let is_label = (near.trim_end() == ":" && near != ":" && is_marked(':'))
            || self.tokens[second.0 - 1].kind == Kind::Number { value: 1, is_dotted: true }
            || (second.1 == CENTRE && found.len() > 2 && ",;|\t)]-–：".chars().any(is_marked))
            || (second.1 == CENTRE && (follows_word || (is_capital(first) && !is_capital(second))))
            || names_opening(found.iter().map(|&(_, point)| point));
        (is_label && first.1 != CENTRE).then_some(first)
    }

    pub fn kinds(&self) -> impl Iterator<Item = Kind> + Clone {
        self.tokens.iter().map(|token| token.kind)
    }

    pub fn count(&self, counts: impl Fn(Kind) -> bool) -> usize {
        self.kinds().filter(|&kind| counts(kind)).count()
    }

    pub fn points(&self) -> Vec<Named> {
        points(&self.tokens)
    }

    pub fn has_words(&self) -> bool {
        self.kinds().any(|kind| kind == Kind::Word)
    }

    pub fn opens_with_move(&self) -> bool {
        let first = self.kinds().find(|&it| it.is_move() || matches!(it, Kind::Word | Kind::Typo));
        first.is_some_and(Kind::is_move)
    }

    /// The token at which a game could start in this line.
    pub fn start(&self) -> Option<usize> {
        let mut at = 0;
        for stretch in self.tokens.split(|token| token.kind == Kind::Word) {
            // After a label such as `Game 3:`.
            let first_move = stretch.iter().position(|token| token.kind.is_move());
            let before = &stretch[..first_move.unwrap_or(0)];
            let label = before
                .iter()
                .rposition(|token| self.text[token.span.clone()].ends_with([':', '：']));
            let moves = stretch.iter().filter(|token| token.kind.is_move()).count();
            let is_last = at + stretch.len() == self.tokens.len();
            let opens_aside = stretch.last().is_some_and(|token| token.kind == Kind::Open);
            let is_game = match (at, label) {
                (0, _) => {
                    moves > 1 || (moves == 1 && (is_last || opens_aside || self.is_numbered()))
                }
                (_, Some(_)) => moves > 1 || (moves == 1 && is_last),
                _ => {
                    moves > 2
                        || before
                            .last()
                            .is_some_and(|it| it.kind == Kind::Number { value: 1, is_dotted: true })
                }
            };
            if is_game {
                let skipped = if at == 0 { 0 } else { label.map_or(0, |label| label + 1) };
                // `Black:` before a move is its colour.
                let is_colour = before.iter().any(|token| matches!(token.kind, Kind::Colour(_)));
                return Some(at + if is_colour { 0 } else { skipped });
            }
            at += stretch.len() + 1;
        }
        None
    }

    /// Whether a slash joins this move to the one before it.
    fn is_slashed(&self, token: &Token) -> bool {
        let before = self.text[..token.span.start].strip_suffix('/');
        token.kind.is_move() && before.is_some_and(|text| text.ends_with(char::is_numeric))
    }

    fn is_numbered(&self) -> bool {
        matches!(self.kinds().next(), Some(Kind::Number { value: 1, .. }))
    }

    /// As `span`, with the question mark after it.
    fn sentence(&self, tokens: &[Token]) -> &'a str {
        let Some((first, last)) = tokens.first().zip(tokens.last()) else { return "" };
        let rest = self.text[last.span.end..].trim_start_matches(['?', '？']);
        &self.text[first.span.start..self.text.len() - rest.len()]
    }

    fn span(&self, tokens: &[Token]) -> &'a str {
        let ends = tokens.first().zip(tokens.last());
        ends.map_or("", |(first, last)| &self.text[first.span.start..last.span.end])
    }
}

fn points(tokens: &[Token]) -> Vec<Named> {
    let point = |token: &Token| {
        if let Kind::Point(point) = token.kind { Some(point) } else { token.mention }
    };
    tokens.iter().filter_map(point).collect()
}

/// Whether the first point is the code of the opening that the next three make, as in `D4 h8 h9 i9`.
pub(super) fn names_opening(points: impl Iterator<Item = Named>) -> bool {
    let [first, CENTRE, second, third] = points.take(4).collect::<Vec<_>>()[..] else {
        return false;
    };
    let size = Ruleset::default().size();
    let place = |(column, row): Named| size.point(column, 15 - row).unwrap_or(Point::new(0, 0));
    NamedOpening::of(size, [CENTRE, second, third].map(place))
        .is_some_and(|opening| opening.code() == code(first))
}

fn code((column, row): Named) -> String {
    format!("{}{row}", char::from(b'A' + column as u8))
}

/// Whether a point is spelled as the code of some opening.
fn is_code(point: Named) -> bool {
    NamedOpening::from_code(&code(point)).is_some()
}

/// Whether the first of these lines has one point from this token on, which stands apart from the
/// moves below it.
fn is_heading(lines: &[Line], start: usize) -> bool {
    let ([point], rest) = (&points(&lines[0].tokens[start..])[..], &lines[1..]) else {
        return false;
    };
    let Some((next, start)) = rest.iter().take(5).find_map(|line| Some((line, line.start()?)))
    else {
        return false;
    };
    let restarts = next.tokens[start].kind == Kind::Number { value: 1, is_dotted: true };
    let is_unlike = next.count(Kind::is_move) > 2 || (lines[0].has_words() && !next.has_words());
    *point != CENTRE
        && (restarts
            || is_unlike
            || (next.points().first() == Some(&CENTRE) && is_code(*point))
            || names_opening(lines.iter().take(8).flat_map(Line::points)))
}

/// The line and the token at which the moves start.
pub(super) fn find_start(lines: &[Line]) -> Option<(usize, usize)> {
    // `R1 Ann` is a title if moves follow, and `h8 oops` is a game if none do.
    let mut doubtful = None;
    // `hh8` is a mistyped first move if moves follow, and nothing if none do.
    let mut mistyped = None;
    for (index, line) in lines.iter().enumerate() {
        if let Some(token) = line.start().filter(|&start| !is_heading(&lines[index..], start)) {
            return Some(mistyped.filter(|_| token == 0).map_or((index, token), |line| (line, 0)));
        }
        let is_slip = |token: &Token| {
            token.kind == Kind::Typo && line.text[token.span.clone()].contains(char::is_numeric)
        };
        if line.has_words() {
            mistyped = None;
        } else if line.tokens.iter().any(is_slip) {
            mistyped = mistyped.or(Some(index));
        }
        let is_terse = line.count(|kind| kind == Kind::Word) < 2;
        doubtful = doubtful.or((is_terse && line.opens_with_move()).then_some((index, 0)));
    }
    doubtful
}

/// Whether brackets are only punctuation, as in `[h8, i9]`, `(h8)(i9)` or `h8 (i9) j10 (k11)`.
fn brackets_are_plain(lines: &[Line]) -> bool {
    let (mut depth, mut outside) = (0_usize, 0);
    let mut groups: Vec<usize> = Vec::new();
    for kind in lines.iter().flat_map(Line::kinds) {
        match (kind, groups.last_mut().filter(|_| depth > 0)) {
            (Kind::Open, None) => groups.push(0),
            (Kind::Word, Some(moves)) => *moves += 2,
            (Kind::Point(_), Some(moves)) => *moves += 1,
            (Kind::Point(_), None) => outside += 1,
            _ => {}
        }
        depth =
            (depth + usize::from(kind == Kind::Open)).saturating_sub((kind == Kind::Close).into());
    }
    let singles = groups.iter().filter(|&&moves| moves == 1).count();
    outside == 0 || (singles > 1 && singles + 1 >= outside)
}

/// Whether a slash stands in one place only, where it parts the choices for a move: `i8/j8/f7`.
fn has_choices(lines: &[Line]) -> bool {
    let (mut plain, mut places) = (0, 0);
    for line in lines.iter().filter(|line| line.count(Kind::is_move) > 0) {
        let mut was_slashed = false;
        for token in line.tokens.iter().filter(|token| token.kind.is_move()) {
            let is_slashed = line.is_slashed(token);
            plain += usize::from(!is_slashed);
            places += usize::from(is_slashed && !was_slashed);
            was_slashed = is_slashed;
        }
    }
    places == 1 && plain > 2
}

/// Sorts the lines of a game into moves and remarks.
pub(super) fn items<'a>(lines: &[Line<'a>]) -> Vec<Item<'a>> {
    let has_asides = !brackets_are_plain(lines);
    let has_choices = has_choices(lines);
    let mut items = Vec::new();
    // How many brackets that earlier lines opened are still open.
    let mut depth = 0;
    for line in lines {
        let mut rest = &line.tokens[..];
        // A number that ends a line of moves is a time.
        if let [before @ .., Token { kind: Kind::Number { is_dotted: false, .. }, .. }] = rest
            && before.last().is_some_and(|token| token.kind.is_move())
        {
            rest = before;
        }
        while let Some(first) = rest.first() {
            let is_aside = depth > 0 || (has_asides && first.kind == Kind::Open);
            let choices = rest.iter().take_while(|it| has_choices && line.is_slashed(it)).count();
            let is_garbled = !is_aside && is_garbled(rest, line);
            let remark = match (is_aside, is_garbled) {
                (true, _) => aside_length(rest, &mut depth),
                (_, true) => 0,
                _ if choices > 0 => choices,
                _ => prose_length(rest, line),
            };
            let (taken, left) = rest.split_at(remark.max(1));
            items.push(match remark {
                0 => {
                    Item::Token(if is_garbled { Kind::Typo } else { first.kind }, line.span(taken))
                }
                _ => match taken {
                    [open, colour @ Token { kind: Kind::Colour(_), .. }, _]
                        if open.kind == Kind::Open =>
                    {
                        Item::Token(colour.kind, line.span(taken))
                    }
                    _ => {
                        let kind =
                            if is_aside || choices > 0 { Remark::Aside } else { Remark::Prose };
                        Item::Remark { text: line.sentence(taken), points: points(taken), kind }
                    }
                },
            });
            rest = left;
        }
    }
    items
}

/// One odd word between two moves is more likely a garbled move than a remark.
fn is_garbled(tokens: &[Token], line: &Line) -> bool {
    let [word, next, ..] = tokens else { return false };
    let text = line.span(&tokens[..1]);
    let follows = tokens.len() < line.tokens.len();
    follows && word.kind == Kind::Word && next.kind.is_move() && text.is_ascii() && text.len() > 2
}

/// Up to the bracket that closes the aside, or else to the end of the line.
fn aside_length(tokens: &[Token], depth: &mut usize) -> usize {
    for (at, token) in tokens.iter().enumerate() {
        *depth += usize::from(token.kind == Kind::Open);
        *depth -= usize::from(token.kind == Kind::Close);
        if *depth == 0 {
            return at + 1;
        }
    }
    tokens.len()
}

/// How far a remark that starts here goes: to the next numbered move. 0 if none starts.
fn prose_length(tokens: &[Token], line: &Line) -> usize {
    let is_text = |token: &Token| matches!(token.kind, Kind::Word | Kind::Typo);
    let mut telling = tokens.iter().take(6).filter(|it| it.kind.is_move() || is_text(it));
    let starts = match tokens[0].kind {
        Kind::Word => true,
        // As in "White resigned", where it is the colour of no move.
        Kind::Colour(_) => telling.next().is_some_and(|next| next.kind == Kind::Word),
        // A short word such as a name, unless it has a digit or stands among moves.
        Kind::Typo => {
            !line.span(&tokens[..1]).contains(char::is_numeric)
                && telling.nth(1).is_some_and(|next| next.kind == Kind::Word)
        }
        _ => false,
    };
    if !starts {
        return 0;
    }
    let ends = |two: &[Token]| {
        matches!(two[0].kind, Kind::Number { is_dotted: true, .. })
            && (two[1].kind.is_move() || matches!(two[1].kind, Kind::Colour(_)))
    };
    let next_move = tokens.windows(2).position(ends);
    let score = tokens
        .iter()
        .take(next_move.unwrap_or(tokens.len()))
        .position(|it| matches!(it.kind, Kind::Score(_)));
    score.or(next_move).unwrap_or(tokens.len())
}
