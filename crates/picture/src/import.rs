//! From a user's file to a picture.

use std::io::{Cursor, Read};

use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, Rgba, RgbaImage};
use resvg::{tiny_skia, usvg};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;

use crate::{Error, Picture};

const MOST_BYTES: u64 = 64_000_000;
const MOST_SIDE: u32 = 16_000;

impl Picture {
    /// The longest side that is kept of a slide's picture.
    pub const SLIDE: u32 = 1920;
    /// The same for a logo.
    pub const LOGO: u32 = 800;

    /// Reads a PNG, a JPEG or an SVG, and keeps no side longer than `most`.
    pub fn import(file: impl Read, most: u32) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        if file.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
            return Err(Error::TooLarge);
        }
        Self::of(match image::guess_format(&bytes) {
            Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => {
                let image = within(raster(&bytes, format)?, most);
                if format == ImageFormat::Jpeg && is_cut_short(&bytes) {
                    return Err(Error::Damaged("the file ends before the picture does".to_owned()));
                }
                image
            }
            _ if bytes.windows(4).any(|it| it == b"<svg") => drawing(&bytes, most)?,
            _ => return Err(Error::Foreign),
        })
    }
}

/// The way up that the camera was held.
pub(crate) fn raster(bytes: &[u8], format: ImageFormat) -> Result<DynamicImage, Error> {
    let (mut reader, mut limits) =
        (ImageReader::with_format(Cursor::new(bytes), format), Limits::default());
    (limits.max_image_width, limits.max_image_height) = (Some(MOST_SIDE), Some(MOST_SIDE));
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}

/// `image` fills the rest of such a JPEG with grey, and says nothing.
fn is_cut_short(jpeg: &[u8]) -> bool {
    let mut decoder = JpegDecoder::new(ZCursor::new(jpeg));
    decoder.set_incremental_mode(true);
    decoder.decode().is_err_and(|error| error.is_recoverable_eof())
}

pub(crate) fn within(image: DynamicImage, most: u32) -> RgbaImage {
    let mut image = image.into_rgba8();
    if image.width().max(image.height()) <= most {
        return image;
    }
    // Or the unseen colour of clear pixels would seep into the edges.
    scale_colours(&mut image, |alpha| alpha);
    let mut image = DynamicImage::from(image).resize(most, most, FilterType::Triangle).into_rgba8();
    scale_colours(&mut image, f32::recip);
    image
}

fn scale_colours(image: &mut RgbaImage, by_alpha: impl Fn(f32) -> f32) {
    for Rgba([colour @ .., alpha]) in image.pixels_mut().filter(|it| it[3] < u8::MAX) {
        let factor = by_alpha(f32::from(*alpha) / 255.0);
        *colour = colour.map(|part| (f32::from(part) * factor).round() as u8);
    }
}

fn drawing(bytes: &[u8], side: u32) -> Result<RgbaImage, Error> {
    let mut options = usvg::Options::default();
    let fonts = options.fontdb_mut();
    fonts.load_system_fonts();
    // Text whose font is not installed gets the serif, and would vanish if that were missing too.
    fonts.load_font_data(dejavu::sans_condensed::regular().to_vec());
    fonts.set_serif_family("DejaVu Sans");
    // Or it could draw any other picture of this computer's into a study that is then sent out.
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    let tree =
        usvg::Tree::from_data(bytes, &options).map_err(|it| Error::Damaged(it.to_string()))?;
    let size = [tree.size().width(), tree.size().height()];
    let scale = side as f32 / size[0].max(size[1]);
    let [width, height] = size.map(|it| ((it * scale).round() as u32).max(1));
    let mut pixmap = tiny_skia::Pixmap::new(width, height).ok_or(Error::TooLarge)?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    if pixmap.pixels().iter().all(|pixel| pixel.alpha() == 0) {
        return Err(Error::Blank);
    }
    RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).ok_or(Error::TooLarge)
}

