//! Damage to the ship, and its repair.

use super::{Ship, ShipEvent};
use crate::math::{Vec2, ticks};
use crate::sim::Ram;
use crate::sim::built::{Rig, rotated};
use crate::spec::PartKind;

/// The invulnerability that follows a hit that breaks the shield.
const SHIELD_BREAK_GRACE: u32 = ticks(0.5);
/// What each emitter adds to a built ship's shield, as a share of its `shield`.
const EMITTER_SHARE: f32 = 0.5;
/// What a ram plate multiplies a ram's damage by.
const PLATE_BONUS: f32 = 1.5;
/// The share of a ram's damage that comes back to the part that struck, against an immovable enemy.
const RAM_RECOIL: f32 = 0.06;
/// A built ship meets terrain unharmed up to this speed, in units/s.
const SAFE_IMPACT: f32 = 110.0;
/// Hit points lost for each unit/s over the safe speed.
const IMPACT_DAMAGE: f32 = 0.12;

/// What a hit cost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hurt {
    pub shield: f32,
    /// On a built ship, this is what the part that was hit took.
    pub hull: f32,
    pub broke_shield: bool,
}

impl Ship {
    /// On a built ship, the core's.
    pub fn hp(&self) -> f32 {
        self.rig.as_ref().map_or(self.hp, |rig| rig.core_health() * self.stats.hp)
    }

    pub fn is_alive(&self) -> bool {
        self.hp() > 0.0
    }

    pub fn is_invulnerable(&self) -> bool {
        self.buffs.star || self.invulnerable_ticks > 0
    }

    pub(in crate::sim) fn hurt(&mut self, amount: f32, from: Vec2) -> Hurt {
        let hurt = self.take_damage(amount, from);
        if hurt.broke_shield {
            // The count drops as each tick begins, and the grace starts with the next one.
            self.invulnerable_ticks = SHIELD_BREAK_GRACE + 1;
        }
        hurt
    }

    fn take_damage(&mut self, amount: f32, from: Vec2) -> Hurt {
        if self.is_invulnerable() || !self.is_alive() || amount.is_nan() || amount <= 0.0 {
            return Hurt::default();
        }
        let shield = self.drain_shield(amount);
        let mut hull = amount - shield;
        if self.rig.is_some() {
            self.damage_part(hull, from);
        } else {
            hull = self.hit_carried(hull, from).min(self.hp);
            self.hp -= hull;
        }
        Hurt { shield, hull, broke_shield: shield > 0.0 && self.shield.is_broken() }
    }

    pub(super) fn drain_shield(&mut self, damage: f32) -> f32 {
        let absorbed = self.shield.absorb(damage, self.stats.shield_regen_delay);
        if absorbed > 0.0 && self.shield.is_broken() {
            self.events.push(ShipEvent::ShieldBroke);
        }
        absorbed
    }

    fn damage_part(&mut self, damage: f32, from: Vec2) {
        let Self { position, heading, velocity, spin, .. } = *self;
        self.alter_rig(|rig, events| {
            for lost in rig.hit(Rig::to_local(position, heading, from), damage) {
                let arm = rotated(lost.offset, heading);
                let (at, velocity) = (position + arm, velocity + arm.perp() * spin);
                events.push(ShipEvent::PartLost { id: lost.id, kind: lost.kind, at, velocity, heading });
            }
        });
    }

    /// What a built ship's parts make of a ram that landed at `place` on it: a plate adds to it, and
    /// anything else suffers.
    pub(in crate::sim) fn strike(&mut self, ram: &mut Ram, place: Vec2, enemy_share: f32) {
        match self.part_kind_at(place) {
            Some(PartKind::Ram) => ram.damage = (ram.damage * PLATE_BONUS).round(),
            Some(_) if self.rig.is_none() => {}
            Some(_) => drop(self.take_damage(ram.damage * enemy_share * RAM_RECOIL / self.overdrive, place)),
            None => {}
        }
    }

    /// Damages the part that met terrain at speed. A hull itself takes nothing.
    pub(in crate::sim) fn crash(&mut self, at: Vec2, speed: f32) {
        if self.part_kind_at(at).is_some_and(|kind| kind != PartKind::Ram) {
            let damage = (speed / self.overdrive - SAFE_IMPACT) * IMPACT_DAMAGE;
            if self.rig.is_some() {
                self.take_damage(damage, at);
            } else if !self.is_invulnerable() {
                self.hit_carried(damage, at);
            }
        }
    }

    fn part_kind_at(&self, point: Vec2) -> Option<PartKind> {
        Some(self.chassis()?.part_at(Rig::to_local(self.position, self.heading, point)).kind())
    }

    pub(in crate::sim) fn heal(&mut self, amount: f32) {
        if self.is_alive() && amount > 0.0 {
            self.hp = (self.hp + amount).min(self.stats.hp);
            self.alter_rig(|rig, _| rig.repair(amount));
        }
    }

    pub(in crate::sim) fn rebuild(&mut self) {
        self.alter_rig(|rig, _| rig.rebuild());
    }

    pub(in crate::sim) fn set_part_healths(&mut self, healths: &[f32]) {
        self.alter_rig(|rig, _| rig.set_healths(healths));
    }

    pub(in crate::sim) fn set_health(&mut self, hp: f32) {
        self.hp = hp.max(0.0).min(self.stats.hp);
        if let Some(rig) = &mut self.rig {
            rig.set_core_health(self.hp / self.stats.hp);
        }
    }

    /// Changes which parts a built ship has. Its position is its centre of mass, so that follows, and the
    /// parts that remain stay where they are.
    pub(super) fn alter_rig(&mut self, alter: impl FnOnce(&mut Rig, &mut Vec<ShipEvent>)) {
        let Some(rig) = self.rig.as_mut().or(self.carried.as_mut().map(|carried| &mut carried.rig)) else {
            return;
        };
        let center = rig.center();
        alter(rig, &mut self.events);
        let shift = rotated((rig.center() - center) * rig.cell_size(), self.heading);
        self.position += shift;
        self.previous += shift;
        self.velocity += shift.perp() * self.spin;
        self.fit_shield();
    }

    pub(super) fn fit_shield(&mut self) {
        let emitters =
            self.chassis().into_iter().flat_map(Rig::parts).filter(|part| part.kind() == PartKind::Emitter);
        self.shield.resize(self.stats.shield * (1.0 + EMITTER_SHARE * emitters.count() as f32));
    }
}
