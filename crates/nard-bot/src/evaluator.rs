use nard_core::{Chances, Learning, Next, Result, Seat, quick_hash};
use nard_net::{Net, Pass};

use crate::legend::{Encoder, Legend};
use crate::model::OUTPUTS;

/// The net's latest answers are kept in so many slots, once it has given enough to make that worth the room.
const SLOTS: usize = 1 << 13;
const ANSWERS_BEFORE_KEEPING: usize = 500;

/// Gives the chances in positions as they stand, by a net.
pub(crate) struct Evaluator<'a, G> {
    game: &'a G,
    net: &'a Net,
    encoder: Encoder<'a>,
    reads_sketches: bool,
    pass: Pass,
    chances: Vec<Chances>,
    answers: usize,
    /// The hash of a state, and the net's guess. Different throws often reach the same position.
    kept: Vec<(u64, [f32; OUTPUTS])>,
}

impl<'a, G: Learning> Evaluator<'a, G> {
    pub(crate) fn new(game: &'a G, net: &'a Net, legend: &'a Legend) -> Self {
        let (encoder, pass, (chances, answers, kept)) =
            (legend.encoder(net.inputs()), Pass::new(net), Default::default());
        Evaluator { game, net, encoder, reads_sketches: false, pass, chances, answers, kept }
    }

    /// For a [`crate::Model::quick`] net.
    pub(crate) fn of_sketches(game: &'a G, net: &'a Net, legend: &'a Legend) -> Self {
        Evaluator { reads_sketches: true, ..Evaluator::new(game, net, legend) }
    }

    /// The chances of `seat` in some states that are much alike: by the rules at the end, else by a table or the net.
    pub(crate) fn chances(&mut self, states: &[G::State], seat: Seat) -> Result<&[Chances]> {
        let Evaluator { game, net, encoder, reads_sketches, pass, chances, answers, kept } = self;
        encoder.read(*game, states)?;
        *answers += states.len();
        if *answers > ANSWERS_BEFORE_KEEPING {
            kept.resize(SLOTS, Default::default());
        }
        let mut in_batch = false;
        let mut ask = |index, state| {
            let inputs =
                if *reads_sketches { encoder.sketch(*game, state, index) } else { encoder.inputs(*game, state, index) };
            let continues = std::mem::replace(&mut in_batch, true);
            probabilities(if continues { pass.next(net, inputs) } else { pass.first(net, inputs) })
        };
        let mut guess = |index, state| {
            let key = quick_hash(state);
            let Some(slot) = kept.get_mut(key as usize % SLOTS) else { return ask(index, state) };
            if slot.0 != key {
                *slot = (key, ask(index, state));
            }
            slot.1
        };
        chances.clear();
        chances.extend(states.iter().enumerate().map(|(index, state)| {
            known(*game, state, seat)
                .unwrap_or_else(|| seen_by(*game, state, seat, bounded(*game, state, guess(index, state))))
        }));
        Ok(chances)
    }
}

/// The chances of `seat`, where no net is needed: by the rules at the end, or by a table.
#[inline]
pub(crate) fn known<G: Learning>(game: &G, state: &G::State, seat: Seat) -> Option<Chances> {
    match game.next(state) {
        Next::Over(outcome) => Some(Chances::of(outcome, seat)),
        _ => game.solve(state).map(|own| seen_by(game, state, seat, graded(game, own))),
    }
}

/// Turns the chances of the seat whose turn it is into those of `seat`.
#[inline]
fn seen_by<G: Learning>(game: &G, state: &G::State, seat: Seat, own: Chances) -> Chances {
    if game.next(state).seat() == Some(seat) { own } else { own.flipped() }
}

/// Which of a net's outputs the rules leave open.
#[inline]
pub(crate) fn possible<G: Learning>(game: &G, state: &G::State) -> [bool; OUTPUTS] {
    <[f32; OUTPUTS]>::from(bounded(game, state, [0.5; OUTPUTS])).map(|chance| chance > 0.0)
}

/// The index of the first of the highest `scores`.
pub(crate) fn highest(scores: impl Iterator<Item = f32>) -> usize {
    scores.enumerate().fold((0, f32::NEG_INFINITY), |best, it| if it.1 > best.1 { it } else { best }).0
}

/// What a value net's outputs stand for. The system's own `exp` would differ from a browser's in the last bit.
#[inline]
pub(crate) fn probabilities(outputs: &[f32]) -> [f32; OUTPUTS] {
    std::array::from_fn(|index| 1.0 / (1.0 + libm::expf(-outputs[index].clamp(-30.0, 30.0))))
}

/// A net's guess for the seat whose turn it is, less what cannot happen.
pub(crate) fn bounded<G: Learning>(game: &G, state: &G::State, guess: [f32; OUTPUTS]) -> Chances {
    graded(game, game.likely_bound(state, guess.into()))
}

/// No kind of win that the game lacks, and none likelier than the lesser kind that includes it.
pub(crate) fn graded<G: Learning>(game: &G, chances: Chances) -> Chances {
    let top = game.info().top_grade;
    let within = |grade: u8, chance: f32, lesser: f32| if grade <= top { chance.min(lesser) } else { 0.0 };
    let win_gammon = within(2, chances.win_gammon, chances.win);
    let lose_gammon = within(2, chances.lose_gammon, 1.0 - chances.win);
    let win_backgammon = within(3, chances.win_backgammon, win_gammon);
    let lose_backgammon = within(3, chances.lose_backgammon, lose_gammon);
    Chances { win: chances.win, win_gammon, win_backgammon, lose_gammon, lose_backgammon }
}
