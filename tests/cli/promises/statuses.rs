//! Each exit status, from each command that gives it.

use super::call;

#[test]
fn done_is_0_and_bad_input_1_and_a_wrong_call_2() {
    let (broken, warned) = ("3 3 1\n9 9\n", "3 3 6\n1 1\n1 2\n2 1\n2 2\n3 1\n9 9\n");
    let lab = "lab --board 3,3 --level random --games 2 --outcomes-only --records -";
    for (status, line, stdin) in [
        (0, "judge", warned),
        (1, "judge", broken),
        (1, "judge missing.txt", ""),
        (2, "judge -n 3 -m 4", ""),
        (0, "solve -n 7 -m 7 --nodes 10", ""),
        (1, "solve -n 3 -m 3 --moves 9,9", ""),
        (2, "solve -n 3 -m 4", ""),
        (2, "solve -n 3 -m 3 --time 1 --nodes 1", ""),
        (0, "verify PROOF", ""),
        (1, "verify FIGURES", ""),
        (2, "verify", ""),
        (0, "match --player random --player random --pairs 1", ""),
        (2, "match --player random", ""),
        (0, "engine", "quit\n"),
        (2, "engine --player lost", ""),
        (1, "convert missing.txt -o unwritten.txt", ""),
        (2, "convert -o unwritten.jpg", ""),
        (0, "review --nodes 10", warned),
        (1, "review", broken),
        (2, "review --game 0", ""),
        (0, lab, warned),
        (1, lab, broken),
        (1, "lab --study FIGURES", ""),
        (2, "lab --fit", ""),
        (1, "render - -o unwritten.svg", ""),
        (2, "render -o unwritten.jpg", ""),
        (0, "blizzard BLIZZARD", ""),
        (1, "blizzard FIGURES", ""),
        (2, "blizzard --format lost", ""),
        (0, "completions bash", ""),
        (2, "completions", ""),
        (1, "man FIGURES", ""),
        (2, "man", ""),
        (2, "--lost", ""),
    ] {
        assert_eq!(call(line, stdin).status, status, "pegline {line}");
    }
}

#[cfg(unix)]
#[test]
fn a_second_ctrl_c_is_130() {
    use std::io::{Read, Write};
    use std::os::fd::OwnedFd;
    use std::os::unix::net::UnixStream;
    use std::process::{Command, Stdio};

    // With its output clogged, the command cannot end on the first signal.
    let (mut clogged, _unread) = UnixStream::pair().unwrap();
    clogged.set_nonblocking(true).unwrap();
    while clogged.write(&[0; 1024]).is_ok() {}
    clogged.set_nonblocking(false).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_pegline"));
    command.args(["review", "--format", "json"]).stdout(OwnedFd::from(clogged));
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"3 3 1\n9 9\n").unwrap();
    // It listens by the time that it complains.
    child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();

    let interrupt = format!("kill -INT {}; sleep 0.1", child.id());
    while child.try_wait().unwrap().is_none() {
        Command::new("sh").args(["-c", &interrupt]).status().unwrap();
    }
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
