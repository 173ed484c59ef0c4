//! Everything in flight: the ship's shots, the enemy's, blasts and pickups. None is in the physics engine.

mod flight;
mod pickups;
mod shot;

pub(super) use pickups::Pickups;
pub use pickups::{Pickup, PickupKind};
pub(super) use shot::Launch;
pub use shot::Shot;

use super::crowd::{Blow, Crowd};
use super::ledger::Cause;
use super::player::Player;
use super::tick::{Space, Tick};
use super::{Arena, Event, Shape, Source};
use crate::math::{DT, Vec2};
use crate::pack::{Id, Projectile};
use crate::sim::World;
use crate::sim::grid::Probe;
use flight::Course;

/// Neither side has more shots in flight than this. Any more are not fired.
const MOST_SHOTS: usize = 8192;
/// How hard a blast throws an enemy of radius 10, in units/s.
const BLAST_SHOVE: f32 = 130.0;
/// An enemy's shot flies this far, in units, unless it is very slow.
const HOSTILE_RANGE: f32 = 900.0;

/// An explosion that is waiting for its turn in the tick, when the crowd's grid is up to date.
#[derive(Clone, Copy)]
struct Blast {
    radius: f32,
    /// Where it lands is the centre.
    blow: Blow,
}

#[derive(Clone)]
struct Blasts(Vec<Blast>);

impl Blasts {
    fn add(&mut self, at: Vec2, radius: f32, damage: f32, source: Source, tick: &mut Tick) {
        self.0.push(Blast { radius, blow: Blow::new(damage, source, at) });
        tick.tell(Event::Blast { at, radius, hostile: source == Source::Hazard });
    }
}

#[derive(Clone)]
pub(super) struct Shots {
    own: Vec<Shot>,
    /// Room for what lies in the way of each of those.
    ways: Vec<Probe>,
    hostile: Vec<Shot>,
    blasts: Blasts,
    /// Room for the enemies that a shot has found.
    found: Vec<u32>,
}

impl Shots {
    pub fn new(room: usize) -> Self {
        Self {
            own: Vec::with_capacity(room),
            ways: Vec::with_capacity(room),
            hostile: Vec::with_capacity(Space::USUAL_ROOM),
            blasts: Blasts(Vec::with_capacity(Space::USUAL_ROOM)),
            found: Vec::with_capacity(room),
        }
    }

    pub fn own(&self) -> &[Shot] {
        &self.own
    }

    pub fn hostile(&self) -> &[Shot] {
        &self.hostile
    }

    pub fn launch(&mut self, launch: Launch, tick: &Tick) {
        if self.own.len() < MOST_SHOTS {
            self.own.push(Shot::new(launch, tick));
        }
    }

    /// Fires one of the enemy's shots.
    pub fn shoot_at_ship(
        &mut self,
        kind: Id<Projectile>,
        at: Vec2,
        velocity: Vec2,
        damage: f32,
        cause: Cause,
        tick: &Tick,
    ) {
        if self.hostile.len() < MOST_SHOTS {
            let launch =
                Launch::new(kind, at, damage, Source::Hazard, HOSTILE_RANGE / velocity.length().max(150.0));
            self.hostile.push(Shot::new(launch.at_speed(velocity), tick).fired_by(cause));
        }
    }

    pub fn blast(&mut self, at: Vec2, radius: f32, damage: f32, source: Source, tick: &mut Tick) {
        self.blasts.add(at, radius, damage, source, tick);
    }

    /// Removes the enemy's shots from a circle.
    pub fn wipe(&mut self, center: Vec2, radius: f32) {
        self.hostile.retain(|shot| shot.position.distance(center) > radius);
    }

    pub fn clear_own(&mut self) {
        self.own.clear();
    }

    pub fn clear_hostile(&mut self) {
        self.hostile.clear();
    }

    #[inline(never)]
    pub fn move_own(&mut self, crowd: &mut Crowd, world: &World, arena: Option<Arena>, tick: &mut Tick) {
        self.look_ahead(crowd);
        let mut course =
            Course { crowd, world, arena, blasts: &mut self.blasts, found: &mut self.found, tick };
        let mut index = 0;
        while let Some(shot) = self.own.get_mut(index) {
            if course.fly(shot, &self.ways[index]) || shot.leave_remains(course.tick) {
                index += 1;
            } else {
                self.own.swap_remove(index);
                self.ways.swap_remove(index);
            }
        }
    }

    /// Finds what each shot may meet in this tick if it flies straight, as most do.
    #[inline(never)]
    fn look_ahead(&mut self, crowd: &mut Crowd) {
        self.ways.resize(self.own.len(), Probe::UNSIFTED);
        for (way, shot) in self.ways.iter_mut().zip(&self.own) {
            let half = shot.velocity * (DT / 2.0);
            // The slack is more than rounding can take away, anywhere that a ship can fly to.
            *way = Probe::new(shot.position + half, half.length_squared().sqrt() + shot.radius + 0.5);
        }
        crowd.sift(&mut self.ways);
    }

    pub fn move_hostile(&mut self, player: &mut Player, arena: Option<Arena>, tick: &mut Tick) {
        self.hostile.retain_mut(|shot| {
            shot.advance();
            if shot.has_expired(tick.now) || shot.is_stopped(player.world().terrain(), arena) {
                return false;
            }
            if let Some(returned) = player.deflect(shot, tick) {
                self.own.push(Shot::new(returned, tick));
                return false;
            }
            !shot.hit_ship(player, tick)
        });
    }

    /// Sets off the blasts that are waiting, the latest first. Returns whether there were any.
    pub fn set_off_blasts(&mut self, crowd: &mut Crowd, tick: &mut Tick) -> bool {
        let were_any = !self.blasts.0.is_empty();
        while let Some(Blast { radius, blow }) = self.blasts.0.pop() {
            crowd.find(Shape::Circle { center: blow.at, radius }, &mut self.found);
            for &index in &self.found {
                let outward = (crowd.enemies()[index as usize].position - blow.at).normalize_or_zero();
                crowd.strike(index as usize, Blow { shove: outward * BLAST_SHOVE, ..blow }, tick);
            }
        }
        were_any
    }
}
