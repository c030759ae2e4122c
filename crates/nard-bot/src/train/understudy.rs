//! The small net that copies a large one, to prune for it: see [`Model::quick`].

use nard_core::{Inputs, Learning, Result};
use nard_net::{Gradient, Net, Optimiser};

use super::schedule::Schedule;
use super::study::{self, Labelled};
use crate::model::{Model, OUTPUTS};

const HIDDEN: [usize; 2] = [128, 32];
/// A new one prunes once it has learned from so many positions.
const APPRENTICESHIP: u64 = 1_000_000;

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
        let (net, positions) = model.quick.clone().map_or_else(fresh, |net| (net, model.positions.max(APPRENTICESHIP)));
        let (optimiser, gradient) = (Optimiser::new(&net), Gradient::new(&net));
        Understudy { average: net.clone(), net, optimiser, gradient, positions }
    }

    /// Takes a step on what the large net has `judged`, and becomes the model's quick net if it is fit to.
    pub(super) fn learn<G: Learning>(
        &mut self,
        game: &G,
        model: &mut Model,
        judged: &Labelled<G::State>,
    ) -> Result<()> {
        let schedule = Schedule::after(self.positions);
        study::learn((game, &model.legend), (&self.net, true), judged, &mut self.gradient)?;
        self.positions = self.positions.saturating_add(judged.0.len() as u64);
        self.optimiser.step(&mut self.net, &mut self.gradient, schedule.rate);
        self.average.approach(&self.net, schedule.averaging);
        if self.positions >= APPRENTICESHIP {
            model.quick = Some(self.average.clone());
        }
        Ok(())
    }
}
