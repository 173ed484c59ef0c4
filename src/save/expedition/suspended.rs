//! The run that is waiting to be continued.

use serde::{Deserialize, Serialize};

use crate::modes::expedition::{Expedition, SECTORS, Setup};
use crate::modes::{Outcome, Rules};
use crate::save::Stored;

/// A run that has not got this far may be replaced without a question.
const LEVEL_WORTH_KEEPING: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Suspended {
    run: Option<SavedRun>,
    /// An earlier run, which comes back when there is no other.
    aside: Option<SavedRun>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedRun {
    /// In decimal, since tools that read JSON numbers as doubles would round it.
    seed: String,
    setup: Setup,
}

impl SavedRun {
    fn level(&self) -> u32 {
        self.setup.resume.as_ref().map_or(0, |progress| progress.level)
    }

    fn ticks(&self) -> u32 {
        self.setup.resume.as_ref().map_or(0, |progress| progress.ticks)
    }
}

impl Stored for Suspended {
    const KEY: &'static str = "suspended";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        self.run.iter().chain(&self.aside).try_for_each(|SavedRun { seed, setup }| {
            seed.parse::<u64>().map_err(|_| format!("seed: {seed:?} is not a whole number"))?;
            setup.check()
        })
    }
}

impl Suspended {
    /// Remembers a run as it is now, or forgets it if it is over. Another run's end leaves this one be.
    pub fn keep(&mut self, run: &Expedition) {
        let seed = run.seed().to_string();
        if run.is_practice() || run.setup().stress > 0 {
            return;
        }
        if run.outcome() == Outcome::Unfinished {
            // A new run on the same seed is first kept long before it has caught up.
            let is_continued = |saved: &mut SavedRun| saved.seed == seed && saved.ticks() <= run.now();
            self.aside.take_if(|saved| self.run.is_none() && is_continued(saved));
            self.run = Some(SavedRun { seed, setup: run.suspend() });
        } else {
            self.run.take_if(|saved| saved.seed == seed);
        }
    }

    /// Makes room for a run that starts without asking. Of two runs set aside, the further one stays.
    pub fn set_aside(&mut self) {
        let least = self.aside.as_ref().map_or(LEVEL_WORTH_KEEPING, SavedRun::level);
        if let Some(run) = self.run.take_if(|run| run.level() >= least) {
            self.aside = Some(run);
        }
    }

    /// Whether a new run would take the place of one that the player would miss.
    pub fn is_at_stake(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.level() >= LEVEL_WORTH_KEEPING)
    }

    fn next(&self) -> Option<&SavedRun> {
        self.run.as_ref().or(self.aside.as_ref())
    }

    /// The setup and seed that carry the run on.
    pub fn resume(&self) -> Option<(Setup, u64)> {
        let run = self.next()?;
        Some((run.setup.clone(), run.seed.parse().ok()?))
    }

    /// Where the run stands, in a few words.
    pub fn summary(&self) -> Option<String> {
        let progress = self.next()?.setup.resume.as_ref()?;
        Some(format!("{}, level {}", SECTORS.get(progress.sector as usize)?.name, progress.level))
    }
}
