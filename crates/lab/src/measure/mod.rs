//! Every figure of a study behind one enum, so that a table or a heat map is a loop.

mod keys;
mod values;

use pegline_people::Sight;
use pegline_rules::pegs::Params;
use serde::{Deserialize, Serialize};

use self::keys::{KEYS, Unit};
pub(crate) use self::values::for_ranking;
use crate::{Band, Contestant, Estimate, Players, Study};

/// How a figure is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// By the solver, whoever plays.
    Proven,
    /// From a level's games. Most such measures can be read for [`Players::Testers`] too.
    Simulated,
    /// From real games only.
    Testers,
}

impl Source {
    /// Every source.
    pub const ALL: [Self; 3] = [Self::Proven, Self::Simulated, Self::Testers];
}

/// One figure about a board. The report crate has its definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Measure {
    /// The move of a forced win.
    ForcedWin,
    /// How far no win can be forced.
    NoWinWithin,
    /// Black's points a game.
    BlackScore,
    /// Black's share of the decided games.
    BlackShare,
    /// Black's share of all games.
    BlackWins,
    /// White's share of all games.
    WhiteWins,
    /// The share of full boards.
    Draws,
    /// The mean length.
    Length,
    /// How full the board ends.
    Fill,
    /// The balls that a set needs.
    Balls,
    /// The score against the level below.
    Skill,
    /// How often the lead changes.
    LeadChanges,
    /// Wins from behind.
    Comebacks,
    /// How late the result stays open.
    Suspense,
    /// The share of forced moves.
    ForcedMoves,
    /// Wins along an axis.
    AxisWins,
    /// Wins on a plane diagonal.
    PlaneWins,
    /// Wins on a space diagonal.
    SpaceWins,
    /// Black's score under the swap rule.
    AfterSwap,
    /// Black's score with the strongest openings banned.
    AfterBan,
    /// How often the forced win is found.
    FindsWin,
    /// The share of distinct games.
    Distinct,
    /// How deep the players searched.
    Depth,
    /// The share of unfinished games.
    Abandoned,
    /// How often players played on.
    MissedEnd,
    /// For how long they did.
    PlayedOn,
    /// Wins not taken.
    MissedWins,
    /// Rows not blocked.
    MissedBlocks,
    /// The mean length in minutes.
    Minutes,
    /// Black's score with no centre peg.
    WithoutCentre,
    /// White's score by mirroring.
    MirrorScore,
    /// White's score by playing on top.
    OnTopScore,
    /// The testers' mean rating.
    Fun,
    /// The testers' time for a move.
    SecondsAMove,
    /// The share of games that were given up.
    Resigned,
    /// The share of agreed draws.
    Agreed,
}

impl Measure {
    /// The few that sum a board up.
    pub const KEY: [Self; 4] = [Self::BlackScore, Self::Draws, Self::Length, Self::Skill];

