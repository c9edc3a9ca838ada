//! The drawer for boards that are no cube: width, depth, height and missing pegs.

mod base_map;
mod drawer;
mod reshape;
#[cfg(test)]
mod tests;

pub(crate) use self::drawer::{SHAPES, show};
