//! Expectimax: every play at a glance, and only the few that come close any deeper.

use nard_core::{Game, Next, Plays, Result, Seat, Throw};

use crate::chance::prospects;
use crate::turns::{mover, thrown, turn_throws};

/// How many plays are enough for the player who chooses, and for a search's replies and self-play. See [`Plays::beam`].
pub(crate) const BEAM: usize = 200;
pub(crate) const REPLY_BEAM: usize = 60;
/// A beam keeps what the heuristic likes, so a net that chooses needs a wider one to find what it would like.
pub(crate) const NET_BEAM: usize = 1_600;

/// What judges the positions at the ends of a search.
pub(crate) trait Judge<S> {
    /// What it makes of a position between turns, searched or not.
    type Value: Clone;

    /// For each ply, which plays go on to it: at most so many, within so much of the best score.
    const FILTERS: &[(usize, f64)];

    /// Some states that are much alike, as they stand.
    fn glance(&mut self, states: &[S]) -> Result<Vec<Self::Value>>;

    /// The index and the value of the state that `mover` would choose. There is at least one.
    fn best(&mut self, states: &[S], mover: Seat) -> Result<(usize, Self::Value)>;

    /// A position whose throws have these odds, and lead to these values.
    fn fork(roller: Seat, branches: Vec<(f32, Self::Value)>) -> Self::Value;

    /// The mean of some values, which are as likely as each other.
    fn mean(values: &[&Self::Value]) -> Self::Value;

    /// Higher is better for `seat`.
    fn score(&self, value: &Self::Value, seat: Seat) -> f64;

    /// Whether no search can improve on a value.
    fn is_exact(_value: &Self::Value) -> bool {
        false
    }

    /// The value and the cost in nodes that [`Judge::remember`] was given.
    fn recall(&self, _state: &S, _plies: u8) -> Option<(Self::Value, u64)> {
        None
    }

    fn remember(&self, _state: &S, _plies: u8, _found: (Self::Value, u64)) {}
}

/// How far to search.
#[derive(Clone, Copy)]
pub(crate) struct Depth {
    pub(crate) plies: u8,
    /// Past so many, the deepest comparison that was finished stands.
    pub(crate) nodes: u64,
}

impl Depth {
    /// However long it takes.
    pub(crate) fn exactly(plies: u8) -> Depth {
        Depth { plies, nodes: u64::MAX }
    }

    /// A level's: about half a second of one core, which is room for the widest turns of backgammon.
    pub(crate) fn in_play(plies: u8) -> Depth {
        Depth { plies, nodes: 400_000 }
    }

    /// An analysis makes two searches for each of hundreds of turns. At 2 plies backgammon's take about 15,000 nodes.
    pub(crate) fn in_analysis(plies: u8) -> Depth {
        Depth { plies, nodes: if plies > 2 { 3_000_000 } else { 120_000 } }
    }
}

/// The plays that must not be filtered out on the way.
pub(crate) struct Keep<'a, S> {
    /// This many, however bad.
    pub(crate) at_least: usize,
    /// The play that leads here.
    pub(crate) including: Option<&'a S>,
    /// Whether a play that has no rival left is searched on, for the sake of its equity.
    pub(crate) even_alone: bool,
}

impl<S> Default for Keep<'_, S> {
    fn default() -> Self {
        Keep { at_least: 1, including: None, even_alone: false }
    }
}

/// A play, as far as it has been searched.
#[derive(Clone)]
pub(crate) struct Ranked<V> {
    /// Its place in the list of plays.
    pub(crate) index: usize,
    pub(crate) plies: u8,
    pub(crate) score: f64,
    pub(crate) value: V,
}

/// The search for one decision.
pub(crate) struct Search<'a, G: Game, J> {
    game: &'a G,
    pub(crate) judge: J,
    /// Listed on first use: most requests for a glance never need them.
    throws: Vec<(Option<Throw>, f32)>,
    replies: Plays<G::State>,
    /// The work so far. See [`Plays::nodes`].
    pub(crate) nodes: u64,
}

