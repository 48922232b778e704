//! A game as a reader found it, and its way through the referee.

use super::{Format, Hints, MAX_GAMES, MAX_NODES, ReadError, Record, Report, Warning, excerpt};
use crate::board::{Point, Size, Stone};
use crate::game::{Cut, Game, Illegal, NodeId, Seat, Step, Tree};
use crate::rules::{Opening, Outcome, Rule, Ruleset};

/// Stands for a move that is on no board, so that the referee cuts its branch.
const NOWHERE: Point = Point::new(u8::MAX, u8::MAX);

/// Counts what a file has asked for, to refuse it before memory runs out.
#[derive(Default)]
pub(super) struct Budget {
    nodes: usize,
    values: usize,
    games: usize,
}

impl Budget {
    pub fn node(&mut self) -> Result<(), ReadError> {
        self.nodes += 1;
        if self.nodes > MAX_NODES { Err(ReadError::TooManyNodes) } else { Ok(()) }
    }

    /// Property values and set-up stones, of which a few bytes of SGF can ask for hundreds.
    pub fn values(&mut self, count: usize) -> Result<(), ReadError> {
        self.values += count;
        if self.values > 4 * MAX_NODES { Err(ReadError::TooManyNodes) } else { Ok(()) }
    }

    pub fn game(&mut self, format: Format) -> Result<Draft, ReadError> {
        self.games += 1;
        if self.games > MAX_GAMES { Err(ReadError::TooManyGames) } else { Ok(Draft::new(format)) }
    }
}

/// Names and a result that a record gives by seat, not by colour.
#[derive(Default)]
pub(super) struct Seating {
    pub names: [String; 2],
    pub ratings: [String; 2],
    pub winner: Option<Seat>,
    pub drawn: bool,
    /// The first seat's colour, if the record leaves that to be guessed.
    pub guess: Option<Stone>,
}

/// A move as it was written, kept for the warning.
struct Spelling {
    node: NodeId,
    text: String,
    readable: bool,
}

pub(super) struct Draft {
    pub tree: Tree,
    /// What the record states.
    pub size: Option<(u8, u8)>,
    pub k: Option<u8>,
    pub rule: Option<Rule>,
    pub opening: Option<Opening>,
    pub seating: Option<Seating>,
    pub report: Report,
    /// The size that the reader had to assume before it could place a stone.
    pub assumed_size: Option<(u8, u8)>,
    /// Where [`Draft::append`] adds.
    pub tip: NodeId,
    /// How many stones and passes [`Draft::append`] has added.
    pub moves: usize,
    spellings: Vec<Spelling>,
}

impl Draft {
    pub fn new(format: Format) -> Self {
        Self {
            tree: Tree::default(),
            size: None,
            k: None,
            rule: None,
            opening: None,
            seating: None,
            report: Report::new(format),
            assumed_size: None,
            tip: NodeId::ROOT,
            moves: 0,
            spellings: Vec::new(),
        }
    }

    /// Whose move comes next, in a record whose moves alternate.
    pub fn turn(&self) -> Stone {
        if self.moves.is_multiple_of(2) { Stone::Black } else { Stone::White }
    }

    pub fn append(&mut self, step: Step) {
        self.tip = self.tree.add(self.tip, step);
        self.moves += usize::from(step.is_move());
    }

    /// Adds a stone, with how it was written in case it proves to be off the board.
    pub fn append_stone(&mut self, stone: Stone, x: i32, y: i32, text: impl FnOnce() -> String) {
        let on_some_board = |side| u8::try_from(side).ok().filter(|&side| side < Size::MAX);
        let point = on_some_board(x).zip(on_some_board(y)).map(|(x, y)| Point::new(x, y));
        self.append(Step::Play(stone, point.unwrap_or(NOWHERE)));
        let (width, height) = self.size.or(self.assumed_size).unwrap_or((Size::MIN, Size::MIN));
        if point.is_none_or(|point| point.x >= width || point.y >= height) {
            self.spellings.push(Spelling { node: self.tip, text: text(), readable: true });
        }
    }

    /// Adds what should have been a move and is not.
    pub fn append_unreadable(&mut self, text: &str) {
        self.append(Step::Play(self.turn(), NOWHERE));
        self.spellings.push(Spelling { node: self.tip, text: excerpt(text), readable: false });
    }

    pub fn set_info(&mut self, key: &str, value: &str) {
        if !value.trim().is_empty() {
            self.tree.notes_mut(NodeId::ROOT).set(key, value.trim());
        }
    }

    /// The smallest of the format's usual boards that has room for a point this far from a corner.
    pub fn usual_size(&self, reach: u8) -> (u8, u8) {
        let sides: &[u8] = match self.report.format {
            Format::Rec => &[20],
            Format::Psq => &[15, 20],
            _ => &[15, 19, 20],
        };
        let side = sides.iter().copied().find(|&side| side >= reach).unwrap_or(Size::MAX);
        (side, side)
    }

