//! The choice of notation, board and encoding.

use bevy_egui::egui::Ui;
use pegline_records::Encoding;
use pegline_records::pegs::{Notation, Options};

use super::actions::Filing;
use crate::viewer::games::pegs::choose_board;
use crate::viewer::widgets::{Controls, choose};

/// Those that spreadsheets save text in, each with where it is usual.
const ENCODINGS: [(&str, &str); 15] = [
    ("windows-1252", "Western European"),
    ("windows-1250", "Central European"),
    ("windows-1254", "Turkish"),
    ("windows-1257", "Baltic"),
    ("windows-1251", "Cyrillic"),
    ("windows-1253", "Greek"),
    ("windows-1255", "Hebrew"),
    ("windows-1256", "Arabic"),
    ("windows-1258", "Vietnamese"),
    ("windows-874", "Thai"),
    ("Shift_JIS", "Japanese"),
    ("GBK", "simplified Chinese"),
    ("Big5", "traditional Chinese"),
    ("EUC-KR", "Korean"),
    ("macintosh", "older Macs"),
];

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
            Notation::Xyz => "(1, 1, 1) (2, 2, 1)",
        };
        format!("{notation}: {example}")
    };
    let chosen = choose(ui, "Notation", options.notation, Notation::ALL.iter().copied(), label);
    options.notation = chosen.unwrap_or(options.notation);
}

pub(super) fn board(ui: &mut Ui, options: &mut Options) {
    if let Some(board) = choose_board(ui, options.board) {
        (options.board, options.side, options.m) = (Some(board), None, None);
    }
}

pub(super) fn encoding(ui: &mut Ui, options: &mut Options) {
    let label = |encoding: Option<&'static Encoding>| {
        let name = encoding.map_or("UTF-8", Encoding::name);
        let usual = ENCODINGS.iter().find(|known| known.0 == name);
        format!("in {name}{}", usual.map(|(_, place)| format!(" ({place})")).unwrap_or_default())
    };
    let all =
        [None].into_iter().chain(ENCODINGS.map(|(name, _)| Encoding::for_label(name.as_bytes())));
    options.encoding =
        choose(ui, "Encoding", options.encoding, all, label).unwrap_or(options.encoding);
}
