//! One slide at any size: on the screen, in the editor, as a thumbnail and in a picture.

use bevy_egui::egui::{Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType};
use pegline_lab::{Ranking, Study, TalkSlide};
use pegline_report::{Palette, Part, Passage, Room, Shape, SlideBoard, SlideLayout};

use crate::viewer::charts::{Placement, paint_picture};
use crate::viewer::games::pegs::paint_board;
use crate::viewer::palette::Rgb;
use crate::viewer::stage::{Stage, Theatre, Tone, Worth, playable_view};
use crate::viewer::widgets::Controls;

pub(crate) struct Slide<'a> {
    pub(crate) slide: &'a TalkSlide,
    pub(crate) study: &'a Study,
    pub(crate) ranking: &'a Ranking,
    /// What stands in the corner.
    pub(crate) number: String,
}

/// How its games are drawn.
pub(crate) enum Boards<'a, 'keys> {
    /// By the scene, from the theatre's stages.
    Staged(&'a mut Controls<'keys>, &'a Theatre),
    Sketched,
}

impl Slide<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, rect: Rect, mut boards: Boards) {
        if !rect.is_positive() {
            return;
        }
        let scale = (rect.size() / Vec2::from(SlideLayout::PAGE.map(|it| it as f32))).min_elem();
        let size = [rect.width(), rect.height()].map(|side| f64::from(side / scale));
        let SlideLayout { palette, parts, .. } =
            SlideLayout::new(self.slide, self.study, self.ranking, &self.number, size);
        let placement = Placement::of(size, rect);
        let views = parts.iter().filter(|(_, part)| matches!(part, Part::Board(_)));
        let holes = views.map(|&(room, _)| placement.rect(SlideBoard::view(room)));
        let is_staged = matches!(boards, Boards::Staged(..));
        paper(ui, rect, holes.filter(|_| is_staged), palette.paper.into());

        let mut stages = 0..;
        for &(room, ref part) in &parts {
            match (part, &mut boards) {
                (Part::Heading(it) | Part::Words(it), _) => passage(ui, placement, it, room),
                (Part::Figure(it), _) => Placement::of(it.drawing.size, placement.rect(room))
                    .paint(ui, &it.drawing.shapes),
                (Part::Picture(it) | Part::Logo(it), _) => {
                    paint_picture(ui, placement.rect(room), it)
                }
                (Part::Board(it), Boards::Sketched) => {
                    paint_board(ui.painter(), placement.rect(room), &it.position())
                }
                (Part::Board(_), Boards::Staged(controls, theatre)) => {
                    let Some((stage, index)) =
                        stages.next().and_then(|it| Some((theatre.stages().get(it)?, it)))
                    else {
                        continue;
                    };
                    playable_view(
                        ui,
                        controls,
                        theatre,
                        index,
                        placement.rect(SlideBoard::view(room)),
                    );
                    placement.paint(ui, &band(theatre, stage, room, palette));
                }
            }
        }
    }
}

/// The scene lies under the panels, so it needs `holes`. They are side by side.
fn paper(ui: &Ui, mut rest: Rect, holes: impl Iterator<Item = Rect>, colour: Rgb) {
    let fill = |part: Rect| ui.painter().rect_filled(part, 0, colour);
    for hole in holes {
        let column = Rect::from_x_y_ranges(hole.x_range(), rest.y_range());
        fill(rest.with_max_x(hole.left()));
        fill(column.with_max_y(hole.top()));
        fill(column.with_min_y(hole.bottom()));
        rest.min.x = hole.right();
    }
    fill(rest);
}

fn passage(ui: &Ui, placement: Placement, passage: &Passage, room: Room) {
    let Some(taken) = passage.labels(room).map(|it| placement.label(ui, &it)).reduce(Rect::union)
    else {
        return;
    };
    let id = ui.id().with((&passage.words, room.left as i32, room.top as i32));
    let response = ui.interact(taken, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &passage.words));
}

fn band(theatre: &Theatre, stage: &Stage, room: Room, palette: Palette) -> Vec<Shape<'static>> {
    let caption = theatre.caption(stage);
    let colour = match caption.tone {
        Tone::Won => palette.accent,
        _ if stage.ending().imagines(stage.playhead().step()) => palette.aside,
        _ => palette.ink,
    };
    let words = if stage.marks().values.is_empty() { &caption.headline } else { Worth::LEGEND };
    SlideBoard::band(room, words, colour, palette)
}