impl<'a, G: Game, J: Judge<G::State>> Search<'a, G, J> {
    pub(crate) fn new(game: &'a G, judge: J) -> Self {
        Search { game, judge, throws: Vec::new(), replies: Plays::with_beam(Some(REPLY_BEAM)), nodes: 0 }
    }

    /// Lists the `plays` from `state` and ranks them: the most deeply searched first, and among those the best.
    pub(crate) fn rank(
        &mut self,
        state: &G::State,
        plays: &mut Plays<G::State>,
        depth: Depth,
        keep: &Keep<G::State>,
    ) -> Result<Vec<Ranked<J::Value>>> {
        let seat = mover(self.game, state)?;
        self.game.plays(state, plays)?;
        self.nodes += plays.nodes();
        if plays.has_guesses() {
            return Self::weigh(&mut self.judge, plays, seat);
        }
        let glances = self.judge.glance(plays.states())?.into_iter().enumerate();
        let mut ranked: Vec<_> = glances.map(|(index, value)| self.ranked(index, 0, value, seat)).collect();
        sort(&mut ranked);
        let included = keep.including.and_then(|wanted| plays.states().iter().position(|state| state == wanted));
        let (mut compared, mut cost_a_play) = (ranked.len(), 0);
        for (plies, &filter) in (1..=depth.plies).zip(J::FILTERS) {
            let contenders = contenders(&ranked[..compared], filter, keep.at_least, included);
            let (least, before) = (contenders.len().min(2), self.nodes);
            if (least < 2 && !keep.even_alone) || !self.can_afford(cost_a_play * least as u64, depth) {
                break;
            }
            let mut deeper = Vec::new();
            for play in contenders {
                let (state, done) = (&plays.states()[play.index], deeper.len() as u64);
                if done >= 2 && self.nodes + (self.nodes - before) / done > depth.nodes {
                    break;
                }
                let Some(value) = self.deepen(state, &play.value, plies, depth.nodes)? else { break };
                deeper.push(self.ranked(play.index, plies, value, seat));
            }
            if deeper.len() < least {
                break;
            }
            (compared, cost_a_play) = (deeper.len(), (self.nodes - before) / deeper.len().max(1) as u64);
            sort(&mut deeper);
            ranked.retain(|play| deeper.iter().all(|other| other.index != play.index));
            ranked.splice(..0, deeper);
        }
        Ok(ranked)
    }

    /// Ranks a turn with gambles at a glance, each by the mean of how it was imagined to turn out.
    fn weigh(judge: &mut J, plays: &Plays<G::State>, seat: Seat) -> Result<Vec<Ranked<J::Value>>> {
        let glances = judge.glance(plays.states())?;
        let weigh = |outcomes: Vec<usize>| {
            let values: Vec<_> = outcomes.iter().map(|&index| &glances[index]).collect();
            let score = values.iter().map(|value| judge.score(value, seat)).sum::<f64>() / values.len() as f64;
            Ranked { index: outcomes[0], plies: 0, score, value: J::mean(&values) }
        };
        let mut ranked: Vec<_> =
            prospects(plays, |at| judge.score(&glances[at], seat)).into_iter().map(weigh).collect();
        sort(&mut ranked);
        Ok(ranked)
    }

    /// Searches a state between turns, or at the end.
    pub(crate) fn value(&mut self, state: &G::State, depth: Depth) -> Result<J::Value> {
        let (mut value, mut cost) = (self.judge.glance(std::slice::from_ref(state))?.remove(0), 0);
        for plies in 1..=depth.plies {
            let before = self.nodes;
            if !self.can_afford(cost, depth) {
                break;
            }
            let Some(deeper) = self.deepen(state, &value, plies, depth.nodes)? else { break };
            (value, cost) = (deeper, self.nodes - before);
        }
        Ok(value)
    }

    fn ranked(&self, index: usize, plies: u8, value: J::Value, seat: Seat) -> Ranked<J::Value> {
        Ranked { index, plies, score: self.judge.score(&value, seat), value }
    }

    /// Whether one ply more is likely to be finished, for what has `cost` so much at the last.
    fn can_afford(&self, cost: u64, depth: Depth) -> bool {
        self.nodes + cost * self.throws.len() as u64 <= depth.nodes
    }

