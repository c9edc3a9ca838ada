//! The boards that the designer has picked out.

use pegline_rules::pegs::Params;
use serde::{Deserialize, Serialize};

/// The shortlist, and the choice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidates {
    #[serde(rename = "slides")]
    shortlist: Vec<Candidate>,
    #[serde(default)]
    chosen: Option<Params>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Candidate {
    board: Params,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
}

impl Candidates {
    /// The shortlisted boards, in the order in which they were added.
    pub fn boards(&self) -> impl Iterator<Item = Params> + Clone {
        self.shortlist.iter().map(|it| it.board)
    }

    /// Whether a board is shortlisted.
    pub fn has(&self, board: Params) -> bool {
        self.boards().any(|it| it == board)
    }

    /// The board that is the answer, whatever its rank.
    pub fn chosen(&self) -> Option<Params> {
        self.chosen
    }

    /// The designer's name for a board, as it was typed, or nothing.
    pub fn name(&self, board: Params) -> &str {
        self.shortlist.iter().find(|it| it.board == board).map_or("", |it| &it.name)
    }

    /// Shortlists a board.
    pub fn add(&mut self, board: Params) {
        if !self.has(board) {
            self.shortlist.push(Candidate { board, name: String::new() });
        }
    }

    /// Takes it off the shortlist, and so it is no longer chosen or named.
    pub fn remove(&mut self, board: Params) {
        self.shortlist.retain(|it| it.board != board);
        self.chosen.take_if(|chosen| *chosen == board);
    }

    /// Also shortlists it. `None` leaves the answer to the ranking again.
    pub fn choose(&mut self, board: Option<Params>) {
        board.into_iter().for_each(|board| self.add(board));
        self.chosen = board;
    }

    /// Also shortlists it.
    pub fn rename(&mut self, board: Params, name: &str) {
        self.add(board);
        let named = self.shortlist.iter_mut().filter(|it| it.board == board);
        named.for_each(|it| name.clone_into(&mut it.name));
    }
}
