//! The figures of the board that is being shaped, as they come.

use pegline_lab::{Band, Sketcher, Standing};
use pegline_rules::pegs::Params;

use crate::viewer::compare::Comparison;
use crate::viewer::jobs::{Answerable, Inquiry, Reporter};

#[derive(Default)]
pub(crate) struct Sketch {
    /// `None` where the study knows as much as a sketch would find.
    question: Option<Question>,
    standing: Option<Standing>,
    is_finished: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct Question(Sketcher);

/// The latest figures, or with none the end of them.
#[derive(Debug)]
pub(crate) struct Sketched(Box<Question>, Option<Standing>);

impl Sketch {
    /// The study's figures, unless stronger players have since played the board.
    pub(super) fn standing<'a>(
        &'a self,
        board: Params,
        comparison: &'a Comparison,
    ) -> Option<&'a Standing> {
        let own = self.standing.as_ref().filter(|it| it.board == board);
        own.into_iter().chain(known(board, comparison)).max_by_key(|it| it.tried_by)
    }

    pub(super) fn is_sharpening(&self) -> bool {
        self.question.is_some() && !self.is_finished
    }

    pub(crate) fn inquiry(&self) -> Option<Inquiry> {
        self.question.clone().filter(|_| !self.is_finished).map(Inquiry::new)
    }

    /// `board` is the one in the drawer, if that is open.
    pub(crate) fn follow(&mut self, board: Option<Params>, comparison: &Comparison) {
        let is_open = |&board: &Params| {
            known(board, comparison).is_none_or(|it| it.tried_by == Band::Beginners)
        };
        let question =
            board.filter(is_open).map(|it| Question(Sketcher::new(comparison.study(), it)));
        if question != self.question {
            *self = Self { question, ..Self::default() };
        }
    }

    pub(crate) fn hear(&mut self, Sketched(question, standing): Sketched) {
        if self.question.as_ref() == Some(&question) {
            self.is_finished = standing.is_none();
            self.standing = standing.or(self.standing.take());
        }
    }
}

fn known(board: Params, comparison: &Comparison) -> Option<&Standing> {
    comparison.ranking().standing(comparison.study().find(board)?)
}

impl Answerable for Question {
    fn answer(&self, reporter: &Reporter) {
        for standing in self.0.sketches(&reporter.cancel).map(Some).chain([None]) {
            if !reporter.cancel.is_cancelled() {
                reporter.send(Sketched(self.clone().into(), standing));
            }
        }
    }
}
