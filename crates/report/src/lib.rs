//! All that is shown of Pegline's games and studies: sentences, SVG figures, charts, slides,
//! PDF decks, HTML reports and workbooks.
//!
//! ```
//! use pegline_report::{FigureOptions, figure, verdict};
//! use pegline_rules::pegs::{Game, Params};
//!
//! let game = Game::new(Params::default());
//! assert_eq!(verdict(&game), "Black to move");
//! assert!(figure(&game, &FigureOptions::default()).starts_with("<svg"));
//! ```

mod chart;
mod deck;
mod figure;
mod html;
mod saved;
mod shapes;
mod slide;
mod svg;
mod words;
mod workbook;

pub use chart::{
    ChartLayout, CurveChart, GridCell, GridChart, GridRow, LogScale, MapChart, MapDot, Plot,
    PlotPoint, PlotStyle, Series, Shade, chart_svg,
};
pub use deck::{Deck, DeckError};
pub use figure::{
    Caption, FigureMarks, FigureOptions, Prominence, RowFocus, Worth, drawing, example_of_a_row,
    figure, row_is_hidden,
};
pub use html::{PAINTER_SCRIPT, SpeakersNotes, report};
pub use saved::study_json;
pub use shapes::{
    Align, Canvas, Drawing, Font, Form, Label, Marker, Palette, Point, Room, Run, Shape, Stroke,
    font_advice, plainest_first,
};
pub use slide::{Part, Passage, SlideBoard, SlideFigure, SlideLayout};
pub use words::*;
pub use workbook::workbook;

/// How every report starts, and every figure or chart. It marks them as Pegline's.
pub const OPENINGS: [&str; 2] = [
    r#"<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="generator" content="Pegline">"#,
    r#"<svg xmlns="http://www.w3.org/2000/svg" data-maker="Pegline""#,
];
