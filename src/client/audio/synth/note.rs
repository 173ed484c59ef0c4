//! Renders one note of a layer, a block at a time.

use std::f32::consts::PI;

use super::layer::{Filter, Layer, Wave};
use super::oscillator::{Oscillator, sine};
use super::{SAMPLE_RATE, samples_in, semitones};

/// Pitch, cutoff and envelope are worked out once per block of this many samples.
pub const BLOCK: usize = 32;
/// Filtered noise is turned up until it is as strong as a band this wide (Hz), whatever its cutoff.
const NOISE_BANDWIDTH: f32 = 12_000.0;

pub struct Note {
    layer: &'static Layer,
    transposition: f32,
    first_block: usize,
    /// A loop's notes never fade.
    endless: bool,
    oscillator: Oscillator,
    /// The two integrators of a state-variable filter.
    filter_state: [f32; 2],
    gain: f32,
}

impl Note {
    /// The layer's note number `index`.
    pub fn new(layer: &'static Layer, index: usize, endless: bool, seed: u64) -> Self {
        Self {
            layer,
            transposition: semitones(f32::from(layer.notes[index])),
            first_block: samples_in(layer.note_start(index)) / BLOCK,
            endless,
            oscillator: Oscillator::new(layer.wave, seed),
            filter_state: [0.0; 2],
            gain: 0.0,
        }
    }

    /// Adds this note's part of block `number` to `mix`, and says whether it had one.
    pub fn add_block(&mut self, number: usize, mix: &mut [f32; BLOCK]) -> bool {
        let layer = self.layer;
        let Some(age) = (number + 1).checked_sub(self.first_block) else { return false };
        let time = (age * BLOCK) as f32 / SAMPLE_RATE as f32;
        if !self.endless && time >= layer.note_seconds() && self.gain == 0.0 {
            return false;
        }
        let level = if self.endless { 1.0 } else { layer.level_at(time) };
        let vibrato = semitones(layer.vibrato.depth * sine(layer.vibrato.hertz * time));
        let tremolo = 1.0 - layer.tremolo.depth * (0.5 - 0.5 * sine(layer.tremolo.hertz * time + 0.25));

        let mut block = [0.0; BLOCK];
        let brightness = if self.endless { 1.0 } else { layer.unfaded_at(time) };
        self.oscillator.fill(&mut block, layer.pitch.at(time) * self.transposition * vibrato, brightness);
        if layer.filter != Filter::Off {
            self.filter(&mut block, layer.cutoff.at(time));
        }
        if layer.drive > 0.0 {
            block = block.map(|sample| saturate(sample * layer.drive));
        }
        self.ramp_into(mix, &block, layer.gain * level * tremolo);
        true
    }

    /// A trapezoidal state-variable filter, which stays stable however fast its cutoff moves.
    fn filter(&mut self, block: &mut [f32; BLOCK], cutoff: f32) {
        let damping = 1.0 / self.layer.resonance;
        let slope = (PI * cutoff / SAMPLE_RATE as f32).tan();
        let scale = 1.0 / (1.0 + slope * (slope + damping));
        let make_up = self.make_up(cutoff);
        let [band_state, low_state] = &mut self.filter_state;
        for sample in block {
            let band = scale * (*band_state + slope * (*sample - *low_state));
            let low = *low_state + slope * band;
            *band_state = 2.0 * band - *band_state;
            *low_state = 2.0 * low - *low_state;
            *sample = match self.layer.filter {
                Filter::Band => make_up * damping * band,
                Filter::High => *sample - damping * band - low,
                Filter::Low | Filter::Off => make_up * low,
            };
        }
    }

    fn make_up(&self, cutoff: f32) -> f32 {
        match (self.layer.wave, self.layer.filter) {
            (Wave::Noise | Wave::Crackle, Filter::Low) => (NOISE_BANDWIDTH / cutoff).sqrt(),
            (Wave::Noise | Wave::Crackle, _) => (NOISE_BANDWIDTH * self.layer.resonance / cutoff).sqrt(),
            _ => 1.0,
        }
    }

    fn ramp_into(&mut self, mix: &mut [f32; BLOCK], block: &[f32; BLOCK], gain: f32) {
        let step = (gain - self.gain) / BLOCK as f32;
        for (mixed, sample) in mix.iter_mut().zip(block) {
            self.gain += step;
            *mixed += sample * self.gain;
        }
        self.gain = gain;
    }
}

/// Close to `tanh`, and exactly 1 from 3 on.
fn saturate(sample: f32) -> f32 {
    let sample = sample.clamp(-3.0, 3.0);
    sample * (27.0 + sample * sample) / (27.0 + 9.0 * sample * sample)
}
