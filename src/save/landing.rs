//! Landing records, and the choices that are kept between flights.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::modes::landing::Setup;
use crate::modes::landing::grade::Medal;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Records {
    /// The best score, by site id and then by ship id.
    best: BTreeMap<String, BTreeMap<String, u32>>,
}

impl Stored for Records {
    const KEY: &'static str = "landing";
    const VERSION: u32 = 1;
}

impl Records {
    /// Keeps a landing's score, and returns whether it is a new best. Short finals set no records.
    pub fn note(&mut self, setup: &Setup, score: u32) -> bool {
        let site = setup.pack.key(&setup.site);
        let better = !setup.short && score > self.best(&site, &setup.ship).unwrap_or(0);
        if better {
            self.best.entry(site).or_default().insert(setup.ship.clone(), score);
        }
        better
    }

    pub fn best(&self, site: &str, ship: &str) -> Option<u32> {
        self.best.get(site)?.get(ship).copied()
    }

    /// The best medal at a site, with either ship.
    pub fn medal(&self, site: &str) -> Option<Medal> {
        Medal::for_score(*self.best.get(site)?.values().max()?)
    }

    pub fn sites_landed(&self) -> usize {
        self.best.len()
    }
}

/// How the player likes to fly. An id that is empty or unknown means the first choice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Preferences {
    pub site: String,
    pub ship: String,
    pub camera: String,
    /// In hover, the stick turns the ship to face the way that it is pushed.
    pub stick_yaw: bool,
}

impl Stored for Preferences {
    const KEY: &'static str = "lander";
    const VERSION: u32 = 1;
}
