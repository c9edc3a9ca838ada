//! Seeded random actions of every kind, sensible or not.

use std::path::Path;

use pegline_engine::Level;
use pegline_lab::{Criterion, Measure, Players, Weights};
use pegline_records::pegs::Notation;
use pegline_rules::blizzard::{Position, Size};
use pegline_rules::pegs::Colour;
use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::look::Vantage;

fn one_of<T>(rng: &mut ChaCha8Rng, options: impl IntoIterator<Item = T>) -> T {
    options.into_iter().choose(rng).expect("there are options")
}

/// Files are read and written in `folder` only. Pictures are left out: they need the real program.
pub(in crate::viewer) fn action(rng: &mut ChaCha8Rng, model: &Model, folder: &Path) -> Action {
    let board = one_of(rng, Params::all());
    let small = rng.random_range(0..9);
    let nudge = [0; 2].map(|_| rng.random_range(-1..=1_i8).into());
    let entry = model.library.entries().iter().choose(rng).map(|entry| entry.id);
    let speed = one_of(rng, SPEEDS);
    match rng.random_range(0..24) {
        0..=2 => transport(rng).into(),
        3 => camera(rng).into(),
        4 => {
            use Overlay::*;
            one_of(
                rng,
                [Focus, Spread, Threats, Numbers, Heat, TopLayer(small), HideLayer, ShowLayer],
            )
            .into()
        }
        5 | 6 => browsing(rng, entry).into(),
        7 | 8 => playing(rng).into(),
        9 => filing(rng, model, folder).into(),
        10 | 11 => comparing(rng).into(),
        12 | 13 => one_of(rng, [Mode::Replay, Mode::Play, Mode::Play, Mode::Compare]).into(),
        14 => one_of(
            rng,
            [
                Action::SetBoard(board),
                Action::Resize(nudge),
                Action::Deal(Size::clamped(2 * small), 1),
            ],
        ),
        15 | 16 => {
            let square = Position { row: small, column: rng.random_range(0..9) };
            let targets = [
                Target::Peg(one_of(rng, board.pegs())),
                Target::Cell(one_of(rng, board.cells())),
                Target::Square(square),
            ];
            Action::Point(one_of(rng, targets.map(Some).into_iter().chain([None])))
        }
        17 | 18 => Action::MovePointer(nudge),
        19..=21 => Action::Activate,
        22 => one_of(rng, [Drawer::Moves, Drawer::Layers, Drawer::Table]).into(),
        _ => {
            use Action::*;
            let dialogs = [
                Dialog::Help,
                Dialog::Settings,
                Dialog::Paste,
                Dialog::Pin,
                Dialog::Recover,
                Dialog::Write(Output::Game),
            ];
            let (dialog, quality) =
                (one_of(rng, dialogs), one_of(rng, [Quality::Low, Quality::High]));
            let answer = one_of(rng, [Recovering::Restore, Recovering::Discard]);
            let dismiss = model.notices.first().cloned().map_or(Escape, DismissNotice);
            let others =
                [SetSpeed(speed), Faster, Slower, SetQuality(quality), ToggleReview, NextMistake];
            one_of(
                rng,
                others.into_iter().chain([
                    Show(dialog),
                    Recover(answer),
                    Escape,
                    dismiss,
                    SetVisible(small > 1),
                ]),
            )
        }
    }
}

fn transport(rng: &mut ChaCha8Rng) -> Transport {
    use Transport::*;
    let step = rng.random_range(0..40);
    one_of(rng, [PlayOrPause, Forward, Back, NextTurn, PreviousTurn, Start, End, Seek(step)])
}

fn camera(rng: &mut ChaCha8Rng) -> Steering {
    let [change, other] = [0; 2].map(|_| rng.random_range(-200.0..200.0_f32));
    let vantage = one_of(rng, [Vantage::Corner, Vantage::Front, Vantage::Top]);
    one_of(
        rng,
        [
            Steering::Turn([change, other]),
            Steering::Pan([change, other]),
            Steering::Zoom(change.abs() / 50.0),
            Steering::Go(vantage),
            Steering::Reset,
        ],
    )
}

