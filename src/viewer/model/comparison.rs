//! The study of board sizes, and the boards chosen from it.

use std::num::NonZeroU32;

use pegline_engine::Level;
use pegline_lab::{Config, Measure, Players, Ranking, Slide, Study};
use pegline_rules::pegs::Params;

use super::{Presentation, Stage};

/// How the next study is to be played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::viewer) struct Effort {
    pub(in crate::viewer) games: NonZeroU32,
    pub(in crate::viewer) seed: u64,
    pub(in crate::viewer) use_testers_rates: bool,
}

pub(in crate::viewer) struct Comparison {
    pub(in crate::viewer) study: Study,
    pub(in crate::viewer) ranking: Ranking,
    pub(in crate::viewer) effort: Effort,
    pub(in crate::viewer) measure: Measure,
    pub(in crate::viewer) players: Players,
    /// The share done, while the study runs.
    pub(in crate::viewer) progress: Option<f32>,
    pub(in crate::viewer) presentation: Presentation,
    pub(super) inspected: Option<Params>,
    pub(super) stages: Vec<Stage>,
    /// The study as it was last opened or saved.
    pub(super) saved: Option<Study>,
}

impl Default for Comparison {
    fn default() -> Self {
        let config = Config::default();
        let effort = Effort { games: config.games, seed: config.seed, use_testers_rates: false };
        let study = Study::new(config);
        Self {
            ranking: study.ranking(),
            study,
            effort,
            measure: Measure::BlackScore,
            players: Players::Average,
            progress: None,
            presentation: Presentation::Off,
            inspected: None,
            stages: Vec::new(),
            saved: None,
        }
    }
}

impl Comparison {
    pub(in crate::viewer) fn has_figures(&self) -> bool {
        !self.study.simulations().is_empty() || !self.study.testers.boards().is_empty()
    }

    /// Whether there is nothing to save: no figure and no slide.
    pub(in crate::viewer) fn is_empty(&self) -> bool {
        !self.has_figures() && self.study.slides.is_empty()
    }

    /// The study, if it has figures, slides or weights that no file holds. The testers' figures do
    /// not count: they come from logs.
    pub(in crate::viewer) fn unsaved(&self) -> Option<&Study> {
        let Study { slides, weights, .. } = &self.study;
        let is_edited = match &self.saved {
            Some(saved) => (&saved.slides, &saved.weights) != (slides, weights),
            None => !slides.is_empty(),
        };
        (is_edited || self.has_unsaved_figures()).then_some(&self.study)
    }

    pub(super) fn has_unsaved_figures(&self) -> bool {
        let played = self.study.simulations();
        !played.is_empty() && self.saved.as_ref().is_none_or(|saved| saved.simulations() != played)
    }

    /// The board whose figures are shown: the one clicked, or else the best.
    pub(in crate::viewer) fn inspected(&self) -> Option<Params> {
        self.inspected.or(self.ranking.standings.first().map(|standing| standing.board))
    }

    pub(in crate::viewer) fn is_chosen(&self, board: Params) -> bool {
        self.study.slides.contains(&Slide::Board(board))
    }

    /// The boards that the user chose, or else the shortlist.
    pub(in crate::viewer) fn compared(&self) -> Vec<Params> {
        let board =
            |slide: &Slide| if let Slide::Board(board) = slide { Some(*board) } else { None };
        let chosen: Vec<_> = self.study.slides.iter().filter_map(board).collect();
        if chosen.is_empty() {
            self.ranking.shortlist().iter().map(|standing| standing.board).collect()
        } else {
            chosen
        }
    }

    /// Whose figures the matrix can show.
    pub(in crate::viewer) fn players_on_offer(&self) -> Vec<Players> {
        let levels = &self.study.config().levels;
        let average =
            levels.iter().any(|&level| level != Level::Random).then_some(Players::Average);
        average.into_iter().chain(self.study.players()).collect()
    }

    pub(super) fn running(&self) -> Option<&Config> {
        self.progress.map(|_| self.study.config())
    }

    /// Takes new figures, and keeps what the user has added.
    pub(super) fn replace_figures(&mut self, mut study: Study) {
        study.weights = self.study.weights;
        study.slides = std::mem::take(&mut self.study.slides);
        study.testers = std::mem::take(&mut self.study.testers);
        self.study = study;
        self.rerank();
    }

    pub(super) fn rerank(&mut self) {
        self.ranking = self.study.ranking();
        let on_offer = self.players_on_offer();
        if !on_offer.contains(&self.players) {
            self.players = on_offer.first().copied().unwrap_or(self.players);
        }
        if self.presentation == Presentation::Off {
            self.present(Presentation::Off);
        }
    }

    pub(super) fn start(&mut self) {
        let Effort { games, seed, use_testers_rates } = self.effort;
        let mut config = Config::default();
        (config.games, config.seed) = (games, seed);
        if use_testers_rates {
            config.fitted_rates = self.study.testers.fitted_rates();
        }
        self.replace_figures(Study::new(config));
        self.progress = Some(0.0);
    }
}
