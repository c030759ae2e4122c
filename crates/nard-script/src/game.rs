use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use nard_core::{
    Contact, Dice, Error, Event, Game, Info, Move, Next, Place, Play, Plays, Result, Seat, Setup, Text, Throw,
    quick_hash,
};
use nard_tables::{Geometry, Tables, TablesState};
use parking_lot::Mutex;

use crate::insight::Insight;
use crate::probe::Probe;
use crate::protocol::{Beam, Course, End, Hook, Line, Listing, Position, Question, move_of};
use crate::refusal::Evidence;
use crate::variant::{ScriptState, Variant};
use crate::{events, messages};

/// The work of a round trip to a sandbox.
const NODES_A_QUESTION: u64 = 30;
/// Hooks are too slow for a wider one.
const WIDEST_BEAM: usize = 200;
/// The work of asking `inputs` about a play.
const NODES_FOR_INPUTS: u64 = 30;

/// The facts of one state.
pub(crate) type Described = Arc<[(Arc<str>, f32)]>;

/// A game whose rules are a file's hooks. Any number of threads may play it at once.
#[derive(Debug)]
pub struct ScriptGame {
    pub(crate) variant: Variant,
    pub(crate) info: Info,
    pub(crate) geometry: Geometry,
    /// Whether `setup()` gives no checkers: the file keeps those that wait to enter in a way of its own.
    pub(crate) begins_empty: bool,
    course: OnceLock<Course>,
    pub(crate) insight: Insight,
    /// The facts of some states, by the hash of what they depend on.
    pub(crate) described: Mutex<HashMap<u64, Described>>,
    /// Whether its options alone say how a turn is played.
    has_native_turns: bool,
}

impl ScriptGame {
    pub(crate) fn new(variant: Variant, info: Info, mut geometry: Geometry) -> ScriptGame {
        let begins_empty = geometry.checkers == [0, 0];
        if begins_empty {
            geometry.checkers = [variant.registration.checkers.as_u64().unwrap_or(15).clamp(1, 99) as u16; 2];
        }
        let options = variant.base.as_ref().map(Tables::options);
        let known = options.map(|options| Course::new(&geometry, options.contact(), options.is_misere()));
        let course = known.map_or_else(OnceLock::new, OnceLock::from);
        let has_native_turns = !Hook::PLAYING.into_iter().any(|hook| variant.registration.has(hook));
        let (insight, described) = Default::default();
        ScriptGame { variant, info, geometry, begins_empty, course, insight, described, has_native_turns }
    }

    /// The latest lines that the file's hooks wrote with `console.log`, and that nobody has taken yet.
    pub fn take_log(&self) -> Vec<String> {
        self.variant.file.take_log()
    }

    /// The most checkers that each side can rightly have: `checkers` may count some that enter later.
    pub(crate) fn most_checkers(&self) -> [u32; 2] {
        let declared = self.variant.registration.checkers.as_u64().unwrap_or(0).min(999) as u32;
        self.geometry.checkers.map(|count| declared.max(count.into()))
    }

    pub(crate) fn course(&self) -> &Course {
        self.course.get_or_init(|| Course::new(&self.geometry, self.probe().contact().unwrap_or(Contact::Hit), false))
    }

