//! A slide as an SVG document.

use maud::{Markup, html};
use pegline_picture::Picture;
use pegline_toy::Sides;

use crate::svg::Px;
use crate::{
    FigureOptions, Palette, Part, Room, SlideBoard, SlideLayout, Voice, figure, verdict, words,
};

pub(super) fn svg(
    SlideLayout { size: [width, height], palette, parts }: &SlideLayout,
    voice: &Voice,
) -> String {
    voice.say_in_markup(html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height) {
            rect width=(width) height=(height) fill=(palette.paper) {}
            @for (place, &(room, ref part)) in parts.iter().enumerate() {
                @match part {
                    Part::Heading(it) | Part::Words(it) => @for label in it.labels(room) { (label) },
                    Part::Board(it) => (board(it, room, *palette, voice, &format!("board{place}"))),
                    Part::Figure(it) => (within(room, room.width() / it.drawing.size[0], html! { (it.drawing) })),
                    Part::Picture(it) | Part::Logo(it) => (picture(it, room)),
                }
            }
        }
    })
}

fn board(board: &SlideBoard, room: Room, palette: Palette, voice: &Voice, id: &str) -> Markup {
    let (view, position) = (SlideBoard::view(room), board.position());
    let size = [view.width(), view.height()].map(|side| side.round() as u32);
    let options = FigureOptions { size, ..board.options.clone() };
    let verdict = voice.say(verdict(&position));
    let (words, colour) = match options.marks.legend() {
        Some(legend) => (legend.to_owned(), palette.ink),
        None if board.stretch.variation_after.is_some_and(|it| it < position.move_count()) => {
            (format!("Not played: {verdict}"), palette.aside)
        }
        None => (verdict, position.winner().map_or(palette.ink, |_| palette.accent)),
    };
    html! {
        @match &board.photograph {
            Some(photograph) => (picture(photograph, view)),
            // The sides get their names with the rest of the page.
            None => (within(view, 1.0, figure::draw(&position, &options, Sides::default(), id))),
        }
        @for shape in SlideBoard::band(room, &words, colour, palette) { (shape) }
    }
}

fn within(room: Room, scale: f64, content: Markup) -> Markup {
    html! {
        g transform={ "translate(" (Px(room.left)) " " (Px(room.top)) ") scale(" (scale) ")" } { (content) }
    }
}

fn picture(picture: &Picture, room: Room) -> Markup {
    html! {
        image x=(Px(room.left)) y=(Px(room.top)) width=(Px(room.width())) height=(Px(room.height()))
            preserveAspectRatio="none" href=(words::verbatim(picture.url())) {}
    }
}
