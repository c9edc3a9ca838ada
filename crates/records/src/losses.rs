use std::fmt;
use std::ops::AddAssign;

use pegline_rules::counted;

/// What a log holds that the plain format cannot, and so what saving over it would lose.
/// Displays as `2 titles, 1 comment and 1 broken game`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Losses {
    /// Games with a name.
    pub(crate) titles: usize,
    /// Lines with a comment, or with other text that is not a game's name.
    pub(crate) comments: usize,
    /// Games with players, a date or other tags.
    pub(crate) tagged_games: usize,
    pub(crate) notes: usize,
    /// Lines that end in a variation.
    pub variations: usize,
    /// Invalid games.
    pub(crate) broken_games: usize,
    /// Games that would end early, at an illegal move after the win.
    pub(crate) shortened_games: usize,
}

impl Losses {
    /// Whether nothing would be lost.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl AddAssign for Losses {
    fn add_assign(&mut self, more: Self) {
        self.titles += more.titles;
        self.comments += more.comments;
        self.tagged_games += more.tagged_games;
        self.notes += more.notes;
        self.variations += more.variations;
        self.broken_games += more.broken_games;
        self.shortened_games += more.shortened_games;
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds = [
            ("", self.titles, "title"),
            ("", self.comments, "comment"),
            ("the players, date or other columns of ", self.tagged_games, "game"),
            ("", self.notes, "note"),
            ("", self.variations, "variation"),
            ("", self.broken_games, "broken game"),
            ("the last moves of ", self.shortened_games, "game"),
        ];
        let parts: Vec<_> = (kinds.into_iter())
            .filter(|&(_, count, _)| count > 0)
            .map(|(lead, count, noun)| format!("{lead}{}", counted(count, noun)))
            .collect();
        match &parts[..] {
            [] => write!(f, "nothing"),
            [only] => write!(f, "{only}"),
            [first @ .., last] => write!(f, "{} and {last}", first.join(", ")),
        }
    }
}
