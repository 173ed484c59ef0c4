//! How enemies move: their gaits, and jostling with each other and with rock. This is the hot loop.
//!
//! Its functions are kept from being inlined into the tick, where a browser would optimise them late and poorly.

use std::f32::consts::TAU;

use super::attacks::Assault;
use super::enemy::Stance;
use super::{Crowd, Enemy};
use crate::math::{DT, Vec2, along_curve};
use crate::modes::expedition::player::Player;
use crate::modes::expedition::shots::Shots;
use crate::modes::expedition::tick::Tick;
use crate::modes::expedition::{Arena, Glow, GlowKind, Shape};
use crate::pack::{EnemyKind, Gait, Id};
use crate::sim::Terrain;

/// The share of the way to its wanted velocity that an enemy gets each tick.
const AGILITY: f32 = 0.06;
/// How fast a plodding enemy turns, in radians a second.
const PLOD_TURN: f32 = 0.85;
/// Beyond this distance, chasers lead the ship by different amounts, which fans a pack out.
const LEAD_DISTANCE: f32 = 220.0;
/// Those amounts, in seconds.
const LEADS: [f32; 4] = [0.0, 0.3, 2.0 * 0.3, 3.0 * 0.3];
/// A stampede is moved this many at a time.
const RANK: usize = 64;
const CHILLED_PACE: f32 = 0.4;
/// The share of a jostle that an enemy keeps as velocity. It relieves the pressure inside a crowd.
const JOSTLE_KEPT: f32 = 0.3;
/// A hunter keeps this far to the side of the ship's way, and can fly this many times as fast as the ship.
const HUNT_ASIDE: f32 = 170.0;
const HUNT_MARGIN: f32 = 1.4;
/// What flees does so from a ship that is this many seconds away at its top speed.
const FLEE_SECONDS: f32 = 0.75;
const MEND_REACH: f32 = 150.0;
const MOST_MENDED: usize = 5;
/// The share of an enemy's hit points that a mender restores each second.
const MEND_RATE: f32 = 0.8;

/// What enemies know about the ship.
struct Quarry {
    position: Vec2,
    velocity: Vec2,
    /// How far ahead of it a chaser aims, for each of [`LEADS`].
    leads: [Vec2; 4],
    /// How fast its course is turning, in radians a second.
    curve: f32,
    /// The speed of a straight burn at its stage.
    top_speed: f32,
    now: u32,
}

/// A vector's direction and length. It is never asked to be exact, so a tiny length stands in for zero.
#[inline]
fn unit_and_length(vector: Vec2) -> (Vec2, f32) {
    let length = (vector.length_squared() + 1e-6).sqrt();
    (vector * (1.0 / length), length)
}

impl Enemy {
    /// Whether it is fixed to nothing.
    #[inline(always)]
    fn is_loose(&self) -> bool {
        self.action.stance != Stance::Cling && !self.is_boss_part() && self.berth.is_none()
    }

    #[cold]
    #[inline(never)]
    fn leave_rock(&mut self, terrain: &Terrain) {
        if let Some(push) = terrain.push_out(self.position, self.radius) {
            self.position += push;
        }
    }

    #[inline(always)]
    fn face_quarry(&mut self, quarry: &Quarry) {
        let mut to_ship = quarry.position - self.position;
        if to_ship.length_squared() > LEAD_DISTANCE * LEAD_DISTANCE {
            to_ship += quarry.leads[self.id as usize % LEADS.len()];
        }
        self.facing = unit_and_length(to_ship).0;
    }

    #[inline(always)]
    fn steer(&mut self, wanted: Vec2) {
        self.velocity += (wanted - self.velocity) * AGILITY;
    }

    /// Steers by its gait at `speed`.
    fn roam(&mut self, gait: &Gait, speed: f32, quarry: &Quarry) {
        let wanted = match *gait {
            Gait::Chase => {
                self.face_quarry(quarry);
                self.facing
            }
            Gait::Hunt(lead) => return self.hunt(lead, speed, quarry),
            Gait::Flee(share) => return self.flee(share, quarry),
            Gait::Coast => {
                if self.velocity.length_squared() > 100.0 {
                    self.facing = self.velocity.normalize();
                }
                return;
            }
            _ => self.manoeuvre(gait, quarry),
        };
        self.steer(wanted * speed);
    }

