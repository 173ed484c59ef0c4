//! How vessels move: as what is left of them. An enemy's gait only says which way its ship would like to go.

use super::super::enemy::{Action, Stance};
use super::super::movement::swing;
use super::super::{Crowd, Enemy};
use super::Vessel;
use crate::math::{DT, Vec2};
use crate::modes::expedition::Arena;
use crate::modes::expedition::player::Player;
use crate::modes::expedition::tick::Tick;
use crate::pack::{Pack, PartKind};

/// How fast a whole ship turns, and its guns, in radians a second.
const RUDDER: f32 = 0.9;
const TRAVERSE: f32 = 4.0;
/// How fast a ship turns whose remaining push is one cell off its keel, in radians a second.
const VEER: f32 = 1.1;
const MOST_VEER: f32 = 2.2;
/// It weaves by this many radians, once in about six seconds.
const WEAVE: f32 = 0.22;
/// The share of the way to its wanted velocity that it gets each tick, and the share that a wreck keeps.
const RESPONSE: f32 = 0.035;
const COASTING: f32 = 0.992;
/// A piece that is adrift is forgotten this far beyond sight, in units.
const FORGOTTEN: f32 = 1200.0;

impl Vessel {
    /// Works out what its remaining parts can do.
    pub(super) fn survey(&mut self, pack: &Pack) {
        let (mut whole, mut left, mut lean) = (0.0, 0.0, 0.0);
        for (index, cell) in self.cells.iter().enumerate().filter(|(_, cell)| !cell.is_cargo) {
            let force = pack[cell.part].force;
            whole += force;
            if cell.is_alive() {
                left += force;
                lean += force * (self.spot(index).x - (self.columns / 2) as f32);
            }
        }
        if whole > 0.0 && !self.is_adrift {
            (self.thrust, self.veer) = (left / whole, (-lean / whole * VEER).clamp(-MOST_VEER, MOST_VEER));
        }
        let is_weapon = |kind| matches!(kind, PartKind::Gun | PartKind::Rack);
        self.is_armed = self.cells.iter().any(|cell| cell.is_alive() && is_weapon(cell.kind));
        self.measure();
    }

    fn turn(&mut self, radians: f32) {
        self.nose = (self.nose + self.nose.perp() * radians).normalize_or(Vec2::Y);
    }

    /// Flies the ship of this enemy, and puts the enemy where its core has got to.
    fn steer(&mut self, enemy: &mut Enemy, player: &Player, arena: Option<Arena>, tick: &Tick) {
        let (kind, wish) = (&tick.pack[enemy.kind], enemy.velocity);
        let is_in_line = enemy.post.is_some() && self.thrust == 1.0;
        if wish.length_squared() > 100.0 && (is_in_line || enemy.action.stance == Stance::Roam) {
            self.course = wish.normalize();
        }
        if is_in_line {
            (self.velocity, self.nose) = (wish, swing(self.nose, self.course, TRAVERSE * DT));
        } else {
            let weave = libm::sinf(enemy.age(tick.now) as f32 * DT + enemy.id as f32) * WEAVE;
            self.nose = swing(self.nose, self.course + self.course.perp() * weave, RUDDER * self.thrust * DT);
            self.turn(self.veer * DT);
            let speed = (kind.speed * tick.odds.haste).max(player.ship().speed() * tick.pack[self.kind].pace);
            let speed = speed * self.thrust.sqrt() * if enemy.is_chilled(tick.now) { 0.5 } else { 1.0 };
            self.velocity += (self.nose * speed - self.velocity) * RESPONSE;
            enemy.velocity = self.course * kind.speed;
        }
        let at = enemy.previous + self.velocity * DT;
        let at = at + player.world().terrain().push_out(at, enemy.radius).unwrap_or_default();
        (self.previous, self.position) =
            (enemy.previous, arena.map_or(at, |arena| arena.confine(at, enemy.radius)));
    }

    /// Keeps an enemy on its cell, as healthy as that is, with its guns on the ship until they are nearly ready.
    fn carry(&mut self, enemy: &mut Enemy, index: usize, ship: Vec2, tick: &Tick) {
        let health = self.cells[index].health;
        (enemy.position, enemy.hp) = (self.place_of(index), enemy.most_hp * health);
        enemy.cracked = self.is_cracked(index, tick.pack);
        if self.cells[index].kind == PartKind::Core && self.post.is_some() {
            return enemy.facing = self.nose;
        }
        let toward = (ship - enemy.position).normalize_or(enemy.facing);
        let is_tracking = !enemy.is_striking() && enemy.wind_up(tick.now) < 0.5;
        if self.post.is_none() {
            self.aim = swing(self.aim, toward, f32::from(is_tracking) * TRAVERSE * DT);
            enemy.facing = self.aim;
        } else if enemy.action.stance == Stance::Roam {
            enemy.facing = swing(enemy.facing, toward, TRAVERSE * DT);
        }
        if !self.is_armed {
            enemy.action = Action::new(Stance::Roam, tick.now, 2);
        }
    }
}

impl Crowd {
    /// Moves every vessel, once the enemies aboard have said where they want to go.
    pub(in crate::modes::expedition::crowd) fn sail(
        &mut self,
        player: &Player,
        arena: Option<Arena>,
        tick: &mut Tick,
    ) {
        if self.vessels().next().is_none() {
            return;
        }
        let ship = player.ship().position;
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.hp > 0.0) {
            let Some(berth) = enemy.berth else { continue };
            let (vessel, index) = (&mut self.vessels.slots[usize::from(berth.slot)], usize::from(berth.cell));
            if !vessel.can_hold(index) {
                enemy.hp = 0.0;
                continue;
            }
            vessel.is_manned = true;
            if vessel.post.is_none() {
                vessel.steer(enemy, player, arena, tick);
            }
            vessel.carry(enemy, index, ship, tick);
        }
        for slot in 0..self.vessels.slots.len() {
            let vessel = &mut self.vessels.slots[slot];
            let is_manned = std::mem::take(&mut vessel.is_manned);
            if vessel.is_adrift {
                (vessel.previous, vessel.velocity) = (vessel.position, vessel.velocity * COASTING);
                vessel.position += vessel.velocity * DT;
                vessel.turn(vessel.veer * DT);
            }
            // One whose enemy has gone, with its core whole, was sent away.
            let is_far = vessel.position.distance(ship) > player.beyond_sight(0.0) + FORGOTTEN;
            if vessel.post.is_none() && if vessel.is_adrift { is_far } else { !is_manned } {
                vessel.cells.clear();
            }
            if !vessel.cells.is_empty() {
                self.burn(slot, tick);
                self.break_up(slot, tick);
            }
        }
    }
}
