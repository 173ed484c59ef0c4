//! One strand of a sound, as data: a wave through a filter, a drive and an envelope, in that order.
//!
//! Frequencies are in hertz and times in seconds.

#[derive(Clone, Copy)]
pub(super) enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    Swarm,
    Metal,
    Fm { ratio: f32, index: f32 },
    Noise,
    Crackle,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Filter {
    Off,
    Low,
    Band,
    High,
}

/// A frequency that moves.
#[derive(Clone, Copy)]
pub(super) struct Sweep {
    from: f32,
    to: f32,
    seconds: f32,
}

impl Sweep {
    const fn steady(hertz: f32) -> Self {
        Self { from: hertz, to: hertz, seconds: 1.0 }
    }

    /// A fall is quick and then settles, like a struck thing. A rise is even, so that it builds.
    pub fn at(&self, time: f32) -> f32 {
        if self.from == self.to {
            return self.from;
        }
        let along = time / self.seconds;
        let share = if self.to < self.from { 1.0 - (-3.0 * along).exp() } else { along.min(1.0) };
        self.from * (self.to / self.from).powf(share)
    }
}

/// A slow sine that shakes pitch or level.
#[derive(Clone, Copy)]
pub(super) struct Wobble {
    pub hertz: f32,
    pub depth: f32,
}

/// Start from a wave, such as [`sine`] or [`noise`], and chain the rest.
#[derive(Clone, Copy)]
pub struct Layer {
    pub(super) wave: Wave,
    pub(super) pitch: Sweep,
    pub(super) filter: Filter,
    pub(super) cutoff: Sweep,
    pub(super) resonance: f32,
    pub(super) drive: f32,
    pub(super) gain: f32,
    pub(super) vibrato: Wobble,
    pub(super) tremolo: Wobble,
    pub(super) notes: &'static [i8],
    spacing: f32,
    delay: f32,
    attack: f32,
    hold: f32,
    decay: f32,
}

/// Any faster and an onset is heard as a click.
const QUICKEST_ATTACK: f32 = 0.002;

pub const fn sine(hertz: f32) -> Layer {
    Layer::new(Wave::Sine, hertz)
}

pub const fn triangle(hertz: f32) -> Layer {
    Layer::new(Wave::Triangle, hertz)
}

pub const fn saw(hertz: f32) -> Layer {
    Layer::new(Wave::Saw, hertz)
}

pub const fn square(hertz: f32) -> Layer {
    Layer::new(Wave::Square, hertz)
}

/// Five saws, a little out of tune with each other.
pub const fn swarm(hertz: f32) -> Layer {
    Layer::new(Wave::Swarm, hertz)
}

/// The clashing partials of a struck plate.
pub const fn metal(hertz: f32) -> Layer {
    Layer::new(Wave::Metal, hertz)
}

/// A sine bent by another at `ratio` times its pitch. It starts as bright as `index` and mellows as it fades.
/// Whole ratios give keys and plucks; others give bells.
pub const fn fm(hertz: f32, ratio: f32, index: f32) -> Layer {
    Layer::new(Wave::Fm { ratio, index }, hertz)
}

pub const fn noise() -> Layer {
    Layer::new(Wave::Noise, 1.0)
}

/// Random grains of noise: debris, sparks and fire. Its pitch is their number per second.
pub const fn crackle(per_second: f32) -> Layer {
    Layer::new(Wave::Crackle, per_second)
}

impl Layer {
    const fn new(wave: Wave, hertz: f32) -> Self {
        let still = Wobble { hertz: 0.0, depth: 0.0 };
        Self {
            wave,
            pitch: Sweep::steady(hertz),
            filter: Filter::Off,
            cutoff: Sweep::steady(1.0),
            resonance: 0.8,
            drive: 0.0,
            gain: 1.0,
            vibrato: still,
            tremolo: still,
            notes: &[0],
            spacing: 0.0,
            delay: 0.0,
            attack: QUICKEST_ATTACK,
            hold: 0.0,
            decay: 0.0,
        }
    }

    /// Glides to another pitch.
    pub const fn to(self, hertz: f32, seconds: f32) -> Self {
        Self { pitch: Sweep { from: self.pitch.from, to: hertz, seconds }, ..self }
    }

    pub const fn low(self, hertz: f32) -> Self {
        Self { filter: Filter::Low, cutoff: Sweep::steady(hertz), ..self }
    }

    pub const fn band(self, hertz: f32) -> Self {
        Self { filter: Filter::Band, cutoff: Sweep::steady(hertz), ..self }
    }

    pub const fn high(self, hertz: f32) -> Self {
        Self { filter: Filter::High, cutoff: Sweep::steady(hertz), ..self }
    }

    /// Moves the filter to another frequency.
    pub const fn sweep(self, hertz: f32, seconds: f32) -> Self {
        Self { cutoff: Sweep { from: self.cutoff.from, to: hertz, seconds }, ..self }
    }

    /// The filter's Q: 0.8 is flat, and 8 whistles.
    pub const fn q(self, resonance: f32) -> Self {
        Self { resonance, ..self }
    }

    /// Overdrive. It also gives a low thump the overtones that a phone's speaker can play.
    pub const fn drive(self, drive: f32) -> Self {
        Self { drive, ..self }
    }

    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// `depth` is in semitones.
    pub const fn vibrato(self, hertz: f32, depth: f32) -> Self {
        Self { vibrato: Wobble { hertz, depth }, ..self }
    }

    /// At a `depth` of 1 each dip reaches silence.
    pub const fn tremolo(self, hertz: f32, depth: f32) -> Self {
        Self { tremolo: Wobble { hertz, depth }, ..self }
    }

    /// Plays once for each of `notes` (semitones up), `spacing` apart. No spacing makes a chord.
    pub const fn notes(self, notes: &'static [i8], spacing: f32) -> Self {
        Self { notes, spacing, ..self }
    }

    pub const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub const fn attack(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub const fn hold(self, hold: f32) -> Self {
        Self { hold, ..self }
    }

    pub const fn decay(self, decay: f32) -> Self {
        Self { decay, ..self }
    }

    pub(super) fn note_start(&self, index: usize) -> f32 {
        self.delay + self.spacing * index as f32
    }

    pub(super) fn note_seconds(&self) -> f32 {
        self.attack + self.hold + self.decay
    }

    pub(super) fn end(&self) -> f32 {
        self.note_start(self.notes.len() - 1) + self.note_seconds()
    }

    /// The envelope, which starts and ends at exactly zero.
    pub(super) fn level_at(&self, time: f32) -> f32 {
        (time / self.attack).min(1.0).powi(2) * self.unfaded_at(time)
    }

    /// The envelope without its attack.
    pub(super) fn unfaded_at(&self, time: f32) -> f32 {
        let faded = ((time - self.attack - self.hold) / self.decay).clamp(0.0, 1.0);
        (-3.0 * faded).exp() * (1.0 - faded)
    }
}
