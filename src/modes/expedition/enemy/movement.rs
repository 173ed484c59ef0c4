//! How enemies move: their gaits, and jostling with each other and with rock. This is the hot loop.

use super::{Enemy, Stance};
use crate::math::{DT, Vec2};
use crate::modes::expedition::content::Gait;
use crate::modes::expedition::{Effect, EffectKind, Expedition, Shape};

/// The share of the way to its wanted velocity that an enemy gets each tick.
const AGILITY: f32 = 0.06;
/// How fast a plodding enemy turns, in radians a second.
const PLOD_TURN: f32 = 0.85;
/// Beyond this distance, chasers lead the ship by different amounts, which fans a pack out.
const LEAD_DISTANCE: f32 = 220.0;
const CHILLED_PACE: f32 = 0.4;
/// The share of a jostle that an enemy keeps as velocity. It relieves the pressure inside a crowd.
const JOSTLE_KEPT: f32 = 0.3;
const MEND_REACH: f32 = 150.0;
const MOST_MENDED: usize = 5;
/// The share of an enemy's hit points that a mender restores each second.
const MEND_RATE: f32 = 0.8;

/// What enemies know about the ship.
#[derive(Clone, Copy)]
struct Quarry {
    position: Vec2,
    velocity: Vec2,
}

/// A vector's direction and length. It is never asked to be exact, so a tiny length stands in for zero.
#[inline]
fn unit_and_length(vector: Vec2) -> (Vec2, f32) {
    let length = (vector.length_squared() + 1e-6).sqrt();
    (vector * (1.0 / length), length)
}

impl Enemy {
    /// Steers by its gait at `speed`.
    #[inline]
    fn roam(&mut self, gait: Gait, speed: f32, quarry: Quarry) {
        let mut to_ship = quarry.position - self.position;
        if gait == Gait::Chase && to_ship.length_squared() > LEAD_DISTANCE * LEAD_DISTANCE {
            to_ship += quarry.velocity * ((self.id % 4) as f32 * 0.3);
        }
        let (toward, distance) = unit_and_length(to_ship);
        let wanted = if gait == Gait::Chase {
            self.facing = toward;
            toward
        } else {
            self.manoeuvre(gait, toward, distance, quarry)
        };
        self.velocity += (wanted * speed - self.velocity) * AGILITY;
    }

    /// Turns the enemy, and returns the way that it wants to go.
    fn manoeuvre(&mut self, gait: Gait, toward: Vec2, distance: f32, quarry: Quarry) -> Vec2 {
        let side = if self.id.is_multiple_of(2) { 1.0 } else { -1.0 };
        let closing = |kept: f32| toward * ((distance - kept) / 60.0).clamp(-1.0, 1.0);
        let (facing, wanted) = match gait {
            Gait::Chase => (toward, toward),
            Gait::Plod => (swing(self.facing, toward, PLOD_TURN * DT), self.facing),
            Gait::Circle(kept) => (toward, (closing(kept) + toward.perp() * side).normalize_or_zero()),
            Gait::StandOff(kept) => (toward, closing(kept)),
            Gait::Cross => {
                let ahead = quarry.position + quarry.velocity * 1.6 - self.position;
                let (way, gap) = unit_and_length(ahead);
                let wanted = (way * (gap / 160.0 - 0.5) + way.perp() * side).normalize_or_zero();
                (self.velocity.normalize_or(toward), wanted)
            }
            Gait::Drift | Gait::Carried => (self.facing, Vec2::ZERO),
        };
        self.facing = facing;
        wanted
    }
}

/// A unit vector, turned toward another by about `radians` at most.
pub(in crate::modes::expedition) fn swing(from: Vec2, to: Vec2, radians: f32) -> Vec2 {
    let across = from.perp_dot(to);
    let turn =
        if from.dot(to) > 0.0 { across.clamp(-radians, radians) } else { radians.copysign(across + 0.0) };
    (from + from.perp() * turn).normalize_or(to)
}

impl Expedition {
    pub(in crate::modes::expedition) fn move_enemies(&mut self) {
        let quarry = Quarry { position: self.ship().position, velocity: self.ship().velocity };
        let (now, haste) = (self.now, self.haste());
        // Attacks need the whole Expedition, so the crowd steps out of it for the length of the loop.
        let mut enemies = std::mem::take(&mut self.crowd.enemies);
        self.crowd.menders.clear();
        for (index, enemy) in enemies.iter_mut().enumerate() {
            let row = enemy.kind.row();
            enemy.previous = enemy.position;
            let recoil = enemy.recoil.advance();
            if row.gait == Gait::Carried {
                self.carry_boss_part(enemy);
                continue;
            }
            if enemy.action.stance == Stance::Roam {
                let pace = if enemy.is_chilled(now) { CHILLED_PACE } else { haste };
                enemy.roam(row.gait, row.speed * pace, quarry);
                if enemy.position.distance_squared(quarry.position) < row.range * row.range {
                    self.consider_attack(enemy);
                }
            } else {
                self.press_attack(enemy);
            }
            enemy.position += enemy.velocity * DT + recoil;
            if row.mends {
                self.crowd.menders.push(index as u32);
            }
        }
        self.crowd.enemies = enemies;
        self.throttle_corsair();
    }

    /// Rebuilds the grid, and moves enemies out of each other, out of rock and back inside an arena.
    pub(in crate::modes::expedition) fn jostle_enemies(&mut self) {
        let enemies = &mut self.crowd.enemies;
        self.grid.rebuild(enemies.iter().map(|enemy| (enemy.position, enemy.radius)));
        self.grid.jostle();
        let (terrain, arena) = (self.world.terrain(), self.voyage.arena);
        for (enemy, jostled) in enemies.iter_mut().zip(self.grid.centers()) {
            if enemy.action.stance == Stance::Cling || enemy.kind.is_boss_part() {
                continue;
            }
            // One that is attacking holds its ground, so that its warning stays true.
            if enemy.action.stance == Stance::Roam {
                enemy.velocity += (jostled - enemy.position) * (JOSTLE_KEPT / DT);
                enemy.position = jostled;
            }
            if let Some(push) = terrain.push_out(enemy.position, enemy.radius) {
                enemy.position += push;
            }
            if let Some(arena) = arena {
                enemy.position = arena.confine(enemy.position, enemy.radius);
            }
        }
    }

    pub(in crate::modes::expedition) fn mend_enemies(&mut self) {
        for place in 0..self.crowd.menders.len() {
            let mender = self.crowd.enemies[self.crowd.menders[place] as usize];
            self.find(Shape::Circle { center: mender.position, radius: MEND_REACH });
            let enemies = &mut self.crowd.enemies;
            self.found.retain(|&index| {
                let other = &enemies[index as usize];
                other.hp < other.most_hp
                    && !other.kind.row().mends
                    && other.kind.row().scrap > 0.0
                    && !other.elite
            });
            for &index in self.found.iter().take(MOST_MENDED) {
                let patient = &mut enemies[index as usize];
                patient.hp = patient.most_hp.min(patient.hp + patient.most_hp * MEND_RATE * DT);
                let step = mender.position - mender.previous;
                let beam = Effect::new(EffectKind::MendBeam, mender.position, patient.position, 2.0, step);
                self.effects.push(Effect { previous_to: patient.previous, ..beam });
            }
        }
    }
}
