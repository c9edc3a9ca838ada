//! The lettering of charts and slides. The window and the deck have this very font, and a browser
//! has one that is no wider.

use std::sync::LazyLock;

use ttf_parser::Face;

/// A size and a weight of DejaVu Sans Condensed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    /// Of an em.
    pub size: f64,
    /// Its weight.
    pub is_bold: bool,
}

impl Font {
    /// From one line to the next, in ems.
    pub(crate) const LINE: f64 = 1.28;

    /// The regular font, and the bold one.
    pub fn files() -> [&'static [u8]; 2] {
        [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()]
    }

    pub(crate) fn line(self) -> f64 {
        Self::LINE * self.size
    }

    /// A character of another font is taken to be square, as those of Chinese are.
    pub(crate) fn width(self, text: &str) -> f64 {
        let face = self.face();
        let advance = |letter| face.glyph_hor_advance(face.glyph_index(letter)?);
        let units = text.chars().map(|it| f64::from(advance(it).unwrap_or(face.units_per_em())));
        self.size * units.sum::<f64>() / f64::from(face.units_per_em())
    }

    fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            Font::files().map(|file| Face::parse(file, 0).expect("the built-in fonts are whole"))
        });
        &FACES[usize::from(self.is_bold)]
    }

    pub(crate) fn widest(self, texts: impl IntoIterator<Item = impl AsRef<str>>) -> f64 {
        texts.into_iter().map(|text| self.width(text.as_ref())).fold(0.0, f64::max)
    }

    /// Breaks between [`phrases`] where it can, then between words, and last inside one.
    pub(crate) fn wrap(self, text: &str, width: f64) -> Vec<String> {
        // A room that was measured for a word holds it, however the sums round.
        let width = width + 0.01;
        let is_long = move |piece: &str| self.width(piece.trim_end()) > width;
        let pieces = phrases(text)
            .flat_map(|phrase| {
                let breaks = is_long(phrase);
                phrase.split_inclusive(move |letter| breaks && letter == ' ')
            })
            .flat_map(|word| {
                let breaks = is_long(word);
                word.split_inclusive(move |_| breaks)
            });
        let (mut lines, mut taken) = (Vec::<String>::new(), 0.0);
        for piece in pieces {
            match lines.last_mut().filter(|_| taken + self.width(piece.trim_end()) <= width) {
                Some(line) => line.push_str(piece),
                None if piece.trim().is_empty() => {}
                None => {
                    lines.push(piece.to_owned());
                    taken = 0.0;
                }
            }
            taken += self.width(piece);
        }
        lines.iter().map(|line| line.trim_end().to_owned()).collect()
    }

    /// As much of `line` as leaves room for the ellipsis that follows it.
    pub(crate) fn cut_short(self, line: &str, width: f64) -> String {
        self.wrap(line, width - self.width("…")).into_iter().next().unwrap_or_default() + "…"
    }
}

/// Words with the space after them. `4 × 4 × 6` is one, and so is `(4 in a row)`.
pub(crate) fn phrases(text: &str) -> impl Iterator<Item = &str> {
    let (mut start, mut is_bracketed) = (0, false);
    text.char_indices().filter_map(move |(at, letter)| {
        is_bracketed = letter == '(' || is_bracketed && letter != ')';
        let (before, after) = (&text[..at], &text[at + letter.len_utf8()..]);
        let binds = is_bracketed || before.ends_with('×') || after.starts_with('×');
        let end = text.len() - after.len();
        (letter == ' ' && !binds || after.is_empty())
            .then(|| &text[std::mem::replace(&mut start, end)..end])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_keep_to_their_width_and_lose_no_letter() {
        let font = Font { size: 10.0, is_bold: false };
        assert_eq!(font.wrap("four in a row", font.width("four in")), ["four in", "a row"]);
        assert_eq!(font.wrap("立体四目並べ", 40.0), ["立体四目", "並べ"]);
        let name = ["on", "4 × 4 × 4", "(4 in a row)"];
        assert_eq!(font.wrap(&name.join(" "), font.width(name[2])), name);
        assert!(font.wrap("  ", 40.0).is_empty());
        let text = "a Donaudampfschifffahrtsgesellschaft  b";
        let lines = font.wrap(text, 50.0);
        assert!(font.widest(&lines) <= 50.0);
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
    }
}
