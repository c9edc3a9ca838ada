use pegline_records::pegs::Settlement;
use pegline_rules::pegs::{Colour, Game};

/// What the last move of a game means, which its record cannot say.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    /// It can still be played on.
    Open,
    /// The log ends there, so with no row it is a draw.
    Logged,
    /// The players ended it there.
    Settled(Settlement),
    /// The record breaks off there, for this reason.
    Broken(String),
    /// Only so many of its moves were played. The rest is a variation.
    Imagined(usize),
}

impl Ending {
    /// For a variation, how many of its moves were played.
    #[cfg(feature = "viewer")]
    pub(crate) fn played(&self) -> Option<usize> {
        if let Self::Imagined(played) = *self { Some(played) } else { None }
    }

    /// Whether move `number` is one that was not played.
    pub(crate) fn imagines(&self, number: usize) -> bool {
        matches!(*self, Self::Imagined(played) if number > played)
    }

    /// What to say of a position: its verdict, unless that would mislead.
    pub(crate) fn headline(&self, position: &Game, is_last: bool) -> String {
        let verdict = || pegline_report::verdict(position);
        match self.overrules(position, is_last) {
            Some(words) => words.to_owned(),
            None if self.imagines(position.move_count()) => format!("Not played: {}", verdict()),
            None => verdict(),
        }
    }

    /// What to say of a position in place of its verdict, if anything.
    pub(crate) fn overrules(&self, position: &Game, is_last: bool) -> Option<&'static str> {
        match self {
            Self::Broken(_) if is_last => Some("Invalid record"),
            Self::Broken(_) if position.win().is_some() => Some("A row, in an invalid record"),
            Self::Logged if is_last && !position.is_over() => Some("Draw: the game was abandoned"),
            &Self::Settled(settlement) if is_last => Some(Self::words_for(settlement)),
            _ => None,
        }
    }

    pub(crate) fn words_for(settlement: Settlement) -> &'static str {
        match settlement.winner() {
            Some(Colour::Black) => "Black wins: White resigned",
            Some(Colour::White) => "White wins: Black resigned",
            None => "Draw, agreed",
        }
    }
}
