//! What the toy is made of.

use bevy_egui::egui::{Button, RichText, Ui, vec2};
use pegline_rules::pegs::Colour;
use pegline_toy::{Material, Materials, Preset, Substance};

use crate::look::Quality;
use crate::viewer::frame::{QualitySetting, SetQuality};
use crate::viewer::palette::{self, Rgb};
use crate::viewer::widgets::{Controls, choose, note, split_line, tinted};

pub(super) fn show(
    ui: &mut Ui,
    controls: &mut Controls,
    materials: &mut Materials,
    quality: QualitySetting,
) {
    for row in Preset::ALL.chunks(3) {
        ui.columns(row.len(), |columns| {
            for (ui, preset) in columns.iter_mut().zip(row) {
                swatch(ui, preset, materials);
            }
        });
    }
    let [first, second] = Colour::ALL.map(|it| materials.sides().name(it));
    let Materials { base, pegs, black, white } = materials;
    for (name, material) in
        [("Base", base), ("Pegs", pegs), ("First side", black), ("Second side", white)]
    {
        choose_material(ui, name, material);
    }
    note(ui, format!("On screen the sides are {first} and {second}."));
    let mut is_lit = quality.is_high();
    let switch = ui.checkbox(&mut is_lit, "Studio light");
    let wanted = if quality.is_high() { Quality::Low } else { Quality::High };
    controls.wire(
        switch,
        "Grain, shadows and reflections. It is slow without a GPU",
        SetQuality::ForNow(wanted),
    );
    match materials.confusion() {
        Some(confusion) => ui.label(tinted(confusion.warning(), palette::DANGER).size(13.0)),
        None => note(ui, "Their colours differ well, also under simulated colour blindness."),
    };
}

/// Its name, under a strip of its base with a ball of each side.
fn swatch(ui: &mut Ui, preset: &Preset, chosen: &mut Materials) {
    let button = Button::new(RichText::new(format!("\n\n{}", preset.name)).size(12.5))
        .selected(*chosen == preset.materials);
    let button = ui.add_sized(vec2(ui.available_width(), 52.0), button);
    let strip = button.rect.shrink(5.0).with_max_y(button.rect.top() + 29.0);
    let Materials { base, black, white, .. } = preset.materials;
    ui.painter().rect_filled(strip, 4, Rgb::from(base.tint));
    for (ball, way) in [(black, -1.0), (white, 1.0)] {
        let (centre, colour) = (strip.center() + vec2(11.0 * way, 0.0), Rgb::from(ball.tint));
        ui.painter().circle(centre, 8.5, colour, (1.0, colour.mix(colour.legible(), 0.4)));
    }
    if button.clicked() {
        *chosen = preset.materials;
    }
}

fn choose_material(ui: &mut Ui, name: &str, material: &mut Material) {
    split_line(ui, name, |ui| {
        ui.color_edit_button_srgb(&mut material.tint.0).on_hover_text("Choose its colour");
        let id = format!("Material: {name}");
        if let Some(substance) =
            choose(ui, &id, material.substance, Substance::ALL, |it| it.name().to_owned())
        {
            *material = material.changed_to(substance);
        }
    });
}
