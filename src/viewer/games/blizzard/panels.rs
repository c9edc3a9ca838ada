//! Blizzard's parts of the panels.

use bevy_egui::egui::{DragValue, RichText, Slider, Ui};
use egui_phosphor::regular as icon;
use pegline_rules::blizzard::Size;
use pegline_rules::pegs::Params;

use super::storm::Storm;
use crate::viewer::games::pegs::SetBoard;
use crate::viewer::stage::{Panels, Sight, Told};
use crate::viewer::widgets::{Controls, heading, theme};

pub(super) const FIRST_SEED: u32 = 1;
pub(super) const RULES: &str = "Score as much as you can in up to 100 spells. Click a square in \
    line with the shark, and its spell strikes every marble up to there. The rest close up, and \
    runs of four or more explode, each marble scoring its number. Then every run regroups into \
    two marbles: its length, and its kind.";

/// Shows the board of this size and seed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Deal(pub(crate) Size, pub(crate) u32);

impl Panels for Storm {
    fn size_controls(&self, ui: &mut Ui, controls: &mut Controls) {
        let before = (self.size().n(), self.seed().unwrap_or(FIRST_SEED));
        let (mut n, mut seed) = before;
        controls.button(
            ui,
            icon::ARROW_LEFT,
            "Back to the peg game",
            "Leave Blizzard",
            SetBoard(Params::default()),
        );
        ui.horizontal(|ui| {
            ui.label(RichText::new("N").font(theme::bold(16.0)));
            ui.spacing_mut().slider_width = 140.0;
            ui.add(Slider::new(&mut n, Size::MIN..=Size::MAX).step_by(2.0));
        });
        ui.horizontal(|ui| {
            let deal = ui.button(format!("{}  Deal", icon::SHUFFLE));
            if deal.on_hover_text("A random board, from the next seed").clicked() {
                seed = seed.wrapping_add(1);
            }
            if self.seed().is_some() {
                ui.add(DragValue::new(&mut seed).prefix("seed "));
            }
        });
        if (n, seed) != before {
            controls.send(Deal(Size::clamped(n), seed));
        }
    }

    fn about(&self, ui: &mut Ui, _: &mut Controls, _: Sight) {
        heading(ui, "How to play");
        ui.label(RULES);
    }

    fn banner(&self, ui: &mut Ui, _: &mut Controls, sight: Sight) {
        theme::card().show(ui, |ui| ui.label(self.caption(sight).heading(19.0)));
    }
}
