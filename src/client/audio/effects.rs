//! Decides which of a frame's one-shots are heard, so that a crowd is full but never a roar.

use ramjet::math::Random;

use super::bank::Bank;
use super::cue::Cue;
use super::library::{Rank, Sound, Tuning};
use super::output::{Bus, Output, Voice};
use super::synth::semitones;
use super::{QUIETEST, safe_gain, safe_pitch};

/// The most one-shots that sound at once.
const MOST_VOICES: usize = 28;
/// A cue waits this long (s) for its sample to be baked. Any later and it would belong to nothing.
const PATIENCE: f64 = 0.25;
/// Each copy of a sound that is still ringing takes about this share off the next one's power.
const CROWDING: f32 = 0.3;
/// The minor pentatonic scale, in semitones. It lies within the scale of every theme.
const PENTATONIC: [u32; 5] = [0, 3, 5, 7, 10];
/// Two octaves up, a climb circles the top four notes.
const TOP_STEP: u32 = 10;
/// Repeats closer than this (s) are one streak.
const STREAK_GAP: f64 = 0.7;
/// How far (semitones) an untuned sound strays each time, so that repeats do not sound mechanical.
const VARIATION: f32 = 1.1;

/// What is remembered of each sound.
#[derive(Clone, Copy)]
struct Slot {
    cue: Option<Cue>,
    waiting_since: Option<f64>,
    last_start: f64,
    streak: u32,
}

pub struct Effects {
    slots: [Slot; Sound::ALL.len()],
    /// What is sounding, and until when.
    ringing: Vec<(Sound, f64)>,
    spotlight_until: f64,
    random: Random,
}

impl Effects {
    pub fn new() -> Self {
        let slot = Slot { cue: None, waiting_since: None, last_start: f64::NEG_INFINITY, streak: 0 };
        Self {
            slots: [slot; Sound::ALL.len()],
            ringing: Vec::with_capacity(MOST_VOICES),
            spotlight_until: 0.0,
            random: Random::new(0, "effects"),
        }
    }

    /// Of one frame's cues for a sound, only the loudest is kept: copies in step would just add up.
    pub fn ask(&mut self, cue: Cue) {
        let kept = &mut self.slots[cue.sound as usize].cue;
        if cue.gain >= kept.map_or(QUIETEST, |kept| kept.gain) {
            *kept = Some(cue);
        }
    }

    pub fn forget_cues(&mut self) {
        self.slots.iter_mut().for_each(|slot| (slot.cue, slot.waiting_since) = (None, None));
    }

    /// Whether the music should step back for a sound.
    pub fn in_spotlight(&self, now: f64) -> bool {
        now < self.spotlight_until
    }

    /// Starts this frame's cues. `key` is the music's, in semitones from A.
    pub fn start(&mut self, now: f64, key: f32, bank: &mut Bank, output: &mut dyn Output) {
        self.ringing.retain(|(_, end)| *end > now);
        for &sound in Sound::ALL {
            if let Some(cue) = self.take_cue(sound, now, bank)
                && self.has_room_for(sound, now)
            {
                output.play(self.voice(cue, now, key));
            }
        }
    }

    fn take_cue(&mut self, sound: Sound, now: f64, bank: &mut Bank) -> Option<Cue> {
        let slot = &mut self.slots[sound as usize];
        slot.cue?;
        let baked = bank.want(sound.sample());
        if !baked && now - *slot.waiting_since.get_or_insert(now) < PATIENCE {
            return None;
        }
        slot.waiting_since = None;
        slot.cue.take().filter(|_| baked)
    }

    fn has_room_for(&self, sound: Sound, now: f64) -> bool {
        let row = sound.row();
        let voices = match row.rank {
            Rank::Crowd => MOST_VOICES - 12,
            Rank::Player => MOST_VOICES - 4,
            Rank::Moment => MOST_VOICES,
        };
        self.ringing.len() < voices && now - self.slots[sound as usize].last_start >= f64::from(row.gap)
    }

    fn voice(&mut self, cue: Cue, now: f64, key: f32) -> Voice {
        let row = cue.sound.row();
        let slot = &mut self.slots[cue.sound as usize];
        slot.streak = if now - slot.last_start < STREAK_GAP { slot.streak.saturating_add(1) } else { 0 };
        slot.last_start = now;
        let shift = match row.tuning {
            Tuning::Fixed => scale_note(cue.step),
            Tuning::Varied => scale_note(cue.step) + self.random.spread(VARIATION),
            Tuning::InKey => key + scale_note(cue.step),
            Tuning::Climbing => key + scale_note(cue.step.saturating_add(slot.streak)),
        };
        let pitch = safe_pitch(cue.pitch * semitones(shift));
        let seconds = row.recipe.seconds() / pitch;
        let copies = self.ringing.iter().filter(|(sound, _)| *sound == cue.sound).count();
        self.ringing.push((cue.sound, now + f64::from(seconds)));
        if row.rank == Rank::Moment {
            self.spotlight_until = self.spotlight_until.max(now + f64::from(seconds) / 2.0);
        }
        Voice {
            sample: cue.sound.sample(),
            bus: Bus::Effects,
            start: now,
            seconds,
            pitch,
            gain: safe_gain(cue.gain) / (1.0 + CROWDING * copies as f32).sqrt(),
            pan: if cue.pan.is_nan() { 0.0 } else { cue.pan.clamp(-1.0, 1.0) },
        }
    }
}

/// Semitones above the key's root.
fn scale_note(step: u32) -> f32 {
    let step = if step > TOP_STEP { TOP_STEP - 3 + (step - TOP_STEP - 1) % 4 } else { step };
    (12 * (step / 5) + PENTATONIC[step as usize % 5]) as f32
}
