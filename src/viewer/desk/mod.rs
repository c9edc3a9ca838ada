//! What any feature can put over the window: notices, and one dialog at a time. It also fills the
//! clipboard.

mod confirm;
mod dialog;
mod notice;
mod picker;
mod spelling;
mod state;
#[cfg(test)]
mod tests;
mod toasts;

pub(crate) use self::confirm::Confirm;
pub(crate) use self::dialog::{Close, Dialog, Escape, Form, Sheet, last_line};
pub(crate) use self::notice::{Notice, Remedy};
pub(crate) use self::picker::Picker;
pub(crate) use self::state::{Clipboard, Desk};
pub(crate) use self::toasts::notices;
