//! How many more games it would take to tell which of two boards is more fun.

use pegline_rules::pegs::Params;

use super::{FEWEST_OCCASIONS, PlayTest, Testers};
use crate::stats::Z_95;

/// A normal variable stays below this four times in five.
const Z_80: f64 = 0.841_621_233_572_914;
/// Past so many games on each board, no series of evenings would find out.
const HOPELESS: f64 = 1000.0;

/// The two boards that testers rate highest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Separation {
    /// The better one first.
    pub boards: [Params; 2],
    /// In points of fun.
    pub gap: f64,
    /// What it takes to tell them apart.
    pub needed: Needed,
}

/// Rated games that are still to be played, on the two boards together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needed {
    /// At least so many, before the ratings' spread is known at all.
    ToBegin(u64),
    /// About so many would show a gap of this size four times in five.
    About(u64),
    /// More than a thousand on each.
    TooMany,
    /// They differ by more than their sampling error.
    None,
}

impl Testers {
    /// Of the leaders `among` these boards, if two of them have a rating.
    pub fn separation(&self, among: &[Params]) -> Option<Separation> {
        let tests = among.iter().filter_map(|&board| self.on(board));
        let mut rated =
            Vec::from_iter(tests.filter_map(|test| Some((test, test.occasions.fun()?))));
        rated.sort_by(|one, other| other.1.value.total_cmp(&one.1.value));
        let &[(first, high), (second, low)] = rated.first_chunk()?;
        let (tests, gap) = ([first, second], high.value - low.value);
        let short_of =
            |games: u64| tests.iter().map(|it| games.saturating_sub(it.occasions.rated())).sum();
        let variance = |test: &PlayTest| test.occasions.fun.variance();
        let each = (Z_95 + Z_80).powi(2) * (variance(first) + variance(second)) / (gap * gap);
        let needed = match short_of(FEWEST_OCCASIONS) {
            missing @ 1.. => Needed::ToBegin(missing),
            0 if high.differs_from(low) => Needed::None,
            0 if each <= HOPELESS => Needed::About(short_of(each.ceil() as u64)),
            0 => Needed::TooMany,
        };
        Some(Separation { boards: tests.map(|test| test.sample.board), gap, needed })
    }
}
