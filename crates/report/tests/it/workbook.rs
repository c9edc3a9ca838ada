use std::io::Cursor;

use calamine::{Data, Range, Reader, Xlsx};
use pegline_engine::Level;
use pegline_lab::{Config, Measure, Study};
use pegline_report::{Term, workbook};
use pegline_rules::pegs::Params;

use crate::{played_on, study, testers};

fn opened(study: &Study) -> Xlsx<Cursor<Vec<u8>>> {
    Xlsx::new(Cursor::new(workbook(study).unwrap())).unwrap()
}

/// Under `column`, in the first row that begins with `names`.
fn cell(sheet: &Range<Data>, names: &[&str], column: &str) -> Data {
    let place = sheet.headers().unwrap().iter().position(|name| name == column).unwrap();
    let row = sheet.rows().find(|row| row.iter().zip(names).all(|(cell, name)| cell == name));
    row.unwrap()[place].clone()
}

#[test]
fn each_sheet_holds_the_labs_figures_as_numbers() {
    let mut study = study();
    study.testers = testers("log.txt", &played_on());
    let mut book = opened(&study);
    let [ranking, curves, measures, proofs, testers, definitions] =
        ["Ranking", "Curves", "Measures", "Proofs", "Testers", "Definitions"]
            .map(|name| book.worksheet_range(name).unwrap());

    let board = Params::default();
    let length = Measure::Length.estimate(&study, board, Level::Novice).unwrap();
    let score = study.ranking().standing(board).unwrap().score;
    assert_eq!(cell(&ranking, &["4x4x4,4"], "Score"), score);
    assert_eq!(cell(&curves, &["4x4x4,4", "mcts"], "Effort"), 64.0);
    assert_eq!(curves.height(), 1 + 2 * study.curve(board).count());
    assert_eq!(cell(&measures, &["4x4x4,4", "novice"], "Moves a game"), length.value);
    assert_eq!(cell(&measures, &["4x4x4,4", "novice"], "Moves a game, high"), length.high);
    assert_eq!(cell(&proofs, &["3x3x3,3"], "Forced win on move"), 9.0);
    assert_eq!(cell(&testers, &["3x3x3,3"], "Won by White"), 1.0);
    assert_eq!(cell(&testers, &["3x3x3,3"], "Played past the win"), 1.0);
    for measure in Measure::all() {
        assert_eq!(cell(&definitions, &[measure.label()], "Definition"), measure.definition());
    }
}

#[test]
fn users_words_are_text_however_long_and_an_empty_study_makes_a_workbook() {
    let mut study = Study::new(Config::default());
    study.title = "=1+1 </script><b> \"it's\"".to_owned();
    study.testers = testers(&"=A1".repeat(20_000), &played_on());
    let mut book = opened(&study);
    let about = book.worksheet_range("Study").unwrap();
    assert_eq!(cell(&about, &["Title"], "Value"), study.title.as_str());
    assert!(cell(&about, &["Testers' log"], "Value").to_string().starts_with("=A1=A1"));
    assert!(book.worksheet_formula("Study").unwrap().is_empty());
}
