//! What a host refuses. Each is well above what an evening needs.

use std::time::Duration;

/// The boards of a rota.
pub const BOARDS: usize = 24;
/// The tables that sit down in one evening.
pub const TABLES: usize = 1000;
/// The moves and other deeds of one evening.
pub const EVENTS: u64 = 1_000_000;
/// In one game.
pub const FALSE_CLAIMS: usize = 50;
/// The letters of a nickname.
pub const NICKNAME: usize = 24;
/// The letters of a remark.
pub const REMARK: usize = 500;
/// The body of a request.
pub const REQUEST_BYTES: usize = 4096;
/// Open at once.
pub const CONNECTIONS: usize = 900;
/// How long a connection may take over a request's head, or its body.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// For one of the computer's moves. Tables that wait at once share it.
pub const THINKING: Duration = Duration::from_secs(1);
/// The requests of one phone.
pub const REQUESTS: Rate = Rate { at_once: 200.0, a_second: 20.0 };
/// The tables that one address opens.
pub const SITTINGS: Rate = Rate { at_once: 200.0, a_second: 0.1 };
/// The wrong table codes from one address.
pub const GUESSES: Rate = Rate { at_once: 10.0, a_second: 0.1 };
/// After so long a silence an evening is over, and its link with it.
pub const NIGHT: Duration = Duration::from_hours(12);

/// How often something may be done.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    /// After a rest.
    pub at_once: f64,
    /// From then on.
    pub a_second: f64,
}
