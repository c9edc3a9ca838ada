use bevy_egui::egui::{
    self, Align, Align2, Color32, CursorIcon, Mesh, Pos2, Rect, Rgba, Sense, Stroke, Ui, Vec2,
    WidgetInfo, WidgetType, ecolor, vec2,
};
use pegline_report::{Label, Marker, Point, Room, Run, Shape};
use pegline_rules::pegs::Game;
use pegline_toy::Tint;

use crate::viewer::palette::{self, Rgb};
use crate::viewer::widgets::theme;

/// Where a drawing lies on the screen.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    origin: Pos2,
    scale: f32,
}

impl Placement {
    /// As large as `room` allows.
    pub(crate) fn of([width, height]: [f64; 2], room: Rect) -> Self {
        let scale = (room.size() / vec2(width as f32, height as f32)).min_elem();
        Self { origin: room.min, scale: scale.max(0.0) }
    }

    pub(crate) fn point(self, point: Point) -> Pos2 {
        self.origin + Vec2::from(point.map(|it| self.length(it)))
    }

    pub(crate) fn rect(self, Room { left, top, right, bottom }: Room) -> Rect {
        Rect::from_min_max(self.point([left, top]), self.point([right, bottom]))
    }

    pub(crate) fn paint(self, ui: &Ui, shapes: &[Shape]) {
        let painter = ui.painter();
        for shape in shapes {
            match shape {
                &Shape::Block(room, fill, radius) => {
                    painter.rect_filled(self.rect(room), self.length(radius), colour(fill));
                }
                Shape::Band(steps, fill) => drop(painter.add(self.band(steps, *fill))),
                Shape::Line(points, pen) => {
                    let stroke = Stroke::new(self.length(pen.width), colour(pen.colour));
                    let points = self.points(points);
                    painter.extend(
                        match pen.dashes.map(|it| it.map(|it| self.length(it).max(1.0))) {
                            Some([dash, gap]) => {
                                egui::Shape::dashed_line(&points, stroke, dash, gap)
                            }
                            None => vec![egui::Shape::line(points, stroke)],
                        },
                    );
                }
                &Shape::Dots(ref centres, radius, fill) => {
                    let dot =
                        |at| egui::Shape::circle_filled(at, self.length(radius), colour(fill));
                    painter.extend(self.points(centres).into_iter().map(dot));
                }
                Shape::Marker(marker) => self.marker(ui, marker),
                Shape::Label(label) => drop(self.label(ui, label)),
            }
        }
    }

    /// Returns the room that it took.
    pub(crate) fn label(self, ui: &Ui, label: &Label) -> Rect {
        // Quarter points keep the sizes few, while a window is resized.
        let size = ((4.0 * self.length(label.font.size)).floor() / 4.0).max(1.0);
        let font = if label.font.is_bold { theme::bold(size) } else { theme::plain(size) };
        let across = [Align::Min, Align::Center, Align::Max][label.align as usize];
        let (painter, colour) = (ui.painter(), colour(label.colour));
        let lay_out = |run: Run| painter.layout_no_wrap(run.text.to_owned(), font.clone(), colour);
        let runs = Vec::from_iter(label.runs().into_iter().map(lay_out));
        let size = runs
            .iter()
            .fold(Vec2::ZERO, |size, run| vec2(size.x + run.size().x, size.y.max(run.size().y)));
        let room = Align2([across, Align::Center]).anchor_size(self.point(label.at), size);
        let mut corner = room.min;
        for run in runs {
            let width = run.size().x;
            painter.galley(corner, run, colour);
            corner.x += width;
        }
        room
    }

    /// Makes buttons of the figures of a chart called `name`, and gives the one that is clicked.
    pub(crate) fn offer_points<'a>(
        self,
        ui: &Ui,
        shapes: &'a [Shape],
        name: &str,
    ) -> Option<(&'a str, Option<&'a Game>)> {
        let mut clicked = None;
        for shape in shapes {
            let Shape::Marker(Marker { at, tip: Some(tip), example, .. }) = shape else { continue };
            let room = Rect::from_center_size(self.point(*at), vec2(10.0, 14.0));
            let response = ui.interact(room, ui.id().with((name, tip)), Sense::click());
            response.widget_info(|| {
                WidgetInfo::labeled(WidgetType::Button, true, format!("{name}, {tip}"))
            });
            if response.hovered() || response.has_focus() {
                ui.painter().circle_stroke(room.center(), 8.0, Stroke::new(1.5, palette::TEXT));
            }
            if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(tip).clicked() {
                clicked = Some((tip.as_str(), *example));
            }
        }
        clicked
    }

    fn marker(self, ui: &Ui, marker: &Marker) {
        let (radius, corners) = (self.length(marker.radius), self.points(&marker.corners()));
        let fill = colour(marker.inside.unwrap_or(marker.colour));
        let outline = marker
            .inside
            .map_or(Stroke::NONE, |_| Stroke::new(radius / 3.0, colour(marker.colour)));
        match corners.is_empty() {
            true => ui.painter().circle(self.point(marker.at), radius, fill, outline),
            false => ui.painter().add(egui::Shape::convex_polygon(corners, fill, outline)),
        };
    }

    fn band(self, steps: &[[Point; 2]], fill: Tint) -> Mesh {
        // Bevy blends in linear light, where egui's own fading would turn the colour grey.
        let [red, green, blue, alpha] = (Rgba::from(colour(fill)) * Shape::BAND_OPACITY).to_array();
        let [red, green, blue] = [red, green, blue].map(ecolor::gamma_u8_from_linear_f32);
        let fill = Color32::from_rgba_premultiplied(red, green, blue, (255.0 * alpha) as u8);
        let mut mesh = Mesh::default();
        for (index, &corner) in (0..).zip(steps.as_flattened()) {
            mesh.colored_vertex(self.point(corner), fill);
            if index >= 2 {
                mesh.add_triangle(index - 2, index - 1, index);
            }
        }
        mesh
    }

    fn length(self, length: f64) -> f32 {
        self.scale * length as f32
    }

    fn points(self, points: &[Point]) -> Vec<Pos2> {
        points.iter().map(|&point| self.point(point)).collect()
    }
}

fn colour(tint: Tint) -> Color32 {
    Rgb::from(tint).into()
}
