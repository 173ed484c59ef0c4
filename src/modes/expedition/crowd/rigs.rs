//! Enemies that are built ships, and lose their guns and engines part by part.

use std::collections::VecDeque;

use super::enemy::Stance;
use super::{Blow, Enemy, Fallout};
use crate::math::{DT, Vec2, heading_of};
use crate::modes::expedition::Event;
use crate::modes::expedition::tick::Tick;
use crate::pack::{Design, Pack};
use crate::sim::built::{Command, Rig, rotated};
use crate::sim::{Mount, Muzzle};
use crate::spec::{Craft, PartKind, Stats};

/// Past this many, an enemy with a design comes as a plain body.
const MOST_RIGS: usize = 32;
/// The circle that shots and rams meet, as a share of the one that holds every part.
const SOLID_SHARE: f32 = 0.85;
/// It drifts at this share of its speed even with every engine gone.
const LEAST_PACE: f32 = 0.15;

/// The parts of each built enemy, by the id of its body.
#[derive(Clone, Default)]
pub(super) struct Rigs(Vec<(u32, Rig)>);

impl Rigs {
    pub fn with_bodies<'a>(&'a self, enemies: &'a [Enemy]) -> impl Iterator<Item = (&'a Rig, &'a Enemy)> {
        self.0.iter().filter_map(|(id, rig)| Some((rig, enemies.iter().find(|enemy| enemy.id == *id)?)))
    }

    pub fn guns(&self, body: &Enemy) -> impl Iterator<Item = Muzzle> {
        let rigs = self.0.iter().filter(|(id, _)| *id == body.id);
        rigs.flat_map(|(_, rig)| rig.muzzles(Mount::Gun, body.position, heading_of(body.facing)))
    }

    /// Gives a new enemy its parts, and the hit points and size that they add up to.
    pub fn build(&mut self, body: &mut Enemy, pack: &Pack, design: &Design, toughness: f32) {
        if self.0.len() == MOST_RIGS {
            return;
        }
        let (stock, toughness) = (Craft::built_stats(), design.frailty * toughness);
        let mut rig = Rig::new(&design.grid.blueprint(pack));
        rig.tune(&Stats { ship_scale: design.scale, hp: stock.hp * toughness, ..stock });
        body.most_hp = rig.parts().map(|part| part.spec().hp * toughness).sum();
        (body.hp, body.radius) = (body.most_hp, rig.radius() * SOLID_SHARE);
        self.0.push((body.id, rig));
    }

    /// Holds each to the speed that its remaining engines allow, and forgets those whose bodies are gone.
    pub fn throttle(&mut self, enemies: &mut [Enemy], ship: Vec2, tick: &Tick) {
        self.0.retain_mut(|(id, rig)| {
            let Some(body) = enemies.iter_mut().find(|enemy| enemy.id == *id) else { return false };
            let speed = tick.pack[body.kind].speed * tick.odds.haste;
            let allowed = body.velocity.clamp_length_max(speed * rig.agility().clamp(LEAST_PACE, 1.0));
            body.position += (allowed - body.velocity) * DT;
            body.velocity = allowed;
            let turn = body.facing.perp_dot((ship - body.position).normalize_or_zero());
            let is_roaming = body.action.stance == Stance::Roam;
            rig.fire(if is_roaming {
                Command { forward: 1.0, strafe: 0.0, turn }
            } else {
                Command::default()
            });
            true
        });
    }

    /// Whether a blow from this point would land on the core.
    pub fn is_core_at(&self, body: &Enemy, point: Vec2) -> bool {
        let local = Rig::to_local(body.position, heading_of(body.facing), point);
        self.0.iter().any(|(id, rig)| *id == body.id && rig.part_at(local).kind() == PartKind::Core)
    }

    /// Lands a blow on the nearest part, and returns the hit points that it took.
    pub fn hit(
        &mut self,
        body: &mut Enemy,
        blow: Blow,
        fallout: &mut VecDeque<Fallout>,
        tick: &mut Tick,
    ) -> f32 {
        let Some((_, rig)) = self.0.iter_mut().find(|(id, _)| *id == body.id) else {
            return body.take(blow.damage);
        };
        let (hp, heading, center) = (body.hp, heading_of(body.facing), rig.center());
        for lost in rig.hit(Rig::to_local(body.position, heading, blow.at), blow.damage) {
            let at = body.position + rotated(lost.offset, heading);
            tick.tell(Event::PartLost { at, velocity: body.velocity + (at - body.position) * 4.0 });
            fallout.push_back(Fallout::PartLost { part: lost.id, at, rammed: blow.source.is_ram() });
        }
        // Its position is its centre of mass, which moves when parts go; the rest of it must not jump.
        let shift = rotated((rig.center() - center) * rig.cell_size(), heading);
        (body.position, body.previous) = (body.position + shift, body.previous + shift);
        (body.hp, body.radius) = (body.most_hp * rig.health(), rig.radius() * SOLID_SHARE);
        blow.damage.min(hp - body.hp)
    }
}
