//! Settles what a search leaves close, by short rollouts on all cores of the caller's rayon pool.

use std::sync::Arc;

use nard_core::{Learning, Result, Seat, Stakes};
use rayon::prelude::*;

use crate::brain::Brain;
use crate::choice::Choice;
use crate::cube::{CubeAction, CubeAdvice};
use crate::rollout::{RollingOut, Rollout, RolloutStart, RolloutTally};
use crate::task::{Merge, Part, Task};

/// So many plays at most are rolled out, if they are within so much of the best.
pub(crate) const CONTENDERS: usize = 4;
const CLOSE_PLAY: f32 = 0.03;
/// A cube decision is rolled out if either side's choice is within so much.
const CLOSE_CUBE: f32 = 0.12;
/// A game is cut off after so many turns.
const TRUNCATION: u32 = 5;
/// The result is looked at after each round, which has every first throw once.
const ROUND: u64 = 36;
const MOST_ROUNDS: u64 = 8;
/// No further round begins if it would take the rollout past so many nodes: about a second.
const MOST_NODES: u64 = 2_000_000;

/// Rolls out for one decision of one seat.
pub(crate) struct Master<'a, G> {
    pub(crate) game: &'a Arc<G>,
    pub(crate) brain: &'a Arc<Brain>,
    pub(crate) stakes: &'a Stakes,
    pub(crate) seat: Seat,
}

impl<G: Learning> Master<'_, G> {
    /// Moves the close plays to the front in a new order, with the one that leads to `played`. Gives the nodes spent.
    pub(crate) fn settle_plays(&self, ranked: &mut Vec<Choice<G::State>>, played: Option<&G::State>) -> Result<u64> {
        let Some((Some(best), plies)) = ranked.first().map(|first| (first.equity, first.plies)) else { return Ok(0) };
        let is_close = |play: &&Choice<_>| play.plies == plies && play.equity >= Some(best - CLOSE_PLAY);
        let close = ranked.iter().take(CONTENDERS).take_while(is_close).count();
        let chosen: Vec<_> = (0..ranked.len()).filter(|&at| at < close || Some(&ranked[at].state) == played).collect();
        if close < 2 {
            return Ok(0);
        }
        let start = |&at: &usize| RolloutStart { state: ranked[at].state.clone(), stakes: *self.stakes, cube: None };
        let Some((tally, nodes)) = self.roll_out(chosen.iter().map(start).collect(), RolloutTally::has_clear_leader)?
        else {
            return Ok(0);
        };
        for (place, (&at, report)) in chosen.iter().zip(tally.reports()).enumerate() {
            let play =
                Choice { equity: Some(report.equity as f32), chances: Some(report.chances), ..ranked.remove(at) };
            ranked.insert(place, play);
        }
        ranked[..chosen.len()].sort_by(|a, b| b.equity.partial_cmp(&a.equity).unwrap_or(std::cmp::Ordering::Equal));
        Ok(nodes)
    }

    /// The `searched` advice, or a better one.
    pub(crate) fn settle_cube(&self, state: &G::State, searched: CubeAdvice) -> Result<CubeAdvice> {
        let gain = searched.equity(CubeAction::Double, false) - searched.no_double;
        if gain.abs().min((searched.take - searched.drop).abs()) > CLOSE_CUBE {
            return Ok(searched);
        }
        let rolled = self.roll_out(RolloutStart::of_cube(state, self.stakes).into(), RolloutTally::has_clear_cube)?;
        Ok(rolled.and_then(|(tally, _)| tally.cube()).unwrap_or(searched))
    }

    /// The tally and its cost in nodes; `None` where turns have too many plays for even a round.
    fn roll_out(
        &self,
        starts: Vec<RolloutStart<G::State>>,
        is_clear: fn(&RolloutTally) -> bool,
    ) -> Result<Option<(RolloutTally, u64)>> {
        let (mut tally, mut nodes, mut played) = (RolloutTally::default(), 0, 0);
        // The first game alone shows what a round would cost.
        for games in std::iter::once(1).chain((1..=MOST_ROUNDS).map(|round| round * ROUND)) {
            if played > 0 && nodes * games / played > MOST_NODES {
                break;
            }
            let play = |number| {
                let (starts, games, truncation) = (starts.clone(), number..number + 1, Some(TRUNCATION));
                let rollout = Rollout { starts, seat: self.seat, games, truncation, seed: 0 };
                let mut task = RollingOut::new(self.game, self.brain, rollout, Part::WHOLE);
                task.step().map(|_| (task.tally, task.nodes))
            };
            for (more, cost) in (played..games).into_par_iter().map(play).collect::<Result<Vec<_>>>()? {
                tally.merge(more);
                nodes += cost;
            }
            played = games;
            if played >= ROUND && is_clear(&tally) {
                break;
            }
        }
        Ok((played >= ROUND).then_some((tally, nodes)))
    }
}
