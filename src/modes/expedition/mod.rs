//! The Expedition mode.

use serde::{Deserialize, Serialize};

use super::{Outcome, Pose, Report, Rules, Skill};
use crate::input::Input;
use crate::math::StateHash;

/// Everything but the seed that decides how the mode starts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Setup {}

pub struct Expedition {}

impl Expedition {
    pub fn new(_setup: &Setup, _seed: u64) -> Result<Self, String> {
        Err("this mode is not built yet".into())
    }
}

impl Rules for Expedition {
    fn step(&mut self, _input: Input) {}
    fn outcome(&self) -> Outcome {
        Outcome::Unfinished
    }
    fn score(&self) -> u32 {
        0
    }
    fn pose(&self) -> Pose {
        Pose::default()
    }
    fn hash_into(&self, _hash: &mut StateHash) {}
    fn report(&self) -> Report {
        Report::new()
    }
}

pub struct Bot {}

impl Bot {
    pub fn new(_skill: Skill, _seed: u64) -> Self {
        Self {}
    }

    pub fn input(&mut self, _expedition: &Expedition) -> Input {
        Input::default()
    }
}
