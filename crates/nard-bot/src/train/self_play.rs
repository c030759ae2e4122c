//! One game of self-play, and the lessons that it gives.

use nard_core::{Chances, Dice, Learning, Next, Plays, Result, Seat};
use nard_net::Net;

use super::lesson::{Lesson, Sequel};
use super::survey::Survey;
use super::understudy::Judged;
use crate::chance::prospects;
use crate::evaluator::{Evaluator, highest, known};
use crate::legend::Legend;
use crate::model::{Model, OUTPUTS};
use crate::pruner::Pruner;
use crate::search::{REPLY_BEAM, finish_turn};
use crate::turns::{index_of, opened, thrown, turn_throws};

/// An untrained net may shuffle for ever; its own guess then stands in for the result.
const MOST_TURNS: usize = 600;
/// How many turns are noted for the quick net, and in how many of those the rival is one that was not pruned.
const NOTED_TURNS: f32 = 0.8;
const CLOSE_RIVALS: f32 = 0.6;

pub(super) struct SelfPlay<'a, G: Learning> {
    game: &'a G,
    net: &'a Net,
    legend: &'a Legend,
    evaluator: Evaluator<'a, G>,
    pruner: Option<Pruner<'a, G>>,
    /// If it is there, it gets best plays and their rivals, for a small net to copy the judgement.
    judged: Option<&'a mut Judged<G::State>>,
    plays: Plays<G::State>,
    /// How often a turn is played at random, to see positions that good play avoids.
    stray: f32,
    /// Where the next game begins, if not as usual.
    upset: Option<G::State>,
    /// The work that it has done.
    pub(super) nodes: u64,
}

impl<'a, G: Learning> SelfPlay<'a, G> {
    /// The `net` is the one in training. The `model` has its legend, and any quick net.
    pub(super) fn new(
        game: &'a G,
        (net, model): (&'a Net, &'a Model),
        judged: Option<&'a mut Judged<G::State>>,
        stray: f32,
    ) -> Self {
        let (legend, plays) = (&model.legend, Plays::with_beam(Some(REPLY_BEAM)));
        let (evaluator, pruner) = (Evaluator::new(game, net, legend), Pruner::new(game, model));
        SelfPlay { game, net, legend, evaluator, pruner, judged, plays, stray, upset: None, nodes: 0 }
    }

    fn best_play(&mut self, state: &G::State, seat: Seat, dice: &mut Dice) -> Result<(G::State, Chances)> {
        finish_turn(self.game, state, &mut self.plays)?;
        self.nodes += self.plays.nodes();
        let states = match self.pruner.as_mut().filter(|_| self.plays.len() > 1 && !self.plays.has_guesses()) {
            Some(pruner) => pruner.keep(self.plays.states(), seat, Chances::equity)?,
            None => self.plays.states(),
        };
        let all = self.evaluator.chances(states, seat)?;
        if self.plays.has_guesses() {
            let mean =
                |of: &[usize]| of.iter().fold(Chances::default(), |sum, &at| sum.plus(all[at], 1.0 / of.len() as f32));
            let prospects = prospects(&self.plays, |index| all[index].equity().into());
            let outcomes = &prospects[highest(prospects.iter().map(|outcomes| mean(outcomes).equity()))];
            return Ok((self.plays.states()[outcomes[dice.below(outcomes.len())]].clone(), mean(outcomes)));
        }
        let index = highest(all.iter().map(|chances| chances.equity()));
        let best = (states[index].clone(), all[index]);
        if self.judged.is_some() && dice.fraction() < NOTED_TURNS {
            let rivals = if dice.fraction() < CLOSE_RIVALS { states } else { self.plays.states() };
            let pair = [best.0.clone(), rivals[dice.below(rivals.len())].clone()];
            self.note(pair)?;
        }
        Ok(best)
    }

    /// Notes what the net makes of two plays, if it is asked about both in the same way.
    fn note(&mut self, pair: [G::State; 2]) -> Result<()> {
        let asked = |play| self.game.next(play).seat().filter(|&seat| known(self.game, play, seat).is_none());
        let seat = asked(&pair[0]).filter(|&seat| pair[0] != pair[1] && asked(&pair[1]) == Some(seat));
        if let Some((seat, (states, labels))) = seat.zip(self.judged.as_deref_mut()) {
            labels.extend(self.evaluator.chances(&pair, seat)?);
            states.extend(pair);
        }
        Ok(())
    }

    /// Plays a game, and shows its states to the `survey`. So many `upsets` of the next games begin from one of those.
    pub(super) fn play(&mut self, dice: &mut Dice, survey: &mut Survey, upsets: f32) -> Result<Vec<Lesson>> {
        let (game, info, throws) = (self.game, self.game.info(), turn_throws(self.game.info()));
        let mut state = self.upset.take().map_or_else(|| opened(game, dice), Ok)?;
        if let (Next::Move(seat), 1..) = (game.next(&state), info.dice) {
            // The opening throw is played as it fell, and no net is asked about a position with its dice thrown.
            state = self.best_play(&state, seat, dice)?.0;
        }
        let to_play = |state: &G::State| game.next(state).seat().filter(|_| game.solve(state).is_none());
        let (mut states, mut lessons) = (Vec::new(), Vec::new());
        while let Some(seat) = to_play(&state).filter(|_| states.len() < MOST_TURNS) {
            let throw = index_of(Some(dice.throw(info.dice)), &throws);
            let (mut after, best) = self.best_play(&thrown(game, &state, throws[throw].0)?, seat, dice)?;
            let plays = self.plays.states();
            let sequel = if plays.len() > 1 && dice.fraction() < self.stray {
                after = plays[dice.below(plays.len())].clone();
                Sequel::Cut
            } else if to_play(&after).is_none() {
                Sequel::End
            } else if states.len() + 1 == MOST_TURNS {
                Sequel::Cut
            } else {
                Sequel::Next
            };
            let ceiling = game.likely_bound(&state, [1.0; OUTPUTS].into()).into();
            lessons.push(Lesson { inputs: Box::default(), ceiling, seat, throw, best, sequel });
            states.push(std::mem::replace(&mut state, after));
        }
        if upsets > 0.0 && !states.is_empty() && dice.fraction() < upsets {
            self.upset = game.upset(&states[dice.below(states.len())], dice);
        }
        survey.observe(game, &states)?;
        self.encode(&states, &mut lessons)?;
        Ok(lessons)
    }

    fn encode(&self, states: &[G::State], lessons: &mut [Lesson]) -> Result<()> {
        let mut encoder = self.legend.encoder(self.net.inputs());
        encoder.read(self.game, states)?;
        for (index, (state, lesson)) in states.iter().zip(lessons).enumerate() {
            let inputs = encoder.inputs(self.game, state, index).iter().copied();
            lesson.inputs = (0..).zip(inputs).filter(|&(_, input)| input != 0.0).collect();
        }
        Ok(())
    }
}

/// Plays a game at random, shows its states to the `survey`, and gives the work that it took.
pub(super) fn wander<G: Learning>(game: &G, dice: &mut Dice, survey: &mut Survey) -> Result<u64> {
    let (mut state, mut states, mut plays) = (opened(game, dice)?, Vec::new(), Plays::default());
    let mut nodes = 0;
    while game.next(&state).seat().is_some() && states.len() < MOST_TURNS {
        let rolled = thrown(game, &state, Some(dice.throw(game.info().dice)))?;
        let index = game.random_play(&rolled, dice, &mut plays)?;
        nodes += plays.nodes();
        states.push(std::mem::replace(&mut state, plays.states()[index].clone()));
    }
    survey.observe(game, &states).map(|()| nodes)
}
