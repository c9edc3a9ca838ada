use super::Params;
use crate::pegs::Peg;

/// A turn or reflection of the base that takes a board's pegs onto its pegs, and so every game to
/// one with the same verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    /// For x and y: the last coordinate, if that axis is reversed.
    reversed: [Option<usize>; 2],
    /// Whether x and y then change places.
    transposes: bool,
}

impl Symmetry {
    /// Where a peg of the board goes.
    pub fn image(self, peg: Peg) -> Peg {
        let along =
            |axis: usize, at: usize| self.reversed[axis].map_or(at, |last| last.abs_diff(at));
        let (x, y) = (along(0, peg.x()), along(1, peg.y()));
        if self.transposes { Peg::new(y, x) } else { Peg::new(x, y) }
    }
}

impl Params {
    /// The symmetries that move the pegs in different ways, starting with the one that moves none.
    /// There are 8 on a whole square base, 4 on an oblong, 2 on a wall, and always 1, 2, 4 or 8.
    pub fn symmetries(self) -> Vec<Symmetry> {
        let images = |symmetry: Symmetry| self.pegs().map(move |peg| symmetry.image(peg));
        let mut found: Vec<Symmetry> = Vec::new();
        for bits in 0..if self.width == self.depth { 8 } else { 4 } {
            let reversed = |bit: u8, side: usize| (bits & bit != 0).then_some(side - 1);
            let symmetry = Symmetry {
                reversed: [reversed(1, self.width()), reversed(2, self.depth())],
                transposes: bits & 4 != 0,
            };
            if images(symmetry).all(|image| self.has_peg(image))
                && found.iter().all(|&known| images(known).ne(images(symmetry)))
            {
                found.push(symmetry);
            }
        }
        found
    }
}
