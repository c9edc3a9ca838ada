use std::time::Duration;

use pegline_engine::{Cancel, Limits, Solution, solve};
use pegline_rules::pegs::Game;

use crate::cores::spare_cores;

/// Seconds of thinking do not fill more than this.
pub(super) const TABLE_BYTES: usize = 64 << 20;

pub(super) fn think(game: &Game, seconds: f32, cancel: &Cancel) -> Solution {
    let limits = Limits::time(Duration::from_secs_f32(seconds)).with_threads(spare_cores());
    solve(game, &limits.with_table_bytes(TABLE_BYTES).with_cancel(cancel.clone()))
}
