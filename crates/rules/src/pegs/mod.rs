//! Three-dimensional m-in-a-row under gravity.
//!
//! Two players drop balls onto the upright pegs of a board, which [`Params`] describes. The first
//! to line up m or more in any of the 13 directions wins, unless the board's [`Rules`] say
//! otherwise. People overlook rows and play on, so a [`Game`] accepts moves after the win; they
//! change nothing.
//!
//! Coordinates count from 0 in code. Whatever says "from one" is for text that people read.
//!
//! ```
//! use pegline_rules::pegs::{Colour, Game, Params};
//!
//! let params = Params::new(3, 3)?;
//! let mut game = Game::new(params);
//! for (x, y) in [(1, 1), (1, 2), (2, 1), (2, 2), (3, 1)] {
//!     game.play(params.peg_from_one(x, y)?)?;
//! }
//! let win = game.win().expect("Black has three on the floor");
//! assert_eq!((win.colour(), win.move_number()), (Colour::Black, 5));
//! assert_eq!(win.rows()[0].to_string(), "(1, 1, 1)–(3, 1, 1)");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod colour;
mod game;
mod house;
mod move_error;
mod outcome;
mod params;
mod per_board;
mod place;
mod row;
mod tracks;
mod written;

pub use colour::Colour;
pub use game::{Game, Threat};
pub use house::{RowEffect, Rule, Rules};
pub use move_error::MoveError;
pub use outcome::{Outcome, Win};
pub use params::{Flaws, Params, ParamsError, Preset, Symmetry};
pub use per_board::PerBoard;
pub use place::{Cell, Peg};
pub use row::{Row, RowKind};
