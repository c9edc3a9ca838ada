use crate::look::Quality;

/// How finely the window draws.
#[derive(Clone, Copy)]
pub(crate) struct QualitySetting {
    kept: Quality,
    for_now: Option<Quality>,
    /// Whether `auto` means high with this driver.
    has_gpu: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SetQuality {
    Kept(Quality),
    /// For this run. It gives way to a change of the setting.
    ForNow(Quality),
    HasGpu(bool),
}

impl QualitySetting {
    pub(crate) fn new(kept: Quality) -> Self {
        Self { kept, for_now: None, has_gpu: false }
    }

    pub(crate) fn in_force(self) -> Quality {
        self.for_now.unwrap_or(self.kept)
    }

    pub(crate) fn is_high(self) -> bool {
        self.in_force() == Quality::High || self.in_force() == Quality::Auto && self.has_gpu
    }

    pub(crate) fn kept(self) -> Quality {
        self.kept
    }

    pub(crate) fn update(&mut self, action: SetQuality) {
        match action {
            SetQuality::Kept(quality) => (self.kept, self.for_now) = (quality, None),
            SetQuality::ForNow(quality) => self.for_now = Some(quality),
            SetQuality::HasGpu(has_gpu) => self.has_gpu = has_gpu,
        }
    }
}
