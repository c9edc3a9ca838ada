//! Blizzard files.

use pegline_records::{ReadError, blizzard};
use pegline_rules::blizzard::{Board, Game, Size};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::messy::any_mess;
use crate::{WON, seeded, try_read};

const SMALL: &str = "3 2\n0 0 0\n2 0 2\n2 1 2\n2 1\n3 1\n";

fn any_game() -> impl Strategy<Value = Game> {
    let picks = prop::collection::vec(any::<Index>(), 1..10);
    (select(&[3, 5, 9, 49]), any::<u64>(), any::<Index>(), picks).prop_map(
        |(n, seed, fill, picks)| {
            let size = Size::clamped(n);
            let marbles =
                Board::deal(size, seed).marbles()[..fill.index(size.cell_count() + 1)].to_vec();
            let mut game = Game::new(Board::new(size, marbles).unwrap());
            let spells: Vec<_> = size.spells().collect();
            for pick in picks {
                game.cast(*pick.get(&spells)).unwrap();
            }
            game
        },
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn what_is_written_is_read_in_any_form(game in any_game(), mess in any_mess()) {
        let mut clean = Vec::new();
        blizzard::write(&mut clean, &game).unwrap();
        for file in [mess.apply(&clean), clean] {
            let record = blizzard::read(&file[..], None).unwrap();
            prop_assert_eq!((&record.game, record.warnings.len()), (&game, 0));
            let as_pegs = try_read(&file[..], "");
            prop_assert!(matches!(as_pegs, Err(ReadError::IsBlizzard)), "{as_pegs:?}");
        }
    }
}

#[test]
fn each_fault_has_its_line_and_cause() {
    let cases = [
        ("3 2\n", "4 2\n", "line 1: N is 4, but must be odd"),
        ("3 2\n", "51 2\n", "line 1: N is 51"),
        ("3 2\n", "3 0\n", "line 1: M is 0"),
        ("3 2\n", "3 101\n", "line 1: M is 101"),
        ("3 2\n", "3 l\n", "line 1: `3 l` is not a header"),
        ("3 2\n", "3 3\n", "line 1: the header says 3 spells, but the file has 2"),
        ("3 2\n", "3 1\n", "line 6: the header says 1 spell, but more numbers follow"),
        ("2 0 2", "2 0", "line 3: a row has 3 numbers, but this line has 2"),
        ("2 0 2", "2 0 2 1", "line 3: a row has 3 numbers, but this line has 4"),
        ("2 0 2", "2 1 2", "line 3: there is a marble in the centre"),
        ("2 0 2", "2 0 4", "line 3: there is no marble 4"),
        ("2 0 2", "2 0 -2", "line 3: -2 is negative"),
        ("2 0 2", "2 O 2", "line 3: `O` is not a whole number"),
        ("2 1 2", "2 0 2", "line 4: there is a gap in the spiral"),
        ("2 1 2\n2 1\n3 1\n", "", "line 1: N is 3, but the grid has 2 rows"),
        ("3 1\n", "5 1\n", "line 6: the direction is 5"),
        ("3 1\n", "3 2\n", "line 6: the reach is 2, but must be from 1 to 1"),
        ("3 1\n", "3\n", "line 6: a spell has 2 numbers"),
    ];
    for (sound, broken, message) in cases {
        let error = blizzard::read(SMALL.replace(sound, broken).as_bytes(), None).unwrap_err();
        assert!(error.to_string().starts_with(message), "{broken}: {error}");
    }
}

#[test]
fn a_starting_run_of_four_is_played_with_a_warning() {
    let record =
        blizzard::read("Four\n3 1 # note\n0 0 0\n2 0 0\n2 2 2\nSpells:\n1 1\n".as_bytes(), None)
            .unwrap();
    assert_eq!((record.game.score(), record.warnings[0].line()), (8, 4));
    assert_eq!(record.title.as_deref(), Some("Four"));
    assert_eq!(record.losses.to_string(), "1 title and 2 comments");
}

#[test]
fn each_reader_knows_the_others_files() {
    for log in [WON, &WON.replace('\n', " "), "a1 b2\n", "12\n12 3 15 0\n", "3 3 9\n1 1\n"] {
        assert!(matches!(blizzard::read(log.as_bytes(), None), Err(ReadError::IsPegs)), "{log}");
    }
    assert!(matches!(try_read(SMALL.as_bytes(), "index"), Err(ReadError::IsBlizzard)));
    let broken = SMALL.replace("2 0 2", "2 1 2");
    assert!(matches!(try_read(broken.as_bytes(), ""), Err(ReadError::IsBlizzard)));
}

#[test]
fn a_game_without_a_spell_is_not_written() {
    let mut file = Vec::new();
    assert!(blizzard::write(&mut file, &Game::new(Board::deal(Size::clamped(3), 1))).is_err());
    assert!(file.is_empty());
}
