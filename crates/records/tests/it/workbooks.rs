//! `.xlsx` and `.ods` files.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Note, Workbook, Worksheet};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{check_all, outcome, read_as};

const MOVES: &str =
    "Friday\n\n,Game,M,Move,X,Y\n,1,3,1,1,1\n,,,2,2,2\n,,,3,1,1\n,,,4,2,2\n,,,5,1,1\n";

/// Each sheet is a name and rows of cells with commas between them.
fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    workbook(sheets).save_to_buffer().unwrap()
}

/// One sheet, with more done to it.
fn xlsx_with(rows: &str, change: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut book = workbook(&[("Log", rows)]);
    change(book.worksheet_from_index(0).unwrap());
    book.save_to_buffer().unwrap()
}

fn workbook(sheets: &[(&str, &str)]) -> Workbook {
    let mut book = Workbook::new();
    let day = Format::new().set_num_format("d/m/yy");
    for &(name, rows) in sheets {
        let sheet = book.add_worksheet().set_name(name).unwrap().set_hidden(name == "Old");
        for (row, cells) in (0..).zip(rows.lines()) {
            for (column, cell) in (0..).zip(cells.split(',')) {
                match (cell.parse::<f64>(), cell.starts_with("2026-")) {
                    (Ok(number), _) => sheet.write_number(row, column, number),
                    (_, true) => {
                        let date = ExcelDateTime::parse_from_str(cell).unwrap();
                        sheet.write_datetime_with_format(row, column, date, &day)
                    }
                    _ => sheet.write_string(row, column, cell),
                }
                .unwrap();
            }
        }
    }
    book
}

