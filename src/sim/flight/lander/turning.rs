//! Turning about: by yaw when slow, and by a banked turn out of the picture and back at speed.

use std::f32::consts::{FRAC_PI_2, PI};

use rapier2d::math::glamx::vec3;

use super::air::Axes;
use crate::math::{DT, StateHash, Vec2};

/// rad/s.
const YAW_RATE: f32 = 2.2;
/// rad/s.
const ROLL_RATE: f32 = 2.0;
const FULL_BANK: f32 = 60.0_f32.to_radians();
/// The bank force at a bank of 90°, over the ship's mass, in m/s².
const BANK_PULL: f32 = 55.0;
/// A turn that starts above this airspeed is banked, in m/s.
const BANK_FROM: f32 = 30.0;
/// A banked turn that slows to this airspeed is finished by yaw, in m/s.
const BANK_UNTIL: f32 = 15.0;
/// The wings start to level this far from the end of the turn, in radians.
const ROLL_OUT: f32 = 0.4;
/// The steepest climb or dive in a banked turn, in radians.
const STEEPEST: f32 = 1.0;

/// Which way the ship faces, and how it is getting to the other.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Turning {
    /// From 0 (facing right) to π (facing left).
    pub yaw: f32,
    /// Positive while the yaw grows.
    pub bank: f32,
    /// m/s out of the picture.
    pub depth_speed: f32,
    /// The pitch during a banked turn. The hull's angle in the picture shows only part of it.
    pub banked_pitch: Option<f32>,
    goal: f32,
    /// The share of the yaw rate that the stick asks for, while it is held.
    stick: Option<f32>,
}

impl Turning {
    pub fn facing_left(left: bool) -> Self {
        let yaw = if left { PI } else { 0.0 };
        Self { yaw, goal: yaw, ..Self::default() }
    }

    /// 1 facing right, −1 facing left, and 0 nose-on.
    pub fn facing(&self) -> f32 {
        libm::cosf(self.yaw)
    }

    /// The nose's angle over the horizon, given the hull's angle in the picture.
    pub fn pitch(&self, angle: f32) -> f32 {
        self.banked_pitch.unwrap_or(-angle * self.facing().signum())
    }

    pub fn axes(&self, angle: f32) -> Axes {
        let (out, facing) = libm::sincosf(self.yaw);
        if let Some(pitch) = self.banked_pitch {
            let (sin, cos) = libm::sincosf(pitch);
            return Axes {
                nose: vec3(cos * facing, -sin, cos * out),
                up: vec3(-sin * facing, -cos, -sin * out),
            };
        }
        let (sin, cos) = libm::sincosf(angle);
        Axes { nose: vec3(cos * facing, sin * facing, out), up: vec3(sin, -cos, 0.0) }
    }

    pub fn turn_about(&mut self) {
        self.goal = PI - self.goal;
    }

    /// Follows the yaw stick. Let go, the ship finishes toward the nearer side, so it never stays nose-on.
    pub fn steer(&mut self, stick: f32) {
        if stick != 0.0 {
            self.goal = if stick > 0.0 { 0.0 } else { PI };
        } else if self.stick.is_some() {
            self.goal = if self.yaw < FRAC_PI_2 { 0.0 } else { PI };
        }
        self.stick = (stick != 0.0).then_some(stick.abs());
    }

    pub fn change_banked_pitch(&mut self, rate: f32) {
        self.banked_pitch = self.banked_pitch.map(|pitch| (pitch + rate * DT).clamp(-STEEPEST, STEEPEST));
    }

    /// Turns for one tick. Takes the airspeed across the picture, and returns what the turn leaves of it.
    pub fn advance(&mut self, airspeed: f32, angle: f32, winged: bool) -> f32 {
        let level_flow = Vec2::new(airspeed, self.depth_speed);
        let (out, facing) = libm::sincosf(self.yaw);
        let ahead = level_flow.dot(Vec2::new(facing, out));
        let left = self.goal - self.yaw;
        let pitch = self.pitch(angle);
        let fast = ahead > if self.banked_pitch.is_some() { BANK_UNTIL } else { BANK_FROM };
        self.banked_pitch = (left != 0.0 && winged && fast && pitch.abs() <= STEEPEST).then_some(pitch);

        let banking = self.banked_pitch.is_some();
        let wanted_bank =
            if banking { FULL_BANK * (left.abs() / ROLL_OUT).clamp(0.25, 1.0) * left.signum() } else { 0.0 };
        self.bank += (wanted_bank - self.bank).clamp(-ROLL_RATE * DT, ROLL_RATE * DT);
        if !banking {
            let most = YAW_RATE * self.stick.unwrap_or(1.0) * DT;
            self.yaw = if left.abs() <= most { self.goal } else { self.yaw + most * left.signum() };
            self.depth_speed = 0.0;
            return airspeed;
        }
        let rate = (BANK_PULL * libm::sinf(self.bank) / ahead).clamp(-YAW_RATE, YAW_RATE);
        let yaw = (self.yaw + rate * DT).clamp(0.0, PI);
        let (sin, cos) = libm::sincosf(yaw - self.yaw);
        let swung = Vec2::new(cos, sin).rotate(level_flow);
        (self.yaw, self.depth_speed) = (yaw, swung.y);
        swung.x
    }

    pub fn hash_into(&self, hash: &mut StateHash) {
        for value in [self.yaw, self.bank, self.depth_speed, self.goal, self.banked_pitch.unwrap_or(0.0)] {
            hash.float(value);
        }
    }
}
