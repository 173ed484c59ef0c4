//! Landing sites. Places are x and elevation, in metres, with the main pad at x = 0.

use super::Rgb;
use crate::math::{Vec2, vec2};
use crate::pack::declare::{entry, record, words};

/// A cavern's roof rises from its mouth and falls to its back, which takes this many metres.
const SHORTEST_ROOF: f32 = 600.0;
/// The approach aids divide by the distance to the pad.
const NEAREST_ENTRY: f32 = 50.0;

entry! {
    /// A place to land. Lengths are metres.
    pub struct Site in sites {
        /// In m/s². With none, the ship flies as in orbit.
        gravity: f32 = 9.8, 0..=20;
        /// The air, from a vacuum to sea level.
        density: f32 = 1.0, 0..=1;
        /// The wind.
        wind: Wind;
        /// Where a flight begins.
        entry: Inbound;
        /// What earns full marks.
        par: Par;
        /// The first is the main pad.
        pads: Vec<Pad> = vec![Pad::default()];
        /// The lie of the land from left to right, as x and elevation. With no points there is no ground.
        land: Vec<[f32; 2]> = vec![[0.0, 0.0]], -5000..=5000;
        /// The size of the bumps on it.
        roughness: f32 = 3.0, 0..=30;
        /// Whether the ground is water, which wrecks a ship that touches it.
        sea: bool;
        /// The underside of a cavern's roof, from its mouth on the left, as x and elevation.
        ceiling: Vec<[f32; 2]>, -5000..=5000;
        /// Buildings, decks and station modules. A pad stands on one whose top is at its elevation.
        blocks: Vec<Structure>;
        /// How the blocks and pads move.
        drift: Swell;
        /// Whether a route between sectors may lead here. Nothing should be in the way of its pad.
        route: bool;
        /// How it looks.
        theme: SiteTheme;
    } checked by check_site;
}

record! {
    /// A site's wind, in m/s.
    pub struct Wind {
        /// To the right.
        steady: f32, -40..=40;
        /// How far gusts take it either way.
        gusts: f32, 0..=20;
    }

    /// Where a flight begins, from the main pad.
    pub struct Inbound {
        /// To the right.
        x: f32 = -1400.0, -5000..=5000;
        /// Over the pad.
        height: f32 = 170.0, 0..=2000;
        /// In m/s to the right. The ship faces the way that it moves.
        speed: f32 = 70.0, -150..=150;
        /// Whether it starts in auto hover.
        hover: bool;
    }

    /// The time and fuel that earn full marks, less a margin.
    pub struct Par {
        /// From the start to rest.
        seconds: f32 = 29.0, 1..=300;
        /// Impulse over the ship's mass, in m/s. The tank holds six times as much.
        fuel: f32 = 180.0, 1..=5000;
    }

    /// Somewhere to set down.
    pub struct Pad {
        /// Its middle.
        x: f32, -5000..=5000;
        /// Its surface.
        elevation: f32, -1000..=1000;
        /// From end to end.
        width: f32 = 64.0, 10..=300;
        /// What a landing here multiplies the score by. At 0 it is only for taking off.
        worth: f32 = 1.0, 0..=10;
    }

    /// A solid block.
    pub struct Structure {
        /// Its middle.
        x: f32, -5000..=5000;
        /// The elevation of its roof.
        top: f32 = 50.0, -1000..=1000;
        /// From side to side.
        width: f32 = 50.0, 4..=400;
        /// From its roof down.
        depth: f32 = 60.0, 4..=600;
    }

    /// The motion of a ship under way.
    pub struct Swell {
        /// In m/s to the right.
        speed: f32, -15..=15;
        /// How far it rises and falls.
        heave: f32, 0..=5;
    }

