//! The raw waves.

use ramjet::math::Random;

use super::SAMPLE_RATE;
use super::layer::Wave;

const SWARM_DETUNE: [f32; 5] = [1.0, 0.9931, 1.0062, 0.9868, 1.0127];
/// No two are in a simple ratio, so the ear finds no pitch.
const METAL_PARTIALS: [f32; 5] = [1.0, 1.47, 2.09, 2.83, 4.21];
/// What is left of a grain of crackle after one sample: it lasts about 2 ms.
const GRAIN_KEEP: f32 = 0.99;

pub struct Oscillator {
    wave: Wave,
    /// In turns.
    phases: [f32; 5],
    grain: f32,
    random: Random,
}

impl Oscillator {
    pub fn new(wave: Wave, seed: u64) -> Self {
        // The swarm's saws start apart, or every note would open with a spike.
        Self { wave, phases: [0.0, 0.37, 0.61, 0.19, 0.83], grain: 0.0, random: Random::new(seed, "sound") }
    }

    /// Writes the next samples. `brightness`, 0 to 1, scales an FM wave's index.
    pub fn fill(&mut self, block: &mut [f32], hertz: f32, brightness: f32) {
        let step = hertz / SAMPLE_RATE as f32;
        let Self { wave, phases, grain, random } = self;
        let [phase, bend, ..] = phases;
        match *wave {
            Wave::Sine => block.fill_with(|| sine(advance(phase, step))),
            Wave::Triangle => block.fill_with(|| 4.0 * (advance(phase, step) - 0.5).abs() - 1.0),
            Wave::Saw => block.fill_with(|| saw(advance(phase, step), step)),
            Wave::Square => block.fill_with(|| square(advance(phase, step), step)),
            Wave::Swarm => stack(block, phases, SWARM_DETUNE.map(|ratio| ratio * step), saw),
            Wave::Metal => stack(block, phases, METAL_PARTIALS.map(|ratio| ratio * step), |at, _| sine(at)),
            Wave::Fm { ratio, index } => {
                let turns = index * brightness / std::f32::consts::TAU;
                block.fill_with(|| sine(advance(phase, step) + turns * sine(advance(bend, step * ratio))));
            }
            Wave::Noise => block.fill_with(|| random.spread(1.0)),
            Wave::Crackle => block.fill_with(|| {
                *grain =
                    if random.chance(step) { random.range(0.8, 2.5) } else { *grain * GRAIN_KEEP + 1e-9 };
                *grain * random.spread(1.0)
            }),
        }
    }
}

fn stack(block: &mut [f32], phases: &mut [f32; 5], steps: [f32; 5], wave: impl Fn(f32, f32) -> f32) {
    block.fill(0.0);
    for (phase, step) in phases.iter_mut().zip(steps) {
        for sample in block.iter_mut() {
            *sample += 0.45 * wave(advance(phase, step), step);
        }
    }
}

fn advance(phase: &mut f32, step: f32) -> f32 {
    *phase += step;
    if *phase >= 1.0 {
        *phase -= 1.0;
    }
    *phase
}

/// The sine of an angle in turns, to 0.1%: two parabolas, several times cheaper than `sin` in wasm.
pub fn sine(turns: f32) -> f32 {
    let half_turns = 1.0 - 2.0 * (turns - turns.floor());
    let rough = 4.0 * half_turns * (1.0 - half_turns.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

/// A saw whose edge is rounded over two samples (polyBLEP), which removes most of its aliasing.
fn saw(phase: f32, step: f32) -> f32 {
    let ramp = 2.0 * phase - 1.0;
    if phase < step {
        ramp + (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        ramp - (1.0 - (1.0 - phase) / step).powi(2)
    } else {
        ramp
    }
}

fn square(phase: f32, step: f32) -> f32 {
    let opposite = if phase < 0.5 { phase + 0.5 } else { phase - 0.5 };
    0.7 * (saw(phase, step) - saw(opposite, step))
}
