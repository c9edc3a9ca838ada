//! The one rule for every output: an input, a log, or a study with more in it is never lost to it.
//! That is found out now, and not after minutes of work.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use pegline_lab::Study;
use pegline_records::pegs::{Format, Output, Reader, Record};

use super::input::Input;
use super::wrong_call;
use crate::atomic;
use crate::kind::{self, Kind};

/// A file with no sound game among its first so many is no log.
const GAMES_TRIED: usize = 100;

#[derive(clap::Args, Clone, Copy, Debug)]
pub(super) struct Overwriting {
    /// Write even over an input, a log, or a study with more in it
    #[arg(long)]
    replace: bool,
}

/// What is to be written.
#[derive(Clone, Copy)]
pub(super) enum Written<'a> {
    /// As it has been asked for, whether or not it is played yet.
    Study(&'a Study),
    Games(Output, &'a [Record]),
    Other,
}

/// Ends a write that was only meant to show that it can begin.
#[derive(Debug, thiserror::Error)]
#[error("only a rehearsal")]
struct Rehearsal;

impl Overwriting {
    pub(super) fn check<'a>(
        self,
        path: &Path,
        written: Written,
        inputs: impl IntoIterator<Item = &'a Input>,
    ) -> anyhow::Result<()> {
        self.spare(path, inputs)?;
        self.refuse(|| loss(path, written))?;
        rehearse_writing(path)
    }

    /// The part of the check that can come before the inputs are read.
    pub(super) fn spare<'a>(
        self,
        path: &Path,
        inputs: impl IntoIterator<Item = &'a Input>,
    ) -> anyhow::Result<()> {
        self.refuse(|| {
            inputs.into_iter().find(|it| it.is_at(path)).map(|it| format!("the input {it}"))
        })
    }

    fn refuse(self, loss: impl FnOnce() -> Option<String>) -> anyhow::Result<()> {
        match (!self.replace).then(loss).flatten() {
            Some(loss) => {
                Err(wrong_call(format!("-o would overwrite {loss}; --replace allows it")))
            }
            None => Ok(()),
        }
    }
}

pub(super) fn rehearse_writing(path: &Path) -> anyhow::Result<()> {
    match atomic::write(path, |_| Err(Rehearsal.into())) {
        Err(error) if !error.is::<Rehearsal>() => Err(error),
        _ => Ok(()),
    }
}

fn loss(path: &Path, written: Written) -> Option<String> {
    let mut file = BufReader::new(path.is_file().then(|| File::open(path).ok())??);
    // A report or a figure has numbers enough to pass for games.
    if file.fill_buf().ok()?.starts_with(b"<") {
        return None;
    }
    let ((kind, old), name) = (kind::peek(file, Format::default()).ok()?, path.display());
    match (kind, written) {
        (Kind::Study, Written::Study(new)) => match kind::study(old) {
            Ok(old) => more_in(&old, new).map(|more| format!("the study {name}, which has {more}")),
            Err(_) => Some(format!("the study {name}, which this version cannot read")),
        },
        (Kind::Study, _) => Some(format!("the study {name}")),
        (Kind::Blizzard, _) => Some(format!("the Blizzard game {name}")),
        (Kind::Pegs, Written::Games(output, new)) => {
            (!is_kept(old, output, new)).then(|| format!("the log {name}, which has more in it"))
        }
        (Kind::Pegs, _) => is_log(old).then(|| format!("the log {name}")),
    }
}

fn is_log(bytes: impl Read) -> bool {
    let mut reader = Reader::new(bytes, Format::default());
    let has_game = reader.by_ref().take(GAMES_TRIED).flatten().any(|game| !game.moves().is_empty());
    // A log in another notation is one too.
    has_game || reader.advice().is_some()
}

/// Whether the new file would say of its first games all that the old one does.
fn is_kept(mut old: impl Read, output: Output, new: &[Record]) -> bool {
    let (mut before, mut after) = (Vec::new(), Vec::new());
    if old.read_to_end(&mut before).is_err() || output.write(&mut after, new).is_err() {
        return false;
    }
    let spelled_out = |bytes: &[u8]| {
        let mut reader = Reader::new(bytes, Format::default());
        let games: Vec<_> = reader.by_ref().collect::<Result<_, _>>().map_err(io::Error::other)?;
        let mut text = Output::Pegs.loses(reader.losses()).to_string().into_bytes();
        Output::Pegs.write(&mut text, &games).map(|_| text)
    };
    !is_log(&before[..])
        || matches!((spelled_out(&before), spelled_out(&after)), (Ok(old), Ok(new)) if new.starts_with(&old))
}

fn more_in(old: &Study, new: &Study) -> Option<&'static str> {
    let (had, asked, talk) = (old.config(), new.config(), new.talk_slides());
    let is_played = !old.simulations().is_empty();
    [
        (old.talk_slides().iter().any(|slide| !talk.contains(slide)), "slides"),
        (old.testers.boards().len() > new.testers.boards().len(), "testers' figures"),
        (is_played && !had.boards.is_subset(&asked.boards), "other boards"),
        (is_played && !had.levels.is_subset(&asked.levels), "other levels"),
        (
            is_played && (had.games > asked.games || had.effort > asked.effort),
            "more games or effort",
        ),
    ]
    .into_iter()
    .find_map(|(is_lost, what)| is_lost.then_some(what))
}
