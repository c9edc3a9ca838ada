//! The drawer for any board: width, depth, height, missing pegs and house rules.

mod base_map;
mod drawer;
mod reshape;
#[cfg(test)]
mod tests;

pub(crate) use self::drawer::{SHAPES, show};
