//! Copies of a run at some of its ticks, from which any later tick is quickly reached.

use std::rc::Rc;

use crate::math::ticks;
use crate::run::Run;

/// What the stills of one replay may weigh in all.
const MOST_STILL_BYTES: usize = 80_000_000;
/// Stills are no closer than this.
const CLOSEST: u32 = ticks(5.0);
/// A run's first stills are its lightest, and must not take the room of its last.
const MOST_STILLS: u32 = 100;

#[derive(Clone)]
pub(super) struct Still {
    /// The recording's tick, which runs on across a resumption.
    pub tick: u32,
    pub run: Rc<Run>,
}

#[derive(Clone, Default)]
pub(super) struct Stills {
    /// In order of their ticks.
    all: Vec<Still>,
    /// The length of the recording, or 0 while it is being flown.
    length: u32,
    /// The tick of the next one.
    due: u32,
}

impl Stills {
    /// For a recording of this many ticks.
    pub(super) fn along(length: u32) -> Self {
        Self { length, ..Self::default() }
    }

    /// Keeps a copy of `run` if one is due and there is room. Returns whether one was due.
    pub(super) fn offer(&mut self, tick: u32, run: &Run) -> bool {
        if tick < self.due {
            return false;
        }
        let bytes = self.bytes() + weight_of(run);
        if !self.has(tick) && (bytes <= MOST_STILL_BYTES || self.all.is_empty()) {
            self.add(Still { tick, run: Rc::new(run.clone()) });
        }
        // The room that is left is spread evenly over the ticks that are left.
        let more = MOST_STILL_BYTES.saturating_sub(bytes) / (bytes / self.all.len());
        let gap = self.length.saturating_sub(tick) / (more as u32 + 1);
        self.due = tick + gap.max(self.length / MOST_STILLS).max(CLOSEST);
        true
    }

    /// Takes in those of another set from the same recording. They are shared, not copied.
    pub(super) fn adopt(&mut self, others: &Self) {
        for still in &others.all {
            if !self.has(still.tick) {
                self.add(still.clone());
            }
        }
    }

    /// The latest that is not after `tick`.
    pub(super) fn before(&self, tick: u32) -> Option<&Still> {
        self.all[..self.count_up_to(tick)].last()
    }

    pub(super) fn keep_only(&mut self, is_wanted: &dyn Fn(u32) -> bool) {
        self.all.retain(|still| is_wanted(still.tick));
    }

    /// An estimate, which errs on the high side over a run.
    fn bytes(&self) -> usize {
        self.all.iter().map(|still| weight_of(&still.run)).sum()
    }

    fn has(&self, tick: u32) -> bool {
        self.before(tick).is_some_and(|still| still.tick == tick)
    }

    fn count_up_to(&self, tick: u32) -> usize {
        self.all.iter().take_while(|still| still.tick <= tick).count()
    }

    fn add(&mut self, still: Still) {
        self.all.insert(self.count_up_to(still.tick), still);
    }
}

/// About the bytes that a copy of a run takes. Only an allocator could tell exactly, so a test holds this to one.
pub fn weight_of(run: &Run) -> usize {
    let Some(expedition) = run.expedition() else { return 200_000 };
    let bodies = expedition.enemies().len() * 2 + expedition.shots().len() + expedition.hostile_shots().len();
    // Most of the rest is the grid, which is widest where a fast ship leaves enemies far behind.
    330_000 + bodies * 150 + size_of_val(expedition.swarm().shoals())
}
