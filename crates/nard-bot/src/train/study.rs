//! Learning from a store of positions that the net's own search has labelled: slow, but with hardly any noise.

use std::collections::VecDeque;

use nard_core::{Chances, Dice, Learning, Result};
use nard_net::{Gradient, Net, Pass};

use super::episode::Episode;
use super::self_play::SelfPlay;
use crate::evaluator::{possible, probabilities};
use crate::legend::Legend;
use crate::model::OUTPUTS;

/// How often a position is learned from, on average. At 12, a large net learned them by heart and grew weaker.
const REPLAYS: u64 = 3;
/// The positions that all threads keep. Nothing is learned before there are the fewest, or it would be by heart.
const MOST_STORED: usize = 1_000_000;
const FEWEST_STORED: usize = 20_000;

/// Some states, and the chances of the side to throw in each.
pub(super) type Labelled<S> = (Vec<S>, Vec<Chances>);

/// One thread's games and labels.
pub(super) struct Study<S> {
    episode: Option<Episode<S>>,
    store: VecDeque<(S, Chances)>,
    threads: usize,
    /// How many more examples may be drawn before more are labelled.
    credit: u64,
}

impl<S: Clone> Study<S> {
    pub(super) fn new(threads: usize) -> Self {
        Study { episode: None, store: VecDeque::new(), threads, credit: 0 }
    }

    /// Plays on until it has earned `count` examples, or for so many nodes. Gives the games that it finished.
    pub(super) fn label<G: Learning<State = S>>(
        &mut self,
        self_play: &mut SelfPlay<G>,
        (count, nodes): (u64, u64),
        dice: &mut Dice,
    ) -> Result<u64> {
        let (game, mut games) = (self_play.game, 0);
        let mut episode = self.episode.take().map_or_else(|| Episode::new(game, dice), Ok)?;
        while (self.credit < count || !self.is_ready()) && self_play.nodes < nodes {
            if !self_play.search_turn(&mut episode, dice)? {
                let (states, labels) = episode.labels();
                self.credit += if self.is_ready() { REPLAYS * states.len() as u64 } else { 0 };
                self.store.extend(states.into_iter().zip(labels));
                self.store.drain(..self.store.len().saturating_sub(MOST_STORED / self.threads));
                (episode, games) = (episode.sequel(game, dice)?, games + 1);
                // A game that is over as it begins must count as work too.
                self_play.nodes += 1;
            }
        }
        self.episode = Some(episode);
        Ok(games)
    }

    fn is_ready(&self) -> bool {
        self.store.len() > FEWEST_STORED / self.threads
    }

    /// Whether it may [`Study::draw`] so many.
    pub(super) fn has(&self, count: u64) -> bool {
        self.credit >= count
    }

    pub(super) fn draw(&mut self, count: u64, dice: &mut Dice) -> Labelled<S> {
        self.credit -= count;
        (0..count).map(|_| self.store[dice.below(self.store.len())].clone()).unzip()
    }
}

/// Sums what some labelled states teach a net, which may be one that reads sketches.
pub(super) fn learn<G: Learning>(
    (game, legend): (&G, &Legend),
    (net, reads_sketches): (&Net, bool),
    (states, labels): &Labelled<G::State>,
    gradient: &mut Gradient,
) -> Result<()> {
    let (mut encoder, mut pass) = (legend.encoder(net.inputs()), Pass::new(net));
    encoder.read(game, states)?;
    for (index, (state, &label)) in states.iter().zip(labels).enumerate() {
        let inputs =
            if reads_sketches { encoder.sketch(game, state, index) } else { encoder.inputs(game, state, index) };
        let (guess, label) = (probabilities(pass.first(net, inputs)), <[f32; OUTPUTS]>::from(label));
        let possible = possible(game, state);
        let slopes: [f32; OUTPUTS] = std::array::from_fn(|at| if possible[at] { guess[at] - label[at] } else { 0.0 });
        gradient.add(net, &pass, &slopes);
    }
    Ok(())
}
