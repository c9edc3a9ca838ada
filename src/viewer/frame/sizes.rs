use serde::{Deserialize, Serialize};

use crate::viewer::widgets::keys::{Line, keys};

/// In percent.
pub(crate) const TEXT_SIZES: [u16; 8] = [75, 90, 100, 110, 125, 150, 175, 200];
/// What the title bar, a task bar and the borders leave of a screen.
const SHARE_OF_SCREEN: [f32; 2] = [0.96, 0.86];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Sizes {
    /// In percent.
    text: u16,
    /// In the system's points.
    window: [u16; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sizing {
    Text(u16),
    Larger,
    Smaller,
    Window([u16; 2]),
}

pub(crate) fn keys() -> Vec<Line> {
    keys! {
        Window, "Size of the text", COMMAND:
            Minus => Sizing::Smaller, Plus => Sizing::Larger, Equals => Sizing::Larger, Num0 => Sizing::Text(100);
    }
}

impl Default for Sizes {
    fn default() -> Self {
        Self { text: 100, window: [1280, 720] }
    }
}

impl Sizes {
    pub(crate) const LEAST_WINDOW: [f32; 2] = [640.0, 400.0];
    /// Every graphics driver can draw this, at twice the pixels.
    const LARGEST_SIDE: f32 = 4096.0;

    pub(crate) fn text(self) -> u16 {
        self.text.clamp(TEXT_SIZES[0], TEXT_SIZES[TEXT_SIZES.len() - 1])
    }

    /// The size to open with, on a screen of so many points if that is known. A side that the
    /// screen has room for stays as it is.
    pub(crate) fn window(self, screen: Option<[f32; 2]>) -> [f32; 2] {
        [0, 1].map(|axis| {
            let own = f32::from(self.window[axis]).min(Self::LARGEST_SIDE);
            let too_small = screen.map(|screen| screen[axis]).filter(|&side| side < own);
            too_small.map_or(own, |side| side * SHARE_OF_SCREEN[axis]).max(Self::LEAST_WINDOW[axis])
        })
    }

    pub(crate) fn update(&mut self, action: Sizing) {
        let (now, mut sizes) = (self.text(), TEXT_SIZES.into_iter());
        match action {
            Sizing::Text(size) => self.text = size,
            Sizing::Larger => self.text = sizes.find(|&size| size > now).unwrap_or(now),
            Sizing::Smaller => self.text = sizes.rfind(|&size| size < now).unwrap_or(now),
            Sizing::Window(size) => self.window = size,
        }
    }
}
