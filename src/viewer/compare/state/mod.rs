mod running;

use std::path::{Path, PathBuf};

use pegline_engine::Level;
use pegline_lab::{
    Config, Content, Field, GameSource, Measure, Players, Progress, Ranking, Study, TalkSlide,
};
use pegline_report::{Answer, refitted};
use pegline_rules::pegs::Params;

use super::actions::{Adopt, Comparing, Effort, Listing, Page, Picking, StudyNews};
use super::measuring::Measuring;
use super::order::Order;
use super::run::Run;
use super::saving;
use super::watch::watch;
use crate::viewer::action::Effects;
use crate::viewer::desk::{Confirm, Dialog, Notice};
use crate::viewer::files::{OpenedStudy, nothing_written};
use crate::viewer::games::pegs;
use crate::viewer::jobs::{Agenda, Inquiry};
use crate::viewer::library::Library;
use crate::viewer::mode::Mode;
use crate::viewer::stage::{Open, Staging};

pub(crate) struct Comparison {
    study: Study,
    /// These three follow the study.
    field: Field,
    ranking: Ranking,
    answer: Option<Answer>,
    pub(super) page: Page,
    pub(super) listing: Listing,
    pub(super) order: Order,
    pub(super) effort: Effort,
    pub(super) measure: Measure,
    pub(super) players: Players,
    running: Option<(Run, Progress)>,
    inspected: Option<Params>,
    pointed: Option<Params>,
    /// The study as it was last opened or saved, and its file.
    saved: Study,
    file: Option<PathBuf>,
    /// Studies are too large to compare on every frame.
    has_unsaved_figures: bool,
    measuring: Measuring,
    /// The ranking's best board before people were last fitted, if they have been.
    best_before_fit: Option<Option<Params>>,
}

impl Comparison {
    /// Opens on a study that cannot be lost.
    pub(crate) fn new(study: Study, file: Option<PathBuf>) -> Self {
        Self::with_saved(study.clone(), study, file)
    }

