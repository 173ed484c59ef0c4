//! Turns a recipe into a finished sample, in steps small enough to hide in a frame.

use std::f32::consts::TAU;

use super::note::{BLOCK, Note};
use super::{Recipe, SAMPLE_RATE, samples_in};

/// No sample peaks above this, even if it then falls short of its loudness.
const HIGHEST_PEAK: f32 = 0.95;
/// Below this (Hz) there is only offset and wasted headroom.
const RUMBLE: f32 = 22.0;
/// The ear's weighting: little below the first of these (Hz), and 4 dB more above the second.
const EAR_BASS: f32 = 150.0;
const EAR_PRESENCE: f32 = 1500.0;
/// Loudness is measured over a tenth of a second.
const LOUDNESS_BLOCKS: usize = SAMPLE_RATE / 10 / BLOCK;
/// A loop runs this long (s) before it is kept, so that its filters have settled.
const RUN_IN: f32 = 0.1;
/// The length (s) of a loop's crossfade, and of the fade that ends any other sample.
const SEAM: f32 = 0.012;

/// A sample in the making.
pub struct Bake {
    recipe: &'static Recipe,
    notes: Vec<Note>,
    length: usize,
    samples: Vec<f32>,
    /// The weighted energy of each block.
    energies: Vec<f32>,
    rumble: HighPass,
    bass: HighPass,
    presence: HighPass,
}

impl Bake {
    pub fn new(recipe: &'static Recipe) -> Self {
        let endless = recipe.period.is_some();
        let mut notes = Vec::new();
        for layer in recipe.layers {
            for index in 0..layer.notes.len() {
                notes.push(Note::new(layer, index, endless, notes.len() as u64));
            }
        }
        let length = samples_in(recipe.seconds()) + if endless { samples_in(RUN_IN) } else { 0 };
        Self {
            recipe,
            notes,
            length,
            samples: Vec::with_capacity(length + BLOCK),
            energies: Vec::new(),
            rumble: HighPass::new(RUMBLE),
            bass: HighPass::new(EAR_BASS),
            presence: HighPass::new(EAR_PRESENCE),
        }
    }

    /// Works until `budget` (samples of single notes) is spent, and returns the sample once it is whole.
    pub fn advance(&mut self, budget: &mut usize) -> Option<Vec<f32>> {
        while self.samples.len() < self.length {
            if *budget == 0 {
                return None;
            }
            *budget = budget.saturating_sub(self.render_block());
        }
        Some(self.finish())
    }

    /// Returns the work done.
    fn render_block(&mut self) -> usize {
        let mut mix = [0.0; BLOCK];
        let mut work = BLOCK;
        for note in &mut self.notes {
            if note.add_block(self.energies.len(), &mut mix) {
                work += BLOCK;
            }
        }
        let mut energy = 0.0;
        for sample in &mut mix {
            *sample = self.rumble.pass(*sample);
            let heard = self.bass.pass(*sample);
            energy += (heard + 0.6 * self.presence.pass(heard)).powi(2);
        }
        self.samples.extend(mix);
        self.energies.push(energy);
        work
    }

    fn finish(&mut self) -> Vec<f32> {
        let mut samples = std::mem::take(&mut self.samples);
        samples.truncate(self.length);
        if self.recipe.period.is_some() {
            close_loop(&mut samples);
        } else {
            fade_out(&mut samples);
        }
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        let wanted = 10.0_f32.powf(self.recipe.loudness / 20.0);
        let gain = (wanted / self.loudest_level()).min(HIGHEST_PEAK / peak);
        samples.iter_mut().for_each(|sample| *sample *= gain);
        samples
    }

    /// The highest weighted RMS of any tenth of a second.
    fn loudest_level(&self) -> f32 {
        let (mut window, mut loudest) = (0.0, 0.0_f32);
        for (block, energy) in self.energies.iter().enumerate() {
            window += energy - block.checked_sub(LOUDNESS_BLOCKS).map_or(0.0, |old| self.energies[old]);
            loudest = loudest.max(window);
        }
        (loudest / (LOUDNESS_BLOCKS * BLOCK) as f32).sqrt()
    }
}

/// Drops the run-in, after fading the end into its last moments: those lead into the new first sample.
fn close_loop(samples: &mut Vec<f32>) {
    let (run_in, seam, end) = (samples_in(RUN_IN), samples_in(SEAM), samples.len());
    for index in 0..seam {
        let share = (index + 1) as f32 / seam as f32;
        samples[end - seam + index] += (samples[run_in - seam + index] - samples[end - seam + index]) * share;
    }
    samples.drain(..run_in);
}

/// The envelopes end at zero, but the rumble filter rings on a little after them.
fn fade_out(samples: &mut [f32]) {
    let seam = samples_in(SEAM);
    for (index, sample) in samples.iter_mut().rev().take(seam).enumerate() {
        *sample *= index as f32 / seam as f32;
    }
}

struct HighPass {
    follow: f32,
    low: f32,
}

impl HighPass {
    fn new(hertz: f32) -> Self {
        Self { follow: 1.0 - (-TAU * hertz / SAMPLE_RATE as f32).exp(), low: 0.0 }
    }

    fn pass(&mut self, sample: f32) -> f32 {
        self.low += (sample - self.low) * self.follow;
        sample - self.low
    }
}
