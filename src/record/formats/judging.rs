//! A draft's way through the referee: its size and rule are settled, and illegal branches are cut.

use super::draft::{Draft, NOWHERE, Seating, Spelling};
use super::source::fraction;
use super::{Assumption, Hints, ReadError, Record, Warning, names, opening};
use crate::board::{Size, Stone};
use crate::game::{Cut, Game, Illegal, Judge, NodeId, Seat, Tree};
use crate::rules::{Outcome, Rule, Ruleset};

pub(super) struct Judging {
    draft: Draft,
    size: Size,
    /// Under the rule that was given, or else the format's usual one.
    usual: Judge,
    /// With no rule given, those to try if moves follow the end of the game, the next one last.
    rivals: Vec<Judge>,
    overruns: bool,
    judged: usize,
}

impl Judging {
    pub fn new(mut draft: Draft, hints: Hints) -> Result<Self, ReadError> {
        let assumed =
            [(Assumption::Size, draft.size.is_none()), (Assumption::Rule, draft.rule.is_none())];
        draft
            .report
            .assumed
            .extend(assumed.into_iter().filter_map(|(what, is)| is.then_some(what)));
        let (width, height) =
            draft.known_size().unwrap_or_else(|| draft.usual_size(reach(&draft.tree)));
        let size = Size::new(width, height)
            .ok_or_else(|| ReadError::Board(format!("{width}x{height}")))?;
        drop_stones_off(&mut draft, size);
        opening::thread(&mut draft, size);

        let k = draft.k.or(hints.k).unwrap_or(width.max(height).min(5));
        let judge =
            |rule| Ruleset::new(width, height, k, rule).map(|it| Judge::new(it, draft.opening));
        let (usual, rivals) = match draft.rule.or(hints.rule) {
            Some(rule) => (judge(rule), Vec::new()),
            None => {
                let others = [Rule::Standard, Rule::Freestyle].into_iter();
                let others = others.filter(|&rule| rule != draft.usual_rule);
                let usual = judge(draft.usual_rule).or_else(|_| judge(Rule::Freestyle));
                (usual, others.filter_map(|rule| judge(rule).ok()).collect())
            }
        };
        let usual = usual.map_err(ReadError::Ruleset)?;
        Ok(Self { draft, size, usual, rivals, overruns: false, judged: 0 })
    }

    pub fn progress(&self) -> f64 {
        fraction(self.judged, self.draft.tree.allocated())
    }

    pub fn is_done(&self) -> bool {
        self.usual.is_done() && (!self.overruns || self.rivals.last().is_none_or(Judge::is_done))
    }

    /// Judges up to `most` more nodes, and tells how many it did.
    pub fn run(&mut self, most: usize) -> usize {
        if !self.usual.is_done() {
            let (judged, overruns) = run(&mut self.usual, &self.draft.tree, most);
            self.judged += judged;
            self.overruns |= overruns;
            return judged;
        }
        let Some(rival) = self.rivals.last_mut() else { return 0 };
        let (judged, overruns) = run(rival, &self.draft.tree, most);
        if overruns {
            self.rivals.pop();
        }
        judged
    }

    pub fn finish(mut self) -> Record {
        let judge = self.rivals.pop().filter(|_| self.overruns).unwrap_or(self.usual);
        let Draft { tree, mut report, spellings, seating, .. } = self.draft;
        for cut in &judge.cuts {
            report.warn(|| bad_move(cut, tree.step(cut.node).name(self.size), &spellings));
        }
        let (mut game, _) = judge.finish(tree);
        game.seek(usize::MAX);
        seat(seating, &mut game);
        if game.outcome().is_none() {
            game.decision = game.tree().notes(NodeId::ROOT).get("RE").and_then(names::decision);
        }
        game.shrink_to_fit();
        Record { game, report }
    }
}

/// Also tells whether a move of this run followed the end of its game.
fn run(judge: &mut Judge, tree: &Tree, most: usize) -> (usize, bool) {
    let known = judge.cuts.len();
    let judged = judge.run(tree, most);
    (judged, judge.cuts[known..].iter().any(|cut| cut.reason == Illegal::GameOver))
}

fn all_nodes(tree: &Tree) -> impl Iterator<Item = NodeId> {
    (0..tree.allocated()).filter_map(|index| tree.id(index))
}

/// How many columns or rows the stones need.
fn reach(tree: &Tree) -> u8 {
    let points = all_nodes(tree).flat_map(|id| {
        let setup = tree.notes(id).setup.iter().map(|&(point, _)| point);
        setup.chain(tree.step(id).point())
    });
    points
        .filter(|&point| point != NOWHERE)
        .map(|point| point.x.max(point.y) + 1)
        .max()
        .unwrap_or(0)
}

fn drop_stones_off(draft: &mut Draft, size: Size) {
    let strays = |&id: &NodeId| draft.tree.notes(id).setup.iter().any(|it| !size.contains(it.0));
    for id in all_nodes(&draft.tree).filter(strays).collect::<Vec<_>>() {
        draft.tree.notes_mut(id).setup.retain(|&(point, _)| {
            if !size.contains(point) {
                draft.report.warn(|| Warning::BadStone { text: point.letters() });
            }
            size.contains(point)
        });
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

/// Files the names and the result under the colours that the seats ended up with.
fn seat(seating: Seating, game: &mut Game) {
    let first = match (seating.guess, seating.winner, game.outcome()) {
        (Some(_), Some(Seat::First), Some(&Outcome::Win { winner, .. })) => winner,
        (Some(_), Some(Seat::Second), Some(&Outcome::Win { winner, .. })) => winner.other(),
        (Some(guess), ..) => guess,
        _ => game.phase().stone_of(Seat::First),
    };
    let mut state = |key, value: &str| {
        if !value.trim().is_empty() && game.tree().notes(NodeId::ROOT).get(key).is_none() {
            game.set_property(NodeId::ROOT, key, value.trim());
        }
    };
    for (seat, stone) in Seat::BOTH.into_iter().zip([first, first.other()]) {
        let [name, rating, win] = match stone {
            Stone::Black => ["PB", "BR", "B+"],
            Stone::White => ["PW", "WR", "W+"],
        };
        state(name, &seating.names[seat as usize]);
        state(rating, &seating.ratings[seat as usize]);
        if seating.winner == Some(seat) {
            state("RE", win);
        }
    }
    if seating.drawn {
        state("RE", "0");
    }
}
