//! The version, and the licences of what is compiled in.

use std::sync::LazyLock;

use bevy_egui::egui::{Label, RichText, ScrollArea, TextStyle, Ui};

use crate::viewer::desk::{Form, Sheet};

static LICENCES: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../../../assets/licences.txt").lines().collect());

#[derive(Debug)]
pub(super) struct About;

impl Form for About {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        sheet.closable_title(ui, concat!("Pegline ", env!("CARGO_PKG_VERSION")));
        ui.label("Licensed under the MIT or the Apache 2.0 licence, as you choose.");
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = (ui.ctx().content_rect().height() - 170.0).max(60.0);
        let area =
            ScrollArea::both().min_scrolled_height(height).max_height(height).auto_shrink(false);
        area.show_rows(
            ui,
            ui.text_style_height(&TextStyle::Monospace),
            LICENCES.len(),
            |ui, rows| {
                for &line in &LICENCES[rows] {
                    ui.add(Label::new(RichText::new(line).monospace()).extend());
                }
            },
        );
    }

    fn width(&self) -> f32 {
        780.0
    }
}
