//! Work off the main thread. A job is a closure or a value that some feature made, and answers with
//! that feature's actions.
//!
//! A [`Task`] is started once and runs to its end. An [`Inquiry`] runs only for as long as its
//! feature still lists it, so thinking stops by itself when the position changes.

mod agenda;
mod inquiry;
mod reporter;
mod task;
mod work;

pub(crate) use self::agenda::{Agenda, Hidden, Tracking};
pub(crate) use self::inquiry::{Answerable, Inquiry};
pub(crate) use self::reporter::Reporter;
pub(crate) use self::task::{Progress, Task, TaskId};
pub(crate) use self::work::{JobOwner, Work};
