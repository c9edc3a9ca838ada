//! The drawer for the toy as an object: its sizes and materials, and its files for a model shop.
//! The toy itself is a part of the study.

mod drawer;
mod materials;
mod model;
mod sizes;
#[cfg(test)]
mod tests;

pub(crate) use self::drawer::show;
pub(crate) use self::model::{Modelling, export};
