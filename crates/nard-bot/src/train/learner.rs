//! The nets in training, and one step of improving them.

use std::collections::VecDeque;
use std::sync::Arc;

use nard_core::{Dice, Learning, Result};
use nard_net::{Gradient, Net, Optimiser, Pass};
use rayon::prelude::*;

use super::Training;
use super::beginning::{first_model, is_large};
use super::lesson::{Lesson, Pupil};
use super::luck::{self, Luck};
use super::schedule::Schedule;
use super::self_play::{SelfPlay, wander};
use super::survey::Survey;
use super::understudy::{Judged, Understudy};
use crate::model::{Model, OUTPUTS};
use crate::turns::turn_throws;

/// A batch of slow games is cut short after so many nodes of each actor, to keep the steps and the progress coming.
const LONGEST_BATCH: u64 = 400_000;
/// How often a turn is played at random. Dice see to most of the variety by themselves.
const STRAY_WITH_DICE: f32 = 0.01;
const STRAY_WITHOUT_DICE: f32 = 0.12;
/// A file's fields are first sought in so many turns of random play, or in so many nodes of it.
const WANDERED_TURNS: u32 = 3_000;
const WANDERED_NODES: u64 = 2_000_000;
/// They are sought again after so many positions of self-play, and each time that those have doubled.
const FIRST_REVIEW: u64 = 2_000;
/// A position is learned from once more for each so many nodes that it took to play, up to a limit.
const NODES_A_REPLAY: u64 = 100;
const MOST_REPLAYS: u64 = 8;
/// How many positions are kept for that, and how many in a row are replayed.
const MEMORY: usize = 60_000;
const RUN: usize = 8;

pub(super) struct Learner<G: Learning> {
    game: Arc<G>,
    /// Its value net is a running average of `value`, which is steadier and plays better. This is what is saved.
    model: Model,
    value: (Net, Optimiser),
    luck: (Net, Optimiser),
    actors: Vec<Actor<G::State>>,
    steps: u64,
    /// The random play before the first game, with its dice and the nodes that it has left.
    wandering: Option<(Dice, u64)>,
    /// The positions played in this run, and at how many the legend is next reviewed.
    played: u64,
    review_due: u64,
    /// How many positions are to be replayed before more are played.
    replays_due: u64,
    /// Decides the weights of a net that has learned nothing yet.
    blank: Option<u64>,
    /// Learns beside a large net.
    quick: Option<Understudy>,
}

/// What one thread keeps from batch to batch.
struct Actor<S> {
    value: Gradient,
    luck: Gradient,
    dice: Dice,
    survey: Survey,
    /// The latest turns of a slow game.
    memory: VecDeque<Lesson>,
    /// Plays that a large net has judged, for the quick one to copy.
    judged: Option<Judged<S>>,
}

/// What one thread has done for a batch.
#[derive(Default)]
struct Done {
    games: u64,
    positions: u64,
    replays_earned: u64,
}

fn with_optimiser(net: Net) -> (Net, Optimiser) {
    let optimiser = Optimiser::new(&net);
    (net, optimiser)
}

impl<G: Learning> Learner<G> {
    pub(super) fn new(game: &Arc<G>, training: &Training) -> Result<Self> {
        let (info, seed, threads) = (game.info(), training.seed, training.threads.max(1));
        let mut model = first_model(info, training)?;
        let (games, value) = (model.games, model.value.clone());
        let luck = luck::net(info, value.inputs(), model.luck.take(), seed);
        // Another run on the same seed must not replay the same games.
        let mut dice = Dice::seeded(seed ^ games.rotate_left(32));
        let actor = |_| Actor {
            value: Gradient::new(&value),
            luck: Gradient::new(&luck),
            dice: Dice::seeded(dice.seed()),
            survey: Survey::default(),
            memory: VecDeque::new(),
            judged: is_large(&value).then(Judged::default),
        };
        let actors = (0..threads).map(actor).collect();
        let has_fields = training.finds_fields && !info.authored.facts.is_empty();
        Ok(Learner {
            game: game.clone(),
            model,
            value: with_optimiser(value),
            luck: with_optimiser(luck),
            actors,
            steps: 0,
            wandering: has_fields.then(|| (Dice::seeded(0), WANDERED_NODES)),
            played: 0,
            review_due: if training.finds_fields { FIRST_REVIEW } else { u64::MAX },
            replays_due: 0,
            blank: training.from.is_none().then_some(seed),
            quick: None,
        })
    }

    pub(super) fn games(&self) -> u64 {
        self.model.games
    }

    pub(super) fn fields(&self) -> Vec<String> {
        self.model.legend.fields().into_iter().map(str::to_owned).collect()
    }

    pub(super) fn is_outplayed(&self) -> bool {
        self.model.is_outplayed(self.game.info())
    }

    pub(super) fn set_trails(&mut self, trails: bool) {
        self.model.trails = trails;
    }

    pub(super) fn model(&self) -> Model {
        let info = self.game.info();
        let mut needs = info.authored.facts.clone();
        needs.retain(|fact, _| self.model.legend.reads(fact));
        // Beside the hours that a large net takes, luck is soon learned again.
        let needs_luck = info.dice > 0 && !is_large(&self.model.value);
        Model { luck: needs_luck.then(|| self.luck.0.clone()), needs, ..self.model.clone() }
    }

