//! Training an opponent.

use std::time::Duration;

use nard_bot::Trainer;
use nard_core::Result;
use nard_match::StoredRules;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::carried::{Bytes, Outcome};
use super::labour::{Bench, Labour, Progress};

#[derive(Serialize, Deserialize)]
pub struct Training {
    pub rules: StoredRules,
    pub duration: Duration,
    pub seed: u64,
}

struct UnderWay {
    trainer: Box<dyn Trainer>,
    duration: Duration,
}

impl Training {
    pub(super) fn begin(self, Bench { catalog, threads, .. }: &Bench) -> Result<Box<dyn Labour>> {
        let Training { rules, duration, seed } = self;
        let variant = catalog.stored(&rules)?;
        let from = catalog.head_start(&variant)?;
        let training = nard_bot::Training {
            from,
            shape: None,
            duration,
            games: None,
            threads: *threads,
            seed,
            finds_fields: true,
        };
        Ok(Box::new(UnderWay { trainer: variant.computer_without_net().trainer(&training)?, duration }))
    }
}

impl Labour for UnderWay {
    fn step(&mut self, elapsed: Duration) -> Result<bool> {
        self.trainer.step(elapsed)
    }

    fn progress(&mut self, is_last: bool) -> Result<Progress> {
        let model = if is_last { Some(self.trainer.model()) } else { self.trainer.checkpoint() };
        let progress = self.trainer.progress();
        Ok(Progress {
            fraction: (progress.seconds / self.duration.as_secs_f64()) as f32,
            detail: json!(progress),
            checkpoint: model.map(|model| model.to_bytes().map(Bytes)).transpose()?,
        })
    }

    fn outcome(&self, _: Duration) -> Outcome {
        Outcome::of(Ok(self.trainer.progress()))
    }
}
