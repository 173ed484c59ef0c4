//! The bosses' attacks: a wind-up with its warning, a strike, and a rest.

use std::f32::consts::TAU;

use super::Boss;
use crate::math::{DT, Vec2, direction};
use crate::modes::expedition::content::Move;
use crate::modes::expedition::enemy::{Action, HEAT_BEAM_HALF_WIDTH, Stance};
use crate::modes::expedition::{Arena, BossKind, EnemyKind, Event, Expedition, Shape, Telegraph};

const DASH_SPEED: f32 = 500.0;
const BULLET_DAMAGE: f32 = 12.0;
const SHELL_DAMAGE: f32 = 22.0;
const SHELL_RADIUS: f32 = 72.0;
const BEAM_DAMAGE: f32 = 3.0;
const BEAM_LENGTH: f32 = 700.0;

impl Boss {
    /// One of a number that grows with the phase.
    fn by_phase(&self, first: u32, step: u32) -> u32 {
        first + step * u32::from(self.phase)
    }

    /// The directions of `count` evenly spaced arms that turn `pace` times as fast as the boss's spin.
    fn arms(&self, count: u32, pace: f32) -> impl Iterator<Item = Vec2> + use<> {
        let turned = self.spin * pace;
        (0..count).map(move |arm| direction(turned + TAU * arm as f32 / count as f32))
    }

    fn beams(&self) -> impl Iterator<Item = Vec2> + use<> {
        self.arms(self.by_phase(2, 1), 1.0)
    }

    fn shells(&self) -> &[Vec2] {
        &self.marks[..self.by_phase(3, 1) as usize]
    }
}

impl Expedition {
    pub(super) fn make_moves(&mut self, boss: &mut Boss, arena: Arena) {
        let [_, strike, rest] = boss.current.timing();
        let is_due = self.now >= boss.action.until;
        match boss.action.stance {
            Stance::WindUp if is_due => boss.action = Action::new(Stance::Strike, self.now, strike),
            Stance::WindUp => self.warn(boss, arena),
            Stance::Strike if is_due => boss.action = Action::new(Stance::Roam, self.now, rest),
            Stance::Strike => self.strike_as_boss(boss, arena),
            _ if is_due && !self.is_over() => self.wind_up_next_move(boss, arena),
            _ => {}
        }
    }

    fn wind_up_next_move(&mut self, boss: &mut Boss, arena: Arena) {
        let moves = boss.kind.row().phases[usize::from(boss.phase)];
        boss.current = moves[boss.moves_made % moves.len()];
        boss.moves_made += 1;
        boss.is_stunned = false;
        let wind_up = boss.current.timing()[0];
        boss.action = Action::new(Stance::WindUp, self.now, wind_up);
        let ship = self.ship();
        let expected = arena.confine(ship.position + ship.velocity * (wind_up as f32 * DT), 20.0);
        if boss.current.is_dash() {
            boss.facing = (ship.position.midpoint(expected) - boss.position).normalize_or(boss.facing);
        }
        boss.marks =
            [0.0, 1.0, 1.0, 1.0, 1.0].map(|stray| expected + self.random.direction() * 150.0 * stray);
        self.events.push(Event::WindUp { at: boss.position, kind: EnemyKind::Boss });
    }

    fn warn(&mut self, boss: &Boss, arena: Arena) {
        let (from, radius, progress) =
            (boss.position, boss.kind.row().radius, boss.action.progress(self.now));
        let mut show = |shape| self.telegraphs.push(Telegraph { shape, progress });
        match boss.current {
            Move::Charge | Move::Lunge => {
                let length = DASH_SPEED * boss.current.timing()[1] as f32 * DT;
                let to = from + boss.facing * length.min(distance_to_wall(arena, from, boss.facing));
                show(Shape::Lane { from, to, half_width: radius });
            }
            Move::Barrage => {
                boss.shells().iter().for_each(|&center| show(Shape::Circle { center, radius: SHELL_RADIUS }))
            }
            Move::Beams => {
                boss.beams().for_each(|way| {
                    show(Shape::Lane { from, to: from + way * BEAM_LENGTH, half_width: HEAT_BEAM_HALF_WIDTH })
                });
            }
            Move::Fan | Move::Ring | Move::Spiral => {
                show(Shape::Circle { center: from, radius: radius + 30.0 })
            }
            // The limbs' own wind-up shows a broadside, and spawn marks show what is summoned.
            Move::Broadside | Move::Summon(_) => {}
        }
    }

