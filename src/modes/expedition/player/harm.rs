//! Attacks that land on the ship, its repair, and its death.

use super::rulebook::{Cue, Party};
use super::{Player, warm};
use crate::math::{Vec2, ticks};
use crate::modes::Outcome;
use crate::modes::expedition::ledger::Cause;
use crate::modes::expedition::shots::Launch;
use crate::modes::expedition::tick::{Space, Tick};
use crate::modes::expedition::{Event, Shape, Shot};
use crate::pack::{Id, Moment, Stat};
use crate::sim::Hurt;
use crate::sim::built::Rig;

/// The share of a hull's radius that attacks can hit.
const HURT_SHARE: f32 = 0.65;
/// A second chance comes with this share of the hull, and this long to get clear.
const REVIVAL_HEALTH: f32 = 0.5;
const REVIVAL_TICKS: u32 = ticks(3.0);
/// The bow covers this much of the ship's front, as a cosine, and this far past its outline.
const BOW_COVER: f32 = 0.2;
const BOW_DEPTH: f32 = 14.0;

impl Player {
    /// An attack lands on the ship. `damage` is what it would do in the first sector at the lowest danger.
    pub fn hurt(&mut self, damage: f32, from: Vec2, cause: Cause, tick: &mut Tick) {
        if tick.is_over() {
            return;
        }
        let quirk = if let Cause::Elite(_, quirk) = cause { Some(quirk) } else { None };
        let (elite, quirk) = (quirk.is_some(), quirk.unwrap_or(Id::PLAIN));
        let enemy = match cause {
            Cause::Enemy(kind) | Cause::Elite(kind, _) => {
                let (radius, statuses) = (tick.pack[kind].radius, Default::default());
                Some(Party { kind, at: from, radius, elite, quirk, of_a_boss: false, statuses })
            }
            _ => None,
        };
        let cue = Cue { enemy, damage, ..self.cue(tick) };
        let share = self.ask(Moment::Hurting, &cue, tick).damage;
        let damage = self.wear(damage * tick.odds.ferocity * share, from, cause, tick);
        if damage > 0.0 && !self.rulebook.waiting_on(Moment::Hurt).is_empty() {
            self.rulebook.hurts.push(Cue { damage, ..cue });
        }
    }

    /// Damage that neither the odds nor any rule changes. Returns what the shield and the hull lost.
    pub fn wear(&mut self, damage: f32, from: Vec2, cause: Cause, tick: &mut Tick) -> f32 {
        let Hurt { shield, hull, .. } = self.world.hurt(damage, from);
        if shield + hull > 0.0 {
            tick.tell(if cause == Cause::Swarm {
                Event::Gnawed { hull }
            } else {
                Event::Hurt { from, shield, hull }
            });
            tick.ledger.last_harm = Some(cause);
        }
        shield + hull
    }

    /// Hurts the ship if it is inside an attack's shape. Returns whether it was.
    pub fn hurt_in(&mut self, shape: Shape, damage: f32, cause: Cause, tick: &mut Tick) -> bool {
        let is_inside = self.is_in(shape);
        if is_inside {
            let (Shape::Lane { from, .. }
            | Shape::Circle { center: from, .. }
            | Shape::Spawn { at: from, .. }) = shape;
            self.hurt(damage, from, cause, tick);
        }
        is_inside
    }

    /// Attacks must get well inside the ship's outline to count, so that a near miss is a miss.
    pub fn is_in(&self, shape: Shape) -> bool {
        let ship = self.ship();
        let gap = shape.gap_to(ship.position);
        let is_on_a_part = |rig: &Rig| rig.parts().any(|part| shape.gap_to(ship.to_world(part.offset)) < 0.0);
        (ship.rig().is_none() && gap < ship.hull_radius() * HURT_SHARE)
            || (gap < ship.radius() && ship.chassis().is_some_and(is_on_a_part))
    }

    /// What an enemy's shot is sent back as, if it has met the bow and a rule deflects it.
    pub fn deflect(&mut self, shot: &Shot, tick: &mut Tick) -> Option<Launch> {
        let ship = self.ship();
        let offset = shot.position - ship.position;
        if offset.length() > ship.radius() + BOW_DEPTH + shot.radius
            || offset.normalize_or_zero().dot(ship.velocity.normalize_or_zero()) <= BOW_COVER
        {
            return None;
        }
        let cue = Cue { at: shot.position, damage: shot.damage(), ..self.cue(tick) };
        let launch = self.ask(Moment::Incoming, &cue, tick).deflection?;
        Some(launch.at_speed(-shot.velocity.normalize_or_zero() * launch.velocity.x))
    }

    /// An enemy's beam heats the engine. With a ramjet that is outside heat, which cannot burn it out.
    pub fn scorch(&mut self, heat: f32) {
        if self.ramjet.is_some() { warm(&mut self.world, heat) } else { self.world.add_heat(heat) }
    }

    /// Something heavy throws the ship aside.
    pub fn throw(&mut self, velocity: Vec2) {
        self.world.ship.velocity = velocity;
    }

    /// Mends this share of the hull.
    pub fn repair(&mut self, share: f32) {
        self.world.heal(self.ship().stats().hp * share);
    }

    pub fn check_for_death(&mut self, space: &mut Space, tick: &mut Tick) {
        if self.ship().is_alive() || tick.is_over() {
            return;
        }
        if !self.script.is_deadly() {
            self.world.set_health(self.ship().stats().hp);
        } else if (self.revives_used as f32) < self.rating(Stat::Revives) {
            self.revives_used += 1;
            self.world.set_health(self.ship().stats().hp * REVIVAL_HEALTH);
            self.world.set_heat(0.0);
            self.world.ship.invulnerable_ticks = REVIVAL_TICKS;
            self.notice(Moment::Revive, space, tick);
            tick.tell(Event::Revived);
        } else {
            tick.ledger.end(Outcome::Lost, tick.now);
            tick.tell(Event::Died { at: self.ship().position, velocity: self.ship().velocity });
        }
    }
}
