//! A game's moves as text, in the a1 notation.

use pegline_rules::pegs::{Params, Peg, Rules};

use crate::pegs::typed::{braced, is_glyph};
use crate::pegs::wall::is_wall;
use crate::pegs::{Record, Variation};

struct Writer {
    text: String,
    is_numbered: bool,
    is_wall: bool,
    rules: Rules,
    /// Whether a move within a round needs its number, since it does not come straight after the last.
    follows_aside: bool,
    ends_in_move: bool,
}

/// Every move that was recorded, faulty ones too, with the notes on them. Numbered moves have
/// their variations as well.
pub(super) fn written(record: &Record, is_numbered: bool) -> String {
    let is_wall = record.params().is_some_and(is_wall);
    let mut out = Writer {
        text: String::new(),
        is_numbered,
        is_wall,
        rules: record.params().map_or(Rules::NONE, Params::rules),
        follows_aside: false,
        ends_in_move: false,
    };
    let mut notes = record.notes().filter(|&(number, _)| number > 0).peekable();
    let variations = |after| if is_numbered { record.variations_after(after) } else { &[] };
    let mut count = 0;
    for place in record.places() {
        count += 1;
        out.play(count, place);
        while let Some((_, note)) = notes.next_if(|&(number, _)| number <= count) {
            out.note(note);
        }
        out.alternatives(count, variations(count - 1));
    }
    // A variation replaces a move, so one that goes on from the end repeats the last.
    if let (Some(&last), going_on @ [_, ..]) = (record.moves().last(), variations(count)) {
        out.bracketed(|out| {
            out.play_peg(count, last);
            out.line(count + 1, going_on);
        });
    }
    out.text.trim_end().to_owned()
}

impl Writer {
    fn play(&mut self, number: usize, place: Option<[u8; 2]>) {
        let round = self.rules.rounds_after(number - 1) + 1;
        match (self.is_numbered, self.rules.starts_round(number - 1), self.follows_aside) {
            (true, true, _) => self.text += &format!("{round}. "),
            (true, _, true) => self.text += &format!("{round}... "),
            _ => {}
        }
        self.text.extend([&name(place, self.is_wall), " "]);
        (self.follows_aside, self.ends_in_move) = (false, place.is_some());
    }

    fn play_peg(&mut self, number: usize, peg: Peg) {
        self.play(number, Some(peg.counted_from_one().map(|at| at as u8)));
    }

    /// Glyphs at its start go back as they came.
    fn note(&mut self, mut note: &str) {
        while let (glyph, rest) = note.split_once('\n').unwrap_or((note, ""))
            && is_glyph(glyph)
            && !rest.starts_with(char::is_whitespace)
            && (glyph.starts_with('$') || self.ends_in_move)
        {
            if !glyph.starts_with('$') {
                self.text.pop();
            }
            self.text.extend([glyph, " "]);
            (note, self.ends_in_move) = (rest, false);
        }
        if !note.is_empty() {
            self.text.extend([&braced(note), " "]);
            (self.follows_aside, self.ends_in_move) = (true, false);
        }
    }

    /// The first of `choices` to its end, with the others as variations.
    fn line(&mut self, mut number: usize, mut choices: &[Variation]) {
        while let [first, others @ ..] = choices {
            self.play_peg(number, first.peg());
            self.note(first.note());
            self.alternatives(number, others);
            (number, choices) = (number + 1, first.next());
        }
    }

    fn alternatives(&mut self, number: usize, variations: &[Variation]) {
        for variation in variations.chunks(1) {
            self.bracketed(|out| out.line(number, variation));
        }
    }

    fn bracketed(&mut self, inside: impl FnOnce(&mut Self)) {
        self.text.push('(');
        self.follows_aside = true;
        inside(self);
        self.text.pop();
        self.text.push_str(") ");
        self.follows_aside = true;
    }
}

/// What a1 cannot spell is written as a place that is off every board.
fn name(place: Option<[u8; 2]>, is_wall: bool) -> String {
    match place {
        Some([x @ 1..=8, 1]) if is_wall => char::from(b'a' + x - 1).into(),
        Some([x @ 1..=26, y @ 0..=9]) => format!("{}{y}", char::from(b'a' + x - 1)),
        Some(_) => "z9".to_owned(),
        None => "_".to_owned(),
    }
}
