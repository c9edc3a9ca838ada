//! Lengths, and the units that they are typed and shown in.

use std::fmt;
use std::ops::{Add, Mul, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const MM_AN_INCH: f64 = 25.4;
const GRAMS_AN_OUNCE: f64 = 28.349_523_125;

/// Whole micrometres, so that millimetres and inches are both exact. It is stored in millimetres.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "f64", into = "f64")]
pub struct Length(u32);

/// Text or a number that is no length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a length is from 0 to 100 m, written as 20 (millimetres), 2cm, 0.75in or 3/4in")]
pub struct LengthError;

impl Length {
    /// The nearest length that is not negative.
    pub const fn mm(millimetres: f64) -> Self {
        Self((millimetres * 1000.0 + 0.5) as u32)
    }

    /// In millimetres.
    pub fn as_mm(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    /// In millimetres, as meshes have them.
    pub fn as_f32(self) -> f32 {
        self.as_mm() as f32
    }
}

impl TryFrom<f64> for Length {
    type Error = LengthError;

    fn try_from(mm: f64) -> Result<Self, LengthError> {
        (0.0..=100_000.0).contains(&mm).then(|| Self::mm(mm)).ok_or(LengthError)
    }
}

impl From<Length> for f64 {
    fn from(length: Length) -> Self {
        length.as_mm()
    }
}

impl FromStr for Length {
    type Err = LengthError;

    fn from_str(text: &str) -> Result<Self, LengthError> {
        Unit::Millimetres.read(text)
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} mm", self.as_mm())
    }
}

impl Add for Length {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Never less than 0.
impl Sub for Length {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<f64> for Length {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::mm(self.as_mm() * factor)
    }
}

/// Millimetres and grams, or inches and ounces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unit {
    /// With grams.
    #[default]
    #[serde(rename = "mm")]
    Millimetres,
    /// With ounces.
    #[serde(rename = "in")]
    Inches,
}

impl Unit {
    /// `mm` or `in`.
    pub const fn symbol(self) -> &'static str {
        match self {
            Self::Millimetres => "mm",
            Self::Inches => "in",
        }
    }

    /// So many of this unit.
    pub fn times(self, count: f64) -> Length {
        Length::mm(count * self.in_mm())
    }

    /// How many of this unit `length` is, as finely as a workshop measures.
    pub fn count(self, length: Length) -> f64 {
        let steps = if self == Self::Inches { 1000.0 } else { 100.0 };
        (steps * length.as_mm() / self.in_mm()).round() / steps
    }

    /// `20 mm` or `0.787 in`.
    pub fn show(self, length: Length) -> String {
        format!("{} {}", self.count(length), self.symbol())
    }

    /// `130 × 130 × 90 mm`, each side rounded up.
    pub fn show_size(self, sides: [Length; 3]) -> String {
        let steps = if self == Self::Inches { 10.0 } else { 1.0 };
        let sides = sides.map(|side| ((steps * self.count(side)).ceil() / steps).to_string());
        format!("{} {}", sides.join(" × "), self.symbol())
    }

    /// To two figures, since no density is known more closely.
    pub fn show_weight(self, grams: f64) -> String {
        let (amount, symbol) = match (self, grams / GRAMS_AN_OUNCE) {
            (Self::Millimetres, _) if grams < 995.0 => (grams, "g"),
            (Self::Millimetres, _) => (grams / 1000.0, "kg"),
            (Self::Inches, ounces) if ounces < 16.0 => (ounces, "oz"),
            (Self::Inches, ounces) => (ounces / 16.0, "lb"),
        };
        let rounded: f64 = format!("{amount:.1e}").parse().unwrap_or(amount);
        format!("{rounded} {symbol}")
    }

    /// A number or a fraction such as `1 1/2`, in this unit unless it names another.
    pub fn read(self, text: &str) -> Result<Length, LengthError> {
        let text = text.trim().to_lowercase();
        let units = [("mm", 1.0), ("cm", 10.0), ("in", MM_AN_INCH), ("\"", MM_AN_INCH)];
        let named = units.into_iter().find_map(|(end, mm)| Some((text.strip_suffix(end)?, mm)));
        let (amount, mm) = named.unwrap_or((&text, self.in_mm()));
        let (above, below) = amount.split_once('/').unwrap_or((amount, "1"));
        let (whole, above) =
            above.trim().split_once(' ').filter(|_| amount.contains('/')).unwrap_or(("0", above));
        let number = |part: &str| part.trim().parse::<f64>().map_err(|_| LengthError);
        Length::try_from(mm * (number(whole)? + number(above)? / number(below)?))
    }

    const fn in_mm(self) -> f64 {
        match self {
            Self::Millimetres => 1.0,
            Self::Inches => MM_AN_INCH,
        }
    }
}
