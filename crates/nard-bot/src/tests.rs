//! The shipped backgammon nets, and what is built on them.

use std::sync::Arc;

use nard_core::{Dice, Game, Learning, Plays, Stakes};
use nard_tables::{Options, Tables, TablesState};

use crate::Model;
use crate::brain::Brain;
use crate::evaluator::Evaluator;
use crate::search::Depth;
use crate::turns::{mover, opened, thrown};

pub(crate) fn backgammon() -> (Tables, Model) {
    let model = Model::from_bytes("", include_bytes!("../../../weights/backgammon.nardnet")).unwrap();
    (Tables::new("backgammon", "".into(), "".into(), Options::backgammon()), model)
}

/// The turns of some games, with the dice thrown.
fn turns(game: &Tables, model: &Model) -> Vec<TablesState> {
    let (brain, mut dice, mut turns) = (Brain::new(Arc::new(model.clone())), Dice::seeded(1), Vec::new());
    let mut search = brain.search(game, &Stakes::default()).unwrap();
    for _ in 0..10 {
        let mut state = opened(game, &mut dice).unwrap();
        while let Some(seat) = game.next(&state).seat().filter(|_| game.solve(&state).is_none()) {
            turns.push(thrown(game, &state, Some(dice.throw(2))).unwrap());
            state = search.reply(&turns[turns.len() - 1], seat).unwrap().0;
        }
    }
    turns
}

#[test]
fn a_pruned_reply_is_nearly_as_good_as_the_best_and_has_the_large_nets_value() {
    let (game, model) = backgammon();
    let whole = Model { quick: None, ..model.clone() };
    let (turns, mut lost) = (turns(&game, &model), 0.0);
    assert!(model.quick.is_some());
    let brains = [model, whole].map(|model| Brain::new(Arc::new(model)));
    let [mut pruned, mut whole] = brains.each_ref().map(|brain| brain.search(&game, &Stakes::default()).unwrap());
    for state in &turns {
        let seat = mover(&game, state).unwrap();
        let (after, value) = pruned.reply(state, seat).unwrap();
        let equity = value.chances(seat).equity();
        assert!((whole.value(&after, Depth::exactly(0)).unwrap().chances(seat).equity() - equity).abs() < 1e-4);
        lost += whole.reply(state, seat).unwrap().1.chances(seat).equity() - equity;
    }
    assert!((-1e-5..0.002).contains(&(lost / turns.len() as f32)), "{lost} in {}", turns.len());
}

#[test]
fn the_quick_net_makes_the_same_of_a_sketch_as_of_the_whole_encoding() {
    let (game, model) = backgammon();
    let (quick, mut plays) = (model.quick.as_ref().unwrap(), Plays::default());
    let mut by_sketch = Evaluator::of_sketches(&game, quick, &model.legend);
    let mut by_encoding = Evaluator::new(&game, quick, &model.legend);
    for state in turns(&game, &model).iter().step_by(10) {
        game.plays(state, &mut plays).unwrap();
        let [one, other] =
            [&mut by_sketch, &mut by_encoding].map(|it| it.chances(plays.states(), state.turn()).unwrap());
        assert!(one.iter().zip(other).all(|(one, other)| (one.equity() - other.equity()).abs() < 0.01));
    }
}
