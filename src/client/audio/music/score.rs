//! How songs are written down.
//!
//! A pattern is a list of bars, and repeats. A bar has one character for each sixteenth note:
//!
//! | Character | Means |
//! |---|---|
//! | `1` to `7` | that degree of the scale; `a` to `g` are an octave up, and `A` to `G` an octave down |
//! | `X`, `x`, `o` | a loud, plain or soft stroke |
//! | `-` | the note before goes on |
//! | `.` | a rest |

use crate::client::audio::library::Instrument;

pub const STEPS_PER_BAR: usize = 16;
/// A song is four sections of this many bars: verse, chorus, a break on the verse's chords, and chorus.
pub const BARS_PER_SECTION: usize = 8;

/// Semitones above the root.
pub type Scale = [i32; 7];
pub const MINOR: Scale = [0, 2, 3, 5, 7, 8, 10];
pub const DORIAN: Scale = [0, 2, 3, 5, 7, 9, 10];
pub const LYDIAN: Scale = [0, 2, 4, 6, 7, 9, 11];
pub const MIXOLYDIAN: Scale = [0, 2, 4, 5, 7, 9, 10];
pub const PHRYGIAN: Scale = [0, 1, 3, 5, 7, 8, 10];

pub type Pattern = &'static [&'static [u8; STEPS_PER_BAR]];

pub struct Song {
    pub beats_per_minute: f32,
    /// Semitones from A.
    pub key: i32,
    pub scale: Scale,
    /// The degree on which each bar's chord stands, for the verse and the chorus.
    pub chords: &'static [u8; 2 * BARS_PER_SECTION],
    pub parts: &'static [Part],
}

/// How a part's pattern becomes pitches.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Strokes, at the sample's own pitch.
    Drum,
    /// Strokes, slowed or hurried so that the sample ends with the note.
    Swell,
    /// Strokes, each of which plays the bar's whole chord.
    Chords,
    /// Degrees, counted from the root of the bar's chord.
    Figure,
    /// Degrees, counted from the key's root, with an echo.
    Tune,
}

#[derive(Clone, Copy)]
pub struct Part {
    pub instrument: Instrument,
    pub role: Role,
    pub pattern: Pattern,
    pub gain: f32,
    /// It plays from the first of these dangers, and under the second.
    pub dangers: (f32, f32),
    /// A dot for each section that it sits out.
    pub sections: &'static [u8; 4],
}

/// A note in a pattern.
pub struct Stroke {
    /// Notes of the scale above the root.
    pub degree: i32,
    pub force: f32,
    pub steps: usize,
}

impl Song {
    pub fn step_seconds(&self) -> f32 {
        15.0 / self.beats_per_minute
    }

    /// The degree of the chord's root at a step. High roots drop an octave, to keep the bass in its range.
    pub fn root_at(&self, step: usize) -> i32 {
        let root = i32::from(self.chords[step / STEPS_PER_BAR % self.chords.len()] - b'1');
        if root >= 4 { root - 7 } else { root }
    }

    /// Semitones from A.
    pub fn note(&self, degree: i32) -> i32 {
        self.key + 12 * degree.div_euclid(7) + self.scale[degree.rem_euclid(7) as usize]
    }
}

impl Role {
    pub const fn on(self, instrument: Instrument, pattern: Pattern) -> Part {
        Part { instrument, role: self, pattern, gain: 1.0, dangers: (0.0, 2.0), sections: b"xxxx" }
    }
}

impl Part {
    pub const fn from(self, danger: f32) -> Self {
        Self { dangers: (danger, self.dangers.1), ..self }
    }

    pub const fn under(self, danger: f32) -> Self {
        Self { dangers: (self.dangers.0, danger), ..self }
    }

    pub const fn during(self, sections: &'static [u8; 4]) -> Self {
        Self { sections, ..self }
    }

    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// The note that starts at a step, if there is one and the part is playing.
    pub fn stroke_at(&self, step: usize, danger: f32) -> Option<Stroke> {
        let bar = step / STEPS_PER_BAR;
        let resting = self.sections[bar / BARS_PER_SECTION % self.sections.len()] == b'.';
        if resting || !(self.dangers.0..self.dangers.1).contains(&danger) {
            return None;
        }
        let (mark, rest) = self.pattern[bar % self.pattern.len()][step % STEPS_PER_BAR..].split_first()?;
        let (degree, force) = match mark {
            b'1'..=b'7' => (i32::from(mark - b'1'), 1.0),
            b'a'..=b'g' => (i32::from(mark - b'a') + 7, 1.0),
            b'A'..=b'G' => (i32::from(mark - b'A') - 7, 1.0),
            b'X' => (0, 1.0),
            b'x' => (0, 0.7),
            b'o' => (0, 0.4),
            _ => return None,
        };
        Some(Stroke { degree, force, steps: 1 + rest.iter().take_while(|mark| **mark == b'-').count() })
    }
}
