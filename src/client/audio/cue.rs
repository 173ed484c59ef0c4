//! A request for a one-shot sound.

use super::library::Sound;

/// In half screens from the centre: a sound is at full strength within the first, and silent past the second.
const NEAR: f32 = 0.6;
const FAR: f32 = 3.0;
/// The pan at the screen's edge. Any wider is tiring in headphones.
const EDGE_PAN: f32 = 0.7;

/// A sound and how to play it, as in `Sound::Kill.at(x, y).gain(0.5)`.
#[derive(Clone, Copy, Debug)]
pub struct Cue {
    pub(super) sound: Sound,
    pub(super) gain: f32,
    pub(super) pitch: f32,
    pub(super) pan: f32,
    pub(super) step: u32,
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, gain: 1.0, pitch: 1.0, pan: 0.0, step: 0 }
    }
}

impl Cue {
    pub fn gain(self, gain: f32) -> Self {
        Self { gain: self.gain * gain, ..self }
    }

    /// Multiplies the frequency.
    pub fn pitch(self, ratio: f32) -> Self {
        Self { pitch: self.pitch * ratio, ..self }
    }

    /// From −1, left, to 1, right.
    pub fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// Raises the sound by this many notes of the music's scale.
    pub fn step(self, step: u32) -> Self {
        Self { step, ..self }
    }

    /// Pans and fades for a place on the screen, whose centre is 0, 0 and whose edges are at ±1.
    pub fn at(self, x: f32, y: f32) -> Self {
        let nearness = 1.0 - ramjet::math::progress(NEAR, FAR, x.hypot(y));
        self.pan(x.clamp(-1.0, 1.0) * EDGE_PAN).gain(nearness * nearness)
    }
}

/// Each of these starts a [`Cue`].
impl Sound {
    pub fn gain(self, gain: f32) -> Cue {
        Cue::from(self).gain(gain)
    }

    pub fn pitch(self, ratio: f32) -> Cue {
        Cue::from(self).pitch(ratio)
    }

    pub fn step(self, step: u32) -> Cue {
        Cue::from(self).step(step)
    }

    pub fn at(self, x: f32, y: f32) -> Cue {
        Cue::from(self).at(x, y)
    }
}
