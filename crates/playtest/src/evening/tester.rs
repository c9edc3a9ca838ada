//! All that a tester is asked.

use pegline_records::printable;
use pegline_rules::pegs::Colour;
use serde::{Deserialize, Serialize};

use super::event::Refusal;
use crate::limits;

pub(crate) const AGE_BANDS: [&str; 7] = ["3-7", "8-10", "11-13", "14-17", "18-39", "40-64", "65+"];
/// Five steps, on the scale of a log's fun.
pub(crate) const FUN: [(u8, &str); 5] =
    [(0, "No fun"), (25, "Not much"), (50, "All right"), (75, "Good fun"), (100, "Great fun")];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Tester {
    pub(super) nickname: String,
    pub(super) age: Option<String>,
}

/// With no `fun`, they would rather not say.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Rating {
    pub(super) fun: Option<u8>,
    #[serde(default)]
    pub(super) remark: String,
}

impl Tester {
    pub(super) fn checked(&self) -> Result<Self, Refusal> {
        let mut nickname = printable(&self.nickname).trim().to_owned();
        let is_of_length = (1..=limits::NICKNAME).contains(&nickname.chars().count());
        Refusal::unless(
            is_of_length,
            &format!("A nickname has 1 to {} letters.", limits::NICKNAME),
        )?;
        let is_a_band = self.age.as_deref().is_none_or(|age| AGE_BANDS.contains(&age));
        Refusal::unless(is_a_band, "That is not one of the age bands.")?;
        // Else "White resigned" could mean either player.
        let letters = String::from_iter(nickname.chars().filter(|it| it.is_alphanumeric()));
        if Colour::ALL.iter().any(|colour| letters.to_lowercase() == colour.name()) {
            nickname += " (tester)";
        }
        Ok(Self { nickname, age: self.age.clone() })
    }
}

impl Rating {
    pub(super) fn checked(&self) -> Result<Self, Refusal> {
        let is_a_step = self.fun.is_none_or(|fun| FUN.iter().any(|step| step.0 == fun));
        Refusal::unless(is_a_step, "That is not one of the five ratings.")?;
        let is_short = self.remark.chars().count() <= limits::REMARK;
        Refusal::unless(is_short, &format!("A remark has at most {} letters.", limits::REMARK))?;
        Ok(self.clone())
    }
}
