//! Every board, with effort spent in stages: people play all, practised players and the solver
//! those that some brief could choose, and experts the leaders.

mod rounds;
mod sketch;
mod surveyed;

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::sync::Arc;

use pegline_rules::pegs::Params;
use serde::{Deserialize, Serialize};

pub(crate) use self::rounds::{due, next_round};
pub use self::sketch::Sketcher;
pub(crate) use self::surveyed::Surveyed;
use crate::Band;

/// How large a survey is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scope {
    /// It has every whole shape with no longer side.
    pub longest_side: u8,
    /// The experts' games on a leader. All other numbers are in proportion.
    pub games: NonZeroU32,
}

impl Scope {
    pub(crate) const MOST_GAMES: u32 = 10_000;
    /// Every board that there is.
    pub const WHOLE: Self =
        Self { longest_side: Params::MAX_SIDE as u8, games: NonZeroU32::new(200).unwrap() };
}

/// What a survey has played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    /// Shared, since a study is copied far more often than this changes.
    #[serde(with = "by_name")]
    pub(crate) boards: Arc<BTreeMap<Params, Surveyed>>,
    /// The rest of the round in play. A round is fixed when it begins, so stopping changes nothing.
    #[serde(with = "by_name")]
    pub(crate) waiting: Arc<BTreeMap<Params, Band>>,
    /// Whether no further round is needed.
    pub(crate) is_settled: bool,
}

impl Survey {
    /// Each board, with the strongest players who have played it.
    pub fn boards(&self) -> impl Iterator<Item = (Params, Band)> + Clone {
        self.boards.iter().map(|(&board, it)| (board, it.stage()))
    }

    pub(crate) fn of(&self, board: Params) -> Option<&Surveyed> {
        self.boards.get(&board)
    }

    pub(crate) fn is_unused(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn enter(&mut self, board: Params, surveyed: Surveyed) {
        if self.waiting.get(&board).is_some_and(|&stage| stage <= surveyed.stage()) {
            Arc::make_mut(&mut self.waiting).remove(&board);
        }
        Arc::make_mut(&mut self.boards).insert(board, surveyed);
    }

    /// Other people may favour other boards, so the leaders are looked for again.
    pub(crate) fn forget_people(&mut self) {
        Arc::make_mut(&mut self.boards).values_mut().for_each(Surveyed::forget_people);
        self.is_settled = false;
    }
}

/// A map of boards as a JSON object.
mod by_name {
    use serde::de::Error as _;
    use serde::{Deserializer, Serializer};

    use super::{Arc, BTreeMap, Deserialize, Params, Serialize};

    type Map<T> = Arc<BTreeMap<Params, T>>;

    pub(super) fn serialize<T: Serialize, S: Serializer>(
        map: &Map<T>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.collect_map(map.iter().map(|(board, value)| (board.name(), value)))
    }

    pub(super) fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Map<T>, D::Error> {
        let parsed = |(name, value): (String, T)| match name.parse() {
            Ok(board) => Ok((board, value)),
            Err(error) => Err(D::Error::custom(format!("{name:?}: {error}"))),
        };
        BTreeMap::deserialize(from)?.into_iter().map(parsed).collect::<Result<_, _>>().map(Arc::new)
    }
}
