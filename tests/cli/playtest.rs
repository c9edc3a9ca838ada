//! What `playtest` refuses, and its paper. `tests/browser` plays an evening.

use std::fs;
use std::net::TcpListener;

use super::pegline;

#[test]
fn what_cannot_start_says_why_and_replaces_nothing() {
    let (folder, taken) = (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let taken = format!("--listen={}", taken.local_addr().unwrap());
    for (name, option, status, words) in [
        ("log.csv", "--announce", 2, "must end in .pegs"),
        ("log.pegs", "--listen=the-hall", 2, "write it as 192.168.1.20"),
        ("log.pegs", &taken, 1, "cannot listen on 127.0.0.1"),
        ("sheets.html", "--announce", 2, "are for an evening"),
        ("games.xlsx", "--board=5,4", 2, "--replace allows it"),
    ] {
        let (path, game) = (folder.path().join(name), "[Board \"4,4\"]\n\n1. a1 *\n");
        fs::write(&path, game).unwrap();
        let run = pegline(&["playtest", "--board=4,4", option, "-o", path.to_str().unwrap()], "");
        assert_eq!(run.complains(status, &[words]).stdout, "");
        assert_eq!(fs::read_to_string(path).unwrap(), game);
    }
}

#[test]
fn the_ending_chooses_the_paper() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("sheets.HTML", "<!DOCTYPE html>"), ("games.xlsx", "PK")] {
        let path = folder.path().join(name);
        pegline(&["playtest", "--board=4,4", "-o", path.to_str().unwrap()], "").output();
        assert!(fs::read(path).unwrap().starts_with(start.as_bytes()));
    }
}
