use pegline_engine::{Limits, Mistake};

use super::puzzle::Puzzle;
use super::*;
use crate::viewer::action::Effects;
use crate::viewer::files::Source;
use crate::viewer::games::pegs::{self, aids::THREATS};
use crate::viewer::jobs::JobOwner;
use crate::viewer::library::Browsing;
use crate::viewer::stage::{Overlay, Pointing, Transport, Turn, Worth};
use crate::viewer::testing::Rig;
use crate::viewer::variations::Exploring;

/// Where the advised ball would land.
fn better(rig: &Rig) -> Option<String> {
    let (advice, game) = (rig.stage().marks().advice.as_ref()?, rig.position()?);
    let peg = game.params().peg(advice.better.x, advice.better.y)?;
    Some(game.truncated(advice.after).landing(peg).ok()?.to_string())
}

#[test]
fn a_hint_shows_the_winning_move_until_the_position_changes() {
    let mut rig = Rig::on_figure(2, 5);
    rig.run(Question::Hint);
    let won = pegs::advised_win(&rig.theatre).unwrap();
    assert_eq!((better(&rig).unwrap(), won.winning_rows().len()), ("(3, 3, 1)".into(), 1));
    rig.apply(Transport::Back);
    assert!(better(&rig).is_none());
}

#[test]
fn the_forced_win_is_walked_through() {
    let mut rig = Rig::on_board(4, 3);
    rig.run(Question::ForcedWin);
    assert_eq!(rig.notice(), "Proven: Black wins by force on move 5, and no sooner.");
    assert_eq!(rig.step(), 1);
    rig.apply(Transport::End);
    assert_eq!(rig.headline(), "Black wins on move 5");

    rig.apply(Transport::Seek(3));
    assert_eq!(rig.commentary(), "Black makes a double threat: White can block only one.");
    assert!(rig.theatre.sight().overlays.threats && !rig.settings().overlays.threats);
    rig.apply(Overlay::Toggle(THREATS));
    assert!(!rig.theatre.sight().overlays.threats);
}

#[test]
fn a_sample_game_is_played_to_its_end_on_the_chosen_board() {
    let mut rig = Rig::on_board(5, 4);
    rig.run(Question::SampleGame);
    rig.settle();
    assert!(rig.position().unwrap().is_over());
    assert_eq!((rig.params().name(), rig.listed().len()), ("5x5x5,4".into(), 0));
}

#[test]
fn a_review_leads_from_mistake_to_mistake_and_shows_the_better_move() {
    let mut rig = Rig::on_figure(2, 4);
    rig.run(Reviewing::Toggle);
    rig.apply(Reviewing::NextMistake);
    assert_eq!(rig.step(), 5);
    assert_eq!(better(&rig).unwrap(), "(3, 3, 1)");
    rig.apply(Browsing::Next);
    assert!(rig.reviewer.review(rig.stage()).is_none() && rig.inquiries().len() == 1);
}

#[test]
fn a_missed_row_behind_other_balls_takes_the_focus() {
    let log = include_str!("../../../docs/pictures/crowded.txt");
    let mut rig = Rig::opening(Source::pasted(log));
    let before_the_win = rig.stage().script().climax() - 1;
    rig.apply(Transport::Seek(before_the_win));
    rig.settle();
    assert_eq!(rig.stage().focus(), 0.0);
    rig.run(Question::Hint);
    rig.settle();
    assert_eq!(rig.stage().focus(), 1.0);
    rig.apply(Transport::Back);
    rig.settle();
    assert_eq!(rig.stage().focus(), 0.0);
}

/// Black has three on the first peg, and White overlooks that. Then Black does too.
const OVERLOOKED: &str = "1. a1 b2 2. a1 b2 3. a1 c3 4. d4 d1 5. d2 b2 6. a1 1-0";

fn point(rig: &mut Rig, x: usize, y: usize) {
    let peg = rig.params().peg_from_one(x, y).unwrap();
    rig.apply(Pointing::At(Some(peg.into())));
}

#[test]
fn a_line_is_told_as_threats_blocks_and_the_double_threat() {
    let mut rig =
        Rig::replaying("1. d4 (1. a1 a1 2. b1 b1 3. c1 d1 4. c2 a4 5. c3 c4 6. b2 d2 7. b3) *", 0);
    rig.apply(Exploring::Go(1));
    let mut told = |number| {
        rig.apply(Transport::Seek(number));
        rig.commentary()
    };
    assert_eq!(told(5), "Black threatens a row at (4, 1, 1).");
    assert_eq!(told(6), "White has to block at (4, 1, 1).");
    assert_eq!(told(7), "Black plays (3, 2, 1), with no threat yet.");
    assert_eq!(told(12), "White plays (4, 2, 1), and Black can win at (4, 4, 1).");
}

