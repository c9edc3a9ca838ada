//! The camera and the overlays. All stages share them, which links the cameras.

use super::eased::Eased;
use crate::look::{Orbit, Overlays, Vantage};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::viewer) enum Camera {
    /// Degrees to the right and up.
    Turn([f32; 2]),
    Pan([f32; 2]),
    /// Multiplies the zoom.
    Zoom(f32),
    Go(Vantage),
    Reset,
}

#[derive(Clone, Debug)]
pub(in crate::viewer) struct View {
    pub(in crate::viewer) overlays: Overlays,
    /// Yaw, pitch, zoom, and pan to the right and up.
    orbit: [Eased; 5],
    spread: Eased,
    heat: Eased,
    layers_hidden: Eased,
}

impl View {
    pub(super) fn new(overlays: Overlays, orbit: Orbit) -> Self {
        let off = Eased::at(0.0);
        let orbit = numbers(orbit).map(Eased::at);
        Self { overlays, orbit, spread: off, heat: off, layers_hidden: off }
    }

    pub(in crate::viewer) fn orbit(&self) -> Orbit {
        orbit(self.orbit.map(Eased::value))
    }

    /// How far the layers are spread, from 0 to 1.
    pub(in crate::viewer) fn spread(&self) -> f32 {
        self.spread.value()
    }

    /// How far the heat map has replaced the balls, from 0 to 1.
    pub(in crate::viewer) fn heat(&self) -> f32 {
        self.heat.value()
    }

    /// Counted from the top; a fraction while one fades.
    pub(in crate::viewer) fn layers_hidden(&self) -> f32 {
        self.layers_hidden.value()
    }

    pub(super) fn steer(&mut self, camera: Camera, home: Orbit) {
        let mut wanted = orbit(self.orbit.map(Eased::target));
        match camera {
            Camera::Turn([right, up]) => {
                (wanted.yaw, wanted.pitch) = (wanted.yaw + right, wanted.pitch + up)
            }
            Camera::Pan([right, up]) => wanted.pan = [wanted.pan[0] + right, wanted.pan[1] + up],
            Camera::Zoom(factor) => wanted.zoom *= factor,
            Camera::Go(vantage) => return self.glide_to(vantage.into()),
            Camera::Reset => return self.glide_to(home),
        }
        self.jump_to(wanted);
    }

    pub(super) fn jump_to(&mut self, orbit: Orbit) {
        self.orbit = numbers(orbit.clamped()).map(Eased::at);
    }

    fn glide_to(&mut self, orbit: Orbit) {
        let shorter_way_round = (self.orbit().yaw - orbit.yaw + 180.0).rem_euclid(360.0) - 180.0;
        self.orbit[0] = Eased::at(orbit.yaw + shorter_way_round);
        for (eased, target) in self.orbit.iter_mut().zip(numbers(orbit)) {
            eased.aim(target);
        }
    }

    /// `layers` is the height of the board.
    pub(super) fn advance(&mut self, seconds: f32, layers: usize) {
        self.spread.aim(self.overlays.spread.into());
        self.heat.aim(self.overlays.heat.into());
        let hidden = self.overlays.top_layer.map_or(0, |top| layers.saturating_sub(top.into()));
        self.layers_hidden.aim(hidden as f32);
        for eased in
            self.orbit.iter_mut().chain([&mut self.spread, &mut self.heat, &mut self.layers_hidden])
        {
            eased.advance(seconds);
        }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.orbit
            .iter()
            .chain([&self.spread, &self.heat, &self.layers_hidden])
            .any(|eased| eased.is_moving())
    }
}

fn numbers(Orbit { yaw, pitch, zoom, pan: [right, up] }: Orbit) -> [f32; 5] {
    [yaw, pitch, zoom, right, up]
}

fn orbit([yaw, pitch, zoom, right, up]: [f32; 5]) -> Orbit {
    Orbit { yaw, pitch, zoom, pan: [right, up] }
}
