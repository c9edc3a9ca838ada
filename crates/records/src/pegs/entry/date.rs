use chrono::{Datelike, Days, NaiveDate};

use crate::lexer::whole_number;

/// Day and month in either order, so that a date which fits both is seen to.
const SPELLINGS: [&str; 9] = [
    "%Y %m %d",
    "%d %m %Y",
    "%m %d %Y",
    "%d %B %Y",
    "%B %d %Y",
    "%Y %B %d",
    "%A %d %B %Y",
    "%A %B %d %Y",
    "%Y年%m月%d日",
];

/// The date as `2026-03-06`, and any time after it. One that could be read two ways, or in none,
/// stays as typed.
pub(in crate::pegs) fn normal_date(typed: &str) -> String {
    if let Some(date) = whole_number(typed).and_then(numbered_date) {
        return date.to_string();
    }
    let spaced = typed.replace(['-', '/', '.', ','], " ");
    let mut readings = SPELLINGS.iter().filter_map(|spelling| {
        let (date, rest) = NaiveDate::parse_and_remainder(&spaced, spelling).ok()?;
        let time = &typed[typed.len() - rest.len()..];
        let ends_here = time.is_empty() || time.starts_with([' ', 'T']);
        (date.year() >= 1900 && ends_here).then(|| (date, time.trim_start_matches([' ', 'T'])))
    });
    match readings.next() {
        Some(first) if readings.any(|other| other != first) => typed.to_owned(),
        Some((date, "" | "00:00" | "00:00:00")) => date.to_string(),
        Some((date, time)) => format!("{date} {time}"),
        None => typed.to_owned(),
    }
}

/// A spreadsheet's count of days, or `20260306`.
fn numbered_date(number: i64) -> Option<NaiveDate> {
    match u32::try_from(number).ok()? {
        days @ 30_000..80_000 => {
            NaiveDate::from_ymd_opt(1899, 12, 30)?.checked_add_days(Days::new(days.into()))
        }
        digits @ 19_000_000..21_000_000 => {
            NaiveDate::from_ymd_opt(digits as i32 / 10_000, digits / 100 % 100, digits % 100)
        }
        _ => None,
    }
}
