//! Judging by a net, with the cube and the score.

use std::sync::{Arc, OnceLock};

use nard_core::{Chances, Dice, Learning, Result, Seat, Stakes, quick_hash};
use parking_lot::Mutex;

use crate::cube::{Ladder, MatchEquities, Rung, Scales, SolvedRaces, held, match_equities};
use crate::evaluator::{Evaluator, highest};
use crate::model::Model;
use crate::pruner::Pruner;
use crate::search::{Depth, Judge, Search};
use crate::tree::{Future, Tree};
use crate::turns::opened;

/// A net that suits a game, and what has been worked out with it.
pub(crate) struct Brain {
    pub(crate) model: Arc<Model>,
    match_equities: OnceLock<MatchEquities>,
    races: SolvedRaces,
    /// The latest trees. The search of a play is the search of the cube decision that follows it.
    trees: Mutex<Vec<Slot>>,
}

/// The hash of what was searched, its tree, and the nodes that it cost.
type Slot = Option<(u64, Tree, u64)>;

/// A tree of two plies takes about 25 kB.
const SLOTS: usize = 256;
/// A reply that is this much worse without the cube is not weighed with it.
const CUBELESS_MARGIN: f32 = 0.06;
/// How many openings a game's gammon rate is taken from.
const OPENINGS: u16 = 36;

impl Brain {
    pub(crate) fn new(model: Arc<Model>) -> Arc<Brain> {
        let trees = Mutex::new(vec![None; SLOTS]);
        Arc::new(Brain { model, match_equities: OnceLock::new(), races: SolvedRaces::default(), trees })
    }

    pub(crate) fn ladder<G: Learning>(&self, game: &G, stakes: &Stakes) -> Result<Ladder> {
        // Where every win is alike the score changes no choice, and a total of trophies is beyond the table.
        let score = stakes.score.filter(|_| game.info().cube || game.info().top_grade > 1);
        let stakes = &Stakes { score, ..*stakes };
        Ok(match (score, self.match_equities.get()) {
            (None, _) => Ladder::new(stakes, &MatchEquities::default()),
            (_, Some(table)) => Ladder::new(stakes, table),
            (_, None) => {
                let table = match_equities(&game.match_equities().unwrap_or_default(), self.opening_chances(game)?);
                Ladder::new(stakes, self.match_equities.get_or_init(|| table))
            }
        })
    }

    /// Without a net the gammon rate is not known, and is taken to be nothing.
    pub(crate) fn ladder_without_net<G: Learning>(game: &G, stakes: &Stakes) -> Ladder {
        let even = Chances { win: 0.5, ..Chances::default() };
        Ladder::new(stakes, &match_equities(&game.match_equities().unwrap_or_default(), even))
    }

    /// A search at these stakes.
    pub(crate) fn search<'a, G: Learning>(&'a self, game: &'a G, stakes: &Stakes) -> Result<NetSearch<'a, G>> {
        let ladder = self.ladder(game, stakes)?;
        let (evaluator, scales) =
            (Evaluator::new(game, &self.model.value, &self.model.legend), Scales::new(ladder, &self.races));
        let pruner = Pruner::new(game, &self.model);
        Ok(Search::new(game, NetJudge { game, brain: self, evaluator, pruner, scales, rung: Rung::PRESENT }))
    }

    /// White's chances as a game begins.
    fn opening_chances<G: Learning>(&self, game: &G) -> Result<Chances> {
        let (mut search, mut dice) = (self.search(game, &Stakes::default())?, Dice::seeded(0));
        (0..OPENINGS).try_fold(Chances::default(), |sum, _| {
            let state = opened(game, &mut dice)?;
            let (after, _) = search.reply(&state, game.next(&state).seat().unwrap_or_default())?;
            Ok(sum.plus(search.value(&after, Depth::exactly(0))?.chances(Seat::WHITE), 1.0 / f32::from(OPENINGS)))
        })
    }
}

pub(crate) type NetSearch<'a, G> = Search<'a, G, NetJudge<'a, G>>;

pub(crate) struct NetJudge<'a, G: Learning> {
    game: &'a G,
    brain: &'a Brain,
    evaluator: Evaluator<'a, G>,
    pruner: Option<Pruner<'a, G>>,
    pub(crate) scales: Scales<'a>,
    /// Where the cube is while plays are chosen.
    pub(crate) rung: Rung,
}