    pub fn judge(mut self, hints: Hints) -> Result<Record, ReadError> {
        self.report.size_assumed = self.size.is_none();
        self.report.rule_assumed = self.rule.is_none();
        let known = self.size.or(self.assumed_size).or(hints.size());
        let (width, height) = known.unwrap_or_else(|| self.usual_size(self.reach()));
        let size = Size::new(width, height)
            .ok_or_else(|| ReadError::Board(format!("{width}x{height}")))?;
        self.drop_stones_off(size);

        let (ruleset, cuts) = self.choose_ruleset(size, hints)?;
        for cut in &cuts {
            let (tree, spellings) = (&self.tree, &self.spellings);
            self.report.warn(|| bad_move(cut, tree.step(cut.node).name(size), spellings));
        }
        let mut game = Game::from_judged(ruleset, self.opening, self.tree, &cuts);
        game.seek(usize::MAX);
        if let Some(seating) = self.seating {
            seating.apply(&mut game);
        }
        Ok(Record { game, report: self.report })
    }

    /// With no rule given, the format's usual one, unless only another lets the play go on.
    fn choose_ruleset(&self, size: Size, hints: Hints) -> Result<(Ruleset, Vec<Cut>), ReadError> {
        use Rule::{Freestyle, Renju, Standard};
        let (width, height) = (size.width(), size.height());
        let k = self.k.or(hints.k).unwrap_or(width.max(height).min(5));
        let given = self.rule.or(hints.rule);
        let rules = match self.report.format {
            _ if given.is_some() => given.as_slice(),
            Format::RenLib if k == 5 => &[Renju, Freestyle, Standard],
            Format::PlayOk => &[Standard, Freestyle],
            _ => &[Freestyle, Standard],
        };
        let judge = |rule| {
            let ruleset = Ruleset::new(width, height, k, rule).map_err(ReadError::Ruleset)?;
            Ok((ruleset, Game::from_tree(ruleset, self.opening, self.tree.clone()).1))
        };
        let goes_on = |cuts: &[Cut]| cuts.iter().all(|cut| cut.reason != Illegal::GameOver);
        let usual = judge(rules[0])?;
        if goes_on(&usual.1) {
            return Ok(usual);
        }
        let mut others = rules[1..].iter().filter_map(|&rule| judge(rule).ok());
        Ok(others.find(|(_, cuts)| goes_on(cuts)).unwrap_or(usual))
    }

    /// How many columns or rows the stones need.
    fn reach(&self) -> u8 {
        let points = self.tree.preorder().flat_map(|id| {
            let setup = self.tree.notes(id).setup.iter().map(|&(point, _)| point);
            setup.chain(self.tree.step(id).point())
        });
        points
            .filter(|&point| point != NOWHERE)
            .map(|point| point.x.max(point.y) + 1)
            .max()
            .unwrap_or(0)
    }

    fn drop_stones_off(&mut self, size: Size) {
        let strays = |&id: &NodeId| self.tree.notes(id).setup.iter().any(|s| !size.contains(s.0));
        for id in self.tree.preorder().filter(strays).collect::<Vec<_>>() {
            self.tree.notes_mut(id).setup.retain(|&(point, _)| {
                if !size.contains(point) {
                    self.report.warn(|| Warning::BadStone { text: point.letters() });
                }
                size.contains(point)
            });
        }
    }
}

fn bad_move(cut: &Cut, name: String, spellings: &[Spelling]) -> Warning {
    let spelling = spellings.iter().find(|spelling| spelling.node == cut.node);
    let text = match spelling {
        Some(spelling) if !spelling.readable || cut.reason == Illegal::OffBoard => &spelling.text,
        _ => &name,
    };
    let reason = spelling.is_none_or(|spelling| spelling.readable).then(|| cut.reason.clone());
    Warning::BadMove { number: cut.number, text: text.clone(), reason }
}

impl Seating {
    /// Files the names and the result under the colours that the seats ended up with.
    fn apply(self, game: &mut Game) {
        let first = match (self.guess, self.winner, game.outcome()) {
            (Some(_), Some(Seat::First), Some(&Outcome::Win { winner, .. })) => winner,
            (Some(_), Some(Seat::Second), Some(&Outcome::Win { winner, .. })) => winner.other(),
            (Some(guess), ..) => guess,
            _ if game.phase().seat_of(Stone::White) == Seat::First => Stone::White,
            _ => Stone::Black,
        };
        for (index, (seat, stone)) in
            [(Seat::First, first), (Seat::Second, first.other())].into_iter().enumerate()
        {
            let [name, rating, win] = match stone {
                Stone::Black => ["PB", "BR", "B+"],
                Stone::White => ["PW", "WR", "W+"],
            };
            game.set_property(NodeId::ROOT, name, self.names[index].trim());
            game.set_property(NodeId::ROOT, rating, self.ratings[index].trim());
            if self.winner == Some(seat) {
                game.set_property(NodeId::ROOT, "RE", win);
            }
        }
        if self.drawn {
            game.set_property(NodeId::ROOT, "RE", "0");
        }
    }
}
