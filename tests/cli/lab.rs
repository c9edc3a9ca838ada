use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use pegline_report::Term;
use serde_json::{Value, json};

use crate::{FIGURES, Run, pegline};

const SMALL: &[&str] = &[
    "lab",
    "--board",
    "3,3",
    "--board",
    "4,4",
    "--level",
    "random,novice",
    "--games",
    "20",
    "--effort",
    "128",
    "--solver-nodes",
    "100000",
];

fn lab(more: &[&str], stdin: &str) -> Run {
    pegline(&[SMALL, more].concat(), stdin)
}

fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

#[test]
fn the_table_leads_with_the_answer_and_keeps_proofs_apart() {
    let text = lab(&[], "").output();
    let at = |words: &str| text.find(words).unwrap_or_else(|| panic!("no {words:?} in:\n{text}"));
    assert!(
        at("The board to choose for all players: 4 × 4 × 4 (4 in a row)")
            < at("Proven\n3,3  Black wins by force on move 9")
    );
    assert!(at("4,4  No forced win within") < at("Simulated"));
    assert!(!text.contains('\u{1b}') && !text.contains("Testers"));
}

#[test]
fn json_has_a_row_for_each_board_and_level_whatever_the_threads() {
    let [one, three] =
        ["1", "3"].map(|threads| lab(&["--format", "json", "--threads", threads], "").output());
    assert_eq!(one, three);
    let study = parsed(&one);
    assert_eq!(
        [&study["version"], &study["seed"], &study["partial"]],
        [&json!(4), &json!(1), &json!(false)]
    );
    assert_eq!(study["results"].as_array().unwrap().len(), 4);

    let row = &study["results"][2];
    assert_eq!(
        json!([row["n"], row["m"], row["level"], row["games"]]),
        json!([4, 4, "random", 20])
    );
    assert_eq!(
        ["black", "white", "draws"].map(|key| row[key].as_u64().unwrap()).iter().sum::<u64>(),
        20
    );
    assert!(row["mean_length"].as_f64().unwrap() > 7.0);

    let point = &study["curve"][7];
    assert_eq!(
        json!([point["board"], point["player"], point["effort"], point["games"]]),
        json!(["4x4x4,4", "mcts", 128, 20])
    );
    assert!(["black", "white", "draws", "mean_length"].iter().all(|key| point[key].is_number()));
}

#[test]
fn a_resumed_study_takes_more_and_ends_as_if_played_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("study.json").display().to_string();
    let small = "lab --board 3,3 --level novice --games 5 --effort 64 --solver-nodes 100000 -o";
    pegline(&small.split(' ').chain([saved.as_str()]).collect::<Vec<_>>(), "").output();
    lab(&["--resume", &saved], "").output();
    assert_eq!(fs::read_to_string(&saved).unwrap(), lab(&["--format", "json"], "").output());

    let old = include_str!("../../crates/lab/tests/it/study-version-1.json");
    fs::write(&saved, old).unwrap();
    lab(&["--resume", &saved], "").complains(1, &["study.json", "cannot be pooled"]);
    assert_eq!(fs::read_to_string(&saved).unwrap(), old);
}

#[test]
fn a_killed_study_is_kept_beside_the_file_that_it_would_have_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let [old, beside] = ["keep.json", "keep.unfinished.json"].map(|name| folder.path().join(name));
    fs::write(&old, "precious").unwrap();
    let mut endless = Command::new(env!("CARGO_BIN_EXE_pegline"));
    endless.args(["lab", "--board", "3,3", "--games", "4000000000", "--replace", "-o"]).arg(&old);
    let mut child = endless.spawn().unwrap();
    while !beside.exists() && child.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(10));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(pegline_lab::Study::from_json(fs::read(&beside).unwrap()).unwrap().is_partial());
    lab(&["--replace", "-o", old.to_str().unwrap()], "")
        .complains(1, &["keep.unfinished.json", "--resume"]);
    assert_eq!(fs::read_to_string(&old).unwrap(), "precious");
}

#[test]
fn csv_has_a_row_for_the_testers_too() {
    let sheet = lab(&["--format", "csv", "--records", FIGURES], "").output();
    let rows: Vec<_> =
        csv::Reader::from_reader(sheet.as_bytes()).into_records().map(Result::unwrap).collect();
    assert!(sheet.starts_with("n,m,level,games,black,white,draws,partial,"));
    assert_eq!(rows.len(), 6);
    assert_eq!(
        rows[2].iter().take(7).collect::<Vec<_>>(),
        ["3", "3", "testers", "1", "0", "1", "0"]
    );
}

#[test]
fn a_saved_study_gives_the_same_table_and_report_and_can_be_reweighed() {
    let folder = tempfile::tempdir().unwrap();
    let [saved, first, second] = ["study.json", "1.html", "2.html"]
        .map(|name| folder.path().join(name).display().to_string());
    let table = lab(&["-o", &saved], "").output();
    lab(&["-o", &first], "").output();
    assert_eq!(pegline(&["lab", "--study", &saved, "-o", &second], "").output(), table);
    assert_eq!(fs::read(&first).unwrap(), fs::read(&second).unwrap());
    assert!(fs::read_to_string(&first).unwrap().starts_with("<!DOCTYPE html>"));

    let short = ["lab", "--study", &saved, "--weights", "0,0,0,0,1", "--wanted-length", "8"];
    assert!(pegline(&short, "").output().contains("players: 3 × 3 × 3"));
}

