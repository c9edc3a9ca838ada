use super::Point;

/// A rectangle, with the origin at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Room {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Room {
    /// From its top left corner.
    pub fn new([left, top]: Point, [width, height]: [f64; 2]) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// From left to right.
    pub fn width(self) -> f64 {
        self.right - self.left
    }

    /// From top to bottom.
    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    /// The point at these shares of the way from its left and its bottom.
    pub fn at(self, along: f64, up: f64) -> Point {
        [self.left + along * self.width(), self.bottom - up * self.height()]
    }

    /// The largest room in its middle that has the proportions of `size`.
    pub fn fitting(self, [width, height]: [f64; 2]) -> Self {
        let scale = (self.width() / width).min(self.height() / height);
        self.inset((self.width() - scale * width) / 2.0, (self.height() - scale * height) / 2.0)
    }

    pub(crate) fn inset(self, across: f64, down: f64) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left + across, top: top + down, right: right - across, bottom: bottom - down }
    }

    /// Its first `height`, and the rest after a `gap`.
    pub(crate) fn split_down(self, height: f64, gap: f64) -> [Self; 2] {
        [Self { bottom: self.top + height, ..self }, Self { top: self.top + height + gap, ..self }]
    }

    /// Its first `share` from the left, and the rest after a `gap`.
    pub(crate) fn split_across(self, share: f64, gap: f64) -> [Self; 2] {
        let right = self.left + share * self.width();
        [Self { right, ..self }, Self { left: right + gap, ..self }]
    }

    pub(crate) fn columns(self, count: usize, gap: f64) -> impl Iterator<Item = Self> + Clone {
        let pitch = (self.width() + gap) / count as f64;
        let left = move |place: usize| self.left + pitch * place as f64;
        (0..count).map(move |place| Self {
            left: left(place),
            right: left(place + 1) - gap,
            ..self
        })
    }
}
