//! The small net that copies a large one, to prune for it: see [`Model::quick`].

use nard_core::{Chances, Inputs, Learning, Result};
use nard_net::{Gradient, Net, Optimiser, Pass};

use super::schedule::Schedule;
use crate::evaluator::{possible, probabilities};
use crate::model::{Model, OUTPUTS};

const HIDDEN: [usize; 2] = [128, 32];
/// A new one prunes once it has learned from so many positions.
const APPRENTICESHIP: u64 = 1_000_000;
/// One that goes on takes the steps of a net this practised at most, to keep up with the large one.
const RESUMED_AT_MOST: u64 = 20_000_000;
/// An error that two plays share changes no choice, so one that parts them counts so many times more.
const RIVALRY: f32 = 6.0;

/// Pairs of plays of one throw, one after the other, and the chances that the large net gives the side to throw in each.
pub(super) type Judged<S> = (Vec<S>, Vec<Chances>);

pub(super) struct Understudy {
    net: Net,
    average: Net,
    optimiser: Optimiser,
    gradient: Gradient,
    positions: u64,
}

impl Understudy {
    /// The model's own, or a new one that has weights only for what the sketches of some `states` show.
    pub(super) fn new<G: Learning>(game: &G, model: &Model, states: &[G::State]) -> Understudy {
        let fresh = || {
            let (mut wiring, mut inputs) = (vec![None; model.value.inputs()], Inputs::default());
            for state in states {
                inputs.clear();
                game.sketch(state, &mut inputs);
                let shown = inputs.values().iter().enumerate().filter(|&(_, &input)| input != 0.0);
                shown.for_each(|(index, _)| wiring[index] = Some(index));
            }
            (Net::random(wiring.len(), &HIDDEN, OUTPUTS, model.games).rewired(&wiring), 0)
        };
        let (net, positions) =
            model.quick.clone().map_or_else(fresh, |net| (net, model.positions.clamp(APPRENTICESHIP, RESUMED_AT_MOST)));
        let (optimiser, gradient) = (Optimiser::new(&net), Gradient::new(&net));
        Understudy { average: net.clone(), net, optimiser, gradient, positions }
    }

    /// Takes a step on what the large net has judged, and becomes the model's quick net if it is fit to.
    pub(super) fn learn<G: Learning>(
        &mut self,
        game: &G,
        model: &mut Model,
        (states, labels): &Judged<G::State>,
    ) -> Result<()> {
        let schedule = Schedule::after(self.positions);
        let (mut encoder, mut passes) =
            (model.legend.encoder(self.net.inputs()), [(); 2].map(|()| Pass::new(&self.net)));
        encoder.read(game, states)?;
        for first in (0..states.len()).step_by(2) {
            let [one, other] = [0, 1].map(|side| {
                let (index, state) = (first + side, &states[first + side]);
                let guess = probabilities(passes[side].first(&self.net, encoder.sketch(game, state, index)));
                let (label, possible) = (<[f32; OUTPUTS]>::from(labels[index]), possible(game, state));
                std::array::from_fn::<_, OUTPUTS, _>(|at| possible[at].then(|| guess[at] - label[at]))
            });
            for (pass, (own, rival)) in passes.iter().zip([(one, other), (other, one)]) {
                let slope = |at: usize| own[at].map_or(0.0, |own| own + RIVALRY * (own - rival[at].unwrap_or(0.0)));
                self.gradient.add(&self.net, pass, &std::array::from_fn::<_, OUTPUTS, _>(slope));
            }
        }
        self.positions = self.positions.saturating_add(states.len() as u64);
        self.optimiser.step(&mut self.net, &mut self.gradient, schedule.rate);
        self.average.approach(&self.net, schedule.averaging);
        if self.positions >= APPRENTICESHIP {
            model.quick = Some(self.average.clone());
        }
        Ok(())
    }
}
