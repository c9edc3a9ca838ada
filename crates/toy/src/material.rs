//! What one part is made of.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Tint, TintError};

/// A wood, a plastic, a metal or glass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "their names say it")]
pub enum Substance {
    Beech,
    Maple,
    Oak,
    Walnut,
    GlossPlastic,
    MattPlastic,
    Steel,
    Brass,
    Aluminium,
    Glass,
}

/// A substance in a colour, written `walnut` or `gloss:#c0392b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Material {
    /// What it is.
    pub substance: Substance,
    /// Its own colour, or that of its stain, dye or plating.
    pub tint: Tint,
}

/// Text that is no material.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MaterialError {
    /// Before the colon.
    #[error("{0:?} is no material: choose from {all}, with a colour if you like, as in gloss:red",
        all = Substance::ALL.map(Substance::key).join(", "))]
    Substance(String),
    /// After it.
    #[error(transparent)]
    Tint(#[from] TintError),
}

struct Facts {
    key: &'static str,
    name: &'static str,
    tint: u32,
    /// Grams in a cubic centimetre: of wood that is air-dry, and of ABS for the plastics.
    density: f64,
}

impl Substance {
    /// In the order in which they are offered.
    pub const ALL: [Self; 10] = [
        Self::Beech,
        Self::Maple,
        Self::Oak,
        Self::Walnut,
        Self::GlossPlastic,
        Self::MattPlastic,
        Self::Steel,
        Self::Brass,
        Self::Aluminium,
        Self::Glass,
    ];

    const fn facts(self) -> Facts {
        let (key, name, tint, density) = match self {
            Self::Beech => ("beech", "Beech", 0xd2a877, 0.72),
            Self::Maple => ("maple", "Maple", 0xe8d0a8, 0.70),
            Self::Oak => ("oak", "Oak", 0xc39c68, 0.72),
            Self::Walnut => ("walnut", "Walnut", 0x65432e, 0.62),
            Self::GlossPlastic => ("gloss", "Gloss plastic", 0xf6f3ec, 1.05),
            Self::MattPlastic => ("matt", "Matt plastic", 0xf6f3ec, 1.05),
            Self::Steel => ("steel", "Steel", 0xc4c7cb, 7.85),
            Self::Brass => ("brass", "Brass", 0xe3bf72, 8.5),
            Self::Aluminium => ("aluminium", "Aluminium", 0xe2e4e7, 2.7),
            Self::Glass => ("glass", "Glass", 0xeaf4f4, 2.5),
        };
        Facts { key, name, tint, density }
    }

    /// As it is typed: `gloss`.
    pub const fn key(self) -> &'static str {
        self.facts().key
    }

    /// As it is shown: `Gloss plastic`.
    pub const fn name(self) -> &'static str {
        self.facts().name
    }

    /// In its own colour.
    pub const fn natural(self) -> Material {
        self.dyed(self.facts().tint)
    }

    /// Whether it is one of the metals.
    pub const fn is_metal(self) -> bool {
        matches!(self, Self::Steel | Self::Brass | Self::Aluminium)
    }

    pub(crate) const fn is_plastic(self) -> bool {
        matches!(self, Self::GlossPlastic | Self::MattPlastic)
    }

    pub(crate) const fn dyed(self, rgb: u32) -> Material {
        Material { substance: self, tint: Tint::hex(rgb) }
    }

    pub(crate) const fn grams_a_cubic_mm(self) -> f64 {
        self.facts().density / 1000.0
    }
}

impl Material {
    /// Another substance. Plastic and glass keep the colour; wood and metal come in their own.
    pub fn changed_to(self, substance: Substance) -> Self {
        let keeps_tint = substance.is_plastic() || substance == Substance::Glass;
        if keeps_tint { Self { substance, ..self } } else { substance.natural() }
    }

    /// What a player would call a ball of it: `Red` or `Walnut`.
    pub(crate) fn word(self) -> &'static str {
        match self.substance {
            _ if !self.is_bare() => self.tint.word(),
            Substance::Glass => "Clear",
            substance => substance.name(),
        }
    }

    /// For a list of parts: `Walnut` or `Gloss plastic, red (#c0392b)`.
    pub fn in_words(self) -> String {
        let name = self.substance.name();
        match self.is_bare() {
            true => name.to_owned(),
            false => format!("{name}, {} ({})", self.tint.word().to_lowercase(), self.tint),
        }
    }

    fn is_bare(self) -> bool {
        self == self.substance.natural() && !self.substance.is_plastic()
    }
}

impl FromStr for Material {
    type Err = MaterialError;

    fn from_str(text: &str) -> Result<Self, MaterialError> {
        let (key, tint) = text.split_once(':').map_or((text, None), |(key, it)| (key, Some(it)));
        let substance =
            Substance::ALL.into_iter().find(|it| it.key().eq_ignore_ascii_case(key.trim()));
        let natural = substance.ok_or_else(|| MaterialError::Substance(key.to_owned()))?.natural();
        Ok(Self { tint: tint.map_or(Ok(natural.tint), str::parse)?, ..natural })
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = self.substance.key();
        if self.is_bare() { f.write_str(key) } else { write!(f, "{key}:{}", self.tint) }
    }
}

impl TryFrom<String> for Material {
    type Error = MaterialError;

    fn try_from(text: String) -> Result<Self, MaterialError> {
        text.parse()
    }
}

impl From<Material> for String {
    fn from(material: Material) -> Self {
        material.to_string()
    }
}
