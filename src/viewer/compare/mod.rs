//! The study of board sizes: running it, weighing it and reading it.

mod actions;
mod answer;
mod board;
mod charts;
mod controls;
mod curves;
mod fitting;
mod matrix;
mod measuring;
mod remedies;
mod run;
mod saving;
mod screen;
mod shapes;
mod shortlist;
mod state;
#[cfg(test)]
mod tests;
mod watch;

pub(crate) use self::actions::{Adopt, Comparing, Output, StudyNews};
#[cfg(test)]
pub(crate) use self::actions::{Effort, Page};
pub(crate) use self::board::played_by;
pub(crate) use self::fitting::{FitPeople, fit, fit_button};
pub(crate) use self::screen::screen;
pub(crate) use self::state::Comparison;
