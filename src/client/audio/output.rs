//! What the game asks of a sound device. The platform supplies one, if it can.

/// Music and effects have their own volume and their own share of the room's reverberation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bus {
    Music,
    Effects,
}

/// One playing of a sample.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Voice {
    pub sample: usize,
    pub bus: Bus,
    /// On the device's clock (s). A time in the past means at once.
    pub start: f64,
    /// After this long (s) it fades quickly, if the sample has not ended first.
    pub seconds: f32,
    /// The playback rate.
    pub pitch: f32,
    pub gain: f32,
    /// From −1, left, to 1, right.
    pub pan: f32,
}

/// The settings of the two buses. The device glides to them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mix {
    pub music: f32,
    pub effects: f32,
    /// The music's low-pass filter (Hz).
    pub music_cutoff: f32,
}

/// A device that plays mono samples at [`super::SAMPLE_RATE`] and keeps their sum under full scale.
pub trait Output {
    /// The device's clock (s), or `None` while it is locked or suspended.
    fn now(&self) -> Option<f64>;

    fn load(&mut self, sample: usize, data: Vec<f32>);

    fn play(&mut self, voice: Voice);

    /// Loops a sample on the effects bus, gliding to this gain and pitch. It fades out unless asked again
    /// within half a second, so a game that has stopped leaves no drone.
    fn hold(&mut self, sample: usize, gain: f32, pitch: f32);

    /// Fades out every note of music that it has been given so far.
    fn end_song(&mut self);

    fn set_mix(&mut self, mix: Mix);
}
