use pegline_rules::pegs::Params;

use crate::commands::wrong_call;

/// The two ways to name a board.
#[derive(clap::Args, Clone, Debug)]
pub(super) struct BoardArgs {
    /// Pegs along an edge, from 3 to 7, where no header gives it [default: 4]
    #[arg(short)]
    n: Option<usize>,

    /// Balls in a winning row, from 3 to N, where no header gives it [default: 4]
    #[arg(short)]
    m: Option<usize>,

    /// Any board in place of -n and -m: width x depth x height, then m, as in 5x5x4,4; 5x5x5-c3,4
    /// lacks the peg c3
    #[arg(long, conflicts_with_all = ["n", "m"])]
    board: Option<Params>,
}

impl BoardArgs {
    /// Whether no default is needed.
    pub(super) fn is_whole(&self) -> bool {
        self.board.is_some() || self.n.and(self.m).is_some()
    }

    /// The board, if one was given. The default for `-n` or `-m` gives way to the other.
    pub(super) fn given(&self) -> anyhow::Result<Option<Params>> {
        let usual = Params::default();
        let (n, m) = match (self.n, self.m) {
            (None, None) => return Ok(self.board),
            (Some(n), None) => (n, usual.m().min(n)),
            (None, Some(m)) => (m.clamp(usual.width(), Params::MAX), m),
            (Some(n), Some(m)) => (n, m),
        };
        Params::new(n, m).map(Some).map_err(wrong_call)
    }
}
