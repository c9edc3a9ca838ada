//! What every command that reads games shares: the options, the files and the diagnostics.

mod args;
mod diagnostics;

use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use pegline_records::pegs::{Format, Reader, Record};
use pegline_records::{ReadError, blizzard, printable};
use pegline_rules::pegs::Game;

pub(crate) use args::LogArgs;
pub(crate) use diagnostics::Diagnostics;

/// A FILE argument, where `-` is standard input. Displays as its name.
#[derive(Clone, Debug)]
pub(crate) struct Input {
    name: PathBuf,
    /// The bytes, where they are read from memory.
    held: Option<Arc<[u8]>>,
}

/// The most that is taken from a pipe into memory.
const MOST_HELD_BYTES: u64 = 256 << 20;

impl Input {
    /// The three built-in figures.
    pub(crate) fn figures() -> Self {
        Self {
            name: "the built-in figures".into(),
            held: Some(crate::examples::FIGURES.as_bytes().into()),
        }
    }

    /// The same input, in a form that can be opened more than once.
    pub(crate) fn rereadable(self) -> anyhow::Result<Self> {
        if self.path().is_some_and(Path::is_file) {
            return Ok(self);
        }
        Ok(Self { held: Some(self.read_whole()?.into()), ..self })
    }

    pub(crate) fn read_whole(&self) -> anyhow::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open()?
            .take(MOST_HELD_BYTES + 1)
            .read_to_end(&mut bytes)
            .with_context(|| self.to_string())?;
        let limit = MOST_HELD_BYTES >> 20;
        ensure!(
            bytes.len() as u64 <= MOST_HELD_BYTES,
            "{self}: more than {limit} MB must come from a plain file"
        );
        Ok(bytes)
    }

    /// The file, unless it is standard input.
    pub(crate) fn path(&self) -> Option<&Path> {
        Some(self.name.as_path()).filter(|&path| path != "-")
    }

    pub(crate) fn open(&self) -> anyhow::Result<Box<dyn Read + Send>> {
        if let Some(bytes) = &self.held {
            return Ok(Box::new(io::Cursor::new(bytes.clone())));
        }
        let Some(path) = self.path() else { return Ok(Box::new(io::stdin())) };
        ensure!(!path.is_dir(), "{self}: it is a folder, not a file");
        Ok(Box::new(File::open(path).with_context(|| format!("cannot open {self}"))?))
    }

    /// The peg games, broken ones included.
    pub(crate) fn records(
        &self,
        format: Format,
    ) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Record>>> {
        Ok(Reader::new(self.open()?, format).map(|item| item.map_err(|error| self.explain(error))))
    }

    /// One peg game, which must be sound. Its diagnostic, if it has one, is printed.
    pub(crate) fn game(
        &self,
        format: Format,
        number: NonZeroUsize,
    ) -> anyhow::Result<(Record, Game)> {
        let mut last = 0;
        for record in self.records(format)? {
            let record = record?;
            last += 1;
            if last == number.get() {
                Diagnostics::default().report(self, last, &record);
                let game = record.game().filter(|_| record.error().is_none());
                return Ok((
                    record,
                    game.with_context(|| format!("{self}: game {last} is invalid"))?,
                ));
            }
        }
        bail!("{self}: there is no game {number}; the last is game {last}")
    }

    /// The Blizzard game. Its diagnostics are printed.
    pub(crate) fn blizzard(&self) -> anyhow::Result<blizzard::Record> {
        match blizzard::read(self.open()?) {
            Ok(record) => {
                record.warnings.iter().for_each(|warning| diagnostics::warn(self, "", warning));
                Ok(record)
            }
            Err(ReadError::Broken(error)) => {
                diagnostics::complain(self, "", &error);
                bail!("{self}: the game is invalid")
            }
            Err(error) => Err(self.explain(error)),
        }
    }

    /// Adds the file's name, and the option or command that would read it.
    /// The result can still be downcast to the [`ReadError`].
    pub(crate) fn explain(&self, error: ReadError) -> anyhow::Error {
        let cure = match &error {
            ReadError::WrongNotation { fits } => format!("`--notation {fits}`"),
            ReadError::IsBlizzard => "`pegline blizzard`".to_owned(),
            ReadError::IsPegs => "`pegline judge`".to_owned(),
            _ => return anyhow::Error::new(error).context(self.to_string()),
        };
        anyhow::Error::new(error).context(format!("{self} needs {cure}"))
    }
}

impl From<PathBuf> for Input {
    fn from(path: PathBuf) -> Self {
        Self { name: path, held: None }
    }
}

impl From<OsString> for Input {
    fn from(argument: OsString) -> Self {
        PathBuf::from(argument).into()
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.path() {
            Some(path) => f.write_str(&printable(&path.to_string_lossy())),
            None => f.write_str("<stdin>"),
        }
    }
}
