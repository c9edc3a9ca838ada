//! The binary as a user runs it: one module a command.

mod blizzard;
mod brief;
mod convert;
mod fit;
mod house_rules;
#[cfg(target_os = "linux")]
mod interrupt;
mod judge;
mod lab;
mod matches;
mod model;
mod overwriting;
mod playtest;
mod promises;
mod render;
mod review;
mod shapes;
mod shipped;
mod solve;
mod verify;

use assert_cmd::Command;

const FIGURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/figures.txt");
const BLIZZARD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/blizzard.txt");

#[derive(Debug)]
struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

fn pegline(args: &[&str], stdin: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pegline"));
    let output =
        command.args(args).env_remove("CLICOLOR_FORCE").write_stdin(stdin).output().unwrap();
    Run {
        status: output.status.code().expect("it was not killed"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Run {
    /// The output of a run that must succeed without a word of complaint.
    #[track_caller]
    fn output(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (0, ""));
        self.stdout
    }

    /// Checks the exit status, and that standard error holds each of `words`.
    #[track_caller]
    fn complains(self, status: i32, words: &[&str]) -> Self {
        assert_eq!(self.status, status, "{self:?}");
        for word in words {
            assert!(self.stderr.contains(word), "no {word:?} in:\n{}", self.stderr);
        }
        self
    }
}
