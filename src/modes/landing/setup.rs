//! What a landing starts from: a site and a ship, and the plan of flight that follows from them.

use serde::{Deserialize, Serialize};

use super::guide::glide_height;
use super::site::{Entry, Par, Site};
use super::sites::{LESSON, SITES};
use crate::math::{Random, ticks, vec2};
use crate::sim::flight::lander::{AIRFRAMES, Airframe, Start};

/// The sites that a route between sectors may lead to: those with nothing in the way of the pad.
const ROUTE_SITES: [&str; 5] = ["flats", "mesa", "carrier", "dunes", "crater"];
/// A short final starts this far from the pad in metres, at this speed in m/s.
const SHORT_FINAL: (f32, f32) = (330.0, 32.0);
const SHORT_FINAL_SECONDS: f32 = 18.0;

/// Everything but the seed that decides how a landing starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    pub site: String,
    pub ship: String,
    /// A short final: already in hover near the pad, with stronger skids and a minute to land.
    #[serde(default)]
    pub short: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(&SITES[0], &AIRFRAMES[0])
    }
}

impl Setup {
    pub fn new(site: &Site, airframe: &Airframe) -> Self {
        Self { site: site.id.into(), ship: airframe.id.into(), short: false }
    }

    /// The setup that a command line or a link asks for.
    pub fn named(ship: Option<&str>, level: Option<&str>) -> Result<Self, String> {
        let (site, ship) = (level.unwrap_or(SITES[0].id), ship.unwrap_or(AIRFRAMES[0].id));
        let setup = Self { site: site.into(), ship: ship.into(), short: false };
        setup.plan().map(|_| setup)
    }

    /// A short, forgiving landing for a route between sectors.
    pub fn route(seed: u64) -> Self {
        let site = ROUTE_SITES[Random::new(seed, "landing route").below(ROUTE_SITES.len())];
        Self { site: site.into(), short: true, ..Self::default() }
    }

    pub(super) fn plan(&self) -> Result<Plan, String> {
        let site = Site::find(&self.site)
            .ok_or_else(|| unknown("site", &self.site, SITES.iter().chain([&LESSON]).map(|site| site.id)))?;
        let airframe = Airframe::find(&self.ship)
            .ok_or_else(|| unknown("ship", &self.ship, AIRFRAMES.iter().map(|airframe| airframe.id)))?;
        let full = Plan {
            site,
            airframe,
            entry: site.entry,
            par: site.par,
            time_limit: ticks(300.0),
            leniency: 0.0,
        };
        Ok(if self.short { full.shortened() } else { full })
    }
}

fn unknown(kind: &str, id: &str, known: impl Iterator<Item = &'static str>) -> String {
    let id: String = id.chars().take(40).collect();
    format!("there is no landing {kind} {id:?}; choose from {}", known.collect::<Vec<_>>().join(", "))
}

/// A checked setup.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub site: &'static Site,
    pub airframe: &'static Airframe,
    pub entry: Entry,
    pub par: Par,
    /// In ticks.
    pub time_limit: u32,
    leniency: f32,
}

impl Plan {
    fn shortened(self) -> Self {
        let (distance, speed) = SHORT_FINAL;
        let side = self.entry.x.signum();
        let entry = Entry {
            x: distance * side,
            height: glide_height(self.site, distance),
            speed: -speed * side,
            hover: true,
        };
        // Par is for hovering all the way, and stopping once.
        let par =
            Par { seconds: SHORT_FINAL_SECONDS, fuel: self.site.gravity * SHORT_FINAL_SECONDS + speed * 1.5 };
        Self { entry, par, time_limit: ticks(60.0), leniency: 0.6, ..self }
    }

    pub(super) fn start(&self) -> Start {
        Start {
            skids: self.site.pads[0].centre() + vec2(self.entry.x, -self.entry.height),
            velocity: vec2(self.entry.speed, 0.0),
            facing_left: self.entry.speed < 0.0,
            hover: self.entry.hover,
            fuel: self.par.tank() * self.airframe.mass,
            leniency: self.leniency,
        }
    }
}
