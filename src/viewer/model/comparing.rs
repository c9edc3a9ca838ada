//! The study of board sizes, and the boards chosen from it.

use std::num::NonZeroU32;

use pegline_engine::Level;
use pegline_lab::{Config, Measure, Players, Ranking, Slide, Study, Testers, Weights};
use pegline_rules::pegs::Params;

use super::{Entry, EntryId, Mode, Model, Presentation, Provenance, Stage, Task};

#[derive(Clone, Debug, PartialEq)]
pub(in crate::viewer) enum Comparing {
    Configure(Effort),
    Run,
    Stop,
    Measure(Measure),
    Players(Players),
    Weights(Weights),
    /// Shows one board's figures.
    Inspect(Params),
    /// Adds a board to the presentation, or takes it out.
    Choose(Params),
    ReplayTypical(Params),
    ReplayClosest(Params),
    /// Adds the position on the stage, with this caption.
    Pin(String),
    RemoveSlide(usize),
    MoveSlideUp(usize),
    SideBySide,
    BackToMatrix,
    Present,
    NextSlide,
    PreviousSlide,
}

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
    /// The logs that the testers' figures come from, each by its first entry.
    measured_logs: Vec<EntryId>,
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
            measure: Measure::BlackShare,
            players: Level::Casual.into(),
            progress: None,
            presentation: Presentation::Off,
            inspected: None,
            stages: Vec::new(),
            measured_logs: Vec::new(),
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

    pub(super) fn running(&self) -> Option<&Config> {
        self.progress.map(|_| self.study.config())
    }

    /// Takes new figures, and keeps what the user has added.
    fn replace_figures(&mut self, mut study: Study) {
        study.weights = self.study.weights;
        study.slides = std::mem::take(&mut self.study.slides);
        study.testers = std::mem::take(&mut self.study.testers);
        self.study = study;
        self.rerank();
    }

    fn rerank(&mut self) {
        self.ranking = self.study.ranking();
        let on_offer = self.study.players();
        if !on_offer.contains(&self.players) {
            self.players = on_offer.last().copied().unwrap_or(self.players);
        }
        if self.presentation == Presentation::Off {
            self.present(Presentation::Off);
        }
    }

    fn start(&mut self) {
        let Effort { games, seed, use_testers_rates } = self.effort;
        let fitted_rates =
            if use_testers_rates { self.study.testers.fitted_rates() } else { Default::default() };
        self.replace_figures(Study::new(Config { games, seed, fitted_rates, ..Config::default() }));
        self.progress = Some(0.0);
    }
}

impl Model {
    pub(super) fn compare(&mut self, action: Comparing) {
        let comparison = &mut self.comparison;
        let slides = &mut comparison.study.slides;
        match action {
            Comparing::Configure(effort) => comparison.effort = effort,
            Comparing::Run if comparison.progress.is_none() => comparison.start(),
            Comparing::Stop => comparison.progress = None,
            Comparing::Measure(measure) => comparison.measure = measure,
            Comparing::Players(players) => comparison.players = players,
            Comparing::Weights(weights) => {
                comparison.study.weights = weights;
                comparison.rerank();
            }
            Comparing::Inspect(board) => {
                comparison.inspected = Some(board);
                comparison.present(Presentation::Off);
            }
            Comparing::Choose(board) if slides.contains(&Slide::Board(board)) => {
                slides.retain(|slide| *slide != Slide::Board(board))
            }
            Comparing::Choose(board) => slides.push(Slide::Board(board)),
            Comparing::ReplayTypical(board) => {
                self.replay_studied("Typical game", Study::typical_game, board)
            }
            Comparing::ReplayClosest(board) => {
                self.replay_studied("Closest game", Study::closest_game, board)
            }
            Comparing::Pin(caption) => self.pin(caption),
            Comparing::RemoveSlide(index) if index < slides.len() => drop(slides.remove(index)),
            Comparing::MoveSlideUp(index) if (1..slides.len()).contains(&index) => {
                slides.swap(index - 1, index)
            }
            Comparing::SideBySide => self.start_presentation(Presentation::SideBySide),
            Comparing::BackToMatrix => comparison.present(Presentation::Off),
            Comparing::Present => self.start_presentation(Presentation::Slide(0)),
            Comparing::NextSlide => comparison.turn_slide(1),
            Comparing::PreviousSlide => comparison.turn_slide(-1),
            Comparing::Run | Comparing::RemoveSlide(_) | Comparing::MoveSlideUp(_) => {}
        }
    }

    fn replay_studied(
        &mut self,
        title: &str,
        pick: fn(&Study, Params) -> Option<&pegline_rules::pegs::Game>,
        board: Params,
    ) {
        if let Some(game) = pick(&self.comparison.study, board).cloned() {
            self.demonstrate(title, game, 0);
        }
    }

    pub(super) fn studied(&mut self, study: Study, progress: Option<f32>) {
        self.comparison.progress = progress;
        self.comparison.replace_figures(study);
    }

    /// Pinned positions stay, and so do the open logs' figures unless the study brings testers.
    pub(super) fn open_study(&mut self, mut study: Study) {
        self.set_mode(Mode::Compare);
        let old = std::mem::take(&mut self.comparison);
        let is_lost_pin = |slide: &Slide| {
            matches!(slide, Slide::Position { .. }) && !study.slides.contains(slide)
        };
        let pins: Vec<_> = old.study.slides.into_iter().filter(is_lost_pin).collect();
        study.slides.extend(pins);
        if study.testers.boards().is_empty() {
            study.testers = old.study.testers;
        }
        self.comparison =
            Comparison { study, measured_logs: old.measured_logs, ..Comparison::default() };
        self.comparison.rerank();
    }

    /// Has the testers' figures made again, if other logs are open than when they last were.
    pub(super) fn measure_logs(&mut self) {
        let is_real = |entry: &&Entry| {
            entry.content.record().is_some()
                && entry.provenance().is_some_and(|log| !matches!(log, Provenance::BuiltIn(_)))
        };
        let logged = self.library.entries().iter().filter(is_real);
        let firsts = logged.clone().filter(|entry| entry.number == 1);
        let logs: Vec<_> = firsts.clone().map(|entry| entry.id).collect();
        if logs != self.comparison.measured_logs {
            let files = firsts.filter_map(Entry::provenance).map(Provenance::name).collect();
            let records = logged.filter_map(|entry| entry.content.record()).cloned().collect();
            self.comparison.measured_logs.clone_from(&logs);
            self.start_task(
                "Measuring the testers' games".into(),
                Task::Measure { records, files, logs },
            );
        }
    }

    pub(super) fn measured(&mut self, testers: Testers, logs: &[EntryId]) {
        if logs == self.comparison.measured_logs {
            self.comparison.study.testers = testers;
            self.comparison.rerank();
        }
    }
}
