//! The slam: letting go in the redline spends the heat on a short, piercing dash.

use crate::input::{Buttons, Input};
use crate::math::{StateHash, Vec2, direction, lerp, progress, ticks};
use crate::pack::SlamRules;
use crate::sim::Ship;
use crate::sim::heat::REDLINE;

/// Thrust must have been held this long, so that the click that closes a menu is never a slam.
const ARMING_TICKS: u32 = ticks(0.25);
const RELEASE_TICKS: u32 = ticks(0.1);
/// A thumb that has eased off for this long is cooling the engine, and lifting it then is no slam.
const PATIENCE_TICKS: u32 = ticks(0.35);
/// The power of a slam from just short of the window. The jump from there to 1 is what the window is for.
const BEST_EARLY_POWER: f32 = 0.65;

/// A slam under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dash {
    pub way: Vec2,
    /// From 0, at the foot of the redline, to 1 in the window.
    pub power: f32,
    ticks_left: u32,
}

impl Dash {
    pub fn is_perfect(&self) -> bool {
        self.power >= 1.0
    }

    /// One of the rules' pairs, for this power.
    pub fn of(&self, [weakest, strongest]: [f32; 2]) -> f32 {
        lerp(weakest, strongest, self.power)
    }
}

#[derive(Clone, Debug)]
pub struct Slam {
    rules: SlamRules,
    /// The ticks of thrust since it last fired or was disarmed.
    held: u32,
    /// The power that letting go would have, as of the last tick of thrust.
    armed: Option<f32>,
    /// The ticks since thrust ended, and how many of the last of them were a plain release.
    coasted: u32,
    released: u32,
    dash: Option<Dash>,
    /// The power of a slam that a rule has asked for.
    ordered: Option<f32>,
}

impl Slam {
    pub fn new(rules: SlamRules) -> Self {
        Self { rules, held: 0, armed: None, coasted: 0, released: 0, dash: None, ordered: None }
    }

    pub fn rules(&self) -> &SlamRules {
        &self.rules
    }

    /// Stretches the dash and the window of the pack's rules by these factors.
    pub(super) fn stretch(&mut self, rules: &SlamRules, length: f32, window: f32) {
        (self.rules.seconds, self.rules.window) =
            (rules.seconds.map(|it| it * length), rules.window * window);
    }

    /// Has a slam fire in the next tick, whatever the heat.
    pub(super) fn order(&mut self, power: f32) {
        self.ordered = Some(power);
    }

    pub fn dash(&self) -> Option<Dash> {
        self.dash
    }

    /// The power of the slam that letting go would fire, if it would fire one.
    pub fn armed(&self) -> Option<f32> {
        self.armed
    }

    pub fn is_in_window(&self) -> bool {
        self.armed.is_some_and(|power| power >= 1.0)
    }

    /// How near a release is to firing, from 0 to 1.
    pub fn trigger(&self) -> f32 {
        self.armed.map_or(0.0, |_| self.released as f32 / RELEASE_TICKS as f32)
    }

    /// How far through the redline the ship is, by the time that its own thrust takes: from 0 to 1.
    pub fn charge(ship: &Ship) -> f32 {
        1.0 - ship.seconds_to_burnout(ship.heat().max(REDLINE)) / ship.seconds_to_burnout(REDLINE)
    }

    /// The charge at which the window opens. It closes at the burnout.
    pub fn window_opens(&self, ship: &Ship) -> f32 {
        (1.0 - self.rules.window / ship.seconds_to_burnout(REDLINE)).max(0.0)
    }

    /// Forgets the thrust so far, so that the next release fires nothing.
    pub fn disarm(&mut self) {
        (self.held, self.armed) = (0, None);
    }

    /// Call after the ship has flown on `input`. Returns a dash that begins now.
    pub(super) fn follow(&mut self, ship: &Ship, input: Input) -> Option<Dash> {
        if let Some(dash) = &mut self.dash {
            dash.ticks_left -= 1;
        }
        self.dash.take_if(|dash| dash.ticks_left == 0);
        let ordered = self.ordered.take();
        if ship.is_stalled() || !ship.is_alive() {
            self.disarm();
            self.dash = None;
        } else if let Some(power) = ordered {
            return self.launch(ship.target_heading(), power);
        } else if ship.is_thrusting() {
            (self.held, self.coasted, self.released) = (self.held + 1, 0, 0);
            self.armed = (self.held >= ARMING_TICKS && ship.heat() > REDLINE).then(|| self.power(ship));
        } else {
            return self.coast(ship, input.buttons);
        }
        None
    }

    fn power(&self, ship: &Ship) -> f32 {
        let (charge, opens) = (Self::charge(ship), self.window_opens(ship));
        if charge >= opens { 1.0 } else { BEST_EARLY_POWER * progress(0.0, opens, charge) }
    }

    fn coast(&mut self, ship: &Ship, buttons: Buttons) -> Option<Dash> {
        self.coasted += 1;
        self.released = if buttons.holds(Buttons::EASE) { 0 } else { self.released + 1 };
        if self.released == 0 && self.coasted >= PATIENCE_TICKS {
            self.disarm();
        }
        let has_let_go = self.released >= RELEASE_TICKS || (self.released > 0 && buttons.holds(Buttons::CUT));
        self.launch(ship.thrust_heading(), self.armed.filter(|_| has_let_go)?)
    }

    fn launch(&mut self, heading: f32, power: f32) -> Option<Dash> {
        self.disarm();
        let ticks_left = ticks(lerp(self.rules.seconds[0], self.rules.seconds[1], power)).max(1);
        self.dash = Some(Dash { way: direction(heading), power, ticks_left });
        self.dash
    }

    /// Turns a dash that has glanced off something, or ends one that was stopped.
    pub(super) fn deflect(&mut self, way: Option<Vec2>) {
        self.dash = self.dash.zip(way).map(|(dash, way)| Dash { way, ..dash });
    }

    pub(super) fn hash_into(&self, hash: &mut StateHash) {
        for word in [self.held, self.coasted, self.released, self.dash.map_or(0, |dash| dash.ticks_left)] {
            hash.word(word);
        }
        hash.float(self.armed.unwrap_or(-1.0));
    }
}
