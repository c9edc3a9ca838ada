//! Finds the games in rows that hold a move each.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;

use pegline_rules::pegs::Params;

use super::collector::Collector;
use super::field::{Common, Entry, Field, Row, Turn};
use crate::Diagnostic;
use crate::diagnostic::quoted;
use crate::lexer::whole_number;
use crate::pegs::Role;
use crate::pegs::claim::label;

const MOST_ROWS: usize = 4 * Params::MAX_CELLS;
/// So many games may have been played at once, with their rows mixed.
const MOST_WAITING: usize = 16;

#[derive(Default)]
pub(in crate::pegs) struct Gatherer {
    pub(in crate::pegs) common: Common,
    open: Option<Open>,
    /// Games with an id and numbered moves, which may yet go on, in the order of their first rows.
    waiting: VecDeque<Open>,
    /// The id and date of each finished game, to notice one whose rows are scattered.
    finished: HashSet<(String, Option<String>)>,
}

struct Open {
    entry: Entry,
    id: Option<String>,
    latest_number: Option<i64>,
    /// Whether its latest row named players, a board or a title.
    was_introduced: bool,
}

impl Gatherer {
    pub(in crate::pegs) fn sharing(common: Common) -> Self {
        Self { common, ..Self::default() }
    }

    pub(in crate::pegs) fn add(&mut self, row: Row, fields: Vec<Field>, collector: &mut Collector) {
        let text = |role| fields.iter().find(|field| field.is(role)).map(|field| &*field.text);
        let id = text(Role::Game).map(label);
        let number = text(Role::Move).and_then(|text| whole_number(text.trim_end_matches('.')));
        let goes_on = |it: &Open| it.id == id && it.latest_number < number;
        if let Some(open) = &self.open
            && open.ends_before(id.as_deref(), number, &fields)
            && (!open.runs_on_to(number) || self.waiting.iter().any(goes_on))
        {
            self.suspend(collector);
            self.open =
                self.waiting.iter().rposition(goes_on).and_then(|at| self.waiting.remove(at));
        }
        let open = self.open.get_or_insert_with(|| Open {
            entry: Entry::of_row(row.clone(), Vec::new()),
            id: None,
            latest_number: None,
            was_introduced: false,
        });
        open.id = open.id.take().or(id);
        open.latest_number = number.or(open.latest_number);
        open.was_introduced = fields.iter().any(introduces);
        if open.entry.turns.len() < MOST_ROWS {
            open.entry.turns.extend(Turn::by_slot(&row, fields));
        } else {
            open.entry
                .fault
                .get_or_insert_with(|| row.fault("there are too many rows for one game"));
        }
    }

    /// For a game that is all in one row.
    pub(in crate::pegs) fn add_game(&mut self, entry: Entry, collector: &mut Collector) {
        self.close(collector);
        self.hand_on(entry, collector);
    }

    /// Makes the open game invalid.
    pub(in crate::pegs) fn fail(&mut self, fault: Diagnostic) {
        if let Some(open) = &mut self.open {
            open.entry.fault.get_or_insert(fault);
        }
    }

    pub(in crate::pegs) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub(in crate::pegs) fn close(&mut self, collector: &mut Collector) {
        self.suspend(collector);
        self.file_all_but(0, collector);
    }

    fn suspend(&mut self, collector: &mut Collector) {
        let Some(open) = self.open.take() else { return };
        let may_go_on = open.id.is_some() && open.latest_number.is_some();
        let place = self.waiting.partition_point(|it| it.entry.start.line <= open.entry.start.line);
        self.waiting.insert(place, open);
        self.file_all_but(if may_go_on { MOST_WAITING } else { 0 }, collector);
    }

    fn file_all_but(&mut self, kept: usize, collector: &mut Collector) {
        while self.waiting.len() > kept
            && let Some(game) = self.waiting.pop_front()
        {
            self.file(game, collector);
        }
    }

    fn file(&mut self, Open { mut entry, id, latest_number, .. }: Open, collector: &mut Collector) {
        settle_name(&mut entry, collector);
        hoist_facts(&mut entry);
        let date = entry.fact(Role::Date).map(|date| date.text.clone());
        // With numbered moves, it shows in the numbers.
        if let Some(id) = id.filter(|_| latest_number.is_none())
            && !self.finished.insert((id, date))
            && let Some(game) = entry.fact(Role::Game)
        {
            let cause = format!("game {} has rows further up too", quoted(&game.text));
            let fault = game.whole().fault(cause).with_hint("sort the rows by game".to_owned());
            entry.fault.get_or_insert(fault);
        }
        self.hand_on(entry, collector);
    }

    fn hand_on(&self, mut entry: Entry, collector: &mut Collector) {
        entry.inherit(&self.common.facts);
        entry.shared_tags.clone_from(&self.common.tags);
        collector.file(entry);
    }
}

impl Open {
    /// No game starts with such a number, whatever its row calls it.
    fn runs_on_to(&self, number: Option<i64>) -> bool {
        let both = number.zip(self.latest_number);
        both.is_some_and(|(now, last)| now >= 2 && (now == last || now - 1 == last))
    }

