//! Running the study, weighing it, and taking it to the designers.

use std::num::NonZeroU32;

use bevy_egui::egui::{
    Button, CollapsingHeader, DragValue, ProgressBar, RichText, Slider, Ui, vec2,
};
use egui_phosphor::regular as icon;
use pegline_lab::{Criterion, Slide};
use pegline_report::board_name;

use crate::viewer::model::{Comparing, Dialog, Effort, Output};
use crate::viewer::panel::widgets::{heading, note, split_line};
use crate::viewer::panel::{Screen, theme};

const MOST_GAMES: u32 = 100_000;

impl Screen<'_> {
    pub(super) fn study_controls(&mut self, ui: &mut Ui) {
        let comparison = self.model.comparison();
        self.run_button(ui);
        CollapsingHeader::new("Effort").show_unindented(ui, |ui| self.effort(ui));
        CollapsingHeader::new("Weights").show_unindented(ui, |ui| self.weights(ui));
        ui.separator();
        heading(ui, "Presentation");
        self.slide_list(ui);
        ui.horizontal_wrapped(|ui| {
            self.button(
                ui,
                icon::COLUMNS,
                "Side by side",
                "Replay a typical game on each chosen board",
                Comparing::SideBySide,
            );
            self.present_button(ui);
        });
        ui.separator();
        ui.add_enabled_ui(!comparison.is_empty(), |ui| {
            self.button(
                ui,
                icon::FILE_HTML,
                "Export the report…",
                "One HTML file to send",
                Dialog::Write(Output::Report),
            );
            self.button(
                ui,
                icon::FLOPPY_DISK,
                "Save the study…",
                "To open again, with its presentation",
                Dialog::Write(Output::Study),
            );
        });
        if comparison.unsaved().is_some() {
            note(ui, "Not saved. If you close the window, it is offered at the next start.");
        }
    }

    pub(super) fn present_button(&mut self, ui: &mut Ui) {
        self.button(
            ui,
            icon::PRESENTATION,
            "Present",
            "Full screen, with the arrow keys",
            Comparing::Present,
        );
    }

    fn run_button(&mut self, ui: &mut Ui) {
        let comparison = self.model.comparison();
        let wide = vec2(ui.available_width(), 32.0);
        if let Some(progress) = comparison.progress {
            let stop = ui.add(Button::new(format!("{}  Stop", icon::STOP)).min_size(wide));
            self.wire(stop, "Keep what is finished", Comparing::Stop);
            ui.add(ProgressBar::new(progress).desired_height(6.0));
            note(ui, format!("{:.0}% done. The figures sharpen as it goes.", 100.0 * progress));
            return;
        }
        let has_run = !comparison.study.simulations().is_empty();
        let label =
            format!("{}  {}", icon::FLASK, if has_run { "Run it again" } else { "Run the study" });
        let run = ui.add(Button::new(label).min_size(wide).fill(if has_run {
            theme::RAISED
        } else {
            theme::SELECTED
        }));
        self.wire(
            run,
            "Simulated players try all 15 boards, which takes a few minutes",
            Comparing::Run,
        );
        if has_run && comparison.study.is_partial() {
            note(ui, "Stopped early: these figures are partial.");
        }
    }

    fn effort(&mut self, ui: &mut Ui) {
        let comparison = self.model.comparison();
        let Effort { games, mut seed, mut use_testers_rates } = comparison.effort;
        let mut games = games.get();
        split_line(ui, "Games a level", |ui| {
            drop(ui.add(DragValue::new(&mut games).range(1..=MOST_GAMES)))
        });
        split_line(ui, "Seed", |ui| drop(ui.add(DragValue::new(&mut seed))));
        ui.add_enabled_ui(!comparison.study.testers.fitted_rates().is_empty(), |ui| {
            ui.checkbox(&mut use_testers_rates, "Overlook rows as testers do")
                .on_hover_text(
                    "Novice and casual players miss rows at the rates found in the open logs",
                )
                .on_disabled_hover_text("Open logs with enough missed and taken chances first");
        });
        let effort = Effort {
            games: NonZeroU32::new(games).unwrap_or(NonZeroU32::MIN),
            seed,
            use_testers_rates,
        };
        if effort != comparison.effort {
            self.send(Comparing::Configure(effort));
        }
    }

    fn weights(&mut self, ui: &mut Ui) {
        let mut weights = self.model.comparison().study.weights;
        ui.spacing_mut().slider_width = 48.0;
        for criterion in Criterion::ALL {
            split_line(ui, RichText::new(criterion.label()).size(12.5), |ui| {
                ui.add(Slider::new(weights.of_mut(criterion), 0..=10).show_value(false))
                    .on_hover_text(criterion.definition());
                ui.weak(weights.of(criterion).to_string());
            });
        }
        split_line(ui, "Wanted length", |ui| {
            drop(ui.add(DragValue::new(&mut weights.wanted_length).range(5..=343).suffix(" moves")))
        });
        if weights != self.model.comparison().study.weights {
            self.send(Comparing::Weights(weights));
        }
    }

    fn slide_list(&mut self, ui: &mut Ui) {
        let slides = &self.model.comparison().study.slides;
        if slides.is_empty() {
            note(
                ui,
                "The shortlist, until you tick boards in the matrix. P pins any position of a game.",
            );
        }
        for (index, slide) in slides.iter().enumerate() {
            let name = match slide {
                Slide::Board(board) => board_name(*board),
                Slide::Position { caption, .. } => format!("{} {caption}", icon::PUSH_PIN),
            };
            split_line(ui, name, |ui| {
                ui.spacing_mut().button_padding.x = 4.0;
                ui.spacing_mut().item_spacing.x = 4.0;
                self.icon_button(ui, icon::X, "Take it out", Comparing::RemoveSlide(index));
                ui.add_enabled_ui(index > 0, |ui| {
                    self.icon_button(
                        ui,
                        icon::ARROW_UP,
                        "Show it earlier",
                        Comparing::MoveSlideUp(index),
                    )
                });
            });
        }
    }
}
