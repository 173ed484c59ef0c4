//! How enemies attack. Every attack is a wind-up that the player can see, a strike, and a rest.

use super::arrivals::Arrivals;
use super::enemy::{Action, Stance};
use super::gunnery::{HEAT_BEAM_HALF_WIDTH, Harm};
use super::movement::swing;
use super::rigs::Rigs;
use super::{Crowd, Enemy};
use crate::math::{DT, Vec2, direction, ticks};
use crate::modes::expedition::ledger::Cause;
use crate::modes::expedition::player::Player;
use crate::modes::expedition::shots::Shots;
use crate::modes::expedition::tick::Tick;
use crate::modes::expedition::{Event, Glow, GlowKind, Shape, Source, Telegraph};
use crate::pack::{Attack, EnemyKind, Fence, Gait, Gun};

const SNIPE_LENGTH: f32 = 760.0;
/// How fast a heat beam follows the ship, in radians a second.
const HEAT_BEAM_TURN: f32 = 0.55;
/// What clings hurts in pulses this far apart. It lets go after this long, and dies of this much heat.
const PULSE_TICKS: u32 = ticks(0.5);
const CLING_TICKS: u32 = ticks(5.0);
const SCALDING_HEAT: f32 = 70.0;
/// The share of its velocity that an enemy keeps each tick while it winds up.
const BRAKING: f32 = 0.8;
/// What explodes does this many times its damage to other enemies.
const DAMAGE_TO_ENEMIES: f32 = 3.0;
/// A salvo's volleys are this far apart, and its shots this much faster than their gun's speed.
const VOLLEY_TICKS: u32 = 16;
const SALVO_PACE: f32 = 1.5;
/// A fence's beams begin this far outside its body, in units, so that a ram on it is not cut.
const HUB_GAP: f32 = 45.0;
/// No attack lets out more enemies once the crowd is this large.
pub(super) const MOST_ENEMIES: usize = 4096;

/// All that an enemy's attack may touch.
pub(super) struct Assault<'a, 't> {
    pub player: &'a mut Player,
    pub shots: &'a mut Shots,
    pub tick: &'a mut Tick<'t>,
    pub turns: &'a mut [u32],
    pub arrivals: &'a mut Arrivals,
    pub rigs: &'a Rigs,
    pub vessels: &'a super::vessels::Vessels,
    /// How many enemies there are.
    pub crowd: usize,
}

impl Enemy {
    fn harm(&self, kind: &EnemyKind) -> Harm {
        let cause = if self.elite { Cause::Elite(self.kind, self.quirk) } else { Cause::Enemy(self.kind) };
        Harm { damage: self.damage(kind), cause }
    }

    fn hurt(&self, kind: &EnemyKind, player: &mut Player, tick: &mut Tick) {
        player.hurt(self.damage(kind), self.position, self.harm(kind).cause, tick);
    }

    fn rest(&mut self, kind: &EnemyKind, now: u32) {
        self.action = Action::new(Stance::Roam, now, ticks(kind.rest) / if self.elite { 2 } else { 1 });
        self.velocity *= 0.3;
    }

    /// The area that its coming attack will cover, if it has one.
    fn threat(&self, kind: &EnemyKind) -> Option<Shape> {
        let (from, size) = (self.position, self.radius / kind.radius);
        let lane =
            |length: f32, half_width| Some(Shape::Lane { from, to: from + self.facing * length, half_width });
        match kind.attack {
            Attack::Lunge(speed) | Attack::Latch(speed) => {
                lane(speed * ticks(kind.strike) as f32 * DT, self.radius)
            }
            Attack::Snipe(_) => lane(SNIPE_LENGTH, 4.0),
            Attack::Salvo(_) => lane(kind.range, self.radius),
            Attack::HeatBeam(length) => lane(length, HEAT_BEAM_HALF_WIDTH),
            Attack::Burst(radius) | Attack::Explode(radius) => {
                Some(Shape::Circle { center: from, radius: radius * size })
            }
            Attack::Lob(radius) => Some(Shape::Circle { center: self.aim, radius: radius * size }),
            Attack::Fence(Fence { length, .. }) => {
                let arm = self.facing.perp() * length * size;
                Some(Shape::Lane { from: from - arm, to: from + arm, half_width: 4.0 })
            }
            Attack::None | Attack::Fan(_) | Attack::Spikes | Attack::Release(_) => None,
        }
    }
}

