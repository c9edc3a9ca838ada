//! A stage is one game on show, and the place reached in it.

use std::sync::Arc;

use pegline_toy::Sizes;

use super::eased::Eased;
use super::marks::Marks;
use super::playhead::Playhead;
use super::script::Script;
use crate::look::{Ending, Focus};

/// The controls of any replay tool. All but `PlayOrPause` pause.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transport {
    PlayOrPause,
    Forward,
    Back,
    NextTurn,
    PreviousTurn,
    Start,
    End,
    Seek(usize),
}

/// Names an entry of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct EntryId {
    pub(crate) serial: usize,
    /// Whether the game was played here.
    pub(crate) is_own: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Stage {
    title: String,
    script: Arc<dyn Script>,
    ending: Ending,
    entry: Option<EntryId>,
    showing: usize,
    playhead: Playhead,
    /// A demonstration marks the threats, whatever the overlays say.
    pub(super) marks_threats: bool,
    /// With the step that they are about.
    marks: (usize, Marks),
    /// Set while those show a row, which then takes the focus.
    advised_row_is_hidden: Option<bool>,
    /// With a toy of these sizes.
    row_is_hidden: (bool, Sizes),
    is_whole: bool,
    focus: Eased,
}

impl Stage {
    pub(crate) fn new(title: impl Into<String>, script: Arc<dyn Script>, ending: Ending) -> Self {
        Self {
            title: title.into(),
            row_is_hidden: (
                script.hides_row(None, Sizes::default()) == Some(true),
                Sizes::default(),
            ),
            is_whole: false,
            script,
            ending,
            entry: None,
            showing: 0,
            playhead: Playhead::after(0),
            marks_threats: false,
            marks: (0, Marks::NONE),
            advised_row_is_hidden: None,
            focus: Eased::at(0.0),
        }
    }

    /// The board of `script` before any turn.
    pub(crate) fn blank(script: &dyn Script) -> Self {
        Self::new(script.kind().blank_title, script.truncated(0), Ending::Open)
    }

    pub(crate) fn filed_as(self, title: String, entry: EntryId) -> Self {
        Self { title, entry: Some(entry), ..self }
    }

    pub(super) fn counted_as(self, showing: usize) -> Self {
        Self { showing, ..self }
    }

    /// Grows whenever another game takes the theatre's one stage.
    pub(crate) fn showing(&self) -> usize {
        self.showing
    }

    /// Paused at `step`, or at the end if there are fewer.
    pub(crate) fn at(mut self, step: usize) -> Self {
        self.control(Transport::Seek(step));
        self
    }

    pub(crate) fn playing(mut self) -> Self {
        self.play();
        self
    }

    pub(crate) fn playing_until(mut self, step: usize) -> Self {
        self.playhead.play_until(step.min(self.script.steps()));
        self
    }

    pub(crate) fn playing_last_turn(mut self) -> Self {
        let (first, last) =
            (self.script.step_after(self.script.turns() - 1) + 1, self.script.steps());
        self.begin(first);
        if first < last { self.playing_until(last) } else { self }
    }

    /// As the toy would look, beside a ruler: no ball makes way for the row.
    pub(crate) fn whole(self) -> Self {
        Self { is_whole: true, ..self }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.is_whole
    }

    pub(crate) fn marking_threats(self) -> Self {
        Self { marks_threats: true, ..self }
    }

    /// With something to say of the position after `step` steps.
    pub(crate) fn marked(mut self, step: usize, marks: Marks) -> Self {
        self.mark(step, marks);
        self
    }

    /// With step number `step` about to happen.
    pub(crate) fn beginning(mut self, step: usize) -> Self {
        self.begin(step);
        self
    }

    /// Those of the position on show.
    pub(crate) fn marks(&self) -> &Marks {
        static NONE: Marks = Marks::NONE;
        if self.marks.0 == self.playhead.step() { &self.marks.1 } else { &NONE }
    }

