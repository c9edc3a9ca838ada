//! How people play: a chance for every move, from a few [habits](Habit) that are fitted to logs.
//!
//! A person makes a row if they see one, and else blocks one if they see that. Otherwise each place
//! draws them by the rows that it builds or spoils, and by how near it is to the centre and to the
//! last balls. They search no further.
//!
//! ```
//! use pegline_people::{Model, Person};
//! use pegline_rules::pegs::{Game, Params};
//!
//! let game = Game::new(Params::shaped(3, 3, 1, 3)?);
//! let mut person = Person::new(Model::shipped().habits());
//! let likeliest = person.chances(&game).max_by(|a, b| a.1.total_cmp(&b.1));
//! assert_eq!(likeliest.map(|(peg, _)| peg), game.params().peg(1, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod choice;
mod fit;
mod geometry;
mod habit;
mod model;
mod person;
mod situation;

pub use fit::{FitError, Logs, fit};
pub use habit::{Form, Habit, Habits};
pub use model::{Basis, Model, OpenError, Reading, Sight, Trial};
pub use person::Person;