impl Assault<'_, '_> {
    /// Starts a wind-up, if the enemy has rested and it is its kind's turn.
    pub fn consider(&mut self, enemy: &mut Enemy, kind: &EnemyKind) {
        let (now, turn) = (self.tick.now, &mut self.turns[self.tick.pack.ordinal(enemy.kind)]);
        if (now < *turn && !enemy.elite)
            || now < enemy.action.until
            || enemy.is_chilled(now)
            || self.tick.is_over()
        {
            return;
        }
        let to_ship = self.player.ship().position - enemy.position;
        if kind.gait == Gait::Plod && enemy.facing.dot(to_ship.normalize_or_zero()) < 0.9 {
            return;
        }
        *turn = now + (ticks(kind.spacing) as f32 / self.tick.odds.aggression) as u32;
        enemy.action = Action::new(Stance::WindUp, now, ticks(kind.wind_up));
        self.take_aim(enemy, kind);
        self.tick.tell(Event::WindUp { at: enemy.position, kind: enemy.kind });
    }

    /// Aims at where the ship will be if it holds its course. The aim is then fixed, so turning beats it.
    fn take_aim(&self, enemy: &mut Enemy, kind: &EnemyKind) {
        let ship = self.player.ship();
        let at_strike = ship.position + ship.velocity * (ticks(kind.wind_up) as f32 * DT);
        let after_flight =
            |speed: f32| at_strike + ship.velocity * (at_strike.distance(enemy.position) / speed).min(0.6);
        enemy.aim = match kind.attack {
            _ if matches!(kind.gait, Gait::Hunt(_)) => self.player.foresee(kind.wind_up),
            Attack::Lunge(speed) | Attack::Latch(speed) => ship.position.lerp(after_flight(speed), 0.7),
            Attack::Snipe(Gun { speed, .. }) => after_flight(speed),
            _ => at_strike,
        };
        if kind.gait != Gait::Plod {
            enemy.facing = (enemy.aim - enemy.position).normalize_or(enemy.facing);
        }
    }

    /// Carries on with an attack that has begun.
    #[inline(never)]
    pub fn press(&mut self, enemy: &mut Enemy, kind: &EnemyKind) {
        let now = self.tick.now;
        let is_due = now >= enemy.action.until;
        match enemy.action.stance {
            Stance::WindUp if is_due => {
                enemy.action = Action::new(Stance::Strike, now, ticks(kind.strike));
                self.begin_strike(enemy, kind);
            }
            Stance::WindUp => {
                enemy.velocity *= BRAKING;
                let progress = enemy.action.progress(now);
                if enemy.berth.is_some() && matches!(kind.attack, Attack::Salvo(_)) {
                    let reach = enemy.facing * kind.range;
                    let lane = |from| Shape::Lane { from, to: from + reach, half_width: 6.0 };
                    let lanes =
                        self.vessels.guns(enemy).map(|gun| Telegraph { shape: lane(gun.at), progress });
                    return self.tick.facts.telegraphs.extend(lanes);
                }
                self.tick
                    .facts
                    .telegraphs
                    .extend(enemy.threat(kind).map(|shape| Telegraph { shape, progress }));
            }
            _ if is_due => enemy.rest(kind, now),
            Stance::Cling => self.cling(enemy, kind),
            _ => self.sustain_strike(enemy, kind),
        }
    }

    fn begin_strike(&mut self, enemy: &mut Enemy, kind: &EnemyKind) {
        let (at, harm) = (enemy.position, enemy.harm(kind));
        match &kind.attack {
            Attack::Lunge(speed) | Attack::Latch(speed) => enemy.velocity = enemy.facing * *speed,
            Attack::Burst(_) | Attack::Lob(_) | Attack::Explode(_) => self.detonate(enemy, kind),
            Attack::Fan(gun) => {
                harm.fan(gun, at, enemy.facing, if enemy.elite { 7 } else { 3 }, self.shots, self.tick);
                self.tick.tell(Event::EnemyFired { at, kind: enemy.kind });
            }
            Attack::Snipe(gun) => {
                let velocity = enemy.facing * gun.speed;
                self.shots.shoot_at_ship(gun.projectile, at, velocity, harm.damage, harm.cause, self.tick);
                self.tick.tell(Event::EnemyFired { at, kind: enemy.kind });
            }
            Attack::Release(brood) if self.crowd + self.arrivals.len() < MOST_ENEMIES => {
                self.arrivals.release(brood, at, enemy.radius, enemy.elite, self.tick);
            }
            _ => {}
        }
    }

