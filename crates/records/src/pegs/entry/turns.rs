//! Plays the moves that each have fields of their own, and holds those against the rules.

use pegline_rules::pegs::{Colour, Rule};

use super::field::{Field, Turn};
use crate::diagnostic::quoted;
use crate::lexer::{narrow, whole_number};
use crate::pegs::claim::{Sides, colour, is_name, label};
use crate::pegs::draft::Draft;
use crate::pegs::numbering::Numbering;
use crate::pegs::{Notation, Role, typed};
use crate::printable;

pub(super) const MOST_MOVES_BYTES: usize = 1 << 20;

pub(super) fn play_turns(draft: &mut Draft, turns: &[Turn], notation: Notation, sides: &mut Sides) {
    let mut turns: Vec<_> = turns.iter().collect();
    // The sheet may have been sorted by something else.
    if turns.iter().all(|turn| number(turn).is_some()) {
        turns.sort_by_cached_key(|turn| number(turn));
    }
    // Rows that were numbered in advance and never filled are no moves.
    let end = turns.iter().rposition(|turn| turn.has_move()).map_or(0, |last| last + 1);
    let is_alone = turns.iter().filter(|turn| turn.has_move()).count() == 1;
    if let Some(field) = counting_column(&turns[..end]) {
        let cause = format!("the column {} only counts the moves", quoted(&field.column.name));
        draft.fail(field.whole().fault(cause));
    }
    let mut numbering = Numbering::under(draft.rules());
    for (index, turn) in turns.iter().enumerate() {
        let is_remark = !turn.fields.is_empty() && turn.fields.iter().all(|it| it.is(Role::Note));
        // White's second ball may have a row to itself.
        let is_passed = draft.rules().to_move_after(draft.recorded()) == Colour::White
            && turns.get(index + 1).and_then(|next| side(next)) == Some(Colour::White);
        if turn.has_move() || !(is_remark || is_passed || index >= end) {
            check_number(draft, turn, &mut numbering);
            play_turn(draft, turn, notation, is_alone);
            check_ball(draft, turn, sides);
        }
        for field in &turn.fields {
            let note = match field.role() {
                Some(Role::Note) => field.text.clone(),
                None => format!("{}: {}", field.column.name, field.text),
                Some(_) => continue,
            };
            draft.details.note(draft.recorded(), &note);
        }
    }
    let opener =
        turns.iter().find_map(|turn| mover(turn)).filter(|it| is_before_swap(draft, 1, it));
    opener.into_iter().for_each(|opener| infer_swap(draft, opener, sides));
}

/// There was a swap if whoever dropped the first ball ends as White.
pub(super) fn infer_swap(draft: &mut Draft, opener: &Field, sides: &Sides) {
    let Some(colour) = sides.side(&opener.text) else { return };
    let is_swapped = colour == Colour::White;
    match draft.details.stated_swap() {
        Some(stated) if stated != is_swapped => {
            let said = if stated { "they swapped" } else { "they did not swap" };
            let opener = opener.whole();
            let cause =
                format!("the log says {said}, but {} begins and is {colour}", opener.quoted());
            draft.dispute(opener.fault(cause));
        }
        _ => draft.details.set_swapped(is_swapped),
    }
}

/// Whether this is a person who may yet end with either colour.
fn is_before_swap(draft: &Draft, move_number: usize, player: &Field) -> bool {
    let rules = draft.rules();
    rules.has(Rule::Swap)
        && move_number <= rules.first_turn(Colour::Black)
        && colour(&label(&player.text)).is_none()
}

/// On a scoresheet, whose column the move stands in.
fn side(turn: &Turn) -> Option<Colour> {
    turn.get(Role::Peg)?.column.side
}

/// Plays a field's text as moves.
pub(super) fn play_field(draft: &mut Draft, field: &Field, notation: Notation) {
    if field.text.len() > MOST_MOVES_BYTES {
        draft.garble(|| field.place(0..0).fault("this is far too long to be one game"));
    } else if notation == Notation::Plain {
        let place = field.whole();
        let hint = "peg numbers are read only in a notation that is named".to_owned();
        let cause = format!("{} is in no notation that shows by itself", place.quoted());
        draft.garble(|| place.fault(cause).with_hint(hint));
    } else {
        typed::play(draft, &field.text, notation, &|span| field.place(span));
    }
}

/// A column `move` that was taken for the pegs, for want of another, but holds 1, 2, 3, 4.
fn counting_column<'a>(turns: &[&'a Turn]) -> Option<&'a Field> {
    let first = turns.get(3).and(turns[..].first())?.get(Role::Peg)?;
    let start = whole_number(&first.text).filter(|start| (0..=1).contains(start))?;
    let mut pegs = turns.iter().map(|turn| whole_number(&turn.get(Role::Peg)?.text));
    let counts = (start..).take(turns.len()).all(|number| pegs.next() == Some(Some(number)));
    (counts && Role::named(&first.column.name) == Some(Role::Move)).then_some(first)
}

