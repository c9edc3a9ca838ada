//! Which games of the library are listed, in what order, and under which columns.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use pegline_rules::pegs::{Colour, Params};

use super::column::{Column, Key};
use super::entry::{Entry, Provenance};
use super::filter::Filter;
use super::shelf::Shelf;
use super::summary::Summary;

const MOST_TAGS: usize = 30;
/// A column with more values than this is searched, not chosen from.
const MOST_CHOICES: usize = 40;

#[derive(Default)]
pub(super) struct Table {
    pub(super) filter: Filter,
    pub(super) sorted_by: Column,
    pub(super) descending: bool,
    /// Indices into the shelf.
    rows: Vec<usize>,
    is_in_order: bool,
    /// The shelf's listing that all below was made from. It is about every game, listed or not.
    surveyed: Option<usize>,
    pub(super) games: usize,
    pub(super) boards: BTreeSet<Params>,
    pub(super) columns: Vec<Column>,
    /// The columns with few values, and those.
    pub(super) choices: Vec<(Column, Vec<String>)>,
    pub(super) logs: Vec<Provenance>,
    /// Of the filter's log, or of them all.
    pub(super) summary: Summary,
}

impl Table {
    pub(super) fn rows(&self) -> &[usize] {
        &self.rows
    }

    pub(super) fn has_people(&self) -> bool {
        self.columns.iter().any(|column| matches!(column, Column::Player(_) | Column::Date))
    }

    pub(super) fn sums_up(&self, entry: &Entry) -> bool {
        !entry.id.is_own && self.filter.admits_log(entry)
    }

    pub(super) fn set_filter(&mut self, filter: Filter) {
        self.surveyed.take_if(|_| filter.log != self.filter.log);
        (self.filter, self.is_in_order) = (filter, false);
    }

    /// Sorting by the same column again turns the order round.
    pub(super) fn sort_by(&mut self, column: Column) {
        self.descending = self.sorted_by == column && !self.descending;
        (self.sorted_by, self.is_in_order) = (column, false);
    }

    pub(super) fn refresh(&mut self, shelf: &Shelf) {
        if self.surveyed.replace(shelf.listing()) != Some(shelf.listing()) {
            self.survey(&Vec::from_iter(shelf.all().iter().filter(|entry| entry.is_listed())));
            self.is_in_order = false;
        }
        if !std::mem::replace(&mut self.is_in_order, true) {
            self.order(shelf.all());
        }
    }

    fn survey(&mut self, entries: &[&Entry]) {
        let records = || entries.iter().filter_map(|entry| entry.content.record());
        let mut tags = Vec::new();
        for (name, _) in records().flat_map(|record| record.tags()) {
            if tags.len() < MOST_TAGS && !tags.contains(&name) {
                tags.push(name);
            }
        }
        let is_used = |column: &Column| entries.iter().any(|entry| column.text(entry).is_some());
        let people = Colour::ALL.map(Column::Player).into_iter().chain([Column::Date]);
        let own = tags.into_iter().map(|name| Column::Tag(name.to_owned())).chain([Column::Note]);
        self.columns = ([Column::Game].into_iter().chain(people.filter(is_used)))
            .chain(Column::JUDGED)
            .chain(own.filter(is_used))
            .collect();
        self.choices = (self.columns.iter())
            .filter(|column| matches!(column, Column::Date | Column::Tag(_)))
            .filter_map(|column| Some((column.clone(), choices(column, entries)?)))
            .collect();
        self.games = entries.len();
        self.boards = records().filter_map(|record| record.params()).collect();
        self.logs.clear();
        for log in entries.iter().filter_map(|entry| entry.provenance()) {
            if !self.logs.iter().rev().any(|known| known == log) {
                self.logs.push(log.clone());
            }
        }
        self.filter.log.take_if(|log| !self.logs.contains(log));
        let summed = entries.iter().filter(|entry| self.sums_up(entry));
        self.summary = Summary::of(
            summed.filter_map(|entry| entry.content.record()),
            self.filter.log.as_ref(),
        );
    }

    fn order(&mut self, entries: &[Entry]) {
        let is_listed = |entry: &Entry| entry.is_listed() && self.filter.admits(entry);
        self.rows = (0..entries.len()).filter(|&index| is_listed(&entries[index])).collect();
        let key = |&index: &usize| self.sorted_by.key(&entries[index]);
        // Empty cells come last either way.
        match (&self.sorted_by, self.descending) {
            (Column::Game, false) => {}
            (Column::Game, true) => self.rows.reverse(),
            (_, false) => self.rows.sort_by_cached_key(|index| key(index).ok_or(())),
            (_, true) => self.rows.sort_by_cached_key(|index| Reverse(key(index))),
        }
    }
}

fn choices(column: &Column, entries: &[&Entry]) -> Option<Vec<String>> {
    let mut values = BTreeSet::new();
    for text in entries.iter().filter_map(|entry| column.text(entry)) {
        values.insert(text);
        if values.len() > MOST_CHOICES {
            return None;
        }
    }
    let mut values = Vec::from_iter(values.into_iter().map(str::to_owned));
    values.sort_by_cached_key(|text| Key::of(text));
    Some(values)
}
