/// A place in a game, in steps: moves, or phases of Blizzard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Playhead {
    step: usize,
    /// Since the step began.
    elapsed: f32,
    /// How long the step's animation takes.
    duration: f32,
    /// While playing, the step at which to pause.
    until: Option<usize>,
}

/// The stillness between two steps that are played.
const PAUSE_SECONDS: f32 = 0.14;

impl Playhead {
    /// Paused, with `step` steps over and done.
    pub(super) const fn after(step: usize) -> Self {
        Self { step, elapsed: 0.0, duration: 0.0, until: None }
    }

    /// Paused, with the animation of `step` about to run. How long it takes is found as it does.
    pub(super) const fn beginning(step: usize) -> Self {
        Self { duration: f32::INFINITY, ..Self::after(step) }
    }

    /// How many steps have begun.
    pub(crate) fn step(self) -> usize {
        self.step
    }

    /// How many steps have ended.
    pub(crate) fn finished(self) -> usize {
        self.step - usize::from(!self.is_settled())
    }

    pub(crate) fn elapsed(self) -> f32 {
        self.elapsed
    }

    /// How far the latest step has come, from 0 to 1.
    pub(crate) fn progress(self) -> f32 {
        if self.is_settled() { 1.0 } else { self.elapsed / self.duration }
    }

    pub(crate) fn is_settled(self) -> bool {
        self.elapsed >= self.duration
    }

    pub(crate) fn is_playing(self) -> bool {
        self.until.is_some()
    }

    pub(super) fn play_until(&mut self, step: usize) {
        self.until = Some(step);
    }

    /// A ball in the air still lands.
    pub(super) fn pause(&mut self) {
        self.until = None;
    }

    /// Time left over from one step goes to the next, so the pace is the same at any frame rate.
    pub(super) fn advance(&mut self, seconds: f32, duration_of: impl Fn(usize) -> f32) {
        if !self.is_settled() {
            self.duration = duration_of(self.step);
        }
        self.elapsed += seconds;
        while self.until.is_some_and(|until| self.step < until) {
            if self.elapsed < self.duration + PAUSE_SECONDS {
                return;
            }
            self.elapsed -= self.duration + PAUSE_SECONDS;
            self.step += 1;
            self.duration = duration_of(self.step);
        }
        if self.is_settled() {
            *self = Self::after(self.step);
        }
    }
}
