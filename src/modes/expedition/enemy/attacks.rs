//! How enemies attack. Every attack is a wind-up that the player can see, a strike, and a rest.

use super::{Action, Enemy, Stance, swing};
use crate::math::{DT, Vec2, direction, heading_of, ticks};
use crate::modes::expedition::content::{Attack, Gait};
use crate::modes::expedition::log::Cause;
use crate::modes::expedition::{
    Effect, EffectKind, Event, Expedition, Shape, ShotKind, Source, Stat, Telegraph,
};

const BULLET_SPEED: f32 = 185.0;
const NEEDLE_SPEED: f32 = 1100.0;
const SNIPE_LENGTH: f32 = 760.0;
pub const HEAT_BEAM_HALF_WIDTH: f32 = 9.0;
const HEAT_BEAM_LENGTH: f32 = 330.0;
/// How fast a scorcher's beam follows the ship, in radians a second.
const HEAT_BEAM_TURN: f32 = 0.55;
/// The heat that a beam adds each second. Coasting sheds more than this on most hulls.
const BEAM_HEATING: f32 = 24.0;
/// Beams and leeches hurt in pulses this far apart.
const PULSE_TICKS: u32 = ticks(0.5);
/// A leech lets go after this long, and dies of this much heat.
const CLING_TICKS: u32 = ticks(5.0);
const LEECH_HEAT: f32 = 70.0;
/// The share of its velocity that an enemy keeps each tick while it winds up.
const BRAKING: f32 = 0.8;
/// A mine does this many times its damage to other enemies.
const MINE_DAMAGE_TO_ENEMIES: f32 = 3.0;

impl Expedition {
    /// Starts a wind-up, if the enemy has rested and it is its kind's turn.
    pub(super) fn consider_attack(&mut self, enemy: &mut Enemy) {
        let (row, now) = (enemy.kind.row(), self.now);
        let has_turn = enemy.elite || now >= self.crowd.next_attack[enemy.kind as usize];
        if !has_turn || now < enemy.action.until || enemy.is_chilled(now) || self.is_over() {
            return;
        }
        if row.gait == Gait::Plod
            && enemy.facing.dot((self.ship().position - enemy.position).normalize_or_zero()) < 0.9
        {
            return;
        }
        self.crowd.next_attack[enemy.kind as usize] = now + (row.spacing as f32 / self.aggression()) as u32;
        enemy.action = Action::new(Stance::WindUp, now, row.wind_up);
        self.take_aim(enemy);
        self.events.push(Event::WindUp { at: enemy.position, kind: enemy.kind });
    }

    /// Aims at where the ship will be if it holds its course. The aim is then fixed, so turning beats it.
    fn take_aim(&self, enemy: &mut Enemy) {
        let (row, ship) = (enemy.kind.row(), self.ship());
        let at_strike = ship.position + ship.velocity * (row.wind_up as f32 * DT);
        let after_flight =
            |speed: f32| at_strike + ship.velocity * (at_strike.distance(enemy.position) / speed).min(0.6);
        enemy.aim = match row.attack {
            Attack::Lunge(speed) | Attack::Latch(speed) => ship.position.lerp(after_flight(speed), 0.7),
            Attack::Snipe => after_flight(NEEDLE_SPEED),
            _ => at_strike,
        };
        if row.gait != Gait::Plod {
            enemy.facing = (enemy.aim - enemy.position).normalize_or(enemy.facing);
        }
    }

    /// Carries on with an attack that has begun.
    pub(super) fn press_attack(&mut self, enemy: &mut Enemy) {
        let (row, now) = (enemy.kind.row(), self.now);
        let is_due = now >= enemy.action.until;
        match enemy.action.stance {
            Stance::WindUp if is_due => {
                enemy.action = Action::new(Stance::Strike, now, row.strike);
                self.begin_strike(enemy);
            }
            Stance::WindUp => {
                enemy.velocity *= BRAKING;
                let progress = enemy.action.progress(now);
                self.telegraphs.extend(threat(enemy).map(|shape| Telegraph { shape, progress }));
            }
            _ if is_due => self.rest(enemy),
            Stance::Cling => self.cling(enemy),
            _ => self.sustain_strike(enemy),
        }
    }

    fn rest(&self, enemy: &mut Enemy) {
        let rest = enemy.kind.row().rest;
        enemy.action = Action::new(Stance::Roam, self.now, if enemy.elite { rest / 2 } else { rest });
        enemy.velocity *= 0.3;
    }

    fn begin_strike(&mut self, enemy: &mut Enemy) {
        let (at, cause) = (enemy.position, Cause::Enemy(enemy.kind));
        match enemy.kind.row().attack {
            Attack::Lunge(speed) | Attack::Latch(speed) => enemy.velocity = enemy.facing * speed,
            Attack::Burst(_) | Attack::Lob(_) | Attack::Explode(_) => self.detonate(enemy),
            Attack::Fan => {
                self.fire_fan(at, enemy.facing, if enemy.elite { 7 } else { 3 }, enemy.damage(), cause);
                self.events.push(Event::EnemyFired { at, kind: enemy.kind });
            }
            Attack::Snipe => {
                self.shoot_at_ship(ShotKind::Needle, at, enemy.facing * NEEDLE_SPEED, enemy.damage(), cause);
                self.events.push(Event::EnemyFired { at, kind: enemy.kind });
            }
            Attack::Release(kind, count) => self.release(kind, count, enemy),
            Attack::None | Attack::HeatBeam | Attack::Spikes | Attack::Salvo => {}
        }
    }