    fn with_saved(study: Study, saved: Study, file: Option<PathBuf>) -> Self {
        let &Config { games, effort, seed, survey, .. } = study.config();
        let (nodes, has_survey) = (effort.max(Config::default().effort), survey.is_some());
        let field = Field::of(&study);
        let ranking = field.rank(&study);
        let mut comparison = Self {
            answer: Answer::of(&study, &ranking),
            field,
            ranking,
            has_unsaved_figures: has_unsaved_figures(&study, &saved),
            saved,
            file,
            study,
            page: Page::Choose,
            listing: Listing::Map,
            order: Order::BY_RANK,
            effort: Effort { games, nodes, seed, use_testers_rates: false, has_survey },
            measure: Measure::BlackScore,
            players: Players::Average,
            running: None,
            inspected: None,
            pointed: None,
            measuring: Measuring::default(),
            best_before_fit: None,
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

    pub(super) fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    /// Where the study was opened from or saved to, for the next start.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Whether fitting people has changed the answer, once they have played.
    pub(crate) fn outcome_of_fit(&self) -> Option<String> {
        let before = self.best_before_fit.filter(|_| !self.study.is_partial())?;
        Some(refitted(&self.study, before, self.best()))
    }

    /// By the ranking alone, whatever the designer has chosen.
    fn best(&self) -> Option<Params> {
        self.ranking.best().map(|standing| standing.board)
    }

    pub(super) fn progress(&self) -> Option<Progress> {
        self.running.as_ref().map(|&(_, progress)| progress)
    }

    /// With no board ranked, there are only details to show.
    pub(crate) fn page(&self) -> Page {
        if self.ranking.all().is_empty() { Page::Details } else { self.page }
    }

    pub(super) fn has_figures(&self) -> bool {
        self.study.has_games() || !self.study.testers.boards().is_empty()
    }

    /// Whether there is nothing to save: no figure and no slide.
    pub(super) fn is_empty(&self) -> bool {
        !self.has_figures() && self.study.talk.is_empty()
    }

    /// The study, if it has figures or choices that no file holds. The testers' figures and their
    /// pace do not count: they come from logs.
    pub(crate) fn unsaved(&self) -> Option<&Study> {
        let is_edited = !self.saved.has_choices_of(&self.study);
        (is_edited || self.has_unsaved_figures).then_some(&self.study)
    }

    /// Whether opening another study would lose something. Slides and the title would stay.
    pub(crate) fn has_work_to_lose(&self) -> bool {
        let Study { brief, toy, candidates, .. } = &self.study;
        self.has_unsaved_figures
            || (&self.saved.brief, &self.saved.toy, &self.saved.candidates)
                != (brief, toy, candidates)
    }

    /// The board that is shown: the one pointed at or picked, or else the answer.
    pub(crate) fn inspected(&self) -> Option<Params> {
        let pointed = self.pointed.filter(|_| self.page() == Page::Choose);
        pointed.or(self.inspected).or(self.ranking.answer().map(|standing| standing.board))
    }

    pub(super) fn pointed(&self) -> Option<Params> {
        self.pointed
    }

    /// Whose figures the matrix can show.
    pub(super) fn players_on_offer(&self) -> Vec<Players> {
        let levels = &self.study.config().levels;
        let average =
            levels.iter().any(|&level| level != Level::Random).then_some(Players::Average);
        average.into_iter().chain(self.study.players()).collect()
    }

    /// Whether a board is studied in full.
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
            Comparing::Page(page) => (self.page, self.pointed) = (page, None),
            Comparing::Listing(listing) => self.listing = listing,
            Comparing::SortBy(column) => self.order = self.order.after_a_click_on(column),
            Comparing::Measure(measure) => self.measure = measure,
            Comparing::Players(players) => self.players = players,
            Comparing::Brief(brief) if brief.check().is_err() => {}
            Comparing::Brief(brief) => self.ask_anew(|study| study.brief = brief),
            Comparing::Toy(toy) if toy.check().is_err() => {}
            Comparing::Toy(toy) => {
                self.study.toy = toy;
                self.rerank();
            }
            Comparing::Weights(weights) => self.ask_anew(|study| study.weights = weights),
            Comparing::Point(board) => self.pointed = board,
            Comparing::Inspect(board) => self.inspected = board,
            Comparing::Talk(talk) => self.study.talk = talk,
            Comparing::Style(style) => self.study.talk_style = style,
            Comparing::Title(title) => self.study.title = title,
            Comparing::ReplayTypical(board) => {
                return watch("Typical game", self.study.typical_game(board).as_ref());
            }
            Comparing::ReplayClosest(board) => {
                return watch("Closest game", self.study.closest_game(board));
            }
            Comparing::AskWhere(output) => return saving::ask_where(output).into(),
            Comparing::Save(..) if self.is_empty() => {
                return nothing_written("no study has been run");
            }
            Comparing::Save(output, path) => return saving::save(&self.study, output, path),
            Comparing::OpenShipped => {
                return OpenedStudy(crate::examples::study().into(), None).into();
            }
        }
        Effects::NONE
    }

    pub(crate) fn pick(&mut self, action: Picking) -> Effects {
        let candidates = &mut self.study.candidates;
        match action {
            Picking::Play(board) => {
                (self.inspected, self.pointed) = (Some(board), None);
                return Effects::of(Mode::Play).and(Staging::Show(pegs::empty(board)));
            }
            Picking::Design(board) => {
                (self.inspected, self.pointed) = (Some(board), None);
                return Effects::of(Mode::Play)
                    .and(Staging::Show(pegs::on_display(board)))
                    .and(Open(pegs::TOY));
            }
            Picking::Shortlist(board) if candidates.has(board) => candidates.remove(board),
            Picking::Shortlist(board) => candidates.add(board),
            Picking::Rename(board, name) => candidates.rename(board, &name),
            Picking::Choose(board) => {
                candidates.choose(board);
                self.inspected = None;
            }
            Picking::RuleOut(board) => {
                candidates.remove(board);
                self.study.brief.excluded.insert(board);
                self.inspected = None;
            }
        }
        self.rerank();
        Effects::NONE
    }

