//! A study's sentences in the colours of its toy.

use maud::{Markup, Render};
use pegline_lab::Study;
use pegline_toy::{Materials, Sides};

use crate::svg::xml_safe;

/// Calls Black and White by the colours of their balls, but leaves what the user has named alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Voice {
    materials: Materials,
    own_words: Vec<String>,
}

impl Voice {
    /// That of a study.
    pub fn of(study: &Study) -> Self {
        let names = study.candidates.boards().map(|board| study.candidates.name(board));
        let typed =
            study.talk.iter().flat_map(|it| [&it.heading, &it.caption, &it.notes]).flatten();
        let own_words = (names.chain([study.title.as_str()]))
            .chain(study.testers.files().iter().map(String::as_str))
            .chain(typed.flat_map(|text| text.lines()))
            .map(|words| words.trim().to_owned());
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

    /// The same for a whole page, in which the user's words are escaped.
    pub(crate) fn say_in_markup(&self, page: Markup) -> String {
        let escaped =
            Vec::from_iter(self.own_words.iter().map(|it| xml_safe(it).render().into_string()));
        self.sides().say_around(&page.into_string(), escaped.iter().map(String::as_str))
    }
}
