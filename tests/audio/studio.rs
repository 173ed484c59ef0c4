//! Runs the game's `Audio` frame by frame against the native mixer, and keeps all that passes between them.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;
use std::sync::LazyLock;

use crate::client::audio::output::{Mix, Output, Voice};
use crate::client::audio::{Audio, SAMPLE_RATE};
use crate::client::platform::speakers::mixer::Mixer;

pub const FRAMES_PER_SECOND: usize = 60;
/// Everything must be baked within 21 s of the first gesture, even if nothing is asked for.
const BAKING_FRAMES: usize = 21 * FRAMES_PER_SECOND;

/// Every baked sample, by its number.
pub static SAMPLES: LazyLock<BTreeMap<usize, Vec<f32>>> =
    LazyLock::new(|| Studio::baked().tape.borrow().samples.clone());

#[derive(Default)]
pub struct Tape {
    mixer: Mixer,
    pub locked: bool,
    pub samples: BTreeMap<usize, Vec<f32>>,
    pub voices: Vec<Voice>,
    /// Sample, gain and pitch.
    pub holds: Vec<(usize, f32, f32)>,
}

struct Tap(Rc<RefCell<Tape>>);

impl Output for Tap {
    fn now(&self) -> Option<f64> {
        let tape = self.0.borrow();
        tape.mixer.now().filter(|_| !tape.locked)
    }

    fn load(&mut self, sample: usize, data: Vec<f32>) {
        self.0.borrow_mut().samples.insert(sample, data.clone());
        self.0.borrow_mut().mixer.load(sample, data);
    }

    fn play(&mut self, voice: Voice) {
        self.0.borrow_mut().voices.push(voice);
        self.0.borrow_mut().mixer.play(voice);
    }

    fn hold(&mut self, sample: usize, gain: f32, pitch: f32) {
        self.0.borrow_mut().holds.push((sample, gain, pitch));
        self.0.borrow_mut().mixer.hold(sample, gain, pitch);
    }

    fn end_song(&mut self) {
        self.0.borrow_mut().mixer.end_song();
    }

    fn set_mix(&mut self, mix: Mix) {
        self.0.borrow_mut().mixer.set_mix(mix);
    }
}

pub struct Studio {
    pub audio: Audio,
    pub tape: Rc<RefCell<Tape>>,
}

impl Studio {
    /// As the game starts, with nothing baked.
    pub fn cold() -> Self {
        let tape = Rc::default();
        Self { audio: Audio::new(Some(Box::new(Tap(Rc::clone(&tape))))), tape }
    }

    pub fn baked() -> Self {
        let mut studio = Self::cold();
        (0..BAKING_FRAMES).for_each(|_| studio.audio.frame(0.0));
        studio.listen(0.3);
        studio
    }

    /// Plays for a while, calling `ask` with the number of each frame, and returns left and right.
    pub fn record(&mut self, seconds: f32, mut ask: impl FnMut(&mut Audio, usize)) -> Vec<[f32; 2]> {
        let mut sound = Vec::new();
        for frame in 0..(seconds * FRAMES_PER_SECOND as f32).round() as usize {
            ask(&mut self.audio, frame);
            self.audio.frame(1.0 / FRAMES_PER_SECOND as f32);
            sound.extend(self.listen(1.0 / FRAMES_PER_SECOND as f32));
        }
        sound
    }

    /// Lets the device run while the game draws no frame.
    pub fn listen(&mut self, seconds: f32) -> Vec<[f32; 2]> {
        let mut sound = vec![[0.0; 2]; (seconds * SAMPLE_RATE as f32).round() as usize];
        self.tape.borrow_mut().mixer.render(&mut sound);
        sound
    }

    pub fn voices_of(&self, sample: usize) -> Vec<Voice> {
        self.tape.borrow().voices.iter().filter(|voice| voice.sample == sample).copied().collect()
    }
}

pub fn left(sound: &[[f32; 2]]) -> Vec<f32> {
    sound.iter().map(|frame| frame[0]).collect()
}

/// Writes a 16-bit WAV file.
pub fn save(name: &str, channels: u16, samples: &[f32]) {
    let (rate, bytes) = (SAMPLE_RATE as u32, 2 * samples.len() as u32);
    let mut file = [
        &b"RIFF"[..],
        &(36 + bytes).to_le_bytes(),
        b"WAVEfmt \x10\0\0\0\x01\0",
        &channels.to_le_bytes(),
        &rate.to_le_bytes(),
        &(2 * rate * u32::from(channels)).to_le_bytes(),
        &(2 * channels).to_le_bytes(),
        b"\x10\0data",
        &bytes.to_le_bytes(),
    ]
    .concat();
    file.extend(samples.iter().flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()));
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("audio");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(format!("{name}.wav")), file).unwrap();
}
