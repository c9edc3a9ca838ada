//! All that differs between the games. Each is a [`Script`](crate::viewer::stage::Script) on a
//! stage, and a [`Content`] in the library and in files.

pub(crate) mod blizzard;
mod content;
mod files;
pub(crate) mod pegs;

pub(crate) use self::content::Content;
pub(crate) use self::files::{Games, Refusal, read, read_whole, remarks};
