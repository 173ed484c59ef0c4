//! The small parts of a replay that fit in a link: a result to beat, and a path to chase.

use serde_json::Value;

use super::{Path, Summary};
use crate::modes::Pose;
use crate::run::Setup;

/// A setup, a seed and the result to beat.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub summary: Summary,
    pub(super) setup: Value,
}

impl Challenge {
    /// The setup for a fresh attempt.
    pub fn setup(&self) -> Result<Setup, String> {
        Setup::from_json(&self.summary.mode, self.setup.clone())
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

    pub fn summary(&self) -> &Summary {
        &self.challenge.summary
    }
}
