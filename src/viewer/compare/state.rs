use std::collections::BTreeSet;

use pegline_engine::Level;
use pegline_lab::{Config, Measure, Players, Ranking, Slide, Study};
use pegline_report::board_name;
use pegline_rules::pegs::{Game, Params};

use super::actions::{Adopt, Comparing, Effort, StudyNews};
use super::measuring::Measuring;
use super::run::{Run, Running};
use super::saving;
use crate::viewer::action::Effects;
use crate::viewer::desk::{Confirm, Dialog, Notice};
use crate::viewer::files::{OpenedStudy, nothing_written};
use crate::viewer::games::pegs;
use crate::viewer::jobs::{Agenda, Inquiry};
use crate::viewer::library::Library;
use crate::viewer::stage::{Mode, Staging};

pub(crate) struct Comparison {
    study: Study,
    ranking: Ranking,
    pub(super) effort: Effort,
    pub(super) measure: Measure,
    pub(super) players: Players,
    running: Option<Running>,
    /// Boards that were added, and are still to be played.
    waiting: BTreeSet<Params>,
    inspected: Option<Params>,
    /// The study as it was last opened or saved.
    saved: Option<Study>,
    measuring: Measuring,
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
            running: None,
            waiting: BTreeSet::new(),
            inspected: None,
            saved: None,
            measuring: Measuring::default(),
        }
    }
}

/// What it shows.
impl Comparison {
    pub(crate) fn study(&self) -> &Study {
        &self.study
    }

