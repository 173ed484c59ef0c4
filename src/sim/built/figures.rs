//! How a design will fly, found by running its rig on the bench.

use std::f32::consts::PI;

use super::{Command, Rig};
use crate::math::{DT, Vec2, ticks};
use crate::sim::Buffs;
use crate::sim::flight::drift;
use crate::sim::heat::BURNOUT;
use crate::spec::{Blueprint, Craft, Move};

/// The bench gives up on a burnout after this long.
const LONGEST_BURN: u32 = ticks(60.0);
/// And on a half turn after this long.
const LONGEST_TURN: u32 = ticks(20.0);
/// A turn is over within this many radians of its target.
const SETTLED: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    /// Forward, when cold, in units/s².
    pub acceleration: f32,
    /// The angular acceleration that comes with forward thrust, in rad/s²; positive is clockwise.
    pub veer: f32,
    /// The highest speed of a straight burn from cold, in units/s.
    pub top_speed: f32,
    /// How long a burn from cold lasts, unless it lasts over a minute.
    pub seconds_to_burnout: Option<f32>,
    /// The slower of the two half turns.
    pub seconds_to_turn: f32,
}

impl Figures {
    pub fn of(blueprint: &Blueprint, trim: bool) -> Self {
        let mut rig = Rig::new(blueprint).trimmed(trim);
        rig.fire(Command::of(Move::Forward));
        let (push, veer) = rig.acceleration();
        let seconds_to_turn = seconds_to_turn(&mut rig, PI).max(seconds_to_turn(&mut rig, -PI));
        let (top_speed, seconds_to_burnout) = burn(rig);
        Self { acceleration: -push.y, veer, top_speed, seconds_to_burnout, seconds_to_turn }
    }
}

fn burn(mut rig: Rig) -> (f32, Option<f32>) {
    let stats = Craft::built_stats();
    let (mut velocity, mut top_speed) = (Vec2::ZERO, 0.0_f32);
    for tick in 1..=LONGEST_BURN {
        let boost = drift::boost(rig.gauge(), Buffs::default());
        rig.fire(Command::of(Move::Forward));
        velocity = drift::resist(velocity + rig.acceleration().0 * (boost * DT), boost, true, &stats);
        top_speed = top_speed.max(velocity.length());
        rig.run_heat(None);
        if rig.gauge() >= BURNOUT {
            return (top_speed, Some(tick as f32 * DT));
        }
    }
    (top_speed, None)
}

fn seconds_to_turn(rig: &mut Rig, mut error: f32) -> f32 {
    let stats = Craft::built_stats();
    let mut spin = 0.0;
    let turning = (0..LONGEST_TURN).take_while(|_| {
        rig.open_throttles(Command { turn: rig.turn_to_close(error, spin, &stats), ..Command::default() });
        spin += rig.acceleration().1 * DT;
        error -= spin * DT;
        error.abs() > SETTLED
    });
    turning.count() as f32 * DT
}
