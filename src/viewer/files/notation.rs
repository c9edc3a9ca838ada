//! The choice of notation and board.

use bevy_egui::egui::Ui;
use pegline_records::pegs::{Notation, Options};

use super::actions::Filing;
use crate::viewer::games::pegs::choose_board;
use crate::viewer::widgets::{Controls, choose};

/// Changes `options`, and with them the way that logs are read from now on.
pub(crate) fn choose_notation(ui: &mut Ui, controls: &mut Controls, options: &mut Options) {
    let before = options.clone();
    notation(ui, options);
    if options.notation != Notation::Plain {
        board(ui, options);
    }
    controls.send((*options != before).then(|| Filing::SetOptions(options.clone())));
}

pub(super) fn notation(ui: &mut Ui, options: &mut Options) {
    let label = |notation| {
        let example = match notation {
            Notation::Plain => "as the log shows",
            Notation::Index => "0 5 15",
            Notation::Hex => "05F",
            Notation::A1 => "a1 b2",
            Notation::Xy => "(1, 1) (2, 2)",
            _ => "(1, 1, 1) (2, 2, 1)",
        };
        format!("{notation}: {example}")
    };
    let chosen = choose(ui, "Notation", options.notation, Notation::ALL.iter().copied(), label);
    options.notation = chosen.unwrap_or(options.notation);
}

pub(super) fn board(ui: &mut Ui, options: &mut Options) {
    options.board = choose_board(ui, options.board.unwrap_or_default()).or(options.board);
}
