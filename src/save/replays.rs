//! The index of recent runs, and the ghosts kept for each track and site.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Stored;
use super::expedition::RunId;
use crate::run::Summary;

/// Recent runs, newest first. Each replay's text is under a key of its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Recent {
    pub runs: Vec<RecentRun>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecentRun {
    pub id: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<RunId>,
    /// The UTC day on which it was flown, counted from 1970-01-01.
    pub day: u32,
    pub bytes: u32,
    pub result: Summary,
}

impl Stored for Recent {
    const KEY: &'static str = "recent";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        self.runs.iter().try_for_each(|run| run.result.check())
    }
}

/// Ghosts as share codes, by course.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ghosts {
    pub best: BTreeMap<String, String>,
    /// The last one that was opened from a friend.
    pub friends: BTreeMap<String, String>,
}

impl Stored for Ghosts {
    const KEY: &'static str = "ghosts";
    const VERSION: u32 = 1;
}
