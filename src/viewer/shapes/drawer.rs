use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Button, Frame, Key, Label, Panel, RichText, ScrollArea, Slider, Ui, WidgetInfo,
};
use egui_phosphor::regular as icon;
use pegline_rules::counted;
use pegline_rules::pegs::{Params, ParamsError, Preset};

use super::base_map::base_map;
use super::outlook;
use super::reshape::{sides, with_sides};
use super::sketch::Sketch;
use crate::viewer::compare::Comparison;
use crate::viewer::games::pegs::{self, Census, rule_switches, with_row};
use crate::viewer::palette;
use crate::viewer::stage::{Drawer, Place, Staging, Tab};
use crate::viewer::widgets::keys::Group;
use crate::viewer::widgets::{Controls, Voiced, note, split_line, tinted};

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

const OUTLOOK_HEIGHT: f32 = 128.0;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Shape,
    Rules,
}

pub(crate) fn show(
    ui: &mut Ui,
    controls: &mut Controls,
    board: Params,
    comparison: &Comparison,
    sketch: &Sketch,
) {
    SHAPES.title(ui, controls, SHAPES.name);
    let page = choose_page(ui, board);
    // Its height is fixed, so that nothing moves under the pointer as figures come.
    let foot = Panel::bottom("outlook").resizable(false).frame(Frame::NONE);
    foot.exact_size(OUTLOOK_HEIGHT.min(0.4 * ui.available_height())).show(ui, |ui| {
        ui.add_space(6.0);
        let area =
            ScrollArea::vertical().id_salt("outlook").auto_shrink(false).min_scrolled_height(0.0);
        area.show(ui, |ui| outlook::show(ui, controls, board, comparison, sketch));
    });
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let chosen = match page {
            Page::Shape => shape(ui, board),
            Page::Rules => rules(ui, board),
        };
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
    ui.label(ui.say(board.rules().in_sentences(board.m())));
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
            if ui.add(button).on_hover_text(params.to_string()).clicked() {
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
    let places = counted(board.cell_count(), "place");
    ui.label(format!("{rows}, {places}"));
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
