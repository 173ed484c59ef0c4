//! A boss's attacks: a wind-up with its warning, a strike, and a rest.

use std::f32::consts::TAU;

use super::Boss;
use crate::math::{DT, Vec2, direction, ticks};
use crate::modes::expedition::crowd::arrivals::Arrivals;
use crate::modes::expedition::crowd::attacks::MOST_ENEMIES;
use crate::modes::expedition::crowd::enemy::{Action, Stance};
use crate::modes::expedition::crowd::gunnery::{HEAT_BEAM_HALF_WIDTH, Harm};
use crate::modes::expedition::ledger::Cause;
use crate::modes::expedition::player::Player;
use crate::modes::expedition::shots::Shots;
use crate::modes::expedition::tick::Tick;
use crate::modes::expedition::{Arena, Event, Shape, Telegraph};
use crate::pack::{Dash, Gun, Move, Strike};

/// No move has more shots, beams or enemies than this, however late the phase.
const MOST_COUNT: u32 = 64;

impl Boss {
    /// How many shots, shells, beams or enemies a move has in this phase.
    fn count(&self, of: &Move) -> u32 {
        (of.count + of.count_per_phase * u32::from(self.phase)).min(MOST_COUNT)
    }

    /// The directions of a move's evenly spaced arms, which turn `twist` times as fast as the boss's spin.
    fn arms(&self, of: &Move, twist: f32) -> impl Iterator<Item = Vec2> + use<> {
        let (turned, count) = (self.spin * twist, self.count(of));
        (0..count).map(move |arm| direction(turned + TAU * arm as f32 / count as f32))
    }

    fn shells(&self, of: &Move, radius: f32) -> impl Iterator<Item = Shape> + use<> {
        self.marks
            .into_iter()
            .take(self.count(of) as usize)
            .map(move |center| Shape::Circle { center, radius })
    }
}

/// A boss, and all that its moves may touch.
pub(super) struct Fight<'a, 't> {
    pub boss: &'a mut Boss,
    pub player: &'a mut Player,
    pub shots: &'a mut Shots,
    pub arrivals: &'a mut Arrivals,
    /// How many enemies there are.
    pub crowd: usize,
    pub arena: Arena,
    pub tick: &'a mut Tick<'t>,
}

impl Fight<'_, '_> {
    pub fn make_moves(&mut self) {
        let (current, now) = (&self.tick.pack[self.boss.current], self.tick.now);
        let is_due = now >= self.boss.action.until;
        match self.boss.action.stance {
            Stance::WindUp if is_due => {
                self.boss.action = Action::new(Stance::Strike, now, ticks(current.strike))
            }
            Stance::WindUp => self.warn(current),
            Stance::Strike if is_due => {
                self.rest(current);
                if matches!(current.does, Strike::Dash(Dash { spends: true, .. }) | Strike::Blink(_)) {
                    self.boss.is_stunned = true;
                    self.tick.tell(Event::BossStunned { at: self.boss.position });
                }
            }
            Stance::Strike => self.strike(current),
            _ if is_due && !self.tick.is_over() => self.wind_up_next_move(),
            _ => {}
        }
    }

    fn radius(&self) -> f32 {
        self.tick.pack[self.boss.kind].radius
    }

    fn rest(&mut self, current: &Move) {
        self.boss.action = Action::new(Stance::Roam, self.tick.now, ticks(current.rest));
    }

    fn wind_up_next_move(&mut self) {
        let (boss, pack, ship) = (&mut *self.boss, self.tick.pack, self.player.ship());
        boss.is_stunned = false;
        let moves = pack[boss.kind].phases.get(usize::from(boss.phase));
        let Some(moves) = moves.filter(|moves| !moves.is_empty()) else { return };
        let next = &pack[moves[boss.moves_made % moves.len()]];
        if next.range.is_some_and(|range| ship.position.distance(boss.position) > range) {
            return;
        }
        boss.current = moves[boss.moves_made % moves.len()];
        boss.moves_made += 1;
        let wind_up = ticks(next.wind_up);
        boss.action = Action::new(Stance::WindUp, self.tick.now, wind_up);
        let straight_on = ship.position + ship.velocity * (wind_up as f32 * DT);
        let expected = if pack.fights.leads { self.player.foresee(next.wind_up) } else { straight_on };
        let expected = self.arena.confine(expected, 20.0);
        if let Strike::Dash(dash) = &next.does {
            let intercept = || {
                self.player
                    .foresee(next.wind_up + (expected.distance(boss.position) / dash.speed).min(next.strike))
            };
            let aim = if pack.fights.leads {
                self.arena.confine(intercept(), 20.0)
            } else {
                ship.position.midpoint(expected)
            };
            boss.facing = (aim - boss.position).normalize_or(boss.facing);
        }
        boss.marks = [0.0, 1.0, 1.0, 1.0, 1.0]
            .map(|stray| expected + self.tick.random.direction() * next.scatter * stray);
        if let Strike::Blink(seconds) = next.does {
            let aside = self.tick.random.range(0.6, 1.2).copysign(-self.player.curve());
            let spot = |turn: f32| expected + direction(self.player.course() + turn) * boss.pace * seconds;
            // Near the wall there may be room only on the other side, or behind.
            let spots = [aside, -aside, aside * 2.0, -aside * 2.0].map(spot);
            let room = self.arena.radius - pack[boss.kind].radius * 4.0;
            let free = spots.into_iter().find(|at| at.distance(self.arena.center) < room);
            boss.marks[0] = free.unwrap_or(self.arena.center);
        }
        self.tick.tell(Event::WindUp { at: boss.position, kind: pack.fights.body });
    }

