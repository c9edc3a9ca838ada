use crate::look::Quality;

/// How finely the window draws.
#[derive(Clone, Copy)]
pub(crate) struct QualitySetting {
    kept: Quality,
    for_now: Option<Quality>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SetQuality {
    Kept(Quality),
    /// From the command line. It gives way to a change of the setting.
    ForNow(Quality),
}

impl QualitySetting {
    pub(crate) fn new(kept: Quality) -> Self {
        Self { kept, for_now: None }
    }

    pub(crate) fn in_force(self) -> Quality {
        self.for_now.unwrap_or(self.kept)
    }

    pub(crate) fn kept(self) -> Quality {
        self.kept
    }

    pub(crate) fn update(&mut self, action: SetQuality) {
        match action {
            SetQuality::Kept(quality) => *self = Self::new(quality),
            SetQuality::ForNow(quality) => self.for_now = Some(quality),
        }
    }
}