#[test]
fn values_come_best_first_and_stop_when_the_position_is_left() {
    let mut rig = Rig::replaying(OVERLOOKED, 5);
    rig.apply(Valuing::Toggle);
    rig.work_until(|session| !session.theatre.stage().marks().values.is_empty());
    let values = &rig.stage().marks().values;
    assert!(matches!(values[0], (spot, Worth::Chance(_)) if (spot.x, spot.y) == (0, 0)));
    assert_eq!(values.iter().filter(|it| it.1 == Worth::Loss(2)).count(), 15);
    rig.apply(Transport::End);
    assert_eq!((rig.inquiries(), rig.stage().marks().values.len()), (vec![], 0));
}

#[test]
fn a_proven_position_rests_and_a_click_walks_through_its_line() {
    let mut rig = Rig::opening(Source::pasted("3 3 2\n1 1\n1 1\n"));
    rig.apply(Transport::Start);
    rig.run(Valuing::Toggle);
    assert_eq!(rig.stage().marks().values[0].1, Worth::Win(9));
    point(&mut rig, 2, 2);
    let line = rig.stage().marks().preview.len();
    rig.apply(Pointing::Click);
    assert_eq!(
        (rig.moves().as_str(), rig.stage().script().turns()),
        ("1. a1 (1. b2) 1... a1 *", line)
    );
    rig.apply(Transport::End);
    assert!(rig.headline().starts_with("Not played: ") && rig.position().unwrap().is_over());
    assert_eq!(rig.explorer.rows().unwrap().len(), 2 + line);
}

#[test]
fn pointing_at_an_unproven_move_previews_what_would_follow() {
    let mut rig = Rig::replaying(OVERLOOKED, 0);
    rig.apply(Valuing::Toggle);
    point(&mut rig, 4, 4);
    rig.work_until(|session| session.theatre.stage().marks().preview.len() > 1);
    let preview = &rig.stage().marks().preview;
    assert_eq!((preview.len(), preview[0].x, preview[0].y), (4, 3, 3));
}

#[test]
fn a_mistake_is_tried_again_until_it_is_right() {
    let mut rig = Rig::replaying(OVERLOOKED, 0);
    rig.run(Reviewing::Toggle);
    rig.apply(Effects::of(Transport::Seek(6)).and(Reviewing::TryAgain));
    assert_eq!((rig.step(), rig.stage().marks().advice.is_none()), (5, true));
    let mut answer = |peg| {
        rig.drop_on(&[peg]);
        (rig.quiz.attempt.grade.clone().unwrap().words, rig.step())
    };
    let as_played = "No: after (3, 3, 1), Black still wins at once. That is what was played.";
    assert_eq!(answer((3, 3)), (as_played.into(), 5));
    assert_eq!(answer((1, 1)), ("Yes: (1, 1, 4) blocks the row.".into(), 6));
    rig.apply(Quizzing::Leave);
    assert_eq!((rig.moves().as_str(), rig.step(), rig.quiz.is_on()), (OVERLOOKED, 6, false));
}

#[test]
fn a_blunder_is_graded_by_the_engine() {
    let mut rig = Rig::on_board(3, 3);
    let position = rig.position().unwrap();
    let candidates = pegline_engine::analyse(&position, &Limits::nodes(1 << 20), |_| {}).candidates;
    let [best, worst] = [0, 8].map(|rank| candidates[rank].peg);
    let (game_name, kind) = ("Game".into(), Mistake::Blunder);
    let puzzle = Puzzle { entry: None, game_name, position, kind, better: best, played: worst };
    rig.apply(Quizzing::Start(vec![puzzle]));
    rig.run(Turn(worst.into()));
    assert!(rig.quiz.attempt.grade.as_ref().unwrap().words.contains("loses within"));
    rig.run(Turn(best.into()));
    assert!(
        rig.quiz.attempt.grade.as_ref().unwrap().words.ends_with("wins within 9 moves (proven).")
    );
}

#[test]
fn each_missed_row_of_a_log_is_one_puzzle_and_only_first_tries_count() {
    let game = format!("[Board \"4,4\"]\n{OVERLOOKED}\n\n");
    let mut rig = Rig::opening(Source::pasted(&game.repeat(2)));
    rig.apply(Quizzing::MissedWins);
    rig.drop_on(&[(2, 1), (1, 1)]);
    assert_eq!(rig.headline(), "Black wins on move 7");
    rig.apply(Quizzing::Next);
    rig.drop_on(&[(1, 1)]);
    assert!(rig.quiz.puzzles.iter().map(|it| it.1).eq([Some(false), Some(true)]));
    rig.apply(Browsing::Next);
    assert!(!rig.quiz.is_on());
}

#[test]
fn the_review_is_written_into_the_tree_once() {
    let mut rig = Rig::replaying(OVERLOOKED, 0);
    rig.run(Reviewing::Toggle);
    rig.apply(Reviewing::Write);
    let written = rig.moves();
    assert!(
        written.contains("d4 {Black misses a win at (1, 1, 4) (proven).} (4. a1)"),
        "{written}"
    );
    rig.apply(Reviewing::Write);
    assert_eq!(rig.moves(), written);
}