    /// Every measure.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        KEYS.iter().map(|&(measure, ..)| measure)
    }

    /// Its name in JSON and CSV.
    pub fn key(self) -> &'static str {
        KEYS[self as usize].1
    }

    /// How it is known.
    pub fn source(self) -> Source {
        match self {
            Self::ForcedWin | Self::NoWinWithin => Source::Proven,
            Self::Abandoned | Self::MissedEnd | Self::PlayedOn => Source::Testers,
            Self::MissedWins | Self::MissedBlocks => Source::Testers,
            Self::Fun | Self::SecondsAMove | Self::Resigned | Self::Agreed => Source::Testers,
            _ => Source::Simulated,
        }
    }

    /// Whether it belongs among the figures of `players`: only testers have the testers' own.
    pub fn applies_to(self, players: Players) -> bool {
        self.source() != Source::Testers || players == Players::Testers
    }

    /// Whether it is Black's part of the whole, so that a half is even and more favours Black.
    pub fn is_balance(self) -> bool {
        self.unit() == Unit::Balance
    }

    /// Whether it runs from 0 to 1, and is shown in percent.
    pub fn is_share(self) -> bool {
        matches!(self.unit(), Unit::Balance | Unit::Share)
    }

    /// The figure with its interval, if the study has it. Shares run from 0 to 1. `players` matters
    /// only to [`Source::Simulated`] measures.
    pub fn estimate(
        self,
        study: &Study,
        board: Params,
        players: impl Into<Players>,
    ) -> Option<Estimate> {
        values::estimate(self, study, board, players.into())
    }

    /// The figure of one level or one point of a curve, if it is a simulated measure that they have.
    pub fn of(self, study: &Study, board: Params, who: Contestant) -> Option<Estimate> {
        values::simulated(self, study, board, who)
    }

    /// The figure of the many games that `people` plays for the ranking, at one sight in depth.
    pub fn among_people(self, study: &Study, board: Params, sight: Sight) -> Option<Estimate> {
        values::among_people(self, study, board, sight)
    }

    /// The figure that the ranking goes by for one band, if that band has played the board.
    pub fn in_band(self, study: &Study, board: Params, band: Band) -> Option<Estimate> {
        let by_player = for_ranking(self, study, board, Sight::Middling);
        Estimate::blend(by_player.iter().filter_map(|bands| Some((1.0, bands[band as usize]?))))
    }

    /// The [estimate](Self::estimate) without its interval.
    pub fn value(self, study: &Study, board: Params, players: impl Into<Players>) -> Option<f64> {
        self.estimate(study, board, players).map(|estimate| estimate.value)
    }

    /// A value as people read it: `54%`, `28.5` or `9`.
    pub fn format(self, value: f64) -> String {
        match self.unit() {
            Unit::Balance | Unit::Share => percent(value),
            Unit::Mean => format!("{value:.1}"),
            Unit::Rate => format!("{value:.2}"),
            Unit::Count => format!("{value:.0}"),
        }
    }

    /// An estimate's interval as people read it, if it has one: `47–61%`.
    pub fn format_interval(self, estimate: Estimate) -> Option<String> {
        let [low, high] = [estimate.low, estimate.high].map(|end| self.format(end));
        // An interval may be rounded outward, which spares it a `<` or a `>`.
        let (low, high) =
            (low.replace("<1", "0").replace('>', ""), high.replace(">99", "100").replace('<', ""));
        estimate.has_interval().then(|| format!("{}–{high}", low.trim_end_matches('%')))
    }

    fn unit(self) -> Unit {
        KEYS[self as usize].2
    }
}

impl From<Measure> for &str {
    fn from(measure: Measure) -> Self {
        measure.key()
    }
}

impl TryFrom<String> for Measure {
    type Error = String;

    fn try_from(key: String) -> Result<Self, String> {
        Self::all().find(|it| it.key() == key).ok_or_else(|| format!("{key:?} is not a measure"))
    }
}

/// A share from 0 to 1 in whole percent, except that 0% and 100% are kept for never and always.
pub fn percent(share: f64) -> String {
    match 100.0 * share {
        percent if percent > 0.0 && percent <= 0.5 => "<1%".to_owned(),
        percent if (99.5..100.0).contains(&percent) => ">99%".to_owned(),
        percent => format!("{percent:.0}%"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_follows_the_enum() {
        let places = Measure::all().map(|measure| measure as usize);
        assert!(places.eq(0..=Measure::Agreed as usize));
    }

    #[test]
    fn an_interval_is_two_plain_numbers() {
        let text = |low, high| Measure::Draws.format_interval(Estimate { value: low, low, high });
        let texts = [text(0.001, 0.004), text(0.97, 0.999), text(0.996, 1.0)].map(Option::unwrap);
        assert_eq!(texts, ["0–1%", "97–100%", "99–100%"]);
    }

    #[test]
    fn rare_is_not_rounded_to_never() {
        let texts = [0.0, 0.002, 0.544, 0.998, 1.0].map(percent);
        assert_eq!(texts, ["0%", "<1%", "54%", ">99%", "100%"]);
    }
}
