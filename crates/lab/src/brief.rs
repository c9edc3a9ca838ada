//! What the designers ask of the toy. Limits only leave boards out; the [`Weights`](crate::Weights)
//! order the rest.

use std::collections::BTreeSet;

use pegline_rules::pegs::{Params, Rule};
use serde::{Deserialize, Serialize};

/// The limits within which a board is recommended. `None` is no limit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brief {
    /// For a game of the mean length.
    pub max_minutes: Option<f64>,
    /// In the box.
    pub max_balls: Option<u16>,
    /// For the base's longer side.
    pub max_base_mm: Option<f64>,
    /// Leaves out walls, and boards that are one ball high.
    #[serde(default)]
    pub only_3d: bool,
    /// Each also stands for itself turned, and under further house rules.
    pub excluded: BTreeSet<Params>,
    /// The house rules that a board may have.
    pub rules: BTreeSet<Rule>,
}

/// What a brief limits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Size {
    /// The mean length of a game, for the audience.
    pub minutes: f64,
    /// Enough for 99% of anyone's games.
    pub balls: u16,
    /// The longer side of the base.
    pub base_mm: f64,
}

/// One way in which a board misses a brief, with the least that would let it in.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Breach {
    /// Rounded up to a tenth.
    Minutes(f64),
    /// Its balls.
    Balls(u16),
    /// Rounded up to a millimetre.
    Base(f64),
    /// It has only two dimensions.
    Flat,
    /// This board is ruled out.
    Excluded(Params),
    /// This rule is not allowed.
    Rule(Rule),
}

/// The name of a limit that is out of range.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("the {0} must be above 0 and at most {most}", most = Brief::LARGEST)]
pub struct BriefError(pub &'static str);

/// A toy for a table and a shelf, with no house rule.
impl Default for Brief {
    fn default() -> Self {
        Self {
            max_minutes: Some(10.0),
            max_balls: Some(100),
            max_base_mm: Some(250.0),
            rules: BTreeSet::new(),
            ..Self::unlimited()
        }
    }
}

impl Brief {
    /// No limit is greater.
    pub const LARGEST: f64 = u16::MAX as f64;

    /// Every board fits it.
    pub fn unlimited() -> Self {
        Self {
            max_minutes: None,
            max_balls: None,
            max_base_mm: None,
            only_3d: false,
            excluded: BTreeSet::new(),
            rules: Rule::ALL.into(),
        }
    }

    /// Says what is impossible in it.
    pub fn check(&self) -> Result<(), BriefError> {
        let numbers = [
            ("most minutes", self.max_minutes),
            ("most balls", self.max_balls.map(f64::from)),
            ("widest base", self.max_base_mm),
        ];
        let is_sound = |it: f64| it > 0.0 && it <= Self::LARGEST;
        let unsound = numbers.into_iter().find(|(_, number)| !number.is_none_or(is_sound));
        unsound.map_or(Ok(()), |(name, _)| Err(BriefError(name)))
    }

    /// None, if a board of this size fits.
    pub fn breaches(&self, board: Params, size: Size) -> impl Iterator<Item = Breach> {
        let is_over = |figure, limit: Option<f64>| limit.is_some_and(|limit| figure > limit);
        let limits = [
            is_over(size.minutes, self.max_minutes)
                .then(|| Breach::Minutes((10.0 * size.minutes).next_up().ceil() / 10.0)),
            is_over(size.balls.into(), self.max_balls.map(f64::from))
                .then_some(Breach::Balls(size.balls)),
            is_over(size.base_mm, self.max_base_mm).then(|| Breach::Base(size.base_mm.ceil())),
            (self.only_3d && [board.width(), board.depth(), board.height()].contains(&1))
                .then_some(Breach::Flat),
        ];
        let excluded = self.excluded.iter().filter(move |out| {
            out.plain().facing_front() == board.plain().facing_front()
                && out.rules().iter().all(|rule| board.rules().has(rule))
        });
        let rules = board.rules().iter().filter(|rule| !self.rules.contains(rule));
        (limits.into_iter().flatten())
            .chain(excluded.copied().map(Breach::Excluded))
            .chain(rules.map(Breach::Rule))
    }

    /// Gives way just far enough.
    pub fn ease(&mut self, breach: Breach) {
        match breach {
            Breach::Minutes(minutes) => self.max_minutes = Some(minutes),
            Breach::Balls(balls) => self.max_balls = Some(balls),
            Breach::Base(base_mm) => self.max_base_mm = Some(base_mm),
            Breach::Flat => self.only_3d = false,
            Breach::Excluded(board) => _ = self.excluded.remove(&board),
            Breach::Rule(rule) => _ = self.rules.insert(rule),
        }
    }

    /// To ask for a board is to allow its house rules.
    pub(crate) fn allow_rules_of(&mut self, boards: impl IntoIterator<Item = Params>) {
        self.rules.extend(boards.into_iter().flat_map(|board| board.rules().iter()));
    }
}
