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

pub(super) fn bytes(boards: &[Params]) -> Result<Vec<u8>, XlsxError> {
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
    book.save_to_buffer()
}
