use std::sync::Arc;

use pegline_engine::Level;
use pegline_lab::{
    Config, Content, ExtendError, GameSource, Measure, Players, Progress, Ranking, Study, TalkSlide,
};
use pegline_people::Model;
use pegline_rules::pegs::Params;

use super::actions::{Adopt, Comparing, Effort, Page, StudyNews};
use super::measuring::Measuring;
use super::run::Run;
use super::saving;
use super::watch::watch;
use crate::viewer::action::Effects;
use crate::viewer::desk::{Confirm, Dialog, Notice};
use crate::viewer::files::{OpenedStudy, nothing_written};
use crate::viewer::jobs::{Agenda, Inquiry};
use crate::viewer::library::Library;
use crate::viewer::mode::Mode;

pub(crate) struct Comparison {
    study: Study,
    ranking: Ranking,
    page: Page,
    pub(super) effort: Effort,
    pub(super) measure: Measure,
    pub(super) players: Players,
    running: Option<(Run, Progress)>,
    inspected: Option<Params>,
    /// The study as it was last opened or saved.
    saved: Option<Study>,
    /// Studies are too large to compare on every frame.
    has_unsaved_figures: bool,
    measuring: Measuring,
}

impl Comparison {
    /// Opens on a study that cannot be lost.
    pub(crate) fn new(study: Study) -> Self {
        let &Config { games, effort, seed, .. } = study.config();
        let nodes = effort.max(Config::default().effort);
        let mut comparison = Self {
            ranking: study.ranking(),
            saved: Some(study.clone()),
            study,
            page: Page::Answer,
            effort: Effort { games, nodes, seed, use_testers_rates: false },
            measure: Measure::BlackScore,
            players: Players::Average,
            running: None,
            inspected: None,
            has_unsaved_figures: false,
            measuring: Measuring::default(),
        };
        comparison.choose_players();
        comparison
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

    pub(super) fn progress(&self) -> Option<Progress> {
        self.running.as_ref().map(|&(_, progress)| progress)
    }

    /// With no board ranked, there are only the boards to show.
    pub(super) fn page(&self) -> Page {
        if self.ranking.answer.is_some() { self.page } else { Page::Boards }
    }

    pub(super) fn has_figures(&self) -> bool {
        self.study.has_games() || !self.study.testers.boards().is_empty()
    }

    /// Whether there is nothing to save: no figure and no slide.
    pub(super) fn is_empty(&self) -> bool {
        !self.has_figures() && self.study.talk_slides().is_empty()
    }

    /// The study, if it has figures, slides or weights that no file holds. The testers' figures do
    /// not count: they come from logs.
    pub(crate) fn unsaved(&self) -> Option<&Study> {
        let Study { ticked, talk, title, weights, .. } = &self.study;
        let is_edited = match &self.saved {
            Some(saved) => {
                // Looking at another audience's answer is no edit.
                let mut own = saved.weights;
                own.audience = weights.audience;
                if own.seconds_a_move == saved.measured_seconds() {
                    own.seconds_a_move = self.study.measured_seconds();
                }
                (&saved.ticked, &saved.talk, &saved.title, &own) != (ticked, talk, title, weights)
            }
            None => !(self.study.talk_slides().is_empty() && title.is_empty()),
        };
        (is_edited || self.has_unsaved_figures()).then_some(&self.study)
    }

    pub(crate) fn has_unsaved_figures(&self) -> bool {
        self.has_unsaved_figures
    }

    /// The board that is shown: the one clicked, or else the best.
    pub(crate) fn inspected(&self) -> Option<Params> {
        let clicked = self.inspected.filter(|_| self.page() != Page::Answer);
        clicked.or(self.ranking.standings.first().map(|standing| standing.board))
    }

    pub(crate) fn is_chosen(&self, board: Params) -> bool {
        self.study.ticked.contains(&board)
    }

    /// The boards that are ticked.
    pub(crate) fn chosen(&self) -> Vec<Params> {
        self.study.ticked.clone()
    }

    /// Those, or else the shortlist.
    pub(crate) fn compared(&self) -> Vec<Params> {
        let chosen = self.chosen();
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
        self.study.config().boards.contains(&board)
    }

    /// The boards that have no place in the matrix of n and m.
    pub(super) fn shapes(&self) -> impl Iterator<Item = Params> {
        self.study.boards().into_iter().filter(|board| board.contest_side().is_none())
    }

    pub(crate) fn inquiry(&self) -> Option<Inquiry> {
        self.running.as_ref().map(|(run, _)| Inquiry::new(run.clone()))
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
            Comparing::CarryOn => return self.extend(|_| {}).into(),
            Comparing::PlayMore => {
                let Effort { games, nodes, .. } = self.effort;
                return self.extend(|more| (more.games, more.effort) = (games, nodes)).into();
            }
            Comparing::People(model) => return self.replace_people(*model).into(),
            Comparing::Add(board) => return self.add(board).into(),
            Comparing::AskToRemove(board) => return self.ask_to_remove(board),
            Comparing::Remove(board) => self.remove(board),
            Comparing::Page(page) => self.turn_to(page),
            Comparing::Measure(measure) => self.measure = measure,
            Comparing::Players(players) => self.players = players,
            Comparing::Weights(weights) => {
                self.study.weights = weights;
                self.rerank();
            }
            Comparing::Inspect(board) => self.inspected = Some(board),
            Comparing::Choose(board) if self.is_chosen(board) => {
                self.study.ticked.retain(|&ticked| ticked != board)
            }
            Comparing::Choose(board) => self.study.ticked.push(board),
            Comparing::Talk(talk) => self.study.talk = Some(talk),
            Comparing::Title(title) => self.study.title = title,
            Comparing::ReplayTypical(board) => {
                return watch("Typical game", self.study.typical_game(board));
            }
            Comparing::ReplayClosest(board) => {
                return watch("Closest game", self.study.closest_game(board));
            }
            Comparing::AskWhere(output) => return saving::ask_where(output).into(),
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
                self.study.set_testers(own.map_or(*testers, |saved| saved.testers.clone()));
                self.rerank();
            }
            StudyNews::Saved(study) => {
                self.saved = Some(*study);
                self.rerank();
            }
        }
    }

    pub(crate) fn consider(&self, OpenedStudy(study): OpenedStudy) -> Effects {
        self.propose(Adopt { study, is_saved: true }.into())
    }

    /// Slides and a title that no file holds stay, and so do the open logs' figures unless the study brings testers.
    pub(crate) fn adopt(&mut self, Adopt { study, is_saved }: Adopt) -> Effects {
        let old = std::mem::replace(self, Self::new(*study));
        self.saved.take_if(|_| !is_saved);
        self.measuring = old.measuring;
        let study = &mut self.study;
        let on_file = old.saved.as_ref().map(Study::talk_slides).unwrap_or_default();
        let is_held = |it: &TalkSlide| on_file.contains(it) || study.talk_slides().contains(it);
        let mut own = old.study.talk_slides().into_owned();
        own.retain(|slide| is_users_work(slide) && !is_held(slide));
        if !own.is_empty() {
            study.talk_mut().extend(own);
        }
        if study.title.is_empty() && old.saved.as_ref().is_none_or(|it| it.title != old.study.title)
        {
            study.title = old.study.title;
        }
        if study.testers.boards().is_empty() {
            study.set_testers(old.study.testers);
        }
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
        let warning = "The open study's figures are not saved. The talk stays.".into();
        Dialog::new(Confirm { title: "Replace the study?", warning, verb: "Replace", deed }).into()
    }

    fn turn_to(&mut self, page: Page) {
        // The evidence that the answer leads to is that of its own board.
        self.inspected.take_if(|_| page == Page::Answer);
        self.page = page;
    }

    fn start(&mut self) {
        let Effort { games, nodes, seed, use_testers_rates } = self.effort;
        let mut config = Config::default();
        (config.games, config.effort, config.seed) = (games, nodes, seed);
        config.boards.extend(&self.study.config().boards);
        config.people.clone_from(&self.study.config().people);
        if use_testers_rates {
            config.fitted_rates = self.study.testers.fitted_rates();
        }
        self.replace_figures(Study::new(config));
        self.play();
    }

    /// Asks more of the study, and has it played. Says why, if there is nothing to play.
    fn extend(&mut self, change: impl FnOnce(&mut Config)) -> Option<Notice> {
        let mut more = self.study.config().clone();
        change(&mut more);
        let outcome = self.study.extend(&more);
        self.carry_on(outcome)
    }

    fn replace_people(&mut self, model: Model) -> Option<Notice> {
        let outcome = self.study.replace_people(model);
        self.carry_on(outcome)
    }

    fn carry_on(&mut self, after: Result<(), ExtendError>) -> Option<Notice> {
        if let Err(error) = after {
            let advice = "Start a new study, under Effort.";
            return Some(Notice::error(format!(
                "Nothing can be added to this study: {error}. {advice}"
            )));
        }
        if !self.study.is_partial() {
            return Some(Notice::info("The study has all that is asked of it."));
        }
        self.rerank();
        self.play();
        None
    }

    fn play(&mut self) {
        self.running = Some((Run(Arc::new(self.study.clone())), Progress::default()));
    }

    fn add(&mut self, board: Params) -> Notice {
        self.extend(|more| _ = more.boards.insert(board)).unwrap_or_else(|| {
            (self.page, self.inspected) = (Page::Boards, Some(board));
            Notice::info(format!("{} is being played, under Compare.", board.in_words()))
        })
    }

    fn played(&mut self, study: Study, progress: Option<Progress>) {
        if let Some((run, _)) = self.running.take() {
            self.running = progress.map(|progress| (run, progress));
            self.replace_figures(study);
        }
    }

    fn remove(&mut self, board: Params) {
        if !self.is_running() {
            self.study.remove_board(board);
            self.inspected.take_if(|inspected| *inspected == board);
            self.rerank();
        }
    }

    fn ask_to_remove(&self, board: Params) -> Effects {
        let deed = Comparing::Remove(board).into();
        let warning = format!("The figures of {} leave the study with it.", board.in_words());
        Dialog::new(Confirm { title: "Take the board out?", warning, verb: "Take it out", deed })
            .into()
    }

    /// Takes new figures, and keeps what the user has added.
    fn replace_figures(&mut self, mut study: Study) {
        study.weights = self.study.weights;
        study.ticked = std::mem::take(&mut self.study.ticked);
        (study.talk, study.title) = (self.study.talk.take(), std::mem::take(&mut self.study.title));
        study.testers = std::mem::take(&mut self.study.testers);
        self.study = study;
        self.rerank();
    }

    fn rerank(&mut self) {
        self.ranking = self.study.ranking();
        let is_saved = self.saved.as_ref().is_some_and(|saved| saved.has_figures_of(&self.study));
        self.has_unsaved_figures = !is_saved && self.study.has_games();
        self.choose_players();
    }

    fn choose_players(&mut self) {
        let on_offer = self.players_on_offer();
        if !on_offer.contains(&self.players) {
            self.players = on_offer.first().copied().unwrap_or(self.players);
        }
    }
}

/// Whether a new draft could not bring the slide back.
fn is_users_work(slide: &TalkSlide) -> bool {
    let is_pinned =
        matches!(&slide.content, Content::Game(it) if matches!(it.source, GameSource::Own(_)));
    is_pinned || [&slide.heading, &slide.caption, &slide.notes].iter().any(|it| it.is_some())
}
