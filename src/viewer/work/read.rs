//! Reads whatever is opened: a log of peg games, a Blizzard game or a study.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Read};

use anyhow::{Context, bail, ensure};
use pegline_lab::Study;
use pegline_records::pegs::Format;

use super::Progress;
use crate::examples;
use crate::viewer::files::{Games, head, read_watched};
use crate::viewer::model::{Document, Source};

const MOST_STUDY_BYTES: u64 = 64 << 20;

pub(super) fn document(
    source: &Source,
    format: Format,
    progress: &Progress,
) -> anyhow::Result<Document> {
    let (input, length) = open(source)?;
    let read = Cell::new(0);
    let mut input = Counted { input, read: &read };
    let head = head(&mut input)?;
    if head.iter().filter(|byte| byte.is_ascii_graphic()).take(2).eq(b"{\"") {
        let mut json = head;
        input.take(MOST_STUDY_BYTES).read_to_end(&mut json)?;
        return Ok(Document::Study(Box::new(Study::from_json(json)?)));
    }
    let Games { games, warnings, .. } = read_watched(head.as_slice().chain(input), format, || {
        ensure!(!progress.cancel.is_cancelled(), "it was cancelled");
        (progress.report)(read.get() as f32 / length.max(read.get()) as f32);
        Ok(())
    })?;
    Ok(Document::Games { games, warnings })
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
