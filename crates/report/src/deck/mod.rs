//! The talk as a PDF, with text that stays text and charts that stay sharp. It has no speaker's notes.

mod page;

use krilla::Document;
use krilla::destination::XyzDestination;
use krilla::geom::{Point, Size};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use pegline_lab::Study;
use resvg::usvg::{self, Node, fontdb};

use crate::{Font, Part, SlideLayout, Voice, heading};

/// 1280 pixels make a page of 13⅓ inches, as other programs' slides have.
const POINTS_A_PIXEL: f32 = 0.75;

/// A PDF in the making.
pub struct Deck {
    document: Document,
    headings: Vec<String>,
    options: usvg::Options<'static>,
    voice: Voice,
    missing: Option<char>,
}

/// Why a deck could not be made.
#[derive(Debug, thiserror::Error)]
#[error("the PDF could not be made: {0}")]
pub struct DeckError(String);

impl Deck {
    /// One with no pages yet.
    pub fn new(study: &Study) -> Self {
        let mut document = Document::new();
        let metadata = Metadata::new().title(heading(study).to_owned());
        document.set_metadata(metadata.creator("Pegline".to_owned()));
        let voice = Voice::of(study);
        Self { document, headings: Vec::new(), options: fonts(), voice, missing: None }
    }

    /// As the next page.
    pub fn add(&mut self, slide: &SlideLayout) -> Result<(), DeckError> {
        let tree = usvg::Tree::from_str(&page::svg(slide, &self.voice), &self.options)
            .map_err(|error| DeckError(error.to_string()))?;
        let [width, height] = slide.size.map(|side| POINTS_A_PIXEL * side as f32);
        let size = Size::from_wh(width, height).ok_or(DeckError("a page has no size".into()))?;
        let mut page = self.document.start_page_with(PageSettings::new(size));
        page.surface().draw_svg(&tree, size, SvgSettings::default());
        page.finish();
        self.missing = self.missing.or_else(|| first_missing(tree.root()));
        let heading = slide.parts.iter().find_map(|(_, part)| match part {
            Part::Heading(it) => it.words.lines().next(),
            _ => None,
        });
        self.headings.push(format!("{}. {}", self.headings.len() + 1, heading.unwrap_or_default()));
        Ok(())
    }

    /// The first character so far that no font has, and that shows as a box.
    pub fn missing_character(&self) -> Option<char> {
        self.missing
    }

    /// The file, with a bookmark for each slide.
    pub fn finish(mut self) -> Result<Vec<u8>, DeckError> {
        let mut outline = Outline::new();
        for (page, heading) in self.headings.into_iter().enumerate() {
            let top = XyzDestination::new(page, Point::from_xy(0.0, 0.0));
            outline.push_child(OutlineNode::new(heading, top));
        }
        self.document.set_outline(outline);
        self.document.finish().map_err(|error| DeckError(error.to_string()))
    }
}

/// All text is set in the font that it was measured by. The system's fonts fill its gaps.
fn fonts() -> usvg::Options<'static> {
    let mut options = usvg::Options::default();
    let fonts = options.fontdb_mut();
    let [regular, bold] = Font::files()
        .map(|file| fonts.load_font_source(fontdb::Source::Binary(std::sync::Arc::new(file)))[0]);
    fonts.load_system_fonts();
    options.font_resolver.select_font =
        Box::new(move |font, _| Some(if font.weight() >= 600 { bold } else { regular }));
    options
}

fn first_missing(page: &usvg::Group) -> Option<char> {
    page.children().iter().find_map(|node| match node {
        Node::Group(group) => first_missing(group),
        Node::Text(text) => {
            let mut glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
            glyphs.find(|glyph| glyph.id.0 == 0)?.text.chars().next()
        }
        _ => None,
    })
}