    fn sustain_strike(&mut self, enemy: &mut Enemy, kind: &EnemyKind) {
        let harm = enemy.harm(kind);
        match &kind.attack {
            Attack::Salvo(gun) if (self.tick.now - enemy.action.since) % VOLLEY_TICKS == 1 => {
                for muzzle in self.rigs.guns(enemy).chain(self.vessels.guns(enemy)) {
                    let harm = Harm { damage: harm.damage * muzzle.power, ..harm };
                    harm.shoot(gun, muzzle.at, direction(muzzle.heading) * SALVO_PACE, self.shots, self.tick);
                    self.tick.tell(Event::EnemyFired { at: muzzle.at, kind: enemy.kind });
                }
            }
            Attack::Fence(fence) => self.hold_fence(enemy, kind, fence),
            Attack::HeatBeam(length) => {
                let toward = (self.player.ship().position - enemy.position).normalize_or(enemy.facing);
                enemy.facing = swing(enemy.facing, toward, HEAT_BEAM_TURN * DT);
                harm.scorch(enemy.position, enemy.facing * *length, self.player, self.tick);
            }
            _ => {}
        }
    }

    fn hold_fence(&mut self, enemy: &mut Enemy, kind: &EnemyKind, fence: &Fence) {
        let turn = if enemy.id.is_multiple_of(2) { fence.turn } else { -fence.turn };
        enemy.facing = (enemy.facing + enemy.facing.perp() * turn * DT).normalize();
        let reach = [enemy.radius + HUB_GAP, fence.length * enemy.radius / kind.radius];
        for way in [enemy.facing.perp(), -enemy.facing.perp()] {
            let [from, to] = reach.map(|distance| enemy.position + way * distance);
            let beam = Glow::new(GlowKind::Fence, from, to, HEAT_BEAM_HALF_WIDTH, Vec2::ZERO);
            self.tick.facts.glows.push(beam);
            if self.player.is_in(beam.lane()) {
                enemy.hurt(kind, self.player, self.tick);
                return enemy.rest(kind, self.tick.now);
            }
        }
    }

    fn detonate(&mut self, enemy: &mut Enemy, kind: &EnemyKind) {
        let Some(shape @ Shape::Circle { center, radius }) = enemy.threat(kind) else { return };
        let Harm { damage, cause } = enemy.harm(kind);
        self.player.hurt_in(shape, damage, cause, self.tick);
        if matches!(kind.attack, Attack::Explode(_)) {
            enemy.hp = 0.0;
            self.shots.blast(center, radius, damage * DAMAGE_TO_ENEMIES, Source::Hazard, self.tick);
        } else {
            self.tick.tell(Event::Blast { at: center, radius, hostile: true });
        }
    }

    fn cling(&mut self, enemy: &mut Enemy, kind: &EnemyKind) {
        let ship = self.player.ship();
        (enemy.position, enemy.velocity) = (ship.position + enemy.aim, Vec2::ZERO);
        if ship.heat() > SCALDING_HEAT {
            enemy.hp = 0.0;
            self.tick.tell(enemy.death(Source::Hazard));
        } else if (self.tick.now - enemy.action.since).is_multiple_of(PULSE_TICKS) {
            enemy.hurt(kind, self.player, self.tick);
        }
    }
}

impl Crowd {
    /// What the enemy at this place does to the ship on touching it. Only a strike hurts.
    pub fn touch(&mut self, index: usize, is_pierced: bool, player: &mut Player, tick: &mut Tick) {
        let enemy = &mut self.enemies[index];
        if enemy.is_boss_part() {
            return self.boss.iter().for_each(|boss| boss.touch(enemy.role, player, tick));
        }
        let kind = &tick.pack[enemy.kind];
        match kind.attack {
            _ if enemy.action.stance != Stance::Strike => {}
            Attack::Spikes if !is_pierced => enemy.hurt(kind, player, tick),
            Attack::Lunge(_) if enemy.hp > 0.0 => {
                enemy.hurt(kind, player, tick);
                enemy.rest(kind, tick.now);
            }
            Attack::Latch(_) if enemy.hp > 0.0 => {
                enemy.aim =
                    (enemy.position - player.ship().position).clamp_length_max(player.ship().radius());
                enemy.action = Action::new(Stance::Cling, tick.now, CLING_TICKS);
            }
            _ => {}
        }
    }
}
