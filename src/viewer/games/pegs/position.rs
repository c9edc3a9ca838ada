//! A game at the playhead: what the pointer is on, and what a click there would do.

use pegline_rules::pegs::{Cell, Colour, Game, Peg, Row, RowEffect};

use super::paint::Badge;
use super::plan::Plan;
use super::spots::{cell_at, peg_at};
use super::tactic::Tactic;
use crate::viewer::stage::{Prominence, Sight, Worth};

/// More balls at once could not be read.
const MOST_PREVIEWED: usize = 4;

pub(super) struct Position<'a> {
    pub(super) sight: Sight<'a>,
    pub(super) whole: &'a Game,
    /// Counts a ball that is still in the air.
    pub(super) begun: Game,
    /// The balls that lie still.
    pub(super) landed: Game,
    /// Those to point out among them.
    pub(super) rows: Vec<Row>,
}

impl<'a> Position<'a> {
    pub(super) fn new(whole: &'a Game, sight: Sight<'a>) -> Self {
        let begun = whole.truncated(sight.playhead.step());
        let landed = begun.truncated(sight.playhead.finished());
        Self { sight, whole, rows: landed.rows_to_show(), landed, begun }
    }

    pub(super) fn plan(&self) -> Option<Plan> {
        Plan::of(self.whole, self.sight.marks.advice.as_ref()?)
    }

    /// Only a variation or a demonstration is told move by move.
    pub(super) fn tactic(&self) -> Option<Tactic> {
        let Sight { marks_threats, ending, .. } = self.sight;
        (marks_threats || ending.imagines(self.begun.move_count()))
            .then(|| Tactic::of(&self.begun))?
    }

    /// Each on the cell where the ball would land.
    pub(super) fn badges(&self) -> impl Iterator<Item = (Cell, Badge)> {
        let values = &self.sight.marks.values;
        values.iter().enumerate().filter_map(move |(rank, &(spot, worth))| {
            let cell = self.begun.landing(peg_at(self.whole.params(), spot)?).ok()?;
            Some((cell, Badge::of(worth, Prominence::of(rank, values))))
        })
    }

    pub(super) fn worth(&self, peg: Peg) -> Option<Worth> {
        self.sight.marks.values.iter().find(|(spot, _)| *spot == peg.into()).map(|it| it.1)
    }

    /// The balls that would follow from the move pointed at.
    pub(super) fn previewed(&self) -> impl Iterator<Item = (Cell, Colour)> {
        let mut game = self.begun.clone();
        self.sight.marks.preview.iter().take(MOST_PREVIEWED).map_while(move |&spot| {
            let colour = game.to_move();
            Some((game.play(peg_at(game.params(), spot)?).ok()?, colour))
        })
    }

    /// The rows that the loser has just made, too late.
    pub(super) fn late_rows(&self) -> Vec<Row> {
        let game = &self.begun;
        let rows_win = game.params().rules().row_effect() == RowEffect::Wins;
        let late = game.winner().filter(|_| rows_win && self.sight.playhead.is_settled()).and_then(
            |winner| {
                let last = game.balls().last().filter(|_| game.to_move() == winner)?;
                Some(game.rows_through(*last, winner.opponent()).collect())
            },
        );
        late.unwrap_or_default()
    }

    /// `None` while the pointer is on a bare peg.
    pub(super) fn touched_cell(&self) -> Option<Cell> {
        cell_at(self.whole.params(), self.sight.pointer?)
    }

    /// The cell pointed at, or the one where a ball on the peg pointed at would land.
    pub(super) fn pointed_cell(&self) -> Option<Cell> {
        self.touched_cell().or_else(|| self.begun.landing(self.peg()?).ok())
    }

    pub(super) fn pointed_peg(&self) -> Option<Peg> {
        self.peg().filter(|_| self.touched_cell().is_none() || self.preview().is_some())
    }

    /// The number of the move that filled the cell pointed at.
    pub(super) fn pointed_move(&self) -> Option<usize> {
        let cell = self.touched_cell()?;
        Some(self.begun.balls().iter().position(|&ball| ball == cell)? + 1)
    }

    /// The ball that a click would drop. In a replay, a click on a ball goes to its move instead.
    pub(super) fn preview(&self) -> Option<(Cell, Colour)> {
        let Sight { is_live, overlays, awaits_computer, .. } = self.sight;
        let is_replayed_ball = !is_live && self.pointed_move().is_some();
        if self.begun.is_over() || overlays.heat || awaits_computer || is_replayed_ball {
            return None;
        }
        Some((self.begun.landing(self.peg()?).ok()?, self.begun.to_move()))
    }

    /// Whether a click on a ball goes to its move. In a game under way it must not.
    pub(super) fn click_seeks(&self) -> bool {
        self.sight.is_replay || self.landed.win().is_some()
    }

    fn peg(&self) -> Option<Peg> {
        peg_at(self.whole.params(), self.sight.pointer?)
    }
}
