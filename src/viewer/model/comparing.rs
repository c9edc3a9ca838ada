//! What can be done in the Compare mode.

use pegline_lab::{Measure, Players, Slide, Study, Weights};
use pegline_rules::pegs::{Game, Params};

use super::{Comparison, Dialog, Effort, Mode, Model, Presentation};

#[derive(Clone, Debug, PartialEq)]
pub(in crate::viewer) enum Comparing {
    Configure(Effort),
    /// Asks first, if figures would be lost.
    Run,
    /// The answer to that question.
    Replace(Successor),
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
    /// Adds the position in which the advised row is made.
    PinAdvice(String),
    RemoveSlide(usize),
    MoveSlideUp(usize),
    SideBySide,
    BackToMatrix,
    Present,
    NextSlide,
    PreviousSlide,
}

/// What takes the place of the study.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::viewer) enum Successor {
    NewRun,
    Opened(Box<Study>),
}

impl Model {
    pub(super) fn compare(&mut self, action: Comparing) {
        let comparison = &mut self.comparison;
        let slides = &mut comparison.study.slides;
        match action {
            Comparing::Configure(effort) => comparison.effort = effort,
            Comparing::Run if comparison.progress.is_none() => {
                self.propose_study(Successor::NewRun)
            }
            Comparing::Replace(successor) => {
                self.dialog = None;
                self.replace_study(successor);
            }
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
            Comparing::Pin(caption) => self.pin_stage(caption),
            Comparing::PinAdvice(caption) => self.pin_advice(caption),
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
        pick: fn(&Study, Params) -> Option<&Game>,
        board: Params,
    ) {
        if let Some(game) = pick(&self.comparison.study, board).cloned() {
            self.demonstrate(title, game, 0);
        }
    }

    pub(super) fn studied(&mut self, study: Study, progress: Option<f32>) {
        // The work grows a little once the proofs are in, and the bar must not run backwards.
        let so_far = self.comparison.progress.unwrap_or_default();
        self.comparison.progress = progress.map(|share| share.max(so_far));
        self.comparison.replace_figures(study);
    }

    pub(super) fn propose_study(&mut self, successor: Successor) {
        if self.comparison.has_unsaved_figures() {
            self.dialog = Some(Dialog::ReplaceStudy(successor));
        } else {
            self.replace_study(successor);
        }
    }

    fn replace_study(&mut self, successor: Successor) {
        match successor {
            Successor::NewRun => self.comparison.start(),
            Successor::Opened(study) => self.open_study(*study),
        }
    }

    /// Pinned positions stay, and so do the open logs' figures unless the study brings testers.
    pub(super) fn open_study(&mut self, mut study: Study) {
        self.set_mode(Mode::Compare);
        let (old, saved) = (std::mem::take(&mut self.comparison), Some(study.clone()));
        let is_lost_pin = |slide: &Slide| {
            matches!(slide, Slide::Position { .. }) && !study.slides.contains(slide)
        };
        let pins: Vec<_> = old.study.slides.into_iter().filter(is_lost_pin).collect();
        study.slides.extend(pins);
        if study.testers.boards().is_empty() {
            study.testers = old.study.testers;
        }
        self.comparison = Comparison { study, saved, ..Comparison::default() };
        self.comparison.rerank();
    }
}