    fn warn(&mut self, current: &Move) {
        let (boss, radius) = (&*self.boss, self.radius());
        let (from, progress) = (boss.position, boss.action.progress(self.tick.now));
        let mut show = |shape| self.tick.facts.telegraphs.push(Telegraph { shape, progress });
        match &current.does {
            Strike::Dash(dash) => {
                let length =
                    (dash.speed * current.strike).min(self.arena.distance_to_wall(from, boss.facing));
                show(Shape::Lane { from, to: from + boss.facing * length, half_width: radius });
            }
            Strike::Barrage(radius) => boss.shells(current, *radius).for_each(show),
            Strike::Beams(length) => boss.arms(current, 1.0).for_each(|way| {
                show(Shape::Lane { from, to: from + way * *length, half_width: HEAT_BEAM_HALF_WIDTH });
            }),
            Strike::Fan(_) | Strike::Ring(_) => show(Shape::Circle { center: from, radius: radius + 30.0 }),
            Strike::Blink(_) => show(Shape::Spawn { at: boss.marks[0], radius }),
            // The limbs' own wind-up shows a broadside, and spawn marks show what is summoned.
            Strike::Broadside(_) | Strike::Summon(_) => {}
        }
    }

    fn strike(&mut self, current: &Move) {
        let (at, age, radius) =
            (self.boss.position, self.tick.now - self.boss.action.since - 1, self.radius());
        let harm = Harm { damage: current.damage, cause: Cause::Boss(self.boss.kind) };
        let (count, shots_before) = (self.boss.count(current), self.shots.hostile().len());
        match &current.does {
            Strike::Dash(dash) => self.dash(current, dash),
            Strike::Fan(volleys) if age % ticks(volleys.every) == 0 => {
                let way = (self.player.ship().position - at).normalize_or(self.boss.facing);
                harm.fan(&volleys.gun, at + way * radius, way, count, self.shots, self.tick);
            }
            Strike::Ring(volleys) if age % ticks(volleys.every) == 0 => {
                for way in self.boss.arms(current, volleys.twist) {
                    harm.shoot(&volleys.gun, at + way * radius, way, self.shots, self.tick);
                }
            }
            Strike::Beams(length) => {
                self.boss
                    .arms(current, 1.0)
                    .for_each(|way| harm.scorch(at, way * *length, self.player, self.tick));
            }
            Strike::Barrage(radius) if age == 0 => self.land_shells(current, *radius, harm),
            Strike::Broadside(gun) if age == 0 => self.fire_from_limbs(gun, harm),
            Strike::Blink(_) if age == 0 => {
                self.boss.position = self.boss.marks[0];
                self.boss.facing = (self.boss.position - self.player.ship().position).normalize_or(Vec2::Y);
                self.tick.tell(Event::Spawned { at: self.boss.position });
            }
            Strike::Summon(kind) if age == 0 && self.crowd < MOST_ENEMIES => {
                self.arrivals.announce(*kind, count, self.boss.marks[1], self.arena, self.tick);
            }
            _ => {}
        }
        if self.shots.hostile().len() > shots_before {
            self.tick.tell(Event::EnemyFired { at, kind: self.tick.pack.fights.body });
        }
    }

    fn dash(&mut self, current: &Move, dash: &Dash) {
        let (radius, next) = (self.radius(), self.boss.position + self.boss.facing * dash.speed * DT);
        self.boss.position = self.arena.confine(next, radius);
        if self.boss.position.distance(next) > 0.5 {
            self.rest(current);
            self.boss.is_stunned = dash.stuns || dash.spends;
            if self.boss.is_stunned {
                self.tick.tell(Event::BossStunned { at: next + self.boss.facing * radius });
            }
        }
    }

    fn fire_from_limbs(&mut self, gun: &Gun, harm: Harm) {
        let kind = &self.tick.pack[self.boss.kind];
        for index in 0..kind.limbs as usize {
            let facing = self.boss.limb_facing(index, kind);
            let ways = if kind.body.has_spine() {
                [facing.perp(), -facing.perp()]
            } else {
                [0.3, -0.3].map(|aside| (facing + facing.perp() * aside).normalize())
            };
            ways.into_iter()
                .for_each(|way| harm.shoot(gun, self.boss.limbs[index], way, self.shots, self.tick));
        }
    }

    fn land_shells(&mut self, current: &Move, radius: f32, harm: Harm) {
        let mut has_hit = false;
        for shell in self.boss.shells(current, radius) {
            self.tick.tell(Event::Blast { at: shell.bounds().0, radius, hostile: true });
            // Shells that overlap count once.
            has_hit = has_hit || self.player.hurt_in(shell, harm.damage, harm.cause, self.tick);
        }
    }
}
