use crate::viewer::palette::{self, Rgb};

/// A balance runs from White's colour through an even mid-tone to Black's.
pub(crate) fn shade_colour(is_balance: bool, shade: f64) -> Rgb {
    const EVEN: Rgb = Rgb::hex(0x8b99a6);
    let lead = (2.0 * shade - 1.0) as f32;
    match is_balance {
        true if lead >= 0.0 => EVEN.mix(Rgb::hex(0x262b33), lead),
        true => EVEN.mix(palette::TEXT, -lead),
        false => palette::heat(shade as f32),
    }
}
