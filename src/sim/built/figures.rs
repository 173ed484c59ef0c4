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
    /// The angular acceleration that comes with forward thrust, in rad/s²; positive is clockwise.
    pub veer: f32,
    /// How long a straight burn from rest takes to reach ram speed, if it does.
    pub seconds_to_ram: Option<f32>,
    /// How long a burn from cold lasts, unless it lasts over a minute.
    pub seconds_to_burnout: Option<f32>,
    /// The slower of the two half turns.
    pub seconds_to_turn: f32,
}

impl Figures {
    pub fn of(blueprint: &Blueprint, trim: bool) -> Self {
        let mut rig = Rig::new(blueprint).trimmed(trim);
        rig.fire(Command::of(Move::Forward));
        let (_, veer) = rig.acceleration();
        let seconds_to_turn = seconds_to_turn(&mut rig, PI).max(seconds_to_turn(&mut rig, -PI));
        let (seconds_to_ram, seconds_to_burnout) = burn(rig);
        Self { veer, seconds_to_ram, seconds_to_burnout, seconds_to_turn }
    }
}

/// The seconds to ram speed, and to the burnout.
fn burn(mut rig: Rig) -> (Option<f32>, Option<f32>) {
    let stats = Craft::built_stats();
    let (mut velocity, mut to_ram) = (Vec2::ZERO, None);
    for tick in 1..=LONGEST_BURN {
        let boost = drift::boost(rig.gauge(), Buffs::default());
        rig.fire(Command::of(Move::Forward));
        velocity = drift::resist(velocity + rig.acceleration().0 * (boost * DT), boost, true, &stats);
        to_ram = to_ram.or((velocity.length() >= stats.ram_threshold).then_some(tick as f32 * DT));
        rig.run_heat(None);
        if rig.gauge() >= BURNOUT {
            return (to_ram, Some(tick as f32 * DT));
        }
    }
    (to_ram, None)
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
