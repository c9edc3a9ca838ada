//! A deck's text is set in the font that it was measured by. The system's fonts fill its gaps.

use std::sync::Arc;

use krilla::Data;
use resvg::usvg::fontdb::{Database, Source, Weight};
use resvg::usvg::{self, FontResolver};
use rustybuzz::Face;

use crate::{Font, plainest_first};

/// The fonts of one weight that are in use, with the built-in one first.
pub(super) struct Fonts {
    weight: Weight,
    used: Vec<Typeface>,
}

struct Typeface {
    file: Data,
    index: u32,
    font: krilla::text::Font,
}

impl Fonts {
    /// The regular ones, and the bold ones.
    pub(super) fn built_in() -> [Self; 2] {
        let [regular, bold] =
            Font::files().map(|file| Vec::from_iter(Typeface::new(file.into(), 0)));
        [Self { weight: Weight::NORMAL, used: regular }, Self { weight: Weight::BOLD, used: bold }]
    }

    /// The first font that `set` can do its work in, and that work.
    pub(super) fn find<T>(
        &mut self,
        system: &Database,
        set: impl Fn(&Face) -> Option<T>,
    ) -> Option<(krilla::text::Font, T)> {
        let set_in = |file: &[u8], index| set(&Face::from_slice(file, index)?);
        let known = |it: &Typeface| Some((it.font.clone(), set_in(it.file.as_ref(), it.index)?));
        self.used.iter().find_map(known).or_else(|| {
            let (new, work) =
                plainest_first(system, self.weight.0).into_iter().find_map(|face| {
                    system.with_face_data(face.id, |file, index| {
                        let work = set_in(file, index)?;
                        Some((Typeface::new(file.to_vec().into(), index)?, work))
                    })?
                })?;
            let font = new.font.clone();
            self.used.push(new);
            Some((font, work))
        })
    }
}

impl Typeface {
    fn new(file: Data, index: u32) -> Option<Self> {
        Some(Self { font: krilla::text::Font::new(file.clone(), index)?, file, index })
    }
}

/// For the numbers and signs on a board, which need no other font.
pub(super) fn svg_options() -> usvg::Options<'static> {
    let mut options = usvg::Options::default();
    let fonts = options.fontdb_mut();
    let [regular, bold] =
        Font::files().map(|file| fonts.load_font_source(Source::Binary(Arc::new(file)))[0]);
    options.font_resolver = FontResolver {
        select_font: Box::new(move |font, _| {
            Some(if font.weight() >= 600 { bold } else { regular })
        }),
        ..FontResolver::default()
    };
    options
}