fn browsing(rng: &mut ChaCha8Rng, entry: Option<EntryId>) -> Browsing {
    use Browsing::*;
    let ruling = one_of(rng, Ruling::ALL.map(Some).into_iter().chain([None; 5]));
    let (column, turn) =
        (one_of(rng, Column::ALL), one_of(rng, [None, Some(0), Some(3), Some(500)]));
    let of_entry =
        entry.into_iter().flat_map(|id| [Select(id, turn), Select(id, None), Discard(id)]);
    one_of(
        rng,
        of_entry.chain([
            Next,
            Previous,
            Filter(super::Filter { ruling, ..Default::default() }),
            SortBy(column),
            CloseLogs,
        ]),
    )
}

fn playing(rng: &mut ChaCha8Rng) -> Playing {
    use Playing::{Hint, NewGame, Redo, SampleGame, ShowForcedWin, Undo};
    let level = one_of(rng, Level::ALL);
    let seat = one_of(
        rng,
        [Seat::Person, Seat::Person, Seat::Level(level), Seat::Engine { seconds: 0.01 }],
    );
    let colour = one_of(rng, Colour::ALL);
    one_of(
        rng,
        [NewGame, Undo, Undo, Redo, Playing::Seat(colour, seat), Hint, ShowForcedWin, SampleGame],
    )
}

fn filing(rng: &mut ChaCha8Rng, model: &Model, folder: &Path) -> Filing {
    use Filing::*;
    let path = folder.join(one_of(rng, ["a", "b", "missing/c"]));
    let texts = ["3 3 2\n1 1\n9 9\n4 4 l5\n1 1\n", "a1 b2 c3\n", "\0"].map(Source::pasted);
    let source = one_of(
        rng,
        [Source::Figures, Source::BlizzardExample, Source::File(path.clone())]
            .into_iter()
            .chain(texts),
    );
    let format =
        Format { notation: *one_of(rng, Notation::ALL), params: one_of(rng, Params::all()) };
    let output = one_of(rng, [Output::Game, Output::List, Output::Study, Output::Report]);
    let opens = [
        Open(vec![source.clone()]),
        OpenAs(source.clone(), Format::default()),
        OpenAs(source, format),
    ];
    let others = [SetFormat(format), Write(output, path.clone()), Overwrite(output, path)];
    one_of(
        rng,
        opens
            .into_iter()
            .chain(others)
            .chain(model.activities.first().map(|activity| Cancel(activity.id))),
    )
}

fn comparing(rng: &mut ChaCha8Rng) -> Comparing {
    use Comparing::{
        Choose, Configure, Inspect, MoveSlideUp, NextSlide, Pin, Present, PreviousSlide,
    };
    use Comparing::{RemoveSlide, ReplayClosest, ReplayTypical, Run, SideBySide, Stop};
    let (board, index) = (one_of(rng, Params::all()), rng.random_range(0..4));
    let effort = Effort {
        games: std::num::NonZero::<u32>::MIN,
        seed: rng.random(),
        use_testers_rates: rng.random(),
    };
    let mut weights = Weights::default();
    *weights.of_mut(one_of(rng, Criterion::ALL)) = rng.random_range(0..3);
    weights.wanted_length = rng.random_range(5..99);
    let players = one_of(rng, Level::ALL.map(Players::Level).into_iter().chain([Players::Testers]));
    let choices = [
        Comparing::Measure(one_of(rng, Measure::all())),
        Comparing::Players(players),
        Comparing::Weights(weights),
    ];
    let boards = [Inspect(board), Choose(board), ReplayTypical(board), ReplayClosest(board)];
    let slides = [
        Pin("Look".into()),
        Comparing::PinAdvice("Missed".into()),
        RemoveSlide(index),
        MoveSlideUp(index),
        SideBySide,
        Present,
        NextSlide,
        PreviousSlide,
    ];
    one_of(
        rng,
        [
            Configure(effort),
            Run,
            Comparing::Replace(Successor::NewRun),
            Stop,
            Comparing::BackToMatrix,
        ]
        .into_iter()
        .chain(choices)
        .chain(boards)
        .chain(slides),
    )
}
