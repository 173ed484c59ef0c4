//! A boss: one pool of hit points behind several bodies, one of which is a weak spot that wants a ram.

mod bodies;
mod moves;

use super::content::Move;
use super::enemy::{Action, Stance};
use super::log::Cause;
use super::{BossKind, Enemy, EnemyKind, Event, Expedition, Shape, Telegraph};
use crate::math::{Vec2, ticks};

/// Its place is marked for this long before it appears.
const ENTRANCE_TICKS: u32 = ticks(2.0);
/// A ram on the open weak spot does this many times its damage, and shuts it for a while.
const WEAK_SPOT_RAM: f32 = 5.0;
const SHUT_TICKS: u32 = ticks(2.0);
/// The share of weapon damage that gets through the body, and through a limb.
const BODY_SHARE: f32 = 0.5;
const LIMB_SHARE: f32 = 0.15;
const DASH_DAMAGE: f32 = 30.0;
const MOST_LIMBS: usize = 12;

#[derive(Clone)]
pub struct Boss {
    pub kind: BossKind,
    /// From 0 to 2. It rises as each third of the hit points goes.
    pub phase: u8,
    pub position: Vec2,
    facing: Vec2,
    hp: f32,
    most_hp: f32,
    /// The move in hand, and how many have been made.
    current: Move,
    moves_made: usize,
    action: Action,
    is_stunned: bool,
    /// The places that a barrage is aimed at.
    marks: [Vec2; 5],
    /// An angle that its ring, spiral, beams or weave turn by.
    spin: f32,
    limbs: [Vec2; MOST_LIMBS],
    weak_spot: Vec2,
    /// Ticks until the weak spot opens again.
    shut_ticks: u32,
    weak_spot_hits: u32,
    /// The id of its body in the crowd, once it has appeared. The weak spot and the limbs follow.
    first_id: Option<u32>,
}

impl Boss {
    pub(super) fn new(kind: BossKind, position: Vec2, toughness: f32, now: u32) -> Self {
        let hp = kind.row().hp * toughness;
        Self {
            kind,
            phase: 0,
            position,
            facing: Vec2::Y,
            hp,
            most_hp: hp,
            current: Move::Fan,
            moves_made: 0,
            action: Action::new(Stance::Roam, now, ENTRANCE_TICKS),
            is_stunned: false,
            marks: [position; 5],
            spin: 0.0,
            limbs: [position; MOST_LIMBS],
            weak_spot: position,
            shut_ticks: 0,
            weak_spot_hits: 0,
            first_id: None,
        }
    }

    /// The share of its hit points that is left.
    pub fn health(&self) -> f32 {
        self.hp / self.most_hp
    }

    pub fn is_stunned(&self) -> bool {
        self.is_stunned
    }

    /// Where the weak spot is, while it is open.
    pub fn weak_spot(&self) -> Option<Vec2> {
        (self.shut_ticks == 0 && self.first_id.is_some()).then_some(self.weak_spot)
    }

    pub(super) fn set_health(&mut self, share: f32) {
        self.hp = self.most_hp * share;
    }

    /// Takes a blow on one of its bodies. Returns the damage, and how many hit points there were to lose.
    pub(super) fn take(&mut self, part: EnemyKind, damage: f32, is_ram: bool) -> (f32, f32) {
        let is_weak = part == EnemyKind::WeakSpot && self.shut_ticks == 0;
        let share = match part {
            _ if is_weak && is_ram => WEAK_SPOT_RAM,
            _ if is_weak || is_ram => 1.0,
            EnemyKind::Limb => LIMB_SHARE,
            _ => BODY_SHARE,
        };
        if is_weak && is_ram {
            self.shut_ticks = SHUT_TICKS;
            self.weak_spot_hits += 1;
        }
        let taken = self.hp.min(damage * share);
        self.hp -= taken;
        (damage * share, taken)
    }

    fn is_dashing(&self) -> bool {
        self.action.stance == Stance::Strike && self.current.is_dash()
    }

    fn cause(&self) -> Cause {
        Cause::Boss(self.kind)
    }
}

impl Expedition {
    pub(super) fn move_boss(&mut self) {
        let (Some(mut boss), Some(arena)) = (self.boss.take(), self.voyage.arena) else { return };
        boss.shut_ticks = boss.shut_ticks.saturating_sub(1);
        if boss.first_id.is_none() {
            boss.facing = (self.ship().position - boss.position).normalize_or(Vec2::Y);
            boss.place_parts();
            self.make_entrance(&mut boss);
        } else {
            self.advance_phase(&mut boss);
            self.make_moves(&mut boss, arena);
            boss.travel(self.ship().position, arena);
            boss.place_parts();
        }
        self.boss = Some(boss);
    }

    fn make_entrance(&mut self, boss: &mut Boss) {
        let row = boss.kind.row();
        if self.now < boss.action.until {
            let shape = Shape::Spawn { at: boss.position, radius: row.radius };
            self.telegraphs.push(Telegraph { shape, progress: boss.action.progress(self.now) });
            return;
        }
        boss.first_id = Some(self.summon(EnemyKind::Boss, boss.position));
        self.crowd.enemies.last_mut().into_iter().for_each(|body| body.radius = row.radius);
        self.summon(EnemyKind::WeakSpot, boss.weak_spot);
        for &limb in &boss.limbs[..row.limbs] {
            self.summon(EnemyKind::Limb, limb);
        }
        boss.action = Action::new(Stance::Roam, self.now, ticks(1.0));
        self.events.push(Event::Spawned { at: boss.position });
    }

    fn advance_phase(&mut self, boss: &mut Boss) {
        let phase = (((1.0 - boss.health()) * 3.0) as u8).min(2);
        if phase > boss.phase {
            (boss.phase, boss.moves_made) = (phase, 0);
            self.events.push(Event::BossPhase(phase));
        }
    }

    /// Puts one of the boss's bodies where the boss holds it, and makes it show what the boss is doing.
    pub(super) fn carry_boss_part(&self, part: &mut Enemy) {
        let Some((boss, first_id)) = self.boss.as_ref().and_then(|boss| Some((boss, boss.first_id?))) else {
            return;
        };
        let outward = |from: Vec2, to: Vec2| (to - from).normalize_or(boss.facing);
        part.action = boss.action;
        (part.position, part.facing) = match part.id.wrapping_sub(first_id) as usize {
            0 => (boss.position, boss.facing),
            1 => {
                part.action.stance = if boss.shut_ticks == 0 { Stance::Strike } else { Stance::Roam };
                (boss.weak_spot, outward(boss.position, boss.weak_spot))
            }
            place => (boss.limbs[place - 2], boss.limb_facing(place - 2)),
        };
    }

    pub(super) fn touch_boss(&mut self, part: EnemyKind) {
        if let Some(boss) = self.boss.as_ref().filter(|boss| part == EnemyKind::Boss && boss.is_dashing()) {
            let (from, cause, throw) = (boss.position, boss.cause(), boss.facing.perp());
            self.hurt_ship(DASH_DAMAGE, from, cause);
            // It throws the ship out of its lane, so that one charge does not hit twice.
            let side = (self.ship().position - from).dot(throw);
            self.world.ship.velocity = throw * if side < 0.0 { -260.0 } else { 260.0 };
        }
    }
}
