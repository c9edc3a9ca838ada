//! Games played in the window, by people and by the computer.

mod panel;
mod seat;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use self::panel::{panel, takeover};
#[cfg(test)]
pub(crate) use self::seat::{Computer, Seat};
pub(crate) use self::seat::{Programs, Vacate};
pub(crate) use self::state::{Play, Playing, keys};
