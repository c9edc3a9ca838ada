//! What the whole toy is made of.

use pegline_rules::pegs::Colour;
use serde::{Deserialize, Serialize};

use crate::Substance::{
    Aluminium, Beech, Brass, Glass, GlossPlastic, Maple, MattPlastic, Oak, Steel, Walnut,
};
use crate::{Confusion, Material, Sides};

/// A material for each kind of part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Materials {
    /// The base.
    pub base: Material,
    /// The pegs.
    pub pegs: Material,
    /// The balls of the side that logs call Black.
    pub black: Material,
    /// Those of the other side.
    pub white: Material,
}

/// Materials that go well together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    /// One word.
    pub name: &'static str,
    /// What it is made of.
    pub materials: Materials,
}

impl Preset {
    /// The default first.
    pub const ALL: [Self; 6] = [
        Self::new(
            "Classic",
            [Beech.natural(), Maple.natural(), GlossPlastic.dyed(0x1d2026), GlossPlastic.natural()],
        ),
        Self::new(
            "Heirloom",
            [Walnut.natural(), Brass.natural(), Walnut.natural(), Maple.natural()],
        ),
        Self::new(
            "Playroom",
            [
                GlossPlastic.dyed(0x1f5fb8),
                GlossPlastic.dyed(0x1f5fb8),
                GlossPlastic.dyed(0xd42a24),
                GlossPlastic.dyed(0xfbd73c),
            ],
        ),
        Self::new(
            "Nordic",
            [
                Oak.natural(),
                Maple.natural(),
                MattPlastic.dyed(0x1f5f66),
                MattPlastic.dyed(0xf0a593),
            ],
        ),
        Self::new(
            "Executive",
            [Aluminium.natural(), Steel.natural(), Steel.dyed(0x4a4e57), Brass.natural()],
        ),
        Self::new(
            "Marbles",
            [MattPlastic.natural(), Steel.natural(), Glass.dyed(0x1c56d0), Glass.dyed(0xf5a028)],
        ),
    ];

    const fn new(name: &'static str, [base, pegs, black, white]: [Material; 4]) -> Self {
        Self { name, materials: Materials { base, pegs, black, white } }
    }
}

impl Default for Materials {
    fn default() -> Self {
        Preset::ALL[0].materials
    }
}

impl Materials {
    /// That of one side's balls.
    pub const fn balls(self, colour: Colour) -> Material {
        match colour {
            Colour::Black => self.black,
            Colour::White => self.white,
        }
    }

    /// The two sides' names and colours.
    pub fn sides(self) -> Sides {
        Sides::of([self.black, self.white])
    }

    /// Who would find the sides hard to tell apart, if anyone.
    pub fn confusion(self) -> Option<Confusion> {
        Confusion::between([self.black.tint, self.white.tint])
    }
}
