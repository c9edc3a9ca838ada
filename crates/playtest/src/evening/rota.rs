//! Which board a table plays when, and who begins.

use pegline_rules::pegs::Params;

use super::event::Seat;

/// Each board twice running, with the colours swapped. The orders are the rows of a Williams square:
/// over the tables, each board comes equally often in each place, and after each other board.
pub(super) fn pairing(boards: &[Params], table: usize, round: usize) -> (Params, Seat) {
    let count = boards.len();
    let mut place = round / 2 % count;
    if count % 2 == 1 && table / count % 2 == 1 {
        place = count - 1 - place;
    }
    let zigzag = if place % 2 == 1 { place.div_ceil(2) } else { count - place / 2 };
    (boards[(zigzag + table) % count], Seat::BOTH[(table + round) % 2])
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn places_neighbours_and_colours_are_balanced() {
        for count in 1..=7 {
            let boards = Vec::from_iter(Params::all().take(count));
            let (mut places, mut neighbours) = (HashMap::new(), HashMap::new());
            for table in 0..2 * count {
                let games = Vec::from_iter((0..2 * count).map(|it| pairing(&boards, table, it)));
                for (place, pair) in games.chunks(2).enumerate() {
                    assert!(pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1);
                    *places.entry((place, pair[0].0)).or_insert(0) += 1;
                }
                for pair in games.windows(2).filter(|pair| pair[0].0 != pair[1].0) {
                    *neighbours.entry((pair[0].0, pair[1].0)).or_insert(0) += 1;
                }
            }
            assert_eq!(Vec::from_iter(places.into_values()), vec![2; count * count]);
            assert_eq!(Vec::from_iter(neighbours.into_values()), vec![2; count * (count - 1)]);
        }
    }
}
