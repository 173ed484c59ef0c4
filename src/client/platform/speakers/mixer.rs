//! A software mixer with the signal path of web/audio.js: voices, two buses, the room and a limiter.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_4, TAU};

use super::room::Room;
use crate::client::audio::SAMPLE_RATE;
use crate::client::audio::output::{Bus, Mix, Output, Voice};

const RATE: f32 = SAMPLE_RATE as f32;
/// Time constants (s) of a voice's release, a song's end, a loop's glide, a change of mix and the limiter.
const RELEASE: f32 = 0.025;
const SONG_FADE: f32 = 0.12;
const LOOP_GLIDE: f32 = 0.02;
const MIX_GLIDE: f32 = 0.05;
const LIMITER_RELEASE: f32 = 0.15;
/// A loop that has not been asked for in this long (s) fades.
const LOOP_LEASE: f64 = 0.5;
/// How much of each bus goes to the room.
const MUSIC_ROOM: f32 = 0.3;
const EFFECTS_ROOM: f32 = 0.16;
const MASTER_GAIN: f32 = 1.4;
/// The limiter holds peaks to this.
const CEILING: f32 = 0.9;
/// A voice is dropped once its release has brought it this low.
const INAUDIBLE: f32 = 1e-3;

type Frame = [f32; 2];

struct Playing {
    voice: Voice,
    /// In samples.
    position: f64,
    release: f32,
    /// Its song is over.
    ended: bool,
}

struct Looping {
    sample: usize,
    position: f64,
    /// Gain and pitch.
    level: [f32; 2],
    asked: [f32; 2],
    asked_at: f64,
}

#[derive(Default)]
pub struct Mixer {
    frames_done: u64,
    samples: Vec<Vec<f32>>,
    voices: Vec<Playing>,
    loops: Vec<Looping>,
    music: Vec<Frame>,
    /// The music's gain, the effects' gain, and the octave of the music's cutoff.
    mix: [f32; 3],
    mix_asked: [f32; 3],
    /// Two one-pole stages of the music's low-pass filter.
    muffled: [Frame; 2],
    room: Room,
    /// The recent peak that the limiter is making way for.
    peak: f32,
}

impl Mixer {
    /// Writes the next stretch of sound, as left and right.
    pub fn render(&mut self, frames: &mut [Frame]) {
        let now = self.seconds();
        let mut music = std::mem::take(&mut self.music);
        music.clear();
        music.resize(frames.len(), [0.0; 2]);
        frames.fill([0.0; 2]);
        self.voices.retain_mut(|playing| {
            let bus = if playing.voice.bus == Bus::Music { &mut music[..] } else { &mut *frames };
            playing.add_to(bus, &self.samples[playing.voice.sample], now)
        });
        self.loops.retain_mut(|looping| looping.add_to(frames, &self.samples[looping.sample], now));
        for (frame, music) in frames.iter_mut().zip(&music) {
            let sum = self.join_buses(*music, *frame);
            *frame = self.limit(sum);
        }
        self.music = music;
        self.frames_done += frames.len() as u64;
    }

    fn seconds(&self) -> f64 {
        self.frames_done as f64 / f64::from(RATE)
    }

    fn join_buses(&mut self, mut music: Frame, effects: Frame) -> Frame {
        glide(&mut self.mix, self.mix_asked, 1.0 / (MIX_GLIDE * RATE));
        let [music_gain, effects_gain, octave] = self.mix;
        for stage in &mut self.muffled {
            glide(stage, music, (TAU * octave.exp2() / RATE).min(1.0));
            music = *stage;
        }
        let [music, effects] = [music.map(|side| side * music_gain), effects.map(|side| side * effects_gain)];
        let sent = MUSIC_ROOM * (music[0] + music[1]) + EFFECTS_ROOM * (effects[0] + effects[1]);
        let room = self.room.answer(sent / 2.0);
        [0, 1].map(|side| MASTER_GAIN * (music[side] + effects[side] + room[side]))
    }

