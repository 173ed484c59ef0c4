//! Feeds the mixer to the system's default sound device.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tinyaudio::{OutputDevice, OutputDeviceParameters, run_output_device};

use super::mixer::Mixer;
use crate::client::audio::SAMPLE_RATE;
use crate::client::audio::output::{Mix, Output, Voice};

/// About 16 ms. The device holds two such blocks.
const BLOCK_FRAMES: usize = 768;

struct Speakers {
    mixer: Arc<Mutex<Mixer>>,
    /// Sound stops when this is dropped.
    _device: OutputDevice,
}

pub fn open() -> Option<Box<dyn Output>> {
    let mixer = Arc::new(Mutex::new(Mixer::default()));
    let shared = Arc::clone(&mixer);
    let parameters = OutputDeviceParameters {
        sample_rate: SAMPLE_RATE,
        channels_count: 2,
        channel_sample_count: BLOCK_FRAMES,
    };
    match run_output_device(parameters, move |block| lock(&shared).render(block.as_chunks_mut().0)) {
        Ok(device) => Some(Box::new(Speakers { mixer, _device: device })),
        Err(cause) => {
            eprintln!("ramjet: playing without sound, since no sound device opened: {cause}");
            None
        }
    }
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Output for Speakers {
    fn now(&self) -> Option<f64> {
        lock(&self.mixer).now()
    }

    fn load(&mut self, sample: usize, data: Vec<f32>) {
        lock(&self.mixer).load(sample, data);
    }

    fn play(&mut self, voice: Voice) {
        lock(&self.mixer).play(voice);
    }

    fn hold(&mut self, sample: usize, gain: f32, pitch: f32) {
        lock(&self.mixer).hold(sample, gain, pitch);
    }

    fn end_song(&mut self) {
        lock(&self.mixer).end_song();
    }

    fn set_mix(&mut self, mix: Mix) {
        lock(&self.mixer).set_mix(mix);
    }
}
