//! Gives each line a counter, so that the lines through any one cell lie in few vectors.

use std::collections::BTreeMap;

use pegline_rules::pegs::{Cell, Params, Row};

pub(crate) const FAMILIES: u8 = 5;

/// The lines of a board, as lists of at most `capacity` that each fill one vector.
///
/// The 13 directions fall into five families of parallel planes, and a cell is in one plane of
/// each. So a plane's lines are kept together, or if they are too many, those of each direction.
/// The family `apart` shares no vector with those before it, which may keep it from being split.
pub(crate) fn pack(board: Params, capacity: usize, apart: u8) -> Vec<Vec<Row>> {
    let mut planes: BTreeMap<_, BTreeMap<_, Vec<Row>>> = BTreeMap::new();
    for line in board.lines() {
        let [first, last] = line.ends().map(|cell| cell.coordinates().map(|at| at as i8));
        let step = std::array::from_fn(|axis| (last[axis] - first[axis]).signum());
        let direction = (line.kind(), step);
        planes.entry(plane(first, step)).or_default().entry(direction).or_default().push(line);
    }
    let later = planes.split_off(&(apart, i8::MIN));
    [planes, later].into_iter().flat_map(|planes| fill(capacity, planes.into_values())).collect()
}

/// Each plane has its lines by direction.
fn fill<D>(capacity: usize, planes: impl Iterator<Item = BTreeMap<D, Vec<Row>>>) -> Vec<Vec<Row>> {
    let mut vectors: Vec<Vec<Row>> = Vec::new();
    for directions in planes {
        let mut groups: Vec<Vec<Row>> = directions.into_values().collect();
        if groups.iter().map(Vec::len).sum::<usize>() <= capacity {
            groups = vec![groups.concat()];
        }
        for group in groups.into_iter().flat_map(|group| within(capacity, group)) {
            match vectors.last_mut().filter(|last| last.len() + group.len() <= capacity) {
                Some(last) => last.extend(group),
                None => vectors.push(group),
            }
        }
    }
    vectors
}

/// The lines along an axis of the largest plane are too many for a vector. Every second straight
/// run of them then goes in another, which still keeps those through one cell together.
fn within(capacity: usize, lines: Vec<Row>) -> Vec<Vec<Row>> {
    if lines.len() <= capacity {
        return vec![lines];
    }
    let (even, odd) = lines.into_iter().partition(|line| {
        let [first, last] = line.ends().map(Cell::coordinates);
        let fixed = first.into_iter().zip(last).filter(|(first, last)| first == last);
        fixed.map(|(at, _)| at).sum::<usize>().is_multiple_of(2)
    });
    vec![even, odd]
}

/// The family of a line's plane, and which of the family it is.
fn plane([x, y, z]: [i8; 3], step: [i8; 3]) -> (u8, i8) {
    match step {
        [_, _, 0] => (0, z),
        [0, _, _] => (1, x),
        [_, 0, _] => (2, y),
        [_, 1, _] => (3, x - y),
        _ => (4, x + y),
    }
}