    fn sustain_strike(&mut self, enemy: &mut Enemy) {
        if enemy.kind.row().attack == Attack::Salvo {
            self.fire_salvo(enemy);
        } else if enemy.kind.row().attack == Attack::HeatBeam {
            let toward = (self.ship().position - enemy.position).normalize_or(enemy.facing);
            enemy.facing = swing(enemy.facing, toward, HEAT_BEAM_TURN * DT);
            let reach = enemy.facing * HEAT_BEAM_LENGTH;
            self.scorch(enemy.position, reach, enemy.damage(), Cause::Enemy(enemy.kind));
        }
    }

    fn detonate(&mut self, enemy: &mut Enemy) {
        let Some(shape @ Shape::Circle { center, radius }) = threat(enemy) else { return };
        self.hurt_ship_in(shape, enemy.damage(), Cause::Enemy(enemy.kind));
        if matches!(enemy.kind.row().attack, Attack::Explode(_)) {
            enemy.hp = 0.0;
            self.blast(center, radius, enemy.damage() * MINE_DAMAGE_TO_ENEMIES, Source::Hazard);
        } else {
            self.events.push(Event::Blast { at: center, radius, hostile: true });
        }
    }

    /// Fires bullets spread evenly about a direction.
    pub(in crate::modes::expedition) fn fire_fan(
        &mut self,
        at: Vec2,
        way: Vec2,
        count: u32,
        damage: f32,
        cause: Cause,
    ) {
        for index in 0..count {
            let heading = heading_of(way) + (index as f32 - (count - 1) as f32 / 2.0) * 0.26;
            self.fire_bullet(at, direction(heading), damage, cause);
        }
    }

    pub(in crate::modes::expedition) fn fire_bullet(
        &mut self,
        at: Vec2,
        way: Vec2,
        damage: f32,
        cause: Cause,
    ) {
        self.shoot_at_ship(ShotKind::Bullet, at, way * BULLET_SPEED * self.haste(), damage, cause);
    }

    /// Shines a heat beam for this tick.
    pub(in crate::modes::expedition) fn scorch(
        &mut self,
        from: Vec2,
        reach: Vec2,
        damage: f32,
        cause: Cause,
    ) {
        let beam = Effect::new(
            EffectKind::HeatBeam,
            from,
            self.beam_end(from, reach),
            HEAT_BEAM_HALF_WIDTH,
            Vec2::ZERO,
        );
        self.effects.push(beam);
        let ship = self.ship();
        // A stalled ship is spared, or a beam could keep it stalled for good.
        if self.is_ship_in(beam.lane()) && !ship.is_stalled() && !ship.is_invulnerable() {
            self.world.add_heat(BEAM_HEATING * DT);
            if self.now.is_multiple_of(PULSE_TICKS / 3) {
                self.hurt_ship(damage, from, cause);
            }
        }
    }

    fn cling(&mut self, leech: &mut Enemy) {
        (leech.position, leech.velocity) = (self.ship().position + leech.aim, Vec2::ZERO);
        if self.ship().heat() > LEECH_HEAT {
            leech.hp = 0.0;
            self.events.push(leech.death(Source::Hazard));
        } else if (self.now - leech.action.since).is_multiple_of(PULSE_TICKS) {
            self.hurt_ship(leech.damage(), leech.position, Cause::Enemy(leech.kind));
        }
    }

    /// What the enemy at this place in the crowd does to the ship on touching it. Only a strike hurts.
    pub(in crate::modes::expedition) fn strike_by_touch(&mut self, index: usize, was_rammed: bool) {
        let mut enemy = self.crowd.enemies[index];
        if enemy.kind.is_boss_part() {
            return self.touch_boss(enemy.kind);
        }
        if enemy.action.stance != Stance::Strike {
            return;
        }
        let cause = Cause::Enemy(enemy.kind);
        match enemy.kind.row().attack {
            Attack::Spikes if was_rammed && self.perk(Stat::CanOpener).is_some() => {}
            Attack::Spikes => self.hurt_ship(enemy.damage(), enemy.position, cause),
            Attack::Lunge(_) if enemy.hp > 0.0 => {
                self.hurt_ship(enemy.damage(), enemy.position, cause);
                self.rest(&mut enemy);
            }
            Attack::Latch(_) if enemy.hp > 0.0 => {
                enemy.aim = (enemy.position - self.ship().position).clamp_length_max(self.ship().radius());
                enemy.action = Action::new(Stance::Cling, self.now, CLING_TICKS);
            }
            _ => {}
        }
        self.crowd.enemies[index] = enemy;
    }
}

/// The area that an enemy's coming attack will cover, if it has one.
fn threat(enemy: &Enemy) -> Option<Shape> {
    let (row, from) = (enemy.kind.row(), enemy.position);
    let lane =
        |length: f32, half_width| Some(Shape::Lane { from, to: from + enemy.facing * length, half_width });
    let size = enemy.radius / row.radius;
    match row.attack {
        Attack::Lunge(speed) | Attack::Latch(speed) => lane(speed * row.strike as f32 * DT, enemy.radius),
        Attack::Snipe => lane(SNIPE_LENGTH, 4.0),
        Attack::Salvo => lane(row.range, enemy.radius),
        Attack::HeatBeam => lane(HEAT_BEAM_LENGTH, HEAT_BEAM_HALF_WIDTH),
        Attack::Burst(radius) | Attack::Explode(radius) => {
            Some(Shape::Circle { center: from, radius: radius * size })
        }
        Attack::Lob(radius) => Some(Shape::Circle { center: enemy.aim, radius: radius * size }),
        Attack::None | Attack::Fan | Attack::Spikes | Attack::Release(..) => None,
    }
}
