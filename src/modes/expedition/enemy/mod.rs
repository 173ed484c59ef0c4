//! Enemies, kept in one flat array. Their timers are moments, so an idle enemy costs no counting.

mod attacks;
mod corsair;
mod movement;

use super::content::Gait;
use super::director::ANNOUNCEMENT_TICKS;
use super::{EnemyKind, Event, Expedition, Shape, Source, Telegraph, USUAL_MOST_ENEMIES};
use crate::math::{DT, Vec2, progress, ticks};
use crate::sim::Contact;
use crate::sim::ram::Recoil;

pub(super) use attacks::HEAT_BEAM_HALF_WIDTH;
pub(super) use movement::swing;

/// An elite's size, hit points and damage, against others of its kind.
const ELITE_SIZE: f32 = 1.5;
const ELITE_HP: f32 = 6.0;
const ELITE_DAMAGE: f32 = 1.3;
/// An enemy shows a hit at most three times a second, since the client flashes it for each.
const FLINCH_GAP_TICKS: u32 = ticks(0.35);
const CHILL_TICKS: u32 = ticks(0.8);
/// Shoves and pulls are rated for an enemy of this radius; larger ones move less.
const FODDER_RADIUS: f32 = 10.0;
/// Hives and splitters release no more once the crowd is this large.
const MOST_RELEASED: usize = 900;

/// A crowd this large is put back in the grid's order this often, so that a tick reads memory in order.
const LARGE_CROWD: usize = 600;
const REORDER_TICKS: u32 = 16;

/// Where an enemy or a boss is in its attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stance {
    Roam,
    WindUp,
    Strike,
    /// Fixed to the ship's hull.
    Cling,
}

/// A stance, and the ticks at which it began and ends. Roaming "ends" when the next attack may begin.
#[derive(Clone, Copy, Debug)]
pub(super) struct Action {
    pub stance: Stance,
    pub since: u32,
    pub until: u32,
}

impl Action {
    pub fn new(stance: Stance, now: u32, ticks: u32) -> Self {
        Self { stance, since: now, until: now + ticks }
    }

