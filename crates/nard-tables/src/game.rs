//! [`Tables`] as a game: its turns, its presentation and what a net learns from.

use std::cmp::Ordering;

use nard_core::{
    BoardView, Cause, Chances, Dice, Error, Event, Game, Info, Inputs, Learning, MatchEquityTable, Move, Next,
    Notation, NoteFact, Place, Plays, Presentation, Race, Result, Seat, Setup, Text, Throw, Verdict,
};
use serde_json::Value;

use crate::board::BAR;
use crate::mover::{Mover, Node};
use crate::options::Opening;
use crate::state::Phase;
use crate::turn::{CHOICES, RestOfTurn};
use crate::{Board, Contact, Tables, TablesState, messages};

impl Tables {
    /// The state in which `turn` is about to throw, or the game is over. An impossible board is refused.
    pub fn position(&self, board: Board, turn: Seat) -> Result<TablesState> {
        self.check_board(&board)?;
        Ok(TablesState {
            board,
            turn,
            phase: self.ending(&board).map_or(Phase::Throw, Phase::Over),
            ordinary_throws: 0,
        })
    }

    /// Begins the turn of a state that waits for its throw.
    #[inline]
    fn begin_turn(&self, state: &mut TablesState, throw: Throw) {
        state.phase = Phase::Move(RestOfTurn::new(&self.options, throw, state.ordinary_throws > 0));
        state.ordinary_throws = state.ordinary_throws.saturating_sub(1);
    }

    fn opening_throw(&self, state: &mut TablesState, throw: Throw) {
        state.turn = match throw.faces()[0].cmp(&throw.faces()[1]) {
            Ordering::Greater => Seat::WHITE,
            Ordering::Less => Seat::BLACK,
            Ordering::Equal => return,
        };
        match self.options.opening {
            Opening::Played => self.begin_turn(state, throw),
            Opening::Fresh => state.phase = Phase::Throw,
        }
    }

    /// The turn under way, if there is one.
    #[inline]
    pub(crate) fn mover(&self, state: &TablesState) -> Result<(Mover<'_>, Node)> {
        let Phase::Move(turn) = state.phase else { return Err(Error::illegal(not_now(state))) };
        Ok(Mover::new(self, state, turn))
    }
}

/// What the state waits for instead.
fn not_now(state: &TablesState) -> Text {
    match state.phase {
        Phase::Opening | Phase::Throw => messages::throw_first(),
        Phase::Move(_) => messages::already_thrown(),
        Phase::Over(_) => messages::game_over(),
    }
}

impl Game for Tables {
    type State = TablesState;

    fn info(&self) -> &Info {
        &self.info
    }

    fn start(&self, setup: Setup) -> Result<TablesState> {
        if setup.seats != 2 || setup.starter.is_some_and(|seat| !Seat::BOTH.contains(&seat)) {
            return Err(Error::invalid(messages::two_players()));
        }
        let phase = if setup.starter.is_some() { Phase::Throw } else { Phase::Opening };
        Ok(TablesState {
            board: self.options.board(),
            turn: setup.starter.unwrap_or_default(),
            phase,
            ordinary_throws: self.options.ordinary_throws,
        })
    }

    #[inline]
    fn next(&self, state: &TablesState) -> Next {
        state.next()
    }

    #[inline]
    fn throw(&self, state: &mut TablesState, throw: Throw) -> Result<()> {
        let count = throw.faces().len();
        match state.phase {
            Phase::Opening if count == 2 => self.opening_throw(state, throw),
            Phase::Opening => return Err(Error::invalid(messages::wrong_dice_count(2, count))),
            Phase::Throw if count == usize::from(self.options.dice) => self.begin_turn(state, throw),
            Phase::Throw => return Err(Error::invalid(messages::wrong_dice_count(self.options.dice, count))),
            Phase::Move(_) | Phase::Over(_) => return Err(Error::illegal(not_now(state))),
        }
        Ok(())
    }

    fn moves(&self, state: &TablesState, moves: &mut Vec<Move>) -> Result<()> {
        moves.clear();
        if let Phase::Move(_) = state.phase {
            let (mover, node) = self.mover(state)?;
            mover.moves(&node, moves);
        }
        Ok(())
    }

    fn apply(&self, state: &mut TablesState, step: Move, events: Option<&mut Vec<Event>>) -> Result<()> {
        let (mover, node) = self.mover(state)?;
        if mover.turn.is_choosing() && CHOICES.contains(&step) {
            *state = mover.chosen(&node, step.die as u8);
            return Ok(());
        }
        let die = node.hand.dice().find(|&die| i16::from(die) == step.die);
        let Some((from, die)) = mover.source(&node, step.from).zip(die) else {
            return Err(Error::illegal(self.refusal(state, step.from, Some(step.to))));
        };
        let (after, enemy) = (mover.after(&node, from, die), state.turn.other());
        if let Some(events) = events {
            events.push(Event::new(state.turn, step.from, step.to, Cause::Move));
            if after.board.in_slot(enemy, BAR) > node.board.in_slot(enemy, BAR) {
                events.push(Event::new(enemy, step.to, Place::Bar, Cause::Hit));
            }
        }
        *state = mover.moved(&after);
        Ok(())
    }

