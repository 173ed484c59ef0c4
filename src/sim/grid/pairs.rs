//! A list of pairs of circles to test, which is written with no loops and no jumps.
//!
//! A few cells hold none, one or two circles by chance, and a processor's wrong guesses at a loop over them would
//! cost more than the work. So the pairs are listed first, and tested in one long loop.

use super::EACH;

/// The most pairs that one call can add.
pub const LONGEST_RUN: usize = 4;
const ROOM: usize = 512;

pub struct Pairs {
    firsts: [u16; ROOM + LONGEST_RUN],
    seconds: [u16; ROOM + LONGEST_RUN],
}

impl Pairs {
    /// How many calls always fit.
    pub const RUNS: usize = ROOM / LONGEST_RUN;

    #[inline(always)]
    pub fn new() -> Self {
        Self { firsts: [0; _], seconds: [0; _] }
    }

    /// Writes at `at` the pairs of `first` with the four numbers from `from`. The caller keeps those that it wants,
    /// and writes over the rest.
    #[inline(always)]
    pub fn write(&mut self, at: usize, first: usize, from: usize) {
        let at = at % ROOM..at % ROOM + LONGEST_RUN;
        let seconds = from as u64 * EACH + 0x0003_0002_0001_0000;
        self.firsts[at.clone()].copy_from_slice(&bytemuck::cast::<_, [u16; 4]>(first as u64 * EACH));
        self.seconds[at].copy_from_slice(&bytemuck::cast::<_, [u16; 4]>(seconds));
    }

    #[inline(always)]
    pub fn first(&self, count: usize) -> impl Iterator<Item = (usize, usize)> {
        self.firsts[..count].iter().zip(&self.seconds).map(|(&first, &second)| (first.into(), second.into()))
    }
}
