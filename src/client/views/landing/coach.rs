//! What to do next, worked out afresh from the state of the flight: calls for all, and the lesson's steps.

use ramjet::math::Vec2;
use ramjet::modes::landing::Landing;
use ramjet::modes::landing::guide::{FLARE_CALL, stopping_distance};
use ramjet::pack::Pad;
use ramjet::sim::flight::lander::Craft;

use super::ship::{LIFT_FLAME, MAIN_FLAME};
use crate::client::controls::{Action, Controls, Device};
use crate::client::draw::Color;
use crate::client::draw::color::{GOLD, HURT, PLAYER, SCRAP};

/// The lesson climbs to this height before it gathers speed, in metres.
const LESSON_HEIGHT: f32 = 50.0;

/// The ship's progress toward the nearest scoring pad.
pub struct Approach {
    pub pad: Pad,
    /// From the skids to the middle of the pad.
    pub way: Vec2,
    /// Toward the pad, in m/s.
    pub closing: f32,
    /// From the ship to where a full flare would stop it, positive to the right.
    pub stop: f32,
}

impl Approach {
    pub fn of(landing: &Landing, craft: &Craft) -> Self {
        let plan = landing.plan();
        let way = |pad: &Pad| landing.pad_centre(pad) - craft.position - Vec2::Y * plan.airframe.stance();
        let scoring = plan.site.pads.iter().filter(|pad| pad.worth > 0.0);
        let pad =
            scoring.min_by(|a, b| way(a).x.abs().total_cmp(&way(b).x.abs())).unwrap_or(&plan.site.pads[0]);
        let speed = craft.velocity.x - landing.pad_velocity().x;
        let stop =
            stopping_distance(plan.airframe, &landing.lander().sky, speed * craft.side()) * speed.signum();
        Self { pad: pad.clone(), way: way(pad), closing: speed * way(pad).x.signum(), stop }
    }

