//! A boss: one pool of hit points behind several bodies, one of which is a weak spot that wants a ram.

mod bodies;
mod moves;

use super::enemy::{Action, Stance};
use super::{Crowd, Enemy, Role};
use crate::math::{Vec2, ticks};
use crate::modes::expedition::ledger::Cause;
use crate::modes::expedition::player::Player;
use crate::modes::expedition::shots::Shots;
use crate::modes::expedition::tick::Tick;
use crate::modes::expedition::{Arena, Event, Shape, Telegraph};
use crate::pack::{BossKind, FightRules, Id, MOST_LIMBS, MOST_SHELLS, Move, Pack, Strike};
use moves::Fight;

/// Its place is marked for this long before it appears.
const ENTRANCE_TICKS: u32 = ticks(2.0);
/// A dash throws the ship out of its lane at this speed, so that it does not hit twice.
const THROW_SPEED: f32 = 260.0;

#[derive(Clone)]
pub struct Boss {
    pub kind: Id<BossKind>,
    /// From 0. It rises as each equal share of the hit points goes.
    pub phase: u8,
    pub position: Vec2,
    facing: Vec2,
    hp: f32,
    most_hp: f32,
    /// The move in hand, and how many have been made.
    current: Id<Move>,
    moves_made: usize,
    action: Action,
    is_stunned: bool,
    /// The places that a barrage is aimed at.
    marks: [Vec2; MOST_SHELLS],
    /// An angle that its ring, spiral, beams or weave turn by.
    spin: f32,
    limbs: [Vec2; MOST_LIMBS],
    weak_spot: Vec2,
    /// Ticks until the weak spot opens again.
    shut_ticks: u32,
    weak_spot_hits: u32,
    has_appeared: bool,
}

impl Boss {
    /// The share of its hit points that is left.
    pub fn health(&self) -> f32 {
        self.hp / self.most_hp
    }

    pub fn is_stunned(&self) -> bool {
        self.is_stunned
    }

    /// Whether its weak spot is open.
    pub fn is_open(&self) -> bool {
        self.shut_ticks == 0 && self.has_appeared
    }

    /// Where the weak spot is, while it is open.
    pub fn weak_spot(&self) -> Option<Vec2> {
        self.is_open().then_some(self.weak_spot)
    }

    /// Takes a blow on one of its bodies. Returns the damage, and how many hit points there were to lose.
    pub(super) fn take(&mut self, part: Role, damage: f32, is_ram: bool, rules: &FightRules) -> (f32, f32) {
        let is_weak = part == Role::WeakSpot && self.shut_ticks == 0;
        let share = match part {
            _ if is_weak && is_ram => rules.weak_spot_ram,
            _ if is_weak || is_ram => 1.0,
            Role::Limb(_) => rules.limb_share,
            _ => rules.body_share,
        };
        if is_weak && is_ram {
            self.shut_ticks = ticks(rules.shut);
            self.weak_spot_hits += 1;
        }
        let taken = self.hp.min(damage * share);
        self.hp -= taken;
        (damage * share, taken)
    }

    /// Puts one of its bodies where it holds it, and makes that show what it is doing.
    pub(super) fn carry(&self, part: &mut Enemy, pack: &Pack) {
        part.action = self.action;
        (part.position, part.facing) = match part.role {
            Role::WeakSpot => {
                part.action.stance = if self.shut_ticks == 0 { Stance::Strike } else { Stance::Roam };
                (self.weak_spot, (self.weak_spot - self.position).normalize_or(self.facing))
            }
            Role::Limb(index) => {
                (self.limbs[usize::from(index)], self.limb_facing(index.into(), &pack[self.kind]))
            }
            Role::Body | Role::Free => (self.position, self.facing),
        };
    }

