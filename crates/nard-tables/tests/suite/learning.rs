//! What a net is shown.

use nard_core::{Dice, Game, Inputs, Learning, Next, Place, Seat};
use nard_tables::{Tables, TablesState};

use crate::posed::{SHIPPED, game, play_out};

fn positions(game: &Tables) -> Vec<TablesState> {
    let mut states = Vec::new();
    play_out(game, 1, 300, |state| states.push(*state));
    states.iter().filter_map(|state| game.position(*state.board(), state.turn()).ok()).collect()
}

#[test]
fn a_sketch_is_the_encoding_without_either_sides_outlook() {
    // Trained files rely on these places.
    let outlooks = [128..142, 270..284];
    let mut left_out = 0;
    for game in SHIPPED.iter() {
        for state in positions(game) {
            let (mut whole, mut sketch) = (Inputs::default(), Inputs::default());
            game.encode(&state, &mut whole);
            game.sketch(&state, &mut sketch);
            left_out += usize::from(whole != sketch);
            outlooks.iter().flat_map(Clone::clone).for_each(|index| whole.set(index, 0.0));
            assert_eq!(whole, sketch, "{}", game.info().id);
        }
    }
    assert!(left_out > 1000, "{left_out}");
}

#[test]
fn an_upset_position_is_one_that_the_game_allows() {
    let mut dice = Dice::seeded(1);
    for game in SHIPPED.iter() {
        let upset: Vec<_> = positions(game).iter().map(|state| (*state, game.upset(state, &mut dice))).collect();
        assert!(upset.iter().all(|(_, after)| after.is_some()), "{}", game.info().id);
        assert!(upset.iter().any(|(before, after)| Some(*before) != *after), "{}", game.info().id);
    }
}

#[test]
fn upsets_of_the_opening_include_back_games_primes_and_checkers_on_the_bar() {
    let (game, mut dice) = (game("backgammon"), Dice::seeded(1));
    let opening = game.position(game.options().board(), Seat::WHITE).unwrap();
    let upset: Vec<_> = (0..300).map(|_| game.upset(&opening, &mut dice).unwrap()).collect();
    assert!(upset.iter().all(|state| game.next(state) == Next::Throw(Seat::WHITE)));
    let made = |state: &TablesState, point| state.board().count(Seat::WHITE, Place::Cell(point)) >= 2;
    let count = |is: &dyn Fn(&TablesState) -> bool| upset.iter().filter(|state| is(state)).count();
    assert!(count(&|state| (19..=24).filter(|&point| made(state, point)).count() >= 2) > 30);
    assert!(count(&|state| (1..=14).any(|lowest| (lowest..lowest + 5).all(|point| made(state, point)))) > 5);
    assert!(count(&|state| state.board().count(Seat::WHITE, Place::Bar) > 0) > 30);
}