#[cfg(test)]
mod tests {
    use image::codecs::jpeg::JpegEncoder;
    use image::{ImageEncoder, Rgb, RgbImage};

    use super::*;

    const LOGO: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10">
        <rect width="20" height="10" fill="#c02040"/></svg>"##;

    #[test]
    fn a_drawing_keeps_its_shape_its_colour_and_its_clear_ground() {
        let logo = Picture::import(LOGO.as_bytes(), 80).unwrap();
        let (size, pixels) = logo.pixels(80);
        assert_eq!(
            (size, &pixels[..4], pixels[4 * 79 + 3]),
            ([80, 20], &[192, 32, 64, 255][..], 0)
        );
        assert_eq!(Picture::try_from(String::from(logo.clone())).unwrap(), logo);
    }

    #[test]
    fn text_in_an_unknown_font_shows_and_an_empty_drawing_is_refused() {
        let import = |inside| {
            let svg = format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20">{inside}</svg>"#
            );
            Picture::import(svg.as_bytes(), 80)
        };
        assert!(import(r#"<text y="15" font-family="No Such Font">Toys</text>"#).is_ok());
        assert!(matches!(import(""), Err(Error::Blank)));
    }

    #[test]
    fn white_on_a_clear_ground_stays_white_when_it_shrinks() {
        let stripes = RgbaImage::from_fn(40, 40, |x, _| Rgba([255 * (x % 2) as u8; 4]));
        assert!(within(stripes.into(), 10).pixels().all(|it| it.0[..3] == [255; 3] && it[3] < 200));
    }

    #[test]
    fn a_photograph_is_turned_upright_made_small_and_loses_its_exif() {
        // One entry: the camera was turned by a quarter.
        let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0At home";
        let (photo, mut file) = (RgbImage::from_pixel(400, 200, Rgb([9, 99, 199])), Vec::new());
        let mut encoder = JpegEncoder::new(&mut file);
        encoder.set_exif_metadata(exif.to_vec()).unwrap();
        encoder.encode_image(&photo).unwrap();

        let picture = Picture::import(&file[..], 100).unwrap();
        assert_eq!(picture.size(), [50, 100]);
        let digits = picture.url().split_once(',').unwrap().1;
        let kept = base64::Engine::decode(&base64::prelude::BASE64_STANDARD, digits).unwrap();
        let has_place = |bytes: &[u8]| bytes.windows(7).any(|it| it == b"At home");
        assert!(has_place(&file) && !has_place(&kept));
    }

    #[test]
    fn a_photograph_is_refused_if_it_is_cut_short_but_not_for_a_film_after_its_end() {
        let (photo, mut file) =
            (RgbImage::from_fn(200, 200, |x, y| Rgb([(x * y) as u8; 3])), Vec::new());
        JpegEncoder::new(&mut file).encode_image(&photo).unwrap();
        let fault = Picture::import(&file[..file.len() / 2], 100).unwrap_err();
        assert!(fault.to_string().ends_with("ends before the picture does"), "{fault}");
        file.extend(b"ftypmp42\xff\xda");
        assert!(Picture::import(&file[..], 100).is_ok());
    }

    #[test]
    fn what_is_no_picture_is_named() {
        let fault = |bytes: &[u8]| Picture::import(bytes, 100).unwrap_err().to_string();
        for foreign in [&b""[..], b"1 1\n2 2\n", b"GIF89a"] {
            assert_eq!(fault(foreign), "it is not a PNG, JPEG or SVG picture");
        }
        for damaged in [&b"\x89PNG\r\n\x1a\n\0\0"[..], &LOGO.as_bytes()[..90]] {
            assert!(fault(damaged).starts_with("the picture is damaged"));
        }
        assert!(matches!(Picture::import(std::io::repeat(0), 100), Err(Error::TooLarge)));
        for url in
            ["https://example.com/a.png", "data:image/png;base64,\")", "data:image/png;base64,"]
        {
            assert!(Picture::try_from(url.to_owned()).is_err(), "{url}");
        }
    }
}
