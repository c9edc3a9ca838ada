use pegline_rules::pegs::{Params, Rule};
use rust_xlsxwriter::{DataValidation, DataValidationRule, Format, Workbook, XlsxError};

const HEADER_ROW: u32 = 2;
const LAST_ROW: u32 = 5000;
const ENDINGS: [&str; 5] = ["claimed", "Black resigned", "White resigned", "agreed", "abandoned"];

/// Each column's name, its width, and what it says when a cell is chosen.
const COLUMNS: [(&str, u8, &str); 12] = [
    ("Date", 12, "As 2027-03-06."),
    ("Black", 14, "The nickname of the player whose colour moves first."),
    ("White", 14, "The other player's."),
    ("Moves", 60, "The pegs in order, with spaces: b2 c3 a1."),
    ("Ended", 16, "As ticked on the score sheet."),
    ("Seconds", 10, "The whole game, as 7:30 or as 450."),
    ("Black fun", 10, "From 0 to 100."),
    ("White fun", 10, "From 0 to 100."),
    ("Black age", 10, "An age, or a band such as 8-10."),
    ("White age", 10, "An age, or a band such as 8-10."),
    ("Remarks", 40, "Anything that was said."),
    ("Swapped", 10, "Yes, if the players exchanged colours."),
];

pub(super) fn book(boards: &[Params]) -> Result<Workbook, XlsxError> {
    // As text, a spreadsheet takes neither 7:30 for a time of day nor 8-10 for a date.
    let (bold, text) = (Format::new().set_bold(), Format::new().set_num_format("@"));
    let mut book = Workbook::new();
    for (number, board) in (1..).zip(boards) {
        let sheet = book.add_worksheet();
        let name = String::from_iter(format!("{number}. {}", board.name()).chars().take(31));
        sheet.set_name(name)?.set_freeze_panes(HEADER_ROW + 1, 0)?;
        sheet.write_string_with_format(0, 0, format!("Board: {}", board.name()), &bold)?;
        let columns =
            COLUMNS.iter().filter(|it| it.0 != "Swapped" || board.rules().has(Rule::Swap));
        for (column, &(name, width, hint)) in (0..).zip(columns) {
            let allowed = match name {
                "Ended" => DataValidation::new().allow_list_strings(&ENDINGS)?,
                "Black fun" | "White fun" => {
                    DataValidation::new().allow_whole_number(DataValidationRule::Between(0, 100))
                }
                _ => {
                    sheet.set_column_format(column, &text)?;
                    DataValidation::new().allow_any_value()
                }
            };
            sheet
                .set_column_width(column, width)?
                .write_string_with_format(HEADER_ROW, column, name, &bold)?;
            sheet.add_data_validation(
                HEADER_ROW + 1,
                column,
                LAST_ROW,
                column,
                &allowed.set_input_message(hint)?,
            )?;
        }
    }
    Ok(book)
}

#[cfg(test)]
mod tests {
    use pegline_records::pegs::{Occasion, Options, Reader, Settlement};
    use pegline_rules::pegs::Colour;

    use super::*;

    #[test]
    fn typed_rows_read_back_with_no_option_and_a_sheet_may_stay_empty() {
        let boards = ["4,4", "5,4", "7x1x6,4", "8x8x8-a1-a8-h1-h8,5+no-space+swap"]
            .map(|it| it.parse().unwrap());
        let mut book = book(&boards).unwrap();
        let row = [
            "2027-03-06",
            "Ann",
            "Bo",
            "b1 c1 b1",
            "White resigned",
            "0:45",
            "75",
            "50",
            "8-10",
            "41",
            "=Good",
            "yes",
        ];
        for (sheet, cells) in [(0, &row[..11]), (2, &row[..11]), (3, &row)] {
            book.worksheet_from_index(sheet)
                .unwrap()
                .write_row(HEADER_ROW + 1, 0, cells.to_vec())
                .unwrap();
        }
        let bytes = book.save_to_buffer().unwrap();
        let mut reader = Reader::new(&bytes[..], Options::default());
        let games = Vec::from_iter(reader.by_ref().map(|it| it.unwrap()));
        assert_eq!(reader.remarks(), [""; 0]);
        let read = games
            .iter()
            .map(|it| it.sound_game().map(|game| (game.params(), game.is_swapped())).unwrap());
        assert_eq!(
            Vec::from_iter(read),
            [(boards[0], false), (boards[2], false), (boards[3], true)]
        );
        let occasion = Occasion {
            fun: vec![75.0, 50.0],
            seconds: Some(45.0),
            ages: vec![8.0, 10.0, 41.0],
            settlement: Some(Settlement::Resigned { winner: Colour::Black }),
            ..Occasion::default()
        };
        assert!(games.iter().all(|it| it.occasion() == occasion && it.note(&[]) == "=Good"));
    }
}