fn number(turn: &Turn) -> Option<i64> {
    whole_number(turn.get(Role::Move)?.text.trim_end_matches('.'))
}

fn check_number(draft: &mut Draft, turn: &Turn, numbering: &mut Numbering) {
    let Some(field) = turn.get(Role::Move).filter(|_| !draft.is_broken()) else { return };
    match number(turn).map(|number| numbering.meet(number, draft.recorded())) {
        Some(Ok(())) => {}
        Some(Err(cause)) => draft.fail(field.whole().fault(cause)),
        None if mover(turn).is_some_and(|mover| std::ptr::eq(mover, field)) => {}
        None => draft.fail(field.whole().not_a_number()),
    }
}

/// A column `turn` may say whose it is.
fn mover(turn: &Turn) -> Option<&Field> {
    let names_colour = |field: &&Field| {
        let label = label(&field.text);
        label == "b" || colour(&label).is_some()
    };
    turn.get(Role::Player).or_else(|| turn.get(Role::Move).filter(names_colour))
}

fn play_turn(draft: &mut Draft, turn: &Turn, notation: Notation, is_alone: bool) {
    match (turn.get(Role::Peg), turn.get(Role::X), turn.get(Role::Y)) {
        (Some(peg), ..) => {
            let before = draft.recorded();
            play_field(draft, peg, notation);
            let (rules, place) = (draft.rules(), || peg.whole());
            let is_one_turn = |side| {
                draft.recorded() > before
                    && (before..draft.recorded()).all(|it| rules.to_move_after(it) == side)
            };
            let mover = rules.to_move_after(before);
            match side(turn) {
                Some(side) if is_one_turn(side) => {}
                Some(side) if side != mover => {
                    let cause =
                        format!("move {} is {mover}'s, but stands in {side}'s column", before + 1);
                    draft.fail(place().fault(cause));
                }
                _ if draft.recorded() == before + 1 || is_alone => {}
                _ => draft.fail(place().fault(format!("{} is not one move", place().quoted()))),
            }
        }
        (None, Some(x), Some(y)) => play_coordinates(draft, [x, y]),
        (None, Some(half), None) | (None, None, Some(half)) => {
            let (has, lacks) = if half.is(Role::X) { ("x", "y") } else { ("y", "x") };
            draft.garble(|| half.whole().fault(format!("this move has {has}, but no {lacks}")));
        }
        (None, None, None) => {
            let hint = "a dropped move would swap the colours of those after it".to_owned();
            draft.garble(|| turn.row.fault("a move is missing here").with_hint(hint));
        }
    }
}

fn play_coordinates(draft: &mut Draft, fields: [&Field; 2]) {
    let first = draft.first() as i64;
    let coordinate = |field: &Field| {
        let mut chars = field.text.chars().map(|c| narrow(c).to_ascii_lowercase());
        match (chars.next(), chars.next()) {
            (Some(letter @ 'a'..='h'), None) => Some(letter as i64 - 'a' as i64 + first),
            _ => whole_number(&field.text),
        }
    };
    match fields.map(coordinate) {
        [Some(x), Some(y)] => {
            let fits = |at: i64, side: usize| (first..first + side as i64).contains(&at);
            let is_y = draft.board().is_some_and(|it| fits(x, it.width()) && !fits(y, it.depth()));
            let blamed = fields[usize::from(is_y)];
            draft.play(x, y, || {
                let text = format!("{}, {}", fields[0].text, fields[1].text);
                blamed.showing(&text, 0..text.len())
            });
        }
        [x, _] => draft.garble(|| fields[usize::from(x.is_some())].whole().not_a_number()),
    }
}

/// The level and the player of the move that was just made.
fn check_ball(draft: &mut Draft, turn: &Turn, sides: &mut Sides) {
    if let Some(z) = turn.get(Role::Z).filter(|_| draft.last_ball().is_some()) {
        match whole_number(&z.text) {
            Some(level) => typed::check_level(draft, level, || z.whole()),
            None => draft.retract(z.whole().not_a_number()),
        }
    }
    let Some(player) = mover(turn).filter(|_| draft.last_ball().is_some()) else { return };
    let (number, rules) = (draft.recorded(), draft.rules());
    if is_before_swap(draft, number, player) {
        return;
    }
    let colour = rules.mover_of(number);
    if !sides.admit(&player.text, colour) {
        let cause =
            format!("move {number} is {colour}'s, but the log has {}", quoted(&player.text));
        let hint = "Black moves first, and then the players take turns".to_owned();
        draft.retract(player.whole().fault(cause).with_hint(hint));
    } else if is_name(&player.text) {
        draft.details.players[colour.index()].get_or_insert_with(|| printable(&player.text).into());
    }
}
