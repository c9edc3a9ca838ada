//! What the engine and people have to say of one position. The board shows it, and so do its
//! pictures and slides, which is why it can be written down.

use pegline_rules::counted;
use serde::{Deserialize, Serialize};

use super::spot::{Advice, Spot};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Marks {
    pub(crate) advice: Option<Advice>,
    /// Why the advice is given.
    pub(crate) remark: Option<String>,
    /// Best first.
    pub(crate) values: Vec<(Spot, Worth)>,
    /// The turn pointed at, and what would follow. Only the first few are drawn.
    pub(crate) preview: Vec<Spot>,
    pub(crate) note: Option<String>,
}

/// What a turn is worth to the player who takes it. All but a chance are proven.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Worth {
    /// Within so many turns of both players, this one included.
    Win(usize),
    Loss(usize),
    Draw,
    /// In percent, with a draw as half a win.
    Chance(u8),
}

impl Marks {
    pub(crate) const NONE: Self =
        Self { advice: None, remark: None, values: Vec::new(), preview: Vec::new(), note: None };

    /// The remark and the note, as much of them as a caption's line can hold.
    pub(crate) fn words(&self) -> Option<String> {
        const MOST_CHARS: usize = 150;
        let words = [&self.remark, &self.note].into_iter().flatten();
        let mut line =
            words.map(|it| it.replace('\n', " ")).reduce(|all, more| all + "  " + &more)?;
        if let Some((cut, _)) = line.char_indices().nth(MOST_CHARS) {
            line.replace_range(cut.., "…");
        }
        Some(line)
    }
}

impl Worth {
    pub(crate) const LEGEND: &str = "Round: estimated chance in %. Square: proven win (W) or loss (L) within so many moves, or draw (=)";

    pub(crate) const BRIEF_LEGEND: &str = "Round: chance in %. Square: proven win or loss";

    pub(crate) fn is_proven(self) -> bool {
        !matches!(self, Self::Chance(_))
    }

    /// From 0 for a loss to 1 for a win.
    pub(crate) fn score(self) -> f32 {
        match self {
            Self::Win(_) => 1.0,
            Self::Loss(_) => 0.0,
            Self::Draw => 0.5,
            Self::Chance(percent) => f32::from(percent) / 100.0,
        }
    }

    /// As short as a badge needs it.
    pub(crate) fn sign(self) -> String {
        match self {
            Self::Win(turns) => format!("W{turns}"),
            Self::Loss(turns) => format!("L{turns}"),
            Self::Draw => "=".to_owned(),
            Self::Chance(percent) => percent.to_string(),
        }
    }

    /// To follow the name of a move.
    pub(crate) fn in_brief(self) -> String {
        match self {
            Self::Win(1) => "wins at once".to_owned(),
            Self::Win(turns) => format!("wins within {}", counted(turns, "move")),
            Self::Loss(turns) => format!("loses within {}", counted(turns, "move")),
            Self::Draw => "draws".to_owned(),
            Self::Chance(percent) => format!("has a {percent}% chance"),
        }
    }

    pub(crate) fn in_words(self) -> String {
        format!("{} ({})", self.in_brief(), if self.is_proven() { "proven" } else { "estimated" })
    }
}
