use std::path::PathBuf;

use pegline_records::pegs::{Format, write_plain};

use super::actions::{Filing, Selection};
use super::format::Reopen;
use super::naming::{Naming, SaveAs};
use super::open::{Browse, Paste};
use super::reading;
use super::recent::Recent;
use super::saving::{Saving, nothing_written};
use super::source::Source;
use crate::look::Ending;
use crate::viewer::action::Effects;
use crate::viewer::desk::{Close, Desk, Dialog, Notice};
use crate::viewer::games::Content;
use crate::viewer::library::{Goto, Library, Shelving};
use crate::viewer::stage::{Stage, Theatre};
use crate::viewer::widgets::keys::{Line, keys};

const MOST_RECENT: usize = 8;

pub(crate) fn keys() -> Vec<Line> {
    keys! {
        Window, "Open", COMMAND: O => Filing::Browse;
        Window, "Save the game", COMMAND: S => Filing::AskWhere(Selection::Game);
    }
}

pub(crate) struct Files {
    /// How logs are read.
    format: Format,
    recent: Vec<Recent>,
}

impl Files {
    pub(crate) fn new(recent: Vec<Recent>) -> Self {
        Self { format: Format::default(), recent }
    }

    pub(crate) fn format(&self) -> Format {
        self.format
    }

    pub(crate) fn recent(&self) -> &[Recent] {
        &self.recent
    }

    pub(crate) fn update(
        &mut self,
        action: Filing,
        theatre: &Theatre,
        library: &Library,
        desk: &Desk,
    ) -> Effects {
        match action {
            Filing::Browse => Dialog::new(Browse(self.format)).into(),
            Filing::Paste => Dialog::new(Paste { format: self.format, text: String::new() }).into(),
            Filing::Open(sources) => open(sources, self.format, Goto::default(), desk),
            Filing::OpenAs(source, format) => open(vec![source], format, Goto::default(), desk),
            Filing::OpenAt(sources, format, goto) => open(sources, format, goto, desk),
            Filing::SetFormat(format) => {
                self.format = format;
                Effects::NONE
            }
            Filing::Remember(file) => {
                self.remember(file);
                Effects::NONE
            }
            Filing::AskWhere(selection) => Dialog::new(ask_where(selection)).into(),
            Filing::Save(Selection::Game, path) => save_game(theatre.foremost(), path),
            Filing::Save(Selection::List, path) => save_list(library, path),
        }
    }

    fn remember(&mut self, file: Recent) {
        self.recent.retain(|known| known.path != file.path);
        self.recent.insert(0, file);
        self.recent.truncate(MOST_RECENT);
    }
}

fn open(sources: Vec<Source>, format: Format, goto: Goto, desk: &Desk) -> Effects {
    let is_answered = |notice: &&Notice| {
        notice.remedy().is_some_and(|Reopen(source, _)| sources.contains(source))
    };
    let answered = desk.notices().iter().filter(is_answered);
    let closed: Effects = answered.map(|notice| Close::Notice(notice.text.clone())).collect();
    closed.and(Close::AskedDialog).and(reading::task(sources, format, goto))
}

fn ask_where(selection: Selection) -> SaveAs {
    match selection {
        Selection::Game => SaveAs {
            title: "Save this game",
            explanation: "A plain record: the board and its turns.",
            naming: Naming::new("game", "txt"),
            save: |path| Filing::Save(Selection::Game, path).into(),
        },
        Selection::List => SaveAs {
            title: "Save the listed games",
            explanation: "A plain record has no place for titles, comments, broken games or Blizzard.",
            naming: Naming::new("games", "txt"),
            save: |path| Filing::Save(Selection::List, path).into(),
        },
    }
}

fn save_game(stage: &Stage, path: PathBuf) -> Effects {
    if stage.script().turns() == 0 {
        return nothing_written("the game has no move yet");
    }
    if let Ending::Broken(_) = stage.ending() {
        return nothing_written("the game is broken");
    }
    let game = Content::of(stage.script());
    let saved = Shelving::Saved(stage.entry().into_iter().collect());
    Saving::new(path, move |file, _| Ok(game.write(file)?)).of_work(saved).start()
}

fn save_list(library: &Library, path: PathBuf) -> Effects {
    let sound = library.listed().filter_map(|entry| {
        Some((entry.content.record().filter(|record| record.is_sound())?.clone(), entry.id))
    });
    let (records, ids): (Vec<_>, _) = sound.unzip();
    if records.is_empty() {
        return nothing_written("the list has no sound peg game");
    }
    Saving::new(path, move |file, _| Ok(write_plain(file, &records).map(drop)?))
        .of_work(Shelving::Saved(ids))
        .start()
}
