//! What every command that reads games shares: the options, the files and the diagnostics.

mod args;
mod board;
mod diagnostics;

use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use pegline_records::pegs::{Format, Reader, Record};
use pegline_records::{ReadError, printable};
use pegline_rules::blizzard;
use pegline_rules::pegs::Game;

pub(super) use args::LogArgs;
pub(super) use board::BoardArgs;
pub(super) use diagnostics::Diagnostics;

/// A FILE argument, where `-` is standard input. Displays as its name.
#[derive(Clone, Debug)]
pub(super) enum Input {
    File(PathBuf),
    Standard,
    /// The three built-in figures.
    Figures,
}

/// The most that is taken into memory in one piece.
const MOST_HELD_BYTES: u64 = 256 << 20;

impl Input {
    pub(super) fn read_whole(&self) -> anyhow::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open()?
            .take(MOST_HELD_BYTES + 1)
            .read_to_end(&mut bytes)
            .with_context(|| self.to_string())?;
        let limit = MOST_HELD_BYTES >> 20;
        ensure!(bytes.len() as u64 <= MOST_HELD_BYTES, "{self}: it is larger than {limit} MB");
        Ok(bytes)
    }

    pub(super) fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    pub(super) fn open(&self) -> anyhow::Result<Box<dyn Read>> {
        Ok(match self {
            Self::File(path) if path.is_dir() => bail!("{self}: it is a folder, not a file"),
            Self::File(path) => {
                Box::new(File::open(path).with_context(|| format!("cannot open {self}"))?)
            }
            Self::Standard => Box::new(io::stdin()),
            Self::Figures => Box::new(crate::examples::FIGURES.as_bytes()),
        })
    }

    /// The peg games, broken ones included. Here and below, `bytes` are what [`Input::open`] gave.
    pub(super) fn records(
        &self,
        bytes: impl Read,
        format: Format,
    ) -> impl Iterator<Item = anyhow::Result<Record>> {
        Reader::new(bytes, format).map(|item| item.map_err(|error| self.explain(error)))
    }

    /// One peg game, which must be sound. Its diagnostic, if it has one, is printed.
    pub(super) fn game(
        &self,
        bytes: impl Read,
        format: Format,
        number: NonZeroUsize,
    ) -> anyhow::Result<Game> {
        let mut last = 0;
        for record in self.records(bytes, format) {
            let record = record?;
            last += 1;
            if last == number.get() {
                Diagnostics::default().report(self, last, &record);
                return record
                    .sound_game()
                    .with_context(|| format!("{self}: game {last} is invalid"));
            }
        }
        bail!("{self}: there is no game {number}; the last is game {last}")
    }

    /// The Blizzard game. Its diagnostics are printed.
    pub(super) fn blizzard(&self, bytes: impl Read) -> anyhow::Result<blizzard::Game> {
        match pegline_records::blizzard::read(bytes) {
            Ok(record) => {
                record.warnings.iter().for_each(|warning| diagnostics::warn(self, "", warning));
                Ok(record.game)
            }
            Err(ReadError::Broken(error)) => {
                diagnostics::complain(self, "", &error);
                bail!("{self}: the game is invalid")
            }
            Err(error) => Err(self.explain(error)),
        }
    }

    /// Adds the file's name, and the option or command that would read it.
    fn explain(&self, error: ReadError) -> anyhow::Error {
        let cure = match &error {
            ReadError::WrongNotation { fits } => format!("`--notation {fits}`"),
            ReadError::IsBlizzard => "`pegline blizzard`".to_owned(),
            ReadError::IsPegs => "`pegline judge`".to_owned(),
            _ => return anyhow::Error::new(error).context(self.to_string()),
        };
        anyhow::Error::new(error).context(format!("{self} needs {cure}"))
    }
}

impl From<OsString> for Input {
    fn from(argument: OsString) -> Self {
        if argument == "-" { Self::Standard } else { Self::File(argument.into()) }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => f.write_str(&printable(&path.to_string_lossy())),
            Self::Standard => f.write_str("<stdin>"),
            Self::Figures => f.write_str("the built-in figures"),
        }
    }
}
