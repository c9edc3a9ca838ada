//! The sides' names and colours, which egui keeps beside its style for every widget to ask.

use std::sync::Arc;

use bevy_egui::egui::{Context, Id, Painter, Ui};
use pegline_report::Voice;
use pegline_toy::Sides;

/// Holds until the next is set.
pub(crate) fn set_voice(context: &Context, voice: Voice) {
    context.data_mut(|data| data.insert_temp(Id::NULL, Arc::new(voice)));
}

pub(crate) trait Voiced {
    fn voice(&self) -> Arc<Voice>;

    fn sides(&self) -> Sides {
        self.voice().sides()
    }

    /// One of Pegline's own sentences, with the toy's names for Black and White.
    fn say(&self, sentence: impl AsRef<str>) -> String {
        self.voice().say(sentence)
    }
}

impl Voiced for Painter {
    fn voice(&self) -> Arc<Voice> {
        self.ctx().data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }
}

impl Voiced for Ui {
    fn voice(&self) -> Arc<Voice> {
        self.painter().voice()
    }
}
