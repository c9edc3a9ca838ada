//! Writing files without loss: whole or not at all, and never over what has not been seen.

mod access;
mod atomic;
mod mark;
mod target;

pub(crate) use self::atomic::SCRATCH;
#[cfg(feature = "viewer")]
pub(crate) use self::atomic::write;
#[cfg(feature = "viewer")]
pub(crate) use self::mark::MAKER;
pub(crate) use self::mark::is_marked;
#[cfg(feature = "viewer")]
pub(crate) use self::target::Stamp;
pub(crate) use self::target::Target;
