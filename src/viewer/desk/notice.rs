use std::any::Any;
use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy_egui::egui::Ui;

use crate::viewer::widgets::Controls;

/// As an action, it appears.
#[derive(Clone, Debug)]
pub(crate) struct Notice {
    pub(crate) text: String,
    pub(super) is_error: bool,
    /// Until it is dismissed. The others go with the next thing done.
    pub(super) stays: bool,
    /// The file that it is about. Later news of that file takes its place.
    pub(super) file: Option<PathBuf>,
    /// Whether Black and White in it are the sides, and not some file's words.
    pub(super) names_sides: bool,
    pub(super) remedy: Option<Arc<dyn Remedy>>,
}

/// Controls under a notice that put its cause right.
pub(crate) trait Remedy: Any + Debug + Send + Sync {
    fn show(&self, ui: &mut Ui, controls: &mut Controls);
}

impl Notice {
    pub(crate) fn info(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            is_error: false,
            stays: false,
            file: None,
            names_sides: false,
            remedy: None,
        }
    }

    pub(crate) fn error(text: impl Into<String>) -> Self {
        Self { stays: true, ..Self::refusal(text) }
    }

    /// What was just asked for cannot be done, and nothing is lost by that.
    pub(crate) fn refusal(text: impl Into<String>) -> Self {
        Self { is_error: true, ..Self::info(text) }
    }

    pub(crate) fn about(self, file: &Path) -> Self {
        Self { file: Some(file.into()), ..self }
    }

    pub(crate) fn about_the_sides(self) -> Self {
        Self { names_sides: true, ..self }
    }

    pub(crate) fn is_error(&self) -> bool {
        self.is_error
    }

    pub(crate) fn offering(self, remedy: Option<impl Remedy>) -> Self {
        Self { remedy: remedy.map(|remedy| Arc::new(remedy) as _), ..self }
    }

    pub(crate) fn remedy<R: Remedy>(&self) -> Option<&R> {
        (self.remedy.as_deref()? as &dyn Any).downcast_ref()
    }
}