    pub(crate) fn probe(&self) -> Probe<'_> {
        Probe { variant: &self.variant, geometry: &self.geometry, dice: self.info.dice }
    }

    pub(crate) fn has(&self, hook: Hook) -> bool {
        self.variant.registration.has(hook)
    }

    /// What the state waits for, as a reason to refuse anything else.
    fn not_now(&self, state: &ScriptState) -> Text {
        match self.next(state) {
            Next::Opening | Next::Throw(_) => messages::throw_first(),
            Next::Move(_) => messages::already_thrown(),
            Next::Over(_) => messages::game_over(),
        }
    }

    fn mover(&self, state: &ScriptState) -> Result<Seat> {
        let Next::Move(seat) = self.next(state) else { return Err(Error::illegal(self.not_now(state))) };
        Ok(seat)
    }

    /// The native game and its state, where that can play the turn with no sandbox. After a few passes the sandbox is
    /// asked, since it may find that nobody can move.
    fn native_turn(&self, state: &ScriptState) -> Option<(&Tables, TablesState)> {
        let game = self.variant.base.as_ref().filter(|_| self.has_native_turns && state.snapshot.passes < 8)?;
        let mut native = state.snapshot.position.native(game);
        state.thrown.map_or(Ok(()), |throw| game.throw(&mut native, throw)).ok()?;
        Some((game, native))
    }

    /// The file's own reason, else that of its options where they list the moves, else what the list shows.
    pub(crate) fn explain(&self, state: &ScriptState, from: Place, to: Option<Place>) -> Result<Text> {
        let seat = self.mover(state)?;
        let (given, dealt): (Option<Text>, _) = self.variant.advance(Some(state), Question::Refusal { from, to })?;
        if let Some(reason) = given {
            return Ok(reason);
        }
        let position = dealt.snapshot.position;
        if let Some(base) = self.variant.base.as_ref().filter(|_| !self.has(Hook::NextMoves)) {
            return Ok(base.refusal(&position.native(base), from, to));
        }
        let moves: Vec<Move> = self.variant.answer(state, Question::Moves)?;
        let route = self.geometry.route(seat);
        Ok(Evidence { board: state.board(), seat, route, dice: &position.dice, moves: &moves }.refusal(from, to))
    }
}

fn add_lines(plays: &mut Plays<ScriptState>, lines: Vec<Line>) {
    let mut moves = Vec::new();
    for line in lines {
        moves.splice(.., line.moves.iter().map(|&number| move_of(number)));
        let guess = line.guess;
        plays.push_guess(&moves, line.into(), guess);
    }
}

/// The state that a sandbox would reach by a native play.
fn after_native(game: &Tables, before: (&ScriptState, &TablesState), play: Play<TablesState>) -> ScriptState {
    let (mut snapshot, mut position) = (before.0.snapshot.clone(), Position::of(game, play.state));
    snapshot.made = snapshot.made.max(play.moves.len().min(1) as u8);
    if let Next::Over(_) = game.next(play.state) {
        position.rolled = Position::of(game, before.1).rolled;
        snapshot.position = position;
        snapshot.finish(End::native(game, play.state.board()).unwrap_or_else(End::stuck));
    } else {
        snapshot.hand_over(position);
    }
    ScriptState { snapshot, thrown: None }
}

impl Game for ScriptGame {
    type State = ScriptState;

    fn info(&self) -> &Info {
        &self.info
    }

    fn start(&self, setup: Setup) -> Result<ScriptState> {
        if setup.seats != 2 || setup.starter.is_some_and(|seat| !Seat::BOTH.contains(&seat)) {
            return Err(Error::invalid(messages::only_two()));
        }
        let seed = (setup.seed ^ setup.seed >> 32) as u32;
        self.variant.follow(None, Question::Start { seed, starter: setup.starter })
    }

    fn next(&self, state: &ScriptState) -> Next {
        match state.snapshot.next(self.info.top_grade) {
            Next::Throw(seat) if state.thrown.is_some() => Next::Move(seat),
            next => next,
        }
    }

    fn throw(&self, state: &mut ScriptState, throw: Throw) -> Result<()> {
        let (next, found) = (self.next(state), throw.faces().len());
        let wanted = if next == Next::Opening { 2 } else { self.info.dice.into() };
        match next {
            Next::Move(_) | Next::Over(_) => return Err(Error::illegal(self.not_now(state))),
            _ if found != wanted => return Err(Error::invalid(messages::wrong_dice_count(wanted, found))),
            Next::Opening => *state = self.variant.follow(Some(state), Question::Opening(throw))?,
            Next::Throw(_) => state.thrown = Some(throw),
        }
        Ok(())
    }

