//! All that the viewer asks of a game. The folders under `games` answer.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use bevy::math::Ray3d;
use bevy_egui::egui::{Pos2, Ui};
use pegline_toy::{Material, Sizes, Toy};

use super::caption::{Caption, Curve, TurnLine};
use super::requests::Resize;
use super::sight::Sight;
use super::spot::{Advice, Spot};
use crate::look::{Orbit, PictureFormat};
use crate::viewer::action::Effects;
use crate::viewer::render::{Footing, Outline, Pose};
use crate::viewer::widgets::Controls;

/// What holds for every game of one kind.
pub(crate) struct Kind {
    /// `move`
    pub(crate) turn: &'static str,
    /// `Moves`
    pub(crate) turns_title: &'static str,
    /// Whether a turn is several steps.
    pub(crate) has_phases: bool,
    /// Whether the board has a height.
    pub(crate) has_layers: bool,
    pub(crate) rules: &'static str,
    /// The title of a game with no turn yet.
    pub(crate) blank_title: &'static str,
    /// Whether the Play mode opens on a blank board, in place of a game that is not one's own.
    pub(crate) starts_blank: bool,
    pub(crate) aids_title: &'static str,
    /// Where the camera starts.
    pub(crate) home: fn() -> Orbit,
    pub(crate) picture_formats: &'static [PictureFormat],
}

/// A game of any kind.
pub(crate) trait Script:
    Timeline + Playable + Drawn + Told + Panels + Any + Debug + Send + Sync
{
    fn kind(&self) -> &'static Kind;
}

/// A game is a row of steps, and a turn is one or more of them.
pub(crate) trait Timeline {
    fn steps(&self) -> usize;

    /// How long the animation of step number `step` takes, with a toy of these sizes.
    fn seconds(&self, step: usize, sizes: Sizes) -> f32;

    fn turns_begun(&self, step: usize) -> usize;

    /// The step that ends the first `turns` turns, or the last step if there are fewer.
    fn step_after(&self, turns: usize) -> usize;

    fn winning_step(&self) -> Option<usize> {
        None
    }

    fn turns(&self) -> usize {
        self.turns_begun(self.steps())
    }

    /// The step that decides the game: the winning one, or else the last.
    fn climax(&self) -> usize {
        self.winning_step().unwrap_or(self.steps())
    }
}

pub(crate) trait Playable {
    /// The first `turns` turns.
    fn truncated(&self, turns: usize) -> Arc<dyn Script>;

    /// The first `turns` turns and then `turn`. A refusal comes with its reason, unless that is
    /// plain to see.
    fn continued(&self, turns: usize, turn: Spot) -> Result<Arc<dyn Script>, Option<String>>;

    /// The game before the last thing that a player did.
    fn taken_back(&self) -> Option<Arc<dyn Script>>;

    /// Shows a new game on the resized board, if there is one.
    fn resize(&self, change: Resize) -> Effects;

    fn holds(&self, spot: Spot) -> bool;

    /// Where a key takes the pointer: to the right and away, as on a map of the board.
    fn spot_beside(&self, from: Option<Spot>, change: [isize; 2]) -> Option<Spot>;

    /// What a click on the spot pointed at does.
    fn click(&self, sight: Sight) -> Effects;

    /// A hint after `turns` turns, with its words, in a game that needs no search for one.
    fn instant_hint(&self, _turns: usize) -> Option<(String, Option<Advice>)> {
        None
    }
}

pub(crate) trait Drawn {
    fn outline(&self, sight: Sight) -> Outline;

    fn base(&self, toy: Toy) -> (Footing, Material);

    fn pose(&self, sight: Sight, pose: &mut Pose);

    fn pick(&self, sight: Sight, ray: Ray3d) -> Option<Spot>;

    fn layers(&self) -> usize {
        1
    }

    /// Whether other pieces cover the row in which the game ends, or in which `advice` would end
    /// it. `None` if there is no such row.
    fn hides_row(&self, _advice: Option<&Advice>, _sizes: Sizes) -> Option<bool> {
        None
    }
}

pub(crate) trait Told {
    fn caption(&self, sight: Sight) -> Caption;

    fn picture_caption(&self, sight: Sight) -> Caption {
        self.caption(sight)
    }

    /// One sentence on the step at the playhead.
    fn commentary(&self, sight: Sight) -> String {
        self.caption(sight).detail
    }

    /// What is pointed at, and what a click would do.
    fn tooltip(&self, sight: Sight) -> Option<String>;

    /// The heading of the list of turns.
    fn tally(&self) -> String;

    fn turn_line(&self, number: usize) -> TurnLine;

    fn curve(&self) -> Option<Curve> {
        None
    }
}

pub(crate) trait Panels {
    /// At the top of the side panel.
    fn size_controls(&self, ui: &mut Ui, controls: &mut Controls);

    /// Under the controls for playing.
    fn about(&self, ui: &mut Ui, controls: &mut Controls, sight: Sight);

    /// Over the board.
    fn banner(&self, ui: &mut Ui, controls: &mut Controls, sight: Sight);

    /// In the menu of views.
    fn aids(&self, _ui: &mut Ui, _controls: &mut Controls, _sight: Sight) {}

    /// What the aids' marks mean, standing on `corner`.
    fn legend(&self, _ui: &Ui, _sight: Sight, _corner: Pos2) {}
}
