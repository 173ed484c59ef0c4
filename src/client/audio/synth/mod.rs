//! The synthesiser: a recipe is a stack of layers, and baking it gives one mono sample.

mod bake;
mod layer;
mod note;
mod oscillator;

pub use bake::Bake;
pub use layer::{Layer, crackle, fm, metal, noise, saw, sine, square, swarm, triangle};

use super::SAMPLE_RATE;

/// How to make one sample.
#[derive(Clone, Copy)]
pub struct Recipe {
    layers: &'static [Layer],
    /// The sample is scaled until its loudest tenth of a second measures this (dB, weighted for the ear).
    /// So the balance of the set is these numbers alone, and layers need only be balanced among themselves.
    pub loudness: f32,
    /// A loop's length in seconds.
    period: Option<f32>,
}

impl Recipe {
    /// A sample that plays once.
    pub const fn once(loudness: f32, layers: &'static [Layer]) -> Self {
        Self { layers, loudness, period: None }
    }

    /// A seamless loop. Its layers ignore their envelopes, and should fit whole cycles into `seconds`.
    pub const fn looped(loudness: f32, seconds: f32, layers: &'static [Layer]) -> Self {
        Self { layers, loudness, period: Some(seconds) }
    }

    /// The length of the baked sample.
    pub fn seconds(&self) -> f32 {
        self.period.unwrap_or_else(|| self.layers.iter().map(Layer::end).fold(0.0, f32::max))
    }
}

/// The ratio of frequencies that lie this many semitones apart.
pub fn semitones(count: f32) -> f32 {
    (count / 12.0).exp2()
}

fn samples_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32).round() as usize
}
