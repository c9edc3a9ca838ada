//! A private X display with Pegline's window on it, worked by xdotool.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// Far longer than anything here takes; it only keeps a broken run from hanging.
const PATIENCE: Duration = Duration::from_secs(120);

/// Killed when dropped.
pub(crate) struct Process(pub(crate) Child);

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended by itself.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub(crate) struct Desktop {
    _server: Process,
    display: String,
    /// The working folder, the home of the settings, and where the server keeps its screen.
    home: TempDir,
}

impl Desktop {
    pub(crate) fn start() -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb");
        server
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24", "-fbdir"])
            .arg(home.path());
        let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Process(server.expect("Xvfb is installed; tests/run does that"));
        let number =
            BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: server, display: format!(":{number}"), home }
    }

    pub(crate) fn home(&self) -> &Path {
        self.home.path()
    }

    pub(crate) fn pegline(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pegline"));
        command
            .args(args)
            .current_dir(self.home())
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY");
        command.envs(
            ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, self.home())),
        );
        command
    }

    /// Starts the program, waits for a title that holds `title`, and gives the window the keyboard.
    pub(crate) fn open(&self, command: &mut Command, title: &str) -> Process {
        let process = Process(command.spawn().unwrap());
        self.wait_for_title(title);
        self.xdotool("search --onlyvisible --name Pegline windowmove 0 0 windowfocus --sync");
        process
    }

    /// Runs xdotool with arguments that hold no spaces, and returns what it prints.
    pub(crate) fn xdotool(&self, args: &str) -> String {
        let output = Command::new("xdotool")
            .args(args.split_whitespace())
            .env("DISPLAY", &self.display)
            .output();
        String::from_utf8(output.expect("xdotool is installed; tests/run does that").stdout)
            .unwrap()
    }

    pub(crate) fn wait_for_title(&self, words: &str) {
        let title = || self.xdotool("search --onlyvisible --name Pegline getwindowname");
        wait_until(
            || title().contains(words),
            || format!("a title with {words:?}, not {:?}", title()),
        );
    }
}

pub(crate) fn wait_until(is_done: impl Fn() -> bool, wanted: impl Fn() -> String) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {}", wanted());
        std::thread::sleep(Duration::from_millis(50));
    }
}
