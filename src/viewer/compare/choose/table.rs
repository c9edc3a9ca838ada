//! The boards that fit, and the designer's own, with their figures side by side.

use bevy_egui::egui::{
    Align, Button, Label, Layout, RichText, Sense, TextWrapMode, Ui, WidgetInfo, WidgetType,
};
use egui_extras::{TableBuilder, TableRow};
use egui_phosphor::regular as icon;
use pegline_lab::{Standing, Study};
use pegline_report::{board_name, centimetres, points, split};
use pegline_rules::pegs::Params;

use crate::viewer::compare::actions::{Comparing, Picking};
use crate::viewer::compare::order::{Column, Order};
use crate::viewer::compare::state::Comparison;
use crate::viewer::games::pegs::plan_icon;
use crate::viewer::palette;
use crate::viewer::widgets::{Controls, has_changed, tinted};

const ROW_HEIGHT: f32 = 26.0;

/// A column's title and its meaning.
fn heading(column: Column) -> (&'static str, &'static str) {
    match column {
        Column::Board => ("Board", "Width × depth × height"),
        Column::Minutes => ("Minutes", "For a game, on average"),
        Column::Balls => ("Balls", "Enough for 99 games in 100, whoever plays"),
        Column::Base => ("Base", "Its longer side"),
        Column::Fairness => ("Fairness", "The first and the second player's wins in 100 games"),
        Column::Score => ("Score", "How good a game it makes, out of 100"),
    }
}

/// Gives the board that the pointer is on.
pub(super) fn show(
    ui: &mut Ui,
    controls: &mut Controls,
    comparison: &Comparison,
) -> Option<Params> {
    let (study, order) = (comparison.study(), comparison.order);
    let rows = order.sorted(comparison.ranking().standings());
    ui.spacing_mut().item_spacing = [4.0, 0.0].into();
    ui.spacing_mut().button_padding.x = 2.0;
    let is_new =
        has_changed(ui, "order of the boards", (order, study.brief.clone(), study.weights));
    let mut table =
        TableBuilder::new(ui).striped(true).sense(Sense::CLICK).animate_scrolling(false);
    table = (table.auto_shrink(false).max_scroll_height(f32::INFINITY).min_scrolled_height(0.0))
        .cell_layout(Layout::left_to_right(Align::Center))
        .column(egui_extras::Column::remainder().clip(true))
        .columns(egui_extras::Column::exact(60.0).clip(true), Column::ALL.len() - 1);
    if is_new {
        table = table.scroll_to_row(0, None);
    }
    let table = table.header(ROW_HEIGHT, |mut header| {
        Column::ALL
            .into_iter()
            .for_each(|it| drop(header.col(|ui| title(ui, controls, order, it))));
    });
    let mut pointed = None;
    table.body(|body| {
        body.rows(ROW_HEIGHT, rows.len(), |mut row| {
            let standing = rows[row.index()];
            row.set_selected(comparison.inspected() == Some(standing.board));
            cells(&mut row, controls, study, standing);
            let (response, board) = (row.response(), standing.board);
            pointed = response.contains_pointer().then_some(board).or(pointed);
            controls.send(response.clicked().then_some(Comparing::Inspect(Some(board))));
            controls.send(response.double_clicked().then_some(Picking::Play(board)));
        });
    });
    pointed
}

fn cells(row: &mut TableRow, controls: &mut Controls, study: &Study, standing: &Standing) {
    let (board, size) = (standing.board, standing.size);
    let text = |words| {
        tinted(words, if standing.fits { palette::TEXT } else { palette::DIM_TEXT }).size(13.0)
    };
    row.col(|ui| {
        let (name, is_listed) = (board_name(study, board), study.candidates.has(board));
        let star =
            if is_listed { tinted("★", palette::ACCENT) } else { RichText::new("☆").weak() };
        let star = ui.add(Button::new(star.size(16.0)).frame(false));
        star.widget_info(|| {
            WidgetInfo::selected(WidgetType::Checkbox, true, is_listed, format!("Shortlist {name}"))
        });
        controls.wire(star, "Shortlist it", Picking::Shortlist(board));
        plan_icon(ui, board, 22.0);
        if standing.flaws.any() {
            ui.label(tinted(icon::WARNING, palette::DANGER));
        }
        ui.add(Label::new(text(name)).truncate().show_tooltip_when_elided(false));
    });
    let minutes = format!("{:.1}", size.minutes);
    let figures = [
        minutes,
        size.balls.to_string(),
        centimetres(size.base_mm),
        split(standing),
        points(standing.score),
    ];
    figures.into_iter().for_each(|figure| drop(row.col(|ui| drop(ui.label(text(figure))))));
}

fn title(ui: &mut Ui, controls: &mut Controls, order: Order, column: Column) {
    let (title, meaning) = heading(column);
    let title = match (order.column == column, order.is_reversed == (column == Column::Score)) {
        (false, _) => RichText::new(title).weak(),
        (true, true) => tinted(format!("{title}{}", icon::CARET_UP), palette::POINTER),
        (true, false) => tinted(format!("{title}{}", icon::CARET_DOWN), palette::POINTER),
    };
    let button =
        Button::new(title.size(12.5)).wrap_mode(TextWrapMode::Extend).frame_when_inactive(false);
    controls.wire(ui.add(button), &format!("{meaning}. Click to sort."), Comparing::SortBy(column));
}
