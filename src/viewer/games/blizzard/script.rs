//! A Blizzard game as the stage sees it.

use std::any::Any;
use std::sync::Arc;

use bevy::math::Ray3d;
use pegline_rules::blizzard::{Board, Game, Size};
use pegline_rules::counted;
use pegline_toy::{Material, Toy};

use super::panels::{Deal, FIRST_SEED, RULES};
use super::scene::{self, Track};
use super::storm::{Storm, square};
use crate::look::{Ending, Orbit, PictureFormat};
use crate::viewer::action::Effects;
use crate::viewer::mode::Mode;
use crate::viewer::render::{Footing, Outline, Pose};
use crate::viewer::stage::{
    Advice, Drawn, Kind, Playable, Resize, Script, Sight, Spot, Stage, Staging, Turn,
};

const BLIZZARD: Kind = Kind {
    turn: "spell",
    turns_title: "Spells",
    has_phases: true,
    has_layers: false,
    rules: RULES,
    blank_title: "New game",
    starts_blank: false,
    aids_title: "View",
    home: || Orbit::facing(0.0, 56.0),
    picture_formats: &[PictureFormat::Png, PictureFormat::Gif],
};

pub(crate) fn storm(script: &dyn Script) -> Option<&Storm> {
    (script as &dyn Any).downcast_ref()
}

pub(crate) fn deal(Deal(size, seed): Deal) -> Effects {
    let storm = Storm::new(Game::new(Board::deal(size, seed.into())), Some(seed));
    let stage = Stage::new(format!("Blizzard, seed {seed}"), Arc::new(storm), Ending::Open);
    Effects::of(Staging::Show(stage)).and(Mode::Play)
}

impl Script for Storm {
    fn kind(&self) -> &'static Kind {
        &BLIZZARD
    }
}

impl Playable for Storm {
    fn truncated(&self, turns: usize) -> Arc<dyn Script> {
        Arc::new(Self::new(self.game().truncated(turns), self.seed()))
    }

    fn continued(&self, turns: usize, turn: Spot) -> Result<Arc<dyn Script>, Option<String>> {
        let mut game = self.game().truncated(turns);
        game.cast(self.size().spell_at(square(turn)).ok_or(None)?)
            .map_err(|_| format!("A game has at most {} spells.", Game::MAX_SPELLS))?;
        Ok(Arc::new(Self::new(game, self.seed())))
    }

    fn taken_back(&self) -> Option<Arc<dyn Script>> {
        Some(self.truncated(self.game().spells().len().checked_sub(1)?))
    }

    fn resize(&self, Resize([change, _]): Resize) -> Effects {
        let size = Size::clamped(self.size().n().saturating_add_signed(2 * change));
        (size != self.size()).then(|| Deal(size, self.seed().unwrap_or(FIRST_SEED))).into()
    }

    fn holds(&self, Spot { x, y, z }: Spot) -> bool {
        z.is_none() && x.max(y) < self.size().n()
    }

    fn spot_beside(&self, from: Option<Spot>, [right, away]: [isize; 2]) -> Option<Spot> {
        let Spot { x, y, z } = from.unwrap_or(self.size().centre().into());
        Some(Spot { x: x.wrapping_add_signed(right), y: y.wrapping_add_signed(-away), z })
    }

    fn click(&self, sight: Sight) -> Effects {
        self.aimed_spell(sight).and(sight.pointer).map(Turn).into()
    }

    fn instant_hint(&self, turns: usize) -> Option<(String, Option<Advice>)> {
        let game = self.game().truncated(turns);
        let spell = game.board().best_spell();
        Some(match game.board().preview(spell).points() {
            0 => ("No spell scores now. Cast any, and the marbles regroup.".to_owned(), None),
            points => (
                format!("The best next spell is {spell}, for {}.", counted(points, "point")),
                Advice::following(turns, self.aim_of(spell).into_iter().collect()),
            ),
        })
    }
}

impl Drawn for Storm {
    fn outline(&self, _: Sight) -> Outline {
        Track(self.size()).outline()
    }

    fn base(&self, _: Toy) -> (Footing, Material) {
        Track(self.size()).base()
    }

    fn pose(&self, sight: Sight, pose: &mut Pose) {
        scene::pose(self, sight, pose);
    }

    fn pick(&self, _: Sight, ray: Ray3d) -> Option<Spot> {
        Track(self.size()).pick(ray).map(Spot::from)
    }
}
