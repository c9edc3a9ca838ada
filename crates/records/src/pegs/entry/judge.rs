//! Turns an entry into a record. Every fact is used, checked or kept.

use std::sync::Arc;

use pegline_rules::counted;
use pegline_rules::pegs::{Colour, Game, Params, Rule, Rules};

use super::board::{NoBoard, board};
use super::date::normal_date;
use super::field::{Entry, Field};
use super::roles::role_of;
use super::turns::{MOST_MOVES_BYTES, infer_swap, play_field, play_turns};
use crate::diagnostic::quoted;
use crate::lexer::{is_gap, whole_number};
use crate::pegs::claim::{Claim, Sides, colour, label};
use crate::pegs::draft::Draft;
use crate::pegs::house_rules::{appended_rules, listed_rules};
use crate::pegs::occasion::{is_counted, logged};
use crate::pegs::role::key;
use crate::pegs::{Notation, Options, Record, Role, typed};
use crate::printable;
use crate::titles::title;

/// Parts of names that speak of other rules or another start, which Pegline cannot follow.
const OTHER_RULES: [&str; 9] =
    ["gravity", "variant", "rule", "misere", "handicap", "setup", "initial", "startpos", "removed"];

/// `number` is the game's place in its log. What should be said of the log goes to `remarks`.
pub(super) fn judge(
    entry: &Entry,
    number: usize,
    options: &Options,
    remarks: &mut Vec<String>,
) -> Record {
    let draft = match (board(entry, options), entry.fault.clone()) {
        (Ok(board), _) => Draft::new(entry.start.line, None, board),
        (Err(NoBoard::Faulty(fault)), _) | (_, Some(fault)) => Draft::without_board(None, fault),
        (Err(NoBoard::Lacking(lack)), None) => {
            Draft::without_board(None, entry.start.fault(format!("this game names no {lack}")))
        }
    };
    let notation = notation(entry, options.notation, draft.board());
    let is_as_told = notation != Notation::A1 || options.notation == Notation::A1;
    let mut draft = draft.counting_from(options.origin.filter(|_| is_as_told));
    describe(&mut draft, entry, number, remarks);
    if let Some(fault) = &entry.fault {
        draft.fail(fault.clone());
    }

    let mut sides = Sides::of(&draft.details);
    match entry.fact(Role::Moves) {
        Some(moves) => {
            if let Some(list) = counted_list(moves, entry) {
                let [count, list] = [moves, list].map(|field| quoted(&field.column.name));
                draft.fail(moves.whole().fault(format!("{count} only counts the moves in {list}")));
            }
            play_field(&mut draft, moves, notation);
        }
        None => play_turns(&mut draft, &entry.turns, notation, &mut sides),
    }
    for fact in entry.facts.iter().filter(|fact| !fact.text.is_empty()) {
        check(&mut draft, fact, entry, &sides, remarks);
    }
    if draft.recorded() == 0 {
        draft.fail(match entry.facts.iter().find(|fact| fact.is(Role::Moves)) {
            Some(moves) => {
                let column = quoted(&moves.column.name);
                moves.whole().fault(format!("this game has nothing in the column {column}"))
            }
            None => entry.start.fault("this game has no moves"),
        });
    }
    let record = draft.finish();
    if entry.facts.iter().any(|fact| fact.role().is_some_and(Role::is_of_occasion)) {
        remarks.extend(record.doubts());
    }
    remarks.extend(remark_on_times(entry, options));
    record
}

/// Seconds that change from row to row may be each move's, or the clock's.
fn remark_on_times(entry: &Entry, options: &Options) -> Option<String> {
    let is_time = |field: &&Field| {
        field.role().is_none() && role_of(&field.column.name, options) == Some(Role::Seconds)
    };
    let name = quoted(&entry.turns.last()?.fields.iter().find(is_time)?.column.name);
    Some(format!("{name} changes from move to move, and is not counted as a game's time"))
}

/// Plain stands for none that can be told. Only hex can be mistaken for a1.
fn notation(entry: &Entry, told: Notation, board: Option<Params>) -> Notation {
    let first_peg = || entry.turns.iter().find_map(|turn| turn.get(Role::Peg));
    let evident = (entry.fact(Role::Moves).or_else(first_peg))
        .filter(|field| field.text.len() <= MOST_MOVES_BYTES)
        .filter(|field| match told {
            Notation::Plain => true,
            Notation::A1 | Notation::Hex => false,
            _ => field.text.contains(char::is_alphabetic),
        })
        .and_then(|field| typed::evident_notation(&field.text, field.is(Role::Peg), board));
    match (evident, told) {
        (Some(evident), Notation::Plain) | (Some(evident @ Notation::A1), _) => evident,
        _ => told,
    }
}

/// The column with no role that has as many words as `moves`, a lone number, says.
fn counted_list<'a>(moves: &Field, entry: &'a Entry) -> Option<&'a Field> {
    let count = usize::try_from(whole_number(&moves.text)?).ok().filter(|&count| count > 2)?;
    let words = |text: &str| text.split(is_gap).filter(|it| it.contains(char::is_numeric)).count();
    entry.facts.iter().find(|fact| fact.role().is_none() && words(&fact.text) == count)
}

