use std::io::Write;

use crate::disk::MAKER;
use crate::look::PictureSize;

pub(super) fn write_png(
    out: impl Write,
    size: PictureSize,
    pixels: &[[u8; 3]],
) -> anyhow::Result<()> {
    let mut encoder = png::Encoder::new(out, size.width.into(), size.height.into());
    encoder.set_color(png::ColorType::Rgb);
    encoder.add_text_chunk("Software".into(), MAKER.into())?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    Ok(writer.finish()?)
}
