//! Choosing the board.

use bevy_egui::egui::{Button, Label, RichText, Ui, WidgetInfo, WidgetType, vec2};
use pegline_rules::pegs::Params;

use crate::viewer::stage::Resize;
use crate::viewer::widgets::keys::{Line, keys};
use crate::viewer::widgets::{Controls, note, theme};

/// Shows this board, empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SetBoard(pub(crate) Params);

pub(crate) fn keys() -> Vec<Line> {
    keys! {
        Play, "Smaller, larger n", COMMAND: ArrowLeft => Resize([-1, 0]), ArrowRight => Resize([1, 0]);
        Play, "Smaller, larger m", COMMAND: ArrowDown => Resize([0, -1]), ArrowUp => Resize([0, 1]);
    }
}

pub(super) fn resized(board: Params, [dn, dm]: [isize; 2]) -> Params {
    Params::clamped(board.n().saturating_add_signed(dn), board.m().saturating_add_signed(dm))
}

pub(super) fn board_size(ui: &mut Ui, controls: &mut Controls, params: Params) {
    let (n, m) = (params.n(), params.m());
    size_row(ui, controls, "n", "pegs a side", [1, 0], n, |n| Some(Params::clamped(n, m)));
    size_row(ui, controls, "m", "in a row to win", [0, 1], m, |m| Params::new(n, m).ok());
    note(ui, format!("{n} × {n} pegs; {m} in a row wins"));
}

/// `board` gives what a value would make, or `None` if it makes no board.
fn size_row(
    ui: &mut Ui,
    controls: &mut Controls,
    name: &str,
    meaning: &str,
    larger: [isize; 2],
    current: usize,
    board: impl Fn(usize) -> Option<Params>,
) {
    let keys = [larger.map(|change| -change), larger]
        .map(|change| controls.keymap.key_of(&Resize(change)).unwrap_or_default());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.add_sized(vec2(22.0, 25.0), Label::new(RichText::new(name).font(theme::bold(16.0))));
        for value in Params::MIN..=Params::MAX {
            let button = Button::new(value.to_string())
                .selected(value == current)
                .min_size(vec2(35.0, 25.0));
            let response = ui.add_enabled(board(value).is_some(), button);
            response.widget_info(|| {
                WidgetInfo::labeled(
                    WidgetType::Button,
                    response.enabled(),
                    format!("{name} = {value}"),
                )
            });
            let response = response
                .on_hover_text(format!("{value} {meaning}  ({})", keys.join(", ")))
                .on_disabled_hover_text("A row cannot be longer than n");
            if let Some(params) = board(value).filter(|_| response.clicked() && value != current) {
                controls.send(SetBoard(params));
            }
        }
    });
}
