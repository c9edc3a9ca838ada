use super::Params;
use crate::pegs::Peg;

/// A board that people know by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    /// What to call it.
    pub name: &'static str,
    /// The board.
    pub params: Params,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[
        Self::whole("Score Four", [4, 4, 4], 4),
        Self::whole("Connect Four", [7, 1, 6], 4),
        Self::whole("Tic-tac-toe", [3, 3, 1], 3),
        Self::whole("5 × 5 × 4", [5, 5, 4], 4),
        Self::whole("5 × 5 without its centre", [5, 5, 5], 4).without(Peg::new(2, 2)),
    ];

    const fn whole(name: &'static str, sides: [usize; 3], m: usize) -> Self {
        Self { name, params: Params::block(sides, m) }
    }

    const fn without(mut self, peg: Peg) -> Self {
        self.params.remove(peg);
        self
    }
}
