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
use pegline_records::pegs::{Occasion, Options, Reader, Record};
use pegline_records::{Encoding, Losses, ReadError, printable};
use pegline_rules::blizzard;
use pegline_rules::pegs::Game;

use super::terminal::print_warning;

pub(super) use args::{EncodingArgs, LogArgs, MovesArgs};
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
    pub(super) fn records<'a>(&'a self, bytes: impl Read + 'a, options: &Options) -> Records<'a> {
        let (reader, options) = (Reader::new(bytes, options.clone()), options.clone());
        Records {
            input: self,
            reader,
            options,
            board_option: "--board",
            remarks_shown: 0,
            has_named_encoding: false,
        }
    }

    /// One peg game, which must be sound. Its diagnostic, if it has one, is printed.
    pub(super) fn game(
        &self,
        bytes: impl Read,
        options: &Options,
        number: NonZeroUsize,
    ) -> anyhow::Result<(Game, Occasion)> {
        let mut last = 0;
        for record in self.records(bytes, options) {
            let record = record?;
            last += 1;
            if last == number.get() {
                Diagnostics::default().report(self, last, &record);
                return record
                    .sound_game()
                    .map(|game| (game, record.occasion()))
                    .with_context(|| format!("{self}: game {last} is invalid"));
            }
        }
        bail!("{self}: there is no game {number}; the last is game {last}")
    }

    /// The Blizzard game. Its diagnostics are printed.
    pub(super) fn blizzard(
        &self,
        bytes: impl Read,
        encoding: Option<&'static Encoding>,
    ) -> anyhow::Result<blizzard::Game> {
        match pegline_records::blizzard::read(bytes, encoding) {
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
            ReadError::IsStudy => "`pegline lab --study`".to_owned(),
            ReadError::Binary { line: 1 } => "`--encoding`, if it is text after all".to_owned(),
            _ => return anyhow::Error::new(error).context(self.to_string()),
        };
        anyhow::Error::new(error).context(format!("{self} needs {cure}"))
    }
}

/// The games of a log. What is to be said of the whole log is printed on the way.
pub(super) struct Records<'a> {
    input: &'a Input,
    reader: Reader<'a>,
    options: Options,
    /// What this command calls the option that gives a log's board.
    pub(super) board_option: &'static str,
    remarks_shown: usize,
    has_named_encoding: bool,
}

impl Records<'_> {
    pub(super) fn losses(&self) -> Losses {
        self.reader.losses()
    }

    fn explain(&self, error: ReadError) -> anyhow::Error {
        let cure = match (self.reader.advice(), &error) {
            (Some(advice), _) => args::spelled(advice, &self.options, self.board_option),
            (_, ReadError::NoBoard(_)) => format!("`{}`, or `-n` and `-m`", self.board_option),
            _ => return self.input.explain(error),
        };
        anyhow::Error::new(error).context(format!("{} needs {cure}", self.input))
    }
}

impl Iterator for Records<'_> {
    type Item = anyhow::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        let (item, input) = (self.reader.next(), self.input);
        if let Some(line) = self.reader.undecoded_line().filter(|_| !self.has_named_encoding) {
            let tried = self.options.encoding.map_or("UTF-8", Encoding::name);
            print_warning(format_args!(
                "{input}: line {line} is not {tried} text; name its encoding, as in `--encoding windows-1252`"
            ));
            self.has_named_encoding = true;
        }
        if !matches!(item, Some(Err(_))) {
            for remark in &self.reader.remarks()[self.remarks_shown..] {
                print_warning(format_args!("{input}: {remark}"));
                self.remarks_shown += 1;
            }
        }
        Some(item?.map_err(|error| self.explain(error)))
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
