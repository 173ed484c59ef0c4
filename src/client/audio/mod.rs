//! All sound and music, synthesised at run time and played through whatever device the platform has.

mod bank;
mod cue;
mod effects;
pub mod library;
mod loops;
pub mod music;
pub mod output;
mod synth;

use ramjet::math::{lerp, progress};

use bank::Bank;
pub use cue::Cue;
use effects::Effects;
pub use library::{Loop, Sound};
use loops::Loops;
use music::Sequencer;
pub use music::Theme;
use output::{Mix, Output};

/// Samples per second of everything that is baked. Most devices run at this rate.
pub const SAMPLE_RATE: usize = 48_000;
/// Gains under this are not worth a voice.
const QUIETEST: f32 = 0.01;
/// The music's low-pass filter (Hz), open and muffled.
const OPEN: f32 = 20_000.0;
const MUFFLED: f32 = 550.0;
/// The music's gain while a big moment sounds, and the time constants (s) of going there and back.
const DUCKED: f32 = 0.45;
const DUCK_IN: f32 = 0.03;
const DUCK_OUT: f32 = 0.4;
/// Heat at which the turbine's whine is first heard, and at which the redline's warning starts.
const WHINE_HEAT: f32 = 45.0;
const REDLINE_HEAT: f32 = 95.0;

/// The game's sound. Requests are only noted when made; [`Audio::frame`] acts on them.
pub struct Audio {
    output: Option<Box<dyn Output>>,
    bank: Bank,
    effects: Effects,
    loops: Loops,
    sequencer: Sequencer,
    /// The gains that the player set.
    music_gain: f32,
    effects_gain: f32,
    duck: f32,
    muffled: bool,
    was_thrusting: bool,
    last_mix: Option<Mix>,
}

impl Audio {
    /// Without an output every call is accepted, and costs next to nothing.
    pub fn new(output: Option<Box<dyn Output>>) -> Self {
        Self {
            output,
            bank: Bank::new(),
            effects: Effects::new(),
            loops: Loops::new(),
            sequencer: Sequencer::default(),
            music_gain: 1.0,
            effects_gain: 1.0,
            duck: 1.0,
            muffled: false,
            was_thrusting: false,
            last_mix: None,
        }
    }

    /// Each is a slider's position from 0 to 1, which is squared so that it sounds even.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        [self.music_gain, self.effects_gain] = [music, effects].map(|at| safe_gain(at).min(1.0).powi(2));
    }

    /// Plays a one-shot. Call it for every event: repeats are merged, spaced and capped here.
    pub fn play(&mut self, cue: impl Into<Cue>) {
        self.effects.ask(cue.into());
    }

    /// A ram's impact, with a note that is one step higher for each ram of the `chain` before it.
    pub fn ram(&mut self, chain: u32) {
        self.play(Sound::Ram);
        self.play(Sound::Chain.step(chain));
    }

    /// Sounds a loop for this frame. If it is asked for twice, the louder request wins.
    pub fn hold(&mut self, which: Loop, gain: f32, pitch: f32) {
        self.loops.ask(which, gain, pitch);
    }

    /// Sounds a ship's engine for this frame. `heat`, 0 to 100, raises it by an octave.
    pub fn engine(&mut self, thrusting: bool, heat: f32) {
        if thrusting && !self.was_thrusting {
            self.play(Sound::Ignite);
        }
        self.was_thrusting = thrusting;
        let pitch = 0.8 * (heat / 100.0).exp2();
        let whine = progress(WHINE_HEAT, 100.0, heat);
        self.hold(Loop::Whine, whine * if thrusting { 1.0 } else { 0.4 }, pitch);
        if thrusting {
            self.hold(Loop::Engine, lerp(0.75, 1.0, whine), pitch);
        }
        if thrusting && heat >= REDLINE_HEAT {
            let urgency = progress(REDLINE_HEAT, 100.0, heat);
            self.hold(Loop::Redline, lerp(0.7, 1.0, urgency), lerp(1.0, 1.6, urgency));
        }
    }

    /// Plays a theme until told otherwise. `danger`, from 0 to 1, adds layers.
    pub fn music(&mut self, theme: Theme, danger: f32) {
        self.sequencer.choose(Some(theme), safe_gain(danger).min(1.0));
    }

    pub fn stop_music(&mut self) {
        self.sequencer.choose(None, 0.0);
    }

    /// Dulls the music and silences the loops for this frame.
    pub fn muffle(&mut self) {
        self.muffled = true;
    }

    /// Acts on the frame's requests. `seconds` is real time, whatever hit-stop or the game's speed do.
    pub fn frame(&mut self, seconds: f32) {
        let seconds = safe_gain(seconds);
        match self.output.as_ref().and_then(|output| output.now()) {
            Some(now) => self.sound(now, seconds),
            None => self.effects.forget_cues(),
        }
        self.loops.forget_requests();
        self.muffled = false;
    }

    fn sound(&mut self, now: f64, seconds: f32) {
        let mix = self.mix(now, seconds);
        let Some(output) = self.output.as_deref_mut() else { return };
        if self.last_mix.replace(mix) != Some(mix) {
            output.set_mix(mix);
        }
        if mix.effects == 0.0 {
            self.effects.forget_cues();
        }
        if self.muffled || mix.effects == 0.0 {
            self.loops.forget_requests();
        }
        // The last to want a sample gets it first, and a late effect is worse than late music.
        if mix.music > 0.0 {
            self.sequencer.schedule(now, seconds, &mut self.bank, output);
        }
        self.loops.follow(seconds, &mut self.bank, output);
        self.effects.start(now, self.sequencer.key(), &mut self.bank, output);
        self.bank.bake(output);
    }

    fn mix(&mut self, now: f64, seconds: f32) -> Mix {
        let (duck, lag) = if self.effects.in_spotlight(now) { (DUCKED, DUCK_IN) } else { (1.0, DUCK_OUT) };
        self.duck = approach(self.duck, duck, seconds, lag);
        Mix {
            music: self.music_gain * self.duck,
            effects: self.effects_gain,
            music_cutoff: if self.muffled { MUFFLED } else { OPEN },
        }
    }
}

/// Where `value` is after easing toward `target` for `seconds`, with the time constant `lag`. It does arrive.
fn approach(value: f32, target: f32, seconds: f32, lag: f32) -> f32 {
    let left = (value - target) * (-seconds / lag).exp();
    if left.abs() > 1e-3 { target + left } else { target }
}

/// Requests are worked out from speeds and distances, and a single NaN would silence a device for good.
fn safe_gain(gain: f32) -> f32 {
    if gain.is_nan() { 0.0 } else { gain.clamp(0.0, 1.5) }
}

fn safe_pitch(pitch: f32) -> f32 {
    if pitch.is_nan() { 1.0 } else { pitch.clamp(0.2, 5.0) }
}
