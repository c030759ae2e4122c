//! Many [`Episode`]s at once, for a net that runs elsewhere and judges tens of thousands of positions in one go.

use std::collections::VecDeque;

use nard_core::{Chances, Dice, Error, Learning, Plays, Result, Seat, Throw};

use super::episode::Episode;
use crate::evaluator::{graded, highest, known, possible};
use crate::messages;
use crate::model::{Model, OUTPUTS};
use crate::search::{REPLY_BEAM, finish_turn};
use crate::turns::{index_of, thrown, turn_throws};

/// How many plays of a throw are shown to a net that copies the judge: its best few, and as many of the rest.
pub const RIVALS: usize = 8;

/// Self-play that asks about positions, is answered, and gives examples to learn from.
///
/// An example is a net's inputs and then its outputs. One that is not a number is ruled out, and not to be learned.
pub struct Feed<G: Learning> {
    game: G,
    model: Model,
    dice: Dice,
    throws: Vec<(Option<Throw>, f32)>,
    waiting: VecDeque<Table<G::State>>,
    asking: Vec<Table<G::State>>,
    plays: Plays<G::State>,
    /// The positions of finished games, with their labels.
    pub labelled: Vec<f32>,
    /// [`RIVALS`] plays of each throw that was made, as the judge saw them, the best first.
    pub rivals: Vec<f32>,
    /// How many games are finished.
    pub games: u64,
}

/// A game, and its present turn.
struct Table<S> {
    episode: Episode<S>,
    seat: Seat,
    /// The plays of all throws, and how many each throw has.
    replies: Vec<Reply>,
    counts: Vec<usize>,
    /// The throw that is made, and its plays.
    throw: usize,
    plays: Vec<S>,
}

enum Reply {
    /// The mover's chances.
    Known(Chances),
    Asked {
        possible: [bool; OUTPUTS],
        keeps_turn: bool,
    },
}

impl<G: Learning> Feed<G> {
    /// The `model` says what the judge's inputs are.
    pub fn new(game: G, model: Model, seed: u64) -> Result<Self> {
        if !model.sees(game.info()) {
            return Err(Error::invalid(messages::other_board(&model.variant, &game.info().name)));
        }
        let (waiting, asking, labelled, rivals) = Default::default();
        let (dice, throws, plays) = (Dice::seeded(seed), turn_throws(game.info()), Plays::with_beam(Some(REPLY_BEAM)));
        Ok(Feed { game, model, dice, throws, waiting, asking, plays, labelled, rivals, games: 0 })
    }

    /// Gives `write` the number and the sketch of each position to be judged, and says how many of at most `room`.
    pub fn ask(&mut self, room: usize, mut write: impl FnMut(usize, &[f32])) -> Result<usize> {
        let mut asked = 0;
        loop {
            let mut table = self.next_table()?;
            let Some(count) = self.pose(&mut table, room - asked, |row, inputs| write(asked + row, inputs))? else {
                // A turn that has no room even alone is given up.
                if asked > 0 {
                    self.waiting.push_front(table);
                }
                return Ok(asked);
            };
            asked += count;
            self.asking.push(table);
        }
    }

    /// Takes the judge's answers to the last [`Feed::ask`], and plays a turn of each game that it was about.
    pub fn answer(&mut self, answers: &[[f32; OUTPUTS]]) -> Result<()> {
        let (mut answers, mut chances) = (answers.iter(), Vec::new());
        for mut table in std::mem::take(&mut self.asking) {
            chances.clear();
            chances.extend(table.replies.iter().map_while(|reply| match *reply {
                Reply::Known(chances) => Some(chances),
                Reply::Asked { possible, keeps_turn } => {
                    let answer = answers.next()?;
                    let own = graded(&self.game, std::array::from_fn(|at| answer[at] * f32::from(possible[at])).into());
                    Some(if keeps_turn { own } else { own.flipped() })
                }
            }));
            let (mut searched, mut first, mut made) = (Chances::default(), 0, 0..0);
            for (throw, (&count, &(_, odds))) in table.counts.iter().zip(&self.throws).enumerate() {
                let all = &chances[first..first + count];
                searched = searched.plus(all[highest(all.iter().map(|it| it.equity()))], odds);
                made = if throw == table.throw { first..first + count } else { made };
                first += count;
            }
            self.note_rivals(&table, &table.replies[made.clone()], &chances[made.clone()])?;
            table.episode.advance(table.seat, searched, &table.plays, &chances[made], &mut self.dice);
            self.waiting.push_back(table);
        }
        Ok(())
    }

