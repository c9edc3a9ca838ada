//! The file browser lists a name that is not Unicode as an empty one. So it is shown a disk on which
//! such bytes are spelled out, as in `caf%E9.txt`.

use std::io;
use std::path::{Path, PathBuf};

use egui_file_dialog::{Disks, FileSystem, Metadata, NativeFileSystem, UserDirectories};

pub(super) struct SpelledOut;

fn spelled(path: &Path) -> PathBuf {
    let mut text = String::new();
    for chunk in path.as_os_str().as_encoded_bytes().utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text.into()
}

/// The path that is spelled so.
pub(super) fn real(path: &Path) -> PathBuf {
    let found = || {
        let mut siblings = real(path.parent()?).read_dir().ok()?.flatten().map(|it| it.path());
        siblings.find(|sibling| spelled(sibling) == path)
    };
    let is_spelled = path.as_os_str().as_encoded_bytes().contains(&b'%') && !path.exists();
    is_spelled.then(found).flatten().unwrap_or_else(|| path.into())
}

impl FileSystem for SpelledOut {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        NativeFileSystem.metadata(&real(path))
    }

    fn is_dir(&self, path: &Path) -> bool {
        real(path).is_dir()
    }

    fn is_file(&self, path: &Path) -> bool {
        real(path).is_file()
    }

    fn read_dir(&self, path: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(NativeFileSystem.read_dir(&real(path))?.iter().map(|it| spelled(it)).collect())
    }

    fn get_disks(&self, canonicalize_paths: bool) -> Disks {
        NativeFileSystem.get_disks(canonicalize_paths)
    }

    fn is_path_hidden(&self, path: &Path) -> bool {
        NativeFileSystem.is_path_hidden(path)
    }

    fn create_dir(&self, path: &Path) -> io::Result<()> {
        NativeFileSystem.create_dir(path)
    }

    fn user_dirs(&self, canonicalize_paths: bool) -> Option<UserDirectories> {
        NativeFileSystem.user_dirs(canonicalize_paths)
    }

    fn current_dir(&self) -> io::Result<PathBuf> {
        NativeFileSystem.current_dir()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    #[cfg(target_os = "linux")]
    fn a_name_in_a_legacy_encoding_is_listed_and_leads_to_its_file() {
        use std::os::unix::ffi::OsStrExt;

        use super::*;

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(std::ffi::OsStr::from_bytes(b"caf\xe9.txt"));
        std::fs::write(&path, "").unwrap();
        let listed = SpelledOut.read_dir(folder.path()).unwrap().remove(0);
        assert!(listed.ends_with("caf%E9.txt") && SpelledOut.is_file(&listed));
        assert_eq!(real(&listed), path);
    }
}