    pub fn stops_on_pad(&self) -> bool {
        (self.stop - self.way.x).abs() < self.pad.width / 2.0
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Call {
    LiftOff,
    GatherSpeed,
    Transition,
    ThrottleBack,
    FollowLights,
    Descend,
    Hover,
    Flare,
    Settle,
    TurnAbout,
    PullUp,
    MorePower,
    EaseOff,
    LowFuel,
    MissedPad,
}

impl Call {
    pub fn now(landing: &Landing, throttle: f32) -> Option<Self> {
        let (lander, craft) = (landing.lander(), landing.lander().craft());
        let approach = Approach::of(landing, craft);
        let distance = approach.way.x.abs();
        let flaring = approach.closing > 6.0 && distance < approach.stop.abs() * FLARE_CALL;
        let falling =
            craft.velocity.y > lander.airframe().skid_limit && craft.height < craft.velocity.y * 2.5;
        let stalling = !craft.hover && craft.fwd < 0.95 && throttle < 0.5 && craft.velocity.y > 3.0;
        let teaching = landing.plan().is_lesson();
        let on_wings = !craft.hover && craft.fwd > 0.9;
        let calls = [
            (Self::MorePower, stalling && !flaring && distance > 80.0),
            (
                Self::EaseOff,
                craft.hover && craft.jets.lift == 1.0 && craft.pitch < -0.1 && craft.airspeed > 30.0,
            ),
            (Self::PullUp, falling && !craft.hover && !flaring),
            (Self::Hover, !craft.hover && (flaring || distance < 80.0)),
            (Self::Flare, flaring),
            (
                Self::MissedPad,
                craft.slide.is_some_and(|slide| slide < 1.0)
                    && distance < 400.0
                    && landing.pad_underfoot().is_none(),
            ),
            (Self::Settle, distance < approach.pad.width / 2.0 && craft.slide.is_none()),
            (Self::TurnAbout, approach.way.x * craft.side() < -150.0 && craft.yaw.sin() < 0.01),
            (Self::LowFuel, (0.001..0.15).contains(&lander.fuel_left())),
            (
                Self::LiftOff,
                teaching && distance > 500.0 && craft.height < LESSON_HEIGHT && craft.airspeed < 12.0,
            ),
            (Self::GatherSpeed, teaching && distance > 500.0 && craft.hover && craft.airspeed < 24.0),
            (Self::Transition, teaching && distance > 500.0 && craft.hover),
            (Self::ThrottleBack, teaching && on_wings && craft.airspeed > 60.0 && throttle > 0.35),
            (Self::FollowLights, !craft.hover && (teaching || landing.ticks() < 300)),
            (Self::Descend, !teaching && landing.ticks() < 360),
        ];
        calls.into_iter().find(|&(_, due)| due && landing.ending().is_none()).map(|(call, _)| call)
    }

    pub fn is_warning(self) -> bool {
        matches!(self, Self::PullUp | Self::EaseOff | Self::MorePower | Self::LowFuel)
    }

    /// The headline, how to obey it on the device in use, and its colour.
    pub fn words(self, controls: &Controls, facing_right: bool) -> (&'static str, String, Color) {
        let (forward, back) = if facing_right { ("right", "left") } else { ("left", "right") };
        let push = match controls.device {
            Device::Touch | Device::Mouse => "Drag",
            Device::Keyboard => "Hold",
            Device::Gamepad => "Push",
        };
        let press = |action, button: &str| {
            controls.hint(action).map_or(format!("tap the {button} button"), |key| format!("press {key}"))
        };
        match self {
            Self::LiftOff => (
                "TAKE OFF",
                format!("{push} up to climb to {LESSON_HEIGHT} m. Let go, and the ship holds its height."),
                LIFT_FLAME,
            ),
            Self::GatherSpeed => {
                ("NOSE DOWN", format!("{push} {forward} to tilt and gather speed."), LIFT_FLAME)
            }
            Self::Transition => (
                "TRANSITION",
                format!("Let go to level out, then {} to fly on the wings.", press(Action::Hover, "Manual")),
                MAIN_FLAME,
            ),
            Self::ThrottleBack => (
                "THROTTLE BACK",
                format!("The wings carry you now. {push} {back} until the lever is at a quarter."),
                MAIN_FLAME,
            ),
            Self::FollowLights => {
                ("FOLLOW THE LIGHTS", format!("{push} up or down, briefly, to point the nose."), SCRAP)
            }
            Self::Descend => {
                ("FOLLOW THE LIGHTS", format!("{push} down to descend, and {back} to slow."), SCRAP)
            }
            Self::Hover => {
                ("HOVER NOW", format!("To start the flare, {}.", press(Action::Hover, "Hover")), LIFT_FLAME)
            }
            Self::Flare => {
                ("FLARE", format!("{push} {back} and down. Keep the stop marker on the pad."), GOLD)
            }
            Self::Settle => ("SETTLE", format!("{push} down. The ship cushions the last metres."), SCRAP),
            Self::TurnAbout => (
                "TURN ABOUT",
                format!("The pad is behind you: {}.", press(Action::TurnAbout, "turn")),
                PLAYER,
            ),
            Self::PullUp => {
                ("PULL UP", format!("{push} up, or {} to hover.", press(Action::Hover, "Hover")), HURT)
            }
            Self::MorePower => (
                "TOO SLOW",
                format!("{push} {forward} for more throttle, or {} to hover.", press(Action::Hover, "Hover")),
                HURT,
            ),
            Self::EaseOff => (
                "EASE OFF",
                "Nose down at speed, the wings overpower the jets. Let go, or fly in manual.".into(),
                HURT,
            ),
            Self::LowFuel => ("LOW FUEL", "Wings are cheaper than jets.".into(), HURT),
            Self::MissedPad => ("OFF THE PAD", format!("{push} up to lift off, and hop across."), GOLD),
        }
    }
}