    fn strike_as_boss(&mut self, boss: &mut Boss, arena: Arena) {
        let (at, tick) = (boss.position, self.now - boss.action.since - 1);
        let shots_before = self.hostile_shots.len();
        match boss.current {
            Move::Charge | Move::Lunge => self.dash(boss, arena),
            Move::Fan if tick % 20 == 0 => {
                let way = (self.ship().position - at).normalize_or(boss.facing);
                self.fire_fan(
                    at + way * boss.kind.row().radius,
                    way,
                    boss.by_phase(3, 1),
                    BULLET_DAMAGE,
                    boss.cause(),
                );
            }
            Move::Ring if tick % 30 == 0 => self.fire_outward(boss, boss.by_phase(12, 3), 1.0),
            Move::Spiral if tick % 12 == 0 => self.fire_outward(boss, boss.by_phase(2, 1), 4.0),
            Move::Beams => {
                boss.beams().for_each(|way| self.scorch(at, way * BEAM_LENGTH, BEAM_DAMAGE, boss.cause()))
            }
            Move::Barrage if tick == 0 => self.land_shells(boss),
            Move::Broadside if tick == 0 => self.fire_from_limbs(boss),
            Move::Summon(kind) if tick == 0 => self.announce_pack(kind, boss.by_phase(4, 1), boss.marks[1]),
            _ => {}
        }
        if self.hostile_shots.len() > shots_before {
            self.events.push(Event::EnemyFired { at, kind: EnemyKind::Boss });
        }
    }

    fn dash(&mut self, boss: &mut Boss, arena: Arena) {
        let radius = boss.kind.row().radius;
        let next = boss.position + boss.facing * DASH_SPEED * DT;
        boss.position = arena.confine(next, radius);
        if boss.position.distance(next) > 0.5 {
            boss.action = Action::new(Stance::Roam, self.now, boss.current.timing()[2]);
            boss.is_stunned = boss.current == Move::Charge;
            self.events
                .extend(boss.is_stunned.then_some(Event::BossStunned { at: next + boss.facing * radius }));
        }
    }

    fn fire_outward(&mut self, boss: &Boss, count: u32, pace: f32) {
        for way in boss.arms(count, pace) {
            self.fire_bullet(boss.position + way * boss.kind.row().radius, way, BULLET_DAMAGE, boss.cause());
        }
    }

    fn fire_from_limbs(&mut self, boss: &Boss) {
        for index in 0..boss.kind.row().limbs {
            let facing = boss.limb_facing(index);
            let ways = match boss.kind {
                BossKind::Wyrm => [facing.perp(), -facing.perp()],
                _ => [0.3, -0.3].map(|aside| (facing + facing.perp() * aside).normalize()),
            };
            ways.into_iter()
                .for_each(|way| self.fire_bullet(boss.limbs[index], way, BULLET_DAMAGE, boss.cause()));
        }
    }

    fn land_shells(&mut self, boss: &Boss) {
        let mut has_hit = false;
        for &center in boss.shells() {
            self.events.push(Event::Blast { at: center, radius: SHELL_RADIUS, hostile: true });
            // Shells that overlap count once.
            has_hit = has_hit
                || self.hurt_ship_in(
                    Shape::Circle { center, radius: SHELL_RADIUS },
                    SHELL_DAMAGE,
                    boss.cause(),
                );
        }
    }
}

/// How far it is from a point inside the arena to its edge, along a unit direction.
fn distance_to_wall(arena: Arena, from: Vec2, way: Vec2) -> f32 {
    let offset = from - arena.center;
    let along = offset.dot(way);
    (along * along + arena.radius * arena.radius - offset.length_squared()).max(0.0).sqrt() - along
}
