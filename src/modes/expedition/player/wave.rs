//! The bow wave rams what the hull has missed: fodder at speed, and anything in a slam.

use super::Player;
use crate::math::Vec2;
use crate::modes::expedition::tick::{Space, Tick};
use crate::modes::expedition::{Enemy, Role, Shape, Source};
use crate::sim::ram::damage_at;
use crate::sim::{Contact, Ram};

/// How hard it throws an enemy aside, as a share of the ship's speed.
const SHOVE: f32 = 0.45;

/// The ship's move in this tick.
struct Pass {
    from: Vec2,
    to: Vec2,
    velocity: Vec2,
    ahead: Vec2,
    hull: f32,
}

impl Pass {
    /// What is in the hull's own way is left to it, until it has gone by.
    fn misses(&self, enemy: &Enemy) -> bool {
        let offset = enemy.position - self.to;
        (offset.perp_dot(self.ahead).abs() > self.hull + enemy.radius || offset.dot(self.ahead) <= 0.0)
            && (enemy.previous - self.from).dot(self.ahead) > 0.0
    }

    fn contact(&self, id: u32, at: Vec2, damage: f32) -> (Contact, Ram) {
        let (aside, speed) =
            ((at - self.to).reject_from_normalized(self.ahead).normalize_or_zero(), self.velocity.length());
        let ram = Ram { damage, tbone: false, knockback: (aside + self.ahead) * speed * SHOVE };
        let (normal, ship_velocity) = (self.ahead, self.velocity);
        (Contact { id, at, normal, speed, ship_velocity, push: Vec2::ZERO, ram: Some(ram) }, ram)
    }
}

impl Player {
    pub(super) fn sweep_with_wave(&mut self, space: &mut Space, tick: &mut Tick) {
        let (Some(ramjet), ship) = (self.ramjet(), self.ship()) else { return };
        let (stage, is_slam) = (ramjet.mach.rules(), self.is_slamming());
        let (width, share) = if is_slam { (1.0, tick.pack.slam.wave) } else { (stage.sweeps, 1.0) };
        let Some(damage) = damage_at(ship.speed(), ship.stats()).filter(|_| width * share != 0.0) else {
            return;
        };
        let (from, to, velocity) = (ship.previous, ship.position, ship.velocity);
        let pass = Pass { from, to, velocity, ahead: velocity.normalize_or_zero(), hull: ship.radius() };
        let (lane, largest) =
            (Shape::Lane { from, to, half_width: ramjet.mouth(ship) * width }, stage.ploughs);
        // A slam is too fast to be aimed to a hull's width, so its wave counts on a weak spot that asks for one.
        let is_vent_open =
            space.crowd.boss().is_some_and(|boss| is_slam && boss.is_open() && !boss.yields_to(Source::Ram));
        space.crowd.find(lane, &mut self.swept);
        for place in 0..self.swept.len() {
            let id = self.swept[place];
            let enemy = &space.crowd.enemies()[id as usize];
            // Mines and the like drop nothing, and must still be steered round.
            let is_light = is_slam || (enemy.radius <= largest && tick.pack[enemy.kind].scrap > 0.0);
            let is_exposed = !enemy.is_boss_part() || (is_vent_open && enemy.role == Role::WeakSpot);
            if pass.misses(enemy) && enemy.is_solid() && is_light && is_exposed {
                let (contact, ram) = pass.contact(id, enemy.position, damage * share);
                space.crowd.bounce(&contact);
                self.ram(contact, ram, space, tick);
            }
        }
    }
}
