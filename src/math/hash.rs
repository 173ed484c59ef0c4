//! A fingerprint of simulation state, for proving that two runs are the same.

use super::Vec2;

/// An order-sensitive 64-bit hash. It takes fixed-width values only, since `usize` differs on wasm.
#[derive(Clone, Copy, Debug)]
pub struct StateHash(u64);

impl Default for StateHash {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl StateHash {
    pub fn word(&mut self, value: u32) {
        let mixed = (self.0 ^ u64::from(value)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = mixed ^ (mixed >> 29);
    }

    pub fn long(&mut self, value: u64) {
        self.word(value as u32);
        self.word((value >> 32) as u32);
    }

    pub fn float(&mut self, value: f32) {
        // Adding zero turns −0 into +0: platforms disagree on which one `min` and `max` return.
        self.word((value + 0.0).to_bits());
    }

    pub fn vector(&mut self, value: Vec2) {
        self.float(value.x);
        self.float(value.y);
    }

    pub fn text(&mut self, text: &str) {
        text.bytes().for_each(|byte| self.word(byte.into()));
        self.word(text.len() as u32);
    }

    pub fn finish(&self) -> u64 {
        self.0
    }
}
