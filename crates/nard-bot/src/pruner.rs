//! Picks the few plays of a throw that may be the best, by a small net, to spare a large one the rest.

use nard_core::{Chances, Learning, Result, Seat};

use crate::evaluator::Evaluator;
use crate::model::Model;

/// At most so many plays are kept, within so much equity of the best.
const MOST: usize = 5;
const WITHIN: f32 = 0.08;

pub(crate) struct Pruner<'a, G: Learning> {
    evaluator: Evaluator<'a, G>,
    /// Each kept play's equity and index, the best first.
    ranked: Vec<(f32, usize)>,
    kept: Vec<G::State>,
}

impl<'a, G: Learning> Pruner<'a, G> {
    /// `None` for a model with one net.
    pub(crate) fn new(game: &'a G, model: &'a Model) -> Option<Self> {
        let evaluator = Evaluator::of_sketches(game, model.quick.as_ref()?, &model.legend);
        Some(Pruner { evaluator, ranked: Vec::new(), kept: Vec::new() })
    }

    /// The likely best of the `states` for the `mover`, who values chances by `equity`.
    pub(crate) fn keep(
        &mut self,
        states: &[G::State],
        mover: Seat,
        equity: impl Fn(Chances) -> f32,
    ) -> Result<&[G::State]> {
        self.ranked.clear();
        for (index, &chances) in self.evaluator.chances(states, mover)?.iter().enumerate() {
            let equity = equity(chances);
            let place = self.ranked.iter().take_while(|better| better.0 >= equity).count();
            if place < MOST {
                self.ranked.truncate(MOST - 1);
                self.ranked.insert(place, (equity, index));
            }
        }
        let close = self.ranked.iter().take_while(|play| play.0 >= self.ranked[0].0 - WITHIN).count().max(1);
        self.kept.clear();
        self.kept.extend(self.ranked.iter().take(close).map(|&(_, index)| states[index].clone()));
        Ok(&self.kept)
    }

    /// Where the state that was kept at `place` is among all.
    pub(crate) fn index_of(&self, place: usize) -> usize {
        self.ranked[place].1
    }
}
