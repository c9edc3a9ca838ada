use pegline_people::Sight;
use pegline_players::Kind;
use pegline_rules::pegs::{Game, Params};
use serde::{Deserialize, Serialize};

use crate::counts::Counts;
use crate::{Band, Finding, Outcomes};

/// A letter for each peg, by its index.
const PEGS: &[u8; Params::MAX_PEGS] =
    b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+/";

/// All that a survey keeps of one board. Each stage plays fresh games in place of the last one's,
/// so the luck that brought a board forward is no part of its figures.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Surveyed {
    /// At middling sight, or at each of the three. Empty until a new model of people has played.
    pub(crate) people: Vec<Counts>,
    /// Their wins count as Black's, though they have each colour in turn.
    pub(crate) against_random: Outcomes,
    /// One of their games, a letter a move.
    pub(crate) typical: String,
    /// The engine and the tree search.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) practised: Option<Box<[Counts; 2]>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) experts: Option<Box<Counts>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) finding: Option<Finding>,
}

impl Surveyed {
    pub(crate) fn stage(&self) -> Band {
        match (&self.practised, &self.experts) {
            (_, Some(_)) => Band::Experts,
            (Some(_), None) => Band::Practised,
            (None, None) => Band::Beginners,
        }
    }

    pub(crate) fn people_with(&self, sight: Sight) -> Option<&Counts> {
        self.people.get(sight as usize).filter(|_| self.people.len() > 1).or(self.people.first())
    }

    pub(crate) fn among(&self, band: Band, player: Kind) -> Option<&Counts> {
        match (band, player) {
            (Band::Practised, _) => {
                Some(&self.practised.as_ref()?[usize::from(player == Kind::Mcts)])
            }
            (Band::Experts, Kind::Search) => self.experts.as_deref(),
            _ => None,
        }
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &Counts> {
        let practised = self.practised.as_deref().into_iter().flatten();
        self.people.iter().chain(practised).chain(self.experts.as_deref())
    }

    pub(crate) fn typical(&self, board: Params) -> Option<Game> {
        let peg = |letter| board.peg_at_index(PEGS.iter().position(|&it| it == letter)?);
        let pegs: Option<Vec<_>> = self.typical.bytes().map(peg).collect();
        Game::from_moves(board, pegs?).ok().filter(Game::is_over)
    }

    pub(crate) fn keep_typical(&mut self, game: &Game) {
        let letter = |peg| char::from(PEGS[game.params().peg_index(peg)]);
        self.typical = game.moves().map(letter).collect();
    }

    pub(super) fn forget_people(&mut self) {
        (self.people, self.against_random, self.typical) = Default::default();
    }
}