    /// Takes station ahead of the ship and to one side, on the ship's curve.
    #[inline(never)]
    fn hunt(&mut self, lead: f32, speed: f32, quarry: &Quarry) {
        let side = if self.id.is_multiple_of(2) { HUNT_ASIDE } else { -HUNT_ASIDE };
        let ahead = quarry.position + along_curve(quarry.velocity, quarry.curve, lead);
        let station = ahead + quarry.velocity.perp().normalize_or(Vec2::X) * side;
        let fastest = speed.max(quarry.velocity.length() * HUNT_MARGIN);
        let wanted = (quarry.velocity + (station - self.position) * 2.5).clamp_length_max(fastest);
        self.steer(wanted);
        self.facing = self.velocity.normalize_or(self.facing);
    }

    /// Weaves on ahead of a ship that is close behind it, and otherwise waits.
    #[inline(never)]
    fn flee(&mut self, share: f32, quarry: &Quarry) {
        let (toward, distance) = unit_and_length(quarry.position - self.position);
        let course = quarry.velocity.normalize_or(-toward);
        let is_chased = distance < quarry.top_speed * FLEE_SECONDS && course.dot(toward) < 0.0;
        let way =
            (course * 2.0 - toward + course.perp() * self.swaying(2.5, quarry.now)).normalize_or(course);
        let wanted = if is_chased { way * quarry.top_speed * share } else { Vec2::ZERO };
        self.steer(wanted);
        self.facing = if is_chased { way } else { self.facing };
    }

    /// From −1 to 1 and back in so many seconds. Each of a rank lags the one before, so a wave runs down it.
    fn swaying(&self, seconds: f32, now: u32) -> f32 {
        libm::cosf(self.age(now) as f32 * DT / seconds * TAU + (self.id % 63) as f32 * 0.3)
    }

    /// Turns the enemy, and returns the way that it wants to go.
    #[inline(never)]
    fn manoeuvre(&mut self, gait: &Gait, quarry: &Quarry) -> Vec2 {
        let (toward, distance) = unit_and_length(quarry.position - self.position);
        let side = if self.id.is_multiple_of(2) { 1.0 } else { -1.0 };
        let closing = |kept: f32| toward * ((distance - kept) / 60.0).clamp(-1.0, 1.0);
        let (facing, wanted) = match *gait {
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
            Gait::March => (self.facing, self.facing),
            Gait::Sway(seconds) => (self.facing, self.facing.perp() * self.swaying(seconds, quarry.now)),
            Gait::Drift | Gait::Hunt(_) | Gait::Coast | Gait::Flee(_) => (self.facing, Vec2::ZERO),
        };
        self.facing = facing;
        wanted
    }
}

/// Moves the enemies at the head of a list for as long as they have nothing to do but chase, and returns how many did.
/// Most of a large crowd is like that, and a loop with no call in it keeps all that it needs in registers.
#[inline(never)]
fn stampede(
    enemies: &mut [Enemy],
    id: Id<EnemyKind>,
    kind: &EnemyKind,
    haste: f32,
    quarry: &Quarry,
) -> usize {
    let (speed, range) = (kind.speed * haste, kind.range * kind.range);
    let only_chases = |enemy: &Enemy| {
        enemy.kind == id
            && enemy.action.stance as u8 | u8::from(enemy.elite) == 0
            && !enemy.is_boss_part()
            && !enemy.is_chilled(quarry.now)
            && quarry.position.distance_squared(enemy.position) >= range
    };
    let mut count = 0;
    // Two short loops are quicker than one, in which each step would wait for a square root.
    for rank in enemies.chunks_mut(RANK) {
        let mut chasers = 0;
        while let Some(enemy) = rank.get_mut(chasers).filter(|enemy| only_chases(enemy)) {
            enemy.face_quarry(quarry);
            chasers += 1;
        }
        for enemy in &mut rank[..chasers] {
            enemy.previous = enemy.position;
            let recoil = enemy.recoil.advance();
            enemy.steer(enemy.facing * speed);
            enemy.position += enemy.velocity * DT + recoil;
        }
        count += chasers;
        if chasers < RANK {
            break;
        }
    }
    count
}

/// A unit vector, turned toward another by about `radians` at most.
pub(super) fn swing(from: Vec2, to: Vec2, radians: f32) -> Vec2 {
    let across = from.perp_dot(to);
    let turn =
        if from.dot(to) > 0.0 { across.clamp(-radians, radians) } else { radians.copysign(across + 0.0) };
    (from + from.perp() * turn).normalize_or(to)
}

