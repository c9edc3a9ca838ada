/// A number that glides to its target at the same pace at any frame rate, and then stops.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Eased {
    from: f32,
    to: f32,
    /// From 0 to 1.
    progress: f32,
}

const SECONDS: f32 = 0.4;

impl Eased {
    pub(super) const fn at(value: f32) -> Self {
        Self { from: value, to: value, progress: 1.0 }
    }

    pub(super) fn value(self) -> f32 {
        let remaining = (1.0 - self.progress).powi(3);
        self.to + (self.from - self.to) * remaining
    }

    pub(super) fn target(self) -> f32 {
        self.to
    }

    pub(super) fn aim(&mut self, to: f32) {
        if to != self.to {
            *self = Self { from: self.value(), to, progress: 0.0 };
        }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.progress = (self.progress + seconds / SECONDS).min(1.0);
    }

    pub(super) fn is_moving(self) -> bool {
        self.progress < 1.0
    }
}
