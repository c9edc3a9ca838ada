//! A study's figures as a workbook.

mod about;
mod figures;
mod sheet;

use std::io;

use pegline_lab::Study;
use rust_xlsxwriter::Workbook;

/// The study as the bytes of an `.xlsx` file: the ranking, curves, measures, proofs and testers as
/// sheets of numbers, and then the definitions and how it was made.
pub fn workbook(study: &Study) -> io::Result<Vec<u8>> {
    let ranking = study.ranking();
    let sheets = [
        figures::ranking(study, &ranking),
        figures::curves(study),
        figures::measures(study),
        figures::proofs(study),
        figures::testers(study),
        about::definitions(),
        about::study(study, &ranking),
    ];
    let mut workbook = Workbook::new();
    let written = sheets.iter().try_for_each(|sheet| sheet.write(workbook.add_worksheet()));
    written.and_then(|()| workbook.save_to_buffer()).map_err(io::Error::other)
}
