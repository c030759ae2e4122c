use crate::{Chances, Dice, Game, Inputs, Result};

/// Takes a fact: the index of its state, its name and its value.
pub type NoteFact<'a> = &'a mut dyn FnMut(usize, &str, f32);

/// What the computer is told of a game beside its rules: how a net sees it, and what is known without one.
///
/// Each method that takes a state takes one between turns, and speaks of the seat whose turn it is.
pub trait Learning: Game {
    /// Adds a net's inputs. See [`crate::Info::encoding`].
    fn encode(&self, _state: &Self::State, _inputs: &mut Inputs) {}

    /// Like [`Learning::encode`], but it may leave those inputs at zero that are slow to work out.
    ///
    /// A net that is shown sketches has no weights for those, so it gives the same outputs either way.
    fn sketch(&self, state: &Self::State, inputs: &mut Inputs) {
        self.encode(state, inputs);
    }

    /// Notes all that some states hold beyond their encoding, as named numbers. A name comes once for each state.
    ///
    /// Each net has its own list of those that it reads, so trained files depend on the names. The part of a name
    /// before any `.` or `=` is its field.
    fn facts(&self, _states: &[Self::State], _note: NoteFact) -> Result<()> {
        Ok(())
    }

    /// What shapes good play, the weightiest first, in the same order for every game of this encoding.
    ///
    /// A net learns a game soonest from the net of the game that agrees with it in the weightiest of these.
    fn kinship(&self) -> Vec<u16> {
        Vec::new()
    }

    /// The state with its checkers shifted into a kind of position that good play seldom reaches, to be learned too.
    fn upset(&self, _state: &Self::State, _dice: &mut Dice) -> Option<Self::State> {
        None
    }

    /// Like [`Game::bound`], but it may rest on what play has shown, and so decides no score.
    fn likely_bound(&self, state: &Self::State, guess: Chances) -> Chances {
        self.bound(state, guess)
    }

    /// The chances, where a table knows them better than a net.
    fn solve(&self, _state: &Self::State) -> Option<Chances> {
        None
    }

    /// The rest of the game, if it is a race without gammons and short enough to be solved with the cube.
    fn short_race(&self, _state: &Self::State) -> Option<Race> {
        None
    }

    /// How steadily the chances will change, from 0 to 1, where the game knows better than the usual figure.
    fn cube_efficiency(&self, _state: &Self::State) -> Option<f32> {
        None
    }

    /// Its published match equity table, if it has one.
    fn match_equities(&self) -> Option<MatchEquityTable> {
        None
    }
}

/// A race in which each side moves along the same `course`, whatever the other does. The first at place 0 wins.
#[derive(Clone, Copy, Debug)]
pub struct Race {
    /// For each place, the throws from it. All races of one game have the same course.
    pub course: &'static [Vec<RaceThrow>],
    /// Where the side to throw is, and the other.
    pub places: [u16; 2],
}

/// One throw in a [`Race`], or several that play alike.
#[derive(Clone, Debug)]
pub struct RaceThrow {
    /// How likely it is.
    pub odds: f32,
    /// The places that it may be played to, all with a lower number.
    pub choices: Vec<u16>,
}

/// The chance of winning a match between equals. Index 0 stands for one point to go.
#[derive(Clone, Debug, Default)]
pub struct MatchEquityTable {
    /// Up to and including the Crawford game: by the points that a side needs, then by those that the other does.
    pub until_crawford: Vec<Vec<f32>>,
    /// After it: by the points that the trailer needs.
    pub after_crawford: Vec<f32>,
}
