//! Plays through the browser's Web Audio graph, which web/audio.js builds.

use super::room::{Room, TAIL_SECONDS};
use crate::client::audio::SAMPLE_RATE;
use crate::client::audio::output::{Bus, Mix, Output, Voice};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Negative while nothing can be heard.
    safe fn audio_now() -> f64;
    fn audio_load(sample: usize, data: *const f32, length: usize);
    fn audio_load_room(left: *const f32, right: *const f32, length: usize);
    safe fn audio_play(sample: usize, music: bool, start: f64, seconds: f32, pitch: f32, gain: f32, pan: f32);
    safe fn audio_hold(sample: usize, gain: f32, pitch: f32);
    safe fn audio_end_song();
    safe fn audio_set_mix(music: f32, effects: f32, music_cutoff: f32);
}

pub struct WebAudio;

impl WebAudio {
    pub fn open() -> Self {
        let mut room = Room::default();
        let length = (TAIL_SECONDS * SAMPLE_RATE as f32) as usize;
        let (left, right): (Vec<f32>, Vec<f32>) =
            (0..length).map(|index| <(f32, f32)>::from(room.answer(f32::from(index == 0)))).unzip();
        // SAFETY: both hold `length` samples, which the page copies before it returns.
        unsafe { audio_load_room(left.as_ptr(), right.as_ptr(), length) };
        Self
    }
}

impl Output for WebAudio {
    fn now(&self) -> Option<f64> {
        Some(audio_now()).filter(|now| *now >= 0.0)
    }

    fn load(&mut self, sample: usize, data: Vec<f32>) {
        // SAFETY: the page copies the samples before it returns.
        unsafe { audio_load(sample, data.as_ptr(), data.len()) };
    }

    fn play(&mut self, voice: Voice) {
        let Voice { sample, bus, start, seconds, pitch, gain, pan } = voice;
        audio_play(sample, bus == Bus::Music, start, seconds, pitch, gain, pan);
    }

    fn hold(&mut self, sample: usize, gain: f32, pitch: f32) {
        audio_hold(sample, gain, pitch);
    }

    fn end_song(&mut self) {
        audio_end_song();
    }

    fn set_mix(&mut self, mix: Mix) {
        audio_set_mix(mix.music, mix.effects, mix.music_cutoff);
    }
}
