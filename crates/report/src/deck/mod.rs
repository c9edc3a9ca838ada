//! The talk as a PDF, with text that stays text and charts that stay sharp. It has no speaker's notes.

mod fonts;
mod lettering;
mod page;

use krilla::Document;
use krilla::destination::XyzDestination;
use krilla::geom::{Point, Size, Transform};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use pegline_lab::Study;
use resvg::usvg;

use self::lettering::Lettering;
use crate::svg::xml_safe;
use crate::{Part, SlideLayout, Voice, font_advice, heading};

/// 1280 pixels make a page of 13⅓ inches, as other programs' slides have.
const POINTS_A_PIXEL: f32 = 0.75;

/// A PDF in the making.
pub struct Deck {
    document: Document,
    headings: Vec<String>,
    lettering: Lettering,
    options: usvg::Options<'static>,
    voice: Voice,
}

/// Why a deck could not be made.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct DeckError(String);

impl Deck {
    /// One with no pages yet.
    pub fn new(study: &Study) -> Self {
        let mut document = Document::new();
        let metadata = Metadata::new().title(heading(study).to_owned());
        document.set_metadata(metadata.creator("Pegline".to_owned()));
        let (lettering, options) = (Lettering::new(), fonts::svg_options());
        Self { document, headings: Vec::new(), lettering, options, voice: Voice::of(study) }
    }

    /// As the next page. A character that no font has is refused, since nobody may see its box
    /// before the deck is sent.
    pub fn add(&mut self, slide: &SlideLayout) -> Result<(), DeckError> {
        let (svg, labels) = page::svg_and_labels(slide, &self.voice);
        let tree = usvg::Tree::from_str(&svg, &self.options)
            .map_err(|error| DeckError(error.to_string()))?;
        let lines = labels.iter().map(|label| self.lettering.set(label));
        let lines =
            lines.collect::<Result<Vec<_>, _>>().map_err(|it| DeckError(font_advice(it)))?;
        let [width, height] = slide.size.map(|side| POINTS_A_PIXEL * side as f32);
        let size = Size::from_wh(width, height).ok_or(DeckError("a page has no size".into()))?;
        let mut page = self.document.start_page_with(PageSettings::new(size));
        let mut surface = page.surface();
        surface.draw_svg(&tree, size, SvgSettings::default());
        surface.set_stroke(None);
        surface.push_transform(&Transform::from_scale(POINTS_A_PIXEL, POINTS_A_PIXEL));
        lines.into_iter().for_each(|line| line.draw(&mut surface));
        surface.pop();
        surface.finish();
        page.finish();
        let heading = slide.parts.iter().find_map(|(_, part)| match part {
            Part::Heading(it) => it.words.trim().lines().next(),
            _ => None,
        });
        self.headings.push(xml_safe(heading.unwrap_or("Slide")));
        Ok(())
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