    /// The colours, skyline and weather of a world.
    pub struct SiteTheme {
        /// The sky overhead.
        zenith: Rgb = Rgb(0x101a4a);
        /// The sky at the horizon.
        horizon: Rgb = Rgb(0xe08a78);
        /// What distant land fades to.
        haze: Rgb = Rgb(0x6a5490);
        /// The ground.
        rock: Rgb = Rgb(0x3b4068);
        /// Its lit edges.
        rim: Rgb = Rgb(0xd9c4f0);
        /// Windows, crystals and the aurora.
        accent: Rgb = Rgb(0xffd9a0);
        /// The shape of the distant land.
        relief: Relief;
        /// How tall that is.
        grandeur: f32 = 0.55, 0..=2;
        /// What stands along the ground.
        growth: Growth;
        /// What the blocks look like.
        structures: Architecture;
        /// What hangs in the sky.
        orb: Orb;
        /// How cloudy it is.
        clouds: f32 = 0.6, 0..=1;
        /// Whether there is an aurora.
        aurora: bool;
        /// How much brighter than the mist the distant heights are: snow, or sunlight with no air to dim it.
        gleam: f32, 0..=1;
        /// How fast the specks in the air fall, in m/s.
        fall: f32, -30..=30;
    }

    /// A sun, moon or planet. Places and sizes in the sky are tangents of angles.
    pub struct Orb {
        /// Which it is.
        kind: OrbKind;
        /// Right of the middle, and below the horizon.
        at: [f32; 2] = [0.17, -0.085], -1..=1;
        /// Its size.
        radius: f32 = 0.046, 0.001..=0.3;
        /// Its colour.
        color: Rgb = Rgb(0xffd9a8);
    }
}

words! {
    /// The shape of the land behind the play.
    pub enum Relief: Copy {
        /// Low hills.
        Rolling;
        /// Flat tops and cliffs.
        Mesas;
        /// Mountains.
        Peaks;
        /// Sand.
        Dunes;
        /// Open water.
        Waves;
        /// A city.
        Towers;
        /// No land: a planet far below.
        Limb;
    }

    /// What stands along the ground.
    pub enum Growth: Copy {
        /// Loose rocks.
        Boulders;
        /// Trees.
        Pines;
        /// Glowing spikes.
        Crystals;
        /// It is bare.
        Nothing;
    }

    /// What a site's blocks look like.
    pub enum Architecture: Copy {
        /// Plain towers.
        Buildings;
        /// Towers with neon signs.
        Neon;
        /// A hull where they reach the water, and its island above.
        Ship;
        /// Modules and solar wings, before a wheel.
        Station;
    }

    /// A kind of thing in the sky.
    pub enum OrbKind: Copy {
        /// It shines.
        Sun;
        /// It is lit from one side.
        Planet;
        /// A planet with rings.
        Ringed;
    }
}

impl Pad {
    /// The middle of its surface, before any drift.
    pub fn centre(&self) -> Vec2 {
        vec2(self.x, -self.elevation)
    }
}

impl Par {
    /// The fuel that a flight starts with: enough for several clumsy attempts.
    pub fn tank(&self) -> f32 {
        self.fuel * 6.0
    }
}

fn check_site(site: &Site) -> Result<(), String> {
    for (field, points) in [("land", &site.land), ("ceiling", &site.ceiling)] {
        if let Some(before) = points.windows(2).position(|pair| pair[1][0] < pair[0][0] + 1.0) {
            let item = before + 2;
            return Err(format!(
                "field \"{field}\": item {item}: it must be at least 1 to the right of the last"
            ));
        }
    }
    let roof = site.ceiling.first().zip(site.ceiling.last()).map(|(mouth, back)| back[0] - mouth[0]);
    if roof.is_some_and(|length| length < SHORTEST_ROOF) {
        Err(format!("field \"ceiling\": a roof must be at least {SHORTEST_ROOF} long"))
    } else if site.pads.is_empty() {
        Err("field \"pads\": a site needs at least one".into())
    } else if site.entry.x.abs() < NEAREST_ENTRY {
        Err(format!(
            "field \"entry\": field \"x\": a flight starts at least {NEAREST_ENTRY} to one side of the pad"
        ))
    } else {
        Ok(())
    }
}
