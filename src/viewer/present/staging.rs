//! Between a slide's games and the stage.

use pegline_lab::{Aids, Content, Ranking, Stretch, Study, TalkSlide};
use pegline_rules::pegs::Game;

use crate::look::{Backdrop, Ending, Focus, Orbit, Overlays, Vantage};
use crate::viewer::games::pegs;
use crate::viewer::stage::{Marks, Stage, Staging, Theatre};

/// The slide's games with its camera and aids: playing, or else as they end.
pub(crate) fn exhibit(slide: &TalkSlide, study: &Study, ranking: &Ranking, plays: bool) -> Staging {
    let stretch = if let Content::Game(stretch) = &slide.content { Some(&**stretch) } else { None };
    let stage = |game: Game| {
        let (first, last) = stretch.map_or((0, game.length()), |it| it.moves(&game).into_inner());
        let ending =
            stretch.and_then(|it| it.variation_after).map_or(Ending::Open, Ending::Imagined);
        let marks = stretch.and_then(|it| serde_json::from_value(it.marks.clone()?).ok());
        let stage = Stage::new(game.params().to_string(), pegs::script(game), ending);
        let stage = stage.marked(last, marks.unwrap_or_default());
        let stage = if stretch.is_none() { stage.whole() } else { stage };
        if plays && first < last { stage.at(first).playing_until(last) } else { stage.at(last) }
    };
    let camera = stretch.and_then(|it| it.camera).filter(|it| it.iter().all(|it| it.is_finite()));
    Staging::Exhibit {
        stages: slide.games(study, ranking).into_iter().map(stage).collect(),
        overlays: stretch.map(|it| overlays(it.aids)).unwrap_or_default(),
        orbit: camera.map_or(Vantage::Corner.into(), Orbit::from),
        product: slide.product_look.then_some(Backdrop::PAPER),
    }
}

/// A position of `game` as the theatre would show it.
pub(super) fn stretch(game: Game, moves: usize, theatre: &Theatre) -> Stretch {
    let sight = theatre.sight();
    let mut stretch = Stretch::position(game, moves);
    (stretch.camera, stretch.aids) =
        (Some(sight.view.orbit().clamped().into()), aids(sight.overlays));
    stretch
}

/// The same, with what the stage in front says of it.
pub(super) fn stretch_on_show(theatre: &Theatre) -> Option<Stretch> {
    let stage = theatre.foremost();
    let mut it = stretch(pegs::game(stage.script())?.clone(), stage.playhead().step(), theatre);
    let marks = Marks { preview: Vec::new(), ..stage.marks().clone() };
    it.marks = serde_json::to_value(&marks).ok().filter(|_| marks != Marks::NONE);
    it.variation_after = stage.ending().played();
    Some(it)
}

fn overlays(
    Aids { focus, spread, top_layer, threats, numbers, heat, dimensions }: Aids,
) -> Overlays {
    let focus = match focus {
        pegline_lab::Focus::Auto => Focus::Auto,
        pegline_lab::Focus::On => Focus::On,
        pegline_lab::Focus::Off => Focus::Off,
    };
    Overlays { focus, spread, top_layer, threats, numbers, heat, dimensions }
}

fn aids(
    Overlays { focus, spread, top_layer, threats, numbers, heat, dimensions }: Overlays,
) -> Aids {
    let focus = match focus {
        Focus::Auto => pegline_lab::Focus::Auto,
        Focus::On => pegline_lab::Focus::On,
        Focus::Off => pegline_lab::Focus::Off,
    };
    Aids { focus, spread, top_layer, threats, numbers, heat, dimensions }
}
