//! A slide as an SVG document, and the labels that go on top of it.

use maud::{Markup, html};
use pegline_picture::Picture;
use pegline_toy::Sides;

use crate::svg::Px;
use crate::{
    FigureOptions, Font, Label, Palette, Part, Point, Room, Shape, SlideBoard, SlideLayout, Voice,
    figure, verdict, words,
};

pub(super) fn svg_and_labels(
    SlideLayout { size: [width, height], palette, parts }: &SlideLayout,
    voice: &Voice,
) -> (String, Vec<Label>) {
    let (mut drawn, mut labels) = (Vec::new(), Vec::new());
    for (place, &(room, ref part)) in parts.iter().enumerate() {
        match part {
            Part::Heading(it) | Part::Words(it) => labels.extend(it.labels(room)),
            Part::Board(it) => {
                drawn.push(board(it, SlideBoard::view(room), &format!("board{place}")));
                drawn.push(shapes(&band(it, room, *palette, voice), [0.0; 2], 1.0, &mut labels));
            }
            Part::Figure(it) => {
                let scale = room.width() / it.drawing.size[0];
                drawn.push(shapes(&it.drawing.shapes, [room.left, room.top], scale, &mut labels));
            }
            Part::Picture(it) | Part::Logo(it) => drawn.push(picture(it, room)),
        }
    }
    let svg = voice.say_in_markup(html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height) {
            rect width=(width) height=(height) fill=(palette.paper) {}
            @for part in drawn { (part) }
        }
    });
    (svg, labels)
}

/// All but the labels, which join `labels` in their place on the page.
fn shapes(shapes: &[Shape], corner: Point, scale: f64, labels: &mut Vec<Label>) -> Markup {
    let mut others = Vec::new();
    for shape in shapes {
        match shape {
            Shape::Label(label) => labels.push(Label {
                at: [0, 1].map(|axis| corner[axis] + scale * label.at[axis]),
                font: Font { size: scale * label.font.size, ..label.font },
                ..label.clone()
            }),
            other => others.push(other),
        }
    }
    within(corner, scale, html! { @for shape in others { (shape) } })
}

fn board(board: &SlideBoard, view: Room, id: &str) -> Markup {
    if let Some(photograph) = &board.photograph {
        return picture(photograph, view);
    }
    let size = [view.width(), view.height()].map(|side| side.round() as u32);
    let options = FigureOptions { size, ..board.options.clone() };
    // The sides get their names with the rest of the page.
    let figure = figure::draw(&board.position(), &options, Sides::default(), id);
    within([view.left, view.top], 1.0, figure)
}

fn band(board: &SlideBoard, room: Room, palette: Palette, voice: &Voice) -> Vec<Shape<'static>> {
    let position = board.position();
    let verdict = voice.say(verdict(&position));
    let (words, colour) = match board.options.marks.legend() {
        Some(legend) => (legend.to_owned(), palette.ink),
        None if board.stretch.variation_after.is_some_and(|it| it < position.move_count()) => {
            (format!("Not played: {verdict}"), palette.aside)
        }
        None => (verdict, position.winner().map_or(palette.ink, |_| palette.accent)),
    };
    SlideBoard::band(room, &words, colour, palette)
}

fn within([left, top]: Point, scale: f64, content: Markup) -> Markup {
    html! {
        g transform={ "translate(" (Px(left)) " " (Px(top)) ") scale(" (scale) ")" } { (content) }
    }
}

fn picture(picture: &Picture, room: Room) -> Markup {
    html! {
        image x=(Px(room.left)) y=(Px(room.top)) width=(Px(room.width())) height=(Px(room.height()))
            preserveAspectRatio="none" href=(words::verbatim(picture.url())) {}
    }
}
