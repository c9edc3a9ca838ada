use pegline_records::pegs::Options;
use pegline_rules::pegs::Params;

use crate::commands::wrong_call;

/// The two ways to name a board.
#[derive(clap::Args, Clone, Debug)]
pub(super) struct BoardArgs {
    /// Pegs along an edge, from 3 to 7, where the log does not say
    #[arg(short)]
    n: Option<usize>,

    /// Balls in a winning row, from 3 to N, where the log does not say
    #[arg(short)]
    m: Option<usize>,

    /// Any board in place of -n and -m: width x depth x height, then m, as in 5x5x4,4; 5x5x5-c3,4
    /// lacks the peg c3. House rules follow, as in 4,4+misere+swap: +no-axis, +no-upright, +no-plane,
    /// +no-space, +black2, +white2, +swap, +misere, +count
    #[arg(long, conflicts_with_all = ["n", "m"])]
    board: Option<Params>,
}

impl BoardArgs {
    /// For a log, which is judged on no board but the one that was meant.
    pub(super) fn options(&self) -> anyhow::Result<Options> {
        let board = self.completed()?;
        Ok(match (self.n, self.m) {
            (Some(_), Some(_)) | (None, None) => Options { board, ..Options::default() },
            (side, m) => Options { side, m, ..Options::default() },
        })
    }

    /// The board, if any of it was given. A lone `-n` or `-m` gets 4 for the other, where that fits.
    pub(super) fn completed(&self) -> anyhow::Result<Option<Params>> {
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
