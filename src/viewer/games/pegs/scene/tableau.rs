use pegline_rules::pegs::{Cell, Row};

use super::layout::Layout;
use crate::viewer::games::pegs::plan::Plan;
use crate::viewer::games::pegs::position::Position;
use crate::viewer::games::pegs::tactic::Tactic;
use crate::viewer::stage::Sight;

/// All that decides how a peg board looks at one instant.
pub(super) struct Tableau<'a> {
    pub(super) position: Position<'a>,
    pub(super) sight: Sight<'a>,
    pub(super) plan: Option<Plan>,
    pub(super) tactic: Option<Tactic>,
    pub(super) layout: Layout,
}

impl<'a> Tableau<'a> {
    pub(super) fn new(position: Position<'a>) -> Self {
        let layout = Layout::new(position.whole.params(), position.sight.view);
        let tactic = position.tactic().filter(|_| position.sight.playhead.is_settled());
        let (mut sight, plan) = (position.sight, position.plan());
        // A game that is counted may end with no row to make way for.
        if position.whole.score().is_some() && position.rows.is_empty() && plan.is_none() {
            sight.focus = 0.0;
        }
        Self { sight, plan, tactic, layout, position }
    }

    /// The rows that the other balls make way for.
    pub(super) fn focused_rows(&self) -> &[Row] {
        self.plan.as_ref().map_or(&self.position.rows, |plan| &plan.rows)
    }

    pub(super) fn is_in_focus(&self, cell: Cell) -> bool {
        self.focused_rows().iter().any(|row| row.contains(cell))
    }

    /// The size, from 0 to 1, of anything in `cell` that the heat map replaces.
    pub(super) fn presence(&self, cell: Cell) -> f32 {
        self.layout.presence(cell.z()) * (1.0 - self.sight.view.heat())
    }
}
