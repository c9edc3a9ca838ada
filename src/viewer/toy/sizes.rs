//! The toy's measures, as sliders.

use bevy_egui::egui::{DragValue, RichText, Slider, SliderClamping, Ui, WidgetInfo};
use pegline_toy::{Dimension, Length, Outline, Set, SizeError, Sizes, Toy, Unit};

use crate::look::Overlays;
use crate::viewer::games::pegs::aids::DIMENSIONS;
use crate::viewer::palette;
use crate::viewer::stage::Overlay;
use crate::viewer::widgets::{Controls, split_line, tinted};

pub(super) fn show(
    ui: &mut Ui,
    controls: &mut Controls,
    toy: &mut Toy,
    set: Set,
    overlays: Overlays,
) {
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.horizontal(|ui| {
        ui.selectable_value(&mut toy.unit, Unit::Millimetres, "mm");
        ui.selectable_value(&mut toy.unit, Unit::Inches, "inches");
        let switch = ui.checkbox(&mut DIMENSIONS.is_on(overlays), DIMENSIONS.name);
        controls.wire(switch, DIMENSIONS.tip, Overlay::Toggle(DIMENSIONS));
    });
    let refusal = lengths(ui, toy);
    split_line(ui, "Outline", |ui| {
        ui.selectable_value(&mut toy.sizes.outline, Outline::Pegs, "Follow pegs");
        ui.selectable_value(&mut toy.sizes.outline, Outline::Rectangle, "Rectangle");
    });
    balls(ui, toy, set);
    split_line(ui, RichText::new("Changing the ball scales the rest.").small().weak(), |ui| {
        let usual = Toy { sizes: Sizes::default(), balls: None, ..*toy };
        if *toy != usual && ui.small_button("Reset").clicked() {
            *toy = usual;
        }
    });
    if let Some(refusal) = refusal {
        ui.label(tinted(format!("Not possible: {refusal}."), palette::DANGER).small());
    }
}

/// Gives the reason why the last change was not made, until another is.
fn lengths(ui: &mut Ui, toy: &mut Toy) -> Option<SizeError> {
    // A drag scales the sizes that it began with, so that rounding does not add up.
    let (id, is_held) =
        (ui.id().with("before the drag"), ui.input(|input| input.pointer.any_down()));
    let (before, mut refusal) = ui.data(|data| data.get_temp(id)).unwrap_or((toy.sizes, None));
    let before: Sizes = if is_held { before } else { toy.sizes };
    for dimension in Dimension::ALL {
        let mut wanted = toy.sizes;
        let Some(length) = slider(ui, dimension, toy.sizes, toy.unit) else { continue };
        match dimension {
            Dimension::Ball => wanted = before.scaled_to(length),
            _ => *dimension.of(&mut wanted) = length,
        }
        refusal = wanted.check().err();
        toy.sizes = if refusal.is_none() { wanted } else { toy.sizes };
    }
    ui.data_mut(|data| data.insert_temp(id, (before, refusal)));
    refusal
}

/// It covers the usual lengths, and others can be typed.
fn slider(ui: &mut Ui, dimension: Dimension, mut sizes: Sizes, unit: Unit) -> Option<Length> {
    let in_balls = |shares: [f64; 2]| shares.map(|share| sizes.ball * share);
    let (name, ends) = match dimension {
        Dimension::Ball => ("Ball", [8.0, 60.0].map(Length::mm)),
        Dimension::Hole => ("Its hole", in_balls([0.1, 0.7])),
        Dimension::Peg => ("Peg", in_balls([0.05, 0.65])),
        Dimension::Pitch => ("Peg to peg", in_balls([1.0, 3.0])),
        Dimension::Margin => ("Margin", in_balls([0.0, 2.0])),
        Dimension::Thickness => ("Base", in_balls([0.1, 2.0])),
    };
    let ([least, most], now) =
        (ends.map(|end| unit.count(end)), unit.count(*dimension.of(&mut sizes)));
    let mut value = now;
    split_line(ui, RichText::new(name).size(13.0), |ui| {
        (ui.spacing_mut().slider_width, ui.spacing_mut().interact_size.x) = (112.0, 62.0);
        let field =
            DragValue::new(&mut value).speed((most - least) / 200.0).update_while_editing(false);
        let field = field.max_decimals(if unit == Unit::Inches { 3 } else { 2 });
        let field = field.custom_formatter(|value, _| value.to_string());
        ui.add(field.custom_parser(|text| unit.read(text).ok().map(|it| unit.count(it))))
            .on_hover_text(format!("The {}, in {}", dimension.name(), unit.symbol()));
        let slider =
            Slider::new(&mut value, least..=most).clamping(SliderClamping::Never).show_value(false);
        let slider = ui.add(slider.max_decimals(if unit == Unit::Inches { 2 } else { 1 }));
        slider.widget_info(|| WidgetInfo::slider(true, value, name));
    });
    (value != now).then(|| unit.times(value))
}

fn balls(ui: &mut Ui, toy: &mut Toy, set: Set) {
    split_line(ui, "Balls a side", |ui| {
        let mut count = set.balls().into_iter().max().unwrap_or(1);
        if ui.add(DragValue::new(&mut count).range(1..=Toy::MOST_BALLS)).changed() {
            toy.balls = Some(count);
        }
        let tip = "Enough for 99% of the study's games on this board, or else to fill it";
        if ui.selectable_label(toy.balls.is_none(), "As needed").on_hover_text(tip).clicked() {
            toy.balls = None;
        }
    });
}
