use std::io::Write;

use crate::disk::MAKER;
use crate::look::PictureSize;

pub(super) fn write_png(
    out: impl Write,
    size: PictureSize,
    pixels: &[[u8; 4]],
) -> anyhow::Result<()> {
    let mut encoder = png::Encoder::new(out, size.width.into(), size.height.into());
    let is_opaque = pixels.iter().all(|&[.., alpha]| alpha == u8::MAX);
    encoder.set_color(if is_opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
    encoder.add_text_chunk("Software".into(), MAKER.into())?;
    let mut writer = encoder.write_header()?;
    match is_opaque {
        true => writer.write_image_data(opaque(pixels).as_flattened())?,
        false => writer.write_image_data(pixels.as_flattened())?,
    }
    Ok(writer.finish()?)
}

pub(super) fn opaque(pixels: &[[u8; 4]]) -> Vec<[u8; 3]> {
    pixels.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect()
}
