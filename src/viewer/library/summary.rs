//! The logged games, counted by board and by tester.

use std::collections::BTreeMap;

use pegline_records::pegs::{Record, Victory};
use pegline_rules::pegs::{Colour, Params, RowKind};

use super::entry::Provenance;
use super::filter::{Filter, person};
use crate::viewer::games::pegs::Ruling;

#[derive(Default)]
pub(super) struct Summary {
    pub(super) boards: Vec<Group>,
    pub(super) testers: Vec<Group>,
}

/// The games on one board, or of one tester.
pub(super) struct Group {
    pub(super) name: String,
    /// Lists them.
    filter: Filter,
    games: usize,
    /// By [`Ruling`].
    rulings: [usize; 6],
    /// The tester's wins and losses.
    results: [usize; 2],
    /// By the kind of row, the games that were won, and those of them that were played on.
    won: [usize; 3],
    played_on: [usize; 3],
}

/// A count, and the filter that lists the games counted.
pub(super) struct Figure {
    pub(super) count: usize,
    pub(super) out_of: Option<usize>,
    pub(super) filter: Filter,
}

impl Summary {
    pub(super) fn of<'a>(
        records: impl Iterator<Item = &'a Record>,
        log: Option<&Provenance>,
    ) -> Self {
        let (mut boards, mut testers) = (BTreeMap::<Params, _>::new(), BTreeMap::new());
        let logs = || Filter { only_logs: true, log: log.cloned(), ..Filter::default() };
        for record in records {
            if let Some(board) = record.params() {
                let new = || Group::new(board.to_string(), Filter { board: Some(board), ..logs() });
                boards.entry(board).or_insert_with(new).add(record);
            }
            let people = Colour::ALL.map(|colour| record.player(colour).map(|it| (person(it), it)));
            let is_solo = matches!(&people, [Some(black), Some(white)] if black.0 == white.0);
            for (colour, player) in Colour::ALL.into_iter().zip(people) {
                let Some((key, name)) = player else { continue };
                let new =
                    || Group::new(name.into(), Filter { tester: Some(name.into()), ..logs() });
                let group = testers.entry(key).or_insert_with(new);
                if !(is_solo && colour == Colour::White) {
                    group.add(record);
                }
                if let Some(winner) = Ruling::of(record).winner() {
                    group.results[usize::from(winner != colour)] += 1;
                }
            }
        }
        Self { boards: boards.into_values().collect(), testers: testers.into_values().collect() }
    }

    pub(super) fn played_boards(&self) -> impl Iterator<Item = Params> {
        self.boards.iter().filter_map(|group| group.filter.board)
    }

    /// The board that is asked for if it was played on, or else the one with most games.
    pub(super) fn nearest_board(&self, wanted: Option<Params>) -> Option<Params> {
        let groups = self.boards.iter();
        groups.max_by_key(|it| (it.filter.board == wanted, it.games))?.filter.board
    }
}

impl Group {
    fn new(name: String, filter: Filter) -> Self {
        let (games, rulings, results, won, played_on) = Default::default();
        Self { name, filter, games, rulings, results, won, played_on }
    }

    fn add(&mut self, record: &Record) {
        self.games += 1;
        self.rulings[Ruling::of(record) as usize] += 1;
        if let Some(Victory { row_kind: Some(kind), moves_after, .. }) = record.summary().victory()
        {
            self.won[kind.index()] += 1;
            self.played_on[kind.index()] += usize::from(moves_after > 0);
        }
    }

    /// The games; Black's and White's wins, or the tester's wins and losses; the other rulings; and
    /// the ends that were overlooked, in all and by the kind of row.
    pub(super) fn figures(&self) -> Vec<Figure> {
        let own = || self.filter.clone();
        let plain = |count, filter| Figure { count, out_of: None, filter };
        let ruling = |it: Ruling| match (it, &self.filter.tester) {
            (Ruling::Black | Ruling::White, Some(_)) => {
                let filter = Filter { tester_won: Some(it == Ruling::Black), ..own() };
                plain(self.results[it as usize], filter)
            }
            _ => plain(self.rulings[it as usize], Filter { ruling: Some(it), ..own() }),
        };
        let overlooked = |row: Option<RowKind>| {
            let of = |counts: [usize; 3]| row.map_or(counts.iter().sum(), |it| counts[it.index()]);
            let filter = Filter { row, least_moves_after: 1, ..own() };
            Figure { count: of(self.played_on), out_of: Some(of(self.won)), filter }
        };
        ([plain(self.games, own())].into_iter().chain(Ruling::ALL.map(ruling)))
            .chain([None].into_iter().chain(RowKind::ALL.map(Some)).map(overlooked))
            .collect()
    }
}
