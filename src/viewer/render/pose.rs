//! A pose lists every piece of a board at one instant. Both games describe themselves this way,
//! and `board` makes the entities match.

use bevy::prelude::*;
use pegline_toy::Material;

use super::finish::Finish;
use super::footing::Footing;
use super::glyphs::Glyph;
use super::lens::Lens;
use super::pass::Pass;
use super::shapes::Shape;
use crate::look::Backdrop;
use crate::viewer::palette::{self, Rgb};

/// What a piece stands for. It keeps its entity from one frame to the next.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Part {
    pub(crate) name: &'static str,
    pub(crate) number: usize,
    /// An annotation casts no shadow.
    pub(crate) is_annotation: bool,
}

impl Part {
    pub(crate) const BASE: Self = Self::solid("base");
    /// A highlight, label or preview.
    pub(crate) const MARK: Self = Self::annotation("mark");
    pub(super) const SPOT: Self = Self::solid("spot");

    pub(crate) const fn solid(name: &'static str) -> Self {
        Self { name, number: 0, is_annotation: false }
    }

    pub(crate) const fn annotation(name: &'static str) -> Self {
        Self { is_annotation: true, ..Self::solid(name) }
    }

    pub(crate) const fn numbered(self, number: usize) -> Self {
        Self { number, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Piece {
    pub(super) part: Part,
    pub(super) shape: Shape,
    pub(super) pass: Pass,
    pub(super) transform: Transform,
    /// The colour, and the finish or the glyph, as the shader reads them.
    pub(super) tag: u32,
}

impl Piece {
    /// The base has a shadow too, but that is worked out from its edge.
    pub(super) fn casts_shadow(&self) -> bool {
        self.pass == Pass::Solid && self.shape != Shape::Base && !self.part.is_annotation
    }
}

pub(crate) struct Pose {
    pub(crate) lens: Lens,
    /// A see-through one still has a colour, for glass and metal to show.
    pub(super) backdrop: LinearRgba,
    pub(super) footing: Footing,
    pub(super) pieces: Vec<Piece>,
}

impl Pose {
    /// With the base alone, on its table.
    pub(crate) fn new(lens: Lens, backdrop: Backdrop, footing: Footing, base: Material) -> Self {
        let colour = Color::from(Rgb::from(backdrop.tint()))
            .with_alpha((backdrop != Backdrop::Transparent).into());
        let mut pose = Self { lens, backdrop: colour.into(), footing, pieces: Vec::new() };
        pose.solid(
            Part::BASE,
            Shape::Base,
            Transform::IDENTITY,
            base.tint.into(),
            Finish::of(base.substance),
        );
        pose.push(
            Part::BASE,
            Shape::Table,
            Pass::Table,
            Transform::IDENTITY,
            palette::DARK,
            Glyph::SHADE.0,
        );
        pose
    }

    pub(crate) fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    /// Leaves what a photograph would show.
    pub(crate) fn drop_annotations(&mut self) {
        self.pieces.retain(|piece| !piece.part.is_annotation);
    }

    pub(crate) fn solid(
        &mut self,
        part: Part,
        shape: Shape,
        at: Transform,
        colour: Rgb,
        finish: Finish,
    ) {
        let pass = match finish {
            _ if finish.is_faded() => Pass::Faded,
            _ if finish.is_lit() => Pass::Solid,
            _ => Pass::Unlit,
        };
        self.push(part, shape, pass, at, colour, finish.byte());
    }

    pub(crate) fn ball(
        &mut self,
        part: Part,
        centre: Vec3,
        diameter: f32,
        colour: Rgb,
        finish: Finish,
    ) {
        const SMALLEST_SMOOTH_BALL: f32 = 20.0;
        let small = diameter * self.lens.points_per_unit() < SMALLEST_SMOOTH_BALL;
        let shape = if small { Shape::Bead } else { Shape::Ball };
        self.solid(part, shape, sized(centre, Vec3::splat(diameter)), colour, finish);
    }

    pub(crate) fn rod(
        &mut self,
        part: Part,
        [from, to]: [Vec3; 2],
        width: f32,
        colour: Rgb,
        finish: Finish,
    ) {
        let Ok((direction, length)) = Dir3::new_and_length(to - from) else { return };
        let at = sized(from.midpoint(to), Vec3::new(width, length, width))
            .with_rotation(Quat::from_rotation_arc(Vec3::Y, *direction));
        self.solid(part, Shape::Rod, at, colour, finish);
    }

    /// A glyph that faces the camera.
    pub(crate) fn sign(&mut self, part: Part, glyph: Glyph, centre: Vec3, size: f32, colour: Rgb) {
        let at = sized(centre, Vec3::splat(size)).with_rotation(self.lens.rotation);
        self.push(part, Shape::Card, Pass::Ink, at, colour, glyph.0);
    }

    /// A line of glyphs that faces the camera.
    pub(crate) fn text(&mut self, part: Part, text: &str, centre: Vec3, size: f32, colour: Rgb) {
        let advance = self.lens.rotation * Vec3::X * size * Glyph::ADVANCE;
        let first = centre - advance * (text.chars().count() as f32 - 1.0) / 2.0;
        for (index, letter) in text.chars().enumerate() {
            let Some(glyph) = Glyph::letter(letter) else { continue };
            self.sign(part, glyph, first + advance * index as f32, size, colour);
        }
    }

    /// A ring round the outline of a ball.
    pub(crate) fn encircle(&mut self, centre: Vec3, diameter: f32, colour: Rgb) {
        let front = self.lens.forward(centre, diameter * 0.55);
        self.sign(Part::MARK, Glyph::RING, front, diameter * 1.24, colour);
    }

    /// A number on the face of a ball of the colour `on`.
    pub(crate) fn inscribe(&mut self, number: impl ToString, centre: Vec3, diameter: f32, on: Rgb) {
        let digits = number.to_string();
        let size = diameter * (0.76 - 0.1 * digits.len() as f32);
        let front = self.lens.forward(centre, diameter * 0.56);
        self.text(Part::MARK, &digits, front, size, on.legible());
    }

    /// A glyph that lies flat.
    pub(crate) fn decal(&mut self, part: Part, glyph: Glyph, centre: Vec3, size: f32, colour: Rgb) {
        let flat = Quat::from_rotation_x(-std::f32::consts::FRAC_PI_2);
        self.push(
            part,
            Shape::Card,
            Pass::Ink,
            sized(centre, Vec3::splat(size)).with_rotation(flat),
            colour,
            glyph.0,
        );
    }

    /// A soft spot under a piece, for the fast material, which has no shadows of its own.
    pub(crate) fn spot_under(&mut self, foot: Vec3, size: f32) {
        self.decal(Part::SPOT, Glyph::SHADE, foot + Vec3::Y * 0.02, size, palette::DARK);
    }

    fn push(
        &mut self,
        part: Part,
        shape: Shape,
        pass: Pass,
        transform: Transform,
        Rgb([r, g, b]): Rgb,
        style: u8,
    ) {
        // A piece that has shrunk away has no normals to light.
        if transform.scale.min_element() > 1e-3 {
            self.pieces.push(Piece {
                part,
                shape,
                pass,
                transform,
                tag: u32::from_le_bytes([r, g, b, style]),
            });
        }
    }
}

pub(crate) fn sized(centre: Vec3, size: Vec3) -> Transform {
    Transform::from_translation(centre).with_scale(size)
}
