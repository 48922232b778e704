//! Depth-first proof-number search, which goes where the defender has the fewest answers.

use super::expand::{Attack, Expansion, legal};
use super::hidden::Answers;
use crate::engine::board::{Board, Cell, CellSet, Threat, shape};
use crate::engine::budget::Budget;
use crate::engine::random::mix;
use crate::engine::table::{Slot, Table};

/// As a number of moves left: no limit.
pub const UNLIMITED: u8 = u8::MAX;
const NEVER: u32 = u32::MAX;
const MAX_EFFORT: u32 = NEVER - 1;

/// The least effort that could still prove the attack, and refute it.
#[derive(Clone, Copy, Default)]
pub struct ProofNumbers {
    proof: u32,
    disproof: u32,
    /// Once proven: the attacker's moves to five.
    moves: u8,
}

impl ProofNumbers {
    const FAILED: Self = Self { proof: NEVER, disproof: 0, moves: 0 };

    const fn won(moves: u8) -> Self {
        Self { proof: 0, disproof: NEVER, moves }
    }

    pub fn won_in(self) -> Option<u8> {
        (self.proof == 0).then_some(self.moves)
    }

    pub fn has_failed(self) -> bool {
        self.disproof == 0
    }

    fn no_quicker_than(self, other: Self) -> Self {
        Self { moves: self.moves.max(other.moves), ..self }
    }

    fn is_settled(self) -> bool {
        self.proof == 0 || self.has_failed()
    }

    /// The effort for one side to get its way, and for the other.
    fn efforts(self, attacking: bool) -> (u32, u32) {
        if attacking { (self.proof, self.disproof) } else { (self.disproof, self.proof) }
    }
}

/// A position's numbers in 16 bytes. Efforts are kept as the top half of an `f32`'s bits, less the
/// sign.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    key: u64,
    efforts: [u16; 2],
    moves: u8,
    /// The logarithm of the nodes that it took.
    work: u8,
}

impl Slot for Entry {
    fn key(&self) -> u64 {
        self.key
    }
}

impl Entry {
    fn numbers(self, left: u8) -> Option<ProofNumbers> {
        let unpack = |effort: u16| (f32::from_bits(u32::from(effort) << 15) as u32).min(MAX_EFFORT);
        match self.efforts.map(unpack) {
            [0, _] => (self.moves <= left).then_some(ProofNumbers::won(self.moves)),
            [_, 0] => Some(ProofNumbers::FAILED),
            [proof, disproof] => Some(ProofNumbers { proof, disproof, moves: 0 }),
        }
    }
}

pub struct Prover<'a> {
    pub board: &'a mut Board,
    pub table: &'a mut Table<Entry>,
    pub budget: &'a mut Budget,
    pub attack: Attack,
    /// The children of every node on the current path.
    pub children: Vec<(Cell, ProofNumbers)>,
}

