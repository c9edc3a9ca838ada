use pegline_rules::pegs::{Game, Outcome, RowEffect};

use crate::board::Board;
use crate::eval::Evaluation;
use crate::search::{Searcher, Style, Table};
use crate::{Limits, general, score};

const TABLE_BYTES: usize = 4 << 10;
const NODES_A_PEG: u64 = 24;
/// A move for each side, so that having the move does not tilt the result.
const STYLE: Style = Style { depth: 2, ..Style::BEST };

/// Says who is ahead, by a search small enough to run on every position of many games.
///
/// The answer depends on the game alone, not on what was assessed before.
#[derive(Debug)]
pub struct Evaluator {
    table: Table,
}

/// How a position stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assessment {
    /// Black's advantage from -1 to 1, so that Black's expected score is `(1 + advantage) / 2`.
    /// It is -1 or 1 only for a proven win.
    pub advantage: f32,
    /// Whether the side to move can complete a row, or has one to block.
    pub forced: bool,
}

impl Evaluator {
    /// An evaluator for all boards.
    pub fn new() -> Self {
        Self { table: Table::new(TABLE_BYTES) }
    }

    /// Assesses the last position of `game`.
    pub fn assess(&mut self, game: &Game) -> Assessment {
        let over = |advantage| Assessment { advantage, forced: false };
        let board = match game.outcome() {
            Outcome::Won(win) => return over(score::sign(win.colour()) as f32),
            Outcome::Full => return over(0.0),
            Outcome::Open if !general::can_be_spared(game) => return under_house_rules(game),
            Outcome::Open => Board::of(game),
        };
        let (params, mover) = (game.params(), game.to_move());
        let forced = !(board.threats(mover, 0) | board.threats(mover.opponent(), 0)).is_empty();
        self.table.clear();
        let nodes = NODES_A_PEG * params.peg_count() as u64;
        let best =
            Searcher::new(board, &Evaluation::linear(params), &self.table, nodes).choose(&STYLE);
        Assessment { advantage: score::advantage(best.score, mover), forced }
    }
}

fn under_house_rules(game: &Game) -> Assessment {
    let limits = Limits::nodes(u64::MAX).with_table_bytes(TABLE_BYTES);
    let best = general::Search::new(&limits).choose(game, STYLE.depth, &STYLE.leanings);
    let rows_win = game.params().rules().row_effect() == RowEffect::Wins;
    let forced = rows_win && game.threats().any(|threat| threat.playable);
    Assessment { advantage: score::advantage(best.score, game.to_move()), forced }
}

impl Default for Evaluator {
    fn default() -> Self {
        Self::new()
    }
}
