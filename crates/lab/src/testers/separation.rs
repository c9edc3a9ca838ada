//! How many more games it would take to tell which of two boards is more fun.

use pegline_rules::pegs::Params;

use super::{FEWEST_OCCASIONS, PlayTest, Testers};

/// The standard errors that settle a gap. It is more than the usual 1.96, since a host looks after
/// every game, and at whichever two boards are ahead.
const Z_SETTLED: f64 = 2.8;
/// A normal variable stays below this four times in five.
const Z_80: f64 = 0.841_621_233_572_914;
/// In points of fun: two players in five would have to rate a board one step higher.
pub const FUN_THAT_MATTERS: f64 = 10.0;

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
    /// About so many would, four times in five, show the gap so far or [one that
    /// matters](FUN_THAT_MATTERS). A smaller gap is mostly noise, and planning for it would ask for thousands.
    About(u64),
    /// So many have been played, and show no gap.
    NoMore,
    /// They differ by far more than their sampling error.
    Settled,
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
        let each = (Z_SETTLED + Z_80).powi(2) * (variance(first) + variance(second))
            / gap.max(FUN_THAT_MATTERS).powi(2);
        let error =
            tests.iter().map(|it| variance(it) / it.occasions.rated() as f64).sum::<f64>().sqrt();
        let needed = match short_of(FEWEST_OCCASIONS) {
            missing @ 1.. => Needed::ToBegin(missing),
            0 if gap > Z_SETTLED * error => Needed::Settled,
            0 if short_of(each.ceil() as u64) == 0 => Needed::NoMore,
            0 => Needed::About(short_of(each.ceil() as u64)),
        };
        Some(Separation { boards: tests.map(|test| test.sample.board), gap, needed })
    }
}
