//! What the features' tests share, and the test that works them all at once.

mod endurance;
mod random;
mod rig;

pub(crate) use self::rig::{Rig, named, small_study};
