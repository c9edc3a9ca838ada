use bevy::prelude::AlphaMode;

/// How a piece is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Pass {
    Solid,
    Faded,
    /// The shadows on the table.
    Table,
    /// A flat, see-through glyph.
    Ink,
    /// A solid that takes no light.
    Unlit,
}

impl Pass {
    pub(super) const ALL: [Self; 5] =
        [Self::Solid, Self::Faded, Self::Table, Self::Ink, Self::Unlit];

    /// The table lies under all else that is see-through, wherever its middle is.
    pub(super) fn depth_bias(self) -> f32 {
        if self == Self::Table { -1e4 } else { 0.0 }
    }

    pub(super) fn alpha_mode(self) -> AlphaMode {
        if matches!(self, Self::Solid | Self::Unlit) { AlphaMode::Opaque } else { AlphaMode::Blend }
    }
}
