//! What a stage shows, in words: for the banner, the timeline and pictures.

use pegline_rules::blizzard::Change;
use pegline_rules::pegs::{Colour, Game};

use super::{Ending, Model, Script, Stage, Storm, counted};
use crate::viewer::census::Census;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::viewer) struct Caption {
    pub(in crate::viewer) headline: String,
    pub(in crate::viewer) detail: String,
    pub(in crate::viewer) tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::viewer) enum Tone {
    /// The game goes on.
    Running,
    Won,
    Ended,
    Broken,
}

impl Stage {
    pub(in crate::viewer) fn caption(&self) -> Caption {
        let (headline, detail, tone) = match self.script() {
            Script::Pegs(game) => self.peg_words(&game.truncated(self.playhead().finished())),
            Script::Blizzard(storm) => self.blizzard_words(storm),
        };
        Caption { headline, detail, tone }
    }

    /// One sentence on the move at the playhead.
    pub(in crate::viewer) fn commentary(&self) -> String {
        let Some(game) = self.position() else { return self.caption().detail };
        let Some(cell) = game.balls().last() else {
            return "Black begins.".into();
        };
        let (number, mover) = (game.move_count(), game.to_move().opponent());
        match game.win() {
            Some(win) if win.move_number() == number => {
                format!("{mover} completes a row at {cell}.")
            }
            Some(_) if !self.late_rows().is_empty() => {
                format!("{mover}'s row of move {number} comes too late: it is ignored.")
            }
            Some(win) => {
                format!("Move {number} is ignored: the game ended on move {}.", win.move_number())
            }
            None => {
                // In a game under way, the threats are the players' to find.
                let tells = self.marks_threats || self.ending != Ending::Open;
                let threat = match if tells { playable_threats(&game, mover) } else { 0 } {
                    0 => "",
                    1 => ", threatening a row",
                    _ => ", threatening more rows than one ball can block",
                };
                format!("{mover} drops a ball to {cell}{threat}.")
            }
        }
    }

    fn peg_words(&self, game: &Game) -> (String, String, Tone) {
        let overruling = self.ending.overrules(game, self.is_at_end());
        let headline = overruling.map_or_else(|| pegline_report::verdict(game), str::to_owned);
        let (moves, params) = (counted(game.move_count(), "move"), game.params());
        let so_far = format!("{moves} on n = {}, m = {}", params.n(), params.m());
        let (detail, tone) = match (game.win(), &self.ending) {
            (_, Ending::Broken(cause)) if overruling.is_some() => (cause.clone(), Tone::Broken),
            (Some(win), _) => (pegline_report::winning_rows(win), Tone::Won),
            _ if game.is_over() || overruling.is_some() => {
                (format!("No row in {so_far}"), Tone::Ended)
            }
            _ => (format!("After {so_far}"), Tone::Running),
        };
        (headline, detail, tone)
    }

    fn blizzard_words(&self, storm: &Storm) -> (String, String, Tone) {
        let step = self.playhead().step();
        let score = format!("Score {}", storm.score_after(self.playhead().finished()));
        let Some((phase, spell)) = storm.phase(step).zip(storm.spell(step)) else {
            let marbles = counted(storm.game().start().marbles().len(), "marble");
            return (score, format!("{marbles} before the first spell"), Tone::Running);
        };
        let event = match &phase.change {
            Change::Strike { struck, .. } => {
                format!("the strike takes {}", counted(struck.len(), "marble"))
            }
            Change::Slide { .. } => "the marbles close up".into(),
            Change::Explode { wave, .. } => format!("wave {wave} scores {}", phase.points()),
            Change::Regroup { pairs } => match pairs.iter().filter(|pair| pair.lost).count() {
                0 => "runs turn into pairs".into(),
                lost => format!("runs turn into pairs, and {} marbles fall off", 2 * lost),
            },
        };
        let detail = format!("Spell {}, {spell}: {event}", self.turns_begun());
        (score, detail, if self.is_at_end() { Tone::Ended } else { Tone::Running })
    }
}

/// On how many pegs `colour` could complete a row with its next ball.
pub(super) fn playable_threats(game: &Game, colour: Colour) -> usize {
    game.threats().filter(|threat| threat.playable && threat.colour == colour).count()
}

impl Model {
    /// A picture has no legend, so the caption of a heat map is one.
    pub(in crate::viewer) fn picture_caption(&self) -> Caption {
        let Some(game) = self.stage.script().pegs().filter(|_| self.view.overlays.heat) else {
            return self.stage.caption();
        };
        let census = Census::of(game.params());
        let (fewest, most) = census.range.clone().into_inner();
        Caption {
            headline: format!(
                "{} possible rows on {}",
                census.total(),
                pegline_report::board_name(game.params())
            ),
            detail: format!(
                "Through a cell: from {fewest}, small and dark, to {most}, large and light"
            ),
            tone: Tone::Running,
        }
    }
}