    pub(crate) fn hear(&mut self, news: StudyNews) -> Option<Notice> {
        match news {
            StudyNews::Played { study, progress } => {
                let was_fitting = self.best_before_fit.is_some() && self.study.is_partial();
                self.played(*study, progress);
                return self.outcome_of_fit().filter(|_| was_fitting).map(Notice::info);
            }
            StudyNews::Measured(testers) => {
                // With the logs closed, a study has the testers that it came with again.
                let has_logs = self.measuring.finish();
                self.study.set_testers(if has_logs {
                    *testers
                } else {
                    self.saved.testers.clone()
                });
                self.rerank();
            }
            StudyNews::Saved(study, file) => {
                (self.saved, self.file) = (*study, Some(file));
                self.note_new_figures();
            }
        }
        None
    }

    /// Asks before work that is not saved is replaced.
    pub(crate) fn consider(&self, OpenedStudy(study, file): OpenedStudy) -> Effects {
        let deed = Adopt { study, is_saved: true, file }.into();
        if !self.has_work_to_lose() {
            return deed;
        }
        let warning =
            "The open study's figures, brief, toy or shortlist are not saved. The talk stays."
                .into();
        Dialog::new(Confirm { title: "Replace the study?", warning, verb: "Replace", deed }).into()
    }

    pub(crate) fn adopt(&mut self, Adopt { mut study, is_saved, file }: Adopt) -> Effects {
        let (mut saved, file) =
            if is_saved { (*study.clone(), file) } else { (self.saved.clone(), self.file.take()) };
        if !is_saved {
            saved.set_testers(study.testers.clone());
        }
        self.hand_on_to(&mut study);
        let measuring = std::mem::take(&mut self.measuring);
        *self = Self { measuring, ..Self::with_saved(*study, saved, file) };
        Mode::Compare.into()
    }

    /// Slides, a title and a style that no file holds stay, and so do the open logs' figures unless
    /// the `next` study brings testers.
    fn hand_on_to(&self, next: &mut Study) {
        let Self { study, saved, .. } = self;
        let mut own = study.talk.clone();
        own.retain(|it| is_users_work(it) && !saved.talk.contains(it) && !next.talk.contains(it));
        next.talk.extend(own);
        if next.title.is_empty() && saved.title != study.title {
            next.title = study.title.clone();
        }
        if next.talk_style.is_usual() && saved.talk_style != study.talk_style {
            next.talk_style = study.talk_style.clone();
        }
        if next.testers.boards().is_empty() {
            next.set_testers(study.testers.clone());
        }
    }

    pub(crate) fn follow(&mut self, mode: Mode, library: &Library, agenda: &Agenda) -> Effects {
        self.measuring.follow(mode, library, agenda)
    }

    /// On the first page, a new question shows its answer.
    fn ask_anew(&mut self, change: impl FnOnce(&mut Study)) {
        change(&mut self.study);
        self.best_before_fit = None;
        self.inspected.take_if(|_| self.page == Page::Choose);
        self.rerank();
    }

    fn note_new_figures(&mut self) {
        self.field = Field::of(&self.study);
        self.has_unsaved_figures = has_unsaved_figures(&self.study, &self.saved);
        self.rerank();
    }

    fn rerank(&mut self) {
        self.ranking = self.field.rank(&self.study);
        self.answer = Answer::of(&self.study, &self.ranking);
        self.choose_players();
    }

    fn choose_players(&mut self) {
        let on_offer = self.players_on_offer();
        if !on_offer.contains(&self.players) {
            self.players = on_offer.first().copied().unwrap_or(self.players);
        }
    }
}

fn has_unsaved_figures(study: &Study, saved: &Study) -> bool {
    !saved.has_figures_of(study) && study.has_games()
}

/// Whether a new draft could not bring the slide back.
fn is_users_work(slide: &TalkSlide) -> bool {
    let is_pinned =
        matches!(&slide.content, Content::Game(it) if matches!(it.source, GameSource::Own(_)));
    let is_picture = matches!(slide.content, Content::Picture(_));
    is_pinned
        || is_picture
        || [&slide.heading, &slide.caption, &slide.notes].iter().any(|it| it.is_some())
}
