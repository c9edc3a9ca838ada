use pegline_rules::blizzard::Size;

use super::*;
use crate::viewer::files::Source;
use crate::viewer::history::Undoing;
use crate::viewer::render::Part;
use crate::viewer::render::probe::Probe;
use crate::viewer::stage::{Pointing, Question, Transport};
use crate::viewer::testing::Rig;

fn on_show(rig: &Rig) -> &Storm {
    storm(rig.stage().script()).unwrap()
}

#[test]
fn blizzard_steps_by_phase_and_by_spell() {
    let mut rig = Rig::opening(Source::BlizzardExample);
    let game = on_show(&rig).game().clone();
    let first_spell = game.traces().next().unwrap().len();
    rig.apply(Transport::Start);
    rig.apply(Transport::Forward);
    assert_eq!((rig.step(), rig.stage().turns_begun()), (1, 1));
    rig.apply(Transport::NextTurn);
    assert_eq!(
        (rig.step(), rig.headline()),
        (first_spell, format!("Score {}", game.tallies()[0].points()))
    );
    rig.apply(Transport::Forward);
    rig.apply(Transport::PreviousTurn);
    assert_eq!(rig.step(), first_spell);
    rig.apply(Transport::End);
    assert_eq!(rig.headline(), format!("Score {}", game.score()));
}

#[test]
fn spells_are_cast_hinted_undone_and_limited() {
    let mut rig = Rig::on_board(4, 4);
    rig.apply(Deal(Size::clamped(7), 3));
    rig.apply(Question::Hint);
    let board = on_show(&rig).resting_marbles(rig.stage().playhead()).unwrap();
    assert_eq!(on_show(&rig).advised_spell(rig.theatre.sight()), Some(board.best_spell()));

    [[0, 1], [0, 1]].into_iter().for_each(|change| rig.apply(Pointing::Move(change)));
    let aimed = on_show(&rig).aimed_spell(rig.theatre.sight()).unwrap();
    assert_eq!((aimed.direction().number(), aimed.reach()), (1, 2));
    rig.apply(Pointing::Click);
    rig.settle();
    assert_eq!(
        (rig.headline(), on_show(&rig).advised_spell(rig.theatre.sight())),
        (format!("Score {}", board.preview(aimed).points()), None)
    );
    rig.apply(Undoing::Undo);
    assert_eq!(on_show(&rig).resting_marbles(rig.stage().playhead()), Some(board));

    for _ in 0..101 {
        rig.apply(Pointing::Click);
        rig.settle();
    }
    assert_eq!((rig.listed()[0].1, rig.notice()), (100, "A game has at most 100 spells."));
}

#[test]
fn each_settled_phase_of_blizzard_shows_its_marbles() {
    let (mut rig, mut scene) = (Rig::opening(Source::BlizzardExample), Probe::new());
    let storm = on_show(&rig).clone();
    rig.apply(Transport::Start);
    for step in 1..=rig.stage().script().steps() {
        rig.apply(Transport::Forward);
        rig.advance(0.3);
        rig.draw(&mut scene);
        rig.settle();
        let marbles = rig.draw(&mut scene)[0].get(&Part::solid("marble")).map_or(0, Vec::len);
        assert_eq!(marbles, storm.phase(step).unwrap().after.iter().flatten().count());
    }
}
