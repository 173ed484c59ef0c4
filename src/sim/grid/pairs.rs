//! A list of pairs to test, which is written and read with no jumps.
//!
//! A few cells hold none, one or two circles by chance, and a processor's wrong guesses at a loop over them would
//! cost more than the work. So the pairs are listed first, and tested in one long loop.
//!
//! A pair is one number, with its first half above its second, and they are listed in rising order. Only the start of
//! each run of seconds is written. What lies after it is old, and so too small, and the reader counts on instead.

use std::ops::Range;

/// A list is full at this length, while the circles that it names are still near at hand.
const FULL: usize = 512;

#[derive(Clone, Default)]
pub struct Pairs(Vec<u32>);

/// Adds to a list of pairs.
pub struct Writer<'a> {
    list: &'a mut [u32],
    pub listed: usize,
}

impl Pairs {
    pub fn with_capacity(circles: usize) -> Self {
        Self(Vec::with_capacity(FULL + circles))
    }

    /// Lets the pairs begin to rise again. A list that is not yet full has room for all of these circles.
    pub fn reset(&mut self, circles: usize) {
        self.0.resize(FULL + circles, 0);
        self.0.fill(0);
    }

    /// Begins a new list, which goes on rising from the last.
    #[inline(always)]
    pub fn writer(&mut self) -> Writer<'_> {
        Writer { list: &mut self.0, listed: 0 }
    }

    #[inline(always)]
    pub fn read(&self, listed: usize) -> impl Iterator<Item = (usize, usize)> {
        let mut next = 0;
        self.0[..listed].iter().map(move |&written| {
            let pair = written.max(next);
            next = pair + 1;
            ((pair >> 16) as usize, usize::from(pair as u16))
        })
    }
}

impl Writer<'_> {
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.listed >= FULL
    }

    /// Pairs `first` with each of a run.
    #[inline(always)]
    pub fn add(&mut self, first: usize, run: Range<usize>) {
        self.list[self.listed] = (first << 16 | run.start) as u32;
        self.listed += run.end - run.start;
    }
}
