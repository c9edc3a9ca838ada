//! How one board plays as effort doubles, and what that says.

use bevy_egui::egui::{
    Align2, CursorIcon, Pos2, Rect, RichText, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo,
    WidgetType, lerp, pos2, vec2,
};
use egui_phosphor::regular as icon;
use pegline_lab::{Measure, Remedy, Rung, Study};
use pegline_report::{CurveChart, CurvePoint};
use pegline_rules::pegs::Params;

use super::watch::watch;
use crate::viewer::palette::{self, Rgb};
use crate::viewer::widgets::{Controls, Lettering, heading, note, theme, tinted};

/// The colour and the marker of each player's curve, and then of the levels.
const STYLES: [(Rgb, &str); 2] = [(palette::POINTER, "●"), (palette::ADVICE, "■")];
const LEVEL_STYLE: (Rgb, &str) = (palette::TEXT, "◇");
/// The room for labels: to the left, and above and below.
const MARGINS: Vec2 = vec2(40.0, 18.0);
/// Keeps the points of the two players and of a level apart, where they share an effort.
const NUDGE: f32 = 5.5;

pub(super) fn curves(ui: &mut Ui, controls: &mut Controls, study: &Study, board: Params) {
    let mut charts = Charts { controls, study, board };
    if study.curve(board).next().is_some() {
        let [first, others @ ..] = CurveChart::MEASURES;
        charts.show(ui, first, 180.0);
        legend(ui);
        remarks(ui, charts.controls, study, board);
        ui.columns(others.len(), |columns| {
            columns
                .iter_mut()
                .zip(others)
                .for_each(|(ui, measure)| charts.show(ui, measure, 130.0));
        });
    } else {
        ui.weak("This board has no curves. Under Effort, a new study plays them.");
        remarks(ui, controls, study, board);
    }
}

fn legend(ui: &mut Ui) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().interact_size.y = 14.0;
        let names = Rung::PLAYERS.map(|player| player.label()).into_iter();
        for (name, (colour, marker)) in
            names.zip(STYLES).chain([("Novice, casual, strong".into(), LEVEL_STYLE)])
        {
            ui.label(tinted(format!("{marker} {name} "), colour).small());
        }
        note(ui, "Positions or playouts a move. Click a point for a game.");
    });
}

fn remarks(ui: &mut Ui, controls: &mut Controls, study: &Study, board: Params) {
    ui.spacing_mut().interact_size.y = 16.0;
    for remark in study.remarks(board) {
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(remark.topic).font(theme::bold(13.0)).weak());
            ui.label(&remark.text);
            if let Some(game) = remark.example
                && ui.link(format!("{} Watch", icon::PLAY)).clicked()
            {
                controls.send(watch(remark.topic, Some(game)));
            }
        });
    }
}

struct Charts<'a, 'keys> {
    controls: &'a mut Controls<'keys>,
    study: &'a Study,
    board: Params,
}

impl Charts<'_, '_> {
    fn show(&mut self, ui: &mut Ui, measure: Measure, height: f32) {
        let Some(chart) = CurveChart::new(self.study, self.board, measure) else { return };
        heading(ui, measure.label());
        let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let plot = Rect::from_min_max(room.min + MARGINS, room.max - vec2(4.0, MARGINS.y));
        axes(ui, &chart, plot);
        for ((points, style), nudge) in chart.lines.iter().zip(STYLES).zip([-NUDGE, NUDGE]) {
            let plot = plot.translate(vec2(nudge, 0.0));
            let line = points.iter().map(|point| at(plot, point.across, point.up.value)).collect();
            ui.painter().add(Shape::line(line, Stroke::new(1.5, style.0)));
            points.iter().for_each(|point| self.point(ui, measure, plot, point, style));
        }
        chart.levels.iter().for_each(|level| self.point(ui, measure, plot, level, LEVEL_STYLE));
    }

    fn point(
        &mut self,
        ui: &mut Ui,
        measure: Measure,
        plot: Rect,
        point: &CurvePoint,
        (colour, marker): (Rgb, &str),
    ) {
        let [centre, low, high] =
            [point.up.value, point.up.low, point.up.high].map(|up| at(plot, point.across, up));
        let id = ui.id().with((measure, point.who));
        let response =
            ui.interact(Rect::from_center_size(centre, vec2(10.0, 14.0)), id, Sense::click());
        let name = format!("{}, {}", measure.label(), point.text);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));

        ui.painter().line_segment([low, high], Stroke::new(1.0, colour.mix(theme::SUNKEN, 0.5)));
        let size = if response.hovered() || response.has_focus() { 18.0 } else { 12.0 };
        Lettering::new(marker, size, colour).paint(ui.painter(), centre, Align2::CENTER_CENTER);
        if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(&point.text).clicked() {
            let game = Remedy::Plain.example(self.study, self.board, point.who);
            self.controls.send(watch(&format!("Typical game: {}", point.who), game));
        }
    }
}

fn axes(ui: &Ui, chart: &CurveChart, plot: Rect) {
    let painter = ui.painter();
    let label = |text: &str, at: Pos2, anchor| {
        Lettering::new(text, 11.5, palette::DIM_TEXT).paint(painter, at, anchor)
    };
    for (place, &(band, [from, to])) in chart.bands.iter().enumerate() {
        let stretch = Rect::from_two_pos(at(plot, from, 0.0), at(plot, to, 1.0));
        painter.rect_filled(stretch, 0, theme::SUNKEN.mix(theme::RAISED, [0.2, 0.45][place % 2]));
        let name =
            Lettering::new(band.to_string(), 11.5, palette::DIM_TEXT).within(stretch.width());
        name.paint(painter, stretch.center_top() - vec2(0.0, 2.0), Align2::CENTER_BOTTOM);
    }
    for (up, text) in &chart.up {
        let ends = [0.0, 1.0].map(|across| at(plot, across, *up));
        painter.line_segment(ends, Stroke::new(1.0, theme::RAISED.mix(palette::DIM_TEXT, 0.3)));
        label(text, ends[0] - vec2(5.0, 0.0), Align2::RIGHT_CENTER);
    }
    for (across, text) in &chart.across {
        label(text, at(plot, *across, 0.0) + vec2(0.0, 3.0), Align2::CENTER_TOP);
    }
    if let Some(across) = chart.testers {
        let ends = [0.0, 1.0].map(|up| at(plot, across, up));
        painter.extend(Shape::dashed_line(&ends, Stroke::new(1.5, palette::DANGER), 4.0, 3.0));
        Lettering::new("testers", 11.5, palette::DANGER).paint(
            painter,
            ends[1] + vec2(4.0, 2.0),
            Align2::LEFT_TOP,
        );
    }
}

fn at(plot: Rect, across: f64, up: f64) -> Pos2 {
    pos2(lerp(plot.x_range(), across as f32), lerp(plot.bottom()..=plot.top(), up as f32))
}