impl Crowd {
    /// Moves the boss and every enemy, and lets them attack.
    #[inline(never)]
    pub fn act(&mut self, player: &mut Player, shots: &mut Shots, arena: Option<Arena>, tick: &mut Tick) {
        self.move_boss(player, shots, arena, tick);
        let quarry = &Quarry {
            position: player.ship().position,
            velocity: player.ship().velocity,
            leads: LEADS.map(|seconds| player.ship().velocity * seconds),
            curve: player.curve(),
            top_speed: player.ramjet().map_or(player.ship().cap(), |ramjet| ramjet.top_speed()),
            now: tick.now,
        };
        let (pack, now, haste) = (tick.pack, tick.now, tick.odds.haste);
        let Self { enemies, turns, arrivals, rigs, vessels, boss, menders, .. } = self;
        let mut assault =
            Assault { player, shots, tick, turns, arrivals, rigs, vessels, crowd: enemies.len() };
        menders.clear();
        let mut next = 0;
        while let Some(enemy) = enemies.get_mut(next) {
            let (index, id, kind) = (next, enemy.kind, &pack[enemy.kind]);
            next += 1;
            enemy.previous = enemy.position;
            let recoil = enemy.recoil.advance();
            if enemy.is_boss_part() {
                boss.iter().for_each(|boss| boss.carry(enemy, pack));
                continue;
            }
            if enemy.action.stance == Stance::Roam {
                let pace = if enemy.is_chilled(now) { CHILLED_PACE } else { haste };
                let own = if enemy.elite { pack[enemy.quirk].gait.as_ref() } else { None };
                enemy.roam(own.unwrap_or(&kind.gait), kind.speed * pace, quarry);
                if enemy.position.distance_squared(quarry.position) < kind.range * kind.range {
                    assault.consider(enemy, kind);
                }
            } else {
                assault.press(enemy, kind);
            }
            enemy.position += enemy.velocity * DT + recoil;
            if kind.mends {
                menders.push(index as u32);
            } else if matches!(kind.gait, Gait::Chase) {
                next += stampede(&mut enemies[next..], id, kind, haste, quarry);
            }
        }
        self.rigs.throttle(&mut self.enemies, player.ship().position, tick);
        self.sail(player, arena, tick);
    }

    /// Rebuilds the grid, and moves enemies out of each other, out of rock and back inside an arena.
    #[inline(never)]
    pub fn jostle(&mut self, terrain: &Terrain, arena: Option<Arena>) {
        self.grid.rebuild(self.enemies.iter().map(|enemy| (enemy.position, enemy.radius)));
        self.grid.jostle();
        self.take_places(terrain, arena);
    }

    #[inline(never)]
    fn take_places(&mut self, terrain: &Terrain, arena: Option<Arena>) {
        let is_near_rock = terrain.rough_test();
        for (enemy, jostled) in self.enemies.iter_mut().zip(self.grid.centers()) {
            // One that is attacking holds its ground, so that its warning stays true.
            if enemy.action.stance == Stance::Roam && enemy.is_loose() {
                enemy.velocity += (jostled - enemy.position) * (JOSTLE_KEPT / DT);
                enemy.position = jostled;
            }
            if is_near_rock(enemy.position, enemy.radius) && enemy.is_loose() {
                enemy.leave_rock(terrain);
            }
        }
        if let Some(arena) = arena {
            for enemy in self.enemies.iter_mut().filter(|enemy| enemy.is_loose()) {
                enemy.position = arena.confine(enemy.position, enemy.radius);
            }
        }
    }

    pub fn mend(&mut self, tick: &mut Tick) {
        for place in 0..self.menders.len() {
            let mender = self.enemies[self.menders[place] as usize];
            self.gather(Shape::Circle { center: mender.position, radius: MEND_REACH }, &|other| {
                let kind = &tick.pack[other.kind];
                other.hp < other.most_hp && !kind.mends && kind.scrap > 0.0 && !other.elite
            });
            for &index in self.found.iter().take(MOST_MENDED) {
                let patient = &mut self.enemies[index as usize];
                patient.hp = patient.most_hp.min(patient.hp + patient.most_hp * MEND_RATE * DT);
                let step = mender.position - mender.previous;
                let beam = Glow::new(GlowKind::MendBeam, mender.position, patient.position, 2.0, step);
                tick.facts.glows.push(Glow { previous_to: patient.previous, ..beam });
            }
        }
    }
}
