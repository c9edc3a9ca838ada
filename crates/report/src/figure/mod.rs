//! A position as a vector drawing, painted from the back to the front.

mod base;
mod camera;
mod caption;
mod example;
mod marks;
mod paints;
mod pieces;
mod prominence;
mod replay;

use std::hash::{DefaultHasher, Hash, Hasher};

use maud::{Markup, html};
use pegline_rules::pegs::{Game, Params};
use pegline_toy::{Sides, Toy};

use self::camera::Camera;
use self::caption::CaptionBlock;
pub use self::example::example_of_a_row;
pub use self::marks::{FigureMarks, Worth};
use self::paints::{Paint, Paints};
pub use self::pieces::row_is_hidden;
pub use self::prominence::Prominence;
pub use self::replay::drawing;
pub(crate) use self::replay::{replay, standing};
use crate::svg::Px;

const SYSTEM_FONTS: &str = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif";

/// How [`figure`] draws: start from the default.
#[derive(Clone, Debug, PartialEq)]
pub struct FigureOptions {
    /// Width and height in pixels.
    pub size: [u32; 2],
    /// The words under the board.
    pub caption: Caption,
    /// Degrees around the board. At 0 the viewer is in front, with x growing to the right and y
    /// away; more moves the viewer to the right.
    pub yaw: f32,
    /// Degrees above the base, kept within 0 to 90.
    pub pitch: f32,
    /// Whether the other balls make way for the winning row.
    pub row_focus: RowFocus,
    /// Whether each ball bears the number of its move.
    pub move_numbers: bool,
    /// The sizes and colours to draw.
    pub toy: Toy,
    /// To show it as an object: with a ruler in place of the axes, and at a scale that these boards
    /// fit at too.
    pub beside: Option<Vec<Params>>,
    /// What the engine says of the position.
    pub marks: FigureMarks,
}

impl Default for FigureOptions {
    fn default() -> Self {
        Self {
            size: [800, 600],
            caption: Caption::default(),
            yaw: 28.0,
            pitch: 24.0,
            row_focus: RowFocus::default(),
            move_numbers: false,
            beside: None,
            toy: Toy::default(),
            marks: FigureMarks::default(),
        }
    }
}

/// The words under a figure.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Caption {
    /// The verdict, above the board's size and the winning rows.
    #[default]
    Verdict,
    /// The user's own words, above all of those.
    Text(String),
    /// No words: the board fills the figure.
    None,
}

/// When the balls that hide the winning row fade.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RowFocus {
    /// Where they would hide a ball of the row.
    #[default]
    Auto,
    /// In every won position.
    On,
    /// Never.
    Off,
}

/// The last position of `game` as an SVG document, which can also stand inline in HTML: different
/// figures share no ids. For an earlier position, pass [`Game::truncated`].
pub fn figure(game: &Game, options: &FigureOptions) -> String {
    let mut hasher = DefaultHasher::new();
    format!("{game:?}{options:?}").hash(&mut hasher);
    draw(game, options, options.toy.materials.sides(), &format!("f{:x}", hasher.finish()))
        .into_string()
}

/// The figure, with ids that all begin with `id`, and these names for the `sides`.
pub(crate) fn draw(game: &Game, options: &FigureOptions, sides: Sides, id: &str) -> Markup {
    // The layout is made for a page of at least 800 × 600, and scaled to the size asked for.
    let [width, height] = options.size.map(|pixels| f64::from(pixels.max(1)));
    let zoom = (width / 800.0).min(height / 600.0);
    let page = [width / zoom, height / zoom];

    let caption = CaptionBlock::lay_out(game, &options.caption, sides, page);
    let stage = [page[0], page[1] - caption.height()];
    let camera = Camera::framing(game.params(), options, stage);
    let paints = Paints::new(id, options.toy.materials);
    html! {
        svg xmlns="http://www.w3.org/2000/svg" data-maker="Pegline" width=(width) height=(height)
            viewBox={ "0 0 " (Px(page[0])) " " (Px(page[1])) } role="img" text-anchor="middle"
            font-family=(SYSTEM_FONTS) {
            title { (caption::description(game, &options.caption, sides)) }
            (paints.definitions())
            rect width="100%" height="100%" fill=(paints.url(Paint::Ground)) {}
            (base::draw(game, options, &camera, &paints))
            (pieces::draw(game, options, &camera, &paints))
            (options.marks.draw(game, &camera))
            (caption.draw(page))
        }
    }
}
