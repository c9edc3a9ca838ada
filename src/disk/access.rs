//! Who may use a file, and by which names. A new file that takes its place must change neither.

use std::fs::File;
use std::io;

/// Gives `new` the owner, group and permissions of `old`. Says whether it can then replace that.
#[cfg(unix)]
pub(super) fn pass_on(old: &File, new: &File) -> io::Result<bool> {
    use std::os::unix::fs::{MetadataExt, fchown};

    let (before, now) = (old.metadata()?, new.metadata()?);
    let is_owned_alike = || {
        (before.uid(), before.gid()) == (now.uid(), now.gid())
            || fchown(new, Some(before.uid()), Some(before.gid())).is_ok()
    };
    Ok(before.nlink() <= 1
        && !has_access_list(old)
        && !has_access_list(new)
        && is_owned_alike()
        && new.set_permissions(before.permissions()).is_ok())
}

#[cfg(not(unix))]
pub(super) fn pass_on(old: &File, new: &File) -> io::Result<bool> {
    new.set_permissions(old.metadata()?.permissions()).map(|()| true)
}

#[cfg(unix)]
fn has_access_list(file: &File) -> bool {
    rustix::fs::fgetxattr(file, "system.posix_acl_access", &mut [0_u8; 0]).is_ok()
}
