use pegline_lab::Measure;

use super::Term;

impl Term for Measure {
    fn entry(self) -> (&'static str, &'static str) {
        match self {
            Self::ForcedWin => {
                ("Forced win on move", "The move by which one side wins whatever the other does.")
            }
            Self::NoWinWithin => (
                "No forced win within",
                "On an unsolved board, the number of moves within which neither side can \
                 force a win; it says nothing about later moves.",
            ),
            Self::BlackScore => (
                "Black's score",
                "Black's wins as a share of all finished games, a draw counting half; 50% is \
                 even.",
            ),
            Self::BlackShare => (
                "Black's share of wins",
                "Black's wins as a share of the games that somebody won; 50% is even.",
            ),
            Self::BlackWins => ("Black wins", "Black's wins as a share of all finished games."),
            Self::WhiteWins => ("White wins", "White's wins as a share of all finished games."),
            Self::Draws => {
                ("Draws", "The share of finished games that filled the board with no winner.")
            }
            Self::Length => {
                ("Moves a game", "The mean number of moves up to the win or the full board.")
            }
            Self::Fill => (
                "Board filled",
                "The mean share of the board's places that hold a ball at the end.",
            ),
            Self::Balls => (
                "Balls needed",
                "The balls that a set needs, half of each colour, for 99% of the games to \
                 finish; of several players, the most that any needs.",
            ),
            Self::Skill => (
                "Better player scores",
                "The score against the level below, or on a curve against a quarter of the \
                 effort; at 50% skill does not pay.",
            ),
            Self::LeadChanges => (
                "Lead changes",
                "How often in ten moves the lead passes to the other side, a lead being an \
                 expected score of 60% or more.",
            ),
            Self::Comebacks => (
                "Comebacks",
                "The share of wins in which the loser had the lead a quarter, half or three \
                 quarters of the way through.",
            ),
            Self::Suspense => (
                "Open until",
                "The share of a game that passes before the winner's expected score reaches \
                 75% for good; a draw counts as 100%.",
            ),
            Self::ForcedMoves => (
                "Forced moves",
                "The share of a game's moves at which the player could complete a row or had \
                 to block one.",
            ),
            Self::AxisWins => (
                "Straight rows",
                "The share of wins made along an axis; of several rows at once, the easiest \
                 to see counts.",
            ),
            Self::PlaneWins => {
                ("Plane diagonals", "The share of wins made on a diagonal of a plane.")
            }
            Self::SpaceWins => (
                "Space diagonals",
                "The share of wins made on a diagonal through all three dimensions.",
            ),
            Self::AfterSwap => (
                "With swap rule",
                "The score of whoever drops the first ball, on the same board under the swap rule.",
            ),
            Self::AfterBan => (
                "With openings banned",
                "Black's score when the strongest third of the openings are banned.",
            ),
            Self::FindsWin => (
                "Finds forced win",
                "On a solved board, how often the level beats the strong level by the move \
                 that the solver proved.",
            ),
            Self::Distinct => (
                "Distinct games",
                "The number of different move sequences, as a share of the first thousand \
                 games.",
            ),
            Self::Depth => (
                "Search depth",
                "How many moves ahead the players looked on average, where they had to \
                 search.",
            ),
            Self::Abandoned => (
                "Abandoned",
                "The share of testers' games that were left with no winner and room to play on, \
                 and neither resigned nor agreed.",
            ),
            Self::MissedEnd => {
                ("Played past the win", "The share of won games in which the players played on.")
            }
            Self::PlayedOn => (
                "Moves played on",
                "The mean number of moves after the win, in the games that were played on.",
            ),
            Self::MissedWins => (
                "Missed wins",
                "The share of rows that could be completed and were not, at the first chance.",
            ),
            Self::MissedBlocks => (
                "Missed blocks",
                "The share of rows that had to be blocked and were not, at the first chance.",
            ),
            Self::Minutes => (
                "Minutes a game",
                "The mean number of moves, at the study's time a move; for testers who were timed, \
                 their own mean time.",
            ),
            Self::WithoutCentre => (
                "With no centre peg",
                "Black's score on the same board with its centre peg left out.",
            ),
            Self::MirrorScore => (
                "Mirroring scores",
                "The score of a White who plays opposite Black's last ball, unless a row \
                 is at stake at once.",
            ),
            Self::OnTopScore => (
                "Playing on top scores",
                "The score of a White who plays on top of Black's last ball, unless a row \
                 is at stake at once.",
            ),
            Self::Fun => ("Fun", "The mean of the testers' ratings, from 0 to 100."),
            Self::SecondsAMove => {
                ("Seconds a move", "The mean over the timed games of their time for a move.")
            }
            Self::Resigned => (
                "Resigned",
                "The share of testers' games that one side gave up; they count as won.",
            ),
            Self::Agreed => (
                "Agreed draws",
                "The share of testers' games that were agreed drawn; they count as full boards.",
            ),
        }
    }
}
