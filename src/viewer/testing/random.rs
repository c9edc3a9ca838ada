//! Seeded random actions of every kind, sensible or not.

use std::num::NonZero;
use std::path::Path;

use pegline_engine::Level;
use pegline_lab::{
    Audience, Brief, Chart, ChartKind, Content, Criterion, Measure, Players, Weights,
};
use pegline_players::Kind;
use pegline_records::pegs::{Notation, Options};
use pegline_rules::blizzard::Size;
use pegline_rules::pegs::{Colour, Params};
use pegline_toy::{Dimension, Length, Outline, Preset, Sizes, Toy, Unit};
use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use super::rig::Rig;
use crate::look::{Quality, SPEEDS, Vantage};
use crate::viewer::action::Effects;
use crate::viewer::analysis::{MOVES, Quizzing, Reviewing, Valuing};
use crate::viewer::charts::Charting;
use crate::viewer::compare::{self, Comparing, Effort, Listing, Page, Picking, Running};
use crate::viewer::desk::{Close, Escape};
use crate::viewer::export::Exporting;
use crate::viewer::files::{Extent, Filing, Selection, Source};
use crate::viewer::frame::SetQuality;
use crate::viewer::games::blizzard::Deal;
use crate::viewer::games::pegs::TOY;
use crate::viewer::games::pegs::aids::{DIMENSIONS, HEAT, LAYERS, NUMBERS, SPREAD, THREATS};
use crate::viewer::games::pegs::{Ruling, SetBoard};
use crate::viewer::history::Undoing;
use crate::viewer::jobs::{Hidden, Tracking};
use crate::viewer::library::{Browsing, Column, Editing, Filter, SUMMARY, TABLE};
use crate::viewer::mode::Mode;
use crate::viewer::play::{Computer, Playing, Seat};
use crate::viewer::present::{Presentation, Presenting};
use crate::viewer::recovery::Recovering;
use crate::viewer::shapes::SHAPES;
use crate::viewer::stage::{
    EntryId, Overlay, Pointing, Question, Resize, Spot, Steering, SwapSides, Transport, Viewing,
};
use crate::viewer::toy::Modelling;
use crate::viewer::variations::Exploring;

fn one_of<T>(rng: &mut ChaCha8Rng, options: impl IntoIterator<Item = T>) -> T {
    options.into_iter().choose(rng).expect("there are options")
}

/// One of several actions, of any types.
macro_rules! any {
    ($rng:ident: $($action:expr),+ $(,)?) => {{
        let options = [$(Effects::of($action)),+];
        one_of($rng, options)
    }};
}

