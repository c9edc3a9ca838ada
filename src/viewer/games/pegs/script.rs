//! A peg game as the stage sees it.

use std::any::Any;
use std::sync::Arc;

use bevy::math::Ray3d;
use bevy_egui::egui::{Pos2, Ui};
use pegline_report::row_is_hidden;
use pegline_rules::counted;
use pegline_rules::pegs::{Game, Params, Peg};
use pegline_toy::{Material, Sizes, Toy, showpiece};

use super::fall::Fall;
use super::plan::Plan;
use super::position::Position;
use super::scene;
use super::spots::{cell_at, peg_at, peg_beside};
use super::{about, aids, banner, legend, size, words};
use crate::look::{Ending, PictureFormat, Vantage};
use crate::viewer::action::Effects;
use crate::viewer::render::{Footing, Outline, Pose};
use crate::viewer::stage::{
    Advice, Caption, Drawn, Kind, Panels, Playable, Resize, Script, Sight, Spot, Stage, Staging,
    Theatre, Timeline, Told, Transport, Turn, TurnLine, Worth,
};
use crate::viewer::widgets::Controls;

const PEGS: Kind = Kind {
    turn: "move",
    turns_title: "Moves",
    has_phases: false,
    has_layers: true,
    rules: "Black and White take turns to drop balls on the pegs.",
    blank_title: "Empty board",
    starts_blank: true,
    aids_title: "See inside",
    home: || Vantage::Corner.into(),
    picture_formats: &PictureFormat::ALL,
};

#[derive(Debug)]
struct Pegs(Game);

pub(crate) fn script(game: Game) -> Arc<dyn Script> {
    Arc::new(Pegs(game))
}

/// For a game that is not from a log.
pub(crate) fn stage(title: impl Into<String>, game: Game) -> Stage {
    Stage::new(title, script(game), Ending::Open)
}

pub(crate) fn empty(board: Params) -> Stage {
    stage(PEGS.blank_title, Game::new(board))
}

/// With a game set up to show the toy off.
pub(crate) fn on_display(board: Params) -> Stage {
    stage("A game to show the toy", showpiece(board)).at(usize::MAX)
}

/// For the features that only this game has: the engine and the lab.
pub(crate) fn game(script: &dyn Script) -> Option<&Game> {
    (script as &dyn Any).downcast_ref().map(|Pegs(game)| game)
}

/// The board on the stage, or else the usual one.
pub(crate) fn board(stage: &Stage) -> Params {
    game(stage.script()).map_or_else(Params::default, Game::params)
}

/// The game at the playhead, counting a ball that is still in the air.
pub(crate) fn position(stage: &Stage) -> Option<Game> {
    game(stage.script()).map(|game| game.truncated(stage.playhead().step()))
}

/// The peg that a click would drop a ball on.
pub(crate) fn pointed_peg(theatre: &Theatre) -> Option<Peg> {
    let position = Position::new(game(theatre.stage().script())?, theatre.sight());
    position.preview().map(|(cell, _)| cell.peg())
}

/// The game as the advice would end it, if that is with a win.
pub(crate) fn advised_win(theatre: &Theatre) -> Option<Game> {
    won_by(game(theatre.stage().script())?, theatre.stage().marks().advice.as_ref()?)
}

fn won_by(game: &Game, advice: &Advice) -> Option<Game> {
    Plan::of(game, advice).map(|plan| plan.end).filter(|end| end.win().is_some())
}

impl Script for Pegs {
    fn kind(&self) -> &'static Kind {
        &PEGS
    }
}

impl Timeline for Pegs {
    fn steps(&self) -> usize {
        self.0.move_count()
    }

    fn seconds(&self, step: usize, sizes: Sizes) -> f32 {
        Fall::to(self.0.balls()[step - 1], self.0.params(), sizes).seconds()
    }

    fn turns_begun(&self, step: usize) -> usize {
        step
    }

    fn step_after(&self, turns: usize) -> usize {
        turns.min(self.steps())
    }

    fn winning_step(&self) -> Option<usize> {
        self.0.win().map(|win| win.move_number())
    }
}

impl Playable for Pegs {
    fn truncated(&self, turns: usize) -> Arc<dyn Script> {
        script(self.0.truncated(turns))
    }

    fn continued(&self, turns: usize, turn: Spot) -> Result<Arc<dyn Script>, Option<String>> {
        let mut game = self.0.truncated(turns);
        let peg = peg_at(game.params(), turn).filter(|_| !game.is_over()).ok_or(None)?;
        game.play(peg).map_err(|_| None)?;
        Ok(script(game))
    }

