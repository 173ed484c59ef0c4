//! Seeded random numbers.

use std::f32::consts::TAU;

use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::{StateHash, Vec2, direction, lerp};

/// A stream of random numbers that depends on nothing but its seed and name.
#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    /// Streams with different names are independent, so one system's draws never shift another's.
    pub fn new(seed: u64, name: &str) -> Self {
        let mut hash = StateHash::default();
        hash.text(name);
        let stream = hash.finish();
        hash.long(seed);
        Self(Pcg32::new(hash.finish(), stream))
    }

    /// 64 random bits, to seed something else.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in [0, 1).
    pub fn unit(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// A number between `low` and `high`.
    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        lerp(low, high, self.unit())
    }

    /// A number within `reach` of zero.
    pub fn spread(&mut self, reach: f32) -> f32 {
        self.range(-reach, reach)
    }

    /// An index below `count`, or 0 if `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// An index chosen in proportion to its weight, or `None` if all are zero.
    pub fn weighted(&mut self, weights: impl Iterator<Item = f32>) -> Option<usize> {
        let (mut total, mut chosen) = (0.0, None);
        for (index, weight) in weights.enumerate().filter(|&(_, weight)| weight > 0.0) {
            total += weight;
            if self.chance(weight / total) {
                chosen = Some(index);
            }
        }
        chosen
    }

    /// A unit vector.
    pub fn direction(&mut self) -> Vec2 {
        direction(self.range(0.0, TAU))
    }

    /// Adds the stream's position to a state hash, without advancing it.
    pub fn hash_into(&self, hash: &mut StateHash) {
        hash.long(self.clone().seed());
    }
}