    /// Searches a state whose value at fewer plies is `known`; `None` if that takes the search past `most` nodes.
    fn deepen(&mut self, state: &G::State, known: &J::Value, plies: u8, most: u64) -> Result<Option<J::Value>> {
        let Some(roller) = self.game.next(state).seat().filter(|_| plies > 0 && !J::is_exact(known)) else {
            return Ok(Some(known.clone()));
        };
        if self.throws.is_empty() {
            self.throws = turn_throws(self.game.info());
        }
        // It is paid for again, so that no answer depends on what was asked before.
        let before = self.nodes;
        let value = match self.judge.recall(state, plies) {
            Some((value, cost)) if before + cost <= most => {
                self.nodes += cost;
                return Ok(Some(value));
            }
            _ => self.grow(state, roller, plies, most)?.filter(|_| self.nodes <= most),
        };
        Ok(value.inspect(|value| self.judge.remember(state, plies, (value.clone(), self.nodes - before))))
    }

    fn grow(&mut self, state: &G::State, roller: Seat, plies: u8, most: u64) -> Result<Option<J::Value>> {
        let mut reached: Vec<G::State> = Vec::with_capacity(self.throws.len());
        let mut branches: Vec<(f32, J::Value)> = Vec::with_capacity(self.throws.len());
        for index in 0..self.throws.len() {
            if self.nodes > most {
                return Ok(None);
            }
            let (throw, odds) = self.throws[index];
            let mut imagined = state.clone();
            self.game.imagine(&mut imagined, index as u64);
            let (after, glance) = self.reply(&thrown(self.game, &imagined, throw)?, roller)?;
            if let Some(same) = reached.iter().position(|known| *known == after) {
                branches[same].0 += odds;
                continue;
            }
            let Some(value) = self.deepen(&after, &glance, plies - 1, most)? else { return Ok(None) };
            reached.push(after);
            branches.push((odds, value));
        }
        Ok(Some(J::fork(roller, branches)))
    }

    /// The state after the play that looks best at a glance, once the dice are thrown, and its value.
    pub(crate) fn reply(&mut self, state: &G::State, mover: Seat) -> Result<(G::State, J::Value)> {
        finish_turn(self.game, state, &mut self.replies)?;
        self.nodes += self.replies.nodes();
        let (index, value) = if self.replies.has_guesses() {
            let best = Self::weigh(&mut self.judge, &self.replies, mover)?.swap_remove(0);
            (best.index, best.value)
        } else {
            self.judge.best(self.replies.states(), mover)?
        };
        Ok((self.replies.states()[index].clone(), value))
    }
}

/// Lists at least one play, though a rule file may end the game, or the turn, on the throw itself.
pub(crate) fn finish_turn<G: Game>(game: &G, state: &G::State, plays: &mut Plays<G::State>) -> Result<()> {
    plays.clear();
    if let Next::Move(_) = game.next(state) {
        game.plays(state, plays)?;
    }
    if plays.is_empty() {
        plays.push(&[], state.clone());
    }
    Ok(())
}

/// The plays that deserve a deeper look, in the order to give it: the best first, and then the `included` one.
fn contenders<V: Clone>(
    ranked: &[Ranked<V>],
    (most, within): (usize, f64),
    at_least: usize,
    included: Option<usize>,
) -> Vec<Ranked<V>> {
    // A better play that is missed costs a player little, but makes a grade wrong.
    let (most, within) = if included.is_some() { (most + 1, 2.0 * within) } else { (most, within) };
    let close = ranked.iter().take_while(|play| play.score >= ranked[0].score - within).take(most).count();
    let is_included = |play: &Ranked<V>| Some(play.index) == included;
    let kept = ranked.iter().enumerate().filter(|&(place, play)| place < close.max(at_least) || is_included(play));
    let mut kept: Vec<_> = kept.map(|(_, play)| play.clone()).collect();
    if let [_, rest @ ..] = &mut kept[..] {
        rest.sort_by_key(|play| !is_included(play));
    }
    kept
}

fn sort<V>(ranked: &mut [Ranked<V>]) {
    ranked.sort_by(|a, b| b.score.total_cmp(&a.score));
}