    pub fn progress(self, now: u32) -> f32 {
        (now.saturating_sub(self.since) as f32 / (self.until - self.since).max(1) as f32).min(1.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Enemy {
    pub id: u32,
    pub kind: EnemyKind,
    pub elite: bool,
    pub position: Vec2,
    pub previous: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    pub radius: f32,
    pub(super) hp: f32,
    pub(super) most_hp: f32,
    pub(super) action: Action,
    velocity: Vec2,
    recoil: Recoil,
    /// What its attack is aimed at: a place, or for a leech its hold on the hull.
    aim: Vec2,
    born: u32,
    hit_at: Option<std::num::NonZeroU32>,
    chilled_until: u32,
}

impl Enemy {
    /// The share of its hit points that is left.
    pub fn health(&self) -> f32 {
        (self.hp / self.most_hp).max(0.0)
    }

    pub fn hp(&self) -> f32 {
        self.hp
    }

    pub fn age(&self, now: u32) -> u32 {
        now - self.born
    }

    /// The ticks since it last flinched from a hit, or `u32::MAX`.
    pub fn hit_age(&self, now: u32) -> u32 {
        self.hit_at.map_or(u32::MAX, |tick| now - tick.get())
    }

    /// How far it is through the wind-up of an attack, from 0 to 1; 0 when it is not winding up.
    pub fn wind_up(&self, now: u32) -> f32 {
        if self.action.stance == Stance::WindUp { self.action.progress(now).max(0.01) } else { 0.0 }
    }

    pub fn is_striking(&self) -> bool {
        matches!(self.action.stance, Stance::Strike | Stance::Cling)
    }

    pub fn is_chilled(&self, now: u32) -> bool {
        now < self.chilled_until
    }

    /// How fast it moved in the last tick.
    pub fn motion(&self) -> Vec2 {
        (self.position - self.previous) / DT
    }

    /// Whether the ship can touch it.
    pub(super) fn is_solid(&self) -> bool {
        self.recoil.is_solid() && self.action.stance != Stance::Cling
    }

    /// Loses hit points, and returns how many it had to lose.
    pub(super) fn take(&mut self, damage: f32) -> f32 {
        let taken = damage.min(self.hp);
        self.hp -= damage;
        taken
    }

    pub(super) fn flinch(&mut self, shove: Vec2, now: u32) {
        if self.hit_age(now) >= FLINCH_GAP_TICKS {
            self.hit_at = now.try_into().ok();
        }
        self.recoil.velocity += shove * self.lightness();
    }

    pub(super) fn bounce_off(&mut self, contact: &Contact) {
        self.recoil.take(contact);
        if !self.kind.is_boss_part() {
            self.position += contact.push;
        }
    }

    pub(super) fn drag_toward(&mut self, center: Vec2, speed: f32) {
        if !self.kind.is_boss_part() {
            self.position += (center - self.position).clamp_length_max(speed * self.lightness() * DT);
        }
    }

    pub(super) fn chill(&mut self, now: u32) {
        self.chilled_until = now + CHILL_TICKS;
    }

    /// Jumps to a place out of sight. What cannot move by itself is dropped instead.
    pub(super) fn come_round(&mut self, at: Vec2) {
        (self.position, self.previous, self.action.stance) = (at, at, Stance::Roam);
        if self.kind.row().gait == Gait::Drift {
            self.hp = 0.0;
        }
    }

    pub(super) fn death(&self, source: Source) -> Event {
        let Self { position: at, kind, radius, elite, .. } = *self;
        Event::Kill { at, velocity: self.velocity + self.recoil.velocity, kind, radius, elite, source }
    }

    fn lightness(&self) -> f32 {
        (FODDER_RADIUS / self.radius).min(1.0)
    }

    fn damage(&self) -> f32 {
        self.kind.row().damage * if self.elite { ELITE_DAMAGE } else { 1.0 }
    }
}

/// An enemy that is about to appear.
#[derive(Clone)]
struct Arrival {
    kind: EnemyKind,
    at: Vec2,
    due: u32,
    is_announced: bool,
}

#[derive(Clone)]
pub(super) struct Crowd {
    pub enemies: Vec<Enemy>,
    /// Room to reorder them in.
    spare: Vec<Enemy>,
    arrivals: Vec<Arrival>,
    next_id: u32,
    /// For each kind, the tick from which one of them may start an attack.
    next_attack: [u32; EnemyKind::ALL.len()],
    /// The places in the crowd of those that mend others, as of this tick's move.
    menders: Vec<u32>,
    corsair: Option<corsair::Corsair>,
}

impl Crowd {
    pub fn with_capacity(room: usize) -> Self {
        Self {
            enemies: Vec::with_capacity(room),
            spare: Vec::with_capacity(room),
            arrivals: Vec::with_capacity(USUAL_MOST_ENEMIES),
            next_id: 0,
            next_attack: [0; EnemyKind::ALL.len()],
            menders: Vec::with_capacity(USUAL_MOST_ENEMIES),
            corsair: None,
        }
    }

    /// How many enemies there are, with those that are about to appear.
    pub fn len(&self) -> usize {
        self.enemies.len() + self.arrivals.len()
    }

    /// Marks a place where an enemy will appear at the tick `due`.
    pub fn expect(&mut self, kind: EnemyKind, at: Vec2, due: u32) {
        self.arrivals.push(Arrival { kind, at, due, is_announced: true });
    }
}

impl Expedition {
    /// Puts an enemy into the world at once, and returns its id.
    pub fn summon(&mut self, kind: EnemyKind, at: Vec2) -> u32 {
        let (row, id) = (kind.row(), self.crowd.next_id);
        let hp = row.hp * if row.is_fodder { self.toughness().sqrt() } else { self.toughness() };
        self.crowd.next_id = id.wrapping_add(1);
        self.crowd.enemies.push(Enemy {
            id,
            kind,
            elite: false,
            position: at,
            previous: at,
            facing: (self.ship().position - at).normalize_or(Vec2::Y),
            radius: row.radius,
            hp,
            most_hp: hp,
            action: Action::new(Stance::Roam, self.now, row.wind_up),
            velocity: Vec2::ZERO,
            recoil: Recoil::spawned(),
            aim: Vec2::ZERO,
            born: self.now,
            hit_at: None,
            chilled_until: 0,
        });
        id
    }

    /// Summons a larger and tougher enemy, which attacks more often and drops a crate.
    pub fn summon_elite(&mut self, kind: EnemyKind, at: Vec2) -> u32 {
        let id = self.summon(kind, at);
        if let Some(enemy) = self.crowd.enemies.last_mut() {
            (enemy.elite, enemy.radius) = (true, enemy.radius * ELITE_SIZE);
            (enemy.hp, enemy.most_hp) = (enemy.hp * ELITE_HP, enemy.hp * ELITE_HP);
        }
        if kind == EnemyKind::Corsair {
            self.build_corsair();
        }
        id
    }

    /// Enemies come out of another at the start of the next tick.
    pub(super) fn release(&mut self, kind: EnemyKind, count: u32, parent: &Enemy) {
        let count = if parent.elite { count * 2 } else { count };
        for _ in 0..if self.crowd.len() < MOST_RELEASED { count } else { 0 } {
            let at = parent.position + self.random.direction() * parent.radius;
            self.crowd.arrivals.push(Arrival { kind, at, due: self.now, is_announced: false });
        }
    }

    pub(super) fn admit_arrivals(&mut self) {
        let mut arrivals = std::mem::take(&mut self.crowd.arrivals);
        arrivals.retain(|&Arrival { kind, at, due, is_announced }| {
            if self.now < due {
                let progress = progress(ANNOUNCEMENT_TICKS as f32, 0.0, (due - self.now) as f32);
                self.telegraphs
                    .push(Telegraph { shape: Shape::Spawn { at, radius: kind.radius() }, progress });
                return true;
            }
            self.summon(kind, at);
            self.events.extend(is_announced.then_some(Event::Spawned { at }));
            false
        });
        self.crowd.arrivals = arrivals;
    }

    pub(super) fn clear_the_dead(&mut self) {
        self.crowd.corsair.take_if(|corsair| !corsair.rig.is_alive());
        let Crowd { enemies, spare, .. } = &mut self.crowd;
        if enemies.len() >= LARGE_CROWD && self.now.is_multiple_of(REORDER_TICKS) {
            spare.clear();
            spare.extend(self.grid.order().map(|index| enemies[index]));
            std::mem::swap(enemies, spare);
        }
        for index in (0..enemies.len()).rev() {
            if enemies[index].hp <= 0.0 {
                enemies.swap_remove(index);
            }
        }
    }

    /// Destroys every enemy and enemy shot, for no reward.
    pub(super) fn dismiss_enemies(&mut self) {
        self.events.extend(self.crowd.enemies.drain(..).map(|enemy| enemy.death(Source::Hazard)));
        self.crowd.arrivals.clear();
        self.crowd.corsair = None;
        self.hostile_shots.clear();
        self.telegraphs.clear();
    }
}
