//! The toy through its public interface.

mod files;
mod materials;
mod sizes;
mod solids;

use pegline_toy::{Set, Toy};

fn set(board: &str) -> Set {
    Set::new(Toy::default(), board.parse().unwrap(), None).unwrap()
}
