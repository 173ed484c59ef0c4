//! A moment at which a run's world was rebuilt from plain progress, so that the run can be taken up from there.

use serde::{Deserialize, Serialize};

use super::Run;
use crate::modes::{Mode, expedition};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    setup: expedition::Setup,
    tick: u32,
    /// The ids of the modes of the routes that have been flown.
    routes: Vec<String>,
}

impl Run {
    /// `Some` only just after a step that rebuilt the world.
    pub fn checkpoint(&self) -> Option<Checkpoint> {
        let setup = self.expedition().filter(|_| !self.is_on_route())?.checkpoint()?.clone();
        Some(Checkpoint {
            setup,
            tick: self.tick,
            routes: self.routes.iter().map(|mode| mode.id().into()).collect(),
        })
    }

    /// The very run that passed the checkpoint.
    pub fn from_checkpoint(
        Checkpoint { setup, tick, routes }: Checkpoint,
        seed: u64,
    ) -> Result<Self, String> {
        let routes = routes.iter().map(|id| Mode::named(id)).collect::<Result<_, _>>()?;
        Ok(Self { tick, routes, ..Self::new(setup.into(), seed)? })
    }
}