/// Keeps the facts that no rule bears on.
fn describe(draft: &mut Draft, entry: &Entry, number: usize, remarks: &mut Vec<String>) {
    draft.details.shared_tags.clone_from(&entry.shared_tags);
    draft.details.is_marked_invalid = is_marked_invalid(entry);
    draft.title = entry.fact(Role::Title).map(|fact| title(&fact.text));
    for fact in entry.facts.iter().filter(|fact| !fact.text.is_empty()) {
        let text = || Some(printable(&fact.text).into());
        match fact.role() {
            Some(Role::Black) => draft.details.players[0] = text(),
            Some(Role::White) => draft.details.players[1] = text(),
            Some(Role::Date) => {
                draft.details.date = Some(printable(&normal_date(&fact.text)).into())
            }
            Some(Role::Note) => draft.details.note(0, &fact.text),
            Some(Role::Game) => match whole_number(&fact.text) {
                Some(id) if id == number as i64 => {}
                Some(id) => draft.details.tags.push(("game".into(), id.to_string().into())),
                None if draft.title.is_none() => draft.title = Some(title(&fact.text)),
                None => keep(draft, fact),
            },
            Some(role) if role.is_of_occasion() => {
                // A name that only an option explained would say nothing once it is saved.
                let name = &fact.column.name;
                let is_free = |it: &Arc<str>| draft.details.tags.iter().all(|tag| tag.0 != *it);
                let name = match role_of(name, &Options::default()) == Some(role) {
                    true => name.clone(),
                    false => role.names().map(Arc::from).find(is_free).unwrap_or(name.clone()),
                };
                draft.details.tags.push((name, printable(&fact.text).into()));
            }
            None if is_problem(fact) && draft.details.is_marked_invalid => {}
            Some(Role::Rules) if listed_rules(&fact.text).is_some() => {}
            None | Some(Role::Rules) => {
                remarks.extend(remark_on_rules(fact, draft.rules()));
                keep(draft, fact);
            }
            Some(_) => {}
        }
    }
    // Player 1 is who began, whatever colour they ended with.
    let is_by_seat = entry.fact(Role::Black).is_some_and(|it| key(&it.column.name).ends_with('1'));
    if is_by_seat && draft.rules().has(Rule::Swap) && draft.details.is_swapped() {
        draft.details.players.reverse();
    }
}

/// For a field that is not used, if its name or its text speaks of rules beyond those in force.
pub(in crate::pegs) fn remark_on_rules(field: &Field, in_force: Rules) -> Option<String> {
    let (name, key) = (quoted(&field.column.name), key(&field.column.name));
    let named = listed_rules(&field.text).or_else(|| appended_rules(&field.text));
    if field.is(Role::Rules) && named.is_none() {
        let text = quoted(&field.text);
        return Some(format!(
            "{name} is not used where it says {text}, which is no list of house rules"
        ));
    }
    let is_beyond = match named {
        Some(rules) => rules.iter().any(|rule| !in_force.has(rule)),
        None => OTHER_RULES.iter().any(|part| key.contains(part)),
    };
    is_beyond.then(|| format!("{name} is not used: games are judged by the rules of their boards"))
}

/// Holds a fact against the game as it was played. One that does not follow from that is kept.
fn check(draft: &mut Draft, fact: &Field, entry: &Entry, sides: &Sides, remarks: &mut Vec<String>) {
    let won_on = draft.game().and_then(Game::win).map(|win| win.move_number());
    let number = whole_number(&fact.text).and_then(|number| usize::try_from(number).ok());
    let said = || format!("the log says {}", quoted(&fact.text));
    match fact.role() {
        Some(Role::Result) => match sides.claim(&fact.text, draft.origin()) {
            Some(Claim::Invalid) => {
                let problem = entry.facts.iter().find(|fact| is_problem(fact));
                let cause = problem.map_or("the log marks this game as invalid", |it| &it.text);
                draft.fail(fact.whole().fault(cause));
            }
            Some(claim) if claim.check(draft, || fact.whole()) && !draft.is_broken() => {}
            Some(_) => keep(draft, fact),
            None => {
                let name = quoted(&fact.column.name);
                remarks.push(format!("{name} is not checked where it names no colour or player"));
                keep(draft, fact);
            }
        },
        Some(Role::WinningMove) if number.is_some() && number == won_on => {}
        Some(Role::WinningMove) => {
            if let Some(on) = won_on.filter(|_| number.is_some()) {
                let cause = format!("{}, but the game ends on move {on}", said());
                draft.dispute(fact.whole().fault(cause));
            }
            keep(draft, fact);
        }
        Some(Role::Count) if number.is_none() => keep(draft, fact),
        Some(Role::Count) if number != Some(draft.recorded()) && number != won_on => {
            let cause = format!("{}, but there are {}", said(), counted(draft.recorded(), "move"));
            draft.dispute(fact.whole().fault(cause));
            keep(draft, fact);
        }
        Some(Role::First) => {
            let may_have_swapped =
                draft.rules().has(Rule::Swap) && colour(&label(&fact.text)).is_none();
            if may_have_swapped {
                infer_swap(draft, fact, sides);
            } else if sides.side(&fact.text) == Some(Colour::White) {
                draft.fail(fact.whole().fault(format!("{}, but Black moves first", said())));
            }
            keep(draft, fact);
        }
        _ => {}
    }
}

/// As a tag and no more, whatever its name.
fn keep(draft: &mut Draft, fact: &Field) {
    let name = &fact.column.name;
    let name = if is_counted(name) { logged(name).into() } else { name.clone() };
    draft.details.tags.push((name, printable(&fact.text).into()));
}

/// Whether it is where Pegline writes why a game is invalid.
fn is_problem(fact: &Field) -> bool {
    fact.column.name.eq_ignore_ascii_case("problem") && !fact.text.is_empty()
}

fn is_marked_invalid(entry: &Entry) -> bool {
    entry.fact(Role::Result).is_some_and(|result| label(&result.text) == "invalid")
}
