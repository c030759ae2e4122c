//! One game of self-play, and the lessons that it gives.

use nard_core::{Chances, Dice, Learning, Next, Plays, Result, Seat};
use nard_net::Net;

use super::episode::Episode;
use super::lesson::{Lesson, Sequel};
use super::study::Labelled;
use super::survey::Survey;
use crate::chance::prospects;
use crate::evaluator::{Evaluator, highest, known};
use crate::legend::Legend;
use crate::model::{Model, OUTPUTS};
use crate::pruner::Pruner;
use crate::search::{REPLY_BEAM, finish_turn};
use crate::turns::{index_of, opened, thrown, turn_throws};

/// An untrained net may shuffle for ever; its own guess then stands in for the result.
pub(super) const MOST_TURNS: usize = 600;

pub(super) struct SelfPlay<'a, G: Learning> {
    pub(super) game: &'a G,
    net: &'a Net,
    legend: &'a Legend,
    evaluator: Evaluator<'a, G>,
    pruner: Option<Pruner<'a, G>>,
    /// If it is there, it gets a play of each turn and what the net makes of it, for a small net to copy.
    judged: Option<&'a mut Labelled<G::State>>,
    plays: Plays<G::State>,
    /// How often a turn is played at random, to see positions that good play avoids.
    stray: f32,
    /// The work that it has done.
    pub(super) nodes: u64,
}

impl<'a, G: Learning> SelfPlay<'a, G> {
    /// The `net` is the one in training. The `model` has its legend, and any quick net.
    pub(super) fn new(
        game: &'a G,
        (net, model): (&'a Net, &'a Model),
        judged: Option<&'a mut Labelled<G::State>>,
        stray: f32,
    ) -> Self {
        let (legend, plays) = (&model.legend, Plays::with_beam(Some(REPLY_BEAM)));
        let (evaluator, pruner) = (Evaluator::new(game, net, legend), Pruner::new(game, model));
        SelfPlay { game, net, legend, evaluator, pruner, judged, plays, stray, nodes: 0 }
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
        Ok((states[index].clone(), all[index]))
    }

    /// Notes the `best` of the latest plays or, as often, any of them.
    fn note_a_play(&mut self, best: &G::State, dice: &mut Dice) -> Result<()> {
        let Some((states, labels)) = self.judged.as_deref_mut() else { return Ok(()) };
        let play = self.plays.states().get(dice.below(2 * self.plays.len())).unwrap_or(best);
        if let Some(seat) = self.game.next(play).seat().filter(|&seat| known(self.game, play, seat).is_none()) {
            labels.extend(self.evaluator.chances(std::slice::from_ref(play), seat)?);
            states.push(play.clone());
        }
        Ok(())
    }

    /// Searches every throw of the episode's turn, and plays one. Says whether there was a turn to play.
    pub(super) fn search_turn(&mut self, episode: &mut Episode<G::State>, dice: &mut Dice) -> Result<bool> {
        let (game, mut throws) = (self.game, turn_throws(self.game.info()));
        let Some((state, seat)) = episode.to_play(game) else { return Ok(false) };
        // The throw that is made comes last, so that its plays are still at hand.
        let made = throws.remove(index_of(Some(dice.throw(game.info().dice)), &throws));
        let mut searched = Chances::default();
        for (throw, odds) in throws {
            searched = searched.plus(self.best_play(&thrown(game, state, throw)?, seat, dice)?.1, odds);
        }
        let (after, best) = self.best_play(&thrown(game, state, made.0)?, seat, dice)?;
        self.note_a_play(&after, dice)?;
        let (searched, plays) = (searched.plus(best, made.1), self.plays.states());
        if self.plays.has_guesses() {
            episode.advance(seat, searched, &[after], &[best], dice);
        } else {
            episode.advance(seat, searched, plays, self.evaluator.chances(plays, seat)?, dice);
        }
        Ok(true)
    }

    /// Plays a game, and shows its states to the `survey`.
    pub(super) fn play(&mut self, dice: &mut Dice, survey: &mut Survey) -> Result<Vec<Lesson>> {
        let (game, info, throws) = (self.game, self.game.info(), turn_throws(self.game.info()));
        let mut state = opened(game, dice)?;
        if let (Next::Move(seat), 1..) = (game.next(&state), info.dice) {
            // The opening throw is played as it fell, and no net is asked about a position with its dice thrown.
            state = self.best_play(&state, seat, dice)?.0;
        }
        let to_play = |state: &G::State| game.next(state).seat().filter(|_| game.solve(state).is_none());
        let (mut states, mut lessons) = (Vec::new(), Vec::new());
        while let Some(seat) = to_play(&state).filter(|_| states.len() < MOST_TURNS) {
            let throw = index_of(Some(dice.throw(info.dice)), &throws);
            let (mut after, best) = self.best_play(&thrown(game, &state, throws[throw].0)?, seat, dice)?;
            self.note_a_play(&after, dice)?;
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
