//! The talk: slides that name what they show, so that figures and words follow the study.

mod chart;
mod draft;
mod stretch;
mod words;

use std::borrow::Cow;

use pegline_rules::pegs::{Game, Params};
use serde::{Deserialize, Serialize};

pub use self::chart::{Chart, ChartKind};
pub use self::stretch::{Aids, Focus, GameSource, Stretch};
pub use self::words::Words;
use crate::{Ranking, Study};

/// More boards than this cannot be told apart on one slide or in one chart.
const MOST_BOARDS: usize = 4;
const QUESTION: &str = "Which board makes the best game?";

/// One slide of a talk. Words that are `None` [follow the study](Self::words).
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
    /// The board that comes first, and why.
    Recommendation,
}

/// What a slide of text says until the user types over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// Nothing.
    Blank,
    /// What the study asks.
    Question,
    /// What could change the answer.
    Doubts,
}

impl TalkSlide {
    /// A slide whose words all follow the study.
    pub fn new(content: Content) -> Self {
        Self { content, heading: None, caption: None, notes: None }
    }

    /// The games that it shows today, from left to right. A board that has none is shown empty.
    pub fn games(&self, study: &Study, ranking: &Ranking) -> Vec<Game> {
        let typical =
            |board| study.typical_game(board).cloned().unwrap_or_else(|| Game::new(board));
        match &self.content {
            Content::Game(stretch) => vec![stretch.game(study)],
            Content::Boards(boards) => or_shortlist(boards, ranking).map(typical).collect(),
            Content::Recommendation => ranking.answer.iter().map(|it| typical(it.board)).collect(),
            _ => Vec::new(),
        }
    }
}

impl Study {
    /// Its [title](Self::title), or failing that the question that every study asks.
    pub fn heading(&self) -> &str {
        Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or(QUESTION)
    }

    /// The [talk](Self::talk). Until there is one, it is each [ticked](Self::ticked) board and then
    /// their comparison.
    pub fn talk_slides(&self) -> Cow<'_, [TalkSlide]> {
        if let Some(talk) = &self.talk {
            return talk.into();
        }
        let compared = if self.ticked.len() > 1 { self.ticked.clone() } else { Vec::new() };
        let slides = self.ticked.iter().map(|&board| vec![board]);
        let slides = slides.chain(self.ticked.first().map(|_| compared));
        slides.map(|boards| TalkSlide::new(Content::Boards(boards))).collect()
    }

    /// The same, to edit. From then on ticking a board no longer changes the talk.
    pub fn talk_mut(&mut self) -> &mut Vec<TalkSlide> {
        let talk = self.talk.take().unwrap_or_else(|| self.talk_slides().into_owned());
        self.talk.insert(talk)
    }
}

fn or_shortlist(boards: &[Params], ranking: &Ranking) -> impl Iterator<Item = Params> {
    let shortlist = ranking.shortlist().iter().map(|it| it.board).filter(|_| boards.is_empty());
    boards.iter().copied().chain(shortlist).take(MOST_BOARDS)
}
