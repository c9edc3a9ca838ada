//! The position or the game as text, for Paste and for `solve --moves`.

use super::actions::Extent;
use crate::viewer::action::Effects;
use crate::viewer::desk::{Clipboard, Notice};
use crate::viewer::games::Content;
use crate::viewer::library::Library;
use crate::viewer::stage::Stage;

pub(super) fn copy(extent: Extent, stage: &Stage, library: &Library) -> Effects {
    let (content, what) = match extent {
        Extent::Position => {
            (Content::of(&*stage.script().truncated(stage.turns_begun())), "position")
        }
        Extent::Game => (game_in_front(stage, library), "game"),
    };
    if content.script().turns() == 0 {
        return Notice::info("There is no move to copy yet.").into();
    }
    Effects::of(Clipboard(content.text())).and(Notice::info(format!("Copied the {what}.")))
}

/// With all that the library knows of it.
pub(super) fn game_in_front(stage: &Stage, library: &Library) -> Content {
    let listed = library.on_stage(stage).map(|entry| entry.content.clone());
    listed.unwrap_or_else(|| Content::of(stage.script()))
}
