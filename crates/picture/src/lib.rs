//! A user's logo or photograph. It is made small and written afresh, so that a study which holds it
//! needs no other file, and gives away nothing of the original's, such as where it was taken.

mod import;

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Cursor;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, GenericImageView, ImageFormat, RgbaImage, imageops};
use serde::{Deserialize, Serialize};

/// An opaque picture whose PNG is larger is a photograph, and is kept as a JPEG.
const MOST_PNG_BYTES: usize = 400_000;
const JPEG_QUALITY: u8 = 90;

/// A PNG or a JPEG that is known to decode. It is saved as a `data:` URL.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Picture {
    fingerprint: u64,
    size: [u32; 2],
    url: Arc<str>,
}

/// Why something cannot be used as a picture.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The file cannot be read.
    #[error(transparent)]
    Unreadable(#[from] std::io::Error),
    /// It is a file of another kind.
    #[error("it is not a PNG, JPEG or SVG picture")]
    Foreign,
    /// The file, or the picture in it, is beyond the limit.
    #[error("it is too large: a picture may have 64 MB and 16,000 pixels a side")]
    TooLarge,
    /// An SVG that draws nothing.
    #[error("nothing shows in it. Pictures that an SVG only links to are left out")]
    Blank,
    /// It begins as a picture, and goes wrong.
    #[error("the picture is damaged: {0}")]
    Damaged(String),
}

impl Picture {
    /// A part of a frame, which is `width` wide and in rows from the top. `None` if the part is empty.
    pub fn cut_from(frame: &[[u8; 4]], width: u32, [x, y, across, down]: [u32; 4]) -> Option<Self> {
        let height = (frame.len() as u32).checked_div(width)?;
        let frame = RgbaImage::from_raw(width, height, frame.as_flattened().to_vec())?;
        Self::of(imageops::crop_imm(&frame, x, y, across, down).to_image()).ok()
    }

    /// Width and height in pixels.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// It needs no escaping in HTML, SVG or CSS.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Its size and its red, green, blue and alpha, with no side longer than `most`.
    pub fn pixels(&self, most: u32) -> ([u32; 2], Vec<u8>) {
        let image = import::within(decode(&self.url).unwrap_or_default(), most);
        (image.dimensions().into(), image.into_raw())
    }

    fn of(image: RgbaImage) -> Result<Self, Error> {
        let (mut format, mut bytes) = (ImageFormat::Png, Vec::new());
        image.write_to(&mut Cursor::new(&mut bytes), format)?;
        if bytes.len() > MOST_PNG_BYTES && image.pixels().all(|pixel| pixel[3] == u8::MAX) {
            (format, bytes) = (ImageFormat::Jpeg, Vec::new());
            JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY).encode_image(&image)?;
        }
        Ok(Self::new(opening(format) + &BASE64_STANDARD.encode(bytes), image.dimensions()))
    }

    fn new(url: String, size: (u32, u32)) -> Self {
        let mut hasher = DefaultHasher::new();
        url.hash(&mut hasher);
        Self { fingerprint: hasher.finish(), size: size.into(), url: url.into() }
    }
}

fn opening(format: ImageFormat) -> String {
    format!("data:{};base64,", format.to_mime_type())
}

fn decode(url: &str) -> Result<DynamicImage, Error> {
    let of_format = |format| Some((format, url.strip_prefix(&opening(format))?));
    let (format, digits) =
        (of_format(ImageFormat::Png).or_else(|| of_format(ImageFormat::Jpeg)))
            .ok_or_else(|| Error::Damaged("it is no data: URL of a PNG or a JPEG".to_owned()))?;
    let bytes = BASE64_STANDARD.decode(digits).map_err(|it| Error::Damaged(it.to_string()))?;
    import::raster(&bytes, format)
}

impl TryFrom<String> for Picture {
    type Error = Error;

    fn try_from(url: String) -> Result<Self, Error> {
        let size = decode(&url)?.dimensions();
        Ok(Self::new(url, size))
    }
}

impl From<Picture> for String {
    fn from(picture: Picture) -> Self {
        picture.url().to_owned()
    }
}

impl From<image::ImageError> for Error {
    fn from(error: image::ImageError) -> Self {
        match error {
            image::ImageError::Limits(_) => Self::TooLarge,
            error => Self::Damaged(error.to_string()),
        }
    }
}

impl Hash for Picture {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.fingerprint.hash(hasher);
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({:?}, {:x})", self.size, self.fingerprint)
    }
}