/// Files are read and written in `folder` only. Pictures are left out: they need the real program.
pub(super) fn action(rng: &mut ChaCha8Rng, rig: &Rig, folder: &Path) -> Effects {
    let (board, small) = (board(rng), rng.random_range(0..9));
    let nudge = [0; 2].map(|_| rng.random_range(-1..=1_i8).into());
    let entry = rig.library.entries().choose(rng).map(|entry| entry.id);
    match rng.random_range(0..31) {
        0..=2 => transport(rng).into(),
        3 => camera(rng).into(),
        4 => {
            use Overlay::{HideLayer, ShowLayer, Toggle, ToggleFocus, TopLayer};
            let toggles = [SPREAD, THREATS, NUMBERS, HEAT, DIMENSIONS].map(Toggle);
            one_of(
                rng,
                toggles.into_iter().chain([ToggleFocus, TopLayer(small), HideLayer, ShowLayer]),
            )
            .into()
        }
        5 | 6 => browsing(rng, entry).into(),
        7 | 8 => playing(rng),
        9 => filing(rng, rig, folder),
        10 => comparing(rng),
        11 => presenting(rng),
        12 | 13 => one_of(rng, [Mode::Replay, Mode::Play, Mode::Play, Mode::Compare]).into(),
        14 => any!(rng: SetBoard(board), Resize(nudge), Deal(Size::clamped(2 * small), 1)),
        15 | 16 => {
            let anywhere = Spot { x: small, y: rng.random_range(0..9), z: None };
            let spots =
                [one_of(rng, board.pegs()).into(), one_of(rng, board.cells()).into(), anywhere];
            Pointing::At(one_of(rng, spots.map(Some).into_iter().chain([None]))).into()
        }
        17 | 18 => Pointing::Move(nudge).into(),
        19..=21 => Pointing::Click.into(),
        22 => one_of(rng, [MOVES, LAYERS, TABLE, SUMMARY, SHAPES, TOY]).into(),
        23 if rig.question().is_some() => rig.yes(),
        23 => any!(rng:
            Filing::Paste, Filing::AskWhere(Selection::Game), Exporting::Ask,
            Exporting::AskForProduct, Modelling::Ask(board),
            Presenting::AskForCaption, Recovering::Ask, Recovering::Restore, Recovering::Discard,
        ),
        24..=26 => any!(rng:
            Exploring::Go(3 * small), Exploring::BackToBranch, Exploring::BackToGame,
            Exploring::NextVariation, Exploring::Promote, Exploring::Delete, Exploring::AskForNote,
            Playing::TakeOver(one_of(rng, Colour::ALL)), Mode::Replay,
        ),
        27 => any!(rng:
            Editing::AskForDetails, Editing::AskToMend, Editing::Remove, Editing::RemoveListed,
            Undoing::Undo, Undoing::Redo, Filing::Copy(Extent::Position), Filing::Copy(Extent::Game),
        ),
        28 | 29 => any!(rng:
            Valuing::Toggle, Reviewing::TryAgain, Reviewing::Walk, Reviewing::Write,
            Quizzing::MissedWins, Quizzing::Next, Quizzing::Reveal, Quizzing::Leave,
        ),
        _ => any!(rng:
            Viewing::Speed(one_of(rng, SPEEDS)), Viewing::Faster, Viewing::Slower,
            SetQuality::Kept(one_of(rng, [Quality::Low, Quality::High])),
            Reviewing::Toggle, Reviewing::NextMistake, Escape, Hidden(small <= 1),
            rig.desk.notices().first().map(|notice| Close::Notice(notice.text.clone())),
        ),
    }
}

