use bevy_egui::egui::Ui;
use pegline_records::pegs::Options;

use crate::look::Quality;
use crate::viewer::desk::{Form, Sheet};
use crate::viewer::files::choose_notation;
use crate::viewer::frame::{SetQuality, Sizing, TEXT_SIZES};
use crate::viewer::widgets::{choose, note, split_line};

#[derive(Debug)]
pub(super) struct SettingsForm {
    pub(super) options: Options,
    pub(super) quality: Quality,
    pub(super) text_size: u16,
    pub(super) driver_name: String,
}

impl Form for SettingsForm {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        sheet.closable_title(ui, "Settings");
        split_line(ui, "Quality", |ui| {
            let qualities = [Quality::Auto, Quality::Low, Quality::High];
            let chosen = choose(ui, "Quality", self.quality, qualities, label);
            self.quality = chosen.unwrap_or(self.quality);
            sheet.controls.send(chosen.map(SetQuality::Kept));
        });
        split_line(ui, "Size of the text", |ui| {
            let chosen =
                choose(ui, "Size of the text", self.text_size, TEXT_SIZES, |it| format!("{it}%"));
            self.text_size = chosen.unwrap_or(self.text_size);
            sheet.controls.send(chosen.map(Sizing::Text));
        });
        split_line(ui, "Logs are read in", |ui| {
            choose_notation(ui, sheet.controls, &mut self.options)
        });
        note(
            ui,
            format!("Pegline {}, drawing with {}", env!("CARGO_PKG_VERSION"), self.driver_name),
        );
    }
}

fn label(quality: Quality) -> String {
    let label = match quality {
        Quality::Auto => "Automatic",
        Quality::Low => "Low: fast without a GPU",
        Quality::High => "High: shadows and smooth edges",
    };
    label.to_owned()
}
