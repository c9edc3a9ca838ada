//! The verdict over the board.

use bevy_egui::egui::{RichText, Ui};

use super::widgets::tinted;
use super::{Screen, theme};
use crate::viewer::model::{Caption, Mode, Tone, counted};
use crate::viewer::palette;

impl Screen<'_> {
    pub(super) fn banner(&mut self, ui: &mut Ui, caption: &Caption) {
        let stage = self.model.stage();
        let is_empty = stage.script().pegs().is_some_and(|game| game.move_count() == 0)
            && caption.tone != Tone::Broken;
        if let Some(fault) = stage.fault().filter(|_| caption.tone == Tone::Running) {
            theme::card().show(ui, |ui| {
                ui.label(tinted("Invalid record: it plays up to the fault", palette::DANGER));
                ui.label(RichText::new(fault).size(13.0));
            });
            return;
        }
        if caption.tone == Tone::Running
            && !is_empty
            && self.model.mode() == Mode::Replay
            && stage.script().pegs().is_some()
        {
            return;
        }
        theme::card().show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(headline(caption, 19.0));
            if is_empty {
                ui.weak("Click a peg to drop a ball.");
                ui.add_space(3.0);
                self.sample_game_button(ui);
            } else if stage.script().pegs().is_some() {
                ui.label(RichText::new(caption.detail.replace(") and ", ")\nand ")).size(13.0));
            }
            let ignored = stage.playhead().finished().saturating_sub(stage.script().climax());
            if ignored > 0 {
                ui.label(
                    RichText::new(format!(
                        "Striped: {} after the win, ignored",
                        counted(ignored, "move")
                    ))
                    .size(13.0)
                    .weak(),
                );
            }
        });
    }
}

pub(super) fn headline(caption: &Caption, size: f32) -> RichText {
    let colour = match caption.tone {
        Tone::Won => palette::ACCENT,
        Tone::Broken => palette::DANGER,
        Tone::Running | Tone::Ended => palette::TEXT,
    };
    tinted(&caption.headline, colour).font(theme::bold(size))
}
