use bevy::prelude::*;
use pegline_rules::pegs::{Cell, Colour, Row};

use super::layout::Layout;
use super::setting::Setting;
use crate::viewer::games::pegs::plan::Plan;
use crate::viewer::games::pegs::position::Position;
use crate::viewer::games::pegs::tactic::Tactic;
use crate::viewer::palette::Rgb;
use crate::viewer::render::BALL;
use crate::viewer::stage::Sight;

/// All that decides how a peg board looks at one instant.
pub(super) struct Tableau<'a> {
    pub(super) position: Position<'a>,
    pub(super) sight: Sight<'a>,
    pub(super) plan: Option<Plan>,
    pub(super) tactic: Option<Tactic>,
    pub(super) layout: Layout,
    pub(super) setting: Setting,
}

impl<'a> Tableau<'a> {
    pub(super) fn new(position: Position<'a>) -> Self {
        let layout = Layout::new(position.whole.params(), position.sight.view);
        let tactic = position.tactic().filter(|_| position.sight.playhead.is_settled());
        let (mut sight, plan) = (position.sight, position.plan());
        // A game that is counted may end with no row to make way for.
        let has_no_row =
            position.whole.score().is_some() && position.rows.is_empty() && plan.is_none();
        if has_no_row || sight.view.is_product() {
            sight.focus = 0.0;
        }
        Self { sight, plan, tactic, layout, setting: Setting::of(sight), position }
    }

    pub(super) fn ink(&self, colour: Colour) -> Rgb {
        self.sight.view.toy.materials.balls(colour).tint.into()
    }

    /// The rows that the other balls make way for.
    pub(super) fn focused_rows(&self) -> &[Row] {
        self.plan.as_ref().map_or(&self.position.rows, |plan| &plan.rows)
    }

    pub(super) fn is_in_focus(&self, cell: Cell) -> bool {
        self.focused_rows().iter().any(|row| row.contains(cell))
    }

    /// How much is left of a piece, from 0 to 1. Under row focus it fades if it comes within
    /// `radius` of a line from the `eye` to a ball of the row. `nearest` gives the piece's point
    /// that is nearest to such a line.
    pub(super) fn left_of(
        &self,
        eye: Vec3,
        radius: f32,
        nearest: impl Fn(Segment3d) -> Vec3,
    ) -> f32 {
        if self.sight.focus == 0.0 {
            return 1.0;
        }
        let centres =
            self.focused_rows().iter().flat_map(|row| row.cells()).map(|it| self.layout.centre(it));
        let gaps = centres.map(|centre| {
            let (line, point) = (Segment3d::new(eye, centre), nearest(Segment3d::new(eye, centre)));
            let is_behind = (point - centre).dot(eye - centre) < -0.1 * BALL * eye.distance(centre);
            if is_behind {
                f32::MAX
            } else {
                line.closest_point(point).distance(point) - radius - BALL / 2.0
            }
        });
        let gap = gaps.fold(f32::MAX, f32::min);
        1.0_f32.lerp((10.0 * gap / BALL + 0.5).clamp(0.0, 1.0), self.sight.focus)
    }

    /// The size, from 0 to 1, of anything in `cell` that the heat map replaces.
    pub(super) fn presence(&self, cell: Cell) -> f32 {
        self.layout.presence(cell.z()) * (1.0 - self.sight.view.heat())
    }
}
