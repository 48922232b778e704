//! Other programs tell of an opening's swaps and offers beside the moves. Here they become steps.

use super::draft::Draft;
use crate::board::{Point, Size, Stone};
use crate::game::{Choice, NodeId, Step, Tree};
use crate::rules::{Opening, Phase, Stage};

/// The property that holds refused offers where they cannot be steps.
pub(super) const REFUSED: &str = "5A";
/// Every opening is over after this many stones.
const STONES: usize = 5;

#[derive(Default)]
pub(super) struct Story {
    pub opening: Option<Opening>,
    /// Whether the colours changed hands, at each chance in turn.
    pub swaps: Vec<bool>,
    /// The fifth moves that were offered. The one that was played may be among them.
    pub offers: Vec<Point>,
}

/// `R` or `+` for a swap and `-` for none, or else one yes or no.
pub(super) fn swaps(text: &str) -> Vec<bool> {
    let swap = |c| match c {
        'r' | '+' => Some(true),
        '-' => Some(false),
        _ => None,
    };
    match text.trim().to_ascii_lowercase().as_str() {
        "yes" => vec![true],
        "no" => vec![false],
        text => text.chars().take(STONES).map_while(swap).collect(),
    }
}

/// Puts the story's steps into the main line, as far as it tells them. Offers that do not fit the
/// rule, or have none, are kept as a property.
pub(super) fn thread(draft: &mut Draft, size: Size) {
    let story = std::mem::take(&mut draft.story);
    let opening = story.opening.filter(|opening| {
        draft.opening.is_none() && opening.least_side() <= size.width().min(size.height())
    });
    let mut is_offered = false;
    if let Some(opening) = opening
        && let Some(line) = first_stones(draft, &story)
    {
        draft.opening = Some(opening);
        is_offered = insert_steps(draft, opening, &story, &line, size);
    }
    if is_offered {
        draft.tree.notes_mut(NodeId::ROOT).set(REFUSED, "");
    } else if draft.info(REFUSED).is_none() {
        let played =
            draft.tree.main_line().filter_map(|id| draft.tree.step(id).point()).nth(STONES - 1);
        for point in story.offers.into_iter().filter(|&point| Some(point) != played) {
            draft.tree.notes_mut(NodeId::ROOT).add(REFUSED, &point.letters());
        }
    }
}

/// The main line's first stones. `None` for what is no game under an opening rule: set-up stones,
/// moves out of turn, or a tree of openings, whose owner adds moves and makes no choices.
fn first_stones(draft: &Draft, story: &Story) -> Option<Vec<(NodeId, Point)>> {
    let tree = &draft.tree;
    let is_told = !story.swaps.is_empty() || !story.offers.is_empty();
    let mut line = Vec::new();
    for id in tree.main_line() {
        let turn = if line.len().is_multiple_of(2) { Stone::Black } else { Stone::White };
        match tree.step(id) {
            _ if line.len() == STONES => break,
            _ if tree.notes(id).changes_position() => return None,
            _ if tree.next_sibling(id).is_some() && !is_told => return None,
            Step::Nothing => {}
            Step::Play(stone, point) if stone == turn => line.push((id, point)),
            _ => return None,
        }
    }
    Some(line)
}

/// The offers with the played one among them, if they are free points and the rule allows as many.
fn offers(opening: Opening, story: &Story, line: &[(NodeId, Point)], size: Size) -> Vec<Point> {
    let mut offers: Vec<Point> = Vec::new();
    let played = line.get(STONES - 1).map(|&(_, point)| point);
    let unlisted = played.filter(|point| !story.offers.contains(point));
    for point in unlisted.iter().chain(story.offers.iter().take(size.area())) {
        if !offers.contains(point) {
            offers.push(*point);
        }
    }
    let is_free = |point: &Point| {
        size.contains(*point) && line.iter().take(STONES - 1).all(|(_, stone)| stone != point)
    };
    let counts = match opening {
        Opening::Rif => 2..=2,
        Opening::Taraguchi10 => 2..=10,
        Opening::Yamaguchi | Opening::Soosyrv8 => 1..=usize::from(u8::MAX),
        _ => return Vec::new(),
    };
    // A record that lists its swaps would have listed its refused offers too, had there been any.
    let is_told = !story.offers.is_empty() || !story.swaps.is_empty();
    let fits = line.len() >= STONES - 1 && counts.contains(&offers.len());
    if is_told && fits && offers.iter().all(is_free) { offers } else { Vec::new() }
}

/// Returns whether the offers became steps.
fn insert_steps(
    draft: &mut Draft,
    opening: Opening,
    story: &Story,
    line: &[(NodeId, Point)],
    size: Size,
) -> bool {
    let offers = offers(opening, story, line, size);
    let mut to_offer = offers.iter();
    let mut swaps = story.swaps.iter().copied();
    let mut stones = line.iter().map(|&(id, _)| id);
    let mut tip = NodeId::ROOT;
    let mut phase = Phase::start(Some(opening));
    while let Some(stage) = phase.stage() {
        let step = match stage {
            Stage::Place { .. } | Stage::Select => {
                let Some(stone) = stones.next() else { break };
                tip = stone;
                phase = phase.after_stone();
                continue;
            }
            Stage::Choose { branch: Some((Choice::Offer, _)), .. } if !offers.is_empty() => {
                Some(Step::Choose(Choice::Offer))
            }
            Stage::Choose { by, .. } => {
                // The offers cannot stand without the choices before them, so nobody swapped.
                let swap = swaps.next().or((!offers.is_empty()).then_some(false));
                swap.map(|swap| Step::Choose(Choice::Take(if swap { by.other() } else { by })))
            }
            Stage::Declare { .. } => Some(Step::Choose(Choice::Declare(offers.len() as u8))),
            Stage::Offer { .. } => to_offer.next().copied().map(Step::Offer),
        };
        let next = match step {
            Some(Step::Choose(choice)) => phase.after_choice(choice),
            Some(_) => phase.after_offer(),
            None => None,
        };
        let (Some(step), Some(next)) = (step, next) else { break };
        tip = insert(&mut draft.tree, step, tip);
        phase = next;
    }
    !offers.is_empty() && to_offer.len() == 0
}

/// Puts a step into the main line, right after one of its nodes.
fn insert(tree: &mut Tree, step: Step, after: NodeId) -> NodeId {
    let next = tree.first_child(after);
    let id = tree.add(after, step);
    if let Some(next) = next {
        tree.detach(next);
        tree.attach(next, id, None);
        tree.make_first(id);
    }
    id
}
