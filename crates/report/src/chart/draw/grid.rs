use std::mem::discriminant;

use crate::shapes::Easel;
use crate::{Align, Canvas, Drawing, GridCell, GridChart, GridRow, Room, Shade, Shape};

/// These are in ems.
const PADDING: f64 = 0.5;
const WIDEST_CELL: f64 = 9.0;
const WIDEST_NAME: f64 = 16.0;
const TALLEST_CELL: f64 = 3.4;

impl GridChart {
    pub(super) fn draw(&self, canvas: Canvas) -> Drawing<'static> {
        let mut easel = Easel::new(canvas);
        let (font, padding, line) = (easel.font, easel.em(PADDING), easel.font.line());
        let cells = self.rows.iter().chain(&self.others).flat_map(|row| &row.cells).flatten();
        let names = |rows: &[GridRow]| {
            font.widest(rows.iter().map(|row| &row.name)).min(easel.em(WIDEST_NAME)) + padding
        };
        let [left, others_left] = [names(&self.rows), names(&self.others)];

        // No word is broken and no figure is made small: the drawing grows instead.
        let words = self.columns.iter().flat_map(|name| name.split(' ')).map(String::from);
        let least = font.widest(cells.clone().map(|it| canvas.voice.say(&it.text)).chain(words));
        let details = font.widest(cells.clone().filter_map(|it| it.detail.as_ref()));
        let least = if self.is_proven { least.max(details) } else { least };
        let width = ((canvas.width - left) / self.columns.len().max(1) as f64)
            .min(easel.em(WIDEST_CELL))
            .max(least + padding);
        let headings = Vec::from_iter(self.columns.iter().map(|it| font.wrap(it, width - padding)));
        let top = line * headings.iter().map(Vec::len).max().unwrap_or_default() as f64;
        let abreast = ((canvas.width / (others_left + width)) as usize).max(1);
        let lines = (self.rows.len() + self.others.len().div_ceil(abreast)) as f64;

        let for_key = if self.is_proven { 0.0 } else { padding + line };
        let offered = canvas.height.map(|it| (it - top - padding - for_key) / lines);
        let has_details = self.is_proven
            || details + padding <= width && offered.is_none_or(|it| it >= 2.0 * line);
        let has_long_name = others_left >= easel.em(WIDEST_NAME);
        let needed = line * if has_details || has_long_name { 2.0 } else { 1.0 };
        let height = offered.unwrap_or(needed + padding).min(easel.em(TALLEST_CELL)).max(needed);
        let indent = |taken: f64| ((canvas.width - taken) / 2.0).max(0.0);

        let start = indent(left + width * self.columns.len() as f64) + left;
        for (column, heading) in headings.iter().enumerate() {
            let at =
                [start + width * (column as f64 + 0.5), top - line * (heading.len() as f64 - 0.5)];
            easel.lines(heading, at, Align::Middle, canvas.palette.soft);
        }
        for (place, it) in self.rows.iter().enumerate() {
            let first = Room::new([start, top + height * place as f64], [width, height]);
            row(&mut easel, it, first, has_details);
        }
        let (pitch, below) = (others_left + width, top + height * self.rows.len() as f64 + padding);
        let start = indent(pitch * abreast.min(self.others.len()) as f64) + others_left;
        for (place, it) in self.others.iter().enumerate() {
            let [across, down] = [place % abreast, place / abreast].map(|it| it as f64);
            let first = Room::new([start + pitch * across, below + height * down], [width, height]);
            row(&mut easel, it, first, has_details);
        }
        let end = below + height * self.others.len().div_ceil(abreast) as f64;
        if !self.is_proven {
            key(&mut easel, cells.map(|it| it.shade), end + padding);
        }
        easel.drawing
    }
}

/// What the colours mean, in the middle of a line at `top`.
fn key(easel: &mut Easel, shades: impl Iterator<Item = Shade> + Clone, top: f64) {
    let (font, palette) = (easel.font, easel.canvas.palette);
    let is_used = |&(shade, _): &(Shade, _)| {
        shades.clone().any(|it| discriminant(&it) == discriminant(&shade))
    };
    let keys = [(Shade::Good(1.0), "Good for a game"), (Shade::Bad(1.0), "Bad for a game")];
    let keys = keys.into_iter().filter(is_used);
    let pitch = |name| font.width(name) + easel.em(2.2);
    let keys = Vec::from_iter(keys.map(|(shade, name)| (shade, name, pitch(name))));
    let mut x = ((easel.canvas.width - keys.iter().map(|it| it.2).sum::<f64>()) / 2.0).max(0.0);
    for (shade, name, pitch) in keys {
        let swatch = Room::new([x, top], [font.size; 2]);
        easel.add(Shape::Block(swatch, palette.cell(shade), easel.em(0.18)));
        easel.label(name, swatch.at(1.3, 0.5), Align::Start, palette.soft);
        x += pitch;
        easel.reach([x, top + font.line()]);
    }
}

/// From the room of its first cell. Its name takes two lines at most.
fn row(easel: &mut Easel, row: &GridRow, first: Room, has_details: bool) {
    let (font, widest) = (easel.font, easel.em(WIDEST_NAME));
    let mut name = font.wrap(&row.name, widest);
    if name.len() > 2 {
        name = vec![name[0].clone(), font.cut_short(&name[1], widest)];
    }
    let [x, y] = first.at(0.0, 0.5);
    let at = [x - easel.em(PADDING / 2.0), y - font.line() * (name.len() as f64 - 1.0) / 2.0];
    easel.lines(&name, at, Align::End, easel.canvas.palette.soft);
    let all = Room { right: first.left + first.width() * row.cells.len() as f64, ..first };
    easel.reach([all.right, all.bottom]);
    for (it, room) in row.cells.iter().zip(all.columns(row.cells.len(), 0.0)) {
        it.iter().for_each(|it| cell(easel, it, room, has_details));
    }
}

fn cell(easel: &mut Easel, cell: &GridCell, room: Room, has_details: bool) {
    let (Canvas { palette, voice, .. }, edge) = (easel.canvas, easel.em(0.06));
    easel.add(Shape::Block(room.inset(edge, edge), palette.cell(cell.shade), 3.0 * edge));
    let detail = cell.detail.clone().filter(|_| has_details);
    let [x, y] = room.at(0.5, 0.5);
    let lift = if detail.is_some() { easel.font.line() / 2.0 } else { 0.0 };
    let lines = Vec::from_iter([voice.say(&cell.text)].into_iter().chain(detail));
    easel.lines(&lines, [x, y - lift], Align::Middle, palette.ink);
}
