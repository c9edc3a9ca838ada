//! A game's moves as text, in the a1 notation.

use pegline_rules::pegs::Peg;

use crate::pegs::{Record, Variation};

struct Writer {
    text: String,
    is_numbered: bool,
    /// Whether White's move needs its number, since it does not come straight after Black's.
    follows_aside: bool,
}

/// Every move that was recorded, faulty ones too, with the notes on them. Numbered moves have
/// their variations as well.
pub(super) fn written(record: &Record, is_numbered: bool) -> String {
    let mut out = Writer { text: String::new(), is_numbered, follows_aside: false };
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
        match (self.is_numbered, number % 2, self.follows_aside) {
            (true, 1, _) => self.text += &format!("{}. ", number / 2 + 1),
            (true, _, true) => self.text += &format!("{}... ", number / 2),
            _ => {}
        }
        self.text.extend([&name(place), " "]);
        self.follows_aside = false;
    }

    fn play_peg(&mut self, number: usize, peg: Peg) {
        self.play(number, Some(peg.counted_from_one().map(|at| at as u8)));
    }

    fn note(&mut self, note: &str) {
        if !note.is_empty() {
            self.text.extend([&braced(note), " "]);
            self.follows_aside = true;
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

pub(super) fn braced(note: &str) -> String {
    let escaped = note.replace('\\', "\\\\").replace('{', "\\{").replace('}', "\\}");
    // At the start of a line it could be taken for a tag.
    let lines = escaped.split('\n').enumerate().map(|(index, line)| {
        let is_like_tag = index > 0 && line.trim_start().starts_with('[');
        line.replacen('[', "\\[", is_like_tag.into())
    });
    format!("{{{}}}", Vec::from_iter(lines).join("\n"))
}

/// What a1 cannot spell is written as a place that is off every board.
fn name(place: Option<[u8; 2]>) -> String {
    match place {
        Some([x @ 1..=26, y @ 0..=9]) => format!("{}{y}", char::from(b'a' + x - 1)),
        Some(_) => "z9".to_owned(),
        None => "_".to_owned(),
    }
}
