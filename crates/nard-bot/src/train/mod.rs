//! Temporal-difference learning by self-play: when to play, measure, save and stop.

mod beginning;
mod learner;
mod lesson;
mod luck;
mod schedule;
mod self_play;
mod survey;
mod understudy;

use std::sync::Arc;
use std::time::Duration;

use nard_core::{Learning, Presentation, Result};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::bot::Bot;
use crate::duel::{Duel, Duelling};
use crate::model::Model;
use crate::task::{Part, Task, merged};
use learner::Learner;

const SAVE_EVERY: Duration = Duration::from_secs(3);
/// A measurement ends after this many games in each of its two duels or this long, whichever is first.
const DUEL_GAMES: u64 = 1_000;
const LONGEST_MEASUREMENT: Duration = Duration::from_secs(3);
/// It goes on, however long that takes, until each duel has so many games.
const FEWEST_GAMES: u64 = 8;
/// A net is a match for the heuristic once it wins half, and this share lies below its interval.
const NEARLY_HALF: f64 = 0.45;
/// The last measurement may take so many times as long, while it is open whether the net is to be the opponent.
const OVERTIME: u32 = 5;
/// Where a file's fields may decide, a net of other rules is a head start only if it wins this share of so many games
/// against random play. Unlearning takes longer than learning.
const AUDITION_SHARE: f64 = 0.75;
const AUDITION_GAMES: u64 = 40;

/// A run of training.
#[derive(Clone, Debug)]
pub struct Training {
    /// The net to go on from. Without one, the net knows nothing at first.
    pub from: Option<Arc<Model>>,
    /// The units of each hidden layer. Without them, the net keeps its shape or gets the usual one.
    pub shape: Option<Vec<usize>>,
    /// How long to train.
    pub duration: Duration,
    /// Stops sooner, after this many more games.
    pub games: Option<u64>,
    /// How many games to play at once, on the caller's rayon pool.
    pub threads: usize,
    /// Decides the first weights and the dice.
    pub seed: u64,
    /// Whether the net is given inputs for what the state holds beside the checkers.
    pub finds_fields: bool,
}

/// How a run is going.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Progress {
    /// Since it began.
    pub seconds: f64,
    /// Games of self-play, those of earlier runs too.
    pub games: u64,
    /// In this run.
    pub games_per_second: f64,
    /// The variant whose net it began from, if its rules were other than these.
    pub other_rules: Option<String>,
    /// The fields of the state that the net reads beside the checkers.
    pub fields: Vec<String>,
    /// Whether the rule file's `evaluate` is still the opponent, since the net has not yet shown itself a match for it.
    pub outplayed: bool,
    /// Each measurement so far.
    pub curve: Vec<Strength>,
}

/// How the net played, at 0 plies, at one moment of its training.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Strength {
    /// When.
    pub seconds: f64,
    /// The games of self-play behind it.
    pub games: u64,
    /// Its share of the games against `heuristic`.
    pub against_heuristic: f64,
    /// The half-width of that share's 95% interval.
    pub ci95: f64,
    /// Its share of the games against the best net before it.
    pub against_best: f64,
}

/// A [`Training`] under way. Whoever runs it tells it the time, and saves what it hands out.
pub trait Trainer: Send {
    /// Learns or measures a little, and says whether more is left. `elapsed` counts from the run's beginning.
    fn step(&mut self, elapsed: Duration) -> Result<bool>;

    /// How it is going.
    fn progress(&self) -> &Progress;

    /// The model, if it is time to save it: at first, and then every few seconds.
    fn checkpoint(&mut self) -> Option<Model>;

    /// The model as it is now, to be saved however the run ends.
    fn model(&self) -> Model;
}

pub(crate) struct SelfTraining<G: Learning> {
    game: Arc<G>,
    training: Training,
    learner: Learner<G>,
    progress: Progress,
    first_game: u64,
    /// The net that has measured best.
    best: Arc<Model>,
    audition: Option<Duelling<G>>,
    measurement: Option<Measurement<G>>,
    now: Duration,
    save_due: Duration,
    measure_due: Duration,
}

/// The duels of a model against the heuristic and against the best so far.
struct Measurement<G: Learning> {
    model: Arc<Model>,
    duels: [Vec<Box<Duelling<G>>>; 2],
    began: Duration,
    is_last: bool,
}

impl<G: Learning + Presentation> SelfTraining<G> {
    pub(crate) fn new(game: &Arc<G>, training: &Training) -> Result<Self> {
        let learner = Learner::new(game, training)?;
        let other_rules = training.from.as_ref().filter(|it| !it.learned(game.info())).map(|it| it.variant.clone());
        let best = Arc::new(learner.model());
        let bots = [Bot::Trained { model: best.clone(), plies: 0 }, Bot::Random];
        let audition = Duel { games: AUDITION_GAMES, bots, seed: training.seed };
        let is_doubtful = other_rules.is_some() && !game.info().authored.facts.is_empty();
        Ok(SelfTraining {
            audition: is_doubtful.then(|| Duelling::new(game, None, &audition, Part::WHOLE)).transpose()?,
            game: game.clone(),
            training: training.clone(),
            progress: Progress {
                games: learner.games(),
                other_rules,
                outplayed: learner.is_outplayed(),
                ..Progress::default()
            },
            first_game: learner.games(),
            best,
            learner,
            measurement: None,
            now: Duration::ZERO,
            save_due: Duration::ZERO,
            measure_due: Duration::from_secs(1),
        })
    }

