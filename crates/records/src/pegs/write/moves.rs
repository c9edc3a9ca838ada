//! A game's moves as text, in the a1 notation.

use std::fmt::Write;

use crate::pegs::Record;

/// Every move that was recorded, faulty ones too, with the notes on them. Numbered moves have
/// their variations as well.
pub(super) fn written(record: &Record, is_numbered: bool) -> String {
    let details = record.details();
    let legal = record.moves().iter().map(|peg| Some(peg.counted_from_one().map(|at| at as u8)));
    let mut notes = details.notes.iter().filter(|&&(number, _)| number > 0).peekable();
    let mut variations = details.variations.iter().filter(|_| is_numbered).peekable();
    let (mut text, mut follows_aside) = (String::new(), false);
    for (number, place) in (1..).zip(legal.chain(details.unplayed.iter().copied())) {
        // Writing to a string cannot fail.
        let _ = match number % 2 {
            1 if is_numbered => write!(text, "{}. ", number / 2 + 1),
            _ if is_numbered && follows_aside => write!(text, "{}... ", number / 2),
            _ => Ok(()),
        };
        text.extend([&name(place), " "]);
        let length = text.len();
        while let Some((_, note)) = notes.next_if(|&&(after, _)| after <= number) {
            text.extend([&braced(note), " "]);
        }
        while let Some((_, variation)) = variations.next_if(|&&(after, _)| after <= number) {
            text.extend([variation, " "]);
        }
        follows_aside = text.len() > length;
    }
    text.trim_end().to_owned()
}

pub(super) fn braced(note: &str) -> String {
    let escaped = note.replace('\\', "\\\\").replace('{', "\\{").replace('}', "\\}");
    // At the start of a line it could be taken for a tag.
    format!("{{{}}}", escaped.replace("\n[", "\n\\["))
}

/// What a1 cannot spell is written as a place that is off every board.
fn name(place: Option<[u8; 2]>) -> String {
    match place {
        Some([x @ 1..=26, y @ 0..=9]) => format!("{}{y}", char::from(b'a' + x - 1)),
        Some(_) => "z9".to_owned(),
        None => "_".to_owned(),
    }
}
