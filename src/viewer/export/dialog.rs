use std::num::NonZeroUsize;

use bevy_egui::egui::{Checkbox, Context, DragValue, Slider, Ui};

use super::snapshot::{Exporting, PictureOptions};
use crate::look::{Backdrop, PictureFormat, PictureSize};
use crate::viewer::desk::{Form, Sheet};
use crate::viewer::files::Naming;
use crate::viewer::stage::Script;

#[derive(Debug)]
pub(super) struct Export {
    options: PictureOptions,
    naming: Naming,
}

impl Export {
    pub(super) fn new(product: Option<Backdrop>) -> Self {
        let format = PictureFormat::Png;
        Self {
            options: PictureOptions::usual(format, product),
            naming: Naming::new("picture", format.extension()),
        }
    }
}

impl Form for Export {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        self.naming.begin(ui, sheet, "Export a picture");
        let before = self.options;
        choose_look(ui, &mut self.options);
        choose_options(ui, &mut self.options, sheet.theatre.foremost().script());
        let PictureOptions { format, product, .. } = self.options;
        if (format, product.is_some()) != (before.format, before.product.is_some()) {
            self.options = PictureOptions::usual(format, product);
            self.naming.change_extension(format.extension(), &sheet.picker.folder);
        }
        if let Some(path) = self.naming.end(ui, sheet, about(self.options)) {
            sheet.finish(Exporting::Write(self.options, path));
        }
    }

    fn browse(&mut self, context: &Context, sheet: &mut Sheet) -> bool {
        self.naming.browse(context, sheet)
    }
}

fn choose_look(ui: &mut Ui, PictureOptions { format, product, .. }: &mut PictureOptions) {
    ui.horizontal(|ui| {
        ui.selectable_value(product, None, "Diagram");
        ui.selectable_value(product, Some(product.unwrap_or(Backdrop::PAPER)), "Product");
        let Some(backdrop) = product else { return };
        if *format == PictureFormat::Svg {
            *format = PictureFormat::Png;
        }
        ui.add_space(16.0);
        ui.weak("on");
        let (mut tint, is_still) = (backdrop.tint(), *format == PictureFormat::Png);
        let mut is_clear = *backdrop == Backdrop::Transparent && is_still;
        ui.add_enabled_ui(!is_clear, |ui| ui.color_edit_button_srgb(&mut tint.0));
        ui.add_enabled(is_still, Checkbox::new(&mut is_clear, "Transparent"));
        *backdrop = if is_clear { Backdrop::Transparent } else { Backdrop::Colour(tint) };
    });
}

fn choose_options(ui: &mut Ui, options: &mut PictureOptions, script: &dyn Script) {
    ui.horizontal(|ui| {
        let is_product = options.product.is_some();
        for &format in script
            .kind()
            .picture_formats
            .iter()
            .filter(|&&it| !is_product || it != PictureFormat::Svg)
        {
            ui.selectable_value(&mut options.format, format, format.extension().to_uppercase());
        }
        ui.add_space(16.0);
        ui.add(DragValue::new(&mut options.size.width).range(PictureSize::SIDES));
        ui.weak("×");
        ui.add(DragValue::new(&mut options.size.height).range(PictureSize::SIDES));
        ui.weak("pixels");
        if options.format == PictureFormat::Png {
            ui.selectable_value(&mut options.size, PictureSize { width: 3840, height: 2160 }, "4K");
        }
    });
    let last = script.turns_begun(script.climax());
    if options.format == PictureFormat::Gif && options.product.is_none() && last > 1 {
        ui.horizontal(|ui| {
            ui.weak(format!("From {}", script.kind().turn));
            let turns = NonZeroUsize::MIN..=NonZeroUsize::MIN.saturating_add(last - 1);
            ui.add(Slider::new(&mut options.from, turns));
            ui.weak(format!("to {last}"));
        });
    }
}

fn about(PictureOptions { format, product, .. }: PictureOptions) -> &'static str {
    match format {
        PictureFormat::Png if product.is_some() => {
            "This position as a photograph of the toy, from where the camera is now."
        }
        PictureFormat::Gif if product.is_some() => {
            "This position on a turntable, once round, in studio light."
        }
        PictureFormat::Png => {
            "This position, with the camera, the aids, the engine's marks and the note as they are now."
        }
        PictureFormat::Gif => {
            "The game up to its result, with the camera, the See inside aids and the speed as they are now."
        }
        PictureFormat::Svg => {
            "This position as a vector figure, with the camera's angle, row focus, numbers, marks and note."
        }
    }
}
