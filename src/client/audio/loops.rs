//! Keeps loops sounding while they are asked for, and fades them when they are not.

use super::bank::Bank;
use super::library::Loop;
use super::output::Output;
use super::{QUIETEST, approach, safe_gain, safe_pitch};

/// Time constants (s). An engine must answer the thumb at once, but may take a moment to die away.
const SWELL: f32 = 0.02;
const FADE: f32 = 0.07;
const GLIDE: f32 = 0.05;

#[derive(Clone, Copy)]
struct Level {
    gain: f32,
    pitch: f32,
}

const SILENT: Level = Level { gain: 0.0, pitch: 1.0 };

pub struct Loops {
    asked: [Level; Loop::ALL.len()],
    sounding: [Level; Loop::ALL.len()],
}

impl Loops {
    pub fn new() -> Self {
        Self { asked: [SILENT; Loop::ALL.len()], sounding: [SILENT; Loop::ALL.len()] }
    }

    pub fn ask(&mut self, which: Loop, gain: f32, pitch: f32) {
        let level = Level { gain: safe_gain(gain), pitch: safe_pitch(pitch) };
        if level.gain > self.asked[which as usize].gain {
            self.asked[which as usize] = level;
        }
    }

    pub fn forget_requests(&mut self) {
        self.asked.iter_mut().for_each(|level| level.gain = 0.0);
    }

    pub fn follow(&mut self, seconds: f32, bank: &mut Bank, output: &mut dyn Output) {
        for ((which, asked), level) in Loop::ALL.iter().zip(self.asked).zip(&mut self.sounding) {
            if asked.gain.max(level.gain) < QUIETEST || !bank.want(which.sample()) {
                continue;
            }
            let glide = if level.gain < QUIETEST { 0.0 } else { GLIDE };
            let lag = if asked.gain > level.gain { SWELL } else { FADE };
            level.pitch = approach(level.pitch, asked.pitch, seconds, glide);
            level.gain = approach(level.gain, asked.gain, seconds, lag);
            output.hold(which.sample(), if level.gain < QUIETEST { 0.0 } else { level.gain }, level.pitch);
        }
    }
}
