//! The board's measures, and where its points fall on the page. Pegs stand one unit apart, around
//! the origin, on a base whose top is at z = 0.

use pegline_rules::pegs::{Cell, Params, Peg};

pub(super) const BALL_RADIUS: f64 = 0.31;
pub(super) const BASE_THICKNESS: f64 = 0.26;
/// From the outer pegs to the edge of the base.
const BASE_BORDER: f64 = 0.62;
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
    yaw: f64,
    pitch: f64,
    zoom: f64,
    origin: [f64; 2],
}

impl Camera {
    /// The camera that centres a full board on a stage of the given width and height.
    pub(super) fn framing(params: Params, yaw: f32, pitch: f32, stage: [f64; 2]) -> Self {
        let radians = |degrees: f32| if degrees.is_finite() { degrees.to_radians() } else { 0.0 };
        let mut camera = Self {
            params,
            yaw: radians(yaw).into(),
            pitch: radians(pitch.clamp(0.0, 90.0)).into(),
            zoom: 1.0,
            origin: [0.0; 2],
        };
        let grown_by = |more: f64| camera.half_base().map(|edge| edge + more);
        let label_room = LABEL_ROOM * camera.reach() * camera.pitch.sin().powi(2);
        let feet = corners(grown_by(label_room), -BASE_THICKNESS - 0.1);
        let tips = corners(grown_by(BALL_RADIUS - BASE_BORDER), camera.peg_height());
        let spots = [feet, tips].concat().into_iter().map(|point| camera.see(point));
        let [across, down] = [extent(spots.clone().map(|s| s.x)), extent(spots.map(|s| s.y))];
        let fit = |room: f64, [low, high]: [f64; 2]| (room - 2.0 * PAGE_MARGIN) / (high - low);
        let zoom = fit(stage[0], across).min(fit(stage[1], down));
        let centre = |room: f64, [low, high]: [f64; 2]| (room - zoom * (low + high)) / 2.0;
        camera.origin = [centre(stage[0], across), centre(stage[1], down)];
        camera.zoom = zoom;
        camera
    }

    pub(super) fn see(&self, [x, y, z]: Point) -> Spot {
        let (sin_pitch, cos_pitch) = self.pitch.sin_cos();
        let [towards_x, towards_y] = self.towards_viewer();
        let right = y * towards_x - x * towards_y;
        let away = -(x * towards_x + y * towards_y);
        let up = z * cos_pitch + away * sin_pitch;
        let depth = away * cos_pitch - z * sin_pitch;
        let scale = self.zoom / (1.0 + depth / (DISTANCE * self.reach()));
        Spot { x: self.origin[0] + right * scale, y: self.origin[1] - up * scale, depth, scale }
    }

    /// The level direction from the board to the viewer.
    pub(super) fn towards_viewer(&self) -> [f64; 2] {
        [self.yaw.sin(), -self.yaw.cos()]
    }

    /// Whether the side of the base with this outward direction can be seen.
    pub(super) fn faces(&self, [x, y]: [f64; 2]) -> bool {
        let [towards_x, towards_y] = self.towards_viewer();
        let edge = self.half_base()[usize::from(y != 0.0)];
        (x * towards_x + y * towards_y) * DISTANCE * self.reach() * self.pitch.cos() > edge
    }

    /// The height of a level circle on the page, as a share of its width.
    pub(super) fn flattening(&self) -> f64 {
        self.pitch.sin()
    }

    /// The places for pegs along x and along y.
    pub(super) fn places(&self) -> [usize; 2] {
        [self.params.width(), self.params.depth()]
    }

    /// From the middle of the base to its edges, along x and along y.
    pub(super) fn half_base(&self) -> [f64; 2] {
        self.places().map(half_side)
    }

    /// The half-width of the base of the least cube that holds the board.
    pub(super) fn reach(&self) -> f64 {
        half_side(self.params.width().max(self.params.depth()).max(self.params.height()))
    }

    /// Only the tip shows above the last ball, so a full peg looks full.
    pub(super) fn peg_height(&self) -> f64 {
        self.params.height() as f64 * 2.0 * BALL_RADIUS + 0.03
    }

    /// How far a column or a rank is from the middle.
    pub(super) fn offset(&self, axis: usize, coordinate: usize) -> f64 {
        coordinate as f64 - (self.places()[axis] - 1) as f64 / 2.0
    }

    pub(super) fn on_peg(&self, peg: Peg, height: f64) -> Spot {
        self.see([self.offset(0, peg.x()), self.offset(1, peg.y()), height])
    }

    pub(super) fn centre_of(&self, cell: Cell) -> Spot {
        self.on_peg(cell.peg(), (2 * cell.z() + 1) as f64 * BALL_RADIUS)
    }
}

fn half_side(places: usize) -> f64 {
    (places - 1) as f64 / 2.0 + BASE_BORDER
}

/// The corners of a level rectangle, anticlockwise from the front left.
pub(super) fn corners([half_width, half_depth]: [f64; 2], z: f64) -> [Point; 4] {
    [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
        .map(|[x, y]| [x * half_width, y * half_depth, z])
}

fn extent(values: impl Iterator<Item = f64>) -> [f64; 2] {
    values.fold([f64::MAX, f64::MIN], |[low, high], value| [low.min(value), high.max(value)])
}
