//! The bottom bar: transport buttons, a track to scrub, one sentence, and a graph where there is one.

use bevy_egui::egui::{
    Align, Align2, Label, Layout, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, WidgetInfo, pos2,
    vec2,
};
use egui_phosphor::regular as icon;

use super::widgets::{choose, paint_text, tinted};
use super::{Screen, moves, theme};
use crate::look::SPEEDS;
use crate::viewer::model::{Action, Mode, Stage, Transport};
use crate::viewer::palette::{self, Rgb};

const GRAPH_HEIGHT: f32 = 56.0;
/// Room for the handle at both ends of the track.
const INSET: f32 = 8.0;

/// Turns steps into places across the track and the graph, and back.
#[derive(Clone, Copy)]
struct Scale {
    left: f32,
    width: f32,
    steps: usize,
}

impl Scale {
    fn x(self, step: usize) -> f32 {
        self.left + self.width * step as f32 / self.steps.max(1) as f32
    }

    fn step(self, x: f32) -> usize {
        (((x - self.left) / self.width * self.steps as f32).round() as usize).min(self.steps)
    }
}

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

    fn track(&mut self, ui: &mut Ui, stage: &Stage) -> Scale {
        let (script, step) = (stage.script(), stage.playhead().step());
        let (rect, response) = ui.allocate_exact_size(
            vec2(ui.available_width().max(40.0), 25.0),
            Sense::CLICK | Sense::DRAG,
        );
        response.widget_info(|| WidgetInfo::slider(true, step as f64, "Timeline"));
        let scale = Scale {
            left: rect.left() + INSET,
            width: rect.width() - 2.0 * INSET,
            steps: script.steps(),
        };
        self.scrub(&response, scale);

        let (painter, middle) = (ui.painter(), rect.center().y);
        let bar = |from: f32, to: f32, colour: Rgb| {
            painter.rect_filled(
                Rect::from_x_y_ranges(from..=to, middle - 3.0..=middle + 3.0),
                3,
                colour,
            )
        };
        let climax = script.climax();
        bar(
            scale.left,
            if climax == script.steps() { scale.left + scale.width } else { scale.x(climax) },
            theme::RAISED.mix(palette::TEXT, 0.12),
        );
        bar(scale.left, scale.x(step.min(climax)), palette::POINTER.mix(theme::SELECTED, 0.4));
        // The moves after the win are only dotted in.
        let ignored = [pos2(scale.x(climax), middle), pos2(scale.x(script.steps()), middle)];
        painter.extend(Shape::dotted_line(&ignored, palette::DIM_TEXT, 6.0, 1.2));
        if scale.width > 7.0 * script.turns() as f32 {
            for end in
                (1..script.turns()).map(|turn| script.step_after(turn)).filter(|&end| end < climax)
            {
                painter.vline(
                    scale.x(end),
                    middle - 3.0..=middle + 3.0,
                    Stroke::new(1.5, palette::PANEL),
                );
            }
        }
        painter.circle(
            pos2(scale.x(step), middle),
            7.0,
            palette::TEXT,
            Stroke::new(2.0, palette::PANEL),
        );
        if script.pegs().is_some_and(|game| game.win().is_some()) {
            paint_text(
                painter,
                pos2(scale.x(climax), middle - 12.0),
                Align2::CENTER_CENTER,
                "▼",
                11.0,
                palette::ACCENT,
                20.0,
            );
        }
        scale
    }

    fn scrub(&mut self, response: &Response, scale: Scale) {
        let playhead = self.model.stage().playhead();
        let wanted = response.interact_pointer_pos().map(|pointer| scale.step(pointer.x));
        if let Some(step) = wanted.filter(|&step| step != playhead.step() || playhead.is_playing())
        {
            self.send(Transport::Seek(step));
        }
    }

    /// Black's advantage in a reviewed game, or the score in Blizzard.
    fn graph(&mut self, ui: &mut Ui, stage: &Stage, scale: Scale) {
        // Levels go from 0 at the bottom to 1 at the top.
        let (levels, baseline, [top, bottom]): (Vec<f32>, _, _) =
            match (self.model.review(), stage.script().storm()) {
                (Some(review), _) => {
                    let levels = review.advantage.iter().map(|advantage| (1.0 + advantage) / 2.0);
                    (
                        levels.collect(),
                        0.5,
                        ["Black is winning".to_owned(), "White is winning".to_owned()],
                    )
                }
                (None, Some(storm)) => {
                    let total = storm.game().score();
                    let levels = (0..=scale.steps)
                        .map(|step| storm.score_after(step) as f32 / total.max(1) as f32);
                    (levels.collect(), 0.0, [format!("Score {total}"), "0".to_owned()])
                }
                (None, None) => return,
            };
        let (line, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), GRAPH_HEIGHT), Sense::hover());
        let frame = Rect::from_x_y_ranges(
            scale.left - INSET..=scale.left + scale.width + INSET,
            line.y_range(),
        );
        self.scrub(
            &ui.interact(frame, response.id.with("graph"), Sense::CLICK | Sense::DRAG),
            scale,
        );

        let painter = ui.painter();
        let plot = frame.shrink(5.0);
        let point =
            |step: usize, level: f32| pos2(scale.x(step), plot.bottom() - level * plot.height());
        painter.rect_filled(frame, 6, theme::SUNKEN);
        painter.hline(plot.x_range(), point(0, baseline).y, Stroke::new(1.0, theme::RAISED));
        painter.vline(
            scale.x(stage.playhead().step()),
            frame.y_range(),
            Stroke::new(1.0, palette::DIM_TEXT),
        );
        let points: Vec<Pos2> =
            levels.iter().enumerate().map(|(step, &level)| point(step, level)).collect();
        painter.line(points.clone(), Stroke::new(2.0, palette::POINTER));
        for mistake in self.model.review().iter().flat_map(|review| &review.annotations) {
            if let Some(&at) = points.get(mistake.move_number) {
                painter.circle(at, 4.0, palette::DANGER, Stroke::new(1.0, theme::SUNKEN));
            }
        }
        for (text, y, align) in
            [(top, plot.top(), Align2::RIGHT_TOP), (bottom, plot.bottom(), Align2::RIGHT_BOTTOM)]
        {
            paint_text(
                painter,
                pos2(frame.left() - 8.0, y),
                align,
                &text,
                12.0,
                palette::DIM_TEXT,
                160.0,
            );
        }
    }

    fn sentence(&mut self, ui: &mut Ui, stage: &Stage) {
        let text = match self.model.mistake_at(stage.playhead().step()) {
            Some(mistake) => tinted(moves::explain(mistake), palette::DANGER),
            None if self.model.is_thinking() => {
                tinted("The computer is thinking…", palette::POINTER)
            }
            None => tinted(format!("{}.  {}", stage.title, stage.commentary()), palette::TEXT),
        };
        super::widgets::split_line(ui, text, |ui| {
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
