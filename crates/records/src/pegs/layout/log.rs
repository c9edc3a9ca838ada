use std::collections::VecDeque;

use pegline_rules::counted;
use pegline_rules::pegs::{Params, Rules};

use crate::Diagnostic;
use crate::diagnostic::Place;
use crate::pegs::draft::Draft;
use crate::pegs::{Header, Origin, Record};
use crate::titles::Titles;

/// The games of a plain log, whichever way their headers and moves are laid out in lines.
#[derive(Default)]
pub(super) struct Log {
    pub(super) origin: Option<Origin>,
    /// What a line above has said of all the games since.
    pub(super) rules: Rules,
    pub(super) titles: Titles,
    pub(super) finished: VecDeque<Record>,
    pub(super) has_had_a_game: bool,
    pub(super) draft: Option<Draft>,
    /// The count in the open game's header, and where it is, while that can still be checked.
    pub(super) declared: Option<(usize, Place)>,
}

impl Log {
    /// How many moves the open game still lacks.
    pub(super) fn moves_due(&self) -> usize {
        let both = self.declared.as_ref().zip(self.draft.as_ref());
        both.map_or(0, |((count, _), draft)| count.saturating_sub(draft.recorded()))
    }

    pub(super) fn header(&mut self, header: &Header, place: Place) {
        self.close();
        if header.ends_log() {
            return self.titles.discard();
        }
        let ruled = |(board, count): (Params, usize)| match self.rules {
            Rules::NONE => Ok((board, count)),
            more => board.with_more_rules(more).map(|it| (it, count)).map_err(|it| it.to_string()),
        };
        match header.check().map_err(|cause| cause.to_string()).and_then(ruled) {
            Ok((params, count)) => {
                let draft = Draft::new(place.line(), self.titles.take(), params);
                self.draft = Some(draft.counting_from(self.origin));
                self.declared = Some((count, place));
            }
            Err(cause) => self.open_broken(place.fault(cause).with_hint(header.hint())),
        }
    }

    pub(super) fn open_broken(&mut self, error: Diagnostic) {
        self.close();
        self.draft =
            Some(Draft::without_board(self.titles.take(), error).counting_from(self.origin));
    }

    pub(super) fn fail(&mut self, error: Diagnostic) {
        match &mut self.draft {
            Some(draft) => draft.fail(error),
            None => self.open_broken(error),
        }
    }

    pub(super) fn close(&mut self) {
        let Some(mut draft) = self.draft.take() else { return };
        let found = draft.recorded();
        if let Some((count, header)) = self.declared.take().filter(|&(count, _)| count != found) {
            let cause =
                format!("the header says {}, but the game has {found}", counted(count, "move"));
            let slip = if found < count { "dropped" } else { "doubled" };
            let hint = format!("a {slip} line would swap the colours of the moves after it");
            draft.fail(header.fault(cause).with_hint(hint));
        }
        self.has_had_a_game = true;
        self.finished.push_back(draft.finish());
    }
}