    fn end_turn(&self, state: &mut TablesState) -> Result<()> {
        let (mover, node) = self.mover(state)?;
        if mover.can_move(&node) {
            return Err(Error::illegal(messages::dice_left()));
        }
        *state = mover.turn_ended(&node);
        Ok(())
    }

    fn refusal(&self, state: &TablesState, from: Place, to: Option<Place>) -> Text {
        self.mover(state).map_or_else(|error| error.text(), |(mover, node)| mover.refusal(&node, from, to))
    }

    fn plays(&self, state: &TablesState, plays: &mut Plays<TablesState>) -> Result<()> {
        let (mover, node) = self.mover(state)?;
        if mover.turn.has_more_hands() {
            return self.chained_plays(state, plays);
        }
        mover.plays(&node, plays);
        Ok(())
    }

    fn random_play(&self, state: &TablesState, dice: &mut Dice, plays: &mut Plays<TablesState>) -> Result<usize> {
        let (mover, node) = self.mover(state)?;
        if mover.turn.has_more_hands() {
            return self.random_chained_play(state, dice, plays);
        }
        mover.plays(&node, plays);
        Ok(dice.below(plays.len()))
    }

    fn heuristic(&self, state: &TablesState, seat: Seat) -> Result<f32> {
        Ok(self.rule_of_thumb(state, seat))
    }

    #[inline]
    fn bound(&self, state: &TablesState, guess: Chances) -> Chances {
        self.without_saved_gammons(state, guess)
    }
}

impl Learning for Tables {
    #[inline]
    fn encode(&self, state: &TablesState, inputs: &mut Inputs) {
        crate::encode(&state.board, &self.geometry, self.options.contact, state.turn, inputs);
    }

    fn sketch(&self, state: &TablesState, inputs: &mut Inputs) {
        crate::encoding::sketch(&state.board, &self.geometry, state.turn, inputs);
    }

    fn facts(&self, states: &[TablesState], note: NoteFact) -> Result<()> {
        for (index, state) in states.iter().enumerate() {
            state.facts(|name, value| note(index, name, value));
        }
        Ok(())
    }

    fn kinship(&self) -> Vec<u16> {
        self.options.kinship()
    }

    fn upset(&self, state: &TablesState, dice: &mut Dice) -> Option<TablesState> {
        self.position(self.upset_board(state.board, dice), state.turn).ok()
    }

    #[inline]
    fn solve(&self, state: &TablesState) -> Option<Chances> {
        self.bearoff_chances(state)
    }

    #[inline]
    fn short_race(&self, state: &TablesState) -> Option<Race> {
        self.short_bearoff(state)
    }

    #[inline]
    fn cube_efficiency(&self, state: &TablesState) -> Option<f32> {
        self.race_efficiency(state)
    }

    fn match_equities(&self) -> Option<MatchEquityTable> {
        self.options.match_equities()
    }
}

impl Presentation for Tables {
    fn read_position(&self, position: &Value) -> Result<TablesState> {
        let (board, turn) = Board::from_json(position)?;
        self.read_doubles(self.position(board, turn)?, position).map_err(Error::invalid)
    }

    fn write_position(&self, state: &TablesState) -> Value {
        let mut position = state.board.to_json(state.turn);
        position.extend(state.doubles_to_json());
        position.into()
    }

    fn show(&self, state: &TablesState) -> String {
        let id = self.geometry.position_id(&state.board, state.turn).filter(|_| self.options.contact == Contact::Hit);
        id.unwrap_or_else(|| self.geometry.describe(&state.board, state.turn))
    }

    fn notate(&self, state: &TablesState, moves: &[Move], _: Notation) -> Result<String> {
        let (mut after, mut made) = (*state, Vec::new());
        for &step in moves {
            let mut events = Vec::new();
            self.apply(&mut after, step, Some(&mut events))?;
            made.push((step, events.iter().any(|event| event.cause == Cause::Hit)));
        }
        Ok(crate::notate(self.geometry.route(state.turn), &made, &[]))
    }

    fn view(&self, state: &TablesState) -> Result<BoardView> {
        let mut view = self.geometry.view(&state.board);
        match state.phase {
            Phase::Move(turn) => {
                view.rolled = turn.rolled.into();
                view.numbers = turn.numbers(&self.options);
                view.notes.extend(turn.note());
            }
            Phase::Over(ending) => {
                view.verdict = Some(Verdict { label: ending.label(self.options.contact), ..Verdict::default() });
            }
            Phase::Opening | Phase::Throw => {}
        }
        Ok(view)
    }
}
