//! The computer: search, training and analysis for any [`nard_core::Game`].
//!
//! [`computer`] makes a game's opponent. With a [`Model`] it judges positions by a net; without one, by the game's
//! heuristic. Plies are counted as GNU Backgammon does: at 0, the position after each play is judged as it stands.
//!
//! It has no files, threads, clock or entropy of its own. Long work is a [`Task`] or a [`Trainer`].

pub mod alphabeta;
mod bot;
mod brain;
mod chance;
mod choice;
mod computer;
mod cube;
mod duel;
mod estimate;
mod evaluator;
mod heuristic;
mod legend;
mod master;
mod messages;
mod model;
mod player;
mod pruner;
mod report;
mod rollout;
mod search;
mod task;
#[cfg(test)]
mod tests;
mod train;
mod tree;
mod trophy;
mod turns;

pub use bot::{Bot, Level};
pub use choice::Choice;
pub use computer::{Appraisal, Computer, Worths, computer};
pub use cube::{CubeAction, CubeAdvice};
pub use duel::Duel;
pub use model::{Model, fingerprint};
pub use report::{Ending, Report, Tally};
pub use rollout::{Rollout, RolloutReport, RolloutStart, RolloutTally};
pub use task::{Merge, Numbers, Part, Task, run};
pub use train::{Progress, Strength, Trainer, Training};
pub use trophy::accepts_trophy;
