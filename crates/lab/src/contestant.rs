use std::fmt;

use pegline_engine::Level;
use pegline_players::Kind;
use pegline_rules::pegs::Params;

/// A kind of player with the effort that it spends. Displays as `casual` or `mcts at 1,024`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Contestant {
    /// Who chooses the moves.
    pub kind: Kind,
    /// The positions or playouts for a move.
    pub effort: u64,
}

impl Contestant {
    /// A level, whose effort grows with the board.
    pub fn level(level: Level, board: Params) -> Self {
        Self { kind: Kind::Level(level), effort: level.nodes(board) }
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            Kind::Level(level) => level.fmt(f),
            kind => f.pad(&format!("{kind} at {}", grouped(self.effort))),
        }
    }
}

/// A count with commas between its thousands: `131,072`.
pub fn grouped(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}
