use maud::{Markup, html};

use super::{Drawing, LETTER, LINE, WIDTH};
use crate::svg::Px;
use crate::{GridCell, GridChart, GridRow, heat};

const ROW: f64 = 22.0;
const GAP: f64 = 1.5;
/// A narrower cell keeps its detail for a tooltip.
const ROOM_FOR_DETAIL: f64 = 50.0;
const WIDEST_CELL: f64 = 70.0;

pub(super) fn draw(grid: &GridChart) -> Drawing {
    let left = room_for_names(&grid.rows);
    let width = ((WIDTH - left) / grid.columns.len().max(1) as f64).min(WIDEST_CELL);
    let below_rows = LINE + ROW * grid.rows.len() as f64;
    // Boards of other shapes go two abreast where their names allow it.
    let [other_left, other_width] = [room_for_names(&grid.others), width.max(ROOM_FOR_DETAIL)];
    let abreast = if other_left + other_width <= WIDTH / 2.0 { 2 } else { 1 };
    let others_top = below_rows + 6.0;
    let body = html! {
        @for (place, name) in grid.columns.iter().enumerate() {
            text x=(Px(left + width * (place as f64 + 0.5))) y="9"
                font-size=(Px(size_to_fit(name, width, 9.0))) { (name) }
        }
        @for (place, it) in grid.rows.iter().enumerate() {
            (row(it, [left, LINE + ROW * place as f64], width))
        }
        @for (place, it) in grid.others.iter().enumerate() {
            @let x = other_left + WIDTH / 2.0 * (place % abreast) as f64;
            (row(it, [x, others_top + ROW * (place / abreast) as f64], other_width))
        }
    };
    Drawing { body, height: others_top + ROW * grid.others.len().div_ceil(abreast) as f64 }
}

fn room_for_names(rows: &[GridRow]) -> f64 {
    let letters = rows.iter().map(|row| row.name.chars().count()).max().unwrap_or_default();
    (0.9 * LETTER * letters as f64 + 8.0).min(WIDTH - WIDEST_CELL)
}

fn size_to_fit(text: &str, width: f64, most: f64) -> f64 {
    (10.0 * (width - 4.0) / (LETTER * text.chars().count() as f64)).min(most)
}

/// From the top left corner of its first cell.
fn row(row: &GridRow, [left, top]: [f64; 2], width: f64) -> Markup {
    html! {
        text x=(Px(left - 5.0)) y=(Px(top + 13.5)) font-size=(Px(size_to_fit(&row.name, left, 9.0)))
            text-anchor="end" { (row.name) }
        @for (place, it) in row.cells.iter().enumerate() {
            @if let Some(it) = it { (cell(it, [left + width * place as f64, top], width - GAP)) }
        }
    }
}

fn cell(cell: &GridCell, [left, top]: [f64; 2], width: f64) -> Markup {
    let (paper, ink) = heat::colours(cell.shade);
    let detail = cell.detail.as_ref().filter(|_| width + GAP >= ROOM_FOR_DETAIL);
    let x = Px(left + width / 2.0);
    html! {
        g fill=(ink) {
            @if let Some(detail) = &cell.detail { title { (detail) } }
            rect x=(Px(left)) y=(Px(top)) width=(Px(width)) height=(ROW - GAP) rx="2" fill=(paper) {}
            text x=(x) y=(Px(top + if detail.is_some() { 9.5 } else { 13.5 })) font-size="9" { (cell.text) }
            @if let Some(detail) = detail {
                text x=(x) y=(Px(top + 17.5)) font-size=(Px(size_to_fit(detail, width, 7.0))) { (detail) }
            }
        }
    }
}