impl Prover<'_> {
    /// Searches until the attack is proven or refuted, or the budget stops.
    pub fn settle(&mut self, left: u8) -> ProofNumbers {
        let numbers = self.recall(self.board.key(), left);
        let settled = numbers.filter(|numbers| numbers.is_settled());
        settled.unwrap_or_else(|| self.search(left, NEVER, NEVER))
    }

    /// As [`Self::settle`], for a defender who is under no immediate threat and may play anywhere.
    pub fn settle_quiet(&mut self, left: u8) -> ProofNumbers {
        // If even a pass holds, that is the end of it.
        self.board.pass();
        let after_pass = self.settle(left);
        self.board.pass();
        if after_pass.won_in().is_none() {
            return after_pass;
        }
        let cells = legal(self.board, self.board.empty_cells());
        let numbers =
            cells.map_or(after_pass, |cells| self.search_moves(cells, left, NEVER, NEVER));
        numbers.no_quicker_than(after_pass)
    }

    fn key(&self, position: u64) -> u64 {
        position ^ mix(self.attack.attacker as u64 * 4096 + self.attack.weapons as u64 * 16384)
    }

    pub fn recall(&self, position: u64, left: u8) -> Option<ProofNumbers> {
        let key = self.key(position);
        let numbers = |key| self.table.get(key)?.numbers(left);
        match numbers(key) {
            known if left == UNLIMITED => known,
            known => {
                known.filter(|known| known.is_settled()).or_else(|| numbers(key ^ mix(left.into())))
            }
        }
    }

    /// The limit after a move by the side to move.
    pub fn left_after(&self, left: u8) -> u8 {
        left - u8::from(self.board.turn() == self.attack.attacker && left != UNLIMITED)
    }

    /// Works on a node until one of its efforts reaches its limit.
    fn search(&mut self, left: u8, proof_limit: u32, disproof_limit: u32) -> ProofNumbers {
        self.budget.tick();
        let before = self.budget.nodes();
        let numbers = match self.attack.expand(self.board, left) {
            Expansion::Won(moves) => ProofNumbers::won(moves),
            Expansion::Failed => ProofNumbers::FAILED,
            Expansion::Moves(cells) => self.search_moves(cells, left, proof_limit, disproof_limit),
            Expansion::Quiet => match self.answers_to_hidden_threat(left) {
                Ok(Answers { spoilers, ignored }) => {
                    let numbers = self.search_moves(spoilers, left, proof_limit, disproof_limit);
                    numbers.no_quicker_than(ignored)
                }
                Err(numbers) => numbers,
            },
        };
        // What holds only under a limit is kept apart, so that it displaces no proof.
        let general = left == UNLIMITED || numbers.won_in().is_some();
        let key = self.key(self.board.key()) ^ if general { 0 } else { mix(left.into()) };
        let efforts = [numbers.proof, numbers.disproof]
            .map(|effort| ((effort as f32).to_bits() >> 15) as u16);
        let work = (self.budget.nodes() - before + 1).ilog2() as u8 + 1;
        let slot =
            self.table.slot(key, |entry| i32::from(entry.work) + 4 * i32::from(entry.moves > 0));
        *slot = Entry { key, efforts, moves: numbers.moves, work };
        numbers
    }

    fn search_moves(
        &mut self,
        cells: CellSet,
        left: u8,
        proof_limit: u32,
        disproof_limit: u32,
    ) -> ProofNumbers {
        let attacking = self.board.turn() == self.attack.attacker;
        let (start, left) = (self.children.len(), self.left_after(left));
        for cell in cells {
            let known = self.recall(self.board.key_after(cell), left);
            self.children.push((cell, known.unwrap_or_else(|| self.first_guess(cell, attacking))));
        }
        let limits = ProofNumbers { proof: proof_limit, disproof: disproof_limit, moves: 0 };
        let (our_limit, their_limit) = limits.efforts(attacking);
        let numbers = loop {
            let survey = Survey::of(&self.children[start..], attacking);
            let (ours, theirs) = survey.numbers.efforts(attacking);
            if ours >= our_limit || theirs >= their_limit || self.budget.is_stopped() {
                break survey.numbers;
            }
            let (cell, child) = self.children[start + survey.best];
            // Staying a little past the runner-up avoids switching back and forth.
            let ours = our_limit.min(survey.runner_up.saturating_add(survey.runner_up / 2 + 1));
            let theirs = their_limit - (theirs - child.efforts(attacking).1);
            let (prove, refute) = if attacking { (ours, theirs) } else { (theirs, ours) };
            self.board.play(cell);
            self.children[start + survey.best].1 = self.search(left, prove, refute);
            self.board.undo();
        };
        self.children.truncate(start);
        numbers
    }

    /// Strong threats are tried first.
    fn first_guess(&self, cell: Cell, attacking: bool) -> ProofNumbers {
        let proof = match self.board.threat(cell, self.board.turn()) {
            _ if !attacking => 2,
            Threat::FourThree => 1,
            Threat::DoubleThree | Threat::FourPlus => 3,
            Threat::Three => 6,
            Threat::Four | Threat::Unstoppable | Threat::Five => 8,
            Threat::None | Threat::Foul | Threat::Build => self.guess_for_quiet_move(cell),
        };
        ProofNumbers { proof, disproof: 1, moves: 0 }
    }

    /// The more a quiet move builds, the likelier it is to hide a threat.
    fn guess_for_quiet_move(&self, cell: Cell) -> u32 {
        let shapes = self.board.shapes(cell, self.board.turn());
        let makes_three = shapes.count(|shape| shape >= shape::THREE) > 0;
        match (makes_three, shapes.count(|shape| shape >= shape::OPEN_TWO)) {
            (true, 2..) => 8,
            (true, _) => 16,
            (false, 2..) => 24,
            (false, _) => 48,
        }
    }
}

/// What a node's children add up to.
struct Survey {
    numbers: ProofNumbers,
    /// The child that is easiest for the side to move, and the effort of the next easiest.
    best: usize,
    runner_up: u32,
}

impl Survey {
    fn of(children: &[(Cell, ProofNumbers)], attacking: bool) -> Self {
        let (mut best, mut least, mut runner_up, mut total) = (0, NEVER, NEVER, 0u32);
        for (index, (_, child)) in children.iter().enumerate() {
            let (ours, theirs) = child.efforts(attacking);
            total = total.saturating_add(theirs);
            runner_up = runner_up.min(ours.max(least));
            if ours < least {
                (best, least) = (index, ours);
            }
        }
        let lengths = children.iter().filter_map(|(_, child)| child.won_in());
        let numbers = match (attacking, least, total.min(MAX_EFFORT / 2)) {
            (true, 0, _) => ProofNumbers::won(lengths.min().unwrap_or(0).saturating_add(1)),
            (false, _, 0) => ProofNumbers::won(lengths.max().unwrap_or(0)),
            (true, _, 0) | (false, 0, _) => ProofNumbers::FAILED,
            (true, proof, disproof) | (false, disproof, proof) => {
                ProofNumbers { proof, disproof, moves: 0 }
            }
        };
        Self { numbers, best, runner_up }
    }
}
