//! What a sector's laws do to the ship. They follow from the place and the clock alone, so nothing of them is stored.

use std::f32::consts::PI;

use super::{Map, Voyage};
use crate::math::{DT, Random, Vec2, lerp, progress, smoothstep, vec2};
use crate::modes::expedition::player::Player;
use crate::modes::expedition::tick::{Space, Tick};
use crate::modes::expedition::{Source, SpeedEvent};
use crate::pack::{Flares, Gale, Law, Wells};

/// The seconds in which the boost from a tailwind or a well fades.
const BOOST_SECONDS: f32 = 1.2;
/// A burst reaches this many times as far as its rock did.
const BURST_REACH: f32 = 3.0;
/// At full heat a ship in the dark sees this share of the usual distance.
const BRIGHTEST: f32 = 1.1;

/// The laws in force, at a moment.
#[derive(Clone, Copy)]
pub struct Nature<'a> {
    pub laws: &'a [Law],
    /// The seconds into the stage.
    pub seconds: f32,
    seed: u64,
    map: Option<&'a Map>,
}

impl Nature<'_> {
    /// The line that wind blows along, and the way that flares travel.
    pub const WAY: Vec2 = vec2(0.8, -0.6);
    /// In units/s.
    pub const FLARE_SPEED: f32 = 1700.0;

    /// How hard the wind blows along [`Self::WAY`] at a point, from −1 to 1.
    pub fn wind(wind: &Gale, at: Vec2) -> f32 {
        let across = at.dot(Self::WAY.perp()) / wind.width + 0.3 * libm::sinf(at.dot(Self::WAY) / 2200.0);
        let wave = libm::sinf(across * PI);
        smoothstep(0.2, 0.6, wave.abs()).copysign(wave)
    }

    /// The seconds since a flare's front passed a point.
    pub fn since_flare(self, flares: &Flares, at: Vec2) -> f32 {
        let turns = (self.seconds - at.dot(Self::WAY) / Self::FLARE_SPEED) / flares.every + 0.5;
        (turns - turns.floor()) * flares.every
    }

    /// The centre and the reach of the only well that can pull at a point. None lies in a place.
    pub fn well(self, wells: &Wells, at: Vec2) -> Option<(Vec2, f32)> {
        let (cell, reach) = ((at / wells.spacing).floor(), wells.spacing / 3.0);
        let name = (cell.x as i64).wrapping_mul(65_537).wrapping_add(cell.y as i64);
        let stray = Random::new(self.seed ^ name as u64, "well").direction() * reach / 2.0;
        let centre = (cell + 0.5) * wells.spacing + stray;
        self.map.is_none_or(|map| !map.is_in_a_place(centre)).then_some((centre, reach))
    }

    /// The acceleration of a ship at a point, and what its boost is multiplied by.
    pub fn force(self, at: Vec2, velocity: Vec2) -> (Vec2, f32) {
        let (mut push, mut boost) = (Vec2::ZERO, 1_f32);
        for law in self.laws {
            match law {
                Law::Wind(wind) => {
                    let gust = Self::WAY * Self::wind(wind, at);
                    let astern = progress(0.2, 0.9, gust.dot(velocity.normalize_or_zero()));
                    (push, boost) = (push + gust * wind.push, boost.max(lerp(1.0, wind.boost, astern)));
                }
                Law::Wells(wells) if let Some((centre, reach)) = self.well(wells, at) => {
                    let depth = progress(reach, 0.0, at.distance(centre));
                    // It eases off in the very middle, so that a ship goes through without a jerk.
                    push += ((centre - at) / (reach * 0.15)).clamp_length_max(1.0) * wells.pull * depth;
                    boost = boost.max(lerp(1.0, wells.boost, progress(0.45, 0.55, depth)));
                }
                _ => {}
            }
        }
        (push * velocity.length(), boost)
    }

    /// In the dark, the share of the usual distance that a ship at this heat sees.
    pub fn light(self, heat: f32) -> Option<f32> {
        self.laws.iter().find_map(|law| match law {
            Law::Dark(least) => Some(lerp(*least, BRIGHTEST, heat / 100.0)),
            _ => None,
        })
    }

    /// The radius of the largest rock that bursts, and the boost that rock springs the ship off with, or 0.
    pub fn rock(self) -> (f32, f32) {
        self.laws.iter().fold((0.0, 0.0), |(brittle, spring), law| match law {
            Law::Brittle(rock) => (rock.radius.max(brittle), spring),
            Law::Springy(boost) => (brittle, boost.max(spring)),
            _ => (brittle, spring),
        })
    }

    /// Call before the ship flies.
    pub(super) fn act(self, player: &mut Player, space: &mut Space, tick: &mut Tick) {
        let (at, velocity) = (player.ship().position, player.ship().velocity);
        let Some(ramjet) = player.ramjet_mut() else { return };
        let ((push, boost), mut heat) = (self.force(at, velocity), 0.0);
        (ramjet.brittle, ramjet.spring) = self.rock();
        if boost > 1.0 {
            ramjet.sling(boost, BOOST_SECONDS);
        }
        for law in self.laws {
            match law {
                Law::Flares(flares) if self.since_flare(flares, at) < flares.seconds => heat += flares.heat,
                Law::Brittle(brittle) => {
                    for index in 0..ramjet.events().len() {
                        let SpeedEvent::Shattered(rock) = ramjet.events()[index] else { continue };
                        ramjet.mach.press(brittle.pressure);
                        let reach = rock.radius * BURST_REACH;
                        space.shots.blast(rock.center, reach, brittle.damage, Source::Hazard, tick);
                    }
                }
                _ => {}
            }
        }
        player.scorch(heat * DT);
        player.throw(velocity + push * DT);
    }
}

impl Voyage {
    pub fn nature(&self) -> Nature<'_> {
        Nature { laws: &self.laws, seconds: self.clock as f32 * DT, seed: self.seed, map: self.map.as_ref() }
    }
}
