//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use tempfile::NamedTempFile;

use super::access;

/// How the names of temporary files and folders begin.
pub(crate) const SCRATCH: &str = ".pegline-";
const MOST_LINKS: usize = 40;

/// A file's new content, all on disk. Unless it is committed, the old file is untouched and nothing
/// is left behind.
pub(super) struct Staged {
    temporary: NamedTempFile,
    path: PathBuf,
    /// The old file, where a new one could not stand for it.
    rewritten: Option<File>,
}

/// For a file of Pegline's own.
#[cfg(any(feature = "viewer", test))]
pub(crate) fn write(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let written = Staged::new(path, fill).and_then(Staged::commit);
    written.with_context(|| format!("cannot write {}", path.display()))
}

impl Staged {
    pub(super) fn new(
        path: &Path,
        fill: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>,
    ) -> anyhow::Result<Self> {
        let path = behind_links(path)?;
        let folder = path.parent().context("it is a folder")?;
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
        let mut names = tempfile::Builder::new();
        let names = names.prefix(SCRATCH);
        let (temporary, rewritten) = match open_old(&path)? {
            // `create_new` gives the permissions of any new file; tempfile's own are private.
            None => (names.make_in(folder, |name| File::create_new(name))?, None),
            Some(old) => match names.tempfile_in(folder) {
                Ok(new) if access::pass_on(&old, new.as_file())? => (new, None),
                Ok(new) => (new, Some(old)),
                Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                    (names.tempfile()?, Some(old))
                }
                Err(error) => return Err(error.into()),
            },
        };
        let mut writer = BufWriter::new(temporary.as_file());
        fill(&mut writer)?;
        unless_unsupported(writer.into_inner().map_err(|error| error.into_error())?.sync_all())?;
        Ok(Self { temporary, path, rewritten })
    }

    pub(super) fn bytes(&self) -> io::Result<Vec<u8>> {
        fs::read(&self.temporary)
    }

    pub(super) fn commit(self) -> anyhow::Result<()> {
        let Some(old) = self.rewritten else {
            return Ok(self.temporary.persist(&self.path).map(drop).map_err(|it| it.error)?);
        };
        rewrite(&old, self.temporary.as_file()).or_else(|error| {
            let (_, copy) = self.temporary.keep()?;
            bail!("{error}; the new content is in {}", copy.display())
        })
    }
}

/// Renaming over a link would replace the link, and not the file that it names.
fn behind_links(path: &Path) -> anyhow::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path = path.with_file_name("").join(next);
    }
    bail!("its links go round in a circle")
}

/// Only the system knows who may write a file, so it is asked.
fn open_old(path: &Path) -> anyhow::Result<Option<File>> {
    let Ok(old) = fs::metadata(path) else { return Ok(None) };
    ensure!(!old.is_dir(), "it is a folder");
    ensure!(old.is_file(), "it is not a plain file");
    ensure!(!old.permissions().readonly(), "it is read-only");
    Ok(Some(File::options().write(true).open(path)?))
}

/// The end goes first, so that a full disk shows before anything is overwritten.
fn rewrite(mut old: &File, mut new: &File) -> io::Result<()> {
    let before = old.seek(SeekFrom::End(0))?;
    new.seek(SeekFrom::Start(before))?;
    io::copy(&mut new, &mut old).inspect_err(|_| _ = old.set_len(before))?;
    old.rewind().and(new.rewind())?;
    io::copy(&mut new.take(before), &mut old)?;
    old.set_len(new.metadata()?.len())?;
    unless_unsupported(old.sync_all())
}

/// A shared drive may refuse the request to flush, which on a Mac is F_FULLFSYNC. That is no failure.
fn unless_unsupported(flushed: io::Result<()>) -> io::Result<()> {
    // Rust gives these no kind: ENOTTY, and on a Mac ENOTSUP.
    const CODES: &[i32] = if cfg!(target_os = "macos") {
        &[25, 45]
    } else if cfg!(unix) {
        &[25]
    } else {
        &[]
    };
    let is_refusal = |error: &io::Error| {
        matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
            || error.raw_os_error().is_some_and(|code| CODES.contains(&code))
    };
    flushed.or_else(|error| if is_refusal(&error) { Ok(()) } else { Err(error) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drive_that_cannot_flush_is_no_failure_but_a_full_one_is() {
        assert!(unless_unsupported(Err(ErrorKind::Unsupported.into())).is_ok());
        assert!(unless_unsupported(Err(ErrorKind::StorageFull.into())).is_err());
    }

    fn write_text(path: &Path, text: &str) -> anyhow::Result<()> {
        write(path, |file| Ok(file.write_all(text.as_bytes())?))
    }

    #[test]
    fn a_failure_part_way_keeps_the_old_file_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.txt");
        write_text(&path, "old").unwrap();

        let error = write(&path, |file| {
            file.write_all(&[b'x'; 100_000])?;
            Err(io::Error::from(io::ErrorKind::StorageFull).into())
        });

        assert!(format!("{:#}", error.unwrap_err()).contains("games.txt: no storage space"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn impossible_places_are_named() {
        let folder = tempfile::tempdir().unwrap();
        let cause = |path: &Path| write_text(path, "").unwrap_err().root_cause().to_string();
        assert_eq!(cause(folder.path()), "it is a folder");
        assert!(cause(&folder.path().join("missing/games.txt")).starts_with("there is no folder"));
    }

    #[cfg(unix)]
    #[test]
    fn links_of_either_kind_stay_links() {
        let folder = tempfile::tempdir().unwrap();
        let [file, soft, hard] = ["file", "soft", "hard"].map(|name| folder.path().join(name));
        std::os::unix::fs::symlink("file", &soft).unwrap();
        write_text(&soft, "old").unwrap();
        fs::hard_link(&file, &hard).unwrap();
        for text in ["longer than before", "short"] {
            write_text(&soft, text).unwrap();
            assert_eq!([&file, &hard].map(|it| fs::read_to_string(it).unwrap()), [text; 2]);
        }
        assert!(soft.is_symlink());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    }

    #[cfg(unix)]
    #[test]
    fn a_private_file_is_never_open_to_others_and_keeps_its_owner() {
        use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.txt");
        write_text(&path, "old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        // Only the administrator may give it away.
        _ = chown(&path, Some(4321), Some(8765));
        let access =
            |path: &Path| path.metadata().map(|it| (it.mode(), it.uid(), it.gid())).unwrap();
        let before = access(&path);
        let check_all = || {
            folder
                .path()
                .read_dir()
                .unwrap()
                .for_each(|it| assert_eq!(access(&it.unwrap().path()), before))
        };
        write(&path, |_| {
            check_all();
            Ok(())
        })
        .unwrap();
        check_all();
    }
}
