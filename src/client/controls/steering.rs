//! Turns any device into the one stick that flies a ship: a target heading, and thrust.

use ramjet::input::{Aim, Buttons, Input};
use ramjet::math::{Vec2, heading_of};

use super::{Action, Controls, Device, Press};
use crate::client::platform::PadButton;

/// A floating stick does nothing within this many CSS pixels of its centre.
pub const DEAD_ZONE: f32 = 10.0;
/// Between the dead zone and this ring the ship aims and coasts.
pub const THRUST_RING: f32 = 26.0;
pub const FULL_THROW: f32 = 60.0;
/// With turn keys, the target is kept this far ahead of the hull, in radians.
const TURN_LEAD: f32 = 0.085;
/// The mouse is too near the ship to name a direction within this many points.
const MOUSE_DEAD_ZONE: f32 = 6.0;

#[derive(Default)]
pub struct Steering {
    /// Thrust was asked for at some time since the last tick.
    tapped: bool,
    /// Thrust was let go at some time since the last tick.
    released: bool,
    asked_before: bool,
    toggled_on: bool,
    /// Where a stick pointed at some time since the last tick.
    flicked: Option<Vec2>,
    /// The player has asked for thrust since a menu or the system last took the controls.
    pub(super) engaged: bool,
}

impl Steering {
    pub fn tick_taken(&mut self) {
        (self.tapped, self.released, self.flicked) = (false, false, None);
    }
}

impl Controls {
    /// The stick for a ship that is drawn at `ship` (in points) and aims along `heading`.
    pub fn steer(&self, ship: Vec2, heading: f32) -> Input {
        let thrust = if self.settings.thrust_toggle {
            self.steering.toggled_on
        } else {
            self.steering.tapped || self.asks_for_thrust()
        };
        Input {
            aim: self.aim(ship, heading).map(Aim::from_heading),
            buttons: Buttons::NONE.with(Buttons::THRUST, thrust),
            ..Input::default()
        }
    }

    /// What it means that `steer` gives no thrust: [`Buttons::EASE`], [`Buttons::CUT`], or a plain release.
    pub fn release(&self) -> Buttons {
        let opposed = |one, other| self.held(one) && self.held(other);
        let is_reversing = self.stick().is_some_and(|press| !press.lifted)
            || (!self.settings.turn_keys
                && (opposed(Action::Left, Action::Right) || opposed(Action::Up, Action::Down)));
        match (self.steering.engaged, self.settings.thrust_toggle) {
            (false, _) => Buttons::EASE,
            (true, true) => Buttons::CUT,
            (true, false) => Buttons::NONE.with(Buttons::EASE, is_reversing),
        }
    }

    /// For a tick: thrust was let go since the last one, which in slow motion is several frames ago.
    pub fn has_let_go(&self) -> bool {
        self.steering.released
    }

    /// The press that is the floating stick: the oldest one that is on no button.
    pub fn stick(&self) -> Option<&Press> {
        let is_stick = |press: &&Press| press.device == Device::Touch || self.settings.mouse_stick;
        self.presses.iter().filter(is_stick).find(|press| press.is_free())
    }

    /// How far a press has pulled its floating stick, in CSS pixels.
    pub fn pull(&self, press: &Press) -> Vec2 {
        (press.at - press.anchor) * self.point_size
    }

    /// Runs every frame, since at 144 Hz most frames run no tick.
    pub(super) fn notice_thrust(&mut self) {
        let asked = self.asks_for_thrust();
        let pull = self.stick().map(|press| self.pull(press)).filter(|pull| pull.length() > DEAD_ZONE);
        let released = !asked && self.release() == Buttons::NONE;
        let steering = &mut self.steering;
        steering.released |= released;
        let began = asked && !steering.asked_before;
        steering.toggled_on ^= began;
        steering.tapped |= began;
        steering.engaged |= asked;
        steering.asked_before = asked;
        steering.flicked = pull.or(steering.flicked);
    }

    fn asks_for_thrust(&self) -> bool {
        let by_stick = match self.stick() {
            // As a toggle, a tap switches the engine and dragging only aims.
            Some(press) if self.settings.thrust_toggle => {
                press.lifted && press.at.distance(press.origin) < DEAD_ZONE
            }
            Some(press) => self.pull(press).length() > THRUST_RING,
            None => self.presses.iter().any(|press| press.is_free() && (press.fresh || !press.lifted)),
        };
        let by_pad = self.pad_holds(PadButton::A) || self.pad_holds(PadButton::RightTrigger);
        by_stick || by_pad || self.keys_ask_for_thrust()
    }

    fn keys_ask_for_thrust(&self) -> bool {
        match (self.settings.turn_keys, self.settings.thrust_toggle) {
            (true, _) => self.held(Action::Up),
            // Every change of direction would flip a toggle, so the aim key is the switch.
            (false, true) => self.held(Action::AimOnly),
            (false, false) => self.arrows() != Vec2::ZERO && !self.held(Action::AimOnly),
        }
    }

    fn aim(&self, ship: Vec2, heading: f32) -> Option<f32> {
        let arrows = self.arrows();
        if self.settings.turn_keys && self.device == Device::Keyboard {
            return Some(heading + arrows.x * TURN_LEAD);
        }
        let pointed = self.mouse.filter(|_| self.device == Device::Mouse && !self.settings.mouse_stick);
        let toward_mouse = pointed.map(|mouse| mouse - ship).filter(|way| way.length() > MOUSE_DEAD_ZONE);
        let ways = [self.steering.flicked, Some(arrows), Some(self.pad_sticks()[0]), toward_mouse];
        ways.into_iter().flatten().find(|&way| way != Vec2::ZERO).map(heading_of)
    }
}
