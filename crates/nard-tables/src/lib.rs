//! The games on 24 points: backgammon, long nardy, plakoto and their relatives.
//!
//! [`Tables`] plays whatever game its [`Options`] describe. [`Board`] and [`Geometry`] know no rules, so rule files
//! with hooks share their positions, views, notation and [`heuristic`].
//!
//! A *point* is counted by White's numbers. A *step* is a point counted along one side's own [`Route`], from 24 to 1.
//!
//! ```
//! use nard_core::{Game, Notation, Plays, Presentation, Setup, Throw};
//! use nard_tables::{Options, Tables};
//!
//! let game = Tables::new("backgammon", "Backgammon".into(), "".into(), Options::backgammon());
//! let mut state = game.start(Setup::default())?;
//! game.throw(&mut state, Throw::new(&[3, 1]).unwrap())?;
//! let mut plays = Plays::default();
//! game.plays(&state, &mut plays)?;
//! assert_eq!(plays.len(), 16);
//! assert!(plays.iter().any(|play| game.notate(&state, play.moves, Notation::Plain).unwrap() == "8/5 6/5"));
//! # Ok::<(), nard_core::Error>(())
//! ```

mod bearoff;
mod board;
mod board_json;
mod chain;
mod encoding;
mod ending;
mod game;
mod generator;
mod geometry;
mod hand;
mod heuristic;
mod kinship;
mod knowledge;
mod match_equity;
mod messages;
mod mover;
mod notation;
mod options;
mod outcome;
mod position;
mod position_id;
mod refusal;
mod resume;
mod sequel;
mod state;
mod steps;
mod tables;
mod turn;
mod upset;
mod view;

pub use board::Board;
pub use encoding::{ENCODING, encode};
pub use geometry::{Direction, Geometry, Route, Side};
pub use heuristic::heuristic;
pub use kinship::kinship;
pub use nard_core::Contact;
pub use notation::notate;
pub use options::Options;
pub use state::TablesState;
pub use tables::Tables;
pub use view::numbers;