    fn taken_back(&self) -> Option<Arc<dyn Script>> {
        let unswapped = Game::from_moves(self.0.params(), self.0.moves()).ok()?;
        if self.0.is_swapped() && unswapped.may_swap() {
            return Some(script(unswapped));
        }
        Some(self.truncated(self.0.move_count().checked_sub(1)?))
    }

    fn resize(&self, Resize(change): Resize) -> Effects {
        let board = size::resized(self.0.params(), change);
        (board != self.0.params()).then(|| Staging::Show(empty(board))).into()
    }

    fn holds(&self, spot: Spot) -> bool {
        let board = self.0.params();
        peg_at(board, spot).is_some() && cell_at(board, spot).is_some() == spot.z.is_some()
    }

    fn spot_beside(&self, from: Option<Spot>, change: [isize; 2]) -> Option<Spot> {
        peg_beside(self.0.params(), from, change).map(Spot::from)
    }

    fn click(&self, sight: Sight) -> Effects {
        let position = Position::new(&self.0, sight);
        match position.preview() {
            Some((cell, _)) => Turn(cell.peg().into()).into(),
            None => position
                .pointed_move()
                .filter(|_| position.click_seeks())
                .map(Transport::Seek)
                .into(),
        }
    }
}

impl Drawn for Pegs {
    fn outline(&self, sight: Sight) -> Outline {
        scene::outline(self.0.params(), sight)
    }

    fn base(&self, toy: Toy) -> (Footing, Material) {
        (Footing::Toy(toy.sizes, self.0.params()), toy.materials.base)
    }

    fn pose(&self, sight: Sight, pose: &mut Pose) {
        scene::pose(Position::new(&self.0, sight), pose);
    }

    fn pick(&self, sight: Sight, ray: Ray3d) -> Option<Spot> {
        scene::pick(Position::new(&self.0, sight), ray)
    }

    fn layers(&self) -> usize {
        self.0.params().height()
    }

    fn hides_row(&self, advice: Option<&Advice>, sizes: Sizes) -> Option<bool> {
        let won = match advice {
            // A longer line is not drawn, but walked through.
            Some(advice) => won_by(&self.0, advice).filter(|_| advice.line.len() == 1)?,
            None => self.0.truncated(self.winning_step()?),
        };
        won.score().is_none().then(|| row_is_hidden(&won, sizes))
    }
}

impl Told for Pegs {
    fn caption(&self, sight: Sight) -> Caption {
        if !sight.marks.misses.is_empty() {
            return words::misses_caption();
        }
        words::caption(&Position::new(&self.0, sight))
    }

    fn picture_caption(&self, sight: Sight) -> Caption {
        // A picture has no legend, so the caption of a heat map is one.
        if sight.overlays.heat {
            return words::heat_caption(self.0.params());
        }
        let (caption, has_values) = (self.caption(sight), !sight.marks.values.is_empty());
        let words =
            sight.marks.words(sight.sides()).or(has_values.then(|| Worth::LEGEND.to_owned()));
        Caption { detail: words.unwrap_or(caption.detail), ..caption }
    }

    fn commentary(&self, sight: Sight) -> String {
        sight.sides().say(words::commentary(&Position::new(&self.0, sight)))
    }

    fn tooltip(&self, sight: Sight) -> Option<String> {
        words::tooltip(&Position::new(&self.0, sight)).map(|words| sight.sides().say(words))
    }

    fn tally(&self) -> String {
        counted(self.steps(), "move")
    }

    fn turn_line(&self, number: usize) -> TurnLine {
        words::move_line(
            self.0.balls()[number - 1],
            number,
            self.winning_step(),
            self.0.params().rules(),
        )
    }
}

impl Panels for Pegs {
    fn size_controls(&self, ui: &mut Ui, controls: &mut Controls) {
        size::board_size(ui, controls, self.0.params());
    }

    fn about(&self, ui: &mut Ui, controls: &mut Controls, sight: Sight) {
        about::about_board(ui, controls, sight.overlays, self.0.params());
    }

    fn banner(&self, ui: &mut Ui, controls: &mut Controls, sight: Sight) {
        banner::banner(ui, controls, &self.0, sight, &self.caption(sight));
    }

    fn aids(&self, ui: &mut Ui, controls: &mut Controls, sight: Sight) {
        aids::switches(ui, controls, sight, self.layers());
    }

    fn legend(&self, ui: &Ui, sight: Sight, corner: Pos2) {
        legend::legend(ui, &self.0, sight, corner);
    }
}
