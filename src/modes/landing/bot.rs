//! Bots that land with a player's controls, reading only what the HUD shows.
//!
//! `ace` and `dropper` are one pilot with two plans. Both cruise on the wings at the same speed, flare as
//! late and touch down as gently. `ace` follows the glide path; `dropper` keeps its height until it has
//! stopped over the pad, and then cuts its jets, falls, and lights them again as late as it dares.

use std::collections::VecDeque;

use super::Landing;
use super::guide::{glide_height, stopping_distance};
use crate::input::{Axis, Buttons, Input};
use crate::math::{Random, smoothstep, ticks};
use crate::modes::Skill;
use crate::sim::flight::lander::air::lift_coefficient;
use crate::sim::flight::lander::engines::{HOVER_CLIMB, WINGBORNE_SPEED, allowed_descent, hover_authority};
use crate::sim::flight::lander::{Airframe, Craft, Sky};

/// Airspeed, in m/s.
const CRUISE: f32 = 75.0;
/// The hardest that it ever pulls, in radians of attack: short of the stall.
const MOST_ATTACK: f32 = 13.0_f32.to_radians();
/// How far under a cavern's roof `dropper` holds, in metres.
const HEADROOM: f32 = 22.0;
const THIN_AIR: f32 = 0.6;
/// `dropper` means to be back within auto hover's limit at this height, in metres.
const CATCH_HEIGHT: f32 = 2.0;
/// The most that it tilts to steer a fall, in radians, and how far off it may be for each metre still to go.
const FALL_TILT: f32 = 0.4;
const FALL_FUNNEL: f32 = 0.07;
/// How quickly an error in height is closed, per second.
const HEIGHT_GAIN: f32 = 0.7;
/// How quickly the last metres to the pad are closed, as a share of how quickly speed is corrected.
const CLOSING_SHARE: f32 = 0.6;

/// How well a bot flies.
#[derive(Clone, Copy)]
struct Hands {
    /// The share of full braking that it plans a flare with.
    boldness: f32,
    /// How quickly it corrects an error in speed, per second.
    gain: f32,
    /// In ticks.
    reaction: usize,
    /// How far from the middle of the pad it may aim, in metres.
    miss: f32,
}

const STEADY: Hands = Hands { boldness: 0.68, gain: 2.2, reaction: 0, miss: 0.0 };
const SHAKY: Hands = Hands { boldness: 0.3, gain: 0.8, reaction: ticks(0.25) as usize, miss: 9.0 };

#[derive(Clone)]
pub struct Bot {
    skill: Skill,
    hands: Hands,
    aim: f32,
    flaring: bool,
    /// Over the pad and slow: from here on, only down.
    settling: bool,
    queued: VecDeque<Input>,
}

