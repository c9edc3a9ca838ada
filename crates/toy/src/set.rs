//! A toy made for one board: what is in the box.

use pegline_rules::pegs::{Colour, Params};

use crate::{Fineness, Length, Material, Mesh, SizeError, Toy};

/// The room between the toy and each wall of its box.
const PACKING: Length = Length::mm(3.0);

/// A toy for one board, which can be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Set {
    toy: Toy,
    board: Params,
    /// Black's and White's.
    needed: [u16; 2],
}

/// One line of the list of parts.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    /// `Base`, `Peg` or `Red ball`.
    pub name: String,
    /// How many are in the box.
    pub count: usize,
    /// What it is made of.
    pub material: Material,
    /// Its measures, in the toy's unit.
    pub size: String,
    /// As it stands in the toy.
    pub mesh: Mesh,
}

impl Part {
    /// The weight of all of them, solid.
    pub fn grams(&self) -> f64 {
        self.count as f64 * self.mesh.volume() * self.material.substance.grams_a_cubic_mm()
    }
}

impl Set {
    /// Unless the toy says how many balls it has, it has `balls` in all, or else enough to fill the
    /// board.
    pub fn new(toy: Toy, board: Params, balls: Option<u16>) -> Result<Self, SizeError> {
        toy.check()?;
        let moves = 1..=board.cell_count();
        let to_fill =
            |colour| moves.clone().filter(|&it| board.rules().mover_of(it) == colour).count();
        let half =
            balls.filter(|&all| usize::from(all) < board.cell_count()).map(|all| all.div_ceil(2));
        let needed = Colour::ALL.map(|it| half.unwrap_or(to_fill(it) as u16).max(1));
        Ok(Self { toy, board, needed })
    }

    /// Its design.
    pub const fn toy(self) -> Toy {
        self.toy
    }

    /// Its board.
    pub const fn board(self) -> Params {
        self.board
    }

    /// Black's and White's.
    pub fn balls(self) -> [u16; 2] {
        self.needed.map(|needed| self.toy.balls.unwrap_or(needed))
    }

    /// What to say if the toy has fewer balls than its board needs.
    pub fn shortage(self) -> Option<String> {
        let (has, needed) = (self.toy.balls?, self.needed[0].max(self.needed[1]));
        (has < needed).then(|| format!("A side may run out: a game on this board can take {needed} of its balls, not {has}."))
    }

    /// Width, depth and height, with its pegs full.
    pub fn size(self) -> [Length; 3] {
        self.toy.sizes.whole(self.board)
    }

    /// The inside of a box for the toy as it stands. The balls travel on the pegs, and any that
    /// are left over lie on top.
    pub fn box_size(self) -> [Length; 3] {
        let ([width, depth, height], ball) = (self.size(), self.toy.sizes.ball);
        let spare =
            usize::from(self.balls().iter().sum::<u16>()).saturating_sub(self.board.cell_count());
        let a_layer: usize =
            [width, depth].iter().map(|side| (side.as_mm() / ball.as_mm()) as usize).product();
        [width, depth, height + ball * spare.div_ceil(a_layer) as f64]
            .map(|side| side + PACKING * 2.0)
    }

    /// Without the box.
    pub fn grams(self) -> f64 {
        self.parts().iter().map(Part::grams).sum()
    }

    /// The base, the pegs, Black's balls and White's.
    pub fn parts(self) -> [Part; 4] {
        self.parts_with(Length::default())
    }

    /// With every hole and socket wider by `clearance`.
    pub(crate) fn parts_with(self, clearance: Length) -> [Part; 4] {
        let Self { toy: Toy { sizes, materials, unit, .. }, board, .. } = self;
        let ([width, depth], symbol) = (sizes.base(board).map(|it| unit.count(it)), unit.symbol());
        let base = Part {
            name: "Base".into(),
            count: 1,
            material: materials.base,
            size: format!("{width} × {depth} × {}", unit.show(sizes.thickness)),
            mesh: sizes.base_mesh(board, Some(sizes.peg + clearance), Fineness::Fine),
        };
        let peg = Part {
            name: "Peg".into(),
            count: board.peg_count(),
            material: materials.pegs,
            size: format!("Ø {} × {}", unit.count(sizes.peg), unit.show(sizes.peg_length(board))),
            mesh: sizes.peg_mesh(board, Fineness::Fine),
        };
        let [black, white] = Colour::ALL.map(|colour| Part {
            name: format!("{} ball", materials.sides().name(colour)),
            count: self.balls()[colour.index()].into(),
            material: materials.balls(colour),
            size: format!(
                "Ø {}, hole Ø {} {symbol}",
                unit.count(sizes.ball),
                unit.count(sizes.hole)
            ),
            mesh: sizes.ball_mesh(clearance, Fineness::Fine),
        });
        [base, peg, black, white]
    }
}
