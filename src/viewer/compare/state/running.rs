//! Has the study played, and takes its figures in as they come.

use std::sync::Arc;
use std::time::Duration;

use pegline_lab::{Config, ExtendError, Progress, Scope, Study};
use pegline_report::wait;
use pegline_rules::pegs::Params;

use super::Comparison;
use crate::cores::cores;
use crate::viewer::action::Effects;
use crate::viewer::compare::actions::{Effort, Running};
use crate::viewer::compare::run::Run;
use crate::viewer::desk::{Confirm, Dialog, Notice};

/// Work that is quicker than this starts with no question.
const SHORT_WAIT: Duration = Duration::from_secs(5);

impl Comparison {
    pub(crate) fn run(&mut self, action: Running) -> Effects {
        let Effort { games, nodes, .. } = self.effort;
        match action {
            Running::Configure(effort) => self.effort = effort,
            Running::NewStudy if self.is_running() => {}
            Running::NewStudy => return self.start_afresh(),
            Running::CarryOn => return self.ask_more(None, |_| {}),
            Running::PlayMore => {
                return self.ask_more(None, |more| (more.games, more.effort) = (games, nodes));
            }
            Running::People(model) => {
                // The click on Fit has asked for these games, so only a loss needs a question.
                return self
                    .propose(self.has_unsaved_figures, |study| study.replace_people(*model));
            }
            Running::Test(board) if self.study.config().survey.is_some() => {
                return self.ask_more(Some(board), |more| _ = more.named.insert(board));
            }
            Running::Test(board) | Running::StudyInFull(board) => {
                return self.ask_more(Some(board), |more| _ = more.boards.insert(board));
            }
            Running::Begin(study) => self.begin(*study),
            Running::Stop => self.running = None,
            Running::AskToRemove(board) => return ask_to_remove(board).into(),
            Running::Remove(_) if self.is_running() => {}
            Running::Remove(board) => {
                self.study.remove_board(board);
                self.inspected.take_if(|inspected| *inspected == board);
                self.note_new_figures();
            }
        }
        Effects::NONE
    }

    pub(super) fn played(&mut self, mut study: Study, progress: Option<Progress>) {
        if let Some((run, _)) = self.running.take() {
            self.running = progress.map(|progress| (run, progress));
            study.take_choices_of(&self.study);
            self.replace(study);
        }
    }

    fn start_afresh(&self) -> Effects {
        let (effort, old) = (self.effort, self.study.config());
        let mut config = Config::default();
        (config.games, config.effort, config.seed) = (effort.games, effort.nodes, effort.seed);
        config.boards.extend(&old.boards);
        config.people.clone_from(&old.people);
        config.survey = effort.has_survey.then_some(Scope::WHOLE);
        let own = if effort.has_survey { &mut config.named } else { &mut config.boards };
        own.extend(self.study.candidates.boards());
        if effort.use_testers_rates {
            config.fitted_rates = self.study.testers.fitted_rates();
        }
        let mut study = Study::new(config);
        study.take_choices_of(&self.study);
        let loss =
            "The open study's figures are not saved. The brief, the shortlist and the talk stay.";
        ask_first(study, self.has_unsaved_figures.then_some(loss))
    }

    /// `candidate` goes on the shortlist.
    fn ask_more(&self, candidate: Option<Params>, change: impl FnOnce(&mut Config)) -> Effects {
        let mut more = self.study.config().clone();
        change(&mut more);
        self.propose(true, |study| {
            candidate.into_iter().for_each(|board| study.candidates.add(board));
            study.extend(&more)
        })
    }

    /// Says why, if the changed study has nothing to play.
    fn propose(
        &self,
        asks_first: bool,
        change: impl FnOnce(&mut Study) -> Result<(), ExtendError>,
    ) -> Effects {
        let mut study = self.study.clone();
        match change(&mut study) {
            Err(error) => Notice::refusal(format!(
                "Nothing can be added to this study: {error}. Start a new study, under Details."
            ))
            .into(),
            Ok(()) if study.is_partial() && asks_first => ask_first(study, None),
            Ok(()) if study.is_partial() => Running::Begin(study.into()).into(),
            Ok(()) => Effects::of(Running::Begin(study.into()))
                .and(Notice::info("The study has all that is asked of it.")),
        }
    }

    fn begin(&mut self, study: Study) {
        let progress = Progress { time_left: study.time_left(cores()), ..Progress::default() };
        let newcomer = study.candidates.boards().find(|&it| !self.study.candidates.has(it));
        if study.config().people != self.study.config().people {
            self.best_before_fit = Some(self.best());
        } else if !self.study.is_partial() {
            self.best_before_fit = None;
        }
        self.inspected = newcomer.or(self.inspected);
        self.running = study.is_partial().then(|| (Run(Arc::new(study.clone())), progress));
        self.replace(study);
    }

    /// The testers stay, since they come from the open logs.
    fn replace(&mut self, mut study: Study) {
        study.testers = std::mem::take(&mut self.study.testers);
        self.study = study;
        self.note_new_figures();
    }
}

fn ask_first(study: Study, loss: Option<&str>) -> Effects {
    let time = study.time_left(cores());
    let deed = Running::Begin(study.into()).into();
    let outlook =
        format!("This takes {}. You can work meanwhile, and stop it at any time.", wait(time));
    let (title, warning, verb) = match loss {
        None if time < SHORT_WAIT => return deed,
        None => ("Play these games?", outlook, "Play them"),
        Some(loss) => ("Replace the study?", format!("{loss} {outlook}"), "Replace"),
    };
    Dialog::new(Confirm { title, warning, verb, deed }).into()
}

fn ask_to_remove(board: Params) -> Dialog {
    let deed = Running::Remove(board).into();
    let warning = format!("The levels, curves and remedies of {board} leave the study with it.");
    Dialog::new(Confirm { title: "Take the board out?", warning, verb: "Take it out", deed })
}
