//! The aids for seeing inside: their switches and their keys.

use bevy_egui::egui::{Align, Layout, Slider, Ui};

use crate::viewer::action::Routed;
use crate::viewer::stage::{Aid, Drawer, Overlay, Sight};
use crate::viewer::widgets::keys::{Line, keys};
use crate::viewer::widgets::{Controls, heading};

pub(crate) const SPREAD: Aid = Aid {
    name: "Spread the layers",
    tip: "Lift the layers apart",
    switch: |aids| &mut aids.spread,
};

pub(crate) const THREATS: Aid = Aid {
    name: "Threats",
    tip: "Mark the cells that would complete a row",
    switch: |aids| &mut aids.threats,
};

pub(crate) const NUMBERS: Aid =
    Aid { name: "Move numbers", tip: "Number the balls", switch: |aids| &mut aids.numbers };

pub(crate) const HEAT: Aid = Aid {
    name: "Heat map of rows",
    tip: "How many possible rows pass through each cell",
    switch: |aids| &mut aids.heat,
};

pub(crate) const DIMENSIONS: Aid = Aid {
    name: "Dimension lines",
    tip: "Draw the toy's measures round it",
    switch: |aids| &mut aids.dimensions,
};

pub(crate) const LAYERS: Drawer = Drawer {
    name: "Flat layers",
    width: |window| (window * 0.27).max(240.0),
    suits: |script| script.kind().has_layers,
    tab: None,
};

pub(crate) fn keys() -> Vec<Line> {
    keys! {
        SeeInside, "Row focus", NONE: F => Overlay::ToggleFocus;
        SeeInside, SPREAD.name, NONE: X => Overlay::Toggle(SPREAD);
        SeeInside, "Hide, show a layer", NONE: OpenBracket => Overlay::HideLayer, CloseBracket => Overlay::ShowLayer;
        SeeInside, "The same, on any keyboard", SHIFT: PageDown => Overlay::HideLayer, PageUp => Overlay::ShowLayer;
        SeeInside, LAYERS.name, NONE: L => LAYERS;
        SeeInside, THREATS.name, NONE: T => Overlay::Toggle(THREATS);
        SeeInside, NUMBERS.name, NONE: N => Overlay::Toggle(NUMBERS);
        SeeInside, HEAT.name, NONE: K => Overlay::Toggle(HEAT);
    }
}

pub(super) fn switches(ui: &mut Ui, controls: &mut Controls, sight: Sight, layers: usize) {
    let toggle = |ui: &mut Ui, controls: &mut Controls, aid: Aid| {
        switch(ui, controls, aid.is_on(sight.overlays), [aid.name, aid.tip], Overlay::Toggle(aid));
    };
    ui.spacing_mut().item_spacing.y = 2.0;
    let words = ["Row focus", "Once there is a row, fade the balls that hide it"];
    switch(ui, controls, sight.takes_focus, words, Overlay::ToggleFocus);
    toggle(ui, controls, SPREAD);
    let words = [LAYERS.name, "Show each layer as a map"];
    switch(ui, controls, LAYERS.is_open(controls), words, LAYERS);
    for aid in [THREATS, NUMBERS, HEAT] {
        toggle(ui, controls, aid);
    }

    if layers == 1 {
        return;
    }
    heading(ui, "Show layers up to");
    let mut top = sight.overlays.top_layer.map_or(layers, usize::from);
    ui.spacing_mut().slider_width = 170.0;
    let slider = ui.add(Slider::new(&mut top, 1..=layers));
    if slider
        .on_hover_text("Hide the layers above  ([ and ], or Shift+PageDown and PageUp)")
        .changed()
    {
        controls.send(Overlay::TopLayer(top));
    }
}

fn switch(
    ui: &mut Ui,
    controls: &mut Controls,
    mut on: bool,
    [name, tip]: [&str; 2],
    action: impl Routed + PartialEq,
) {
    ui.horizontal(|ui| {
        let key = controls.keymap.key_of(&action).unwrap_or_default();
        controls.wire(ui.checkbox(&mut on, name), tip, action);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.weak(key));
    });
}
