//! Opens Pegline's window with no console, for a double click on Windows. `pegline` itself is a
//! console program, since cmd and PowerShell wait for no other kind and would lose its exit status.

#![windows_subsystem = "windows"]

use std::process::{Command, ExitCode};
use std::{env, io};

fn main() -> io::Result<ExitCode> {
    let name = format!("pegline{}", env::consts::EXE_SUFFIX);
    let mut pegline = Command::new(env::current_exe()?.with_file_name(name));
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut pegline, CREATE_NO_WINDOW);
    }
    let status = pegline.args(env::args_os().skip(1)).status()?;
    Ok(status
        .code()
        .and_then(|code| u8::try_from(code).ok())
        .map_or(ExitCode::FAILURE, ExitCode::from))
}
