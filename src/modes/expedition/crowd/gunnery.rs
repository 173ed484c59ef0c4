//! The shots and beams that enemies and bosses have in common.

use crate::math::{DT, Vec2, direction, heading_of, ticks};
use crate::modes::expedition::ledger::Cause;
use crate::modes::expedition::player::Player;
use crate::modes::expedition::shots::Shots;
use crate::modes::expedition::tick::Tick;
use crate::modes::expedition::{Glow, GlowKind};
use crate::pack::Gun;

pub(super) const HEAT_BEAM_HALF_WIDTH: f32 = 9.0;
/// The heat that a beam adds each second. Coasting sheds more than this on most hulls.
const BEAM_HEATING: f32 = 24.0;
const BEAM_PULSE_TICKS: u32 = ticks(0.5) / 3;
/// The angle between the shots of a fan, in radians.
const FAN_ANGLE: f32 = 0.26;

/// What an attack does to the ship, and whose it is.
#[derive(Clone, Copy)]
pub(super) struct Harm {
    pub damage: f32,
    pub cause: Cause,
}

impl Harm {
    pub fn shoot(self, gun: &Gun, at: Vec2, way: Vec2, shots: &mut Shots, tick: &Tick) {
        shots.shoot_at_ship(
            gun.projectile,
            at,
            way * gun.speed * tick.odds.haste,
            self.damage,
            self.cause,
            tick,
        );
    }

    /// Fires shots spread evenly about a direction.
    pub fn fan(self, gun: &Gun, at: Vec2, way: Vec2, count: u32, shots: &mut Shots, tick: &Tick) {
        for index in 0..count {
            let heading = heading_of(way) + (index as f32 - (count - 1) as f32 / 2.0) * FAN_ANGLE;
            self.shoot(gun, at, direction(heading), shots, tick);
        }
    }

    /// Shines a heat beam for this tick.
    pub fn scorch(self, from: Vec2, reach: Vec2, player: &mut Player, tick: &mut Tick) {
        let to = player.world().terrain().beam_end(from, reach);
        let beam = Glow::new(GlowKind::HeatBeam, from, to, HEAT_BEAM_HALF_WIDTH, Vec2::ZERO);
        tick.facts.glows.push(beam);
        // A stalled ship is spared, or a beam could keep it stalled for good.
        if player.is_in(beam.lane()) && !player.ship().is_stalled() && !player.ship().is_invulnerable() {
            player.scorch(BEAM_HEATING * DT);
            if tick.now.is_multiple_of(BEAM_PULSE_TICKS) {
                player.hurt(self.damage, from, self.cause, tick);
            }
        }
    }
}
