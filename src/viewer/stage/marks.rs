//! What the engine and people have to say of one position. The board shows it, and so do its
//! pictures and slides, which is why it can be written down.

use pegline_report::Worth;
use pegline_toy::Sides;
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
    pub(crate) misses: Vec<Missed>,
}

/// How often testers had a win or a block at one place, and played elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Missed {
    pub(crate) spot: Spot,
    pub(crate) times: u64,
    pub(crate) chances: u64,
}

impl Marks {
    pub(crate) const NONE: Self = Self {
        advice: None,
        remark: None,
        values: Vec::new(),
        preview: Vec::new(),
        note: None,
        misses: Vec::new(),
    };

    /// The remark and the note, as much of them as a caption's line can hold.
    pub(crate) fn words(&self, sides: Sides) -> Option<String> {
        const MOST_CHARS: usize = 150;
        let words =
            [self.remark.as_ref().map(|it| sides.say(it)), self.note.clone()].into_iter().flatten();
        let mut line =
            words.map(|it| it.replace('\n', " ")).reduce(|all, more| all + "  " + &more)?;
        if let Some((cut, _)) = line.char_indices().nth(MOST_CHARS) {
            line.replace_range(cut.., "…");
        }
        Some(line)
    }
}
