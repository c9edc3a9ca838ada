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
use pegline_records::pegs::{Options, Reader, Record};
use pegline_records::{Losses, ReadError, printable};
use pegline_rules::blizzard;
use pegline_rules::pegs::Game;

use super::terminal::print_warning;

pub(super) use args::{LogArgs, MovesArgs};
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
    pub(super) fn records<R: Read>(&self, bytes: R, options: &Options) -> Records<'_, R> {
        let reader = Reader::with_options(bytes, options.clone());
        Records { input: self, reader, options: options.clone(), remarks_shown: 0 }
    }

    /// Whether it is the file at `path`, by whatever name.
    pub(super) fn is_at(&self, path: &Path) -> bool {
        let both =
            self.path().and_then(|own| own.canonicalize().ok()).zip(path.canonicalize().ok());
        both.is_some_and(|(own, other)| own == other)
    }

    /// One peg game, which must be sound. Its diagnostic, if it has one, is printed.
    pub(super) fn game(
        &self,
        bytes: impl Read,
        options: &Options,
        number: NonZeroUsize,
    ) -> anyhow::Result<Game> {
        let mut last = 0;
        for record in self.records(bytes, options) {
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
            ReadError::UnclearColumns(_) => "`--column ROLE=HEADER`".to_owned(),
            ReadError::IsBlizzard => "`pegline blizzard`".to_owned(),
            ReadError::IsPegs => "`pegline judge`".to_owned(),
            _ => return anyhow::Error::new(error).context(self.to_string()),
        };
        anyhow::Error::new(error).context(format!("{self} needs {cure}"))
    }
}

/// The games of a log. What was assumed in reading them is printed on the way.
pub(super) struct Records<'a, R> {
    input: &'a Input,
    reader: Reader<R>,
    options: Options,
    remarks_shown: usize,
}

impl<R: Read> Records<'_, R> {
    pub(super) fn losses(&self) -> Losses {
        self.reader.losses()
    }
}

impl<R: Read> Iterator for Records<'_, R> {
    type Item = anyhow::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.reader.next();
        if !matches!(item, Some(Err(_))) {
            for remark in &self.reader.remarks()[self.remarks_shown..] {
                print_warning(format_args!("{}: {remark}", self.input));
                self.remarks_shown += 1;
            }
        }
        Some(item?.map_err(|error| match self.reader.advice() {
            Some(better) => {
                let cure = args::spelled(better, &self.options);
                anyhow::Error::new(error).context(format!("{} needs {cure}", self.input))
            }
            None => self.input.explain(error),
        }))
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
