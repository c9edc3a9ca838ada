//! Runs the network, and pays only for the lines and stacks that differ from the last position it was asked.

use std::array::from_fn;

use pegline_rules::pegs::Params;

use super::layout::Crossing;
use super::{Class, Correction, Layout, Row, WIDTH, scale};
use crate::board::{Board, ByPeg, State};
use crate::score::Score;

/// Lines are compared this many at a time.
const GROUP: usize = u64::BITS as usize;

const _: () = assert!(Params::MAX_PEGS <= GROUP);

pub(crate) struct Accumulator<'a> {
    network: &'a Correction,
    /// The lines and the stacks as the sums count them.
    states: Vec<State>,
    classes: Vec<Class>,
    heights: ByPeg<u8>,
    sums: Box<ByPeg<Row>>,
}

impl<'a> Accumulator<'a> {
    pub(crate) fn new(network: &'a Correction) -> Self {
        let lines = network.layout.cells.len();
        let sums = Box::new([Row([0; WIDTH]); _]);
        Self { network, states: vec![0; lines], classes: vec![0; lines], heights: [0; _], sums }
    }

    /// What the network adds to the mover's score.
    #[inline]
    pub(crate) fn correction(&mut self, board: &Board) -> Score {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[expect(unsafe_code, reason = "the instructions are chosen at run time")]
            // SAFETY: the processor has AVX2, which is all that the function asks.
            return unsafe { self.with_avx2(board) };
        }
        self.portable(board)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn with_avx2(&mut self, board: &Board) -> Score {
        self.portable(board)
    }

    /// Every loop runs over a whole row, so the compiler makes it SSE2, AVX2 or NEON.
    #[inline(always)]
    pub(super) fn portable(&mut self, board: &Board) -> Score {
        self.catch_up(board);
        let (Correction { layout, rows }, mover) = (self.network, board.mover());
        let mut pooled = [0i16; WIDTH];
        for peg in board.free() {
            let at = layout.peg_bias(mover, board.landing(peg).layer());
            let (sum, bias, gain) = (self.sums[peg].0, rows[at].0, rows[at + 1].0);
            for lane in 0..WIDTH {
                const CEILING: i16 = (scale::CEILING * scale::PEG) as i16;
                let active = sum[lane].wrapping_add(bias[lane]).clamp(0, CEILING);
                pooled[lane] =
                    pooled[lane].saturating_add(upper(active << scale::LIFT, gain[lane]));
            }
        }
        let head = &rows[layout.head(mover)..][..WIDTH + 2];
        let mut hidden = head[0].0;
        for (input, weights) in pooled.into_iter().zip(&head[1..]) {
            hidden = from_fn(|lane| hidden[lane].saturating_add(upper(input, weights.0[lane])));
        }
        let terms: [i32; WIDTH] =
            from_fn(|lane| i32::from(hidden[lane].max(0)) * i32::from(head[WIDTH + 1].0[lane]));
        terms.into_iter().fold(0, i32::wrapping_add) / scale::HIDDEN
    }

    #[inline(always)]
    fn catch_up(&mut self, board: &Board) {
        for (first, group) in (0..).step_by(GROUP).zip(board.states().chunks(GROUP)) {
            for place in differences(group, &self.states[first..][..group.len()]) {
                self.change(first + place, group[place]);
            }
        }
        for peg in differences(board.heights(), &self.heights) {
            self.restack(peg, board.heights()[peg]);
        }
    }

    /// Every gap on the peg is at a new height above its stack.
    #[inline(always)]
    fn restack(&mut self, peg: usize, height: u8) {
        let Correction { layout, rows } = self.network;
        let mut sum = [0i16; WIDTH];
        let crossings = layout.crossings[peg].iter().take_while(|it| it.layer >= height);
        for &Crossing { line, position, layer } in crossings {
            let gaps = &layout.gaps[usize::from(self.classes[usize::from(line)])];
            let first = gaps[usize::from(position) % Params::MAX_SIDE];
            let row = &rows[Layout::gap(first, layer, height)].0;
            for lane in 0..WIDTH {
                sum[lane] = sum[lane].wrapping_add(row[lane]);
            }
        }
        (self.heights[peg], self.sums[peg]) = (height, Row(sum));
    }

    #[inline(always)]
    fn change(&mut self, line: usize, state: State) {
        let Correction { layout, rows } = self.network;
        self.states[line] = state;
        let new = layout.classes[state];
        let old = std::mem::replace(&mut self.classes[line], new);
        if old == new {
            return;
        }
        let (old, new) = (&layout.gaps[usize::from(old)], &layout.gaps[usize::from(new)]);
        let cells = &layout.cells[line][..layout.params.m()];
        for ((&[peg, layer], &old), &new) in cells.iter().zip(old).zip(new) {
            let peg = usize::from(peg) % Params::MAX_PEGS;
            let row = |first| rows[Layout::gap(first, layer, self.heights[peg])].0;
            let (old, new, sum) = (row(old), row(new), &mut self.sums[peg].0);
            for lane in 0..WIDTH {
                sum[lane] = sum[lane].wrapping_sub(old[lane]).wrapping_add(new[lane]);
            }
        }
    }
}

/// The places in which they differ.
#[inline(always)]
fn differences<T: PartialEq>(new: &[T], old: &[T]) -> impl Iterator<Item = usize> + use<T> {
    let mut differs = [0; GROUP];
    for (differs, (new, old)) in differs.iter_mut().zip(new.iter().zip(old)) {
        *differs = u8::from(new != old);
    }
    // The product gathers the low bits of eight bytes in its top byte.
    let bits =
        |bytes: &[u8; 8]| u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let mut left = differs.as_chunks().0.iter().rev().fold(0, |all, bytes| all << 8 | bits(bytes));
    std::iter::from_fn(move || {
        let place = (left != 0).then(|| left.trailing_zeros() as usize)?;
        left &= left - 1;
        Some(place)
    })
}

#[inline(always)]
fn upper(a: i16, b: i16) -> i16 {
    ((i32::from(a) * i32::from(b)) >> 16) as i16
}
