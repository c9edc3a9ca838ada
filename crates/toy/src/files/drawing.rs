//! One sheet for a workshop: the base at full size, the other parts to scale, and a list of them.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};
use maud::{Markup, html};

use super::sheet::{
    INK, block, dimension, heading, line, number, paper, points, scale, shape, text,
};
use crate::{Length, Set, Toy, Unit};

const MARGIN: f32 = 14.0;
/// The width that the views and the list need, which is that of A4 within its margins.
const COLUMN: f32 = 182.0;
/// The heights of the title, of the row of views and of the list, and the room round the template.
const TITLE: f32 = 20.0;
const VIEWS: f32 = 58.0;
const LIST: f32 = 40.0;
const ROUND_THE_TEMPLATE: Vec2 = vec2(22.0, 21.0);
const WOOD: &str = "#f3ede2";
const CUT: &str = "#d5dae0";

struct Drawing {
    set: Set,
    toy: Toy,
}

pub(super) fn svg(set: Set) -> String {
    let (drawing, toy) = (Drawing { set, toy: set.toy() }, set.toy());
    let base = Vec2::from(toy.sizes.base(set.board()).map(Length::as_f32));
    let template = base + ROUND_THE_TEMPLATE;
    let (name, size) =
        paper(vec2(template.x.max(COLUMN), TITLE + template.y + VIEWS + LIST) + 2.0 * MARGIN);
    let views = vec2(MARGIN, size.y - MARGIN - LIST - VIEWS);
    let middle = vec2(size.x / 2.0, (MARGIN + TITLE + views.y) / 2.0 + 3.0);
    let about = format!(
        "Lengths in {}. Print on {name} at 100%, and check the bar before you drill.",
        if toy.unit == Unit::Inches { "inches" } else { "millimetres" }
    );
    html! {
        svg xmlns="http://www.w3.org/2000/svg" data-maker="Pegline" width={ (size.x) "mm" }
            height={ (size.y) "mm" } viewBox={ "0 0 " (size.x) " " (size.y) } fill=(INK)
            font-family="Helvetica, Arial, sans-serif" font-size="2.9" stroke-linejoin="round" {
            title { "The parts of " (set.board()) }
            rect width="100%" height="100%" fill="#fff" {}
            g font-size="5" font-weight="bold" { (text(vec2(MARGIN, MARGIN + 2.0), &set.board().to_string())) }
            (text(vec2(MARGIN, MARGIN + 7.5), &about))
            (drawing.check_bar(vec2(size.x - MARGIN, MARGIN + 7.0)))
            (drawing.template(middle, base / 2.0))
            (drawing.front(views))
            (drawing.peg(views + vec2(88.0, 0.0)))
            (drawing.ball(views + vec2(126.0, 0.0)))
            (drawing.list(views + vec2(0.0, VIEWS)))
        }
    }
    .into_string()
}

impl Drawing {
    fn figure(&self, length: Length) -> String {
        self.toy.unit.count(length).to_string()
    }

    fn diameter(&self, length: Length) -> String {
        format!("Ø {}", self.figure(length))
    }

    fn check_bar(&self, right: Vec2) -> Markup {
        let length = self.toy.unit.times(if self.toy.unit == Unit::Inches { 2.0 } else { 50.0 });
        let ends = [right + vec2(-length.as_f32(), 2.5), right + vec2(0.0, 2.5)];
        dimension(ends, vec2(0.0, -2.0), &self.toy.unit.show(length))
    }