    pub(crate) fn ranking(&self) -> &Ranking {
        &self.ranking
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub(super) fn is_adding(&self) -> bool {
        self.running.as_ref().is_some_and(|running| running.is_addition)
    }

    /// The share done, while the study runs.
    pub(super) fn progress(&self) -> Option<f32> {
        self.running.as_ref().map(|running| running.progress)
    }

    pub(super) fn has_figures(&self) -> bool {
        !self.study.simulations().is_empty() || !self.study.testers.boards().is_empty()
    }

    /// Whether there is nothing to save: no figure and no slide.
    pub(super) fn is_empty(&self) -> bool {
        !self.has_figures() && self.study.slides.is_empty()
    }

    /// The study, if it has figures, slides or weights that no file holds. The testers' figures do
    /// not count: they come from logs.
    pub(crate) fn unsaved(&self) -> Option<&Study> {
        let Study { slides, weights, .. } = &self.study;
        let is_edited = match &self.saved {
            Some(saved) => (&saved.slides, &saved.weights) != (slides, weights),
            None => !slides.is_empty(),
        };
        (is_edited || self.has_unsaved_figures()).then_some(&self.study)
    }

    pub(crate) fn has_unsaved_figures(&self) -> bool {
        let played = self.study.simulations();
        !played.is_empty() && self.saved.as_ref().is_none_or(|saved| saved.simulations() != played)
    }

    /// The board whose figures are shown: the one clicked, or else the best.
    pub(crate) fn inspected(&self) -> Option<Params> {
        self.inspected.or(self.ranking.standings.first().map(|standing| standing.board))
    }

    pub(crate) fn is_chosen(&self, board: Params) -> bool {
        self.study.slides.contains(&Slide::Board(board))
    }

    /// The boards that the user chose, or else the shortlist.
    pub(crate) fn compared(&self) -> Vec<Params> {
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
    pub(super) fn players_on_offer(&self) -> Vec<Players> {
        let levels = &self.study.config().levels;
        let average =
            levels.iter().any(|&level| level != Level::Random).then_some(Players::Average);
        average.into_iter().chain(self.study.players()).collect()
    }

    pub(crate) fn is_studied(&self, board: Params) -> bool {
        self.study.config().boards.contains(&board) || self.waiting.contains(&board)
    }

    pub(super) fn can_play_waiting(&self) -> bool {
        !self.is_running() && !self.waiting.is_empty() && !self.study.simulations().is_empty()
    }

    /// The boards that have no place in the matrix of n and m.
    pub(super) fn shapes(&self) -> impl Iterator<Item = Params> {
        let mut boards = self.study.boards();
        boards.extend(&self.waiting);
        boards.into_iter().filter(|board| board.contest_side().is_none())
    }

    pub(crate) fn inquiry(&self) -> Option<Inquiry> {
        self.running.as_ref().map(|running| Inquiry::new(Run(running.config.clone())))
    }
}

/// How it changes.
impl Comparison {
    pub(crate) fn update(&mut self, action: Comparing) -> Effects {
        match action {
            Comparing::Configure(effort) => self.effort = effort,
            Comparing::Run if self.is_running() => {}
            Comparing::Run => return self.propose(Comparing::RunAnyway.into()),
            Comparing::RunAnyway => self.start(),
            Comparing::Stop => self.running = None,
            Comparing::Add(board) => return self.add(board).into(),
            Comparing::PlayWaiting => self.play_waiting(),
            Comparing::AskToRemove(board) => return self.ask_to_remove(board),
            Comparing::Remove(board) => self.remove(board),
            Comparing::Measure(measure) => self.measure = measure,
            Comparing::Players(players) => self.players = players,
            Comparing::Weights(weights) => {
                self.study.weights = weights;
                self.rerank();
            }
            Comparing::Inspect(board) => self.inspected = Some(board),
            Comparing::Choose(board) if self.is_chosen(board) => {
                self.study.slides.retain(|slide| *slide != Slide::Board(board))
            }
            Comparing::Choose(board) => self.study.slides.push(Slide::Board(board)),
            Comparing::Slides(slides) => self.study.slides = slides,
            Comparing::ReplayTypical(board) => {
                return replay("Typical game", self.study.typical_game(board));
            }
            Comparing::ReplayClosest(board) => {
                return replay("Closest game", self.study.closest_game(board));
            }
            Comparing::AskWhere(output) => return Dialog::new(saving::ask_where(output)).into(),
            Comparing::Save(..) if self.is_empty() => {
                return nothing_written("no study has been run");
            }
            Comparing::Save(output, path) => return saving::save(&self.study, output, path),
        }
        Effects::NONE
    }

    pub(crate) fn hear(&mut self, news: StudyNews) {
        match news {
            StudyNews::Played { study, progress } => self.played(*study, progress),
            StudyNews::Measured(testers) => {
                // With the logs closed, a study has the testers that it came with again.
                let has_logs = self.measuring.finish();
                let own = self.saved.as_ref().filter(|_| !has_logs);
                self.study.testers = own.map_or(*testers, |saved| saved.testers.clone());
                self.rerank();
            }
            StudyNews::Saved(study) => self.saved = Some(*study),
        }
    }

    pub(crate) fn consider(&self, OpenedStudy(study): OpenedStudy) -> Effects {
        self.propose(Adopt { study, is_saved: true }.into())
    }

    /// Pinned positions stay, and so do the open logs' figures unless the study brings testers.
    pub(crate) fn adopt(&mut self, Adopt { study, is_saved }: Adopt) -> Effects {
        let (old, mut study) = (std::mem::take(self), *study);
        let saved = is_saved.then(|| study.clone());
        let is_lost_pin = |slide: &Slide| {
            matches!(slide, Slide::Position { .. }) && !study.slides.contains(slide)
        };
        let pins: Vec<_> = old.study.slides.into_iter().filter(is_lost_pin).collect();
        study.slides.extend(pins);
        if study.testers.boards().is_empty() {
            study.testers = old.study.testers;
        }
        *self = Self {
            study,
            saved,
            measuring: old.measuring,
            waiting: old.waiting,
            ..Self::default()
        };
        self.waiting.retain(|board| !self.study.config().boards.contains(board));
        self.rerank();
        Mode::Compare.into()
    }

    pub(crate) fn follow(&mut self, mode: Mode, library: &Library, agenda: &Agenda) -> Effects {
        self.measuring.follow(mode, library, agenda)
    }

    /// Asks before figures that are not saved are replaced.
    fn propose(&self, deed: Effects) -> Effects {
        if !self.has_unsaved_figures() {
            return deed;
        }
        let warning = "The open study's figures are not saved. Pinned positions stay.".into();
        Dialog::new(Confirm { title: "Replace the study?", warning, verb: "Replace", deed }).into()
    }

    fn start(&mut self) {
        let Effort { games, seed, use_testers_rates } = self.effort;
        let mut config = Config::default();
        (config.games, config.seed) = (games, seed);
        config.boards.extend(&self.study.config().boards);
        config.boards.append(&mut self.waiting);
        if use_testers_rates {
            config.fitted_rates = self.study.testers.fitted_rates();
        }
        self.replace_figures(Study::new(config.clone()));
        self.running = Some(Running { config, is_addition: false, progress: 0.0 });
    }

    /// Plays the waiting boards as the others were played. They join the study once they are done.
    fn play_waiting(&mut self) {
        if self.can_play_waiting() {
            let mut config = self.study.config().clone();
            config.boards.clone_from(&self.waiting);
            self.running = Some(Running { config, is_addition: true, progress: 0.0 });
        }
    }

    fn add(&mut self, board: Params) -> Notice {
        if !self.is_studied(board) {
            self.waiting.insert(board);
        }
        self.play_waiting();
        let fate =
            if self.is_running() { "is being played" } else { "waits for the study to be run" };
        Notice::info(format!("{} {fate}, under Compare.", board_name(board)))
    }

    fn played(&mut self, study: Study, progress: Option<f32>) {
        let Some(running) = &mut self.running else { return };
        // The work grows a little once the proofs are in, and the bar must not run backwards.
        running.progress = running.progress.max(progress.unwrap_or_default());
        if !running.is_addition {
            self.replace_figures(study);
        } else if progress.is_none() {
            self.waiting.retain(|board| !study.config().boards.contains(board));
            if let Some(joined) = self.study.joined(&study) {
                self.replace_figures(joined);
            }
        }
        if progress.is_none() {
            self.running = None;
            self.play_waiting();
        }
    }

    fn remove(&mut self, board: Params) {
        if !self.is_running() {
            self.waiting.remove(&board);
            self.study.remove_board(board);
            self.inspected.take_if(|inspected| *inspected == board);
            self.rerank();
        }
    }

    fn ask_to_remove(&self, board: Params) -> Effects {
        let deed = Comparing::Remove(board).into();
        if self.waiting.contains(&board) {
            return deed;
        }
        let warning = format!("The figures of {} leave the study with it.", board_name(board));
        Dialog::new(Confirm { title: "Take the board out?", warning, verb: "Take it out", deed })
            .into()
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
        let on_offer = self.players_on_offer();
        if !on_offer.contains(&self.players) {
            self.players = on_offer.first().copied().unwrap_or(self.players);
        }
    }
}

fn replay(title: &str, game: Option<&Game>) -> Effects {
    game.map(|game| Staging::Demonstrate(pegs::stage(title, game.clone()).playing())).into()
}
