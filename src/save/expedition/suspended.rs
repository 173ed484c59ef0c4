//! The run that is waiting to be continued.

use serde::{Deserialize, Serialize};

use crate::modes::expedition::{Expedition, SECTORS, Setup};
use crate::modes::{Outcome, Rules};
use crate::save::Stored;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Suspended {
    run: Option<SavedRun>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedRun {
    /// In decimal, since tools that read JSON numbers as doubles would round it.
    seed: String,
    setup: Setup,
}

impl Stored for Suspended {
    const KEY: &'static str = "suspended";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        let Some(SavedRun { seed, setup }) = &self.run else { return Ok(()) };
        seed.parse::<u64>().map_err(|_| format!("seed: {seed:?} is not a whole number"))?;
        setup.check()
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
            self.run = Some(SavedRun { seed, setup: run.suspend() });
        } else {
            self.run.take_if(|saved| saved.seed == seed);
        }
    }

    pub fn clear(&mut self) {
        self.run = None;
    }

    /// The setup and seed that carry the run on.
    pub fn resume(&self) -> Option<(Setup, u64)> {
        let run = self.run.as_ref()?;
        Some((run.setup.clone(), run.seed.parse().ok()?))
    }

    /// Where the run stands, in a few words.
    pub fn summary(&self) -> Option<String> {
        let progress = self.run.as_ref()?.setup.resume.as_ref()?;
        Some(format!("{}, level {}", SECTORS.get(progress.sector as usize)?.name, progress.level))
    }
}
