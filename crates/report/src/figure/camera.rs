//! The board's measures, and where its points fall on the page. Pegs stand one unit apart, around
//! the origin, on a base whose top is at z = 0.

use pegline_rules::pegs::{Cell, Params, Peg};
use pegline_toy::{Length, Sizes};

use super::FigureOptions;

/// In [reaches](Camera::reach). A long lens keeps rows looking straight and evenly spaced.
pub(super) const DISTANCE: f64 = 9.0;
/// What the labels add to the base seen from above. From lower down they fit beside its corners.
const LABEL_ROOM: f64 = 0.2;
const PAGE_MARGIN: f64 = 30.0;

pub(super) type Point = [f64; 3];

/// A point as it is seen.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) x: f64,
    pub(super) y: f64,
    /// Away from the viewer.
    pub(super) depth: f64,
    /// The length on the page of one unit there.
    pub(super) scale: f64,
}

impl Spot {
    pub(super) fn distance_to(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

pub(super) struct Camera {
    params: Params,
    sizes: Sizes,
    ruler_length: Length,
    /// The half-width of the base of the least cube that holds the board.
    reach: f64,
    yaw: f64,
    pitch: f64,
    zoom: f64,
    origin: [f64; 2],
}

impl Camera {
    /// The camera that centres a full board on a stage of the given width and height, at a scale at
    /// which all the boards beside it fit too.
    pub(super) fn framing(params: Params, options: &FigureOptions, stage: [f64; 2]) -> Self {
        let (FigureOptions { yaw, pitch, toy, .. }, sizes) = (options, options.toy.sizes);
        let radians = |degrees: f32| if degrees.is_finite() { degrees.to_radians() } else { 0.0 };
        let boards = || options.beside.iter().flatten().copied().chain([params]);
        let longest =
            boards().flat_map(|it| [it.width(), it.depth(), it.height()]).max().unwrap_or(1);
        let border = (toy.sizes.ball * 0.5 + toy.sizes.margin).as_mm() / sizes.pitch.as_mm();
        let of = |params| Self {
            params,
            sizes,
            ruler_length: toy.ruler().length,
            reach: (longest - 1) as f64 / 2.0 + border,
            yaw: radians(*yaw).into(),
            pitch: radians(pitch.clamp(0.0, 90.0)).into(),
            zoom: 1.0,
            origin: [0.0; 2],
        };
        let spots =
            Vec::from_iter(boards().flat_map(|it| of(it).extremes(options.beside.is_some())));
        let [across, down] = [extent(spots.iter().map(|s| s.x)), extent(spots.iter().map(|s| s.y))];
        let fit = |room: f64, [low, high]: [f64; 2]| (room - 2.0 * PAGE_MARGIN) / (high - low);
        let zoom = fit(stage[0], across).min(fit(stage[1], down));
        let centre = |room: f64, [low, high]: [f64; 2]| (room - zoom * (low + high)) / 2.0;
        Self { origin: [centre(stage[0], across), centre(stage[1], down)], zoom, ..of(params) }
    }

    /// The corners of all that is drawn.
    fn extremes(&self, has_ruler: bool) -> Vec<Spot> {
        let grown_by = |more: f64| self.half_base().map(|edge| edge + more);
        let label_room = LABEL_ROOM * self.reach * self.pitch.sin().powi(2);
        let feet = corners(grown_by(label_room), -self.thickness() - 0.1);
        let tips = corners(grown_by(-self.of(self.sizes.margin)), self.peg_height() + 0.1);
        let ruler = self
            .ruler()
            .into_iter()
            .filter(|_| has_ruler)
            .map(|[x, y, z]| [x, y, z - 0.12 * self.reach]);
        feet.into_iter().chain(tips).chain(ruler).map(|point| self.see(point)).collect()
    }

    pub(super) fn see(&self, [x, y, z]: Point) -> Spot {
        let (sin_pitch, cos_pitch) = self.pitch.sin_cos();
        let [towards_x, towards_y] = self.towards_viewer();
        let right = y * towards_x - x * towards_y;
        let away = -(x * towards_x + y * towards_y);
        let up = z * cos_pitch + away * sin_pitch;
        let depth = away * cos_pitch - z * sin_pitch;
        let scale = self.zoom / (1.0 + depth / (DISTANCE * self.reach));
        Spot { x: self.origin[0] + right * scale, y: self.origin[1] - up * scale, depth, scale }
    }

    /// The level direction from the board to the viewer.
    pub(super) fn towards_viewer(&self) -> [f64; 2] {
        [self.yaw.sin(), -self.yaw.cos()]
    }

    /// Whether the side of the base at `point`, with this outward direction, can be seen.
    pub(super) fn faces(&self, point: [f64; 2], outward: [f64; 2]) -> bool {
        let eye = self.towards_viewer().map(|it| it * DISTANCE * self.reach * self.pitch.cos());
        (eye[0] - point[0]) * outward[0] + (eye[1] - point[1]) * outward[1] > 0.0
    }

    /// The height of a level circle on the page, as a share of its width.
    pub(super) fn flattening(&self) -> f64 {
        self.pitch.sin()
    }

    /// The places for pegs along x and along y.
    pub(super) fn places(&self) -> [usize; 2] {
        [self.params.width(), self.params.depth()]
    }

    /// A length of the toy.
    pub(super) fn of(&self, length: Length) -> f64 {
        length.as_mm() / self.sizes.pitch.as_mm()
    }

    /// From the middle of the base to its edges, along x and along y.
    pub(super) fn half_base(&self) -> [f64; 2] {
        self.sizes.base(self.params).map(|side| self.of(side) / 2.0)
    }

    /// The edge of the base, anticlockwise from above.
    pub(super) fn rim(&self) -> Vec<[f64; 2]> {
        let points = self.sizes.rim(self.params).points(2).into_iter();
        points
            .map(|(at, _)| [at.x, -at.y].map(|mm| f64::from(mm) / self.sizes.pitch.as_mm()))
            .collect()
    }

    /// The ends of a ruler on the table in front.
    pub(super) fn ruler(&self) -> [Point; 2] {
        let (half, out) =
            (self.of(self.ruler_length) / 2.0, self.half_base()[1] + 1.5 * self.ball_radius());
        [-half, half].map(|x| [x, -out, -self.thickness()])
    }

    pub(super) fn reach(&self) -> f64 {
        self.reach
    }

    pub(super) fn thickness(&self) -> f64 {
        self.of(self.sizes.thickness)
    }

    pub(super) fn ball_radius(&self) -> f64 {
        self.of(self.sizes.ball) / 2.0
    }

    /// From one ball of a stack to the next.
    pub(super) fn rise(&self) -> f64 {
        self.of(self.sizes.rise())
    }

    pub(super) fn peg_width(&self) -> f64 {
        self.of(self.sizes.peg)
    }

    pub(super) fn peg_height(&self) -> f64 {
        self.of(self.sizes.peg_height(self.params))
    }

    /// How far a column or a rank is from the middle.
    pub(super) fn offset(&self, axis: usize, coordinate: usize) -> f64 {
        let at = self.sizes.place(self.params, [coordinate; 2]);
        // To a half, which every place is a multiple of.
        (2.0 * f64::from([at.x, -at.y][axis]) / self.sizes.pitch.as_mm()).round() / 2.0 + 0.0
    }

    /// The coordinates along an axis that the base lies under.
    pub(super) fn ranks(&self, axis: usize) -> impl Iterator<Item = usize> {
        (0..self.places()[axis])
            .filter(move |&it| self.offset(axis, it).abs() < self.half_base()[axis])
    }

    pub(super) fn on_peg(&self, peg: Peg, height: f64) -> Spot {
        self.see([self.offset(0, peg.x()), self.offset(1, peg.y()), height])
    }

    pub(super) fn centre_of(&self, cell: Cell) -> Spot {
        self.on_peg(cell.peg(), (cell.z() as f64 + 0.5) * self.rise())
    }
}

/// The corners of a level rectangle, anticlockwise from the front left.
fn corners([half_width, half_depth]: [f64; 2], z: f64) -> [Point; 4] {
    [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
        .map(|[x, y]| [x * half_width, y * half_depth, z])
}

fn extent(values: impl Iterator<Item = f64>) -> [f64; 2] {
    values.fold([f64::MAX, f64::MIN], |[low, high], value| [low.min(value), high.max(value)])
}
