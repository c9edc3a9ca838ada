use pegline_engine::{Misses, Tally};
use pegline_records::pegs::Record;
use serde::Serialize;

/// The columns of the game table that count missed wins and blocks. A broken game has them empty.
#[derive(Default, Serialize)]
pub(super) struct MissColumns {
    missed_wins: Option<u64>,
    missed_blocks: Option<u64>,
    axis_missed_wins: Option<u64>,
    axis_win_chances: Option<u64>,
    axis_missed_blocks: Option<u64>,
    axis_block_chances: Option<u64>,
    plane_missed_wins: Option<u64>,
    plane_win_chances: Option<u64>,
    plane_missed_blocks: Option<u64>,
    plane_block_chances: Option<u64>,
    space_missed_wins: Option<u64>,
    space_win_chances: Option<u64>,
    space_missed_blocks: Option<u64>,
    space_block_chances: Option<u64>,
}

impl MissColumns {
    pub(super) fn of(record: &Record) -> Self {
        let Some(game) = record.sound_game() else {
            return Self::default();
        };
        let misses = Misses::of(&game);
        let missed = |tally: Tally| Some(tally.missed);
        let chances = |tally: Tally| Some(tally.chances);
        let [axis_wins, plane_wins, space_wins] = misses.wins;
        let [axis_blocks, plane_blocks, space_blocks] = misses.blocks;
        Self {
            missed_wins: missed(misses.all_wins()),
            missed_blocks: missed(misses.all_blocks()),
            axis_missed_wins: missed(axis_wins),
            axis_win_chances: chances(axis_wins),
            axis_missed_blocks: missed(axis_blocks),
            axis_block_chances: chances(axis_blocks),
            plane_missed_wins: missed(plane_wins),
            plane_win_chances: chances(plane_wins),
            plane_missed_blocks: missed(plane_blocks),
            plane_block_chances: chances(plane_blocks),
            space_missed_wins: missed(space_wins),
            space_win_chances: chances(space_wins),
            space_missed_blocks: missed(space_blocks),
            space_block_chances: chances(space_blocks),
        }
    }
}
