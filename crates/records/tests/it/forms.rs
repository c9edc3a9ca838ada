//! An ordinary file gives the clean file's result.

use pegline_records::pegs::{Reader, Record, write_plain};
use pegline_rules::pegs::{Colour, Game, Params, RowKind};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::messy::{Encoding, any_mess};
use crate::{SHORT, Trickle, WON, options, read, seeded, try_read, verdicts};

pub(crate) fn any_game(boards: Vec<Params>) -> impl Strategy<Value = Game> {
    (select(boards), prop::collection::vec(any::<Index>(), 1..70)).prop_map(|(params, picks)| {
        let mut game = Game::new(params);
        for pick in picks.iter().take(params.cell_count()) {
            let free: Vec<_> = game.free_pegs().collect();
            game.play(*pick.get(&free)).unwrap();
        }
        game
    })
}

fn any_games() -> impl Strategy<Value = Vec<Game>> {
    let shapes = (0..15).map(|seed| Params::deal(8, seed));
    prop::collection::vec(any_game(Params::all().chain(shapes).collect()), 1..4)
}

fn plain(games: &[Game]) -> Vec<u8> {
    let records: Vec<_> = games.iter().map(|game| Record::from_game(game, None)).collect();
    let mut log = Vec::new();
    assert_eq!(write_plain(&mut log, &records).unwrap(), games.len());
    log
}

pub(crate) fn sound_games(records: &[Record]) -> Vec<Game> {
    assert_eq!(records.iter().find_map(|record| record.error().or(record.warning())), None);
    records.iter().map(|record| record.game().unwrap()).collect()
}

fn titles(log: impl AsRef<[u8]>) -> Vec<String> {
    read(log).iter().map(|record| record.title().unwrap_or("-").to_owned()).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_is_read(games in any_games()) {
        let records = read(plain(&games));
        for (record, game) in records.iter().zip(&games) {
            prop_assert_eq!(record.winning_rows(), game.win().map_or(&[][..], |win| win.rows()));
        }
        prop_assert_eq!(sound_games(&records), games);
    }

    #[test]
    fn a_messy_log_reads_like_the_clean_one(games in any_games(), mess in any_mess(), step in 1..50usize) {
        let log = mess.apply(&plain(&games));
        let records = read(&log);
        prop_assert_eq!(sound_games(&records), games);
        prop_assert_eq!(try_read(Trickle(&log, step), "").unwrap(), records);
    }

    #[test]
    fn numbers_may_wrap_anywhere(games in any_games(), width in select(&[1, 4, 5, 6, 7, 20])) {
        let log = String::from_utf8(plain(&games)).unwrap();
        let numbers: Vec<_> = log.split_whitespace().collect();
        let lines: Vec<_> = numbers.chunks(width).map(|line| line.join(" ")).collect();
        prop_assert_eq!(sound_games(&read(lines.join("\n"))), games);
    }
}

#[test]
fn only_the_contest_boards_are_written_with_a_bare_n() {
    let log = "4x4x4 3 1 1 1  8×8×8 8 1 8 8  5X4X2-E4-c3 3 1 5 3";
    let written = "4 3 1\n1 1\n8x8x8 8 1\n8 8\n5x4x2-c3-e4 3 1\n5 3\n0 0 0\n";
    assert_eq!(plain(&sound_games(&read(log))), written.as_bytes());
}

#[test]
fn a_line_may_be_far_longer_than_the_buffer() {
    let log = WON.repeat(8000).replace('\n', " ");
    for encoding in [Encoding::Utf8, Encoding::Utf16Le] {
        let records = read(encoding.encode(&log));
        assert_eq!(verdicts(&records), vec!["Black 5"; 8000].join(", "));
        assert_eq!(records[7999].line(), 1);
    }
    assert_eq!(verdicts(&read(format!("# {log}\n{SHORT}"))), "Draw");
}

#[test]
fn the_text_above_a_game_is_its_name() {
    let cases = [
        ("Club night\nGame #3\n", "Game #3"),
        ("Final # a comment\n-----\nn m p\n", "Final"),
        ("\"Ann, \"\"the wall\"\"\",\"\",\"\"\n", "Ann, \"the wall\""),
        ("Round 2;;\n", "Round 2"),
        ("17\n", "17"),
        ("5x5x4\n", "5x5x4"),
        ("5x5x4 round 2\n", "5x5x4 round 2"),
        ("1 of 3\n", "1 of 3"),
        ("a\u{1b}[31mb\n", "a\u{fffd}[31mb"),
        ("# only a comment\n```\n", "-"),
        ("The end\n0 0 0\n", "-"),
    ];
    for (text, title) in cases {
        assert_eq!(titles(format!("{WON}{text}{SHORT}")), ["-", title]);
    }
    assert_eq!(verdicts(&read("n,m,p\n3,3,1\nX,Y\n1,1\nThe end")), "Draw");
}

#[test]
fn the_summary_tells_of_the_losers_late_row() {
    let facts = |log| {
        let won = read(log)[0].summary().victory().unwrap();
        (won.winner, won.move_number, won.row_kind, won.moves_after, won.loser_row_move)
    };
    assert_eq!(facts(WON), (Colour::Black, 5, Some(RowKind::Axis), 1, Some(6)));
    let no_reply = "3 3 7 1 1 2 2 1 1 2 2 1 1 3 1 2 2";
    assert_eq!(facts(no_reply), (Colour::Black, 5, Some(RowKind::Axis), 2, None));
}

#[test]
fn what_saving_would_lose_is_counted_and_left_out() {
    let shortened = WON.replace("3 3 6", "3 3 7") + "9 9\n";
    let log = format!("Heading\nOne # note\n{WON}Two\n3 3 2\n1 1\n{shortened}");
    let mut reader = Reader::new(log.as_bytes(), options(""));
    let mut records: Vec<_> = reader.by_ref().map(Result::unwrap).collect();
    assert_eq!(
        reader.losses().to_string(),
        "2 titles, 2 comments, 1 broken game and the last moves of 1 game"
    );

    records.push(Record::from_game(&Game::new(Params::default()), Some("No move yet")));
    let mut saved = Vec::new();
    assert_eq!(write_plain(&mut saved, &records).unwrap(), 2);
    assert_eq!(String::from_utf8(saved).unwrap(), format!("{WON}{WON}0 0 0\n"));
}
