//! Plain UCT: uniform playouts, and inside the tree a win is taken and a row is blocked.

mod descent;
mod nodes;

pub(crate) use self::descent::Descent;
pub(crate) use self::nodes::{ROOT, Tree};
