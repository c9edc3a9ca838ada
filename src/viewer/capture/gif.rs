//! Streams frames into a looping GIF. One palette serves all frames, so nothing flickers, and each
//! frame holds only what changed. Memory does not grow with the length.

use std::io::Write;

use gif::{DisposalMethod, Encoder, Extension, Frame, Repeat};

use crate::disk::MAKER;
use crate::look::PictureSize;
use crate::viewer::palette::{ACCENT, BACKDROP, PANEL, Rgb};

/// The palette's last entry means "as in the frame before".
const UNCHANGED: u8 = 255;
const SAMPLED_PIXELS: usize = 60_000;
/// From 1, the best, to 30.
const QUANTISER_SPEED: i32 = 3;

pub(super) struct GifWriter<W: Write> {
    encoder: Encoder<W>,
    size: PictureSize,
    palette: Vec<[u8; 3]>,
    /// For each of the 2²⁴ colours, 0 until it is met, and then 1 + its nearest palette entry.
    nearest: Vec<u8>,
    shown: Vec<u8>,
}

/// Pixels to choose a palette from. Runs count once, or the backdrop would crowd the rest out.
pub(super) fn colour_sample(pixels: &[[u8; 3]]) -> Vec<[u8; 3]> {
    let mut distinct = pixels.to_vec();
    distinct.dedup();
    distinct.iter().copied().step_by(distinct.len().div_ceil(SAMPLED_PIXELS)).collect()
}

impl<W: Write> GifWriter<W> {
    /// `backdrop` is in place of the usual one.
    pub(super) fn new(
        out: W,
        size: PictureSize,
        sample: &[[u8; 3]],
        backdrop: Option<Rgb>,
    ) -> anyhow::Result<Self> {
        let rows: Vec<[u8; 3]> =
            sample.iter().cycle().take(sample.len().next_multiple_of(256)).copied().collect();
        let quantised = Frame::from_rgb_speed(
            256,
            (rows.len() / 256) as u16,
            rows.as_flattened(),
            QUANTISER_SPEED,
        );
        let mut palette = quantised.palette.unwrap_or_default().as_chunks::<3>().0.to_vec();
        // Large flat areas get their exact colours, in place of the entries nearest to others.
        let exact = [backdrop.unwrap_or(BACKDROP).0, PANEL.0, ACCENT.0];
        while palette.len() > usize::from(UNCHANGED) - exact.len() {
            let redundancy = |&index: &usize| distance(palette[index], palette[index - 1]);
            palette.remove((1..palette.len()).min_by_key(redundancy).unwrap_or_default());
        }
        palette.extend(exact);
        palette.resize(256, BACKDROP.0);

        let mut encoder = Encoder::new(out, size.width, size.height, palette.as_flattened())?;
        encoder.set_repeat(Repeat::Infinite)?;
        encoder.write_raw_extension(Extension::Comment.into(), &[MAKER.as_bytes()])?;
        palette.pop();
        let shown = vec![UNCHANGED; usize::from(size.width) * usize::from(size.height)];
        Ok(Self { encoder, size, palette, nearest: vec![0; 1 << 24], shown })
    }

    pub(super) fn add(&mut self, pixels: &[[u8; 3]], hundredths: u16) -> anyhow::Result<()> {
        let mut changes = Vec::with_capacity(pixels.len());
        for (&[red, green, blue], shown) in pixels.iter().zip(&mut self.shown) {
            let known = &mut self.nearest[u32::from_be_bytes([0, red, green, blue]) as usize];
            if *known == 0 {
                let entries = (1..=u8::MAX).zip(&self.palette);
                *known = entries
                    .min_by_key(|&(_, &entry)| distance(entry, [red, green, blue]))
                    .map_or(1, |(number, _)| number);
            }
            let entry = *known - 1;
            changes.push(if std::mem::replace(shown, entry) == entry { UNCHANGED } else { entry });
        }
        let frame =
            Frame::from_indexed_pixels(self.size.width, self.size.height, changes, Some(UNCHANGED));
        Ok(self.encoder.write_frame(&Frame {
            delay: hundredths,
            dispose: DisposalMethod::Keep,
            ..frame
        })?)
    }

    pub(super) fn finish(self) -> anyhow::Result<()> {
        self.encoder.into_inner()?;
        Ok(())
    }
}

fn distance(a: [u8; 3], b: [u8; 3]) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
