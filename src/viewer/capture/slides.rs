//! Slides as pictures, laid out by the same egui as in the window.

use std::io::Write;

use bevy::math::UVec2;
use bevy_egui::egui::Ui;
use pegline_lab::{Ranking, Study};
use pegline_picture::Picture;
use pegline_report::{Part, SlideBoard, SlideLayout, Voice};
use pegline_rules::pegs::Params;

use super::still::write_png;
use super::studio::Studio;
use crate::look::{Overlays, PictureSize, Quality};
use crate::viewer::games::pegs;
use crate::viewer::present::{Boards, Slide, exhibit};
use crate::viewer::stage::Theatre;
use crate::viewer::widgets::keys::Keymap;
use crate::viewer::widgets::{Controls, set_voice};

pub(crate) struct Slides<'a> {
    study: &'a Study,
    ranking: &'a Ranking,
    size: PictureSize,
    studio: Studio,
}

impl<'a> Slides<'a> {
    pub(crate) fn new(
        study: &'a Study,
        ranking: &'a Ranking,
        size: PictureSize,
        quality: Quality,
    ) -> anyhow::Result<Self> {
        let quality = quality.for_picture(study.talk.iter().any(|slide| slide.product_look));
        let studio =
            Studio::with_panels(UVec2::new(size.width.into(), size.height.into()), quality)?;
        Ok(Self { study, ranking, size, studio })
    }

    pub(crate) fn write_png(&mut self, index: usize, out: impl Write) -> anyhow::Result<()> {
        write_png(out, self.size, &self.pixels(index)?)
    }

    /// Gives each board of the slide's `layout` its part of the picture.
    pub(crate) fn photograph_boards(
        &mut self,
        index: usize,
        layout: &mut SlideLayout,
    ) -> anyhow::Result<()> {
        let (pixels, width) = (self.pixels(index)?, u32::from(self.size.width));
        let scale = f64::from(width) / layout.size[0];
        for (room, part) in &mut layout.parts {
            let (Part::Board(board), view) = (part, SlideBoard::view(*room)) else { continue };
            // A pixel less all round, or the paper might show at an edge.
            let [x, y, across, down] =
                [view.left, view.top, view.width(), view.height()].map(|it| (it * scale) as u32);
            board.photograph =
                Picture::cut_from(&pixels, width, [x + 1, y + 1, across - 1, down - 1]);
        }
        Ok(())
    }

    fn pixels(&mut self, index: usize) -> anyhow::Result<Vec<[u8; 4]>> {
        let (study, ranking, count) = (self.study, self.ranking, self.study.talk.len());
        let slide = &study.talk[index];
        let theatre = Theatre::new(pegs::empty(Params::default()), Overlays::default(), 1.0)
            .standing_still(exhibit(slide, study, ranking, false))
            .dressed(study.toy, None);
        let number = if count > 1 { (index + 1).to_string() } else { String::new() };
        let slide = Slide { slide, study, ranking, number };
        self.studio.photograph_panels(&theatre, |ui: &mut Ui| {
            set_voice(ui.ctx(), Voice::of(study));
            let keymap = Keymap(Vec::new());
            let (mut controls, room) = (Controls::new(&keymap), ui.max_rect());
            slide.show(ui, room, Boards::Staged(&mut controls, &theatre));
            controls.stages
        })
    }
}
