use std::fs;

use serde_json::{Value, json};

use crate::pegline;

const LOG: &str = "Partie;Schwarz;Raum;n;m;Folge\n1;Ann;blue;3;3;0 4 0 4 0\n2;Bo;;4;4;0 5\n";
const OPTIONS: [&str; 3] = ["--notation=index", "--column=moves=Folge", "--column=black=schwarz"];

#[test]
fn every_format_reads_back_with_no_option_in_every_command() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    for (name, note) in
        [("a.txt", "has no place for the players"), ("a.pegs", ""), ("a.CSV", ""), ("a.xlsx", "")]
    {
        let out = &path(name);
        let run =
            pegline(&[&["convert", "-o", out], &OPTIONS[..]].concat(), LOG).complains(0, &[note]);
        assert_eq!(run.stderr.is_empty(), note.is_empty(), "{run:?}");
        assert_eq!(pegline(&["judge", out], "").output(), "Black 5\nDraw\n");
    }
    let book = &path("a.xlsx");
    let judged = pegline(&["judge", book, "--format=json", "--sheet=games"], "").output();
    let first: Value = judged.lines().next().unwrap().parse().unwrap();
    assert_eq!((&first["black"], &first["tags"]["Raum"]), (&json!("Ann"), &json!("blue")));
    assert!(pegline(&["review", book, "--game=1", "--nodes=1000"], "").output().contains("Black"));
    pegline(&["render", book, "--game=2", "-o", &path("a.svg")], "").output();
    assert!(fs::read_to_string(path("a.svg")).unwrap().contains("<svg"));
    let lab =
        ["lab", "--board=3,3", "--level=random", "--games=1", "--outcomes-only", "--format=csv"];
    assert!(
        pegline(&[&lab[..], &["--records", book]].concat(), "")
            .output()
            .contains("3,3,testers,1,1,")
    );
}

#[test]
fn an_input_is_replaced_only_when_asked_and_never_after_a_failure() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("log.csv");
    let (name, log) = (path.to_str().unwrap(), "n,m,moves\n3,3,a1 b2\n");
    fs::write(&path, log).unwrap();
    pegline(&["convert", name, "-o", name], "").complains(2, &["--replace"]);
    pegline(&["convert", name, "missing", "-o", name, "--replace"], "").complains(1, &["missing"]);
    pegline(&["convert", name, "-o", "log.pdf"], "").complains(2, &[".xlsx"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), log);
    pegline(&["convert", name, "-o", name, "--replace"], "").output();
    assert!(fs::read_to_string(&path).unwrap().contains("abandoned"));
}

#[test]
fn a_refusal_names_the_options_that_read_the_log() {
    pegline(&["judge"], LOG).complains(1, &["--column ROLE=HEADER", "`Folge`"]);
    pegline(&["judge"], "(0,0) (1,1)\n").complains(1, &["`--notation xy --origin 0`"]);
    pegline(&["judge"], "24 0 12 7\n").complains(1, &["`--notation index`", "`--board`"]);
    pegline(&["judge"], "3344556\n")
        .complains(1, &["`--notation hex`", "`--board`", "`--origin 1`"]);
    pegline(&["judge", "--column=legs=4"], "").complains(2, &["the roles are game, move"]);
    pegline(&["judge"], "Reihe,moves\n3,a1\n").complains(1, &["needs `--board`"]);
}

#[test]
fn text_that_does_not_decode_is_judged_but_not_saved() {
    let folder = tempfile::tempdir().unwrap();
    let [log, out] =
        ["log.csv", "out.pegs"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&log, b"n,m,black,moves\n3,3,\xdeahin,a1\n").unwrap();
    assert_eq!(
        pegline(&["judge", &log], "").complains(0, &["line 2", "--encoding"]).stdout,
        "Draw\n"
    );
    pegline(&["convert", &log, "-o", &out], "").complains(1, &["game 1", "--encoding"]);
    pegline(&["convert", &log, "--encoding", "klingon"], "").complains(2, &["WHATWG"]);
    pegline(&["convert", &log, "-o", &out, "--encoding", "windows-1254"], "").output();
    assert!(fs::read_to_string(out).unwrap().contains("Şahin"));
}
