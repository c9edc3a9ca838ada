//! A round as the log has it.

use chrono::DateTime;
use pegline_records::pegs::{COMPUTER_TAG, PACE, Record};
use pegline_rules::pegs::{Colour, Peg};

use super::event::{Moment, Way};
use super::round::{Claimant, Ending, Round};
use super::table::Table;

pub(super) fn record(table: &Table, round: &Round) -> Record {
    let title = format!("Table {}, game {}", table.number + 1, round.number + 1);
    let mut record = Record::from_game(&round.game, Some(&title));
    let start = round.times.first().and_then(|&it| DateTime::from_timestamp_millis(it as i64));
    if let Some(start) = start {
        record.set_date(&start.format("%Y-%m-%d %H:%M:%S UTC").to_string());
    }
    record.set_tag("Played", played(table.way));
    for colour in Colour::ALL {
        let seat = round.seat_of(colour);
        record.set_player(colour, &table.name(seat));
        let Some(tester) = &table.testers[seat as usize] else {
            record.set_tag(COMPUTER_TAG, &colour.to_string());
            continue;
        };
        record.set_tag(&format!("{colour} age"), tester.age.as_deref().unwrap_or_default());
        let rating = round.ratings[seat as usize].clone().unwrap_or_default();
        let fun = rating.fun.map(|fun| fun.to_string()).unwrap_or_default();
        record.set_tag(&format!("{colour} fun"), &fun);
        record.set_tag(&format!("{colour} remark"), &rating.remark);
    }
    note_times(&mut record, round);
    note_ending(&mut record, round);
    record
}

pub(super) fn played(way: Way) -> &'static str {
    match way {
        Way::OnePhone => "on one phone",
        Way::TwoPhones => "on two phones",
        Way::Computer(_) => "against the computer",
        Way::Recording => "on a prototype",
    }
}

fn note_times(record: &mut Record, round: &Round) {
    let seconds = |from: Moment, to: Moment| to.saturating_sub(from) as f64 / 1000.0;
    let each = round.times.windows(2).map(|it| format!("{:.1}", seconds(it[0], it[1])));
    record.set_tag("Move seconds", &Vec::from_iter(each).join(" "));
    // A part of a game would pass for a short one, and a pace that nobody plays at for a fault.
    if let (Some(&start), Some((ending, end))) = (round.times.first(), round.ending)
        && (ending != Ending::Abandoned || round.game.is_over())
        && !round.is_interrupted
    {
        let whole = (10.0 * seconds(start, end)).round() / 10.0;
        if PACE.contains(&(whole / round.game.move_count() as f64)) {
            record.set_tag("Seconds", &whole.to_string());
        }
    }
}

fn note_ending(record: &mut Record, round: &Round) {
    let (game, moves) = (&round.game, Vec::from_iter(round.game.moves()));
    let mut note = |after: usize, text: String| {
        let all = format!("{}\n{text}", record.note(&moves[..after]));
        record.set_note(&moves[..after], &all);
    };
    for claim in &round.false_claims {
        let [from, to] = claim.ends.map(Peg::name);
        note(
            claim.after_moves,
            format!("{} a row from {from} to {to}, but there is none.", claims(claim.by)),
        );
    }
    let ended = match round.ending.map_or(Ending::Abandoned, |it| it.0) {
        Ending::Claimed { by, maker, row } => {
            let made = round.made_on(row);
            note(moves.len(), format!("{} {maker}'s row {row}, made on move {made}.", claims(by)));
            "claimed".to_owned()
        }
        Ending::Announced => "announced".to_owned(),
        Ending::Resigned(colour) => format!("{colour} resigned"),
        Ending::Agreed => "agreed".to_owned(),
        Ending::Abandoned => "abandoned".to_owned(),
    };
    record.set_tag("Ended", &ended);
    if !round.false_claims.is_empty() {
        record.set_tag("False claims", &round.false_claims.len().to_string());
    }
    if round.takes_claims() && game.win().is_some() {
        let seen = round.is_first_row_seen().then(|| moves.len().to_string());
        record.set_tag("Row made", &game.length().to_string());
        record.set_tag("Row seen", seen.as_deref().unwrap_or("never"));
    }
}

fn claims(by: Claimant) -> String {
    by.map_or("The table claims".to_owned(), |colour| format!("{colour} claims"))
}
