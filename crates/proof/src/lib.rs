//! Winning strategies that are checked by the rules alone, with no code of any search.
//!
//! A [`Strategy`] walks through every defence, and stops wherever it needs the winner's move. A
//! search builds one by answering; a file is checked by taking the answers from it. So whatever
//! search filled it, a complete strategy is a proof.
//!
//! | To | Use |
//! |---|---|
//! | build one | [`Strategy::new`], then [`Strategy::answer`] for each [`Strategy::question`] |
//! | save it, complete or not | [`Strategy::write`] |
//! | go on with a saved one | [`Strategy::read`] |
//! | check a file | [`verify`] |
//!
//! It asks nothing about a position in which the winner can win at once, or that it has met before
//! by other moves or in a mirror. An answer cannot be taken back, so give only proven ones; the
//! quickest wins and the most forcing moves make the smallest strategies.
//!
//! ```
//! use pegline_proof::{Strategy, verify};
//! use pegline_rules::pegs::{Colour, Game, Params};
//!
//! let board: Params = "5x1x1,3".parse()?;
//! let peg = |x| board.peg_from_one(x, 1);
//! let mut strategy = Strategy::new(Game::from_moves(board, [peg(3)?, peg(1)?])?, Colour::Black)?;
//! while let Some(_position) = strategy.question() {
//!     strategy.answer(peg(4)?)?; // A search of the position would say this.
//! }
//! let mut file = Vec::new();
//! strategy.write(&mut file)?;
//! assert_eq!(verify(&file[..])?.plies(), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod file;
mod position;
mod strategy;

pub use error::{Error, Flaw};
pub use file::verify;
pub use strategy::Strategy;
