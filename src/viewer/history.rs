//! Undo and redo, of any kind of step.

const MOST_STEPS: usize = 200;

/// The session sends it to whichever feature is in front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Undoing {
    Undo,
    Redo,
}

/// A step is what has to be put back.
pub(crate) struct History<Step>([Vec<Step>; 2]);

impl Undoing {
    pub(crate) fn opposite(self) -> Self {
        if self == Self::Undo { Self::Redo } else { Self::Undo }
    }
}

impl<Step> Default for History<Step> {
    fn default() -> Self {
        Self([Vec::new(), Vec::new()])
    }
}

impl<Step> History<Step> {
    /// After an edit, which leaves nothing to redo.
    pub(crate) fn record(&mut self, back: Step) {
        let [earlier, later] = &mut self.0;
        later.clear();
        earlier.push(back);
        earlier.drain(..earlier.len().saturating_sub(MOST_STEPS));
    }

    pub(crate) fn can(&self, way: Undoing) -> bool {
        !self.0[way as usize].is_empty()
    }

    /// Has `take` make the next step that way, and give the step back. One that it can no longer
    /// make is dropped, and the next is tried.
    pub(crate) fn go(
        &mut self,
        way: Undoing,
        take: impl FnMut(Step) -> Option<Step>,
    ) -> Option<&Step> {
        let back = std::iter::from_fn(|| self.0[way as usize].pop()).find_map(take)?;
        self.offer(way.opposite(), back);
        self.0[way.opposite() as usize].last()
    }

    /// Makes `step` the next one that way.
    pub(crate) fn offer(&mut self, way: Undoing, step: Step) {
        self.0[way as usize].push(step);
    }

    pub(crate) fn retain(&mut self, is_kept: impl Fn(&Step) -> bool) {
        self.0.iter_mut().for_each(|steps| steps.retain(&is_kept));
    }
}
