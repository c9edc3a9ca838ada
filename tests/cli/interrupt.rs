//! Ctrl-C and SIGTERM, for the commands that have something to show when they are cut short.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

/// Interrupts the command as soon as it listens, and gives the object that it then prints.
fn interrupted(signal: &str, args: &str) -> Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pegline"));
    command.args(args.split(' ')).args(["--format", "json"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    while !catches_interrupts(child.id()) {
        assert_eq!(child.try_wait().unwrap(), None, "it ended by itself");
        thread::sleep(Duration::from_millis(5));
    }
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", output.status);
    serde_json::from_slice(&output.stdout).unwrap()
}

fn catches_interrupts(process: u32) -> bool {
    const SIGINT: u64 = 1 << 1;
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
    u64::from_str_radix(caught.trim(), 16).unwrap() & SIGINT != 0
}

#[test]
fn solve_gives_its_best_move_so_far() {
    let found = interrupted("INT", "solve -n 7 -m 7 --time 100000 --table 1");
    assert!(found["value"] == "unknown" && found["best"].is_array(), "{found}");
}

#[test]
fn lab_gives_a_partial_study() {
    for signal in ["INT", "TERM"] {
        assert_eq!(interrupted(signal, "lab --games 4000000000")["partial"], true);
    }
}

#[test]
fn a_partial_result_goes_beside_a_whole_one() {
    let folder = tempfile::tempdir().unwrap();
    for (command, ending) in [
        ("lab --games 4000000000", "html"),
        ("match --player mcts --player mcts --pairs 1000000", "txt"),
    ] {
        let path = folder.path().join("result").with_extension(ending);
        fs::write(&path, "whole").unwrap();
        interrupted("TERM", &format!("{command} --replace -o {}", path.display()));
        assert_eq!(fs::read_to_string(&path).unwrap(), "whole");
        assert!(path.with_extension(format!("unfinished.{ending}")).exists());
    }
}