impl<G: Learning> NetJudge<'_, G> {
    fn key(&self, state: &G::State, plies: u8) -> u64 {
        quick_hash(&(state, plies, self.scales.ladder.stakes, self.rung))
    }
}

/// A state in which `seat` has these `chances`, unless the game knows better.
fn leaf<G: Learning>(game: &G, scales: &Scales, state: &G::State, seat: Seat, chances: Chances) -> Tree {
    let roller = game.next(state).seat();
    match roller.filter(|_| scales.ladder.stakes.doubling).map(|roller| (roller, game.short_race(state))) {
        Some((seat, Some(race))) => Tree::leaf(roller, seat, scales.race_chances(race, seat)).with(Future::Race(race)),
        Some(_) => Tree::leaf(roller, seat, chances).with(Future::Unknown(game.cube_efficiency(state))),
        None => Tree::leaf(roller, seat, chances),
    }
}

impl<G: Learning> Judge<G::State> for NetJudge<'_, G> {
    type Value = Tree;

    const FILTERS: &'static [(usize, f64)] = &[(12, 0.16), (7, 0.08), (3, 0.02)];

    fn glance(&mut self, states: &[G::State]) -> Result<Vec<Tree>> {
        let all = self.evaluator.chances(states, Seat::WHITE)?.iter().zip(states);
        Ok(all.map(|(&chances, state)| leaf(self.game, &self.scales, state, Seat::WHITE, chances)).collect())
    }

    fn best(&mut self, states: &[G::State], mover: Seat) -> Result<(usize, Tree)> {
        let (ladder, mut pruner) = (&self.scales.ladder, self.pruner.as_mut().filter(|_| states.len() > 1));
        let payoffs = ladder.payoffs(self.rung, mover);
        let likely = match &mut pruner {
            Some(pruner) => pruner.keep(states, mover, |chances| payoffs.expected(chances) / payoffs.unit())?,
            None => states,
        };
        let all = self.evaluator.chances(likely, mover)?;
        let mut index = highest(all.iter().map(|&chances| payoffs.expected(chances)));
        if ladder.is_live(self.rung) {
            let floor = payoffs.expected(all[index]) - CUBELESS_MARGIN * payoffs.unit();
            let is_close = |chances: Chances| payoffs.expected(chances) >= floor;
            let worth = |&it: &Chances| if is_close(it) { held(it, mover, ladder, self.rung, None) } else { f32::MIN };
            if all.iter().filter(|&&chances| is_close(chances)).count() > 1 {
                index = highest(all.iter().map(worth));
            }
        }
        let tree = leaf(self.game, &self.scales, &likely[index], mover, all[index]);
        Ok((pruner.map_or(index, |pruner| pruner.index_of(index)), tree))
    }

    fn fork(roller: Seat, branches: Vec<(f32, Tree)>) -> Tree {
        Tree::fork(roller, branches)
    }

    fn mean(trees: &[&Tree]) -> Tree {
        let add = |sum: Chances, tree: &&Tree| sum.plus(tree.chances(Seat::WHITE), 1.0 / trees.len() as f32);
        Tree::leaf(trees.iter().find_map(|tree| tree.roller), Seat::WHITE, trees.iter().fold(Chances::default(), add))
    }

    /// A little of the cubeless equity parts plays that all lead to a drop: the opponent may not double.
    fn score(&self, tree: &Tree, seat: Seat) -> f64 {
        f64::from(self.scales.equity(tree, seat)) + 1e-6 * f64::from(tree.chances(seat).equity())
    }

    fn is_exact(tree: &Tree) -> bool {
        matches!(tree.future, Future::Race(_))
    }

    fn recall(&self, state: &G::State, plies: u8) -> Option<(Tree, u64)> {
        let key = self.key(state, plies);
        let (_, tree, cost) = self.brain.trees.lock()[key as usize % SLOTS].clone().filter(|slot| slot.0 == key)?;
        Some((tree, cost))
    }

    fn remember(&self, state: &G::State, plies: u8, (tree, cost): (Tree, u64)) {
        if plies <= 2 {
            let key = self.key(state, plies);
            self.brain.trees.lock()[key as usize % SLOTS] = Some((key, tree, cost));
        }
    }
}
