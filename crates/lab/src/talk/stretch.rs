//! A game on a slide, and how it is looked at.

use std::ops::RangeInclusive;

use pegline_rules::pegs::{Game, Params};
use serde::{Deserialize, Serialize};

use crate::{Players, Remedy, Study};

/// A position, or the moves from one position to another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stretch {
    /// Which game.
    pub source: GameSource,
    /// How many moves are on the board when the slide opens.
    pub first: usize,
    /// How many are on it at the end. With `None`, all of them.
    #[serde(default)]
    pub last: Option<usize>,
    /// Yaw and pitch in degrees, zoom, and pan to the right and up. With `None`, the usual view.
    #[serde(default)]
    pub camera: Option<[f32; 5]>,
    /// The aids for seeing inside.
    #[serde(default)]
    pub aids: Aids,
    /// For a variation, how many of its moves are those of the game that was played.
    #[serde(default)]
    pub variation_after: Option<usize>,
    /// What the window draws on the board besides. The lab only keeps it.
    #[serde(default)]
    pub marks: Option<serde_json::Value>,
}

/// Where a slide's game comes from. All but the user's own follow the study.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameSource {
    /// A game that the slide keeps.
    Own(Box<Game>),
    /// The simulated game that comes nearest to the board's proven win.
    ForcedWin(Params),
    /// The testers' typical game on the board.
    Testers(Params),
}

/// The aids for seeing into a board: start from the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    /// When the other balls make way for the winning row.
    pub focus: Focus,
    /// Whether the layers are spread apart.
    pub spread: bool,
    /// The highest layer that is shown, from 1.
    pub top_layer: Option<u8>,
    /// Whether the cells that would complete a row are marked.
    pub threats: bool,
    /// Whether the balls bear the numbers of their moves.
    pub numbers: bool,
    /// Whether each cell shows how many possible rows pass through it, in place of the balls.
    pub heat: bool,
    /// Whether the toy's measures are drawn round it.
    pub dimensions: bool,
}

/// When the other balls make way for the winning row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Focus {
    /// Where the row would be hidden.
    #[default]
    Auto,
    /// Whenever there is a row.
    On,
    /// Never.
    Off,
}

impl Stretch {
    /// A game from the empty board to its end.
    pub fn whole(source: GameSource) -> Self {
        Self {
            source,
            first: 0,
            last: None,
            camera: None,
            aids: Aids::default(),
            variation_after: None,
            marks: None,
        }
    }

    /// The position after so many moves.
    pub fn position(game: Game, moves: usize) -> Self {
        Self { first: moves, last: Some(moves), ..Self::whole(GameSource::Own(game.into())) }
    }

    /// The whole game, or the empty board if the study no longer has one.
    pub fn game(&self, study: &Study) -> Game {
        let (board, game) = match self.source {
            GameSource::Own(ref game) => return Game::clone(game),
            GameSource::ForcedWin(board) => (board, forced_win(study, board)),
            GameSource::Testers(board) => {
                (board, study.sample(board, Players::Testers).and_then(|it| it.typical.as_ref()))
            }
        };
        game.cloned().unwrap_or_else(|| Game::new(board))
    }

    /// The first and the last move, kept within its [game](Self::game).
    pub fn moves(&self, game: &Game) -> RangeInclusive<usize> {
        let last = self.last.unwrap_or(usize::MAX).min(game.move_count());
        self.first.min(last)..=last
    }

    /// What makes it impossible, if it was read from a file.
    pub(crate) fn fault(&self) -> Option<String> {
        let GameSource::Own(game) = &self.source else { return None };
        let named = [Some(self.first), self.last, self.variation_after].into_iter().flatten();
        let beyond = named.max().filter(|&most| most > game.move_count())?;
        Some(format!("its game has no move {beyond}"))
    }
}

/// Of the typical games that the proven winner won, the hardest-played one nearest the proven move.
pub(super) fn forced_win(study: &Study, board: Params) -> Option<&Game> {
    let (winner, move_number) = study.proof(board)?.forced_win()?;
    let games = study.contestants(board).filter_map(|who| {
        Some((Remedy::Plain.example(study, board, who)?, std::cmp::Reverse(who.effort)))
    });
    games
        .filter(|(game, _)| game.winner_began_as() == Some(winner))
        .min_by_key(|&(game, effort)| (game.length().abs_diff(move_number), effort))
        .map(|(game, _)| game)
}
