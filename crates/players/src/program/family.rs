//! A shell command together with every process that it starts, so that none is left running.

use std::io;
use std::process::{Child, Command, Stdio};

/// A process group, led by a watcher that kills it when its own input closes. The system closes
/// that however Pegline ends, even if it is killed.
#[cfg(unix)]
#[derive(Debug)]
pub(super) struct Family(Child);

#[cfg(unix)]
impl Family {
    /// A new family, and the shell that would run `command` in it.
    pub(super) fn found(command: &str) -> io::Result<(Self, Command)> {
        use std::os::unix::process::CommandExt;

        let shell = |script: &str, group: u32| {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", script]).process_group(group.cast_signed());
            shell
        };
        const NEW_GROUP: u32 = 0;
        let watcher = shell("read -r never; kill -s KILL 0", NEW_GROUP)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()?;
        let member = shell(command, watcher.id());
        Ok((Self(watcher), member))
    }

    pub(super) fn end(mut self, _: &Child) {
        // Waiting closes the watcher's input first.
        _ = self.0.wait();
    }
}

#[cfg(windows)]
#[derive(Debug)]
pub(super) struct Family;

#[cfg(windows)]
impl Family {
    pub(super) fn found(command: &str) -> io::Result<(Self, Command)> {
        use std::os::windows::process::CommandExt;

        let mut shell = Command::new("cmd");
        shell.args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
        Ok((Self, shell))
    }

    pub(super) fn end(self, shell: &Child) {
        let mut kill = Command::new("taskkill");
        kill.args(["/T", "/F", "/PID", &shell.id().to_string()]);
        _ = kill.stdout(Stdio::null()).stderr(Stdio::null()).status();
    }
}
