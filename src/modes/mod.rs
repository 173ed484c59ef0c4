//! The ways to play. Each mode owns its state, content, tick order and bots.

pub mod expedition;
pub mod landing;
pub mod race;

use serde::{Deserialize, Serialize};

use crate::input::Input;
use crate::math::{StateHash, Vec2};

/// A way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Expedition,
    Race,
    Landing,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Expedition, Self::Race, Self::Landing];

    /// Its name in files, links and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Expedition => "expedition",
            Self::Race => "race",
            Self::Landing => "landing",
        }
    }

    pub fn named(id: &str) -> Result<Self, String> {
        let mode = Self::ALL.into_iter().find(|mode| mode.id() == id);
        mode.ok_or_else(|| format!("there is no mode \"{id}\": choose expedition, race or landing"))
    }
}

/// What a run needs from any mode.
pub trait Rules {
    /// Advances one tick. Stepping on after the outcome is settled lets the scene coast, and changes
    /// neither outcome nor score.
    fn step(&mut self, input: Input);
    fn outcome(&self) -> Outcome;
    fn score(&self) -> u32;
    /// Where the player is.
    fn pose(&self) -> Pose;
    fn hash_into(&self, hash: &mut StateHash);
    /// The mode's own fields for the result line of `ramjet-sim play`.
    fn report(&self) -> Report;
}

/// Named figures about a run.
pub type Report = serde_json::Map<String, serde_json::Value>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Unfinished,
}

/// One point of a player's path: enough to draw a ghost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub position: Vec2,
    /// The hull's angle, in radians.
    pub angle: f32,
    /// A lander's yaw, from 0 (facing right) to π (facing left). Other craft leave it at 0.
    pub yaw: f32,
}

/// How a bot flies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Plays well.
    Ace,
    /// Reacts late and overheats.
    Rookie,
    /// Only takes the first card.
    Idle,
    /// Landing only: stops over the pad, then descends.
    Dropper,
}
