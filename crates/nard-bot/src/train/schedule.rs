/// How to learn, by how much has been learned: bold and quick at first, then in large, careful steps.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    /// Positions in a step.
    pub(super) batch: u64,
    pub(super) rate: f32,
    pub(super) luck_rate: f32,
    /// How far the saved net follows the learning one at each step.
    pub(super) averaging: f32,
    /// TD's λ: how much of each later surprise reaches back a turn.
    pub(super) trace: f32,
    /// How much more often a turn is played at random in a game with fields of its own, where dice do not try choices.
    pub(super) curiosity: f32,
    /// How often a game begins from an upset position of the one before. A beginner has the usual ones to learn first.
    pub(super) upsets: f32,
}

impl Schedule {
    pub(super) fn after(positions: u64) -> Schedule {
        let seen = positions as f32;
        let batch = (seen.sqrt() * 0.6).clamp(256.0, 8192.0);
        let rate = 2.5e-3 / (1.0 + seen / 5e6).sqrt();
        Schedule {
            batch: batch as u64,
            rate,
            luck_rate: rate.max(1e-3),
            averaging: (batch / (0.06 * seen + 1.0)).min(1.0),
            trace: 0.1 + 0.7 / (1.0 + seen / 1e6),
            curiosity: 0.15 / (1.0 + seen / 1e5),
            upsets: if seen < 3e7 { 0.0 } else { 0.1 },
        }
    }
}
