//! Stretches of a curve, and how much each counts for an audience.

use std::fmt;

use pegline_engine::Level;
use pegline_players::Kind;
use pegline_rules::pegs::Params;
use serde::{Deserialize, Serialize};

use crate::{Contestant, Estimate, Measure, Study};

/// A point with fewer games counts for less, so that one which is just begun cannot swing its band.
const FULL_VOICE: u64 = 24;

/// Its skill is measured against random play, which stays out.
const NOVICE: Kind = Kind::Level(Level::Novice);

/// Players of about the same effort. Displays as `beginners`, `practised players` or `experts`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Band {
    /// The least effort, and the novice and casual levels.
    Beginners,
    /// The middle of a curve, and the strong level.
    Practised,
    /// The top of a full curve.
    Experts,
}

impl Band {
    /// Every band, from the least effort up.
    pub const ALL: [Self; 3] = [Self::Beginners, Self::Practised, Self::Experts];

    /// The effort at which it starts.
    pub const fn least_effort(self) -> u64 {
        match self {
            Self::Beginners => 0,
            Self::Practised => 1 << 10,
            Self::Experts => 1 << 14,
        }
    }

    /// The mean of its members' figures among one of the [curve's players](crate::CURVE_PLAYERS).
    /// The levels count with the engine, whose search they use.
    pub fn mean(
        self,
        measure: Measure,
        study: &Study,
        board: Params,
        player: Kind,
    ) -> Option<Estimate> {
        let is_member = |who: &Contestant| {
            let family = if let Kind::Level(_) = who.kind { Kind::Search } else { who.kind };
            // Effort pays less and less, so skill is compared only where every board has a curve.
            let is_beyond = who.kind == player && who.effort > study.config.common_effort();
            let counts = measure != Measure::Skill || !(is_beyond || who.kind == NOVICE);
            family == player && Self::of(*who, study) == self && counts
        };
        let weight = |who| {
            let games = study.tally(board, who)?.sample.outcomes.games();
            Some(games.min(FULL_VOICE) as f64)
        };
        let members = study.contestants(board).filter(is_member);
        Estimate::blend(
            members.filter_map(|who| Some((weight(who)?, measure.of(study, board, who)?))),
        )
    }

    /// In a study with no curves, the three levels that think stand for the three bands.
    fn of(who: Contestant, study: &Study) -> Self {
        match (who.kind, study.config.has_curves()) {
            (Kind::Level(Level::Strong), false) => Self::Experts,
            (Kind::Level(Level::Strong), true) | (Kind::Level(Level::Casual), false) => {
                Self::Practised
            }
            (Kind::Level(_), _) => Self::Beginners,
            _ => Self::ALL
                .into_iter()
                .rfind(|it| it.least_effort() <= who.effort)
                .unwrap_or(Self::Beginners),
        }
    }
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Beginners => "beginners",
            Self::Practised => "practised players",
            Self::Experts => "experts",
        })
    }
}

/// For whom a board is chosen. Displays as `families`, `all players` or `experts`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Audience {
    /// The model of people counts, and proofs do not.
    Family,
    /// That model and the curves count.
    #[default]
    All,
    /// The top of the curves counts, and so do proofs.
    Expert,
}

impl Audience {
    /// Every audience.
    pub const ALL: &[Self] = &[Self::Family, Self::All, Self::Expert];

    /// `family`, `all` or `expert`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Family => "family",
            Self::All => "all",
            Self::Expert => "expert",
        }
    }

    /// How much each [`Band`] counts.
    const fn weights(self, has_people: bool) -> [f64; 3] {
        match self {
            Self::Family if has_people => [1.0, 0.0, 0.0],
            Self::Family => [3.0, 1.0, 0.0],
            Self::All => [1.0, 1.0, 1.0],
            Self::Expert => [0.0, 1.0, 3.0],
        }
    }

    /// Whether a band's play counts for it.
    pub fn heeds(self, band: Band, has_people: bool) -> bool {
        self.weights(has_people)[band as usize] > 0.0
    }

    /// Whether stronger play can change its ranking.
    pub(crate) fn goes_by_curves(self, has_people: bool) -> bool {
        self.weights(has_people)[1..].iter().any(|&weight| weight > 0.0)
    }

    /// What is left of a mark that a proof speaks against.
    pub(crate) const fn despite_a_proof(self) -> f64 {
        match self {
            Self::Family => 1.0,
            Self::All => 0.5,
            Self::Expert => 0.0,
        }
    }

    /// Gives each band's figure its weight. Where a curve ends early, its top stands in for the rest.
    pub(crate) fn weigh<T>(
        self,
        bands: [Option<T>; 3],
        has_people: bool,
    ) -> impl Iterator<Item = (f64, T)> {
        let mut unclaimed = 0.0;
        bands.into_iter().zip(self.weights(has_people)).rev().filter_map(move |(figure, weight)| {
            unclaimed += weight;
            figure.map(|figure| (std::mem::take(&mut unclaimed), figure))
        })
    }
}

impl fmt::Display for Audience {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Family => "families",
            Self::All => "all players",
            Self::Expert => "experts",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_top_of_a_short_curve_stands_in_for_the_rest_and_the_bottom_does_not() {
        let weighed = |bands| Audience::Expert.weigh(bands, true).collect::<Vec<_>>();
        assert_eq!(weighed([Some('b'), Some('p'), None]), [(4.0, 'p'), (0.0, 'b')]);
        assert_eq!(weighed([None, None, Some('e')]), [(3.0, 'e')]);
    }
}
