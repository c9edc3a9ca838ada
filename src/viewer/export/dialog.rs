use std::num::NonZeroUsize;

use bevy_egui::egui::{Context, DragValue, Slider, Ui};

use super::snapshot::{Exporting, PictureOptions};
use crate::look::{PictureFormat, PictureSize};
use crate::viewer::desk::{Form, Sheet};
use crate::viewer::files::Naming;
use crate::viewer::stage::Script;

#[derive(Debug)]
pub(super) struct Export {
    options: PictureOptions,
    naming: Naming,
}

impl Default for Export {
    fn default() -> Self {
        let format = PictureFormat::Png;
        Self {
            options: PictureOptions::usual(format),
            naming: Naming::new("picture", format.extension()),
        }
    }
}

impl Form for Export {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        self.naming.begin(ui, sheet, "Export a picture");
        let before = self.options.format;
        choose_options(ui, &mut self.options, sheet.theatre.foremost().script());
        let format = self.options.format;
        if format != before {
            self.options = PictureOptions::usual(format);
            self.naming.change_extension(format.extension(), &sheet.picker.folder);
        }
        if let Some(path) = self.naming.end(ui, sheet, about(format)) {
            sheet.finish(Exporting::Write(self.options, path));
        }
    }

    fn browse(&mut self, context: &Context, sheet: &mut Sheet) -> bool {
        self.naming.browse(context, sheet)
    }
}

fn choose_options(ui: &mut Ui, options: &mut PictureOptions, script: &dyn Script) {
    ui.horizontal(|ui| {
        for &format in script.kind().picture_formats {
            ui.selectable_value(&mut options.format, format, format.extension().to_uppercase());
        }
        ui.add_space(16.0);
        ui.add(DragValue::new(&mut options.size.width).range(PictureSize::SIDES));
        ui.weak("×");
        ui.add(DragValue::new(&mut options.size.height).range(PictureSize::SIDES));
        ui.weak("pixels");
    });
    let last = script.turns_begun(script.climax());
    if options.format == PictureFormat::Gif && last > 1 {
        ui.horizontal(|ui| {
            ui.weak(format!("From {}", script.kind().turn));
            let turns = NonZeroUsize::MIN..=NonZeroUsize::MIN.saturating_add(last - 1);
            ui.add(Slider::new(&mut options.from, turns));
            ui.weak(format!("to {last}"));
        });
    }
}

fn about(format: PictureFormat) -> &'static str {
    match format {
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
