//! What kills leave behind: scrap, repairs and crates.

use super::{Enemy, Event, Expedition, Reason, Source, Stat};
use crate::math::{DT, Vec2};

/// Past this many pickups, new scrap is added to a piece that is already out there.
const MOST_PICKUPS: usize = 400;
/// Scrap and repairs this far from the ship are lost.
const LOST_DISTANCE: f32 = 1600.0;
/// The share of its drift that a loose pickup keeps each tick.
const DRIFT_KEPT: f32 = 0.93;
/// A pickup on its way to the ship gains on it faster by this much each second, in units/s.
const PULL: f32 = 900.0;
/// The chance of a repair, for each point of scrap that an enemy is worth.
const REPAIR_CHANCE: f32 = 0.004;
/// A hull with no shield has nothing that recharges, so it finds this many times the repairs.
const SHIELDLESS_REPAIRS: f32 = 4.0;
/// The share of the hull that a repair mends.
const REPAIR_SHARE: f32 = 0.15;
const ELITE_SCRAP: f32 = 5.0;
const BOSS_SCRAP: f32 = 6.0;
const BOSS_PIECES: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickupKind {
    Scrap,
    Repair,
    /// A free card.
    Crate,
}

#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    pub kind: PickupKind,
    pub position: Vec2,
    pub previous: Vec2,
    pub value: f32,
    drift: Vec2,
    /// How fast it is closing on the ship, once the ship has caught its attention.
    closing: Option<f32>,
}

impl Pickup {
    /// Whether it is already on its way to the ship.
    pub fn is_attracted(&self) -> bool {
        self.closing.is_some()
    }
}

impl Expedition {
    pub(super) fn drop_spoils(&mut self, enemy: &Enemy, source: Source) {
        let scrap = enemy.kind.row().scrap;
        let value = scrap * self.chain_scrap_bonus() * if enemy.elite { ELITE_SCRAP } else { 1.0 };
        // What a ram shakes loose comes straight to the ship; a gun's kills must be fetched.
        self.drop_pickup(PickupKind::Scrap, enemy.position, value, source == Source::Ram);
        if enemy.elite {
            self.drop_pickup(PickupKind::Crate, enemy.position, 1.0, true);
        }
        let need = if self.perk(Stat::Shield).is_some() { 1.0 } else { SHIELDLESS_REPAIRS };
        let chance = REPAIR_CHANCE * scrap * need / self.toughness().sqrt();
        if self.danger_rules().repairs && self.random.chance(chance) {
            self.drop_pickup(PickupKind::Repair, enemy.position, 1.0, false);
        }
    }

    pub(super) fn drop_boss_spoils(&mut self, at: Vec2) {
        for _ in 0..BOSS_PIECES {
            self.drop_pickup(PickupKind::Scrap, at, BOSS_SCRAP * (self.voyage.sector + 1) as f32, true);
        }
        self.deck.owed.push(Reason::Prize);
        self.attract_pickups(f32::INFINITY);
    }

    /// Puts a pickup into the world.
    pub fn drop_pickup(&mut self, kind: PickupKind, position: Vec2, value: f32, attracted: bool) {
        if kind != PickupKind::Crate && self.pickups.len() >= MOST_PICKUPS {
            let other = &mut self.pickups[self.random.below(MOST_PICKUPS)];
            if (kind, other.kind) == (PickupKind::Scrap, PickupKind::Scrap) {
                other.value += value;
            }
            return;
        }
        let drift = self.random.direction() * self.random.range(30.0, if attracted { 260.0 } else { 110.0 });
        self.pickups.push(Pickup {
            kind,
            position,
            previous: position,
            value,
            drift,
            closing: attracted.then_some(0.0),
        });
    }

    pub(super) fn attract_pickups(&mut self, reach: f32) {
        let ship = self.ship().position;
        for pickup in self.pickups.iter_mut().filter(|pickup| pickup.position.distance(ship) < reach) {
            pickup.closing.get_or_insert(0.0);
        }
    }

    pub(super) fn move_pickups(&mut self) {
        let mut pickups = std::mem::take(&mut self.pickups);
        pickups.retain_mut(|pickup| self.move_pickup(pickup));
        self.pickups = pickups;
    }

    /// Returns whether the pickup is still out there.
    fn move_pickup(&mut self, pickup: &mut Pickup) -> bool {
        pickup.previous = pickup.position;
        pickup.position += pickup.drift * DT;
        // Stopping it outright keeps the drift from decaying into denormal numbers, which are slow.
        pickup.drift =
            if pickup.drift.length_squared() > 1.0 { pickup.drift * DRIFT_KEPT } else { Vec2::ZERO };
        if self.is_over() {
            return true;
        }
        let ship = self.ship();
        let to_ship = ship.position - pickup.position;
        let distance = to_ship.length_squared().sqrt();
        if pickup.closing.is_none() && distance > self.rating(Stat::Magnet) {
            if pickup.drift != Vec2::ZERO {
                pickup.position += self.world.terrain().push_out(pickup.position, 8.0).unwrap_or_default();
            }
            return distance < LOST_DISTANCE;
        }
        let closing = pickup.closing.unwrap_or(0.0) + PULL * DT;
        // It makes up whatever the ship gains on it, so no hull outruns its own scrap.
        let step = closing * DT + (ship.position - ship.previous).dot(to_ship).max(0.0) / distance.max(1.0);
        if distance < ship.radius() + step {
            self.collect(pickup);
            return false;
        }
        pickup.closing = Some(closing);
        pickup.position += to_ship * (step / distance);
        true
    }

    fn collect(&mut self, pickup: &Pickup) {
        self.events.push(Event::Collected { at: pickup.position, kind: pickup.kind });
        match pickup.kind {
            PickupKind::Scrap => self.gain_scrap(pickup.value * self.rating(Stat::ScrapValue)),
            PickupKind::Repair => self.repair(REPAIR_SHARE),
            PickupKind::Crate => self.deck.owed.push(Reason::Crate),
        }
    }
}