#[test]
fn a_title_is_kept_with_the_study_and_heads_the_table_and_the_report() {
    let folder = tempfile::tempdir().unwrap();
    let [saved, page] =
        ["s.json", "r.html"].map(|name| folder.path().join(name).display().to_string());
    let title = "</script><b> =1+1 \"Spring\"\u{1b}";
    pegline(&["lab", "--shipped", "--title", title, "-o", &saved], "").output();
    let table = pegline(&["lab", "--study", &saved, "-o", &page], "").output();
    assert!(table.starts_with("</script><b> =1+1 \"Spring\" \nGames"));
    let heading = "<h1>&lt;/script&gt;&lt;b&gt; =1+1 &quot;Spring&quot; </h1>";
    assert!(fs::read_to_string(&page).unwrap().contains(heading));

    let untitled = pegline(&["lab", "--study", &saved, "--title", "", "--format", "json"], "");
    assert_eq!(parsed(&untitled.output()).get("title"), None);
}

#[test]
fn a_report_names_no_folder_and_has_the_speakers_notes_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("report.html").display().to_string();
    let mut study = parsed(&lab(&["--records", FIGURES, "--format", "json"], "").output());
    assert_eq!(study["testers"]["files"], json!(["figures.txt"]));
    study["testers"]["files"] = json!(["/home/private/a.txt", r"C:\private\b.txt"]);
    study["talk"] = json!([{"content": "title", "notes": "Say nothing of the price"}]);
    for more in [None, Some("--with-notes")] {
        let args = Vec::from_iter(["lab", "--study", "-", "-o", &page].into_iter().chain(more));
        pegline(&args, &study.to_string()).output();
        let page = fs::read_to_string(&page).unwrap();
        let found = ["private", ">a.txt", ">b.txt", "of the price"].map(|it| page.contains(it));
        assert_eq!(found, [false, true, true, more.is_some()]);
    }
}

#[test]
fn a_name_that_ends_in_xlsx_gets_a_workbook() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("figures.XLSX").display().to_string();
    pegline(&["lab", "--shipped", "-o", &path], "").output();
    let bytes = fs::read(&path).unwrap();
    assert!(
        bytes.starts_with(b"PK") && String::from_utf8_lossy(&bytes).contains("xl/workbook.xml")
    );
    pegline(&["lab", "--shipped", "--records", &path, "-o", &path], "")
        .complains(2, &["overwrite"]);
}

#[test]
fn broken_games_are_reported_and_left_out() {
    let log = "3 3 5\n1 1\n1 2\n2 1\n2 2\n3 1\n3 3 1\n9 9\n3 3 1\n1 1\n";
    let run = lab(&["--records", "-", "--format", "json"], log).complains(1, &["game 2"]);
    let testers = &parsed(&run.stdout)["testers"];
    let test = &testers["boards"][0];
    assert_eq!(
        json!([testers["broken"], test["black"], test["draws"], test["abandoned"]]),
        json!([1, 1, 0, 1])
    );
}

#[test]
fn rates_are_fitted_only_from_enough_chances() {
    let game = "3 3 5\n1 1\n1 2\n2 1\n2 2\n3 1\n";
    let fit = ["--records", "-", "--fit", "--format", "json"];
    let titled = String::from_iter((0..15).map(|table| format!("Table {table}\n{game}")));
    assert_eq!(parsed(&lab(&fit, &titled).output())["fitted_rates"], json!([0.5, null, null]));
    lab(&fit, game).complains(1, &["fewer than 30 chances"]);
}

#[test]
fn wrong_calls_are_explained() {
    lab(&["--board", "3,4"], "").complains(2, &["m is 4"]);
    lab(&["--board", "4"], "").complains(2, &["written like"]);
    lab(&["--level", "expert"], "").complains(2, &["casual"]);
    lab(&["--weights", "0,0,0,0,0"], "").complains(2, &["above 0"]);
    pegline(&["lab", "--effort", "5"], "").complains(2, &["from 64"]);
    pegline(&["lab", "--audience", "cats"], "").complains(2, &["family"]);
    lab(&["--shipped"], "").complains(2, &["cannot be used with"]);
    lab(&["--study", "-"], "").complains(2, &["cannot be used with"]);
    pegline(&["lab", "--games", "0"], "").complains(2, &["--games"]);
}

#[test]
fn bad_files_stop_the_command_before_it_plays() {
    let folder = tempfile::tempdir().unwrap();
    let [log, nowhere] = ["log.txt", "missing/report.html"]
        .map(|name| folder.path().join(name).display().to_string());
    assert_eq!(lab(&["-o", &nowhere], "").complains(1, &["there is no folder"]).stdout, "");
    assert_eq!(lab(&["--records", &log], "").complains(1, &["cannot open"]).stdout, "");

    fs::copy(FIGURES, &log).unwrap();
    lab(&["--records", &log, "-o", &log], "").complains(2, &["would overwrite"]);
    pegline(&["lab", "--study", &log], "").complains(1, &["log.txt", "not a saved study"]);
    pegline(&["lab", "--study", "-"], "{\"version\":7}").complains(1, &["version 7"]);
}

#[test]
fn the_manual_defines_each_measure_as_the_tooltips_do() {
    let manual = include_str!("../../docs/lab.md");
    let criteria = pegline_lab::Criterion::ALL.map(pegline_lab::Criterion::definition);
    let audiences = pegline_lab::Audience::ALL.iter().map(|audience| audience.definition());
    for definition in pegline_lab::Measure::all()
        .map(|measure| measure.definition())
        .chain(criteria)
        .chain(audiences)
    {
        assert!(manual.contains(definition), "docs/lab.md lacks: {definition}");
    }
}
