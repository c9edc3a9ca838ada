//! What the Compare mode puts on its stages.

mod editing;

use std::time::{Duration, Instant};

use pegline_lab::{Content, Study, TalkSlide, TalkStyle};
use pegline_rules::pegs::{Game, Params};

use super::actions::{PictureUse, Presentation, Presenting};
use super::exporting;
use super::pictures::ChoosePicture;
use super::pin::Pin;
use super::staging::{exhibit, stretch, stretch_on_show};
use crate::look::{Ending, Quality};
use crate::viewer::action::Effects;
use crate::viewer::charts::Charting;
use crate::viewer::compare::Comparison;
use crate::viewer::desk::{Dialog, Notice};
use crate::viewer::games::pegs;
use crate::viewer::history::{History, Undoing};
use crate::viewer::mode::Mode;
use crate::viewer::stage::{Stage, Staging, Theatre, Turn};

#[derive(Default)]
pub(crate) struct Presenter {
    presentation: Presentation,
    /// Where showing was started.
    before: Presentation,
    /// The slide that is edited or shown.
    index: usize,
    pub(super) is_blank: bool,
    shows_notes: bool,
    has_swapped_screens: bool,
    /// When the talk began, or its timer was restarted.
    began: Option<Instant>,
    /// Whether a ball has been dropped on the slide's boards.
    pub(super) is_played_on: bool,
    /// What the editor's stages were made from, and whether in the product look.
    staged: Option<(Content, bool, Vec<Game>)>,
    history: History<Version>,
    /// The slide and the field of the last edit.
    typing: Option<(usize, &'static str)>,
}

/// The talk as it was, or as it will be again.
struct Version {
    talk: Vec<TalkSlide>,
    style: TalkStyle,
    selected: usize,
}

impl Presenter {
    pub(crate) fn presentation(&self) -> Presentation {
        self.presentation
    }

    pub(crate) fn is_presenting(&self) -> bool {
        self.presentation == Presentation::Showing
    }

    /// Whether the speaker's window is open.
    pub(crate) fn has_speaker(&self) -> bool {
        self.is_presenting() && self.shows_notes
    }

    pub(crate) fn has_swapped_screens(&self) -> bool {
        self.has_swapped_screens
    }

    pub(super) fn time_taken(&self) -> Duration {
        self.began.map(|began| began.elapsed()).unwrap_or_default()
    }

    pub(super) fn index(&self) -> usize {
        self.index
    }

    pub(super) fn can(&self, way: Undoing) -> bool {
        self.history.can(way)
    }

    /// The one on show, if there is one.
    pub(super) fn slide(&self, comparison: &Comparison) -> Option<TalkSlide> {
        match self.presentation {
            Presentation::Off => None,
            Presentation::SideBySide => Some(TalkSlide::new(Content::Boards(Vec::new()))),
            _ => comparison.study().talk.get(self.index).cloned(),
        }
    }

    pub(crate) fn update(
        &mut self,
        action: Presenting,
        comparison: &Comparison,
        theatre: &Theatre,
        quality: Quality,
    ) -> Effects {
        let (study, count) = (comparison.study(), comparison.study().talk.len());
        match action {
            Presenting::Go(Presentation::Showing) => {
                Effects::of(Presenting::Select(0)).and(Presenting::ShowFromHere)
            }
            Presenting::ShowFromHere => self.go(Presentation::Showing, comparison),
            Presenting::Go(presentation) => self.go(presentation, comparison),
            Presenting::Back if self.is_presenting() => self.go(self.before, comparison),
            Presenting::Back => self.go(Presentation::Off, comparison),
            Presenting::Turn(_) if self.is_blank => Presenting::Blank.into(),
            Presenting::Turn(by) => {
                let index = self.index.saturating_add_signed(by).min(count.saturating_sub(1));
                (index != self.index).then_some(Presenting::Select(index)).into()
            }
            Presenting::Select(index) => {
                self.index = index.min(count.saturating_sub(1));
                self.restage(comparison)
            }
            Presenting::Restore => self.restage(comparison),
            Presenting::Blank => {
                self.is_blank = self.is_presenting() && !self.is_blank;
                Effects::NONE
            }
            Presenting::ToggleNotes => {
                self.shows_notes ^= true;
                Effects::NONE
            }
            Presenting::SwapScreens => {
                self.has_swapped_screens ^= true;
                Effects::NONE
            }
            Presenting::RestartTimer => {
                self.began = Some(Instant::now());
                Effects::NONE
            }
            Presenting::AskForPicture(purpose) => Dialog::new(ChoosePicture(purpose)).into(),
            Presenting::Use(picture, PictureUse::Slide) => {
                Presenting::Add(Content::Picture(picture)).into()
            }
            Presenting::Use(logo, PictureUse::Logo) => {
                self.restyle(TalkStyle { logo: Some(logo), ..study.talk_style }, study)
            }
            Presenting::Style(style) => self.restyle(style, study),
            // The position that is about to be pinned must not run on behind the dialog.
            Presenting::AskForCaption => Effects::of(Staging::Pause)
                .and(Dialog::new(Pin::with(theatre.sight().marks.words(theatre.sides())))),
            Presenting::Pin(caption) => self.pin(stretch_on_show(theatre), caption, study),
            Presenting::PinAdvice(caption) => {
                let played = theatre.sight().marks.advice.as_ref().map(|advice| advice.line_after);
                let won = pegs::advised_win(theatre).map(|game| {
                    let mut won = stretch(game.clone(), game.move_count(), theatre);
                    won.variation_after = played;
                    won
                });
                self.pin(won, caption, study)
            }
            Presenting::AskWhereForSlides => Dialog::new(exporting::ExportTalk::default()).into(),
            Presenting::ExportSlides(path) => exporting::talk(study, path, quality),
            Presenting::ExportChart(chart, path) => exporting::chart(comparison, chart, path),
            edit => self.edit(edit, study),
        }
    }

