//! Adding to a `.pegs` file, in steps that can each be done again after a crash.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use pegline_records::pegs::{Options, Output, Reader, Record};
use pegline_rules::pegs::{Colour, Game, Params};

use super::{Error, sync_folder_of};
use crate::evening::Filing;

pub(crate) struct Log(PathBuf);

impl Log {
    pub(crate) fn at(path: &Path) -> Result<Self, Error> {
        match Output::of(path) {
            Some(Output::Pegs) => Ok(Self(path.to_owned())),
            _ => Err(Error::of(path, "an evening's log must end in .pegs")),
        }
    }

    /// Finds out now whether games that are added would read back, with all that are there.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let mut bytes = self.bytes()?;
        let games = |bytes: &[u8]| {
            let records = Reader::new(bytes, Options::default());
            records.map(|it| it.ok().map(|it| it.identity())).collect::<Option<Vec<_>>>()
        };
        let is_blank = bytes.trim_ascii().is_empty();
        let before = if is_blank { Some(Vec::new()) } else { games(&bytes) };
        let board = Params::default();
        let game = Game::from_moves(board, board.pegs().take(1)).expect("the board is empty");
        let mut trial = Record::from_game(&game, Some("Trial"));
        trial.set_player(Colour::Black, "Zoë");
        bytes.extend(format!("\n{}", trial.to_pegs()).bytes());
        match (before, games(&bytes)) {
            (Some(before), Some(after))
                if after.split_last() == Some((&trial.identity(), &before)) =>
            {
                Ok(())
            }
            _ => {
                Err(self
                    .fault("games that were added to it would not read back; choose a new name"))
            }
        }
    }

    pub(crate) fn exists(&self) -> bool {
        self.0.exists()
    }

    pub(crate) fn create(&self) -> Result<File, Error> {
        let file = OpenOptions::new().append(true).create(true).open(&self.0);
        sync_folder_of(&self.0);
        file.map_err(|cause| self.fault(cause))
    }

    /// What it takes to add these games.
    pub(crate) fn filing(
        &self,
        games: Vec<((usize, usize), Record)>,
        is_for_pause: bool,
    ) -> Result<Filing, Error> {
        let offset = self.create()?.metadata().map_err(|cause| self.fault(cause))?.len();
        let (games, texts): (_, Vec<_>) =
            games.into_iter().map(|(key, it)| (key, it.to_pegs())).unzip();
        let text = [if offset == 0 { "" } else { "\n" }, &texts.join("\n")].concat();
        Ok(Filing { offset, text, games, is_for_pause })
    }

    /// Adds as much of the text as is not there yet.
    pub(crate) fn complete(&self, Filing { offset, text, .. }: &Filing) -> Result<(), Error> {
        let mut file = self.create()?;
        let is_untouched = file.metadata().is_ok_and(|it| it.len() == *offset);
        let bytes = if is_untouched { Vec::new() } else { self.bytes()? };
        let is_there = String::from_utf8_lossy(&bytes).contains(text);
        let begun = bytes.get(*offset as usize..).unwrap_or_default();
        let rest = text.as_bytes().strip_prefix(begun).unwrap_or(text.as_bytes());
        let missing = if is_there { &[] } else { rest };
        file.write_all(missing).and_then(|()| file.sync_data()).map_err(|cause| self.fault(cause))
    }

    pub(crate) fn ends_with(&self, filing: &Filing) -> Result<bool, Error> {
        Ok(self.bytes()?.ends_with(filing.text.as_bytes()))
    }

    /// Removes the text from the end, if it is still there.
    pub(crate) fn take_back(&self, filing: &Filing) -> Result<(), Error> {
        let bytes = self.bytes()?;
        let Some(kept) = bytes.strip_suffix(filing.text.as_bytes()) else { return Ok(()) };
        let file = OpenOptions::new().write(true).open(&self.0);
        file.and_then(|file| file.set_len(kept.len() as u64).and_then(|()| file.sync_data()))
            .map_err(|cause| self.fault(cause))
    }

    fn bytes(&self) -> Result<Vec<u8>, Error> {
        match fs::read(&self.0) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            bytes => bytes.map_err(|cause| self.fault(cause)),
        }
    }

    fn fault(&self, cause: impl ToString) -> Error {
        Error::of(&self.0, cause)
    }
}