    fn moves(&self, state: &ScriptState, moves: &mut Vec<Move>) -> Result<()> {
        moves.clear();
        if let Next::Move(_) = self.next(state) {
            *moves = self.variant.answer(state, Question::Moves)?;
        }
        Ok(())
    }

    fn apply(&self, state: &mut ScriptState, step: Move, events: Option<&mut Vec<Event>>) -> Result<()> {
        let mover = self.mover(state)?;
        let Some(after) = self.variant.attempt(Some(state), Question::Apply(step))? else {
            return Err(Error::illegal(self.explain(state, step.from, Some(step.to))?));
        };
        if let Some(events) = events {
            events.extend(events::between(&state.board(), &after.board(), mover, step));
        }
        *state = after;
        Ok(())
    }

    /// The sandbox checks every move anyway.
    fn play(&self, state: &mut ScriptState, step: Move, events: Option<&mut Vec<Event>>) -> Result<()> {
        self.apply(state, step, events)
    }

    fn end_turn(&self, state: &mut ScriptState) -> Result<()> {
        self.mover(state)?;
        let after = self.variant.attempt(Some(state), Question::EndTurn)?;
        *state = after.ok_or_else(|| Error::illegal(messages::move_left()))?;
        Ok(())
    }

    fn refusal(&self, state: &ScriptState, from: Place, to: Option<Place>) -> Text {
        self.explain(state, from, to).unwrap_or_else(|error| error.text())
    }

    fn plays(&self, state: &ScriptState, plays: &mut Plays<ScriptState>) -> Result<()> {
        self.mover(state)?;
        plays.clear();
        let judging = if self.has(Hook::Inputs) { NODES_FOR_INPUTS } else { 0 };
        if let Some((game, native)) = self.native_turn(state) {
            let mut found = Plays::with_beam(plays.beam());
            game.plays(&native, &mut found)?;
            found.iter().for_each(|play| plays.push(play.moves, after_native(game, (state, &native), play)));
            plays.charge(found.nodes() - found.len() as u64 + judging * found.len() as u64);
            return Ok(());
        }
        let course = (!self.has(Hook::Evaluate)).then(|| *self.course());
        let beam = plays.beam().map(|width| Beam { width: width.min(WIDEST_BEAM), course });
        let Insight { habits, most_dice, nodes_a_list, .. } = self.insight;
        let question = Question::Plays(Listing { beam, habits, most_dice, nodes_a_list });
        let (nodes, lines): (Option<u64>, _) = self.variant.ask(Some(state), question)?;
        plays.charge(NODES_A_QUESTION + nodes.ok_or_else(|| Error::invalid(messages::too_many_plays()))?);
        plays.charge(judging * lines.len() as u64);
        add_lines(plays, lines);
        Ok(())
    }

    fn random_play(&self, state: &ScriptState, dice: &mut Dice, plays: &mut Plays<ScriptState>) -> Result<usize> {
        self.mover(state)?;
        let question = Question::RandomPlay { seed: dice.seed(), habits: self.insight.habits };
        let ((), lines) = self.variant.ask(Some(state), question)?;
        plays.clear();
        plays.charge(NODES_A_QUESTION + 3 * self.insight.nodes_a_list);
        add_lines(plays, lines);
        Ok(0)
    }

    fn imagine(&self, state: &mut ScriptState, seed: u64) {
        state.snapshot.seed = quick_hash(&(state.snapshot.seed, seed)) as u32;
    }

    fn heuristic(&self, state: &ScriptState, seat: Seat) -> Result<f32> {
        if self.has(Hook::Evaluate) {
            return self.variant.answer(state, Question::Evaluate(seat));
        }
        Ok(self.course().heuristic(&state.board(), state.turn(), seat))
    }
}