    /// Seeks the game's fields a little, or takes one step on a batch of positions.
    pub(super) fn step(&mut self) -> Result<()> {
        if let Some((dice, nodes)) = &mut self.wandering {
            let survey = &mut self.actors[0].survey;
            *nodes = nodes.saturating_sub(wander(&*self.game, dice, survey)?.max(1_000));
            if *nodes == 0 || survey.states() >= WANDERED_TURNS {
                self.wandering = None;
                self.review_legend();
            }
            return Ok(());
        }
        let schedule = Schedule::after(self.model.positions);
        let is_replay = self.replays_due >= schedule.batch;
        for Done { games, positions, replays_earned } in self.gather(schedule, is_replay)? {
            self.model.games = self.model.games.saturating_add(games);
            self.model.positions = self.model.positions.saturating_add(positions);
            self.replays_due =
                (self.replays_due + replays_earned).saturating_sub(if is_replay { positions } else { 0 });
            self.played += if is_replay { 0 } else { positions };
        }
        self.descend(schedule);
        self.teach_quick()?;
        if self.played >= self.review_due {
            self.review_due = 2 * self.played;
            self.review_legend();
        }
        Ok(())
    }

    /// Has each actor play its share of a batch, or recall it, and sum what it teaches.
    fn gather(&mut self, schedule: Schedule, is_replay: bool) -> Result<Vec<Done>> {
        let (game, info, net) = (&*self.game, self.game.info(), &self.value.0);
        let (share, room) = ((schedule.batch / self.actors.len() as u64).max(1), MEMORY / self.actors.len() + 1);
        let curiosity = if info.authored.facts.is_empty() { 0.0 } else { schedule.curiosity };
        let stray = curiosity + if info.dice > 0 { STRAY_WITH_DICE } else { STRAY_WITHOUT_DICE };
        let work = |Actor { value, luck, dice, survey, memory, judged }: &mut Actor<_>| {
            let (luck, pass) = ((info.dice > 0).then(|| Luck::new(&self.luck.0, luck)), Pass::new(net));
            let mut pupil =
                Pupil { game, net, pass, gradient: value, luck, throws: turn_throws(info), trace: schedule.trace };
            if is_replay {
                let runs = share.div_ceil(RUN as u64);
                for _ in 0..runs {
                    let end = dice.below(memory.len() + RUN);
                    pupil.learn(memory.range(end.saturating_sub(RUN)..memory.len().min(end + 1)), false);
                }
                return Ok(Done { positions: runs * RUN as u64, ..Done::default() });
            }
            let mut self_play = SelfPlay::new(game, (net, &self.model), judged.as_mut(), stray);
            let (mut done, mut fresh) = (Done::default(), Vec::new());
            while done.positions < share && self_play.nodes < LONGEST_BATCH {
                let lessons = self_play.play(dice, survey, schedule.upsets)?;
                pupil.learn(lessons.iter(), true);
                (done.games, done.positions) = (done.games + 1, done.positions + lessons.len().max(1) as u64);
                fresh.extend(lessons);
            }
            done.replays_earned =
                done.positions * (self_play.nodes / done.positions / NODES_A_REPLAY).min(MOST_REPLAYS);
            if done.replays_earned > 0 || !memory.is_empty() {
                memory.extend(fresh);
                memory.drain(..memory.len().saturating_sub(room));
            }
            Ok(done)
        };
        self.actors.par_iter_mut().map(work).collect()
    }

    fn teach_quick(&mut self) -> Result<()> {
        let mut judged = Judged::default();
        for (states, labels) in self.actors.iter_mut().filter_map(|actor| actor.judged.as_mut()) {
            judged.0.append(states);
            judged.1.append(labels);
        }
        if judged.0.is_empty() {
            return Ok(());
        }
        let quick = self.quick.get_or_insert_with(|| Understudy::new(&*self.game, &self.model, &judged.0));
        quick.learn(&*self.game, &mut self.model, &judged)
    }

    fn descend(&mut self, schedule: Schedule) {
        let Some((first, others)) = self.actors.split_first_mut() else { return };
        for other in others.iter_mut() {
            first.value.absorb(&mut other.value);
            first.luck.absorb(&mut other.luck);
        }
        (self.steps, self.blank) = (self.steps + 1, None);
        self.value.1.step(&mut self.value.0, &mut first.value, schedule.rate);
        if self.steps.is_multiple_of(luck::BATCHES_A_STEP) {
            self.luck.1.step(&mut self.luck.0, &mut first.luck, schedule.luck_rate);
        }
        self.model.value.approach(&self.value.0, schedule.averaging);
    }

    /// Gives the nets inputs for whatever play has shown since the last review, and they cannot read.
    fn review_legend(&mut self) {
        let mut survey = Survey::default();
        self.actors.iter_mut().for_each(|actor| survey.absorb(std::mem::take(&mut actor.survey)));
        let lacking = survey.lacking(&self.model.legend);
        if lacking.is_empty() {
            return;
        }
        let wiring: Vec<_> = (0..self.value.0.inputs()).map(Some).chain(lacking.iter().map(|_| None)).collect();
        self.model.legend.extend(lacking);
        let [mut value, mut luck] = [&self.value.0, &self.luck.0].map(|net| net.rewired(&wiring));
        self.model.value = self.model.value.rewired(&wiring);
        (self.model.quick, self.quick) = (self.model.quick.take().map(|quick| quick.rewired(&wiring)), None);
        if let Some(seed) = self.blank {
            // Units that began alike for every state would be slow to part.
            value = Net::random(value.inputs(), value.hidden(), OUTPUTS, seed);
            (luck, self.model.value) = (luck::net(self.game.info(), value.inputs(), None, seed), value.clone());
        }
        for actor in &mut self.actors {
            (actor.value, actor.luck) = (Gradient::new(&value), Gradient::new(&luck));
        }
        (self.value, self.luck) = (with_optimiser(value), with_optimiser(luck));
    }
}