    /// A table whose game is under way.
    fn next_table(&mut self) -> Result<Table<G::State>> {
        let mut table = match self.waiting.pop_front() {
            Some(table) => table,
            None => {
                let (episode, (seat, replies, counts, throw, plays)) =
                    (Episode::new(&self.game, &mut self.dice)?, Default::default());
                Table { episode, seat, replies, counts, throw, plays }
            }
        };
        while table.episode.to_play(&self.game).is_none() {
            let (states, labels) = table.episode.labels();
            write_examples(&self.game, &self.model, &states, &labels, &mut self.labelled)?;
            table.episode = table.episode.sequel(&self.game, &mut self.dice)?;
            self.games += 1;
        }
        Ok(table)
    }

    /// Lists the plays of every throw, and counts those that are asked about; `None` if there is no `room` for them.
    fn pose(
        &mut self,
        table: &mut Table<G::State>,
        room: usize,
        mut write: impl FnMut(usize, &[f32]),
    ) -> Result<Option<usize>> {
        let (game, mut asked) = (&self.game, 0);
        let Some((state, seat)) = table.episode.to_play(game) else { return Ok(None) };
        (table.seat, table.throw) = (seat, index_of(Some(self.dice.throw(game.info().dice)), &self.throws));
        table.replies.clear();
        table.counts.clear();
        let mut encoder = self.model.legend.encoder(self.model.value.inputs());
        for (index, &(throw, _)) in self.throws.iter().enumerate() {
            finish_turn(game, &thrown(game, state, throw)?, &mut self.plays)?;
            let plays = self.plays.states();
            if asked + plays.len() > room {
                return Ok(None);
            }
            encoder.read(game, plays)?;
            for (at, play) in plays.iter().enumerate() {
                let keeps_turn = game.next(play).seat() == Some(seat);
                table.replies.push(match known(game, play, seat) {
                    Some(chances) => Reply::Known(chances),
                    None => {
                        write(asked, encoder.sketch(game, play, at));
                        asked += 1;
                        Reply::Asked { possible: possible(game, play), keeps_turn }
                    }
                });
            }
            table.counts.push(plays.len());
            if index == table.throw {
                plays.clone_into(&mut table.plays);
            }
        }
        Ok(Some(asked))
    }

    fn note_rivals(&mut self, table: &Table<G::State>, replies: &[Reply], chances: &[Chances]) -> Result<()> {
        let own = |(at, reply): (usize, &Reply)| match *reply {
            Reply::Asked { keeps_turn, .. } => Some((at, if keeps_turn { chances[at] } else { chances[at].flipped() })),
            Reply::Known(_) => None,
        };
        let mut ranked: Vec<_> = replies.iter().enumerate().filter_map(own).collect();
        ranked.sort_by(|a, b| chances[b.0].equity().total_cmp(&chances[a.0].equity()));
        for place in RIVALS / 2..RIVALS.min(ranked.len()) {
            let other = place + self.dice.below(ranked.len() - place);
            ranked.swap(place, other);
        }
        ranked.truncate(RIVALS);
        let (states, labels): (Vec<_>, Vec<_>) = ranked.iter().map(|&(at, own)| (table.plays[at].clone(), own)).unzip();
        write_examples(&self.game, &self.model, &states, &labels, &mut self.rivals)?;
        for _ in (states.len()..RIVALS).filter(|_| !states.is_empty()) {
            self.rivals.extend(std::iter::repeat_n(0.0, self.model.value.inputs()).chain([f32::NAN; OUTPUTS]));
        }
        Ok(())
    }
}

fn write_examples<G: Learning>(
    game: &G,
    model: &Model,
    states: &[G::State],
    labels: &[Chances],
    examples: &mut Vec<f32>,
) -> Result<()> {
    let mut encoder = model.legend.encoder(model.value.inputs());
    encoder.read(game, states)?;
    for (at, (state, &label)) in states.iter().zip(labels).enumerate() {
        examples.extend(encoder.inputs(game, state, at));
        let outputs = <[f32; OUTPUTS]>::from(label).into_iter().zip(possible(game, state));
        examples.extend(outputs.map(|(chance, is_possible)| if is_possible { chance } else { f32::NAN }));
    }
    Ok(())
}