fn archive(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each row is repeated so often, and so is each of its cells.
fn ods(rows: &[(u32, &[(u32, &str)])]) -> Vec<u8> {
    let mut xml = String::new();
    for (repeats, cells) in rows {
        xml += &format!(r#"<table:table-row table:number-rows-repeated="{repeats}">"#);
        for (repeats, text) in *cells {
            let kind = if text.is_empty() { "" } else { r#"office:value-type="string""# };
            xml +=
                &format!(r#"<table:table-cell table:number-columns-repeated="{repeats}" {kind}>"#);
            xml += &format!("<text:p>{text}</text:p></table:table-cell>");
        }
        xml += "</table:table-row>";
    }
    ods_of(&xml)
}

fn ods_of(rows: &str) -> Vec<u8> {
    let xml = format!(
        r#"<office:spreadsheet><table:table table:name="Log">{rows}</table:table></office:spreadsheet>"#
    );
    archive(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest/>"),
        ("content.xml", xml.as_bytes()),
    ])
}

#[test]
fn every_sheet_is_read_used_or_named() {
    let tower = "game,moves\n1,a1 b2 a1 b2 a1";
    #[rustfmt::skip]
    check_all(&[
        (xlsx(&[("Read me", "See the next sheet."), ("A", MOVES), ("B", tower)]), "", "Black 5, Draw", ""),
        (xlsx(&[("A", MOVES), ("B", tower)]), "sheet=b", "Draw", ""),
        (xlsx(&[("A", MOVES), ("B", tower)]), "sheet=C", "", "the sheets are `A`, `B`"),
        (xlsx(&[("Log", tower), ("Games", "game,n,m,moves\n1,3,3,5")]), "", "Black 5", ""),
        (xlsx(&[("Rules", "Size,4\nIn a row,3"), ("Log", tower)]), "", "Black 5", ""),
        (xlsx(&[("A", MOVES), ("Old", tower)]), "", "Black 5", "`Old` is not read, since it is hidden"),
        (xlsx(&[("A", MOVES), ("B", "p,q\n1,1\n2,2\n1,1")]), "", "Black 5", "sheet `B` is not read"),
        (xlsx(&[("Plain", "3,3,1\n1,1\n3,3,1\n9,9")]), "", "Draw, Invalid", "sheet `Plain`, row 4"),
        (xlsx(&[("Lines", "0,5,0,5,0\n3,4,5,6")]), "index board=4,3", "Black 5, Draw", ""),
        (xlsx(&[("A", &format!("{MOVES},2,3,1,1,?1\n,3,3,1,1,1"))]), "", "Black 5, Invalid, Draw", "sheet `A`, cell F9"),
        (ods(&[(2, &[]), (1, &[(1, ""), (1, "x"), (1, "y")]), (3, &[(1, ""), (2, "1")]), (1_000_000, &[(1000, "")])]), "", "Draw", ""),
    ]);
}

#[test]
fn a_date_cell_is_never_in_doubt() {
    let book = xlsx(&[("A", "Date,Moves\n2026-02-01,a1 b2")]);
    assert_eq!(read_as(book, "")[0].date(), Some("2026-02-01"));
}

#[test]
fn what_cannot_be_opened_gets_a_plain_message() {
    let whole = xlsx(&[("A", MOVES)]);
    let name = b"EncryptedPackage".map(|byte| [byte, 0]).concat();
    let old_container = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";
    let bomb =
        archive(&[("[Content_Types].xml", b""), ("xl/sharedStrings.xml", &vec![b' '; 33 << 20])]);
    check_all(&[
        (whole[..whole.len() / 2].to_vec(), "", "", "the workbook is damaged"),
        ([&old_container[..], &name].concat(), "", "", "protected by a password"),
        (old_container.to_vec(), "", "", "old kind of spreadsheet"),
        (archive(&[("log.txt", b"3 3 1 1 1")]), "", "", "unpack it"),
        (bomb, "", "", "more than 200 times its size"),
        (ods(&[(1_000_000, &[(90, "1")])]), "", "", "million cells"),
        (ods(&[(100_000, &[(10, &"x".repeat(1000))])]), "", "", "MiB of text"),
    ]);
}

#[test]
fn a_changed_byte_never_changes_a_verdict_unnoticed() {
    let whole = xlsx(&[("A", MOVES)]);
    for at in (4..whole.len()).step_by(23) {
        let mut changed = whole.clone();
        changed[at] ^= 0x55;
        let outcome = outcome(changed, "");
        assert!(outcome == "Black 5" || outcome.contains('|'), "byte {at}: {outcome}");
    }
}

#[test]
fn a_merged_cell_counts_for_each_of_its_rows() {
    let merged = |rows, column, last, text| {
        xlsx_with(rows, |sheet| {
            _ = sheet.merge_range(1, column, last, column, text, &Format::new()).unwrap()
        })
    };
    let by_move = "game,m,x,y\n1,,1,1\n,,2,2\n,,1,1\n,,2,2\n,,1,1\n";
    let games = "m,moves\n,a1 b2 a1 b2 a1\n,c3 b2 c3 b2 c3\n,a1 b2 a1 b2 a1";
    let two = format!("{by_move}{}", by_move.replace("game,m,x,y\n1", "2"));
    check_all(&[
        (merged(games, 0, 2, "3"), "", "Black 5, Black 5, Draw", ""),
        (merged(&two, 1, 10, "3"), "", "Black 5, Black 5", ""),
        (merged("m,peg,note\n3,,long\n,,think\n,b2\n,a1\n,b2\n,a1", 1, 2, "a1"), "", "Black 5", ""),
        (merged("m,peg,move\n3,,1\n,,2\n,b2,3", 1, 2, "a1"), "", "Draw", ""),
        (merged("moves,note\n,long\n,think", 0, 2, "a1 b2"), "", "Draw", ""),
        (merged("game,moves\n1,\n2,", 1, 2, "a1 b2"), "", "Draw, Draw", ""),
    ]);
}

#[test]
fn a_cell_that_may_have_lost_moves_makes_its_game_invalid() {
    let formula = |formula: Formula| {
        xlsx_with("moves\na1 b2\n\na1", |sheet| _ = sheet.write_formula(2, 0, formula).unwrap())
    };
    let digits = xlsx(&[("A", "game,moves\n1,505050\n2,0F0F0F0")]);
    #[rustfmt::skip]
    check_all(&[
        (formula("A2".into()), "", "Draw, Invalid, Draw", "cell A3: this formula has no stored value"),
        (formula(Formula::new("A2").set_result("a1 b2")), "", "Draw, Draw, Draw", ""),
        (digits, "hex", "Invalid, Black 7", "cell B2: these moves were kept as a number"),
        (xlsx(&[("A", "505050")]), "hex", "", "kept as a number"),
        (xlsx(&[("A", "game,moves\n1,4455667")]), "hex origin=1 board=7x1x6,4", "Black 7", ""),
    ]);
}

#[test]
fn comments_on_cells_become_notes() {
    let note = Note::new("R & <D>").add_author_prefix(false);
    let book = xlsx_with(MOVES, |sheet| _ = sheet.insert_note(4, 5, &note).unwrap());
    assert_eq!(Vec::from_iter(read_as(book, "")[0].notes()), [(2, "R & <D>")]);
}

#[test]
fn an_ods_has_merges_comments_and_formulas_too() {
    let cell = |more: &str, inside: &str, text: &str| {
        format!(
            r#"<table:table-cell office:value-type="string" {more}>{inside}<text:p>{text}</text:p></table:table-cell>"#
        )
    };
    let comment =
        "<office:annotation><dc:date>1</dc:date><text:p>Too easy</text:p></office:annotation>";
    let covered = "<table:covered-table-cell/>".to_owned();
    let rows = [
        [cell("", "", "m"), cell("", "", "moves")],
        [cell(r#"table:number-rows-spanned="3""#, "", "3"), cell("", "", "a1")],
        [covered.clone(), cell("", comment, "a1 b2 a1 b2 a1")],
        [covered, r#"<table:table-cell table:formula="of:=[.B2]"/>"#.to_owned()],
    ];
    let book = ods_of(
        &rows.map(|row| format!("<table:table-row>{}</table:table-row>", row.concat())).concat(),
    );
    check_all(&[(
        &book,
        "",
        "Draw, Black 5, Invalid",
        "cell B4: this formula has no stored value",
    )]);
    assert_eq!(Vec::from_iter(read_as(book, "")[1].notes()), [(0, "Too easy")]);
}
