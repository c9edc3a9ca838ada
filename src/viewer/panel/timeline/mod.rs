//! The bottom bar: transport buttons, a track to scrub, one sentence, and a graph where there is one.

mod graph;
mod track;

use bevy_egui::egui::{Align, Label, Layout, Ui, vec2};
use egui_phosphor::regular as icon;
use pegline_engine::Annotation;

use super::widgets::{choose, split_line, tinted};
use super::{Screen, moves};
use crate::look::SPEEDS;
use crate::viewer::model::{Action, Mode, Stage, Transport};
use crate::viewer::palette;

impl Screen<'_> {
    pub(super) fn timeline(&mut self, ui: &mut Ui) {
        let stage = self.model.stage();
        let scale = ui.horizontal(|ui| {
            self.transport(ui, stage);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.pace(ui);
                let counter = format!("{} / {}", stage.turns_begun(), stage.script().turns());
                ui.add_sized(vec2(66.0, 25.0), Label::new(counter));
                self.track(ui, stage)
            })
        });
        self.graph(ui, stage, scale.inner.inner);
        self.sentence(ui, stage);
    }

    pub(super) fn transport(&mut self, ui: &mut Ui, stage: &Stage) {
        ui.spacing_mut().item_spacing.x = 4.0;
        let by_spell = stage.script().storm().is_some();
        let play = if stage.playhead().is_playing() {
            (icon::PAUSE, "Pause")
        } else {
            (icon::PLAY, "Play")
        };
        for ((symbol, name), transport, offered) in [
            ((icon::SKIP_BACK, "Start"), Transport::Start, true),
            ((icon::CARET_DOUBLE_LEFT, "Previous spell"), Transport::PreviousTurn, by_spell),
            ((icon::CARET_LEFT, "Step back"), Transport::Back, true),
            (play, Transport::PlayOrPause, true),
            ((icon::CARET_RIGHT, "Step forward"), Transport::Forward, true),
            ((icon::CARET_DOUBLE_RIGHT, "Next spell"), Transport::NextTurn, by_spell),
            ((icon::SKIP_FORWARD, "End"), Transport::End, true),
        ] {
            if offered {
                self.icon_button(ui, symbol, name, transport);
            }
        }
    }

    pub(super) fn pace(&mut self, ui: &mut Ui) {
        if let Some(speed) =
            choose(ui, "Speed", self.model.speed(), SPEEDS, |speed| format!("{speed}×"))
        {
            self.send(Action::SetSpeed(speed));
        }
    }

    fn sentence(&mut self, ui: &mut Ui, stage: &Stage) {
        let mistake = self.model.mistake_at(stage.playhead().step());
        let better = |mistake: &Annotation| {
            stage.position()?.truncated(mistake.move_number - 1).landing(mistake.better).ok()
        };
        let text = match mistake.zip(mistake.and_then(better)) {
            Some((mistake, better)) => tinted(moves::explain(mistake, better), palette::DANGER),
            None if self.model.is_thinking() => {
                tinted("The computer is thinking…", palette::POINTER)
            }
            None => tinted(format!("{}.  {}", stage.title, stage.commentary()), palette::TEXT),
        };
        split_line(ui, text, |ui| {
            if stage.script().pegs().is_some_and(|game| game.move_count() > 0) {
                let on = self.model.is_reviewing() && self.model.mode() == Mode::Replay;
                let label = format!("{}  Review", icon::CHART_LINE);
                self.toggle(
                    ui,
                    on,
                    &label,
                    "Find the mistakes, and where the game was decided",
                    Action::ToggleReview,
                );
            }
        });
    }
}