    /// The base from above, at full size.
    fn template(&self, middle: Vec2, half: Vec2) -> Markup {
        let (sizes, board) = (self.toy.sizes, self.set.board());
        let [width, depth] = sizes.base(board);
        let [least, most] = [middle - half, middle + half];
        let (border, radius) = (sizes.ball * 0.5 + sizes.margin, sizes.peg.as_f32() / 2.0);
        let first = least + border.as_f32();
        let sockets = format!(
            "Drilling template, 1:1. {} sockets, {}, {} deep. Corners R {}",
            board.peg_count(),
            self.diameter(sizes.peg),
            self.figure(sizes.socket_depth()),
            self.figure(Length::mm(sizes.rim(board).radius.into()))
        );
        let [above, beside] = [vec2(0.0, -4.5), vec2(-4.5, 0.0)];
        let along_top = |x: f32| vec2(x, least.y);
        let along_left = |y: f32| vec2(least.x, y);
        let pitch = sizes.pitch.as_f32();
        html! {
            (heading(vec2(MARGIN, MARGIN + TITLE - 4.0), &sockets))
            g #template {
                (shape(sizes.rim(board).points(12).into_iter().map(|(point, _)| middle + point), "none"))
                @for foot in board.pegs().map(|peg| middle + sizes.foot(board, peg)) {
                    circle cx=(number(foot.x)) cy=(number(foot.y)) r=(number(radius)) fill="none"
                        stroke=(INK) stroke-width="0.25" {}
                    @for arm in [Vec2::X, Vec2::Y].map(|it| it * 1.8 * radius) { (line(foot - arm, foot + arm)) }
                }
            }
            (dimension([least.x, most.x].map(along_top), 2.3 * above, &self.figure(width)))
            (dimension([least.y, most.y].map(along_left), 2.3 * beside, &self.figure(depth)))
            (dimension([least.x, first.x].map(along_top), above, &self.figure(border)))
            (dimension([least.y, first.y].map(along_left), beside, &self.figure(border)))
            @if first.x + pitch < most.x - border.as_f32() + 0.01 {
                (dimension([first.x, first.x + pitch].map(along_top), above, &self.figure(sizes.pitch)))
            }
            @if first.y + pitch < most.y - border.as_f32() + 0.01 {
                (dimension([first.y, first.y + pitch].map(along_left), beside, &self.figure(sizes.pitch)))
            }
        }
    }

    /// The toy from the front, with its first peg full.
    fn front(&self, corner: Vec2) -> Markup {
        let (sizes, board) = (self.toy.sizes, self.set.board());
        let [width, _, height] = self.set.size();
        let (scale, name) = scale(vec2(width.as_f32(), height.as_f32()), vec2(66.0, VIEWS - 12.0));
        let on_paper = |length: Length| scale * length.as_f32();
        let top =
            corner + vec2(8.0 + on_paper(width) / 2.0, VIEWS - 5.0 - on_paper(sizes.thickness));
        let half = vec2(on_paper(width) / 2.0, 0.0);
        let mut columns =
            Vec::from_iter(board.pegs().map(|peg| top.x + scale * sizes.foot(board, peg).x));
        columns.sort_by(f32::total_cmp);
        columns.dedup();
        let (radius, rise) = (on_paper(sizes.peg) / 2.0, on_paper(sizes.rise()));
        let (table, right) = (top.y + on_paper(sizes.thickness), top.x + half.x);
        html! {
            (heading(corner + vec2(0.0, 3.0), &format!("From the front, {name}")))
            (block(top - half, vec2(right, table), WOOD))
            @for &x in &columns {
                (block(vec2(x - radius, top.y - on_paper(sizes.peg_height(board))), vec2(x + radius, top.y), WOOD))
            }
            @for level in 0..board.height() {
                @let centre = vec2(columns[0], top.y - (level as f32 + 0.5) * rise);
                @let side = |way: f32| self.flank(scale).map(move |it| centre + it * way);
                (shape(side(1.0).chain(side(-1.0)), "#fff"))
            }
            (dimension([table, table - on_paper(height)].map(|y| vec2(top.x - half.x, y)), vec2(-4.0, 0.0), &self.figure(height)))
            (dimension([table, top.y].map(|y| vec2(right, y)), vec2(6.0, 0.0), &self.figure(sizes.thickness)))
        }
    }

    fn peg(&self, corner: Vec2) -> Markup {
        let sizes = self.toy.sizes;
        let length = sizes.peg_length(self.set.board());
        let size = vec2(sizes.peg.as_f32(), length.as_f32());
        let (scale, name) = scale(size, vec2(10.0, VIEWS - 15.0));
        let foot = corner + vec2(13.0, VIEWS - 5.0);
        let [least, most] =
            [foot - scale * size * vec2(0.5, 1.0), foot + scale * size * vec2(0.5, 0.0)];
        let socket = foot.y - scale * sizes.socket_depth().as_f32();
        html! {
            (heading(corner + vec2(0.0, 3.0), &format!("Peg, {name}")))
            @let nose = scale * sizes.peg_nose().as_f32();
            @let quarter = |way: f32| (0..=6).map(move |step| {
                let turn = Vec2::from_angle(FRAC_PI_2 * step as f32 / 6.0);
                vec2(foot.x + way * (most.x - foot.x - nose + nose * turn.x), least.y + nose - nose * turn.y)
            });
            (shape(quarter(1.0).chain(quarter(-1.0).rev()).chain([vec2(least.x, most.y), most]), WOOD))
            (text(vec2(most.x + 1.5, least.y + 7.0), &format!("Tip R {}", self.figure(sizes.peg_nose()))))
            (line(vec2(least.x, socket), vec2(most.x, socket)))
            (dimension([least.y, most.y].map(|y| vec2(least.x, y)), vec2(-4.0, 0.0), &self.figure(length)))
            (dimension([socket, most.y].map(|y| vec2(most.x, y)), vec2(6.0, 0.0), &self.figure(sizes.socket_depth())))
            (text(vec2(most.x + 1.5, least.y + 3.0), &self.diameter(sizes.peg)))
        }
    }

    /// Cut through its hole.
    fn ball(&self, corner: Vec2) -> Markup {
        let sizes = self.toy.sizes;
        let (scale, name) = scale(Vec2::splat(sizes.ball.as_f32()), Vec2::splat(VIEWS - 17.5));
        let [ball, hole, mouth, end] = [sizes.ball, sizes.hole, sizes.mouth(), sizes.rise()]
            .map(|it| scale * it.as_f32() / 2.0);
        let centre = corner + vec2(23.0, VIEWS / 2.0 + 2.5);
        let hole_words = format!(
            "{}, countersunk to {}",
            self.diameter(sizes.hole),
            self.diameter(sizes.mouth())
        );
        let throat = end - (mouth - hole);
        let bore = [vec2(mouth, end), vec2(hole, throat), vec2(hole, -throat), vec2(mouth, -end)];
        html! {
            (heading(corner + vec2(0.0, 3.0), &format!("Ball, cut in half, {name}")))
            @for way in [1.0, -1.0] {
                (shape(self.flank(scale).chain(bore).map(|it| centre + it * way), CUT))
                polyline points=(points([-mouth, mouth].map(|x| centre + vec2(x, way * end)))) stroke=(INK) stroke-width="0.3" {}
            }
            (dimension([-hole, hole].map(|x| centre + vec2(x, -end)), vec2(0.0, -2.5), &hole_words))
            (dimension([-ball, ball].map(|x| centre + vec2(x, 0.0)), vec2(0.0, end + 5.0), &self.diameter(sizes.ball)))
            (dimension([-end, end].map(|y| centre + vec2(mouth, y)), vec2(ball - mouth + 6.0, 0.0), &self.figure(sizes.rise())))
        }
    }

    /// The right side of a ball, from top to bottom.
    fn flank(&self, scale: f32) -> impl Iterator<Item = Vec2> + use<> {
        let [ball, rise] = [self.toy.sizes.ball, self.toy.sizes.rise()].map(Length::as_f32);
        let latitude = (rise / ball).asin();
        (-16..=16)
            .map(move |step| Vec2::from_angle(latitude * step as f32 / 16.0) * scale * ball / 2.0)
    }

    fn list(&self, corner: Vec2) -> Markup {
        const COLUMNS: [f32; 5] = [0.0, 32.0, 46.0, 98.0, 158.0];
        const LINE: f32 = 4.4;
        let (unit, parts) = (self.toy.unit, self.set.parts());
        let row = |index: usize, cells: [&str; 5]| {
            let y = 5.0 + index as f32 * LINE;
            html! { @for (x, cell) in COLUMNS.into_iter().zip(cells) { (text(corner + vec2(x, y), cell)) } }
        };
        let whole = format!(
            "Whole: {}, about {}. Box, inside: {}.",
            unit.show_size(self.set.size()),
            unit.show_weight(self.set.grams()),
            unit.show_size(self.set.box_size())
        );
        let note = self.toy.small_ball_note().unwrap_or_default();
        let below = |lines: f32| corner + vec2(0.0, 5.0 + lines * LINE);
        html! {
            g #parts {
                g font-weight="bold" { (row(0, ["Part", "Count", "Size", "Material", "Weight of all"])) }
                (line(below(0.3), below(0.3) + Vec2::X * COLUMN))
                @for (index, part) in (1..).zip(&parts) {
                    @let (count, weight) = (part.count.to_string(), unit.show_weight(part.grams()));
                    (row(index, [&part.name, &count, &part.size, &part.material.in_words(), &weight]))
                }
                (line(below(4.4), below(4.4) + Vec2::X * COLUMN))
            }
            (text(below(5.5), &whole))
            g font-size="2.5" {
                @for (index, words) in textwrap::wrap(note, 145).iter().enumerate() {
                    (text(below(6.6 + 0.8 * index as f32), words))
                }
            }
        }
    }
}
