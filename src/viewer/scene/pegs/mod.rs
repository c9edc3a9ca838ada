//! The pose of a peg game.

mod balls;
mod frame;
mod layout;
mod overlays;
mod picking;

use pegline_rules::pegs::{Cell, Game, Row};

pub(in crate::viewer) use self::layout::Layout;
use super::pose::Pose;
use crate::viewer::model::{Advice, Model, Stage};

/// All that decides how a peg board looks at one instant.
pub(super) struct Tableau<'a> {
    model: &'a Model,
    stage: &'a Stage,
    game: &'a Game,
    /// The balls that lie still.
    landed: Game,
    advice: Option<Advice>,
    layout: Layout,
}

impl<'a> Tableau<'a> {
    pub(super) fn new(model: &'a Model, stage: &'a Stage, game: &'a Game) -> Self {
        let landed = game.truncated(stage.playhead().finished());
        Self {
            model,
            stage,
            game,
            landed,
            advice: model.advice(),
            layout: Layout::new(game.params(), model.view()),
        }
    }

    pub(super) fn pose(&self, pose: &mut Pose) {
        self.frame(pose);
        self.balls(pose);
        self.winning_rows(pose);
        self.heat_map(pose);
        self.threats(pose);
        self.advice(pose);
        self.pointer(pose);
    }

    /// The rows that the other balls make way for.
    fn focused_rows(&self) -> &[Row] {
        self.advice.as_ref().map_or(self.landed.winning_rows(), |advice| &advice.rows)
    }

    /// The size, from 0 to 1, of anything in `cell` that the heat map replaces.
    fn presence(&self, cell: Cell) -> f32 {
        self.layout.presence(cell.z()) * (1.0 - self.model.view().heat())
    }
}