/// The instruments, with the horizontal ones turned so that positive is nose first.
struct Panel<'a> {
    landing: &'a Landing,
    craft: &'a Craft,
    airframe: &'a Airframe,
    sky: &'a Sky,
    /// To the pad, in metres.
    distance: f32,
    /// Relative to the pad, in m/s.
    speed: f32,
    /// Of the skids over the pad, in metres.
    height: f32,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        let hands = if skill == Skill::Rookie { SHAKY } else { STEADY };
        let aim = Random::new(seed, "landing bot").spread(hands.miss);
        Self { skill, hands, aim, flaring: false, settling: false, queued: VecDeque::new() }
    }

    pub fn input(&mut self, landing: &Landing) -> Input {
        if self.skill == Skill::Idle {
            return Input::default();
        }
        if landing.ticks() == 0 {
            // One bot may fly several landings in a run.
            (self.flaring, self.settling) = (false, false);
            self.queued.clear();
        }
        let input = self.decide(&Panel::read(landing, self.aim));
        self.queued.resize(self.hands.reaction, input);
        self.queued.push_back(input);
        self.queued.pop_front().unwrap_or(input)
    }

    fn decide(&mut self, panel: &Panel) -> Input {
        let flare_at = stopping_distance(panel.airframe, panel.sky, panel.speed) / self.hands.boldness;
        self.flaring |= panel.distance.abs() < 40.0 || (0.0..flare_at).contains(&panel.distance);
        self.settling |= panel.distance.abs() < 4.0 && panel.speed.abs() < 3.5;

        // In thin air, wings cannot pull up in time to follow a path over hills.
        let needs_jets = panel.sky.density < THIN_AIR && !panel.landing.plan().detour.is_empty();
        let has_wings = !needs_jets && !panel.sky.is_vacuum() && panel.craft.airspeed > WINGBORNE_SPEED * 0.9;
        let mut input = if !self.flaring && (has_wings || panel.sky.is_orbit()) {
            self.cruise(panel)
        } else if self.skill == Skill::Dropper && self.settling && panel.has_room_to_fall() {
            self.fall(panel)
        } else {
            self.hover(panel)
        };
        if panel.distance < -60.0 || panel.is_turning() {
            input.yaw = Axis::new(panel.distance * panel.craft.side());
        }
        input
    }

    /// The height over the pad that its plan calls for at a distance from it.
    fn planned_height(&self, panel: &Panel, distance: f32) -> f32 {
        let plan = panel.landing.plan();
        let glide = plan.glide_height(distance);
        if self.skill != Skill::Dropper {
            return glide;
        }
        let roofs = plan.site.ceiling.iter().filter(|point| point[0] <= 0.0);
        let held = roofs
            .fold(plan.entry.height, |held, roof| held.min(roof[1] - plan.site.pads[0].elevation - HEADROOM));
        // From a standing start there is no height to keep, so it takes the glide path's highest.
        glide.max(if held > 0.0 { held } else { glide_height(&plan.site, plan.entry.x) })
    }

    /// m/s, upward.
    fn wanted_climb(&self, panel: &Panel) -> f32 {
        const LOOK_AHEAD: f32 = 0.5;
        if self.settling {
            return -HOVER_CLIMB;
        }
        let here = self.planned_height(panel, panel.distance);
        let soon = self.planned_height(panel, panel.distance - panel.speed * LOOK_AHEAD);
        (soon - here) / LOOK_AHEAD + (here - panel.height) * HEIGHT_GAIN
    }

    fn cruise(&self, panel: &Panel) -> Input {
        let (craft, airframe) = (panel.craft, panel.airframe);
        let climb = self.wanted_climb(panel).clamp(-22.0, 12.0);
        let pitch = if panel.sky.is_orbit() {
            libm::atan2f(climb, craft.airspeed)
        } else {
            let pull = panel.sky.gravity + (climb + craft.velocity.y) * self.hands.gain * 0.6;
            let pressure = panel.sky.density * craft.airspeed * craft.airspeed * airframe.wing_area;
            let most_pull = pressure * lift_coefficient(MOST_ATTACK) / airframe.mass;
            libm::atan2f(-craft.velocity.y, craft.airspeed)
                + MOST_ATTACK * (pull / most_pull).clamp(-1.0, 1.0)
        };
        let throttle = (CRUISE - craft.airspeed) * 0.06 + 0.2 * panel.sky.density;
        Input {
            pitch: Axis::new((pitch - craft.pitch) * self.hands.gain * 2.0 / airframe.pitch_rate),
            throttle: Axis::new(throttle.max(0.0)),
            ..Input::default()
        }
    }

    /// No jets, and the hull tilted so that the air steers it over the pad.
    fn fall(&self, panel: &Panel) -> Input {
        let pitch = ((panel.speed - panel.distance * 0.35) * 0.2).clamp(-FALL_TILT, FALL_TILT);
        Input {
            pitch: Axis::new((pitch - panel.craft.pitch) * 4.0 / panel.airframe.pitch_rate),
            ..Input::default()
        }
    }

    fn hover(&self, panel: &Panel) -> Input {
        let (push, brake) = hover_authority(panel.airframe, panel.sky);
        let acceleration = self.wanted_acceleration(panel, if panel.distance > 0.0 { brake } else { push });
        let stick = -acceleration / if acceleration > 0.0 { push } else { brake };
        // Level the skids for the last metre, and keep the nose up until there is room to lower it.
        let room = smoothstep(0.2, 2.0, panel.craft.height);
        Input {
            buttons: Buttons::HOVER,
            pitch: Axis::new(stick.clamp(-room, room)),
            throttle: Axis::new(self.wanted_climb(panel) / HOVER_CLIMB),
            ..Input::default()
        }
    }

    /// m/s², nose first: whatever keeps it on a steady slowing that ends over the pad.
    fn wanted_acceleration(&self, panel: &Panel, full_braking: f32) -> f32 {
        if !self.flaring {
            let cruise = if panel.sky.is_vacuum() { panel.landing.plan().entry.speed.abs() } else { CRUISE };
            return (cruise - panel.speed) * self.hands.gain;
        }
        let braking = full_braking * self.hands.boldness;
        // A square-root law that turns linear near the pad, where it would otherwise call for infinite gain.
        let knee = braking / (CLOSING_SHARE * self.hands.gain);
        let root = (2.0 * braking * panel.distance.abs() + knee * knee).sqrt();
        let speed = (root - knee) * panel.distance.signum();
        (speed - panel.speed) * self.hands.gain - panel.speed * braking / root
    }
}

impl<'a> Panel<'a> {
    fn read(landing: &'a Landing, aim: f32) -> Self {
        let lander = landing.lander();
        let (craft, airframe) = (lander.craft(), lander.airframe());
        let to_pad = landing.pad_centre(&landing.plan().site.pads[0]) - craft.position;
        Self {
            landing,
            craft,
            airframe,
            sky: &lander.sky,
            distance: (to_pad.x + aim) * craft.side(),
            speed: (craft.velocity.x - landing.pad_velocity().x) * craft.side(),
            height: to_pad.y - airframe.stance(),
        }
    }

    /// Whether the jets could still catch it, and it would still come down on the pad.
    fn has_room_to_fall(&self) -> bool {
        let braking = self.airframe.lift_thrust / self.airframe.mass - self.sky.gravity;
        let (sink, caught) = (self.craft.velocity.y.max(0.0), allowed_descent(CATCH_HEIGHT));
        let catch = CATCH_HEIGHT + (sink * sink - caught * caught).max(0.0) / (2.0 * braking);
        let miss = (self.distance - self.speed * 0.5).abs();
        !self.sky.is_orbit() && self.height > catch && miss < FALL_FUNNEL * self.height + 1.0
    }

    fn is_turning(&self) -> bool {
        libm::sinf(self.craft.yaw) > 0.01
    }
}
