//! A boss: one pool of hit points behind several bodies, one of which is a weak spot that wants a ram.

mod bodies;
mod moves;
mod wards;

use super::enemy::{Action, Stance};
use super::{Blow, Crowd, Enemy, Role};
use crate::math::{DT, Vec2, ticks};
use crate::modes::expedition::ledger::Cause;
use crate::modes::expedition::player::Player;
use crate::modes::expedition::shots::Shots;
use crate::modes::expedition::tick::Tick;
use crate::modes::expedition::{Arena, Event, REDLINE, Shape, Source, Telegraph};
use crate::pack::{BossKind, Id, MOST_LIMBS, MOST_SHELLS, Move, Opens, Pack, Strike};
use moves::Fight;

/// Its place is marked for this long before it appears.
const ENTRANCE_TICKS: u32 = ticks(2.0);
/// After a ram on its weak spot, nothing of it stands in the ship's way for this long.
const THROUGH_TICKS: u32 = ticks(1.2);
/// A cracked phase has this share of the boss's hit points left.
const SLIVER: f32 = 0.01;
/// A boss warms the engine up to here, where even one that runs cool can slam.
const WARMEST: f32 = REDLINE + 1.0;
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
    /// Whether any of its wards stands, and the phase in which they were last raised.
    is_warded: bool,
    warded_in: Option<u8>,
    has_appeared: bool,
    opens: Opens,
    /// Whether all but a ram on the weak spot has done what it can to this phase.
    is_cracked: bool,
    /// The craft's top speed at Mach 1, which a runner's is a multiple of.
    pace: f32,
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
        self.shut_ticks == 0
            && self.has_appeared
            && !self.is_warded
            && (self.is_stunned || self.opens != Opens::WhenStunned)
    }

    /// Whether a blow of this kind would count as a ram on its open weak spot.
    pub fn yields_to(&self, source: Source) -> bool {
        self.is_open() && if self.opens == Opens::ToASlam { source == Source::Slam } else { source.is_ram() }
    }

    pub fn is_cracked(&self) -> bool {
        self.is_cracked
    }

    pub fn facing(&self) -> Vec2 {
        self.facing
    }

    /// Where the weak spot is, while it is open.
    pub fn weak_spot(&self) -> Option<Vec2> {
        self.is_open().then_some(self.weak_spot)
    }

    /// Takes a blow on one of its bodies. Returns the damage, and how many hit points there were to lose.
    pub(super) fn take(&mut self, part: Role, blow: Blow, tick: &mut Tick) -> (f32, f32) {
        let (rules, finishes) = (&tick.pack.fights, part == Role::WeakSpot && self.yields_to(blow.source));
        let share = match part {
            _ if finishes => rules.weak_spot_ram,
            _ if blow.source.is_ram() => rules.body_ram,
            Role::WeakSpot if self.is_open() => 1.0,
            Role::Limb(_) => rules.limb_share,
            _ => rules.body_share,
        };
        if finishes {
            self.shut_ticks = ticks(rules.shut);
            self.weak_spot_hits += 1;
            if self.opens == Opens::WhenStunned {
                (self.is_stunned, self.action.until) =
                    (false, self.action.until.min(tick.now + THROUGH_TICKS));
            }
        }
        let taken = (blow.damage * share).min(self.at_stake(finishes, tick.pack));
        self.hp -= taken;
        let is_cracked = !finishes && tick.pack.cracks.is_some() && self.at_stake(false, tick.pack) < 1.0;
        if is_cracked && !std::mem::replace(&mut self.is_cracked, true) {
            tick.tell(Event::Cracked { at: self.position });
        }
        (if is_cracked { taken } else { blow.damage * share }, taken)
    }

    /// The most that one blow can take. Under rules with cracks that is one phase, and all of it only if it `finishes`.
    fn at_stake(&self, finishes: bool, pack: &Pack) -> f32 {
        if pack.cracks.is_none() {
            return self.hp;
        }
        let phases = pack[self.kind].phases.len().max(1) as f32;
        let end = 1.0 - f32::from(self.phase + 1) / phases + if finishes { -1e-4 } else { SLIVER / phases };
        (self.hp - self.most_hp * end).clamp(0.0, self.hp)
    }

    /// Puts one of its bodies where it holds it, and makes that show what it is doing.
    pub(super) fn carry(&self, part: &mut Enemy, pack: &Pack) {
        (part.action, part.cracked) = (self.action, self.is_cracked);
        (part.position, part.facing) = match part.role {
            Role::WeakSpot => {
                part.action.stance = if self.is_open() { Stance::Strike } else { Stance::Roam };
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
        let phase = (((1.0 - self.health()) * phases as f32) as usize).min(phases - 1).min(254) as u8;
        if phase > self.phase {
            (self.phase, self.moves_made, self.is_cracked) = (phase, 0, false);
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
        pace: f32,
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
            is_warded: false,
            warded_in: None,
            has_appeared: false,
            opens: tick.pack[kind].opens,
            is_cracked: false,
            pace,
        });
    }

    /// Lets the ship through the boss and its limbs for a moment.
    pub fn let_through(&mut self) {
        self.enemies
            .iter_mut()
            .filter(|enemy| enemy.is_boss_part())
            .for_each(|part| part.recoil.ignore(THROUGH_TICKS));
    }

    /// Takes the boss away, if it is out of hit points.
    pub fn take_beaten_boss(&mut self) -> Option<Boss> {
        self.boss.take_if(|boss| boss.health() <= 0.0)
    }

    #[inline(never)]
    pub(super) fn move_boss(
        &mut self,
        player: &mut Player,
        shots: &mut Shots,
        arena: Option<Arena>,
        tick: &mut Tick,
    ) {
        arena.inspect(|&arena| self.keep_wards(arena, player.ship().position, tick));
        let crowd = self.len();
        let (Some(boss), Some(arena)) = (&mut self.boss, arena) else { return };
        let (kind, ship) = (&tick.pack[boss.kind], player.ship().position);
        boss.shut_ticks = boss.shut_ticks.saturating_sub(1);
        if boss.has_appeared {
            let warmth = (kind.warms * DT).min(WARMEST - player.ship().heat());
            if warmth > 0.0 {
                player.scorch(warmth);
            }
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
        let limbs = (0..kind.limbs as u8).map(|index| {
            (Role::Limb(index), kind.limb.named().unwrap_or(rules.limb), limbs[usize::from(index)])
        });
        let trunk =
            [(Role::Body, rules.body, boss.position), (Role::WeakSpot, rules.weak_spot, boss.weak_spot)];
        for (role, part, at) in trunk.into_iter().chain(limbs) {
            let mut part = Enemy::new(self.next_id, part, at, ship, tick);
            part.role = role;
            part.radius = match role {
                Role::Body => kind.radius,
                Role::Limb(_) if let Some(radius) = kind.limb_radius => radius,
                _ => tick.pack[part.kind].radius,
            };
            self.add(part, tick);
        }
    }
}
