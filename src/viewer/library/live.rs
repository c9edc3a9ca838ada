//! Games that are being played elsewhere, and the stage that follows one.

use std::path::PathBuf;

use pegline_records::pegs::Record;

use super::entry::{Entry, Provenance};
use super::shelf::Shelf;
use crate::viewer::games::{Content, pegs};
use crate::viewer::stage::{Stage, Staging};

pub(super) fn shelve(
    shelf: &mut Shelf,
    games: Vec<Content>,
    log: Option<(PathBuf, Vec<Content>)>,
    stage: &Stage,
) -> Option<Staging> {
    let watched = stage.entry().and_then(|id| shelf.get(id)).filter(|it| it.is_live()).cloned();
    if let Some((path, logged)) = log {
        shelf.add_log(Provenance::File(path), logged, stage.entry());
    }
    if !games.is_empty() {
        shelf.drop_built_in();
    }
    shelf.set_live(games);
    let old = watched?;
    // Once it is over, the same game is in the log.
    let logged = || shelf.all().iter().rfind(|it| !it.is_removed && identity(it) == identity(&old));
    let Some(new) = shelf.get(old.id).or_else(logged) else {
        return Some(Staging::Continue(
            pegs::stage(old.name(), pegs::position(stage)?).at(usize::MAX),
        ));
    };
    let was_following = stage.is_at_end() || stage.playhead().is_playing();
    match new.stage() {
        _ if new.id == old.id && new.content.record() == old.content.record() => None,
        next if was_following && next.script().turns() > stage.playhead().step() => {
            Some(Staging::Continue(next.at(stage.playhead().step()).playing_until(usize::MAX)))
        }
        next => Some(Staging::Continue(next.at(stage.playhead().step()))),
    }
}

fn identity(entry: &Entry) -> (Option<&str>, Option<&str>) {
    (entry.content.title(), entry.content.record().and_then(Record::date))
}