    /// Takes a step of the audition, which gets at most a tenth of the time.
    fn hear(&mut self, mut audition: Duelling<G>) -> Result<()> {
        if audition.step()? && self.now < self.training.duration / 10 {
            self.audition = Some(audition);
            return Ok(());
        }
        let report = audition.so_far().report(0.0);
        if report.games >= FEWEST_GAMES && report.win_share < AUDITION_SHARE {
            *self = SelfTraining::new(&self.game, &Training { from: None, ..self.training.clone() })?;
        }
        Ok(())
    }

    fn begin_measuring(&self, is_last: bool) -> Result<Measurement<G>> {
        let model = Arc::new(self.learner.model());
        let trained = |model: &Arc<Model>| Bot::Trained { model: model.clone(), plies: 0 };
        let against = |rival: Bot| -> Result<Vec<_>> {
            let duel = Duel { games: DUEL_GAMES, bots: [trained(&model), rival], seed: model.games };
            let parts = Part::all(self.training.threads.div_ceil(2));
            parts.map(|part| Duelling::new(&self.game, None, &duel, part).map(Box::new)).collect()
        };
        let duels = [against(Bot::Heuristic)?, against(trained(&self.best))?];
        Ok(Measurement { model, duels, began: self.now, is_last })
    }

    /// Takes a step of a measurement. At its end the model takes the place of the best, if it is no worse.
    fn measure(&mut self, mut measurement: Measurement<G>) -> Result<bool> {
        let steps = measurement.duels.par_iter_mut().flatten().map(|part| part.step());
        let is_unfinished = steps.collect::<Result<Vec<_>>>()?.contains(&true);
        let [heuristic, previous] = measurement.duels.each_ref().map(|parts| merged(parts).report(0.0));
        let took = self.now.saturating_sub(measurement.began);
        let (share, doubt) = (heuristic.win_share, heuristic.win_share_ci95);
        let (is_match, is_weaker) = (share >= 0.5 && share - doubt >= NEARLY_HALF, share + doubt < 0.5);
        let is_open = measurement.is_last && self.progress.outplayed && !is_match && !is_weaker;
        let has_time = took < (LONGEST_MEASUREMENT * if is_open { OVERTIME } else { 1 }).min(measurement.began / 4);
        if is_unfinished && (has_time || heuristic.games.min(previous.games) < FEWEST_GAMES) {
            self.measurement = Some(measurement);
            return Ok(true);
        }
        if is_match || is_weaker {
            self.learner.set_trails(is_weaker);
            self.progress.outplayed = self.learner.is_outplayed();
        }
        self.progress.curve.push(Strength {
            seconds: measurement.began.as_secs_f64(),
            games: measurement.model.games,
            against_heuristic: share,
            ci95: doubt,
            against_best: previous.win_share,
        });
        if previous.points_per_game >= 0.0 {
            self.best = measurement.model;
        }
        // Often while the curve is steep, and never more than a tenth of the time.
        self.measure_due = self.now + (self.now / 5).max(9 * took);
        Ok(!measurement.is_last)
    }
}

impl<G: Learning + Presentation> Trainer for SelfTraining<G> {
    fn step(&mut self, elapsed: Duration) -> Result<bool> {
        (self.now, self.progress.seconds) = (elapsed, elapsed.as_secs_f64());
        if let Some(audition) = self.audition.take() {
            return self.hear(audition).map(|()| true);
        }
        if let Some(measurement) = self.measurement.take() {
            return self.measure(measurement);
        }
        let played = self.progress.games - self.first_game;
        self.progress.games_per_second = played as f64 / self.progress.seconds.max(1e-9);
        let is_last = elapsed >= self.training.duration || self.training.games.is_some_and(|games| played >= games);
        if played > 0 && (is_last || elapsed >= self.measure_due) {
            self.measurement = Some(self.begin_measuring(is_last)?);
        } else {
            self.learner.step()?;
            (self.progress.games, self.progress.fields) = (self.learner.games(), self.learner.fields());
        }
        Ok(true)
    }

    fn progress(&self) -> &Progress {
        &self.progress
    }

    fn checkpoint(&mut self) -> Option<Model> {
        (self.now >= self.save_due).then(|| {
            self.save_due = self.now + SAVE_EVERY;
            self.model()
        })
    }

    fn model(&self) -> Model {
        self.learner.model()
    }
}