    fn ends_before(&self, id: Option<&str>, number: Option<i64>, fields: &[Field]) -> bool {
        let restarts = number.zip(self.latest_number).is_some_and(|(now, last)| now < last.min(2));
        let first_row = self.entry.turns.first().map_or(&[][..], |turn| &turn.fields);
        let differs = |field: &Field| {
            first_row.iter().any(|old| old.role() == field.role() && old.text != field.text)
        };
        let mut headings = fields.iter().filter(|field| introduces(field));
        match (self.id.as_deref(), id) {
            (Some(open), Some(id)) if open != id => true,
            // Games may be numbered anew each day.
            (Some(_), Some(_)) => {
                restarts
                    && fields.iter().any(|it| (introduces(it) || it.is(Role::Date)) && differs(it))
            }
            (None, Some(_)) => number.is_none_or(|number| number < 2),
            _ if number.is_some() => restarts,
            (Some(_), None) => false,
            (None, None) => headings.any(|field| !self.was_introduced || differs(field)),
        }
    }
}

/// Rows whose numbers run on are one game. One of them under another name is a slip.
fn settle_name(entry: &mut Entry, collector: &mut Collector) {
    let names = Vec::from_iter(entry.turns.iter().filter_map(|turn| turn.get(Role::Game)));
    let differ = |one: &Field, other: &Field| {
        one.text != other.text && label(&one.text) != label(&other.text)
    };
    let Some([_, changed]) = names.array_windows().find(|[one, next]| differ(one, next)) else {
        return;
    };
    let strays =
        |usual: &Field| Vec::from_iter(names.iter().copied().filter(|it| differ(it, usual)));
    let slip = [names[0], changed].into_iter().map(strays).find(|it| it.len() == 1);
    match slip.filter(|_| names.len() > 2).map(|slip| slip[0].clone()) {
        Some(slip) => {
            let (place, text) = (slip.whole(), slip.text);
            let cause = format!("{} is taken for a slip, since the moves run on", place.quoted());
            collector.remark(place.fault(cause).to_string());
            for turn in &mut entry.turns {
                turn.fields.retain(|field| !field.is(Role::Game) || field.text != text);
            }
        }
        None => {
            let cause = "the game changes here, yet the numbers of its moves run on";
            entry.fault = entry.fault.take().or(Some(changed.whole().fault(cause)));
        }
    }
}

fn introduces(field: &Field) -> bool {
    let names_game = |role| matches!(role, Role::Black | Role::White | Role::Title);
    !field.text.is_empty()
        && field.role().is_some_and(|role| role.is_of_board() || names_game(role))
}

/// Moves what is said of the whole game from its rows to its facts. A column with no role counts
/// as that if it starts on the first row and never changes.
fn hoist_facts(entry: &mut Entry) {
    leave_times_of_moves(entry);
    let mut constant: HashMap<Arc<str>, Option<&str>> = HashMap::new();
    for (index, turn) in entry.turns.iter().enumerate() {
        for field in turn.fields.iter().filter(|field| field.role().is_none()) {
            let first = (index == 0).then_some(&*field.text);
            constant
                .entry(field.column.name.clone())
                .or_insert(first)
                .take_if(|it| *it != field.text);
        }
    }
    let mut is_new: HashMap<_, _> =
        constant.into_iter().filter_map(|(name, text)| text.map(|_| (name, true))).collect();

    let facts = &mut entry.facts;
    let mut is_first = true;
    entry.turns.retain_mut(|turn| {
        // Any other row with nothing left in it has lost its move.
        let is_aside = std::mem::take(&mut is_first) || turn.get(Role::Result).is_some();
        turn.fields.retain(|field| {
            let is_kept = match field.role() {
                Some(role) if role.is_of_move() || role == Role::Note => return true,
                // Boards that disagree are all kept, to be named.
                Some(role)
                    if role.is_of_board()
                        || matches!(role, Role::Rules | Role::Result)
                        || role.is_of_occasion() =>
                {
                    !facts.iter().any(|fact| {
                        fact.column.index == field.column.index && fact.text == field.text
                    })
                }
                Some(role) => !facts.iter().any(|fact| fact.is(role)),
                None => match is_new.get_mut(&field.column.name) {
                    Some(is_new) => std::mem::take(is_new),
                    None => return true,
                },
            };
            facts.extend(is_kept.then(|| field.clone()));
            false
        });
        !(is_aside && turn.fields.is_empty())
    });
}

/// Seconds that change from row to row are not the game's.
fn leave_times_of_moves(entry: &mut Entry) {
    let mut times = entry.turns.iter().filter_map(|turn| turn.get(Role::Seconds));
    if times.next().is_some_and(|first| times.any(|time| time.text != first.text)) {
        let fields = entry.turns.iter_mut().flat_map(|turn| &mut turn.fields);
        for field in fields.filter(|field| field.is(Role::Seconds)) {
            *field = field.with_role(None, field.text.clone());
        }
    }
}
