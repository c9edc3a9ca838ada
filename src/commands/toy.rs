//! The options that design the toy. Each changes only what it names, so a saved study keeps the
//! rest of its own.

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pegline_toy::{Length, Material, Materials, Outline, Preset, Toy, Unit};

use super::terminal::print_warning;

#[derive(clap::Args)]
#[command(next_help_heading = "The toy (lengths in millimetres, or as in 0.75in)")]
pub(super) struct ToyArgs {
    /// A ball's diameter. Lengths that are not given keep their proportion to it [default: 20]
    #[arg(long, value_name = "MM", allow_negative_numbers = true)]
    ball: Option<Length>,

    /// The diameter of its hole [default: 5]
    #[arg(long, value_name = "MM", allow_negative_numbers = true)]
    hole: Option<Length>,

    /// A peg's diameter [default: 4]
    #[arg(long, value_name = "MM", allow_negative_numbers = true)]
    peg: Option<Length>,

    /// From peg to peg [default: 30]
    #[arg(long, value_name = "MM", allow_negative_numbers = true)]
    pitch: Option<Length>,

    /// From the outer balls to the edge of the base [default: 10]
    #[arg(long, value_name = "MM", allow_negative_numbers = true)]
    margin: Option<Length>,

    /// That of the base [default: 12]
    #[arg(long, value_name = "MM", allow_negative_numbers = true)]
    thickness: Option<Length>,

    /// Whether the base is a rectangle, or follows the pegs that stand [default: rectangle]
    #[arg(long, ignore_case = true, value_parser = one_of(OUTLINES))]
    outline: Option<Outline>,

    /// The balls of each colour [default: as many as the board needs]
    #[arg(long, value_name = "K")]
    balls_each: Option<u16>,

    /// A set of materials [default: Classic]
    #[arg(long, ignore_case = true, value_parser = one_of(Preset::ALL.map(|it| (it.name, it.materials))))]
    preset: Option<Materials>,

    /// One of beech, maple, oak, walnut, gloss, matt, steel, brass, aluminium and glass, with a
    /// colour if you like: gloss:red, oak:#704020
    #[arg(long, value_name = "MATERIAL")]
    base_material: Option<Material>,

    /// The same for the pegs
    #[arg(long, value_name = "MATERIAL")]
    peg_material: Option<Material>,

    /// The same for the balls of the side that moves first
    #[arg(long, value_name = "MATERIAL")]
    black_material: Option<Material>,

    /// The same for the other side
    #[arg(long, value_name = "MATERIAL")]
    white_material: Option<Material>,

    /// What lengths and weights are shown in. It does not change how they are typed [default: mm]
    #[arg(long, ignore_case = true, value_parser = one_of([Unit::Millimetres, Unit::Inches].map(|it| (it.symbol(), it))))]
    show_in: Option<Unit>,
}

const OUTLINES: [(&str, Outline); 2] = [("rectangle", Outline::Rectangle), ("pegs", Outline::Pegs)];

impl ToyArgs {
    pub(super) fn applied_to(
        &self,
        Toy { sizes, materials, balls, unit }: Toy,
    ) -> anyhow::Result<Toy> {
        let mut sizes =
            self.ball.filter(|&ball| ball != sizes.ball).map_or(sizes, |it| sizes.scaled_to(it));
        sizes.hole = self.hole.unwrap_or(sizes.hole);
        sizes.peg = self.peg.unwrap_or(sizes.peg);
        sizes.pitch = self.pitch.unwrap_or(sizes.pitch);
        sizes.margin = self.margin.unwrap_or(sizes.margin);
        sizes.thickness = self.thickness.unwrap_or(sizes.thickness);
        sizes.outline = self.outline.unwrap_or(sizes.outline);
        let preset = self.preset.unwrap_or(materials);
        let materials = Materials {
            base: self.base_material.unwrap_or(preset.base),
            pegs: self.peg_material.unwrap_or(preset.pegs),
            black: self.black_material.unwrap_or(preset.black),
            white: self.white_material.unwrap_or(preset.white),
        };
        let toy = Toy {
            sizes,
            materials,
            balls: self.balls_each.or(balls),
            unit: self.show_in.unwrap_or(unit),
        };
        toy.check().context("the toy cannot be built")?;
        materials.confusion().into_iter().for_each(|it| print_warning(it.warning()));
        Ok(toy)
    }
}

/// The options that ask for a toy as it looks.
#[cfg(feature = "viewer")]
pub(crate) fn flags(Toy { mut sizes, materials, unit, .. }: Toy) -> Vec<String> {
    let Materials { base, pegs, black, white } = materials;
    let lengths = pegline_toy::Dimension::ALL
        .map(|it| format!("--{}={}", it.key(), it.of(&mut sizes).as_mm()));
    let outline = OUTLINES.into_iter().filter(|(_, it)| *it == sizes.outline);
    let materials = [("base", base), ("peg", pegs), ("black", black), ("white", white)];
    (lengths.into_iter())
        .chain(outline.map(|(name, _)| format!("--outline={name}")))
        .chain(materials.map(|(part, material)| format!("--{part}-material={material}")))
        .chain([format!("--show-in={}", unit.symbol())])
        .collect()
}

fn one_of<T: Copy + Send + Sync + 'static, const COUNT: usize>(
    named: [(&'static str, T); COUNT],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(named.map(|(name, _)| name)).map(move |typed| {
        let found = named.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(&typed));
        found.expect("clap lets only these names through").1
    })
}
