//! The small parts of a replay that fit in a link: a result to beat, and a path to chase.

use serde_json::Value;

use super::{Path, Summary};
use crate::modes::{Pose, race};
use crate::pack::Pack;
use crate::run::{Request, Setup};

/// A setup, a seed and the result to beat.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub summary: Summary,
    pub(super) setup: Value,
}

impl Challenge {
    /// The setup for a fresh attempt. One from other rules that means nothing here is remade from its names.
    pub fn setup(&self) -> Result<Setup, String> {
        match Setup::from_json(&self.summary.mode, self.setup.clone()) {
            Err(_) if !self.summary.has_known_rules() => self.setup_by_name(),
            setup => setup.map(Setup::afresh),
        }
    }

    fn setup_by_name(&self) -> Result<Setup, String> {
        let Summary { mode, ship, level, .. } = &self.summary;
        let [mode, ship, level] = [mode, ship, level].map(|name| (!name.is_empty()).then(|| name.clone()));
        Ok(
            match (Request { mode, ship, level, ..Request::default() }).setup(&Pack::core().hulls.fleet())? {
                // Whatever the race was, its time and path can still be chased alone.
                Setup::Race(setup) => Setup::Race(race::Setup { format: race::Format::Trial, ..setup }),
                setup => setup,
            },
        )
    }
}

/// A challenge, and the path that set it.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    pub challenge: Challenge,
    pub(super) path: Path,
}

impl Ghost {
    /// Where the ghost is after `tick` ticks, which may be a fraction. `None` once its path has ended.
    pub fn pose_at(&self, tick: f32) -> Option<Pose> {
        self.path.pose_at(tick)
    }

    /// The same flight, on a course that differs only in name.
    #[must_use]
    pub fn moved_to(mut self, setup: &Setup) -> Self {
        self.challenge.setup["pack"] = setup.to_json()["pack"].take();
        self
    }

    pub fn summary(&self) -> &Summary {
        &self.challenge.summary
    }
}
