use super::Measure;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Balance,
    Share,
    Mean,
    Rate,
    Count,
}

pub(super) struct Entry {
    pub(super) measure: Measure,
    pub(super) key: &'static str,
    pub(super) label: &'static str,
    pub(super) unit: Unit,
    pub(super) definition: &'static str,
}

/// In the order of the enum.
pub(super) static ENTRIES: &[Entry] = &[
    Entry {
        measure: Measure::ForcedWin,
        key: "forced_win_move",
        label: "Forced win on move",
        unit: Unit::Count,
        definition: "The move by which one side wins whatever the other does.",
    },
    Entry {
        measure: Measure::NoWinWithin,
        key: "no_win_within",
        label: "No forced win within",
        unit: Unit::Count,
        definition: "On an unsolved board, the number of moves within which neither side can \
            force a win; it says nothing about later moves.",
    },
    Entry {
        measure: Measure::BlackScore,
        key: "black_score",
        label: "Black's score",
        unit: Unit::Balance,
        definition: "Black's wins as a share of all finished games, a draw counting half; 50% is \
            even.",
    },
    Entry {
        measure: Measure::BlackShare,
        key: "black_share_of_decided",
        label: "Black's share of wins",
        unit: Unit::Balance,
        definition: "Black's wins as a share of the games that somebody won; 50% is even.",
    },
    Entry {
        measure: Measure::BlackWins,
        key: "black_share",
        label: "Black wins",
        unit: Unit::Share,
        definition: "Black's wins as a share of all finished games.",
    },
    Entry {
        measure: Measure::WhiteWins,
        key: "white_share",
        label: "White wins",
        unit: Unit::Share,
        definition: "White's wins as a share of all finished games.",
    },
    Entry {
        measure: Measure::Draws,
        key: "draw_share",
        label: "Draws",
        unit: Unit::Share,
        definition: "The share of finished games that filled the board with no winner.",
    },
    Entry {
        measure: Measure::Length,
        key: "mean_length",
        label: "Moves a game",
        unit: Unit::Mean,
        definition: "The mean number of moves up to the win or the full board.",
    },
    Entry {
        measure: Measure::Fill,
        key: "fill",
        label: "Board filled",
        unit: Unit::Share,
        definition: "The mean share of the board's places that hold a ball at the end.",
    },
    Entry {
        measure: Measure::Balls,
        key: "balls_needed",
        label: "Balls needed",
        unit: Unit::Count,
        definition: "The balls that a set needs, half of each colour, for 99% of the games to \
            finish; of several players, the most that any needs.",
    },
    Entry {
        measure: Measure::Skill,
        key: "skill",
        label: "Better player scores",
        unit: Unit::Share,
        definition: "The score against the level below, or on a curve against a quarter of the \
            effort; at 50% skill does not pay.",
    },
    Entry {
        measure: Measure::LeadChanges,
        key: "lead_changes",
        label: "Lead changes",
        unit: Unit::Rate,
        definition: "How often in ten moves the lead passes to the other side, a lead being an \
            expected score of 60% or more.",
    },
    Entry {
        measure: Measure::Comebacks,
        key: "comebacks",
        label: "Comebacks",
        unit: Unit::Share,
        definition: "The share of wins in which the loser had the lead a quarter, half or three \
            quarters of the way through.",
    },
    Entry {
        measure: Measure::Suspense,
        key: "suspense",
        label: "Open until",
        unit: Unit::Share,
        definition: "The share of a game that passes before the winner's expected score reaches \
            75% for good; a draw counts as 100%.",
    },
    Entry {
        measure: Measure::ForcedMoves,
        key: "forced_moves",
        label: "Forced moves",
        unit: Unit::Share,
        definition: "The share of a game's moves at which the player could complete a row or had \
            to block one.",
    },
    Entry {
        measure: Measure::AxisWins,
        key: "axis_wins",
        label: "Axis rows",
        unit: Unit::Share,
        definition: "The share of wins made along an axis; of several rows at once, the easiest \
            to see counts.",
    },
    Entry {
        measure: Measure::PlaneWins,
        key: "plane_diagonal_wins",
        label: "Plane diagonals",
        unit: Unit::Share,
        definition: "The share of wins made on a diagonal of a plane.",
    },
    Entry {
        measure: Measure::SpaceWins,
        key: "space_diagonal_wins",
        label: "Space diagonals",
        unit: Unit::Share,
        definition: "The share of wins made on a diagonal through all three dimensions.",
    },
    Entry {
        measure: Measure::AfterSwap,
        key: "after_swap",
        label: "With swap rule",
        unit: Unit::Balance,
        definition: "The score of whoever drops the first ball, on the same board under the swap rule.",
    },
    Entry {
        measure: Measure::AfterBan,
        key: "after_ban",
        label: "With openings banned",
        unit: Unit::Balance,
        definition: "Black's score when the strongest third of the openings are banned.",
    },
    Entry {
        measure: Measure::FindsWin,
        key: "finds_forced_win",
        label: "Finds forced win",
        unit: Unit::Share,
        definition: "On a solved board, how often the level beats the strong level by the move \
            that the solver proved.",
    },
    Entry {
        measure: Measure::Distinct,
        key: "distinct_games",
        label: "Distinct games",
        unit: Unit::Share,
        definition: "The number of different move sequences, as a share of the first thousand \
            games.",
    },
    Entry {
        measure: Measure::Depth,
        key: "search_depth",
        label: "Search depth",
        unit: Unit::Mean,
        definition: "How many moves ahead the players looked on average, where they had to \
            search.",
    },
    Entry {
        measure: Measure::Abandoned,
        key: "abandoned_share",
        label: "Abandoned",
        unit: Unit::Share,
        definition: "The share of testers' games that were left with no winner and room to play on, \
            and neither resigned nor agreed.",
    },
    Entry {
        measure: Measure::MissedEnd,
        key: "missed_end_share",
        label: "Played past the win",
        unit: Unit::Share,
        definition: "The share of won games in which the players played on.",
    },
    Entry {
        measure: Measure::PlayedOn,
        key: "moves_played_on",
        label: "Moves played on",
        unit: Unit::Mean,
        definition: "The mean number of moves after the win, in the games that were played on.",
    },
    Entry {
        measure: Measure::MissedWins,
        key: "missed_win_share",
        label: "Missed wins",
        unit: Unit::Share,
        definition: "The share of rows that could be completed and were not, at the first chance.",
    },
    Entry {
        measure: Measure::MissedBlocks,
        key: "missed_block_share",
        label: "Missed blocks",
        unit: Unit::Share,
        definition: "The share of rows that had to be blocked and were not, at the first chance.",
    },
    Entry {
        measure: Measure::Minutes,
        key: "minutes",
        label: "Minutes a game",
        unit: Unit::Mean,
        definition: "The mean number of moves, at the study's time a move; for testers who were timed, \
            their own mean time.",
    },
    Entry {
        measure: Measure::WithoutCentre,
        key: "without_centre",
        label: "With no centre peg",
        unit: Unit::Balance,
        definition: "Black's score on the same board with its centre peg left out.",
    },
    Entry {
        measure: Measure::MirrorScore,
        key: "mirror_score",
        label: "Mirroring scores",
        unit: Unit::Share,
        definition: "The score of a White who plays opposite Black's last ball, unless a row \
            is at stake at once.",
    },
    Entry {
        measure: Measure::OnTopScore,
        key: "on_top_score",
        label: "Playing on top scores",
        unit: Unit::Share,
        definition: "The score of a White who plays on top of Black's last ball, unless a row \
            is at stake at once.",
    },
    Entry {
        measure: Measure::Fun,
        key: "fun",
        label: "Fun",
        unit: Unit::Count,
        definition: "The mean of the testers' ratings, from 0 to 100.",
    },
    Entry {
        measure: Measure::SecondsAMove,
        key: "seconds_a_move",
        label: "Seconds a move",
        unit: Unit::Mean,
        definition: "The mean over the timed games of their time for a move.",
    },
    Entry {
        measure: Measure::Resigned,
        key: "resigned_share",
        label: "Resigned",
        unit: Unit::Share,
        definition: "The share of testers' games that one side gave up; they count as won.",
    },
    Entry {
        measure: Measure::Agreed,
        key: "agreed_share",
        label: "Agreed draws",
        unit: Unit::Share,
        definition: "The share of testers' games that were agreed drawn; they count as full boards.",
    },
];
