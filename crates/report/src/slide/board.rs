//! A game on a slide.

use pegline_lab::{Aids, Focus, GameSource, Stretch, Study};
use pegline_picture::Picture;
use pegline_rules::pegs::{Game, Params};
use pegline_toy::Tint;

use super::passage::Setting;
use crate::{Align, Caption, FigureOptions, Palette, Room, RowFocus, Shape};

const BAND: f64 = 36.0;

/// A game, and how it is looked at.
#[derive(Clone, Debug)]
pub struct SlideBoard {
    /// What the window draws, for a deck to show in place of its own figure.
    pub photograph: Option<Picture>,
    pub(crate) game: Game,
    pub(crate) stretch: Stretch,
    pub(crate) options: FigureOptions,
}

impl SlideBoard {
    /// A whole game, on the toy as it would stand on a table, at one scale with the boards `beside` it.
    pub(crate) fn whole(study: &Study, game: &Game, beside: &[Params]) -> Self {
        let mut whole = Stretch::whole(GameSource::Own(game.clone().into()));
        whole.aids.focus = Focus::Off;
        let mut board = Self::of(study, &whole);
        board.options.beside = Some(beside.to_vec());
        board
    }

    pub(super) fn of(study: &Study, stretch: &Stretch) -> Self {
        let marks = stretch.marks.clone().and_then(|it| serde_json::from_value(it).ok());
        let mut options = FigureOptions {
            toy: study.toy,
            caption: Caption::None,
            move_numbers: stretch.aids.numbers,
            row_focus: match stretch.aids.focus {
                Focus::Auto => RowFocus::Auto,
                Focus::On => RowFocus::On,
                Focus::Off => RowFocus::Off,
            },
            marks: marks.unwrap_or_default(),
            ..FigureOptions::default()
        };
        if let Some([yaw, pitch, ..]) = stretch.camera {
            (options.yaw, options.pitch) = (yaw, pitch);
        }
        Self { game: stretch.game(study), photograph: None, stretch: stretch.clone(), options }
    }

    /// Whether it has an aid, a zoom or a shift that only the window can draw.
    pub fn needs_the_window(&self) -> bool {
        let aids @ Aids { focus, numbers, .. } = self.stretch.aids;
        let is_moved = self.stretch.camera.is_some_and(|[_, _, rest @ ..]| rest != [1.0, 0.0, 0.0]);
        is_moved || aids != Aids { focus, numbers, ..Aids::default() }
    }

    /// The part of its room that shows the board.
    pub fn view(room: Room) -> Room {
        Room { bottom: room.bottom - BAND, ..room }
    }

    /// The rest of its room, which says how the game stands.
    pub fn band(room: Room, words: &str, colour: Tint, palette: Palette) -> Vec<Shape<'static>> {
        let (band, align) = (Room { top: room.bottom - BAND, ..room }, [Align::Middle; 2]);
        let setting = Setting { sizes: [22.0, 17.0], is_bold: false, colour, align, gap: 0.0 };
        let ground = Shape::Block(band, palette.wash(0.12), 0.0);
        [ground]
            .into_iter()
            .chain(setting.fit(words, band).labels(band).map(Shape::Label))
            .collect()
    }

    /// As the slide leaves it.
    pub fn position(&self) -> Game {
        self.game.truncated(*self.stretch.moves(&self.game).end())
    }
}
