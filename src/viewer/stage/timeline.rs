//! The transport buttons, a track to scrub, and a graph where there is one.

use bevy_egui::egui::{Align, Label, Layout, Rect, Ui, vec2};
use egui_phosphor::regular as icon;

use super::actions::Viewing;
use super::caption::Curve;
use super::graph::graph;
use super::script::Kind;
use super::stage::{Stage, Transport};
use super::track::track;
use crate::look::SPEEDS;
use crate::viewer::widgets::{Controls, choose, wheel_steps};

/// `curve` takes the place of the game's own.
pub(crate) fn timeline(
    ui: &mut Ui,
    controls: &mut Controls,
    stage: &Stage,
    speed: f32,
    curve: Option<Curve>,
) {
    let scale = ui.horizontal(|ui| {
        transport(ui, controls, stage);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            pace(ui, controls, speed);
            let counter = format!("{} / {}", stage.turns_begun(), stage.script().turns());
            ui.add_sized(vec2(66.0, 25.0), Label::new(counter));
            track(ui, controls, stage)
        })
    });
    if let Some(curve) = curve.or_else(|| stage.script().curve()) {
        graph(ui, controls, stage, curve, scale.inner.inner);
    }
    step_by_wheel(ui, controls, stage, ui.min_rect());
}

/// Lets the wheel step through the turns while the pointer is over `rect`.
pub(crate) fn step_by_wheel(ui: &Ui, controls: &mut Controls, stage: &Stage, rect: Rect) {
    let steps = wheel_steps(ui, rect);
    let turns = stage.turns_begun().saturating_add_signed(steps);
    controls.send((steps != 0).then(|| Transport::Seek(stage.script().step_after(turns))));
}

pub(crate) fn transport(ui: &mut Ui, controls: &mut Controls, stage: &Stage) {
    ui.spacing_mut().item_spacing.x = 4.0;
    let Kind { has_phases, turn, .. } = *stage.script().kind();
    let [previous, next] = ["Previous", "Next"].map(|which| format!("{which} {turn}"));
    let play =
        if stage.playhead().is_playing() { (icon::PAUSE, "Pause") } else { (icon::PLAY, "Play") };
    for ((symbol, name), transport, offered) in [
        ((icon::SKIP_BACK, "Start"), Transport::Start, true),
        ((icon::CARET_DOUBLE_LEFT, &previous), Transport::PreviousTurn, has_phases),
        ((icon::CARET_LEFT, "Step back"), Transport::Back, true),
        (play, Transport::PlayOrPause, true),
        ((icon::CARET_RIGHT, "Step forward"), Transport::Forward, true),
        ((icon::CARET_DOUBLE_RIGHT, &next), Transport::NextTurn, has_phases),
        ((icon::SKIP_FORWARD, "End"), Transport::End, true),
    ] {
        if offered {
            controls.icon_button(ui, symbol, name, transport);
        }
    }
}

pub(crate) fn pace(ui: &mut Ui, controls: &mut Controls, speed: f32) {
    if let Some(speed) = choose(ui, "Speed", speed, SPEEDS, |speed| format!("{speed}×")) {
        controls.send(Viewing::Speed(speed));
    }
}
