use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Stone::{Black, White};
use wuziqi::game::Choice::{AddTwo, Take};
use wuziqi::game::Seat::{First, Second};
use wuziqi::game::{Game, Illegal, OpeningStep};
use wuziqi::rules::{Opening, Rule};

use crate::support::{play, point, square};

fn step(game: &Game) -> Option<OpeningStep> {
    game.opening_view().map(|opening| opening.step)
}

fn three_stones() -> Game {
    let mut game = Game::with_opening(square(15, 5, Rule::Renju), Some(Opening::Swap2));
    for name in ["h8", "i9", "j8"] {
        assert_eq!((step(&game), game.seat()), (Some(OpeningStep::Place), First));
        assert_eq!(
            (game.pass(), game.choose(AddTwo)),
            (Err(Illegal::NotAllowed), Err(Illegal::NotAllowed))
        );
        play(&mut game, name);
    }
    game
}

#[wasm_bindgen_test(unsupported = test)]
fn the_second_player_may_take_either_colour_and_white_then_moves() {
    for (colour, mover) in [(White, Second), (Black, First)] {
        let mut game = three_stones();
        assert_eq!((game.seat(), game.play(point("a1"))), (Second, Err(Illegal::MustChoose)));
        game.choose(Take(colour)).unwrap();
        assert_eq!(game.phase().seat_of(colour), Second);
        assert_eq!((game.turn(), game.seat(), game.move_count()), (White, mover, 3));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn adding_two_leaves_the_choice_to_the_first_player_and_undo_goes_back_through_it() {
    let mut game = three_stones();
    game.choose(AddTwo).unwrap();
    play(&mut game, "a1 a2");
    assert_eq!(game.position().board().get(point("a1")), Some(White));
    assert_eq!((game.seat(), game.choose(AddTwo)), (First, Err(Illegal::NotAllowed)));
    game.choose(Take(Black)).unwrap();
    assert_eq!((game.turn(), game.seat()), (White, Second));
    play(&mut game, "a3");

    let mut states = Vec::new();
    while game.undo_to(Second) {
        states.push((step(&game), game.move_count()));
    }
    let (place, choose) = (Some(OpeningStep::Place), Some(OpeningStep::Choose));
    assert_eq!(states, [(None, 5), (place, 4), (place, 3), (choose, 3)]);
    assert!(game.undo());
    assert_eq!((step(&game), game.seat()), (Some(OpeningStep::Place), First));
}
