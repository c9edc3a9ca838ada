use pegline_engine::Level;
use pegline_players::Kind;
use pegline_rules::pegs::Colour;

use super::note::NoteForm;
use super::*;
use crate::viewer::files::{Extent, Filing, Source};
use crate::viewer::history::Undoing;
use crate::viewer::jobs::JobOwner;
use crate::viewer::mode::Mode;
use crate::viewer::play::{Computer, Playing, Seat};
use crate::viewer::stage::Transport;
use crate::viewer::testing::Rig;

const GAME: &str = "1. a1 b2 2. a1 b2 3. a1 c3 4. a1 1-0";

#[test]
fn another_move_starts_a_variation_and_the_verdict_stays() {
    let mut rig = Rig::replaying(GAME, 4);
    rig.drop_on(&[(1, 1)]);
    assert_eq!((rig.moves(), rig.headline()), (GAME.into(), "White to move".into()));
    rig.drop_on(&[(2, 2), (4, 4), (2, 2)]);
    assert_eq!(rig.moves(), "1. a1 b2 2. a1 b2 3. a1 c3 (3... b2 4. d4 b2) 4. a1 1-0");
    assert_eq!(rig.headline(), "Not played: White wins on move 8");
    assert_eq!((rig.mode, rig.listed().len()), (Mode::Replay, 1));
    rig.apply(Exploring::BackToGame);
    rig.apply(Transport::End);
    assert_eq!(rig.headline(), "Black wins on move 7");
}

#[test]
fn keys_go_round_the_choices_and_back_to_each_branch() {
    let mut rig = Rig::replaying("1. a1 b2 (1... c3 2. d4 (2. a2 a3)) (1... d1) 2. a1 *", 0);
    let after = |rig: &mut Rig, action| {
        rig.apply(action);
        rig.line()
    };
    for line in ["a1 c3", "a1 d1", "a1 b2", "a1 c3"] {
        assert_eq!(after(&mut rig, Exploring::NextVariation), line);
    }
    rig.apply(Transport::Forward);
    assert_eq!(after(&mut rig, Exploring::NextVariation), "a1 c3 a2");
    rig.apply(Transport::End);
    assert_eq!(after(&mut rig, Exploring::BackToBranch), "a1 c3");
    assert_eq!(after(&mut rig, Exploring::BackToBranch), "a1");
}

#[test]
fn promoting_and_deleting_can_be_undone_and_redone() {
    let tree = "1. a1 b2 (1... c3) (1... d1 2. d2) *";
    let mut rig = Rig::replaying(tree, 1);
    rig.apply(Exploring::Go(4));
    let mut states = vec![rig.moves()];
    rig.apply(Exploring::Promote);
    states.push(rig.moves());
    rig.apply(Exploring::Promote);
    let yes = rig.yes();
    rig.apply(yes);
    states.push(rig.moves());
    rig.apply(Exploring::NextVariation);
    rig.apply(Exploring::Delete);
    assert_eq!(
        states[1..],
        ["1. a1 b2 (1... d1 2. d2) (1... c3) *", "1. a1 d1 (1... b2) (1... c3) 2. d2 *"]
    );
    let last = rig.moves();
    assert_eq!((last.as_str(), rig.line().as_str()), ("1. a1 d1 (1... c3) 2. d2 *", "a1"));

    for state in states.iter().rev() {
        rig.apply(Undoing::Undo);
        assert_eq!(rig.moves(), *state);
    }
    (0..3).for_each(|_| rig.apply(Undoing::Redo));
    assert_eq!(rig.moves(), last);
}

#[test]
fn a_long_variation_is_folded_until_it_is_entered() {
    let mut rig = Rig::replaying("1. a1 (1. b1 b2 2. b3 b4 3. c1) (1. d1 d2) *", 0);
    let rows = |rig: &Rig| Vec::from_iter(rig.explorer.rows().unwrap().iter().map(|it| it.folded));
    assert_eq!(rows(&rig), [0, 4, 0, 0]);
    rig.apply(Exploring::Go(1));
    assert_eq!(rows(&rig), [0; 8]);
}

#[test]
fn the_computer_takes_over_but_looking_back_does_not_set_it_off() {
    let mut rig = Rig::replaying(GAME, 5);
    let seat = Seat { computer: Some(Computer::Own(Kind::Level(Level::Strong))), seconds: 0.1 };
    rig.apply(Playing::Seat(Colour::White, seat));
    rig.run(Playing::TakeOver(Colour::White));
    assert_eq!(rig.line(), "a1 b2 a1 b2 a1 a1");
    rig.drop_on(&[(4, 4)]);
    rig.work_until(|session| session.thought().is_none());
    assert_eq!(rig.step(), 8);
    rig.apply(Transport::Seek(3));
    assert_eq!(rig.inquiries(), []);
}

#[test]
fn a_note_shows_at_its_move_and_survives_playing_on() {
    let mut rig = Rig::on_board(4, 4);
    rig.drop_on(&[(1, 1), (2, 2)]);
    rig.apply(Exploring::AskForNote);
    rig.desk.form::<NoteForm>().unwrap().text = "Bold {really}".into();
    let answer = rig.desk.form::<NoteForm>().unwrap().answer();
    rig.apply(answer);
    assert_eq!(rig.stage().marks().note.as_deref(), Some("Bold {really}"));
    rig.drop_on(&[(4, 4)]);
    assert_eq!(rig.stage().marks().note, None);

    rig.apply(Mode::Play);
    rig.apply(Undoing::Undo);
    rig.drop_on(&[(3, 3)]);
    assert_eq!(rig.moves(), r"1. a1 c3 (1... b2 {Bold \{really\}} 2. d4) *");
}

#[test]
fn what_is_copied_pastes_as_the_same() {
    let mut rig = Rig::replaying("{Why} 1. a1 b2 (1... c3 2. d4) *", 0);
    rig.apply(Exploring::Go(2));
    let tree = rig.moves();
    let texts = [Extent::Position, Extent::Game].map(|extent| {
        rig.apply(Filing::Copy(extent));
        rig.desk.take_copied().unwrap()
    });
    let pasted = texts.map(|text| Rig::opening(Source::pasted(&text)).moves());
    assert_eq!(pasted, ["1. a1 c3 *", &tree]);
}
