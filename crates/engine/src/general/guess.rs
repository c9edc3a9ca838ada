//! A rough guess at who is ahead, from the lines that each colour could still fill. No proof rests
//! on it.

use std::sync::Arc;

use pegline_rules::pegs::{Cell, Colour, Params, PerBoard, RowEffect};

use crate::score::{self, Score};

/// For a line that lacks 0, 1, 2 or 3 balls. Only where rows are counted does one lack none.
const WORTH: [Score; 4] = [700, 160, 40, 10];

/// The score at which the solver's own games end e² to one, as the `calibrate` example fits it.
pub(super) fn unit(board: Params) -> f32 {
    match board.rules().row_effect() {
        RowEffect::Wins => 560.0,
        RowEffect::Loses => 700.0,
        RowEffect::Scores | RowEffect::Costs => 3020.0,
    }
}

#[derive(Clone)]
pub(super) struct Guess {
    board: Params,
    lines_by_cell: Arc<Vec<Vec<u16>>>,
    /// For each line, the balls of each colour.
    balls: Vec<[u8; 2]>,
    /// For Black, if rows are good.
    lead: Score,
}

impl Guess {
    pub(super) fn new(board: Params) -> Self {
        static BUILT: PerBoard<Vec<Vec<u16>>> = PerBoard::new();
        let lines_by_cell = BUILT.get(board, |board| {
            let mut lines_by_cell = vec![Vec::new(); board.cell_count()];
            for (index, line) in (0..).zip(board.lines()) {
                line.cells().for_each(|cell| lines_by_cell[board.cell_index(cell)].push(index));
            }
            lines_by_cell
        });
        let lines = lines_by_cell.iter().map(Vec::len).sum::<usize>() / board.m();
        Self { board, lines_by_cell, balls: vec![[0; 2]; lines], lead: 0 }
    }

    /// `change` is 1 for a ball that lands, and -1 for one that is taken back.
    pub(super) fn update(&mut self, cell: Cell, colour: Colour, change: i8) {
        let m = self.board.m();
        let worth = |balls: u8| WORTH.get(m - usize::from(balls)).map_or(balls.into(), |&it| it);
        let lead = |balls: [u8; 2]| match balls {
            [black, 0] if black > 0 => worth(black),
            [0, white] if white > 0 => -worth(white),
            _ => 0,
        };
        for &line in &self.lines_by_cell[self.board.cell_index(cell)] {
            let balls = &mut self.balls[usize::from(line)];
            self.lead -= lead(*balls);
            balls[colour.index()] = balls[colour.index()].wrapping_add_signed(change);
            self.lead += lead(*balls);
        }
    }

    pub(super) fn score_for(&self, colour: Colour) -> Score {
        let favoured = self.board.rules().row_effect().favours(colour);
        (score::sign(favoured) * self.lead).clamp(-score::BEST_ESTIMATE, score::BEST_ESTIMATE)
    }
}
