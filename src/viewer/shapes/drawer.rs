use std::ops::RangeInclusive;

use bevy_egui::egui::{Button, Key, Label, RichText, ScrollArea, Slider, Ui, WidgetInfo};
use egui_phosphor::regular as icon;
use pegline_rules::counted;
use pegline_rules::pegs::{Params, ParamsError, Preset};

use super::base_map::base_map;
use super::reshape::{sides, with_sides};
use crate::viewer::compare::{Comparing, Comparison};
use crate::viewer::games::pegs::{self, Census, rule_switches, with_row};
use crate::viewer::palette;
use crate::viewer::stage::{Drawer, Place, Staging, Tab};
use crate::viewer::widgets::keys::Group;
use crate::viewer::widgets::{Controls, note, split_line, theme, tinted};

pub(crate) const SHAPES: Drawer = Drawer {
    name: "Shapes and rules",
    width: |_| 272.0,
    suits: |script| pegs::game(script).is_some(),
    tab: Some(&Tab {
        place: Place::UnderTheSizes,
        icon: icon::SHAPES,
        label: |_| "Shapes and rules",
        tip: "Set width, depth and height, remove pegs, and choose house rules",
        key: (Group::Play, Key::B),
    }),
};

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Shape,
    Rules,
}

pub(crate) fn show(ui: &mut Ui, controls: &mut Controls, board: Params, comparison: &Comparison) {
    SHAPES.title(ui, controls, SHAPES.name);
    let page = choose_page(ui, board);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let chosen = match page {
            Page::Shape => shape(ui, board),
            Page::Rules => rules(ui, board),
        };
        ui.separator();
        study_button(ui, controls, comparison, board);
        controls.send(chosen.filter(|&new| new != board).map(|it| Staging::Show(pegs::empty(it))));
    });
}

fn choose_page(ui: &mut Ui, board: Params) -> Page {
    let id = ui.id().with("page");
    let mut page = ui.data(|data| data.get_temp(id)).unwrap_or(Page::Shape);
    let rules = match board.rules().iter().count() {
        0 => "House rules".to_owned(),
        count => format!("House rules ({count})"),
    };
    ui.horizontal(|ui| {
        ui.selectable_value(&mut page, Page::Shape, "Shape");
        ui.selectable_value(&mut page, Page::Rules, rules);
    });
    ui.data_mut(|data| data.insert_temp(id, page));
    page
}

fn shape(ui: &mut Ui, board: Params) -> Option<Params> {
    let preset = presets(ui, board);
    let dragged = sliders(ui, board);
    counts(ui, board, dragged.and_then(Result::err));
    note(ui, "Click to remove or restore a peg.");
    preset.or(dragged.and_then(Result::ok)).or(base_map(ui, board))
}

/// The sentence comes last, so that no switch moves under the pointer.
fn rules(ui: &mut Ui, board: Params) -> Option<Params> {
    let chosen = rule_switches(ui, board);
    ui.separator();
    ui.label(board.rules().in_sentences(board.m()));
    counts(ui, board, None);
    chosen
}

fn presets(ui: &mut Ui, board: Params) -> Option<Params> {
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = [5.0; 2].into();
        for &Preset { name, params, .. } in Preset::ALL {
            let params = params.with_rules(board.rules()).unwrap_or(params);
            let button = Button::new(RichText::new(name).size(13.0)).selected(params == board);
            if ui.add(button).on_hover_text(params.in_words()).clicked() {
                chosen = Some(params);
            }
        }
    });
    chosen
}

/// What a slider is asking for, if one is.
fn sliders(ui: &mut Ui, board: Params) -> Option<Result<Params, ParamsError>> {
    // A drag starts from one board throughout, so that overshooting loses no removed peg.
    let (id, is_held) =
        (ui.id().with("before the drag"), ui.input(|input| input.pointer.any_down()));
    let before = ui.data(|data| data.get_temp(id)).filter(|_| is_held).unwrap_or(board);
    ui.data_mut(|data| data.insert_temp(id, before));
    let (mut wanted, mut m) = (sides(board), board.m());
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for (side, name) in wanted.iter_mut().zip(["Width", "Depth", "Height"]) {
            slider(ui, name, side, 1..=Params::MAX_SIDE);
        }
        slider(ui, "In a row", &mut m, Params::MIN..=Params::MAX_SIDE);
    });
    (m != board.m())
        .then(|| with_row(board, m))
        .or((wanted != sides(board)).then(|| with_sides(before, wanted)))
}

fn slider(ui: &mut Ui, name: &str, value: &mut usize, range: RangeInclusive<usize>) {
    split_line(ui, name, |ui| {
        ui.spacing_mut().slider_width = 140.0;
        ui.add_sized([16.0, 25.0], Label::new(value.to_string()));
        let slider = ui.add(Slider::new(value, range).show_value(false));
        slider.widget_info(|| WidgetInfo::slider(true, *value as f64, name));
    });
}

/// A refusal takes the place of the second line, so that nothing moves under the pointer.
fn counts(ui: &mut Ui, board: Params, refusal: Option<ParamsError>) {
    let rows = counted(Census::of(board).total(), "possible row");
    let balls = counted(board.cell_count(), "ball");
    ui.label(RichText::new(format!("{rows}, {balls}")).font(theme::bold(15.0)));
    match refusal {
        Some(ParamsError::RowPastSides { longest, .. }) => ui.label(
            tinted(format!("No row is longer than {longest} here."), palette::DANGER).small(),
        ),
        Some(error) => ui.label(tinted(format!("Then {error}."), palette::DANGER).small()),
        None => note(
            ui,
            format!(
                "{} of {} each",
                counted(board.peg_count(), "peg"),
                counted(board.height(), "ball")
            ),
        ),
    };
}

fn study_button(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison, board: Params) {
    if comparison.is_studied(board) {
        note(ui, "This board is under Compare.");
    } else {
        let tip = "Have it played and ranked beside the other boards";
        controls.button(ui, icon::FLASK, "Add to the study", tip, Comparing::Add(board));
    }
}
