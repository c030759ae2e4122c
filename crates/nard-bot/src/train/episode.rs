//! A game of self-play in which every throw is searched, and the labels that it gives its positions.
//!
//! A label is the search's mean over the throws, corrected by how the label of the next position differs from the
//! net's guess there. That is a rollout with all luck taken off, in which each later turn counts less.

use nard_core::{Chances, Dice, Learning, Next, Plays, Result, Seat};

use super::self_play::MOST_TURNS;
use crate::evaluator::highest;
use crate::turns::opened;

/// TD's λ: how much of each later correction reaches back a turn.
const TRACE: f32 = 0.7;
/// How often a game begins from an upset position of the one before.
const UPSET_STARTS: f32 = 0.2;
/// How often a play is chosen at random, and how often by equities that are off by up to so much.
const RANDOM_PLAYS: f32 = 0.005;
const BLURRED_PLAYS: f32 = 0.2;
const BLUR: f32 = 0.08;

pub(super) struct Episode<S> {
    state: S,
    turns: Vec<Turn<S>>,
}

struct Turn<S> {
    state: S,
    seat: Seat,
    searched: Chances,
    /// The seat's chances after its play, unless that was not the best: what follows then says nothing of this turn.
    guessed: Option<Chances>,
}

impl<S: Clone> Episode<S> {
    pub(super) fn new<G: Learning<State = S>>(game: &G, dice: &mut Dice) -> Result<Self> {
        let mut state = opened(game, dice)?;
        if let (Next::Move(_), 1..) = (game.next(&state), game.info().dice) {
            // No net is asked about a position with its dice thrown, and all openings are worth knowing.
            let mut plays = Plays::default();
            let index = game.random_play(&state, dice, &mut plays)?;
            state = plays.states()[index].clone();
        }
        Ok(Episode { state, turns: Vec::new() })
    }

    /// The game that follows this one.
    pub(super) fn sequel<G: Learning<State = S>>(&self, game: &G, dice: &mut Dice) -> Result<Self> {
        let turn = self.turns.get(dice.below(self.turns.len().max(1))).filter(|_| dice.fraction() < UPSET_STARTS);
        match turn.and_then(|turn| game.upset(&turn.state, dice)) {
            Some(state) => Ok(Episode { state, turns: Vec::new() }),
            None => Episode::new(game, dice),
        }
    }

    /// The position to search, and whose turn it is; `None` at the end.
    pub(super) fn to_play<G: Learning<State = S>>(&self, game: &G) -> Option<(&S, Seat)> {
        let is_open = self.turns.len() < MOST_TURNS && game.solve(&self.state).is_none();
        game.next(&self.state).seat().filter(|_| is_open).map(|seat| (&self.state, seat))
    }

    /// Notes what the search found for `seat`, and makes one of the `plays` of a throw, which give it these `chances`.
    pub(super) fn advance(&mut self, seat: Seat, searched: Chances, plays: &[S], chances: &[Chances], dice: &mut Dice) {
        let best = highest(chances.iter().map(|it| it.equity()));
        let chosen = match dice.fraction() {
            ..RANDOM_PLAYS => dice.below(plays.len()),
            ..BLURRED_PLAYS => highest(chances.iter().map(|it| it.equity() + BLUR * dice.fraction())),
            _ => best,
        };
        let state = std::mem::replace(&mut self.state, plays[chosen].clone());
        self.turns.push(Turn { state, seat, searched, guessed: (chosen == best).then_some(chances[best]) });
    }

    /// Each position, from the last, and its label: the chances of the side to throw.
    pub(super) fn labels(&self) -> (Vec<S>, Vec<Chances>) {
        let mut later: Option<(Seat, Chances)> = None;
        let label = |turn: &Turn<S>| {
            let next = later.map(|(seat, label)| if seat == turn.seat { label } else { label.flipped() });
            let correction = next.zip(turn.guessed).map(|(label, guess)| label.plus(guess, -1.0));
            let label = turn.searched.plus(correction.unwrap_or_default(), TRACE);
            later = Some((turn.seat, label));
            (turn.state.clone(), label)
        };
        self.turns.iter().rev().map(label).unzip()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wins(win: f32) -> Chances {
        Chances { win, ..Chances::default() }
    }

    #[test]
    fn a_label_is_the_search_and_a_share_of_what_the_net_missed_after_the_best_play() {
        let turn = |seat, searched, guessed: Option<f32>| Turn {
            state: (),
            seat,
            searched: wins(searched),
            guessed: guessed.map(wins),
        };
        let turns = vec![
            turn(Seat::WHITE, 0.3, None),
            turn(Seat::BLACK, 0.4, Some(0.5)),
            turn(Seat::BLACK, 0.5, Some(0.6)),
            turn(Seat::WHITE, 0.3, Some(1.0)),
        ];
        let labels = Episode { state: (), turns }.labels().1;
        for (label, wanted) in labels.iter().zip([0.3, 0.57, 0.449, 0.3]) {
            assert!((label.win - wanted).abs() < 1e-6, "{labels:?}");
        }
    }
}
