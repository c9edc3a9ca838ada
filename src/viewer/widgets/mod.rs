//! The look of the panels, and the widgets that every feature uses.

mod controls;
pub(crate) mod keys;
mod lettering;
mod lines;
mod lists;
pub(crate) mod theme;
mod voice;
mod wheel;

pub(crate) use self::controls::Controls;
pub(crate) use self::lettering::Lettering;
pub(crate) use self::lines::{
    choose, choose_with_more, has_changed, heading, note, note_editor, split_line, tinted,
    was_entered,
};
pub(crate) use self::lists::{list_row, long_list, stepped_list};
pub(crate) use self::voice::{Voiced, set_voice};
pub(crate) use self::wheel::wheel_steps;
