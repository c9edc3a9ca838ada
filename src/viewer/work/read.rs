//! Reads whatever is opened, and tells how far it has come.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Read};

use anyhow::{Context, bail, ensure};
use pegline_records::pegs::Format;

use super::TaskProgress;
use crate::examples;
use crate::viewer::files::read_document;
use crate::viewer::model::{Document, Source};

pub(super) fn document(
    source: &Source,
    format: Format,
    progress: &TaskProgress,
) -> anyhow::Result<Document> {
    let (input, length) = open(source)?;
    let read = Cell::new(0);
    read_document(Counted { input, read: &read }, format, || {
        ensure!(!progress.cancel.is_cancelled(), "it was cancelled");
        (progress.report)(read.get() as f32 / length.max(read.get()) as f32);
        Ok(())
    })
}

fn open(source: &Source) -> anyhow::Result<(Box<dyn Read + '_>, u64)> {
    let bytes = match source {
        Source::File(path) if path.is_dir() => bail!("it is a folder"),
        Source::File(path) => {
            let file = File::open(path).with_context(|| path.display().to_string())?;
            let length = file.metadata()?.len();
            return Ok((Box::new(file), length));
        }
        Source::Text { bytes, .. } => bytes,
        Source::Figures => examples::FIGURES.as_bytes(),
        Source::BlizzardExample => examples::BLIZZARD.as_bytes(),
    };
    Ok((Box::new(bytes), bytes.len() as u64))
}

struct Counted<'a, R> {
    input: R,
    read: &'a Cell<u64>,
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.input.read(buffer).inspect(|&count| self.read.update(|read| read + count as u64))
    }
}