    fn limit(&mut self, frame: Frame) -> Frame {
        let fallen = self.peak * (1.0 - 1.0 / (LIMITER_RELEASE * RATE));
        self.peak = fallen.max(frame[0].abs()).max(frame[1].abs()).max(CEILING);
        frame.map(|side| side * CEILING / self.peak)
    }
}

impl Output for Mixer {
    fn now(&self) -> Option<f64> {
        Some(self.seconds())
    }

    fn load(&mut self, sample: usize, data: Vec<f32>) {
        self.samples.resize(self.samples.len().max(sample + 1), Vec::new());
        self.samples[sample] = data;
    }

    fn play(&mut self, voice: Voice) {
        let voice = Voice { start: voice.start.max(self.seconds()), ..voice };
        self.voices.push(Playing { voice, position: 0.0, release: 1.0, ended: false });
    }

    fn hold(&mut self, sample: usize, gain: f32, pitch: f32) {
        let (asked, asked_at) = ([gain, pitch], self.seconds());
        match self.loops.iter_mut().find(|looping| looping.sample == sample) {
            Some(looping) => (looping.asked, looping.asked_at) = (asked, asked_at),
            None => self.loops.push(Looping { sample, position: 0.0, level: [0.0, pitch], asked, asked_at }),
        }
    }

    fn end_song(&mut self) {
        let now = self.seconds();
        self.voices.retain(|playing| playing.voice.bus != Bus::Music || playing.voice.start <= now);
        self.voices.iter_mut().for_each(|playing| playing.ended |= playing.voice.bus == Bus::Music);
    }

    fn set_mix(&mut self, mix: Mix) {
        self.mix_asked = [mix.music, mix.effects, mix.music_cutoff.log2()];
    }
}

impl Playing {
    /// Returns whether there is more to come.
    fn add_to(&mut self, bus: &mut [Frame], data: &[f32], now: f64) -> bool {
        let Voice { start, seconds, pitch, gain, pan, .. } = self.voice;
        let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
        let release_from = f64::from(seconds * pitch * RATE);
        let wait = ((start - now) * f64::from(RATE)) as usize;
        for frame in bus.iter_mut().skip(wait) {
            if self.position >= (data.len() - 1) as f64 || self.release < INAUDIBLE {
                return false;
            }
            if self.position > release_from {
                self.release *= 1.0 - 1.0 / (RELEASE * RATE);
            } else if self.ended {
                self.release *= 1.0 - 1.0 / (SONG_FADE * RATE);
            }
            let sample = read(data, self.position) * gain * self.release;
            *frame = [frame[0] + sample * left, frame[1] + sample * right];
            self.position += f64::from(pitch);
        }
        true
    }
}

impl Looping {
    /// Returns whether there is more to come.
    fn add_to(&mut self, bus: &mut [Frame], data: &[f32], now: f64) -> bool {
        if now - self.asked_at > LOOP_LEASE {
            self.asked[0] = 0.0;
        }
        for frame in bus {
            glide(&mut self.level, self.asked, 1.0 / (LOOP_GLIDE * RATE));
            let [gain, pitch] = self.level;
            let sample = read(data, self.position) * gain * FRAC_1_SQRT_2;
            *frame = frame.map(|side| side + sample);
            self.position = (self.position + f64::from(pitch)) % data.len() as f64;
        }
        self.asked[0].max(self.level[0]) >= INAUDIBLE
    }
}

/// Reads between samples. After the last comes the first.
fn read(data: &[f32], position: f64) -> f32 {
    let index = position as usize;
    let next = data.get(index + 1).unwrap_or(&data[0]);
    data[index] + (next - data[index]) * (position - index as f64) as f32
}

fn glide<const N: usize>(values: &mut [f32; N], targets: [f32; N], share: f32) {
    for (value, target) in values.iter_mut().zip(targets) {
        *value += (target - *value) * share;
    }
}
