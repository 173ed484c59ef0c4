//! What kills leave behind: scrap, repairs and crates.

use crate::math::{DT, Random, Vec2};
use crate::modes::expedition::Event;
use crate::modes::expedition::player::Player;
use crate::modes::expedition::tick::{Space, Tick};

/// Past this many pickups, new scrap is added to a piece that is already out there.
const MOST_PICKUPS: usize = 400;
/// The share of its drift that a loose pickup keeps each tick.
const DRIFT_KEPT: f32 = 0.93;
/// A pickup on its way to the ship gains on it faster by this much each second, in units/s.
const PULL: f32 = 900.0;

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

    /// Returns whether it is still out there.
    fn fly_to(&mut self, player: &mut Player, tick: &mut Tick) -> bool {
        self.previous = self.position;
        self.position += self.drift * DT;
        // Stopping it outright keeps the drift from decaying into denormal numbers, which are slow.
        self.drift = if self.drift.length_squared() > 1.0 { self.drift * DRIFT_KEPT } else { Vec2::ZERO };
        if tick.is_over() {
            return true;
        }
        let to_ship = player.ship().position - self.position;
        let distance = to_ship.length_squared().sqrt();
        if self.closing.is_none() && distance > player.magnet() {
            if self.drift != Vec2::ZERO {
                self.position += player.world().terrain().push_out(self.position, 8.0).unwrap_or_default();
            }
            return distance < tick.pack.spoils.lost_at;
        }
        let closing = self.closing.unwrap_or(0.0) + PULL * DT;
        // It makes up whatever the ship gains on it, so no hull outruns its own scrap.
        let step = closing * DT + player.step().dot(to_ship).max(0.0) / distance.max(1.0);
        if distance < player.ship().radius() + step {
            tick.tell(Event::Collected { at: self.position, kind: self.kind });
            player.collect(self.kind, self.value, tick);
            return false;
        }
        self.closing = Some(closing);
        self.position += to_ship * (step / distance);
        true
    }
}

#[derive(Clone)]
pub(in crate::modes::expedition) struct Pickups(Vec<Pickup>);

impl Pickups {
    pub fn new() -> Self {
        Self(Vec::with_capacity(Space::USUAL_ROOM))
    }

    pub fn all(&self) -> &[Pickup] {
        &self.0
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn drop(
        &mut self,
        kind: PickupKind,
        position: Vec2,
        value: f32,
        attracted: bool,
        random: &mut Random,
    ) {
        if kind != PickupKind::Crate && self.0.len() >= MOST_PICKUPS {
            let other = &mut self.0[random.below(MOST_PICKUPS)];
            if (kind, other.kind) == (PickupKind::Scrap, PickupKind::Scrap) {
                other.value += value;
            }
            return;
        }
        let drift = random.direction() * random.range(30.0, if attracted { 260.0 } else { 110.0 });
        self.0.push(Pickup {
            kind,
            position,
            previous: position,
            value,
            drift,
            closing: attracted.then_some(0.0),
        });
    }

    /// Sends everything within `reach` of the ship on its way there.
    pub fn attract(&mut self, ship: Vec2, reach: f32) {
        for pickup in self.0.iter_mut().filter(|pickup| pickup.position.distance(ship) < reach) {
            pickup.closing.get_or_insert(0.0);
        }
    }

    /// Hands everything to the ship at once.
    pub fn sweep_up(&mut self, player: &mut Player, tick: &mut Tick) {
        self.0.drain(..).for_each(|pickup| player.collect(pickup.kind, pickup.value, tick));
    }

    pub fn fly_to(&mut self, player: &mut Player, tick: &mut Tick) {
        self.0.retain_mut(|pickup| pickup.fly_to(player, tick));
    }
}
