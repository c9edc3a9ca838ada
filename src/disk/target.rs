//! A file that is to be written, as it was when that was decided.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, bail};

use super::atomic::Staged;

/// When a file was last written, and its length. `None` while it is missing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stamp(Option<(Option<SystemTime>, u64)>);

#[derive(Debug)]
pub(crate) struct Target {
    path: PathBuf,
    stamp: Stamp,
    /// Where writing has gone since the file changed.
    refuge: Option<Box<Self>>,
}

impl Stamp {
    pub(crate) fn of(path: &Path) -> Self {
        Self(path.metadata().ok().map(|facts| (facts.modified().ok(), facts.len())))
    }

    pub(crate) fn length(self) -> u64 {
        self.0.map_or(0, |(_, length)| length)
    }
}

impl Target {
    /// Call it before the file is read.
    pub(crate) fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), stamp: Stamp::of(path), refuge: None }
    }

    /// Also finds out now, and not after minutes of work, whether it can be written.
    pub(crate) fn writable(path: &Path) -> anyhow::Result<Self> {
        let target = Self::new(path);
        Staged::new(path, |_| Ok(())).with_context(|| target.failure())?;
        Ok(target)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn has_content(&self) -> bool {
        self.stamp.length() > 0
    }

    /// A file that has gone has nothing to lose.
    pub(crate) fn has_changed(&self) -> bool {
        Stamp::of(&self.path) != self.stamp && self.path.exists()
    }

    /// A name that is free, such as `report.unfinished.html` or `report.unfinished-2.html`.
    pub(crate) fn beside(&self, word: &str) -> PathBuf {
        let ending = self.path.extension().unwrap_or_default();
        let words = std::iter::once(word.to_owned()).chain((2..).map(|it| format!("{word}-{it}")));
        let mut names =
            words.map(|word| self.path.with_extension(word).with_added_extension(ending));
        names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
    }

    /// If another program has changed the file, this writes beside it, and fails.
    pub(crate) fn write(
        &mut self,
        fill: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let staged = Staged::new(&self.path, fill).with_context(|| self.failure())?;
        if self.refuge.is_none() && !self.has_changed() {
            staged.commit().with_context(|| self.failure())?;
            self.stamp = Stamp::of(&self.path);
            return Ok(());
        }
        let refuge =
            self.refuge.take().unwrap_or_else(|| Self::new(&self.beside("unsaved")).into());
        let refuge = self.refuge.insert(refuge);
        refuge.write_bytes(&staged.bytes()?)?;
        bail!(
            "{} was changed meanwhile, and is left as it is; the result is in {}",
            self.path.display(),
            refuge.path.display()
        )
    }

    pub(crate) fn write_bytes(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        self.write(|file| Ok(file.write_all(bytes)?))
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.path.display())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_file_that_changed_is_left_and_the_result_goes_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("study.json");
        let mut target = Target::writable(&path).unwrap();
        ["one", "two"].into_iter().for_each(|text| target.write_bytes(text.as_bytes()).unwrap());
        fs::write(&path, "theirs").unwrap();
        for text in ["three", "four"] {
            let error = target.write_bytes(text.as_bytes()).unwrap_err().to_string();
            assert!(error.ends_with("study.unsaved.json"), "{error}");
        }
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(["study.json", "study.unsaved.json"].map(read), ["theirs", "four"]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
