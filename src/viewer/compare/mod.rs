//! The study of board sizes: running it, weighing it and reading it.

mod actions;
mod board;
mod charts;
mod controls;
mod matrix;
mod measuring;
mod run;
mod saving;
mod screen;
mod shading;
mod shapes;
mod shortlist;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use self::actions::{Adopt, Comparing, StudyNews};
#[cfg(test)]
pub(crate) use self::actions::{Effort, Output};
pub(crate) use self::board::played_by;
pub(crate) use self::screen::screen;
pub(crate) use self::state::Comparison;