    pub(super) fn mark(&mut self, step: usize, marks: Marks) {
        let advice = marks.advice.as_ref();
        self.advised_row_is_hidden =
            advice.and_then(|it| self.script.hides_row(Some(it), self.row_is_hidden.1));
        self.marks = (step, marks);
    }

    /// While a game plays, advice passes too fast to take the focus.
    fn hides_advised_row(&self) -> Option<bool> {
        let is_lasting = self.marks.0 == self.playhead.step() && !self.playhead.is_playing();
        self.advised_row_is_hidden.filter(|_| is_lasting)
    }

    pub(crate) fn title(&self) -> &str {
        &self.title
    }

    pub(crate) fn script(&self) -> &dyn Script {
        &*self.script
    }

    pub(crate) fn shared_script(&self) -> Arc<dyn Script> {
        self.script.clone()
    }

    pub(crate) fn ending(&self) -> &Ending {
        &self.ending
    }

    pub(crate) fn entry(&self) -> Option<EntryId> {
        self.entry
    }

    pub(crate) fn own_entry(&self) -> Option<EntryId> {
        self.entry.filter(|entry| entry.is_own)
    }

    pub(crate) fn playhead(&self) -> Playhead {
        self.playhead
    }

    /// How far the other balls have made way for the winning row, from 0 to 1.
    pub(crate) fn focus(&self) -> f32 {
        self.focus.value()
    }

    pub(crate) fn takes_focus(&self, focus: Focus) -> bool {
        match focus {
            Focus::Auto => {
                !self.is_whole && self.hides_advised_row().unwrap_or(self.row_is_hidden.0)
            }
            Focus::On => !self.is_whole,
            Focus::Off => false,
        }
    }

    pub(crate) fn turns_begun(&self) -> usize {
        self.script.turns_begun(self.playhead.step())
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.playhead.finished() == self.script.steps()
    }

    pub(super) fn control(&mut self, transport: Transport) {
        let (step, last) = (self.playhead.step(), self.script.steps());
        let turns = self.turns_begun();
        let target = match transport {
            Transport::PlayOrPause if self.playhead.is_playing() => return self.pause(),
            Transport::PlayOrPause => return self.play(),
            Transport::Forward if step < last => return self.begin(step + 1),
            Transport::Forward | Transport::End => last,
            Transport::Back => step.saturating_sub(1),
            Transport::NextTurn => {
                self.script.step_after(self.script.turns_begun((step + 1).min(last)))
            }
            Transport::PreviousTurn => self.script.step_after(turns.saturating_sub(1)),
            Transport::Start => 0,
            Transport::Seek(step) => step.min(last),
        };
        self.playhead = Playhead::after(target);
    }

    pub(super) fn pause(&mut self) {
        self.playhead.pause();
    }

    /// Plays to the win and waits there, since that is the moment that the testers missed.
    fn play(&mut self) {
        if self.is_at_end() {
            self.playhead = Playhead::after(0);
        }
        let climax = self.script.climax();
        let is_before = self.playhead.finished() < climax;
        self.playhead.play_until(if is_before { climax } else { self.script.steps() });
    }

    fn begin(&mut self, step: usize) {
        self.playhead = Playhead::beginning(step);
    }

    pub(super) fn advance(&mut self, seconds: f32, speed: f32, sizes: Sizes) {
        if self.row_is_hidden.1 != sizes {
            self.row_is_hidden = (self.script.hides_row(None, sizes) == Some(true), sizes);
        }
        self.focus.advance(seconds);
        self.playhead.advance(seconds * speed, |step| self.script.seconds(step, sizes));
    }

    pub(super) fn aim_focus(&mut self, focus: Focus) {
        let shows_win =
            self.script.winning_step().is_some_and(|win| win <= self.playhead.finished());
        let shows_row = shows_win || self.hides_advised_row().is_some();
        self.focus.aim((shows_row && self.takes_focus(focus)).into());
    }

    pub(super) fn is_moving(&self) -> bool {
        self.playhead.is_playing() || !self.playhead.is_settled() || self.focus.is_moving()
    }
}
