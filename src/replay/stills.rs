//! Copies of a run at some of its ticks, from which any later tick is quickly reached.

use std::rc::Rc;

use crate::math::ticks;
use crate::run::Run;

/// What the stills of one replay may weigh in all.
const MOST_STILL_BYTES: usize = 64_000_000;
/// Stills are no closer than this.
const CLOSEST: u32 = ticks(5.0);
/// So many of an Expedition's usual stills fit.
const USUAL_COUNT: u32 = 72;

#[derive(Clone)]
pub(super) struct Still {
    /// The recording's tick, which runs on across a resumption.
    pub tick: u32,
    pub run: Rc<Run>,
}

#[derive(Clone)]
pub(super) struct Stills {
    /// In order of their ticks.
    all: Vec<Still>,
    /// The ticks between them. It doubles whenever they weigh too much.
    spacing: u32,
}

impl Default for Stills {
    fn default() -> Self {
        Self::along(0)
    }
}

impl Stills {
    /// For a recording of this many ticks.
    pub(super) fn along(length: u32) -> Self {
        Self { all: Vec::new(), spacing: (length / USUAL_COUNT).max(CLOSEST) }
    }

    /// Keeps a copy of `run` if one is due at this tick. Returns whether it did.
    pub(super) fn offer(&mut self, tick: u32, run: &Run) -> bool {
        let is_due = tick.is_multiple_of(self.spacing) && !self.has(tick);
        if is_due {
            self.add(Still { tick, run: Rc::new(run.clone()) });
        }
        is_due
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
        self.all.iter().map(|still| weight(&still.run)).sum()
    }

    fn has(&self, tick: u32) -> bool {
        self.before(tick).is_some_and(|still| still.tick == tick)
    }

    fn count_up_to(&self, tick: u32) -> usize {
        self.all.iter().take_while(|still| still.tick <= tick).count()
    }

    fn add(&mut self, still: Still) {
        self.all.insert(self.count_up_to(still.tick), still);
        while self.bytes() > MOST_STILL_BYTES && self.all.len() > 1 {
            self.spacing *= 2;
            let spacing = self.spacing;
            self.keep_only(&|tick| tick.is_multiple_of(spacing));
        }
    }
}

/// About the bytes that a copy of a run takes.
fn weight(run: &Run) -> usize {
    let Some(expedition) = run.expedition() else { return 200_000 };
    let bodies = expedition.enemies().len() * 2 + expedition.shots().len() + expedition.hostile_shots().len();
    // Most of the rest is the grid, which is widest where a fast ship leaves enemies far behind.
    330_000 + bodies * 150 + size_of_val(expedition.swarm().shoals())
}
