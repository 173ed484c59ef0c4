//! From a run under one version of a pack to the same run under the next.

use super::{Attempt, Plan};
use crate::run::{Run, Setup};
use crate::spec::{Craft, Fleet};

impl Attempt {
    /// Gives the run up, for a plan under the store's rules. An Expedition goes on from its progress if that still
    /// makes sense, and anything else starts again. If the new rules cannot fly it, the run is left as it is.
    pub fn reload(&mut self, fleet: &Fleet) -> Result<Plan, String> {
        let (pack, seed, mut setup) = (self.store.rules(), self.run().seed(), self.plan.setup.clone());
        match (&mut setup, self.run().expedition()) {
            (Setup::Expedition(setup), flown) => {
                (setup.pack, setup.resume) = (pack, flown.and_then(|flown| flown.suspend().resume));
                if let Craft::Hull(hull) = &mut setup.craft {
                    *hull = fleet.find(&hull.id)?.clone();
                }
            }
            (Setup::Race(setup), _) => setup.pack = pack,
            (Setup::Landing(setup), _) => setup.pack = pack,
        }
        let run = Run::new(setup.clone(), seed).or_else(|_| Run::new(setup.afresh(), seed))?;
        self.note_help();
        self.end();
        Ok(Plan { setup: run.setup().clone(), seed: Some(seed), counts: false, ..self.plan.clone() })
    }
}
