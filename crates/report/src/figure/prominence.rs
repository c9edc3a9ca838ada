//! Which moves' values stand out, in the window and in figures alike.

use super::Worth;

/// So many moves are shown in full, and any that equal the last of them.
const FEW: usize = 4;
/// Where more moves than a set of mirror images are worth the same, none is special, nor any worse one.
const CROWD: usize = 8;
/// A move that gives up more of the score than this is not one of them.
const NEAR: f32 = 0.1;

/// How much attention a move's badge asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prominence {
    /// The first move, and the few that are proven to be as good and do not lose.
    Best,
    /// One of the few that come near it.
    Close,
    /// Any other that is not known to lose.
    Behind,
    /// It is only a dot.
    Lost,
}

impl Prominence {
    /// That of the move at `rank` among `values`, which are best first.
    pub fn of<Move>(rank: usize, values: &[(Move, Worth)]) -> Self {
        let [best, last_of_few, worth] =
            [0, values.len().min(FEW) - 1, rank].map(|rank| values[rank].1);
        let is_crowded = |worth| values.iter().filter(|(_, it)| *it == worth).count() > CROWD;
        match worth {
            _ if rank == 0 => Self::Best,
            Worth::Loss(_) => Self::Lost,
            _ if values[..=rank].iter().any(|&(_, it)| is_crowded(it)) => Self::Behind,
            _ if worth == best && worth.is_proven() => Self::Best,
            _ if worth.score() >= last_of_few.score().max(best.score() - NEAR) => Self::Close,
            _ => Self::Behind,
        }
    }

    /// Its badge's size, beside the usual one.
    pub fn scale(self) -> f32 {
        match self {
            Self::Best => 1.25,
            Self::Close => 1.0,
            Self::Behind => 0.72,
            Self::Lost => 0.3,
        }
    }

    /// What its badge says.
    pub fn sign(self, worth: Worth) -> String {
        if self == Self::Lost { String::new() } else { worth.sign() }
    }
}

#[cfg(test)]
mod tests {
    use super::Prominence::{Behind, Best, Close, Lost};
    use super::Worth::{Chance, Draw, Loss, Win};
    use super::*;

    fn of<const MOVES: usize>(worths: [Worth; MOVES]) -> [Prominence; MOVES] {
        std::array::from_fn(|rank| Prominence::of(rank, &worths.map(|worth| ((), worth))))
    }

    #[test]
    fn lost_moves_recede_unless_one_holds_out_longest() {
        assert_eq!(of([Chance(40), Loss(8), Loss(2)]), [Best, Lost, Lost]);
        assert_eq!(of([Loss(4), Loss(4), Loss(2)]), [Best, Lost, Lost]);
        assert_eq!(of([Win(3), Win(3), Win(7), Draw]), [Best, Best, Close, Behind]);
    }

    #[test]
    fn of_a_crowd_of_equal_wins_one_stands_out() {
        assert_eq!(of([Win(5); 8]), [Best; 8]);
        let mut worths = [Win(5); 10];
        worths[9] = Win(11);
        assert_eq!((of(worths)[0], &of(worths)[1..]), (Best, &[Behind; 9][..]));
    }

    #[test]
    fn few_estimates_stand_out_and_equal_ones_look_alike() {
        assert_eq!(of([60, 55, 45].map(Chance)), [Best, Close, Behind]);
        assert_eq!(
            of([55, 55, 54, 53, 53, 52].map(Chance)),
            [Best, Close, Close, Close, Close, Behind]
        );
    }
}
