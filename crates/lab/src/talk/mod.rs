//! The talk: slides that name what they show, so that figures and words follow the study.

mod chart;
mod draft;
mod stretch;
mod style;

use pegline_picture::Picture;
use pegline_rules::pegs::{Game, Params};
use serde::{Deserialize, Serialize};

pub use self::chart::{Chart, ChartKind};
pub use self::stretch::{Aids, Focus, GameSource, Stretch};
pub use self::style::{TalkStyle, Theme};
use crate::{Ranking, Study};

/// More boards than this cannot be told apart on one slide or in one chart.
const MOST_BOARDS: usize = 4;

/// One slide of a talk. Words that are `None` follow the study.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TalkSlide {
    /// What it shows.
    pub content: Content,
    /// The user's own heading.
    #[serde(default)]
    pub heading: Option<String>,
    /// The user's own caption, a paragraph a line.
    #[serde(default)]
    pub caption: Option<String>,
    /// The user's own notes for the speaker.
    #[serde(default)]
    pub notes: Option<String>,
    /// Whether its boards are shown as products, with nothing drawn on them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub product_look: bool,
}

/// What a [`TalkSlide`] shows beside its words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Content {
    /// The study's title.
    Title,
    /// Words alone.
    Text(Topic),
    /// A position, or a stretch of a game.
    Game(Box<Stretch>),
    /// Up to four boards side by side, each with its typical game and key figures. With none, the
    /// shortlist.
    Boards(Vec<Params>),
    /// A chart.
    Chart(Chart),
    /// The boards in order.
    Ranking,
    /// The answer, and why.
    Recommendation,
    /// The user's own.
    Picture(Picture),
}

/// What a slide of text says until the user types over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// Nothing.
    Blank,
    /// What the study asks.
    Question,
    /// The limits that the answer must keep.
    Brief,
    /// What could change the answer.
    Doubts,
}

impl TalkSlide {
    /// A slide whose words all follow the study.
    pub fn new(content: Content) -> Self {
        Self { content, heading: None, caption: None, notes: None, product_look: false }
    }

    /// The games that it shows today, from left to right. A board that has none is shown empty.
    pub fn games(&self, study: &Study, ranking: &Ranking) -> Vec<Game> {
        let typical = |board| study.typical_game(board).unwrap_or_else(|| Game::new(board));
        match &self.content {
            Content::Game(stretch) => vec![stretch.game(study)],
            Content::Boards(boards) => or_shortlist(boards, ranking).map(typical).collect(),
            Content::Recommendation => Vec::from_iter(ranking.answer().map(|it| typical(it.board))),
            _ => Vec::new(),
        }
    }
}

/// The boards that a slide or a chart shows for those that it names.
pub fn or_shortlist(boards: &[Params], ranking: &Ranking) -> impl Iterator<Item = Params> {
    let shortlist =
        ranking.shortlist().into_iter().map(|it| it.board).filter(|_| boards.is_empty());
    boards.iter().copied().chain(shortlist).take(MOST_BOARDS)
}
