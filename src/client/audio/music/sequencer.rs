//! Walks through a song and hands its notes to the device ahead of time, so that frames cannot shake the beat.

use super::Theme;
use super::score::{Part, Role, STEPS_PER_BAR, Song, Stroke};
use crate::client::audio::approach;
use crate::client::audio::bank::Bank;
use crate::client::audio::library::Instrument;
use crate::client::audio::output::{Bus, Output, Voice};
use crate::client::audio::synth::semitones;

/// How far ahead (s) notes are handed over: the longest frame that the music rides out.
const LOOK_AHEAD: f64 = 0.35;
/// The time (s) that the device is given to start a first note.
const LEAD_IN: f64 = 0.05;
/// Time constants (s): the band answers danger quickly, and relaxes slowly.
const TENSE: f32 = 0.4;
const RELAX: f32 = 4.0;
/// The whole band against the effects.
const BAND_GAIN: f32 = 0.7;
/// A tune's echoes: steps later, gain and pan.
const ECHOES: [(usize, f32, f32); 2] = [(3, 0.28, -0.8), (6, 0.14, 0.8)];
/// A chord's notes: degrees above its root, and pan.
const TRIAD: [(i32, f32); 3] = [(0, 0.0), (2, -0.7), (4, 0.7)];
/// Chord notes are folded into the octave that starts here (semitones from A), so they move by small steps.
const CHORD_FLOOR: i32 = -3;

#[derive(Default)]
pub struct Sequencer {
    theme: Option<Theme>,
    /// The key outlasts the music, so that a closing fanfare suits what came before it.
    key: i32,
    /// The device still holds notes of another song, which would clash with the next.
    leftovers: bool,
    step: usize,
    /// When that step sounds, on the device's clock.
    step_time: f64,
    danger_asked: f32,
    danger: f32,
    /// Parts come and go only on bar lines.
    bar_danger: f32,
}

impl Sequencer {
    pub fn choose(&mut self, theme: Option<Theme>, danger: f32) {
        if theme != self.theme {
            self.theme = theme;
            self.key = theme.map_or(self.key, |theme| theme.song().key);
            self.leftovers |= self.step > 0;
            self.step = 0;
            self.danger = danger;
        }
        self.danger_asked = danger;
    }

    /// Semitones from A.
    pub fn key(&self) -> f32 {
        self.key as f32
    }

    pub fn schedule(&mut self, now: f64, seconds: f32, bank: &mut Bank, output: &mut dyn Output) {
        if std::mem::take(&mut self.leftovers) {
            output.end_song();
        }
        let Some(song) = self.theme.map(Theme::song) else { return };
        let lag = if self.danger_asked > self.danger { TENSE } else { RELAX };
        self.danger = approach(self.danger, self.danger_asked, seconds, lag);
        if !song.parts.iter().all(|part| bank.want(part.instrument.sample())) {
            return;
        }
        // After a stall the song carries on from where it was, rather than in a burst of overdue notes.
        if self.step_time < now {
            self.step_time = now + LEAD_IN;
        }
        while self.step_time < now + LOOK_AHEAD {
            self.play_step(song, output);
            self.step += 1;
            self.step_time += f64::from(song.step_seconds());
        }
    }

    fn play_step(&mut self, song: &Song, output: &mut dyn Output) {
        if self.step.is_multiple_of(STEPS_PER_BAR) {
            self.bar_danger = self.danger;
        }
        for part in song.parts {
            if let Some(stroke) = part.stroke_at(self.step, self.bar_danger) {
                self.play_stroke(song, part, &stroke, output);
            }
        }
    }

    fn play_stroke(&self, song: &Song, part: &Part, stroke: &Stroke, output: &mut dyn Output) {
        let instrument = part.instrument;
        let whole = instrument.row().seconds();
        let voice = Voice {
            sample: instrument.sample(),
            bus: Bus::Music,
            start: self.step_time,
            seconds: song.step_seconds() * (stroke.steps as f32 + instrument.ring_steps()),
            pitch: 1.0,
            gain: BAND_GAIN * part.gain * stroke.force,
            pan: instrument.pan(self.step),
        };
        let pitch = |note: i32| semitones((note - instrument.baked_note()) as f32);
        let root = song.root_at(self.step);
        match part.role {
            Role::Drum => output.play(Voice { seconds: whole, ..voice }),
            Role::Swell => output.play(Voice { pitch: whole / voice.seconds, ..voice }),
            Role::Figure => output.play(Voice { pitch: pitch(song.note(root + stroke.degree)), ..voice }),
            Role::Chords => {
                for (degree, pan) in TRIAD {
                    let note = (song.note(root + degree) - CHORD_FLOOR).rem_euclid(12) + CHORD_FLOOR;
                    output.play(Voice { pitch: pitch(note), pan, ..voice });
                }
            }
            Role::Tune => {
                let voice = Voice { pitch: pitch(song.note(stroke.degree)), ..voice };
                output.play(voice);
                for (steps, gain, pan) in ECHOES {
                    let start = voice.start + f64::from(song.step_seconds()) * steps as f64;
                    output.play(Voice { start, gain: voice.gain * gain, pan, ..voice });
                }
            }
        }
    }
}

impl Instrument {
    /// The note that its sample holds, in semitones above its own octave's A.
    fn baked_note(self) -> i32 {
        if matches!(self, Self::Pluck | Self::Bell | Self::Lead | Self::Reed) { 7 } else { 0 }
    }

    /// How much longer than written its notes last. Less than nothing parts one note from the next.
    fn ring_steps(self) -> f32 {
        match self {
            Self::Bell => 3.0,
            Self::Pluck => 1.0,
            Self::Pad => 0.5,
            Self::Bass | Self::Lead | Self::Reed => -0.3,
            _ => 0.0,
        }
    }

    fn pan(self, step: usize) -> f32 {
        match self {
            Self::Hat => 0.3,
            Self::OpenHat | Self::Cymbal => -0.3,
            Self::Pluck | Self::Tom => 0.55 * (step as f32 * 0.9).sin(),
            _ => 0.0,
        }
    }
}
