use std::collections::{HashMap, VecDeque};

use super::board::{NoBoard, board};
use super::field::{Entry, Field};
use super::judge::judge;
use crate::Lack;
use crate::pegs::claim::label;
use crate::pegs::{Options, Record, Role};

/// So many entries are kept, to try other options on.
const SAMPLE: usize = 50;
const LONGEST_SAMPLED: usize = 8 << 10;
const MOST_REMARKS: usize = 20;

/// Takes the entries of any layout, and gives records.
#[derive(Default)]
pub(in crate::pegs) struct Collector {
    pub(in crate::pegs) options: Options,
    pub(in crate::pegs) finished: VecDeque<Record>,
    pub(in crate::pegs) remarks: Vec<String>,
    /// What another sheet says of each game, by its id.
    pub(in crate::pegs) roster: HashMap<String, Vec<Field>>,
    /// Lines or rows of text that belong to no game.
    pub(in crate::pegs) comments: usize,
    sample: Vec<Entry>,
    filed: usize,
}

impl Collector {
    pub(in crate::pegs) fn new(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    pub(in crate::pegs) fn file(&mut self, mut entry: Entry) {
        if !self.roster.is_empty()
            && let Some(facts) =
                entry.fact(Role::Game).and_then(|id| self.roster.get(&label(&id.text)))
        {
            entry.inherit(facts);
        }
        self.filed += 1;
        let mut remarks = Vec::new();
        self.finished.push_back(judge(&entry, self.filed, &self.options, &mut remarks));
        remarks.into_iter().for_each(|remark| self.remark(remark));
        if self.wants_sample() {
            // Each is tried in dozens of ways.
            entry.facts.retain(|fact| fact.text.len() <= LONGEST_SAMPLED);
            self.sample.push(entry);
        }
    }

    pub(in crate::pegs) fn filed(&self) -> usize {
        self.filed
    }

    /// Says something of the whole log, once.
    pub(in crate::pegs) fn remark(&mut self, remark: String) {
        if self.remarks.len() < MOST_REMARKS && !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    /// What the first game lacks of its board.
    pub(in crate::pegs) fn first_lack(&self) -> Option<Lack> {
        match board(self.sample.iter().find(|entry| entry.fault.is_none())?, &self.options) {
            Err(NoBoard::Lacking(lack)) => Some(lack),
            _ => None,
        }
    }

    pub(in crate::pegs) fn wants_sample(&self) -> bool {
        self.sample.len() < SAMPLE
    }

    /// The first games as other options would read them.
    pub(in crate::pegs) fn retry(&self, options: &Options) -> Vec<Record> {
        self.sample.iter().map(|entry| judge(entry, 0, options, &mut Vec::new())).collect()
    }
}
