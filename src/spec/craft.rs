//! What the player flies: a stock hull or a ship built from parts.

use serde::{Deserialize, Serialize};

use super::{Blueprint, Class, Hull, Stats};
use crate::pack::Pack;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Craft {
    Hull(Hull),
    Built {
        #[serde(deserialize_with = "Blueprint::deserialize_for_any_pack")]
        blueprint: Blueprint,
        /// Whether trim assist is on.
        trim: bool,
    },
}

impl Default for Craft {
    fn default() -> Self {
        Self::Hull(Hull::default())
    }
}

impl Craft {
    pub fn id(&self) -> &str {
        match self {
            Self::Hull(hull) => &hull.id,
            Self::Built { .. } => "built",
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Hull(hull) => &hull.name,
            Self::Built { blueprint, .. } => blueprint.name(),
        }
    }

    /// The same craft, built of this pack's parts.
    pub fn made_of(&self, pack: &Pack) -> Result<Self, String> {
        let Self::Built { blueprint, trim } = self else { return Ok(self.clone()) };
        blueprint.check_parts(pack).map_err(|cause| format!("blueprint: {cause}"))?;
        Ok(Self::Built { blueprint: blueprint.made_of(pack), trim: *trim })
    }

    /// Its numbers before any upgrade.
    pub fn stats(&self) -> Stats {
        match self {
            Self::Hull(hull) => hull.stats,
            Self::Built { .. } => Self::built_stats(),
        }
    }

    /// The numbers that every built ship starts from. Its parts decide the rest, and an upgrade scales
    /// what they do by how far it has moved a number from here.
    pub fn built_stats() -> Stats {
        Stats {
            thrust: 250.0,
            max_speed: 225.0,
            drag: 0.16,
            heat_buildup: 45.0,
            heat_shake_intensity: 2.0,
            ram_damage_lo: 50.0,
            ram_damage_hi: 2400.0,
            class: Class::Medium,
            ..Stats::default()
        }
    }
}
