//! The position or the game on show as a picture.

mod dialog;
mod renderer;
mod snapshot;
#[cfg(test)]
mod tests;

use self::dialog::Export;
pub(crate) use self::renderer::run_renderer;
pub(crate) use self::snapshot::Exporting;
use self::snapshot::Snapshot;
use crate::look::{Backdrop, Quality};
use crate::viewer::action::Effects;
use crate::viewer::desk::Dialog;
use crate::viewer::files::{Saving, nothing_written};
use crate::viewer::stage::{Staging, Theatre};
use crate::viewer::widgets::keys::{Line, keys};

pub(crate) fn keys() -> Vec<Line> {
    keys! { Window, "Export a picture", COMMAND: E => Exporting::Ask; }
}

pub(crate) fn update(action: Exporting, theatre: &Theatre, quality: Quality) -> Effects {
    match action {
        // The position that is about to be drawn must not run on behind the dialog.
        Exporting::Ask | Exporting::AskForProduct => {
            let product = (action == Exporting::AskForProduct).then_some(Backdrop::PAPER);
            Effects::of(Staging::Pause).and(Dialog::new(Export::new(product)))
        }
        Exporting::Write(options, path) => match Snapshot::of(theatre, quality, options, &path) {
            Some(snapshot) => {
                Saving::new(path, move |file, progress| renderer::render(&snapshot, file, progress))
                    .start()
            }
            None => nothing_written("a picture's name ends in .png, .gif or .svg"),
        },
    }
}
