//! The study of boards: choosing one by a brief, running the study, and reading its details.

mod actions;
mod choose;
mod details;
mod fitting;
mod measuring;
mod order;
mod run;
mod saving;
mod screen;
mod state;
#[cfg(test)]
mod tests;
mod watch;

pub(crate) use self::actions::{Adopt, Comparing, Output, Page, Picking, Running, StudyNews};
#[cfg(test)]
pub(crate) use self::actions::{Effort, Listing};
pub(crate) use self::fitting::{FitPeople, fit, fit_button};
#[cfg(test)]
pub(crate) use self::order::Column;
pub(crate) use self::screen::screen;
pub(crate) use self::state::Comparison;
