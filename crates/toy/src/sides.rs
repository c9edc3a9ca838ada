//! What the two sides are called, once their balls have colours.

use pegline_rules::pegs::Colour;

use crate::{Material, Materials, Tint};

/// The names and colours of the two sides. The rules, the logs and every sentence that Pegline
/// composes have Black and White; [`Sides::say`] puts the toy's names in, as a sentence is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides {
    names: [&'static str; 2],
    tints: [Tint; 2],
}

impl Default for Sides {
    fn default() -> Self {
        Materials::default().sides()
    }
}

impl Sides {
    pub(crate) fn of(materials: [Material; 2]) -> Self {
        let tints = materials.map(|it| it.tint);
        let names = match materials.map(Material::word) {
            [first, second] if first != second => [first, second],
            _ if tints[0].luminance() <= tints[1].luminance() => ["Dark", "Light"],
            _ => ["Light", "Dark"],
        };
        Self { names, tints }
    }

    /// `Red`, for one side.
    pub const fn name(self, colour: Colour) -> &'static str {
        self.names[colour.index()]
    }

    /// The colour of one side's balls.
    pub const fn tint(self, colour: Colour) -> Tint {
        self.tints[colour.index()]
    }

    /// One of Pegline's own sentences, with the sides' names for the words Black and White.
    pub fn say(self, sentence: impl AsRef<str>) -> String {
        self.say_around(sentence.as_ref(), [])
    }

    /// The same for a text that may quote a user's `own` words, which stay as they are.
    pub fn say_around<'a>(self, text: &str, own: impl IntoIterator<Item = &'a str>) -> String {
        const LOGGED: [&str; 2] = ["Black", "White"];
        if self.names == LOGGED {
            return text.to_owned();
        }
        let has_side = |words: &&str| LOGGED.iter().any(|side| words.contains(side));
        let mut is_quoted = vec![false; text.len()];
        for (start, words) in own.into_iter().filter(has_side).flat_map(|it| text.match_indices(it))
        {
            is_quoted[start..start + words.len()].fill(true);
        }
        let (mut said, mut start) = (String::with_capacity(text.len()), 0);
        for piece in text.split_inclusive(|it: char| !it.is_alphanumeric()) {
            let word = piece.trim_end_matches(|it: char| !it.is_alphanumeric());
            let side = LOGGED.iter().position(|&it| it == word).filter(|_| !is_quoted[start]);
            said.extend([side.map_or(word, |side| self.names[side]), &piece[word.len()..]]);
            start += piece.len();
        }
        said
    }
}
