//! How each boss moves between its attacks, and where it keeps its limbs and its weak spot.

use std::f32::consts::TAU;

use super::Boss;
use crate::math::{DT, Vec2, direction, wrap_heading};
use crate::modes::expedition::enemy::{Stance, swing};
use crate::modes::expedition::{Arena, BossKind};

/// How far the centre of a weak spot stands out from the body, in units.
const WEAK_SPOT_RISE: f32 = 6.0;
/// The distance between the wyrm's segments.
const SEGMENT: f32 = 36.0;
const RING_RADIUS: f32 = 140.0;
/// The gap in the warden's ring is as wide as this many limbs.
const RING_GAP: usize = 4;
/// The furnace's vent moves round by the golden angle, so that it seems never to repeat.
const VENT_STEP: f32 = 2.4;

impl Boss {
    pub(super) fn travel(&mut self, ship: Vec2, arena: Arena) {
        let urgency = 1.0 + 0.2 * f32::from(self.phase);
        self.spin = wrap_heading(self.spin + 0.4 * urgency * DT);
        let is_aimed = self.action.stance != Stance::Roam && self.current.is_dash();
        if is_aimed || self.is_stunned {
            return;
        }
        let (goal, speed, turn) = match self.kind {
            BossKind::Ironclad => (ship, 45.0, 0.8),
            // It weaves on a wide circle, which lays its tail across the middle of the arena.
            BossKind::Wyrm => (arena.center + direction(self.spin * 2.0) * 260.0, 95.0, 1.2),
            BossKind::Warden | BossKind::Furnace => {
                self.position += (arena.center - self.position).clamp_length_max(40.0 * DT);
                (ship, 0.0, 1.0)
            }
        };
        self.facing =
            swing(self.facing, (goal - self.position).normalize_or(self.facing), turn * urgency * DT);
        let next = self.position + self.facing * speed * urgency * DT;
        self.position = arena.confine(next, self.kind.row().radius);
    }

    pub(super) fn place_parts(&mut self) {
        let row = self.kind.row();
        let on_body = |center: Vec2, way: Vec2| center + way * (row.radius + WEAK_SPOT_RISE);
        self.weak_spot = match self.kind {
            BossKind::Ironclad => on_body(self.position, -self.facing),
            BossKind::Wyrm => {
                let mut leader = self.position - self.facing * 8.0;
                for limb in &mut self.limbs[..row.limbs] {
                    *limb = follow(*limb, leader);
                    leader = *limb;
                }
                follow(self.weak_spot, leader)
            }
            BossKind::Warden => {
                let step = TAU / (row.limbs + RING_GAP) as f32;
                for (index, limb) in self.limbs[..row.limbs].iter_mut().enumerate() {
                    let places_from_gap = index as f32 + (RING_GAP + 1) as f32 / 2.0;
                    *limb = self.position + direction(self.spin + places_from_gap * step) * RING_RADIUS;
                }
                on_body(self.position, direction(self.spin))
            }
            BossKind::Furnace => {
                // It slides round while shut, so that the player sees where it goes.
                let steps = self.weak_spot_hits as f32 - self.shut_ticks as f32 / super::SHUT_TICKS as f32;
                on_body(self.position, direction(steps * VENT_STEP))
            }
        };
    }

    /// A wyrm's segment faces the one before it; a ring's limb faces outward.
    pub(super) fn limb_facing(&self, index: usize) -> Vec2 {
        let way = match self.kind {
            BossKind::Wyrm => {
                index.checked_sub(1).map_or(self.position, |before| self.limbs[before]) - self.limbs[index]
            }
            _ => self.limbs[index] - self.position,
        };
        way.normalize_or(self.facing)
    }
}

/// Where a segment ends up when it is dragged along behind another.
fn follow(segment: Vec2, leader: Vec2) -> Vec2 {
    leader + (segment - leader).clamp_length_max(SEGMENT)
}
