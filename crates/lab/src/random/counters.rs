//! For boards with few lines: a counter of three or four bits for every line, packed into words.
//! A ball adds one to all its lines in a few vector additions, and a counter's top bit comes on
//! when it reaches m.

use pegline_rules::pegs::{Params, RowKind};

use super::{CELL_SLOTS, Referee, by_cell};

/// Aligned, so that an addition can take its operand straight from memory.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Words<const WORDS: usize>([u64; WORDS]);

pub(super) struct Counters<const WORDS: usize> {
    start: Words<WORDS>,
    addends: Box<[Words<WORDS>; CELL_SLOTS]>,
    top_bits: u64,
    top_bits_by_kind: [Words<WORDS>; 3],
}

fn counter_bits(board: Params) -> usize {
    board.m().next_power_of_two().ilog2() as usize + 1
}

fn counters_a_word(board: Params) -> usize {
    u64::BITS as usize / counter_bits(board)
}

pub(super) fn words_needed(board: Params) -> usize {
    board.lines().count().div_ceil(counters_a_word(board))
}

impl<const WORDS: usize> Counters<WORDS> {
    pub(super) fn new(board: Params) -> Self {
        let zero = Words([0; WORDS]);
        let mut counters =
            Self { start: zero, addends: by_cell(zero), top_bits: 0, top_bits_by_kind: [zero; 3] };
        let top: u64 = 1 << (counter_bits(board) - 1);
        for (index, line) in board.lines().enumerate() {
            let word = index / counters_a_word(board);
            let shift = index % counters_a_word(board) * counter_bits(board);
            counters.start.0[word] |= (top - board.m() as u64) << shift;
            counters.top_bits |= top << shift;
            counters.top_bits_by_kind[line.kind().index()].0[word] |= top << shift;
            for cell in line.cells() {
                counters.addends[board.cell_index(cell)].0[word] |= 1 << shift;
            }
        }
        counters
    }
}

impl<const WORDS: usize> Referee for Counters<WORDS> {
    type Side = Words<WORDS>;

    #[inline]
    fn empty_side(&self) -> Words<WORDS> {
        self.start
    }

    #[inline]
    fn place(&self, side: &mut Words<WORDS>, cell: usize) -> bool {
        let mut any = 0;
        for (word, addend) in side.0.iter_mut().zip(&self.addends[cell].0) {
            *word += addend;
            any |= *word;
        }
        any & self.top_bits != 0
    }

    #[inline]
    fn row_kind(&self, side: &Words<WORDS>, _: usize) -> RowKind {
        let [axis, plane] = [RowKind::Axis, RowKind::PlaneDiagonal].map(|kind| {
            let words = side.0.iter().zip(&self.top_bits_by_kind[kind.index()].0);
            words.fold(0, |any, (word, tops)| any | word & tops) != 0
        });
        RowKind::ALL[usize::from(!axis) + usize::from(!axis & !plane)]
    }
}
