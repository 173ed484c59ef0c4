//! How each kind of body moves between its attacks, and where it keeps its limbs and its weak spot.

use std::f32::consts::TAU;

use super::Boss;
use crate::math::{DT, Vec2, direction, heading_of, ticks, wrap_heading};
use crate::modes::expedition::Arena;
use crate::modes::expedition::crowd::enemy::Stance;
use crate::modes::expedition::crowd::movement::swing;
use crate::pack::{Body, BossKind, Pack, Strike};

/// How far the centre of a weak spot stands out from the body, in units.
const WEAK_SPOT_RISE: f32 = 6.0;
/// The distance between a serpent's segments.
const SEGMENT: f32 = 36.0;
const RING_RADIUS: f32 = 140.0;
/// The gap in a ring is as wide as this many limbs.
const RING_GAP: usize = 4;
/// A runner goes this many times as fast while its weak spot is shut, and turns at this many radians a second.
const BOLT: f32 = 1.6;
const RUNNER_TURN: f32 = 2.5;
/// A vent moves round by the golden angle, so that it seems never to repeat.
const VENT_STEP: f32 = 2.4;

impl Boss {
    pub(super) fn travel(&mut self, ship: Vec2, arena: Arena, pack: &Pack) {
        let (kind, urgency) = (&pack[self.kind], 1.0 + 0.2 * f32::from(self.phase));
        if let Body::Runner(pace) = kind.body {
            let bolting = if self.shut_ticks > 0 { BOLT } else { 1.0 };
            return self.run(self.pace * pace * urgency.sqrt() * bolting, arena);
        }
        let is_reversed = kind.body == Body::Flail && self.weak_spot_hits % 2 == 1;
        self.spin = wrap_heading(self.spin + if is_reversed { -0.4 } else { 0.4 } * urgency * DT);
        let is_aimed =
            self.action.stance != Stance::Roam && matches!(pack[self.current].does, Strike::Dash(_));
        if is_aimed || self.is_stunned {
            return;
        }
        let (goal, speed, turn) = match &kind.body {
            Body::Brute(pace) => (ship, pace.speed, pace.turn),
            // It weaves on a wide circle, which lays its tail across the middle of the arena.
            Body::Serpent(pace) => (arena.center + direction(self.spin * 2.0) * 260.0, pace.speed, pace.turn),
            Body::Ring | Body::Vented | Body::Runner(_) | Body::Flail => {
                self.position += (arena.center - self.position).clamp_length_max(40.0 * DT);
                (ship, 0.0, 1.0)
            }
        };
        self.facing =
            swing(self.facing, (goal - self.position).normalize_or(self.facing), turn * urgency * DT);
        self.position = arena.confine(self.position + self.facing * speed * urgency * DT, kind.radius);
    }

    /// Laps the arena's river, after a point that is kept a little ahead of it.
    fn run(&mut self, speed: f32, arena: Arena) {
        self.spin = wrap_heading(heading_of(self.position - arena.center) + 0.2);
        let ahead = arena.center + direction(self.spin) * arena.river_radius(self.spin);
        self.facing = swing(self.facing, (ahead - self.position).normalize_or(self.facing), RUNNER_TURN * DT);
        self.position = arena.confine(self.position + self.facing * speed * DT, 0.0);
    }

    pub(super) fn place_parts(&mut self, pack: &Pack) {
        let kind = &pack[self.kind];
        let on_body = |way: Vec2| self.position + way * (kind.radius + WEAK_SPOT_RISE);
        let limbs = &mut self.limbs[..kind.limbs as usize];
        if !kind.body.has_spine() {
            let step = TAU / (limbs.len() + RING_GAP) as f32;
            for (index, limb) in limbs.iter_mut().enumerate() {
                let places_from_gap = index as f32 + (RING_GAP + 1) as f32 / 2.0;
                *limb = self.position
                    + direction(self.spin + places_from_gap * step) * (RING_RADIUS * kind.spread);
            }
        }
        self.weak_spot = match kind.body {
            Body::Brute(_) => on_body(-self.facing),
            Body::Serpent(_) | Body::Runner(_) => {
                let mut leader = self.position - self.facing * 8.0;
                for limb in limbs {
                    *limb = follow(*limb, leader, kind.spread);
                    leader = *limb;
                }
                if kind.head_on { on_body(self.facing) } else { follow(self.weak_spot, leader, kind.spread) }
            }
            Body::Flail => {
                let mut tip = on_body(direction(self.spin));
                for limb in limbs {
                    *limb = tip;
                    tip += direction(self.spin) * SEGMENT * kind.spread;
                }
                tip + direction(self.spin) * SEGMENT
            }
            Body::Ring => on_body(direction(self.spin)),
            Body::Vented => {
                // It slides round while shut, so that the player sees where it goes.
                let steps =
                    self.weak_spot_hits as f32 - self.shut_ticks as f32 / ticks(pack.fights.shut) as f32;
                on_body(direction(steps * VENT_STEP))
            }
        };
    }

    /// A serpent's segment faces the one before it; any other limb faces outward.
    pub(super) fn limb_facing(&self, index: usize, kind: &BossKind) -> Vec2 {
        let way = if kind.body.has_spine() {
            index.checked_sub(1).map_or(self.position, |before| self.limbs[before]) - self.limbs[index]
        } else {
            self.limbs[index] - self.position
        };
        way.normalize_or(self.facing)
    }
}

/// Where a segment ends up when it is dragged along behind another.
fn follow(segment: Vec2, leader: Vec2, spread: f32) -> Vec2 {
    leader + (segment - leader).clamp_length_max(SEGMENT * spread)
}