fn board(rng: &mut ChaCha8Rng) -> Params {
    if rng.random() {
        one_of(rng, Params::all())
    } else {
        [Params::deal, Params::deal_with_rules][rng.random_range(0..2)](
            Params::MAX_SIDE,
            rng.random(),
        )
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
    use Browsing::{AskToDiscard, CloseLogs, Discard, Next, Previous, Select, SortBy};
    let ruling = one_of(rng, Ruling::ALL.map(Some).into_iter().chain([None; 5]));
    let filter = Browsing::Filter(Filter { ruling, ..Filter::default() });
    let (column, turn) =
        (one_of(rng, Column::JUDGED), one_of(rng, [None, Some(0), Some(3), Some(500)]));
    let of_entry = entry
        .into_iter()
        .flat_map(|id| [Select(id, turn), Select(id, None), AskToDiscard(id), Discard(id)]);
    one_of(rng, of_entry.chain([Next, Previous, filter, SortBy(column), CloseLogs]))
}

fn playing(rng: &mut ChaCha8Rng) -> Effects {
    let seat = Seat {
        computer: Some(Computer::Own(one_of(rng, Kind::all()))).filter(|_| rng.random()),
        seconds: 0.01,
    };
    any!(rng:
        Playing::NewGame, SwapSides, Undoing::Undo, Undoing::Undo, Undoing::Redo,
        Playing::Seat(one_of(rng, Colour::ALL), seat),
        Question::Hint, Question::ForcedWin, Question::SampleGame,
    )
}

fn filing(rng: &mut ChaCha8Rng, rig: &Rig, folder: &Path) -> Effects {
    let path = folder.join(one_of(rng, ["a", "b.pegs", "missing/c"]));
    let tree = "[Board \"4,4\"]\n1. a1 b2 {Why} (1... c3 2. d4 (2. a2)) 2. a1 b2 3. a1 c3 4. d4 *";
    let texts = [tree, "3 3 2\n1 1\n9 9\n4 4 l5\n1 1\n", "a1 b2 c3\n", "\0"].map(Source::pasted);
    let others = [Source::Figures, Source::BlizzardExample, Source::File(path.clone())];
    let source = one_of(rng, others.into_iter().chain(texts));
    let (notation, board) = (*one_of(rng, Notation::ALL), Some(board(rng)));
    let options = || Options { notation, board, ..Options::default() };
    any!(rng:
        Filing::Open(vec![source.clone()]),
        Filing::OpenAs(source.clone(), Options::default()),
        Filing::Preview(source.clone(), options()),
        Filing::OpenAs(source, options()),
        Filing::SetOptions(options()),
        Filing::Changed { path: path.clone(), stamp: Default::default(), is_still: true },
        Filing::CloseLogs,
        Filing::Save(one_of(rng, [Selection::Game, Selection::List]), path.clone()),
        Comparing::Save(one_of(rng, [compare::Output::Study, compare::Output::REPORT]), path),
        rig.agenda.activities().first().map(|activity| Tracking::End(activity.id)),
    )
}

fn comparing(rng: &mut ChaCha8Rng) -> Effects {
    use Comparing::{Inspect, Point, ReplayClosest, ReplayTypical, SortBy};
    let board = board(rng);
    let effort = Effort {
        games: NonZero::<u32>::MIN,
        nodes: 64,
        seed: rng.random(),
        use_testers_rates: rng.random(),
        has_survey: false,
    };
    let mut weights = Weights::default();
    *weights.of_mut(one_of(rng, Criterion::ALL)) = rng.random_range(0..3);
    weights.wanted_length = rng.random_range(5..99);
    weights.audience = *one_of(rng, Audience::ALL);
    let players = one_of(rng, Level::ALL.map(Players::Level).into_iter().chain([Players::Testers]));
    let brief = Brief { max_balls: Some(rng.random_range(0..99)), ..Brief::default() };
    any!(rng:
        Comparing::Measure(one_of(rng, Measure::all())), Comparing::Players(players),
        Comparing::Page(one_of(rng, [Page::Choose, Page::Details, Page::PlayTest])), Comparing::Weights(weights),
        Comparing::Listing(one_of(rng, [Listing::Map, Listing::Table])), Comparing::Brief(brief),
        SortBy(one_of(rng, compare::Column::ALL)), Inspect(Some(board)), Point(Some(board)),
        ReplayTypical(board), ReplayClosest(board), Picking::Play(board), Picking::Shortlist(board),
        Picking::Choose(Some(board)), Picking::Rename(board, "Mine".into()), Picking::RuleOut(board),
        Running::Configure(effort), Running::NewStudy, Running::Stop, Running::Test(board),
        Running::AskToRemove(board), Running::Remove(board), Running::CarryOn, Running::PlayMore,
        Running::People(Box::default()), Picking::Design(board), Comparing::Toy(toy(rng)),
    )
}

/// Some cannot be built.
fn toy(rng: &mut ChaCha8Rng) -> Toy {
    let mut sizes = Sizes::default().scaled_to(Length::mm(rng.random_range(2.0..500.0)));
    let length = one_of(rng, Dimension::ALL).of(&mut sizes);
    *length = *length * rng.random_range(0.0..4.0);
    sizes.outline = one_of(rng, [Outline::Rectangle, Outline::Pegs]);
    let (materials, unit) =
        (one_of(rng, Preset::ALL).materials, one_of(rng, [Unit::Millimetres, Unit::Inches]));
    Toy { sizes, materials, balls: None, unit }
}

fn presenting(rng: &mut ChaCha8Rng) -> Effects {
    use Presenting::*;
    let [from, to] = [0; 2].map(|_| rng.random_range(0..12));
    let (measure, players) = (one_of(rng, Measure::all()), Players::Average);
    let kinds = [
        ChartKind::Curve(measure),
        ChartKind::ByPlayers(measure),
        ChartKind::Matrix(measure, players),
        ChartKind::Lengths(players),
        ChartKind::Map,
    ];
    let chart = Chart { kind: one_of(rng, kinds), boards: vec![board(rng); from % 2] };
    any!(rng:
        Pin("Look".into()), PinAdvice("Missed".into()), Charting::AddToTalk(chart), Add(Content::Ranking),
        Draft, Duplicate, Delete, Move { from, to }, Select(from), Restore, Blank, ToggleNotes,
        SwapScreens, RestartTimer,
        Go(Presentation::SideBySide), Presenting::PRESENT, Presenting::EDIT, Back, Turn(1), Turn(-1),
        Viewing::Attend(from % 3),
    )
}
