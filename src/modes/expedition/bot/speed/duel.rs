//! The course in a boss fight: gather speed while the weak spot is shut, and come at it from the side that it faces.

use super::course::{Course, Door};
use super::sight::sees;
use crate::math::{Vec2, direction, heading_of};
use crate::modes::expedition::{Arena, Boss, Expedition, REDLINE, Role};
use crate::pack::Opens;

#[derive(Clone, Default)]
pub(super) struct Duel {
    /// Whether it has broken off to climb on the river.
    is_climbing: bool,
    /// Whether it has had the boss in view since then, and so knows which way it faces.
    has_seen: bool,
}

impl Duel {
    pub fn course(&mut self, expedition: &Expedition, boss: &Boss, arena: Arena) -> Course {
        let (ship, kind) = (expedition.ship(), &expedition.pack()[boss.kind]);
        let parts = || expedition.enemies().iter().filter(|enemy| enemy.is_boss_part());
        let is_serpent = kind.body.has_spine();
        self.mind_the_pressure(expedition);
        if let Some(ward) = expedition.nearest_ward() {
            return Course::ramming(ward, ship);
        }
        let is_oncoming = boss.facing().dot((ship.position - boss.position).normalize_or_zero()) > 0.3;
        if kind.head_on && !(boss.is_open() && is_oncoming && sees(expedition, boss.position, 500.0)) {
            return upstream(expedition, arena);
        }
        let needs_slam = kind.opens == Opens::ToASlam;
        let is_cold = needs_slam && ship.heat() < REDLINE - 20.0;
        let weak_spot = parts().find(|part| part.role == Role::WeakSpot);
        let Some(weak_spot) = weak_spot.filter(|_| boss.is_stunned() || !(self.is_climbing || is_cold))
        else {
            self.has_seen = false;
            return lap(expedition, arena);
        };
        self.has_seen |= parts().any(|part| sees(expedition, part.position, part.radius));
        if !self.has_seen {
            // The arrow at the screen's edge says no more than where it is.
            return Course::toward(boss.position);
        }
        let limbs =
            parts().filter(|_| !is_serpent).map(|part| part.position.distance(boss.position) + part.radius);
        let girth = limbs.fold(kind.radius, f32::max);
        let top_speed = expedition.ramjet().map_or(ship.cap(), |ramjet| ramjet.top_speed());
        let is_ready = !needs_slam || ship.heat() > REDLINE - 3.0;
        if !(boss.is_open() && is_ready) {
            return if is_serpent {
                lap(expedition, arena)
            } else {
                Course { needs_slam, ..Course::round(ship, boss.position, girth + top_speed * 0.6) }
            };
        }
        let outward = (weak_spot.position - boss.position).normalize_or(Vec2::X);
        let is_ringed = girth > kind.radius * 3.0;
        let door = Door {
            centre: boss.position,
            berth: girth + top_speed * 0.35,
            outward,
            spin: if is_ringed { outward.perp_dot(weak_spot.motion()) / kind.radius } else { 0.0 },
            cone: if is_ringed && ship.position.distance(boss.position) > girth * 0.7 { 0.75 } else { 0.25 },
        };
        let ram = Course::ramming(weak_spot, ship);
        let wave = expedition.ramjet().filter(|_| needs_slam).map_or(0.0, |ramjet| ramjet.mouth(ship) * 0.6);
        Course { door: (!is_serpent).then_some(door), needs_slam, reach: ram.reach + wave, ..ram }
    }

    /// It breaks off two stages below its ceiling, and comes back when it is nearly there.
    fn mind_the_pressure(&mut self, expedition: &Expedition) {
        let Some(ramjet) = expedition.ramjet() else { return };
        let short = ramjet.mach.ceiling() as f32 - ramjet.mach.stage() as f32 - ramjet.mach.pressure();
        let has_time = expedition.seconds_to_storm().is_none_or(|seconds| seconds > 0.0);
        self.is_climbing = has_time && short > if self.is_climbing { 0.3 } else { 1.2 };
    }
}

/// Along the arena's river, against the way that a runner laps it.
fn upstream(expedition: &Expedition, arena: Arena) -> Course {
    let ship = expedition.ship().position;
    let heading = heading_of(ship - arena.center) - 0.5;
    let clear = expedition.storm().map_or(arena.radius, |storm| storm.radius.max(600.0));
    let ahead = arena.center + direction(heading) * arena.river_radius(heading).min(clear * 0.9);
    Course::toward(ship + (ahead - ship).normalize_or(Vec2::X) * 2000.0)
}

/// Round the arena, on its river if that is in view.
fn lap(expedition: &Expedition, arena: Arena) -> Course {
    let clear = expedition.storm().map_or(arena.radius, |storm| storm.radius);
    Course::by_river(expedition, Course::round(expedition.ship(), arena.center, clear.max(600.0) * 0.6).at)
}
