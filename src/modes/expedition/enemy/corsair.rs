//! The corsair: an elite that is a built ship, and loses its guns and engines part by part.

use super::{Enemy, Stance};
use crate::math::{DT, direction, heading_of};
use crate::modes::expedition::damage::Blow;
use crate::modes::expedition::log::Cause;
use crate::modes::expedition::{EnemyKind, Event, Expedition, PickupKind};
use crate::sim::Mount;
use crate::sim::built::{Command, Rig, rotated};
use crate::spec::{Blueprint, Craft, Stats};

/// Its guns are out on arms that break off whole, and its core is easiest to reach from behind.
const DESIGN: &str = "name: Corsair\nG.R.G\n#GAG#\n##C##\n^S#S^\n.^.^.";
const SCALE: f32 = 1.6;
/// Its parts have this share of the hit points of the player's, times the sector's toughness.
const FRAILTY: f32 = 0.8;
/// The circle that shots and rams meet, as a share of the one that holds every part.
const SOLID_SHARE: f32 = 0.85;
/// It drifts at this share of its speed even with every engine gone.
const LEAST_PACE: f32 = 0.15;
const VOLLEY_TICKS: u32 = 16;
const PART_SCRAP: f32 = 2.0;

#[derive(Clone)]
pub(super) struct Corsair {
    id: u32,
    pub rig: Rig,
}

impl Expedition {
    /// The corsair's parts, and its body among the enemies.
    pub fn corsair(&self) -> Option<(&Rig, &Enemy)> {
        let corsair = self.crowd.corsair.as_ref()?;
        Some((&corsair.rig, self.enemies().iter().find(|enemy| enemy.id == corsair.id)?))
    }

    /// Gives parts to the enemy that was summoned last. There is one corsair at a time.
    pub(super) fn build_corsair(&mut self) {
        let stock = Craft::built_stats();
        let toughness = FRAILTY * self.toughness();
        let mut rig = Rig::new(&Blueprint::parse(DESIGN).expect("the corsair's design is valid"));
        rig.tune(&Stats { ship_scale: SCALE, hp: stock.hp * toughness, ..stock });
        let Some(body) = self.crowd.enemies.last_mut() else { return };
        body.most_hp = rig.parts().map(|part| part.spec().hp * toughness).sum();
        (body.hp, body.radius) = (body.most_hp, rig.radius() * SOLID_SHARE);
        let id = body.id;
        self.crowd.enemies.retain(|enemy| enemy.kind != EnemyKind::Corsair || enemy.id == id);
        self.crowd.corsair = Some(Corsair { id, rig });
    }

    /// Holds the corsair to the speed that its remaining engines allow, and lights their flames.
    pub(super) fn throttle_corsair(&mut self) {
        let speed = EnemyKind::Corsair.row().speed * self.haste();
        let Some(Corsair { id, rig }) = &mut self.crowd.corsair else { return };
        let Some(body) = self.crowd.enemies.iter_mut().find(|enemy| enemy.id == *id) else { return };
        let allowed = body.velocity.clamp_length_max(speed * rig.agility().clamp(LEAST_PACE, 1.0));
        body.position += (allowed - body.velocity) * DT;
        body.velocity = allowed;
        let turn = body.facing.perp_dot((self.world.ship.position - body.position).normalize_or_zero());
        let is_roaming = body.action.stance == Stance::Roam;
        rig.fire(if is_roaming { Command { forward: 1.0, strafe: 0.0, turn } } else { Command::default() });
    }

    pub(super) fn fire_salvo(&mut self, body: &Enemy) {
        if (self.now - body.action.since) % VOLLEY_TICKS != 1 {
            return;
        }
        let Some(corsair) = self.crowd.corsair.take() else { return };
        for gun in corsair.rig.muzzles(Mount::Gun, body.position, heading_of(body.facing)) {
            self.fire_bullet(
                gun.at,
                direction(gun.heading) * 1.5,
                body.damage() * gun.power,
                Cause::Enemy(body.kind),
            );
            self.events.push(Event::EnemyFired { at: gun.at, kind: body.kind });
        }
        self.crowd.corsair = Some(corsair);
    }

    /// Lands a blow on the nearest part, and returns the hit points that it took.
    pub(in crate::modes::expedition) fn hit_corsair(&mut self, index: usize, blow: Blow) -> f32 {
        let Some(mut corsair) = self.crowd.corsair.take() else {
            return self.crowd.enemies[index].take(blow.damage);
        };
        let (before, rig) = (self.crowd.enemies[index], &mut corsair.rig);
        let (heading, center) = (heading_of(before.facing), rig.center());
        let point = Rig::to_local(before.position, heading, blow.at.unwrap_or(self.ship().position));
        for lost in rig.hit(point, blow.damage) {
            let at = before.position + rotated(lost.offset, heading);
            self.events
                .push(Event::PartLost { at, velocity: before.velocity + (at - before.position) * 4.0 });
            self.drop_pickup(PickupKind::Scrap, at, PART_SCRAP, false);
        }
        // Its position is its centre of mass, which moves when parts go; the rest of it must not jump.
        let shift = rotated((rig.center() - center) * rig.cell_size(), heading);
        let body = &mut self.crowd.enemies[index];
        (body.position, body.previous) = (body.position + shift, body.previous + shift);
        (body.hp, body.radius) = (body.most_hp * rig.health(), rig.radius() * SOLID_SHARE);
        let taken = blow.damage.min(before.hp - body.hp);
        self.crowd.corsair = Some(corsair);
        taken
    }
}
