//! What each [`Bot`] does in each kind of game.

use std::sync::Arc;

use nard_core::{Chances, Dice, Error, Learning, Next, Plays, Result, Stakes};

use crate::alphabeta::{self, Limits};
use crate::bot::{Bot, Level, checked_plies};
use crate::brain::Brain;
use crate::choice::Choice;
use crate::cube::CubeAdvice;
use crate::heuristic::{Heuristic, WIN};
use crate::master::{CONTENDERS, Master};
use crate::messages;
use crate::search::{BEAM, Depth, Keep, NET_BEAM, Search};
use crate::turns::mover;

/// The nodes that the levels may visit in a game without dice.
const STRONG_NODES: u64 = 20_000;
const EXPERT_NODES: u64 = 1_500_000;
const MASTER_NODES: u64 = 6_000_000;

/// One bot at one game.
pub(crate) struct Player<G: Learning> {
    game: Arc<G>,
    method: Method,
    /// How far its judgement of each play is off: in equity with a net, else in the spread of the plays' scores.
    blur: f64,
    /// The net that handles its cube, and how far that looks.
    cube: Option<(Arc<Brain>, Depth)>,
    /// Whether it rolls close decisions out.
    is_master: bool,
    /// Those that it listed for its last choice; none if it chose move by move.
    pub(crate) plays: Plays<G::State>,
    /// The work that it has done.
    pub(crate) nodes: u64,
}

enum Method {
    Random,
    Heuristic(Depth),
    AlphaBeta { turns: u8, nodes: u64 },
    Net(Arc<Brain>, Depth),
}

impl<G: Learning> Player<G> {
    /// `own` is the game's own net.
    pub(crate) fn new(game: &Arc<G>, bot: &Bot, own: Option<&Arc<Brain>>) -> Result<Self> {
        let (info, glance) = (game.info(), Depth::exactly(0));
        let own = own.filter(|own| matches!(bot, Bot::Net { .. }) || !own.model.is_outplayed(info));
        let exactly = |&plies| checked_plies(plies).map(Depth::exactly);
        let deepest = |nodes| Method::AlphaBeta { turns: u8::MAX, nodes };
        let (method, blur) = match (bot, own.cloned()) {
            (Bot::Random, _) => (Method::Random, 0.0),
            (Bot::Heuristic, _) | (Bot::Search { plies: 0 }, None) => (Method::Heuristic(glance), 0.0),
            (Bot::Trained { model, plies }, _) => {
                (Method::Net(model.net_for(info).map(|_| Brain::new(model.clone()))?, exactly(plies)?), 0.0)
            }
            (Bot::Net { plies } | Bot::Search { plies }, Some(own)) => (Method::Net(own, exactly(plies)?), 0.0),
            (Bot::Bounded { plies }, Some(own)) => (Method::Net(own, Depth::in_analysis(checked_plies(*plies)?)), 0.0),
            (Bot::Net { .. } | Bot::Bounded { .. }, None) => return Err(Error::invalid(messages::no_net(&info.name))),
            (Bot::Search { plies }, None) if info.dice == 0 => {
                (Method::AlphaBeta { turns: checked_plies(*plies)? + 1, nodes: EXPERT_NODES }, 0.0)
            }
            (Bot::Search { plies }, None) => (Method::Heuristic(exactly(plies)?), 0.0),
            // Without dice, search outplays a net, and is exact at the end.
            (Bot::Level(Level::Strong), _) if info.dice == 0 => (deepest(STRONG_NODES), 0.0),
            (Bot::Level(Level::Expert), _) if info.dice == 0 => (deepest(EXPERT_NODES), 0.0),
            (Bot::Level(Level::Master), _) if info.dice == 0 => (deepest(MASTER_NODES), 0.0),
            (Bot::Level(Level::Beginner), Some(own)) => (Method::Net(own, glance), 0.2),
            (Bot::Level(Level::Casual), Some(own)) => (Method::Net(own, glance), 0.06),
            (Bot::Level(Level::Strong), Some(own)) => (Method::Net(own, glance), 0.0),
            (Bot::Level(Level::Expert | Level::Master), Some(own)) => (Method::Net(own, Depth::in_play(2)), 0.0),
            (Bot::Level(Level::Beginner), None) => (Method::Heuristic(glance), 1.0),
            (Bot::Level(Level::Casual), None) => (Method::Heuristic(glance), 0.35),
            (Bot::Level(Level::Strong), None) => (Method::Heuristic(glance), 0.0),
            (Bot::Level(Level::Expert | Level::Master), None) => (Method::Heuristic(Depth::in_play(1)), 0.0),
        };
        let cube = match (bot, &method) {
            (Bot::Level(Level::Strong), Method::Net(brain, _)) => Some((brain.clone(), Depth::in_play(1))),
            (_, Method::Net(brain, depth)) => Some((brain.clone(), *depth)),
            _ => own.map(|brain| (brain.clone(), glance)),
        };
        let is_master = matches!(bot, Bot::Level(Level::Master));
        let plays = Plays::with_beam(Some(if let Method::Net(..) = method { NET_BEAM } else { BEAM }));
        Ok(Player { game: game.clone(), method, blur, cube, is_master, plays, nodes: 0 })
    }

