//! The reverberation that puts all sounds in one space: a feedback delay network.
//!
//! The native mixer runs it sample by sample. A browser is given its impulse response, which sounds the same.

use crate::client::audio::SAMPLE_RATE;

/// The time (s) in which the tail falls by 60 dB.
pub const TAIL_SECONDS: f32 = 1.5;
/// In samples. They are primes, so that their echoes never line up into a ringing tone.
const LINES: [usize; 8] = [1123, 1361, 1619, 1901, 2203, 2539, 2897, 3301];
const DIFFUSERS: [usize; 4] = [149, 241, 397, 601];
const DIFFUSION: f32 = 0.65;
/// One-pole coefficients. Bass under about 300 Hz stays dry, and each pass loses some treble.
const BASS_FOLLOW: f32 = 0.04;
const TREBLE_FOLLOW: f32 = 0.65;
/// Keeps a dying tail out of the subnormal numbers, which are very slow on some processors.
const FLOOR: f32 = 1e-18;

struct Delay {
    samples: Vec<f32>,
    at: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length], at: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.at]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.at] = sample + FLOOR;
        self.at = if self.at + 1 == self.samples.len() { 0 } else { self.at + 1 };
    }
}

pub struct Room {
    bass: f32,
    diffusers: [Delay; 4],
    lines: [Delay; 8],
    keep: [f32; 8],
    dulled: [f32; 8],
}

impl Default for Room {
    fn default() -> Self {
        Self {
            bass: 0.0,
            diffusers: DIFFUSERS.map(Delay::new),
            lines: LINES.map(Delay::new),
            keep: LINES.map(|length| 0.001_f32.powf(length as f32 / (TAIL_SECONDS * SAMPLE_RATE as f32))),
            dulled: [0.0; 8],
        }
    }
}

impl Room {
    /// Takes the next sample, and returns the left and right of the reverberation alone.
    pub fn answer(&mut self, sample: f32) -> [f32; 2] {
        self.bass += (sample + FLOOR - self.bass) * BASS_FOLLOW;
        let mut input = sample - self.bass;
        for diffuser in &mut self.diffusers {
            let stored = input + DIFFUSION * diffuser.oldest();
            input = diffuser.oldest() - DIFFUSION * stored;
            diffuser.push(stored);
        }
        for ((dulled, line), keep) in self.dulled.iter_mut().zip(&self.lines).zip(self.keep) {
            *dulled += (line.oldest() * keep - *dulled) * TREBLE_FOLLOW;
        }
        // A Householder reflection feeds every line into every other, and loses no energy.
        let reflection = self.dulled.iter().sum::<f32>() / 4.0;
        for (line, dulled) in self.lines.iter_mut().zip(self.dulled) {
            line.push(input + dulled - reflection);
        }
        let [a, b, c, d, e, f, g, h] = self.dulled;
        [(a - c + e - g) / 2.0, (b - d + f - h) / 2.0]
    }
}
