//! Blizzard: marbles on a spiral round a shark, who casts spells at them.
//!
//! The marbles are one sequence, and a *cell* is a place in it: cell 0 is next to the shark.
//! [`Size`] turns cells into places on the grid and back. [`Board::cast`] only scores a spell;
//! [`Board::trace`] tells everything that happens during it.
//!
//! ```
//! use pegline_rules::blizzard::{Board, Direction, Game, Marble::*, Size};
//!
//! let size = Size::new(3)?;
//! let mut game = Game::new(Board::new(size, vec![Two, Two, One, Two, Two, Three])?);
//! game.cast(size.spell(Direction::Down, 1)?)?;
//! assert_eq!(game.score(), 8);
//! assert_eq!(game.board().marbles(), [One, Three]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod game;
mod marble;
mod size;
mod spell;
mod trace;

pub use board::{Board, Tally, TooManyMarbles};
pub use game::Game;
pub use marble::{Marble, Run};
pub use size::{Position, Size, SizeError};
pub use spell::{Direction, Spell, SpellError};
pub use trace::{Change, Pair, Phase, Shift};
