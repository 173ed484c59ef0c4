//! Recording a run, playing it again, and passing it on.

pub mod daily;
pub mod library;
pub mod share;

mod ghost;
mod inputs;
mod journal;
mod letters;
mod numbers;
mod path;
mod playback;
mod recorder;
mod reel;
mod stills;
mod text;
mod timeline;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use ghost::{Challenge, Ghost};
pub use journal::{Journal, Rebuild};
pub use playback::{Divergence, Playback, verify_text};
pub use recorder::Recorder;
pub use reel::{Handover, Reel};
pub use stills::weight_of;
pub use text::MOST_REPLAY_BYTES;
pub use timeline::{Mark, MarkKind, TEN_SECONDS, Timeline};

use crate::input::Input;
use crate::math::ticks;
use crate::run::{MOST_TICKS, RULES_VERSION, Summary};
use path::Path;
use stills::Stills;

/// How often the state's hash is noted, which is how closely a divergence can be placed.
const HASH_INTERVAL: u32 = ticks(5.0);
/// Each resumption builds a world, so a file may not ask for them without end.
const MOST_EVENTS: usize = 200;

/// A recorded run.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub summary: Summary,
    /// Left as JSON, so that a replay opens even when its setup means nothing to this version.
    setup: Value,
    /// The hull was retuned in flight, so the inputs no longer explain the run.
    tuned: bool,
    events: Vec<Event>,
    inputs: Vec<Input>,
    hashes: Vec<u32>,
    path: Path,
}

/// Something other than input that changed the run, after `tick` inputs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Event {
    tick: u32,
    #[serde(rename = "type")]
    kind: String,
    #[serde(default)]
    setup: Value,
}

impl Event {
    /// The world was rebuilt from a suspended run's progress.
    const RESUME: &str = "resume";
}

impl Replay {
    /// Why playing the inputs again would prove nothing, if that is so.
    pub fn obstacle(&self) -> Option<String> {
        let rules = self.summary.rules;
        if !self.summary.has_known_rules() {
            Some(format!(
                "it was flown under rules version {rules}, and this game has version {RULES_VERSION}"
            ))
        } else {
            self.tuned.then(|| "its hull was retuned in flight".into())
        }
    }

    /// Whether any of its progress is only stated, and was not flown. Verifying proves just the rest.
    pub fn was_resumed(&self) -> bool {
        !self.events.is_empty() || !self.setup["resume"].is_null()
    }

    pub fn challenge(&self) -> Challenge {
        Challenge { summary: self.summary.clone(), setup: self.setup.clone() }
    }

    pub fn ghost(&self) -> Ghost {
        Ghost { challenge: self.challenge(), path: self.path.clone() }
    }
}
