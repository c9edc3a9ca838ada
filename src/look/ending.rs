use pegline_rules::pegs::Game;

/// What the last move of a game means, which its record cannot say.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    /// It can still be played on.
    Open,
    /// The log ends there, so with no row it is a draw.
    Logged,
    /// The record breaks off there, for this reason.
    Broken(String),
}

impl Ending {
    /// What to say of a position in place of its verdict, if anything.
    pub(crate) fn overrules(&self, position: &Game, is_last: bool) -> Option<&'static str> {
        match self {
            Self::Broken(_) if is_last => Some("Invalid record"),
            Self::Broken(_) if position.win().is_some() => Some("A row, in an invalid record"),
            Self::Logged if is_last && !position.is_over() => Some("Draw: the game was abandoned"),
            _ => None,
        }
    }
}
