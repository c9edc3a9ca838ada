//! A study's sentences in the colours of its toy.

use maud::{Markup, Render};
use pegline_lab::Study;
use pegline_toy::{Materials, Sides};

use crate::svg::xml_safe;

/// No text holds it, since XML forbids it.
const FENCE: char = '\u{ffff}';

/// Calls Black and White by the colours of their balls, but leaves what the user has named alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Voice {
    materials: Materials,
    own_words: Vec<String>,
}

impl Voice {
    /// That of a study.
    pub fn of(study: &Study) -> Self {
        // Sentences quote a board's name, and name a log.
        let names = study
            .candidates
            .boards()
            .map(|it| format!("“{}”", xml_safe(study.candidates.name(it)).trim()));
        let own_words = names.chain(study.testers.files().iter().cloned());
        Self { materials: study.toy.materials, own_words: own_words.collect() }
    }

    /// What the toy is made of.
    pub fn materials(&self) -> Materials {
        self.materials
    }

    /// The sides' names and colours.
    pub fn sides(&self) -> Sides {
        self.materials.sides()
    }

    /// A sentence as it is to be shown. Say each only once, since a side may be called by the
    /// other's name.
    pub fn say(&self, sentence: impl AsRef<str>) -> String {
        self.sides().say_around(sentence.as_ref(), self.own_words.iter().map(String::as_str))
    }

    /// The same for a whole page, but for what is [`verbatim`].
    pub(crate) fn say_in_markup(&self, page: Markup) -> String {
        let escaped =
            Vec::from_iter(self.own_words.iter().map(|it| xml_safe(it).render().into_string()));
        let said = |(index, part): (usize, &str)| match index % 2 {
            0 => self.sides().say_around(part, escaped.iter().map(String::as_str)),
            _ => part.to_owned(),
        };
        page.into_string().split(FENCE).enumerate().map(said).collect()
    }
}

/// A user's text for a page, or words that are said already.
pub(crate) fn verbatim(text: &str) -> String {
    format!("{FENCE}{}{FENCE}", xml_safe(text))
}