    pub(crate) fn use_chart(&mut self, action: Charting, comparison: &Comparison) -> Effects {
        match action {
            Charting::AddToTalk(chart) => {
                self.append(TalkSlide::new(Content::Chart(chart)), comparison.study())
            }
            Charting::AskWhere(chart) => Dialog::new(exporting::SaveChart::new(chart)).into(),
        }
    }

    /// A ball dropped on a slide's board, to answer a question.
    pub(crate) fn take_turn(&mut self, Turn(spot): Turn, theatre: &Theatre) -> Option<Staging> {
        let stage = theatre.attended()?;
        let turns = stage.turns_begun();
        let played = stage.ending().played().unwrap_or(turns);
        let script = stage.script().continued(turns, spot).ok()?;
        self.is_played_on = true;
        let ending = Ending::Imagined(played.min(turns));
        Some(Staging::Improvise(Stage::new(stage.title(), script, ending).playing_last_turn()))
    }

    /// Keeps the inspected board beside the pages, and the editor's boards those of its slide.
    pub(crate) fn follow(
        &mut self,
        comparison: &Comparison,
        theatre: &Theatre,
        mode: Mode,
    ) -> Effects {
        if mode != Mode::Compare {
            (self.presentation, self.is_blank) = (Presentation::Off, false);
            return Effects::NONE;
        }
        let study = comparison.study();
        match self.presentation {
            Presentation::Off => {
                let wanted = comparison.inspected().map(|board| typical_game(study, board));
                // New figures keep arriving while the study runs, and must not restart what is on show.
                let shown = theatre.stages().iter().filter_map(|stage| pegs::game(stage.script()));
                let is_shown = shown.eq(&wanted) && !theatre.is_exhibiting();
                let stages = wanted.map(|game| {
                    pegs::stage(game.params().to_string(), game).at(usize::MAX).whole()
                });
                (!is_shown).then(|| Staging::Lineup(stages.into_iter().collect())).into()
            }
            Presentation::Editing => {
                self.index = self.index.min(study.talk.len().saturating_sub(1));
                let slide = self.slide(comparison);
                let wanted = slide.map(|it| {
                    (it.content.clone(), it.product_look, it.games(study, comparison.ranking()))
                });
                let is_stale = std::mem::replace(&mut self.staged, wanted.clone()) != wanted;
                is_stale.then(|| self.restage(comparison)).into()
            }
            Presentation::SideBySide | Presentation::Showing => Effects::NONE,
        }
    }

    /// Another study has a talk of its own.
    pub(crate) fn forget(&mut self) {
        *self = Self::default();
    }

    fn go(&mut self, presentation: Presentation, comparison: &Comparison) -> Effects {
        let is_empty = match presentation {
            Presentation::SideBySide => comparison.ranking().shortlist().is_empty(),
            _ => comparison.study().talk.is_empty(),
        };
        match presentation {
            Presentation::Showing if is_empty => {
                return Effects::of(Presenting::Draft).and(Presenting::PRESENT);
            }
            Presentation::SideBySide if is_empty => {
                return Notice::info("No board is ranked, so there is nothing to show yet.").into();
            }
            _ => {}
        }
        if !self.is_presenting() {
            (self.before, self.began) = (self.presentation, Some(Instant::now()));
        }
        (self.presentation, self.is_blank) = (presentation, false);
        (presentation != Presentation::Off)
            .then(|| Effects::of(Mode::Compare).and(Presenting::Restore))
            .into()
    }

    fn restage(&mut self, comparison: &Comparison) -> Effects {
        (self.is_played_on, self.is_blank) = (false, false);
        let slide = self.slide(comparison).unwrap_or(TalkSlide::new(Content::Title));
        let plays = self.presentation != Presentation::Editing;
        let staging = || exhibit(&slide, comparison.study(), comparison.ranking(), plays);
        (self.presentation != Presentation::Off).then(staging).into()
    }
}

fn typical_game(study: &Study, board: Params) -> Game {
    study.typical_game(board).unwrap_or_else(|| Game::new(board))
}
