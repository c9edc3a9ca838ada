//! SVG figures and HTML reports of Pegline's games.
//!
//! ```
//! use pegline_report::{FigureOptions, figure, verdict};
//! use pegline_rules::pegs::{Game, Params};
//!
//! let game = Game::new(Params::default());
//! assert_eq!(verdict(&game), "Black to move");
//! assert!(figure(&game, &FigureOptions::default()).starts_with("<svg"));
//! ```

mod curve;
mod figure;
mod html;
mod svg;
mod words;

pub use curve::{CurveChart, CurvePoint};
pub use figure::{Caption, FigureOptions, RowFocus, figure, row_is_hidden};
pub use html::report;
pub use words::{board_name, verdict, winning_rows};
