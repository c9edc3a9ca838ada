//! The drawer for any board: width, depth, height, missing pegs and house rules.

mod base_map;
mod drawer;
mod outlook;
mod reshape;
mod sketch;
#[cfg(test)]
mod tests;

pub(crate) use self::drawer::{SHAPES, show};
pub(crate) use self::sketch::{Sketch, Sketched};
