//! The n × m matrix as a heat map of one measure.

use bevy_egui::egui::{
    Align2, Checkbox, ComboBox, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icon;
use pegline_lab::{Chart, ChartKind, Measure, Source};
use pegline_report::{Shade, Term, played_by, proven};
use pegline_rules::pegs::Params;

use crate::viewer::charts::{chart_menu, shade_colour};
use crate::viewer::compare::actions::{Comparing, Picking};
use crate::viewer::compare::state::Comparison;
use crate::viewer::palette::{self, Rgb};
use crate::viewer::widgets::{Controls, Lettering, Voiced, choose, heading, note, theme};

const CELL_HEIGHT: f32 = 58.0;
pub(super) const AXIS: [f32; 2] = [48.0, 22.0];

pub(super) const COLUMNS: usize = Params::MAX - Params::MIN + 1;

pub(super) fn cell_size(ui: &Ui) -> Vec2 {
    vec2(((ui.available_width() - AXIS[0]) / COLUMNS as f32).clamp(20.0, 190.0), CELL_HEIGHT)
}

pub(super) fn matrix(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    ui.add_space(6.0);
    ui.horizontal_wrapped(|ui| {
        measure_choice(ui, controls, comparison);
        let kind = ChartKind::Matrix(comparison.measure, comparison.players);
        chart_menu(ui, controls, &Chart::of_shortlist(kind));
    });
    note(ui, ui.say(comparison.measure.definition()));

    let cell = cell_size(ui);
    let origin = ui.cursor().min + vec2(AXIS[0], AXIS[1]);
    let corner = |n: usize, m: usize| {
        origin + cell * vec2((n - Params::MIN) as f32, (m - Params::MIN) as f32)
    };
    for size in Params::MIN..=Params::MAX {
        let [above, beside] = [
            corner(size, Params::MIN) + vec2(cell.x / 2.0, -12.0),
            corner(Params::MIN, size) + vec2(-26.0, cell.y / 2.0),
        ];
        for (at, text) in [(above, format!("n = {size}")), (beside, format!("m = {size}"))] {
            Lettering::new(&text, 13.0, palette::DIM_TEXT).paint(
                ui.painter(),
                at,
                Align2::CENTER_CENTER,
            );
        }
    }
    for (board, n) in Params::all().filter_map(|board| Some((board, board.contest_side()?))) {
        matrix_cell(
            ui,
            controls,
            comparison,
            board,
            Rect::from_min_size(corner(n, board.m()), cell).shrink(2.0),
        );
    }
    // The corner that holds no board holds the legend.
    let legend = [
        (icon::WARNING, "Proven flaw: a forced win"),
        (icon::CHECK_SQUARE, "On the shortlist"),
        (icon::PALETTE, "Blue is good, and red is bad"),
    ];
    for (line, (symbol, meaning)) in legend.into_iter().enumerate() {
        let at = corner(Params::MIN, Params::MAX) + vec2(4.0, 2.0 + 19.0 * line as f32);
        let words = Lettering::new(format!("{symbol}  {meaning}"), 12.5, palette::DIM_TEXT);
        words.within(4.0 * cell.x - 8.0).paint(ui.painter(), at, Align2::LEFT_TOP);
    }
    ui.advance_cursor_after_rect(Rect::from_min_size(origin, cell * COLUMNS as f32));
}

fn measure_choice(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    let (mut measure, source) = (comparison.measure, comparison.measure.source());
    ComboBox::from_id_salt("measure")
        .selected_text(RichText::new(ui.say(measure.label())))
        .show_ui(ui, |ui| {
            for source in Source::ALL {
                heading(ui, source.label());
                for option in Measure::all().filter(|option| option.source() == source) {
                    ui.selectable_value(&mut measure, option, ui.say(option.label()))
                        .on_hover_text(ui.say(option.definition()));
                }
            }
        });
    if measure != comparison.measure {
        controls.send(Comparing::Measure(measure));
    }
    if source != Source::Simulated {
        ui.weak(source.label());
    } else if let Some(players) =
        choose(ui, "Players", comparison.players, comparison.players_on_offer(), played_by)
    {
        controls.send(Comparing::Players(players));
    }
}

pub(super) fn matrix_cell(
    ui: &mut Ui,
    controls: &mut Controls,
    comparison: &Comparison,
    board: Params,
    rect: Rect,
) {
    let (study, measure) = (comparison.study(), comparison.measure);
    let estimate = measure.estimate(study, board, comparison.players);
    let fill =
        Shade::of(measure, study, board, comparison.players).map_or(palette::PANEL, shade_colour);
    let value = estimate.map_or("–".to_owned(), |estimate| measure.format(estimate.value));
    let response = tile(ui, controls, comparison, rect, board, fill, &format!("{board}: {value}"));

    let line = |y: f32, text: &str, size: f32| {
        Lettering::new(text, size, fill.legible()).within(rect.width()).paint(
            ui.painter(),
            rect.center() + vec2(0.0, y),
            Align2::CENTER_CENTER,
        )
    };
    line(-7.0, &value, 18.0);
    line(
        13.0,
        &estimate.and_then(|estimate| measure.format_interval(estimate)).unwrap_or_default(),
        11.5,
    );
    if let Some(proof) = study.proof(board) {
        if proof.forced_win().is_some() {
            Lettering::new(icon::WARNING, 14.0, fill.legible()).paint(
                ui.painter(),
                rect.min + vec2(5.0, 4.0),
                Align2::LEFT_TOP,
            );
        }
        response.on_hover_text(format!("{board}\nProven: {}", ui.say(proven(proof))));
    }
    let mut chosen = study.candidates.has(board);
    let tick = ui.place(
        Rect::from_min_size(rect.right_top() + vec2(-22.0, 0.0), vec2(22.0, 22.0)),
        Checkbox::without_text(&mut chosen),
    );
    // The box alone would vanish on a cell of its own colour.
    let outline = Rect::from_center_size(tick.rect.center(), Vec2::splat(ui.spacing().icon_width));
    ui.painter().rect_stroke(outline, 4, Stroke::new(1.0, palette::DIM_TEXT), StrokeKind::Inside);
    tick.widget_info(|| {
        WidgetInfo::selected(WidgetType::Checkbox, true, chosen, format!("Shortlist {board}"))
    });
    controls.wire(tick, "Shortlist it", Picking::Shortlist(board));
}

/// A coloured patch that stands for a board, and shows it when clicked.
fn tile(
    ui: &mut Ui,
    controls: &mut Controls,
    comparison: &Comparison,
    rect: Rect,
    board: Params,
    fill: Rgb,
    name: &str,
) -> Response {
    let response = ui.allocate_rect(rect, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
    let marked =
        comparison.inspected() == Some(board) || response.hovered() || response.has_focus();
    let outline =
        if marked { Stroke::new(2.0, palette::POINTER) } else { Stroke::new(1.0, theme::RAISED) };
    ui.painter().rect(response.rect, 7, fill, outline, StrokeKind::Inside);
    if response.clicked() {
        controls.send(Comparing::Inspect(Some(board)));
    }
    response
}
