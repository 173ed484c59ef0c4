//! Bakes every sample a little each frame, those that are wanted first, and hands them to the device.

use super::library::{Instrument, Loop, Sound};
use super::output::Output;
use super::synth::{Bake, Recipe};

/// Samples of single notes rendered per frame: at leisure, and while someone is waiting for one.
const FRAME_BUDGET: usize = 19_000;
const HURRIED_BUDGET: usize = 120_000;
const FIRST_LOOP: usize = Sound::ALL.len();
const FIRST_INSTRUMENT: usize = FIRST_LOOP + Loop::ALL.len();
const SAMPLE_COUNT: usize = FIRST_INSTRUMENT + Instrument::ALL.len();

impl Sound {
    pub fn sample(self) -> usize {
        self as usize
    }
}

impl Loop {
    pub fn sample(self) -> usize {
        FIRST_LOOP + self as usize
    }
}

impl Instrument {
    pub fn sample(self) -> usize {
        FIRST_INSTRUMENT + self as usize
    }
}

fn recipe(sample: usize) -> &'static Recipe {
    match sample {
        ..FIRST_LOOP => &Sound::ALL[sample].row().recipe,
        FIRST_LOOP..FIRST_INSTRUMENT => Loop::ALL[sample - FIRST_LOOP].row(),
        _ => Instrument::ALL[sample - FIRST_INSTRUMENT].row(),
    }
}

pub struct Bank {
    /// The samples still to bake, the next one last, each with its work so far.
    queue: Vec<(usize, Option<Bake>)>,
    hurried: bool,
}

impl Bank {
    pub fn new() -> Self {
        Self { queue: (0..SAMPLE_COUNT).rev().map(|sample| (sample, None)).collect(), hurried: false }
    }

    /// Whether the device has this sample. If not, it is baked next.
    pub fn want(&mut self, sample: usize) -> bool {
        let Some(place) = self.queue.iter().position(|(queued, _)| *queued == sample) else { return true };
        self.queue[place..].rotate_left(1);
        self.hurried = true;
        false
    }

    /// Does one frame's share of the baking.
    pub fn bake(&mut self, output: &mut dyn Output) {
        let mut budget = if std::mem::take(&mut self.hurried) { HURRIED_BUDGET } else { FRAME_BUDGET };
        while let Some((sample, bake)) = self.queue.last_mut() {
            let bake = bake.get_or_insert_with(|| Bake::new(recipe(*sample)));
            let Some(data) = bake.advance(&mut budget) else { return };
            output.load(*sample, data);
            self.queue.pop();
        }
    }
}
