//! Writes a file whole or not at all.

use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, ensure};

/// How the names of temporary files and folders begin.
pub(crate) const SCRATCH: &str = ".pegline-";

/// Lets `fill` write a temporary file beside `path`, and renames that over `path` once it is all
/// on disk. On any error the old file is untouched and nothing is left behind.
pub(crate) fn write(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    replace(path, fill).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    // Renaming over a link would replace the link, not the file that it names.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().context("it is a folder")?;
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    let old = fs::metadata(&path).ok();
    if let Some(old) = &old {
        ensure!(!old.is_dir(), "it is a folder");
        ensure!(old.is_file(), "it is not a plain file");
        ensure!(!old.permissions().readonly(), "it is read-only");
    }

    // `create_new` gives the permissions of any new file; tempfile's own are private.
    let temporary = tempfile::Builder::new()
        .prefix(SCRATCH)
        .make_in(folder, |name| fs::File::create_new(name))?;
    let mut writer = BufWriter::new(temporary.as_file());
    fill(&mut writer)?;
    let file = writer.into_inner().map_err(|error| error.into_error())?;
    if let Some(old) = old {
        file.set_permissions(old.permissions())?;
    }
    unless_unsupported(file.sync_all())?;
    temporary.persist(&path).map_err(|error| error.error)?;
    Ok(())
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
    fn a_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let (target, link) = (folder.path().join("target"), folder.path().join("link"));
        write_text(&target, "old").unwrap();
        std::os::unix::fs::symlink(&target, &link).unwrap();
        write_text(&link, "new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(target).unwrap(), "new");
    }
}
