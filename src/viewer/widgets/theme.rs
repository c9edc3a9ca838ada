//! Fonts, colours and spacing.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame, Margin,
    Shadow, Stroke, TextStyle, Theme, vec2,
};

use crate::viewer::palette::{self, Rgb};

pub(crate) const RAISED: Rgb = Rgb::hex(0x323b46);
pub(crate) const SUNKEN: Rgb = Rgb::hex(0x181d23);
pub(crate) const SELECTED: Rgb = Rgb::hex(0x35608a);
pub(crate) const SIDE_WIDTH: f32 = 244.0;
const HOVERED: Rgb = Rgb::hex(0x424e5c);
const BOLD: &str = "bold";
const PLAIN: &str = "plain";

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

/// The font by which charts and slides are measured.
pub(crate) fn plain(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(PLAIN.into()))
}

pub(crate) fn panel() -> Frame {
    Frame::new().fill(palette::PANEL.into()).inner_margin(Margin::symmetric(12, 8))
}

pub(crate) fn fixed(edge: egui::Panel) -> egui::Panel {
    edge.resizable(false).frame(panel())
}

/// What floats over the board.
pub(crate) fn card() -> Frame {
    Frame::new().fill(palette::PANEL.into()).corner_radius(8).inner_margin(Margin::symmetric(12, 8))
}

pub(crate) fn install(context: &egui::Context) {
    context.set_fonts(fonts());
    context.set_theme(Theme::Dark);
    // The size of the text is a setting, with keys of its own.
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.global_style_mut(|style| {
        style.text_styles = [
            (TextStyle::Small, FontId::proportional(12.0)),
            (TextStyle::Body, FontId::proportional(14.0)),
            (TextStyle::Button, FontId::proportional(14.0)),
            (TextStyle::Heading, bold(17.0)),
            (TextStyle::Monospace, FontId::monospace(13.0)),
        ]
        .into();
        style.spacing.item_spacing = vec2(8.0, 7.0);
        style.spacing.button_padding = vec2(9.0, 4.0);
        style.spacing.interact_size = vec2(30.0, 25.0);
        style.spacing.menu_margin = Margin::same(10);
        style.spacing.tooltip_width = 340.0;
        style.spacing.scroll.floating_allocated_width = 8.0;
        style.spacing.combo_height = 520.0;
        style.interaction.selectable_labels = false;
        visuals(&mut style.visuals);
    });
}

fn visuals(visuals: &mut egui::Visuals) {
    visuals.panel_fill = palette::PANEL.into();
    visuals.window_fill = palette::PANEL.into();
    visuals.window_stroke = Stroke::new(1.0, HOVERED);
    visuals.window_corner_radius = CornerRadius::same(10);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.window_shadow = Shadow::NONE;
    visuals.popup_shadow = Shadow::NONE;
    visuals.extreme_bg_color = SUNKEN.into();
    visuals.faint_bg_color = Color32::from_white_alpha(5);
    visuals.weak_text_color = Some(palette::DIM_TEXT.into());
    visuals.hyperlink_color = palette::POINTER.into();
    visuals.error_fg_color = palette::DANGER.into();
    visuals.selection.bg_fill = SELECTED.into();
    visuals.selection.stroke = Stroke::new(1.0, Color32::WHITE);
    visuals.slider_trailing_fill = true;
    // A blinking cursor would keep the window awake.
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, palette::PANEL, Stroke::new(1.0, RAISED)),
        (&mut widgets.inactive, RAISED, Stroke::NONE),
        (&mut widgets.hovered, HOVERED, Stroke::NONE),
        // Also the look of keyboard focus.
        (&mut widgets.active, HOVERED, Stroke::new(1.0, palette::POINTER)),
        (&mut widgets.open, HOVERED, Stroke::NONE),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) =
            (fill.into(), fill.into(), outline);
        (widget.corner_radius, widget.expansion) = (CornerRadius::same(4), 0.0);
        widget.fg_stroke.color = palette::TEXT.into();
    }
    // Tick boxes and slider rails.
    widgets.inactive.bg_fill = HOVERED.into();
}

/// DejaVu fills the gaps in egui's own fonts, such as ə and the arrows.
fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    for (name, bytes) in [PLAIN, BOLD].into_iter().zip(pegline_report::Font::files()) {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    egui_phosphor::add_to_fonts(&mut fonts, egui_phosphor::Variant::Regular);
    fonts.families.values_mut().for_each(|family| family.push(PLAIN.into()));
    for name in [PLAIN, BOLD] {
        let mut family = fonts.families[&FontFamily::Proportional].clone();
        family.insert(0, name.into());
        fonts.families.insert(FontFamily::Name(name.into()), family);
    }
    fonts
}
