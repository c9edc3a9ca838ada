//! Which game is on the stage, and in which mode.

use pegline_rules::blizzard::{self, Board, Size};
use pegline_rules::pegs::Params;

use super::{Ending, Entry, EntryId, Mode, Model, Presentation, Script, Stage};
use crate::look::Vantage;

const LONG_LIST: usize = 10;

impl Model {
    /// Puts another game on the stage, and sees to it that the stage is in view.
    pub(super) fn show(&mut self, stage: Stage, entry: Option<EntryId>) {
        self.replace_stage(stage, entry);
        if self.mode == Mode::Compare {
            self.set_mode(Mode::Replay);
        }
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        let previous = std::mem::replace(&mut self.mode, mode);
        if previous == mode {
            return;
        }
        self.pointer = None;
        self.comparison.present(Presentation::Off);
        if [previous, mode].contains(&Mode::Compare) {
            self.drawer = None;
            (self.view.overlays.top_layer, self.view.overlays.heat) = (None, false);
            let home = self.stage.script().home();
            self.view.jump_to(if mode == Mode::Compare { Vantage::Corner.into() } else { home });
        }
        let is_own = self.entry().is_some_and(Entry::is_own);
        match mode {
            Mode::Compare => self.measure_logs(),
            Mode::Play if !is_own && self.stage.script().pegs().is_some() => {
                self.replace_stage(Self::empty_stage(self.params()), None);
            }
            Mode::Play | Mode::Replay => {}
        }
    }

    fn replace_stage(&mut self, stage: Stage, entry: Option<EntryId>) {
        let home = stage.script().home();
        if home != self.stage.script().home() {
            self.view.jump_to(home);
        }
        if stage.script().pegs().map(|game| game.params().n()) != Some(self.params().n()) {
            self.view.overlays.top_layer = None;
        }
        (self.stage, self.entry, self.pointer) = (stage, entry, None);
        self.undone.clear();
    }

    pub(super) fn set_board(&mut self, params: Params) {
        self.show(Self::empty_stage(params), None);
        // Above a long list, the buttons for n and m are easily taken for its filter.
        if self.mode == Mode::Replay && self.table.rows().len() > LONG_LIST {
            self.inform(format!(
                "An empty {params} board. To list only its games, filter the Table."
            ));
        }
    }

    pub(super) fn resize(&mut self, [dn, dm]: [isize; 2]) {
        match self.stage.script() {
            Script::Pegs(game) => {
                let (n, m) = (game.params().n(), game.params().m());
                let params =
                    Params::clamped(n.saturating_add_signed(dn), m.saturating_add_signed(dm));
                if params != game.params() {
                    self.show(Self::empty_stage(params), None);
                }
            }
            Script::Blizzard(storm) => {
                let size =
                    Size::clamped(storm.game().start().size().n().saturating_add_signed(2 * dn));
                if size != storm.game().start().size() {
                    self.deal(size, self.deal_seed);
                }
            }
        }
    }

    pub(super) fn deal(&mut self, size: Size, seed: u32) {
        self.deal_seed = seed;
        let game = blizzard::Game::new(Board::deal(size, seed.into()));
        self.show(Stage::new(format!("Blizzard, seed {seed}"), game, Ending::Open), None);
        self.set_mode(Mode::Play);
    }
}
