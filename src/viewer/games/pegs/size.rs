//! Choosing the board.

use std::collections::BTreeSet;

use bevy_egui::egui::{Button, Label, RichText, Ui, WidgetInfo, WidgetType, vec2};
use pegline_rules::pegs::{Params, ParamsError, Preset};

use super::house_rules::rules_menu;
use crate::viewer::stage::Resize;
use crate::viewer::widgets::keys::{Line, keys};
use crate::viewer::widgets::{Controls, choose, note, theme};

/// Shows this board, empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SetBoard(pub(crate) Params);

pub(crate) fn keys() -> Vec<Line> {
    keys! {
        Play, "Smaller, larger n", COMMAND: ArrowLeft => Resize([-1, 0]), ArrowRight => Resize([1, 0]);
        Play, "Smaller, larger m", COMMAND: ArrowDown => Resize([0, -1]), ArrowUp => Resize([0, 1]);
    }
}

/// On any other shape, n counts from the longest side, and makes a cube.
pub(super) fn resized(board: Params, [dn, dm]: [isize; 2]) -> Params {
    let m = board.m().saturating_add_signed(dm);
    let longest = board.width().max(board.depth()).max(board.height());
    match dn {
        0 => with_row(board, m).unwrap_or(board),
        _ => cube(longest.saturating_add_signed(dn), m, board).unwrap_or(board),
    }
}

/// The nearest cube of the contest, under the rules of `board`.
fn cube(n: usize, m: usize, board: Params) -> Result<Params, ParamsError> {
    Params::clamped(n, m).with_rules(board.rules())
}

/// The same pegs and rules, with `m` in a row.
pub(crate) fn with_row(board: Params, m: usize) -> Result<Params, ParamsError> {
    Params::shaped(board.width(), board.depth(), board.height(), m)?
        .without(board.removed_pegs())?
        .with_rules(board.rules())
}

pub(super) fn board_size(ui: &mut Ui, controls: &mut Controls, board: Params) {
    let (n, m) = (board.plain().contest_side(), board.m());
    size_row(ui, controls, "n", "pegs a side", [1, 0], n, |n| cube(n, m, board));
    size_row(ui, controls, "m", "in a row to win", [0, 1], Some(m), |m| with_row(board, m));
    note(ui, board.to_string());
}

/// `board` gives what a value would make.
fn size_row(
    ui: &mut Ui,
    controls: &mut Controls,
    name: &str,
    meaning: &str,
    larger: [isize; 2],
    current: Option<usize>,
    board: impl Fn(usize) -> Result<Params, ParamsError>,
) {
    let keys = [larger.map(|change| -change), larger]
        .map(|change| controls.keymap.key_of(&Resize(change)).unwrap_or_default());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.add_sized(vec2(22.0, 25.0), Label::new(RichText::new(name).font(theme::bold(16.0))));
        // Only a board that is no cube of the contest has room for a longer row.
        let fits_more = board(Params::MAX_SIDE).is_ok_and(|it| it.m() == Params::MAX_SIDE);
        let (most, width) = if fits_more { (Params::MAX_SIDE, 28.5) } else { (Params::MAX, 35.0) };
        for value in Params::MIN..=most {
            let button = Button::new(value.to_string())
                .selected(Some(value) == current)
                .min_size(vec2(width, 25.0));
            let response = ui.add_enabled(board(value).is_ok(), button);
            response.widget_info(|| {
                WidgetInfo::labeled(
                    WidgetType::Button,
                    response.enabled(),
                    format!("{name} = {value}"),
                )
            });
            let response = response
                .on_hover_text(format!("{value} {meaning}  ({})", keys.join(", ")))
                .on_disabled_hover_text("This board has no room for so long a row");
            if let Some(params) =
                board(value).ok().filter(|_| response.clicked() && Some(value) != current)
            {
                controls.send(SetBoard(params));
            }
        }
    });
}

/// The cubes, the presets and `current`, as a drop-down list, and then the house rules.
pub(crate) fn choose_board(ui: &mut Ui, current: Option<Params>) -> Option<Params> {
    let presets = Preset::ALL.iter().map(|preset| preset.params);
    let boards: BTreeSet<_> = Params::all().chain(presets).chain(current).collect();
    let label = |board: Option<Params>| {
        board.map_or("choose the board".to_owned(), |it| format!("on {it}"))
    };
    let shape = choose(ui, "Board", current, boards.into_iter().map(Some), label).flatten();
    shape.or(current.and_then(|board| rules_menu(ui, board)))
}
