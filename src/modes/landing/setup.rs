//! What a landing starts from: a site and a ship, and the plan of flight that follows from them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::guide::{glide_height, height_by};
use super::lesson::LESSON;
use crate::math::{Random, ticks, vec2};
use crate::pack::{Inbound, Pack, Par, SharedPack, Site};
use crate::sim::flight::lander::{AIRFRAMES, Airframe, Start};

/// A short final starts this far from the pad in metres, at this speed in m/s.
const SHORT_FINAL: (f32, f32) = (330.0, 32.0);
const SHORT_FINAL_SECONDS: f32 = 18.0;

/// Everything but the seed that decides how a landing starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    #[serde(default)]
    pub pack: SharedPack,
    pub site: String,
    pub ship: String,
    /// A short final: already in hover near the pad, with stronger skids and a minute to land.
    #[serde(default)]
    pub short: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(&sites()[0], &AIRFRAMES[0])
    }
}

impl Setup {
    /// A landing under the newest rules.
    pub fn new(site: &Site, airframe: &Airframe) -> Self {
        Self { pack: SharedPack::core(), site: site.id.clone(), ship: airframe.id.into(), short: false }
    }

    /// The setup that a command line or a link asks for.
    pub fn named(pack: &SharedPack, ship: Option<&str>, level: Option<&str>) -> Result<Self, String> {
        let site =
            level.or(pack.sites.first().map(|site| site.id.as_str())).ok_or("the pack has no sites")?;
        let ship = ship.unwrap_or(AIRFRAMES[0].id);
        let setup = Self { pack: pack.clone(), site: site.into(), ship: ship.into(), short: false };
        setup.plan().map(|_| setup)
    }

    /// A short, forgiving landing for a route between sectors. A pack with no site for one borrows the first pack's.
    pub fn route(pack: &SharedPack, seed: u64) -> Self {
        let depots: Vec<_> = pack.sites.iter().filter(|site| site.route).collect();
        if depots.is_empty() {
            return Self::route(&SharedPack::default(), seed);
        }
        let site = depots[Random::new(seed, "landing route").below(depots.len())];
        Self { pack: pack.clone(), short: true, ..Self::new(site, &AIRFRAMES[0]) }
    }

    pub(super) fn plan(&self) -> Result<Plan, String> {
        let known = self.pack.sites.iter().chain([&*LESSON]).map(|site| site.id.as_str());
        let site = find_site(&self.pack, &self.site).ok_or_else(|| unknown("site", &self.site, known))?;
        let airframe = Airframe::find(&self.ship)
            .ok_or_else(|| unknown("ship", &self.ship, AIRFRAMES.iter().map(|airframe| airframe.id)))?;
        let full = Plan {
            site: Arc::new(site.clone()),
            airframe,
            entry: site.entry.clone(),
            par: site.par.clone(),
            time_limit: ticks(300.0),
            leniency: 0.0,
            detour: Arc::default(),
        };
        Ok(if self.short { full.shortened() } else { full })
    }
}

/// The sites that the menus offer.
pub fn sites() -> &'static [Site] {
    &Pack::core().sites
}

pub fn find_site<'a>(pack: &'a Pack, id: &str) -> Option<&'a Site> {
    pack.sites.iter().chain([&*LESSON]).find(|site| site.id == id)
}

fn unknown<'a>(kind: &str, id: &str, known: impl Iterator<Item = &'a str>) -> String {
    let id: String = id.chars().take(40).collect();
    format!("there is no landing {kind} {id:?}; choose from {}", known.collect::<Vec<_>>().join(", "))
}

/// A checked setup.
#[derive(Clone, Debug)]
pub struct Plan {
    pub site: Arc<Site>,
    pub airframe: &'static Airframe,
    pub entry: Inbound,
    pub par: Par,
    /// In ticks.
    pub time_limit: u32,
    leniency: f32,
    /// Found once the terrain has been built.
    pub(super) detour: Arc<[f32]>,
}

impl Plan {
    pub fn is_lesson(&self) -> bool {
        self.site.id == LESSON.id
    }

    /// The glide path's height over the main pad, at a distance from it.
    pub fn glide_height(&self, distance: f32) -> f32 {
        height_by(&self.site, &self.detour, distance)
    }

    fn shortened(self) -> Self {
        let (distance, speed) = SHORT_FINAL;
        let side = self.entry.x.signum();
        let entry = Inbound {
            x: distance * side,
            height: glide_height(&self.site, distance),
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
