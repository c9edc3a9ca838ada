//! The parts laid out flat for a printer, whose Z is up.

use std::io::Cursor;

use glam::{Vec2, Vec3};
use threemf::model::{self, Item, Metadata, Model, Object};

use super::Encoded;
use crate::{Length, Part, Set};

/// Between parts, in millimetres.
const GAP: f32 = 3.0;

/// A part that lies on the plate with its least corner at the origin, and the place of each copy.
struct Laid {
    part: Part,
    places: Vec<Vec3>,
}

pub(super) fn three_mf(set: Set, clearance: Length) -> Encoded {
    let note = |name: &str, value: String| Metadata { name: name.into(), value: Some(value) };
    let metadata = vec![
        note("Title", set.board().to_string()),
        note("Application", "Pegline".into()),
        note("Description", format!("Holes and sockets are {clearance} wider than designed.")),
    ];
    let mut model = Model { metadata, xmlns_m: None, ..Model::default() };
    for (id, Laid { part, places }) in (1..).zip(lay_out(set, clearance)) {
        let (points, triangles) = part.mesh.welded();
        let vertex = points.into_iter().map(decimal).map(|[x, y, z]| model::Vertex { x, y, z });
        let triangle = triangles.into_iter().map(|[v1, v2, v3]| model::Triangle { v1, v2, v3 });
        let mesh = model::Mesh {
            vertices: model::Vertices { vertex: vertex.collect() },
            triangles: model::Triangles { triangle: triangle.collect() },
        };
        model.resources.object.push(Object {
            id,
            name: Some(part.name),
            mesh: Some(mesh),
            ..Object::default()
        });
        model.build.item.extend(places.into_iter().map(decimal).map(|[x, y, z]| {
            let transform = [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, x, y, z];
            Item { objectid: id, transform: Some(transform), partnumber: None }
        }));
    }
    let mut file = Cursor::new(Vec::new());
    threemf::write(&mut file, model)?;
    Ok(file.into_inner())
}

pub(super) fn stl(set: Set, clearance: Length) -> Encoded {
    let vector = |it: Vec3| stl_io::Vector::new(it.to_array());
    let mut triangles = Vec::new();
    for Laid { part, places } in lay_out(set, clearance) {
        for place in places {
            triangles.extend(part.mesh.corners().map(|corners| {
                let [a, b, c] = corners.map(|corner| corner + place);
                let normal = (b - a).as_dvec3().cross((c - a).as_dvec3()).normalize_or_zero();
                stl_io::Triangle {
                    normal: vector(normal.as_vec3()),
                    vertices: [a, b, c].map(vector),
                }
            }));
        }
    }
    let mut file = Vec::new();
    stl_io::write_stl(&mut file, triangles.iter())?;
    // The format has no unit and no notes, but its first 80 bytes are free.
    let title = format!("Pegline; millimetres; holes and sockets {clearance} wider than designed");
    file[..title.len()].copy_from_slice(title.as_bytes());
    Ok(file)
}

/// In rows, on a plate that is about square. Pegs lie down, which is how they print strongest.
fn lay_out(set: Set, clearance: Length) -> Vec<Laid> {
    let upright = |it: Vec3| Vec3::new(it.x, -it.z, it.y);
    let lying = |it: Vec3| Vec3::new(it.y, it.x, -it.z);
    let turns: [fn(Vec3) -> Vec3; 4] = [upright, lying, upright, upright];
    let mut parts = set.parts_with(clearance);
    for (Part { mesh, .. }, turn) in parts.iter_mut().zip(turns) {
        mesh.positions.iter_mut().chain(&mut mesh.normals).for_each(|it| *it = turn(*it));
        let [least, _] = mesh.bounds();
        mesh.positions.iter_mut().for_each(|it| *it -= least);
    }
    let room = |part: &Part| part.mesh.bounds()[1].truncate() + GAP;
    let area: f32 = parts.iter().map(|part| part.count as f32 * room(part).element_product()).sum();
    let width = parts.iter().map(|part| room(part).x).fold(1.1 * area.sqrt(), f32::max);

    let mut rows = Rows::beside(room(&parts[0]), width);
    let mut laid = Vec::new();
    for part in parts {
        let size = room(&part);
        let places = match laid.is_empty() {
            true => vec![Vec3::ZERO],
            false => (0..part.count).map(|_| rows.place(size).extend(0.0)).collect(),
        };
        laid.push(Laid { part, places });
    }
    laid
}

/// The base lies in the corner of the plate. Rows run beside it while there is room, and then behind.
struct Rows {
    base: Vec2,
    width: f32,
    next: Vec2,
    /// Where the row after this one can start.
    row_end: f32,
}

impl Rows {
    fn beside(base: Vec2, width: f32) -> Self {
        Self { base, width, next: base.with_y(0.0), row_end: 0.0 }
    }

    fn place(&mut self, size: Vec2) -> Vec2 {
        if self.next.x + size.x > self.width {
            let fits_beside = self.row_end < self.base.y && self.base.x + size.x <= self.width;
            self.next = match fits_beside {
                true => self.base.with_y(self.row_end),
                false => Vec2::Y * self.row_end.max(self.base.y),
            };
        }
        let place = self.next;
        (self.next.x, self.row_end) = (place.x + size.x, self.row_end.max(place.y + size.y));
        place
    }
}

/// Without the digits that widening to `f64` would make up.
fn decimal(point: Vec3) -> [f64; 3] {
    point.to_array().map(|it| (f64::from(it) * 1e5).round() / 1e5)
}
