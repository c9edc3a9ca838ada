//! How a piece takes the light, and what is drawn on it. `finish.wgsl` reads it.

use pegline_toy::Substance;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Finish {
    surface: Surface,
    marking: Option<Marking>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Surface {
    Matte,
    Flat,
    Glossy,
    Metal,
    Glass,
    FineWood,
    OpenWood,
    FiguredWood,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Marking {
    /// A rim of the accent colour.
    Halo,
    /// Stripes of the backdrop.
    Hatch,
    /// A white band across.
    Band,
    /// A white ring.
    Ring,
    /// So much is left of it, from a bubble at 0 to all at 1.
    Faded(f32),
}

impl Finish {
    pub(crate) const MATTE: Self = Self::plain(Surface::Matte);
    /// Unlit.
    pub(crate) const FLAT: Self = Self::plain(Surface::Flat);
    pub(crate) const GLOSSY: Self = Self::plain(Surface::Glossy);

    const fn plain(surface: Surface) -> Self {
        Self { surface, marking: None }
    }

    pub(crate) const fn of(substance: Substance) -> Self {
        Self::plain(match substance {
            Substance::Beech | Substance::Maple => Surface::FineWood,
            Substance::Oak => Surface::OpenWood,
            Substance::Walnut => Surface::FiguredWood,
            Substance::GlossPlastic => Surface::Glossy,
            Substance::MattPlastic => Surface::Matte,
            Substance::Steel | Substance::Brass | Substance::Aluminium => Surface::Metal,
            Substance::Glass => Surface::Glass,
        })
    }

    pub(crate) fn marked(self, marking: Marking) -> Self {
        let changes_nothing = matches!(marking, Marking::Faded(left) if left >= 1.0);
        if changes_nothing { self } else { Self { marking: Some(marking), ..self } }
    }

    pub(super) fn is_lit(self) -> bool {
        self.surface != Surface::Flat
    }

    pub(super) fn is_faded(self) -> bool {
        matches!(self.marking, Some(Marking::Faded(_)))
    }

    /// The top byte of a mesh tag.
    pub(super) fn byte(self) -> u8 {
        let marking = match self.marking {
            None => 0,
            Some(Marking::Halo) => 1,
            Some(Marking::Hatch) => 2,
            Some(Marking::Band) => 3,
            Some(Marking::Ring) => 4,
            Some(Marking::Faded(left)) => 8 + (23.0 * left).round() as u8,
        };
        marking << 3 | self.surface as u8
    }
}