    /// Its play. The `whims` decide random plays and misjudgements, and have nothing to do with the game's dice.
    pub(crate) fn choose(
        &mut self,
        state: &G::State,
        stakes: &Stakes,
        keep: &Keep<G::State>,
        whims: &mut Dice,
    ) -> Result<Choice<G::State>> {
        let chosen = if let Method::Random = self.method {
            mover(&*self.game, state)?;
            let index = self.game.random_play(state, whims, &mut self.plays)?;
            self.nodes += self.plays.nodes();
            Some(Choice::of(self.plays.get(index)))
        } else if self.blur > 0.0 {
            let scored = self.scored(state, stakes, keep, usize::MAX)?;
            let scale = if let Method::Net(..) = self.method { 1.0 } else { spread(scored.iter().map(|it| it.1)) };
            seemingly_best(scored.into_iter(), self.blur * scale, whims)
        } else {
            self.best(state, stakes, keep, 1)?.pop()
        };
        let chosen = chosen.ok_or_else(|| Error::invalid(messages::nobody_moves()))?;
        if !chosen.is_gamble {
            return Ok(chosen);
        }
        // It is bound to these moves now, and may see how they turn out.
        let (mut state, mut moves) = (state.clone(), chosen.moves);
        moves.iter().try_for_each(|&step| self.game.apply(&mut state, step, None))?;
        match self.game.next(&state) {
            Next::Move(_) if moves.is_empty() => self.game.end_turn(&mut state)?,
            Next::Move(_) => {
                let rest = self.choose(&state, stakes, keep, whims)?;
                moves.extend(rest.moves);
                state = rest.state;
            }
            _ => {}
        }
        Ok(Choice { moves, state, is_gamble: false, ..chosen })
    }

    /// Its `count` best plays, the best first.
    pub(crate) fn best(
        &mut self,
        state: &G::State,
        stakes: &Stakes,
        keep: &Keep<G::State>,
        count: usize,
    ) -> Result<Vec<Choice<G::State>>> {
        let scored = self.scored(state, stakes, keep, if self.is_master { count.max(CONTENDERS) } else { count })?;
        let mut ranked: Vec<_> = scored.into_iter().map(|(choice, _)| choice).collect();
        if let (true, Method::Net(brain, _)) = (self.is_master, &self.method) {
            let master = Master { game: &self.game, brain, stakes, seat: mover(&*self.game, state)? };
            self.nodes += master.settle_plays(&mut ranked, keep.including)?;
        }
        ranked.truncate(count);
        Ok(ranked)
    }

    fn scored(
        &mut self,
        state: &G::State,
        stakes: &Stakes,
        keep: &Keep<G::State>,
        count: usize,
    ) -> Result<Vec<(Choice<G::State>, f64)>> {
        let (game, plays, seat) = (&*self.game, &mut self.plays, mover(&*self.game, state)?);
        Ok(match &self.method {
            Method::Net(brain, depth) => {
                let mut search = brain.search(game, stakes)?;
                let ranked = search.rank(state, plays, *depth, keep)?.into_iter().take(count);
                self.nodes += search.nodes;
                let described = ranked.map(|play| {
                    let (equity, chances) = (search.judge.scales.equity(&play.value, seat), play.value.chances(seat));
                    let bare = Choice::of(plays.get(play.index));
                    (Choice { equity: Some(equity), chances: Some(chances), plies: play.plies, ..bare }, play.score)
                });
                described.collect()
            }
            Method::Heuristic(depth) => {
                let mut search = Search::new(game, Heuristic { game, seat });
                let ranked = search.rank(state, plays, *depth, &Keep::default())?.into_iter().take(count);
                self.nodes += search.nodes;
                ranked.map(|play| (Choice::of(plays.get(play.index)), play.score)).collect()
            }
            &Method::AlphaBeta { turns, nodes } => {
                plays.clear();
                let searched = alphabeta::search(game, state, Limits { turns, nodes, lines: count })?;
                self.nodes += searched.nodes;
                let plies = searched.turns.saturating_sub(1);
                searched.lines.into_iter().map(|line| (proven_choice(line, plies), 0.0)).collect()
            }
            Method::Random => Vec::new(),
        })
    }

    /// The cube decision of the seat about to throw; `None` at any other time, and without a net.
    pub(crate) fn cube(&self, state: &G::State, stakes: &Stakes) -> Result<Option<CubeAdvice>> {
        let (Next::Throw(doubler), Some((brain, depth))) = (self.game.next(state), &self.cube) else { return Ok(None) };
        let mut search = brain.search(&*self.game, stakes)?;
        let tree = search.value(state, *depth)?;
        let advice = search.judge.scales.advise(&tree, doubler);
        let master = Master { game: &self.game, brain, stakes, seat: doubler };
        Ok(Some(if self.is_master { master.settle_cube(state, advice)? } else { advice }))
    }
}

fn proven_choice<S>(line: alphabeta::Candidate<S>, plies: u8) -> Choice<S> {
    let win = if line.score == 0.0 { 0.5 } else { f32::from(line.score > 0.0) };
    let chances = line.proven.then_some(Chances { win, ..Chances::default() });
    Choice {
        moves: line.moves,
        state: line.state,
        is_gamble: false,
        equity: chances.map(Chances::equity),
        chances,
        plies,
    }
}

/// The best by a judgement that is off by about `blur`: it confuses close plays often, and far ones seldom.
fn seemingly_best<T>(scored: impl Iterator<Item = (T, f64)>, blur: f64, whims: &mut Dice) -> Option<T> {
    // The sum of three uniform numbers, scaled, is near enough a standard normal one, and has no wild tail.
    let mut error = || blur * 2.0 * f64::from(whims.fraction() + whims.fraction() + whims.fraction() - 1.5);
    scored.map(|(play, score)| (play, score + error())).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(play, _)| play)
}

/// The standard deviation of the scores of unfinished games.
fn spread(scores: impl Iterator<Item = f64>) -> f64 {
    let scores: Vec<f64> = scores.filter(|score| score.abs() < WIN / 2.0).collect();
    let count = scores.len().max(1) as f64;
    let mean = scores.iter().sum::<f64>() / count;
    (scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / count).sqrt()
}
