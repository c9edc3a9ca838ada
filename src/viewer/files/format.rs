//! The choice of how a log is read.

use std::collections::BTreeSet;

use bevy_egui::egui::Ui;
use pegline_records::pegs::{Format, Notation};
use pegline_rules::pegs::{Params, Preset};

use super::actions::Filing;
use super::source::Source;
use crate::viewer::desk::Remedy;
use crate::viewer::widgets::{Controls, choose};

/// Changes `format`, and with it the way that logs are read from now on.
pub(crate) fn choose_format(ui: &mut Ui, controls: &mut Controls, format: &mut Format) {
    if let Some(chosen) = format_choice(ui, *format) {
        *format = chosen;
        controls.send(Filing::SetFormat(chosen));
    }
}

/// A log, and the way of reading that would fit it.
#[derive(Clone, Debug)]
pub(super) struct Reopen(pub(super) Source, pub(super) Format);

impl Remedy for Reopen {
    fn show(&self, ui: &mut Ui, controls: &mut Controls) {
        let (Self(source, fitting), id) = (self, ui.id());
        let mut format = ui.data(|data| data.get_temp(id)).unwrap_or(*fitting);
        ui.horizontal(|ui| {
            format = format_choice(ui, format).unwrap_or(format);
            ui.data_mut(|data| data.insert_temp(id, format));
            let reopen = Filing::OpenAs(source.clone(), format);
            controls.toggle(ui, true, "Read it so", "Open the log again in this notation", reopen);
        });
    }
}

/// The notation, and the board if the notation does not name it.
fn format_choice(ui: &mut Ui, format: Format) -> Option<Format> {
    let notation =
        choose(ui, "Notation", format.notation, Notation::ALL.iter().copied(), |notation| {
            format!("Notation: {notation}")
        });
    let needs_board = format.notation != Notation::Plain;
    let presets = Preset::ALL.iter().map(|preset| preset.params);
    let boards: BTreeSet<_> = Params::all().chain(presets).chain([format.params]).collect();
    let params = needs_board
        .then(|| choose(ui, "Board", format.params, boards, |params| format!("on {params}")))
        .flatten();
    notation
        .map(|notation| Format { notation, ..format })
        .or(params.map(|params| Format { params, ..format }))
}
