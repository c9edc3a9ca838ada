//! The camera, the overlays and the toy. All stages share them, which links the cameras.

use pegline_toy::{Tint, Toy};

use super::aid::Overlay;
use super::eased::Eased;
use crate::look::{Backdrop, Focus, Orbit, Overlays, Vantage};
use crate::viewer::palette;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Steering {
    /// Degrees to the right and up.
    Turn([f32; 2]),
    Pan([f32; 2]),
    /// Multiplies the zoom.
    Zoom(f32),
    Go(Vantage),
    Reset,
}

#[derive(Clone, Debug)]
pub(crate) struct View {
    pub(super) overlays: Overlays,
    pub(crate) toy: Toy,
    /// The backdrop of the product look, while that is in force.
    pub(super) product: Option<Backdrop>,
    /// Whether the toy is being designed.
    pub(crate) is_on_the_bench: bool,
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
        let (toy, product, is_on_the_bench) = (Toy::default(), None, false);
        Self {
            overlays,
            toy,
            product,
            is_on_the_bench,
            orbit,
            spread: off,
            heat: off,
            layers_hidden: off,
        }
    }

    /// Whether only the toy is drawn, with nothing to explain the game.
    pub(crate) fn is_product(&self) -> bool {
        self.product.is_some()
    }

    pub(crate) fn backdrop(&self) -> Backdrop {
        self.product.unwrap_or(Backdrop::Colour(Tint(palette::BACKDROP.0)))
    }

    pub(crate) fn orbit(&self) -> Orbit {
        self.orbit.map(Eased::value).into()
    }

    /// How far the layers are spread, from 0 to 1.
    pub(crate) fn spread(&self) -> f32 {
        self.spread.value()
    }

    /// How far the heat map has replaced the balls, from 0 to 1.
    pub(crate) fn heat(&self) -> f32 {
        self.heat.value()
    }

    /// Counted from the top; a fraction while one fades.
    pub(crate) fn layers_hidden(&self) -> f32 {
        self.layers_hidden.value()
    }

    /// `focused` says whether any stage takes the focus under a setting.
    pub(super) fn change_overlay(
        &mut self,
        overlay: Overlay,
        layers: usize,
        focused: impl Fn(Focus) -> bool,
    ) {
        let overlays = &mut self.overlays;
        let top = overlays.top_layer.map_or(layers, usize::from);
        let cut_at = |top: usize| (top.max(1) < layers).then_some(top.max(1) as u8);
        match overlay {
            Overlay::Toggle(aid) => *(aid.switch)(overlays) ^= true,
            Overlay::ToggleFocus => {
                overlays.focus = match (focused(overlays.focus), focused(Focus::Auto)) {
                    (true, true) => Focus::Off,
                    (false, false) => Focus::On,
                    // Toggling back returns to the default, so that the next buried row is shown.
                    _ => Focus::Auto,
                }
            }
            Overlay::TopLayer(top) => overlays.top_layer = cut_at(top),
            Overlay::HideLayer => overlays.top_layer = cut_at(top - 1),
            Overlay::ShowLayer => overlays.top_layer = cut_at(top + 1),
        }
    }

    pub(super) fn steer(&mut self, steering: Steering, home: Orbit) {
        let mut wanted = Orbit::from(self.orbit.map(Eased::target));
        match steering {
            Steering::Turn([right, up]) => {
                (wanted.yaw, wanted.pitch) = (wanted.yaw + right, wanted.pitch + up)
            }
            Steering::Pan([right, up]) => wanted.pan = [wanted.pan[0] + right, wanted.pan[1] + up],
            Steering::Zoom(factor) => wanted.zoom *= factor,
            Steering::Go(vantage) => return self.glide_to(vantage.into()),
            Steering::Reset => return self.glide_to(home),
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

fn numbers(orbit: Orbit) -> [f32; 5] {
    orbit.into()
}