    pub(super) fn touch(&self, part: Role, player: &mut Player, tick: &mut Tick) {
        let current = &tick.pack[self.current];
        if part == Role::Body
            && self.action.stance == Stance::Strike
            && matches!(current.does, Strike::Dash(_))
        {
            player.hurt(current.damage, self.position, Cause::Boss(self.kind), tick);
            let aside = self.facing.perp();
            let side = (player.ship().position - self.position).dot(aside);
            player.throw(aside * if side < 0.0 { -THROW_SPEED } else { THROW_SPEED });
        }
    }

    fn advance_phase(&mut self, tick: &mut Tick) {
        let phases = tick.pack[self.kind].phases.len().max(1);
        let phase = (((1.0 - self.health()) * phases as f32) as usize).min(phases - 1) as u8;
        if phase > self.phase {
            (self.phase, self.moves_made) = (phase, 0);
            tick.tell(Event::BossPhase(phase));
        }
    }
}

impl Crowd {
    pub fn boss(&self) -> Option<&Boss> {
        self.boss.as_ref()
    }

    /// Marks where a boss will appear, with `toughness` times its hit points and the share `health` of them left.
    pub fn call_boss(
        &mut self,
        kind: Id<BossKind>,
        position: Vec2,
        toughness: f32,
        health: f32,
        tick: &Tick,
    ) {
        let most_hp = tick.pack[kind].hp * toughness;
        self.boss = Some(Boss {
            kind,
            phase: 0,
            position,
            facing: Vec2::Y,
            hp: most_hp * health,
            most_hp,
            current: Id::PLAIN,
            moves_made: 0,
            action: Action::new(Stance::Roam, tick.now, ENTRANCE_TICKS),
            is_stunned: false,
            marks: [position; MOST_SHELLS],
            spin: 0.0,
            limbs: [position; MOST_LIMBS],
            weak_spot: position,
            shut_ticks: 0,
            weak_spot_hits: 0,
            has_appeared: false,
        });
    }

    /// Takes the boss away, if it is out of hit points.
    pub fn take_beaten_boss(&mut self) -> Option<Boss> {
        self.boss.take_if(|boss| boss.health() <= 0.0)
    }

    pub(super) fn move_boss(
        &mut self,
        player: &mut Player,
        shots: &mut Shots,
        arena: Option<Arena>,
        tick: &mut Tick,
    ) {
        let crowd = self.len();
        let (Some(boss), Some(arena)) = (&mut self.boss, arena) else { return };
        let (kind, ship) = (&tick.pack[boss.kind], player.ship().position);
        boss.shut_ticks = boss.shut_ticks.saturating_sub(1);
        if boss.has_appeared {
            boss.advance_phase(tick);
            Fight { boss, player, shots, arrivals: &mut self.arrivals, crowd, arena, tick }.make_moves();
            boss.travel(player.ship().position, arena, tick.pack);
            return boss.place_parts(tick.pack);
        }
        boss.facing = (ship - boss.position).normalize_or(Vec2::Y);
        boss.place_parts(tick.pack);
        if tick.now < boss.action.until {
            let shape = Shape::Spawn { at: boss.position, radius: kind.radius };
            return tick.facts.telegraphs.push(Telegraph { shape, progress: boss.action.progress(tick.now) });
        }
        (boss.has_appeared, boss.action) = (true, Action::new(Stance::Roam, tick.now, ticks(1.0)));
        tick.tell(Event::Spawned { at: boss.position });
        let (rules, limbs) = (&tick.pack.fights, boss.limbs);
        let limbs =
            (0..kind.limbs as u8).map(|index| (Role::Limb(index), rules.limb, limbs[usize::from(index)]));
        let trunk =
            [(Role::Body, rules.body, boss.position), (Role::WeakSpot, rules.weak_spot, boss.weak_spot)];
        for (role, part, at) in trunk.into_iter().chain(limbs) {
            let mut part = Enemy::new(self.next_id, part, at, ship, tick);
            (part.role, part.radius) = (role, if role == Role::Body { kind.radius } else { part.radius });
            self.add(part, tick);
        }
    }
}
