//! Every kind of player behind one trait, so that whoever runs a game knows none by name.
//!
//! | To | Use |
//! |---|---|
//! | get one of Pegline's own | [`Kind::player`] |
//! | play against another program | [`Program`] |
//! | let either take its turn, the swap included | [`Seat`] |
//! | be that program | [`serve`] |
//!
//! ```
//! use pegline_engine::Cancel;
//! use pegline_players::{Effort, Kind};
//! use pegline_rules::pegs::{Game, Params};
//!
//! let mut game = Game::new(Params::new(4, 3)?);
//! let mut player = Kind::Mcts.player(1);
//! while !game.is_over() {
//!     game.play(player.choose(&game, Effort::Nodes(256), &Cancel::new())?.peg)?;
//! }
//! assert!(game.winner().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod kind;
mod opening;
mod player;
mod program;
mod protocol;
mod seat;
mod serve;

pub use kind::{Kind, UnknownKind};
pub use pegline_engine::Decision;
pub use player::{Effort, Forfeit, Player};
pub use program::Program;
pub use seat::{Seat, Turn};
pub use serve::serve;
