//! Moves saucers through one tick, settling their contacts in order of initiative.

use rapier2d::parry::query::{Ray, RayCast};
use rapier2d::prelude::Ball;

use super::collision::{self, Field, SCRAPE_SPEED};
use super::walls::{RESTING_SPEED, Touch, Walls};
use super::{Event, Impact, RADIUS, Saucer};
use crate::math::{DT, Vec2};

/// The most contacts that one saucer settles in a turn, and the most turns that it gets in a tick.
/// Only a pile-up in a corner needs more, and it goes on in the next tick.
const PATIENCE: usize = 4;
/// A saucer slower than this (units/s) is standing, and cannot be slipped past.
const MOVING_SPEED: f32 = 1.0;

/// How far through the tick one saucer has moved.
#[derive(Clone, Copy)]
struct Passage {
    elapsed: f32,
    wall: Option<Touch>,
}

impl Passage {
    /// The time until which no wall is in the way.
    fn clear_until(&self) -> f32 {
        self.wall.map_or(DT, |touch| touch.time)
    }
}

/// What is kept from tick to tick.
#[derive(Clone, Default)]
pub(super) struct Sweep {
    /// Saucer indexes, the first to move first.
    order: Vec<usize>,
    passages: Vec<Passage>,
    /// Pairs that are passing through each other. They stay so until they are apart.
    slipping: Vec<(usize, usize)>,
}

impl Sweep {
    pub fn run(&mut self, saucers: &mut [Saucer], walls: &Walls, tick: u32, events: &mut Vec<Event>) {
        self.rank(saucers);
        self.passages.clear();
        self.passages.resize(saucers.len(), Passage { elapsed: 0.0, wall: None });
        Moves { sweep: self, saucers, walls, tick, events }.play();
        self.slipping.retain(|&(a, b)| saucers[a].position.distance(saucers[b].position) <= 2.0 * RADIUS);
    }

    fn rank(&mut self, saucers: &[Saucer]) {
        self.order.clear();
        let claim = |index: usize| (saucers[index].initiative(), saucers[index].velocity.length_squared());
        for index in 0..saucers.len() {
            self.order.insert(self.order.partition_point(|&earlier| claim(earlier) >= claim(index)), index);
        }
    }
}

/// One tick in progress.
struct Moves<'a> {
    sweep: &'a mut Sweep,
    saucers: &'a mut [Saucer],
    walls: &'a Walls,
    tick: u32,
    events: &'a mut Vec<Event>,
}

impl Moves<'_> {
    fn play(&mut self) {
        (0..self.saucers.len()).for_each(|index| self.look_ahead(index));
        for _ in 0..PATIENCE {
            let mut settled = 0;
            for turn in 0..self.saucers.len() {
                let index = self.sweep.order[turn];
                settled += (0..PATIENCE).take_while(|_| self.settle_next(index)).count();
            }
            if settled == 0 {
                break;
            }
        }
        for index in 0..self.saucers.len() {
            self.advance(index, self.sweep.passages[index].clear_until());
        }
    }

    /// Settles a saucer's next contact, and says whether it had one.
    fn settle_next(&mut self, index: usize) -> bool {
        let meetings =
            self.sweep.order.iter().filter_map(|&other| Some((self.meeting(index, other)?, other)));
        if let Some((time, other)) = meetings.min_by(|a, b| a.0.total_cmp(&b.0)) {
            self.meet(index, other, time);
        } else if let Some(touch) = self.sweep.passages[index].wall {
            self.hit_wall(index, touch);
        } else {
            return false;
        }
        true
    }

    /// When two saucers touch in this tick, if they do so before either reaches a wall.
    fn meeting(&self, a: usize, b: usize) -> Option<f32> {
        let slipping = self.sweep.slipping.iter().any(|&pair| pair == (a, b) || pair == (b, a));
        if a == b || slipping || self.saucers[a].retired || self.saucers[b].retired {
            return None;
        }
        let (first, second) = (&self.sweep.passages[a], &self.sweep.passages[b]);
        let from = first.elapsed.max(second.elapsed);
        let until = first.clear_until().min(second.clear_until());
        let offset = self.position_at(a, from) - self.position_at(b, from);
        let ray = Ray::new(offset, self.saucers[a].velocity - self.saucers[b].velocity);
        let wait = Ball::new(2.0 * RADIUS).cast_local_ray(&ray, until - from, true)?;
        let closing = -ray.dir.dot(ray.point_at(wait).try_normalize()?);
        (closing > RESTING_SPEED).then_some(from + wait)
    }

    fn hit_wall(&mut self, index: usize, touch: Touch) {
        let Touch { time, centre, normal, speed } = touch;
        let impact = Impact { at: centre - normal * RADIUS, normal, speed };
        let (rebound, damage) = if speed < SCRAPE_SPEED {
            self.events.push(Event::Scrape { saucer: index, impact });
            (0.0, 0)
        } else {
            let field = self.saucers[index].spend_field();
            self.events.push(Event::Wall { saucer: index, impact, field });
            Field::against_wall(field)
        };
        self.saucers[index].position = centre;
        self.sweep.passages[index].elapsed = time;
        self.knock(index, normal * (speed * (1.0 + rebound)), damage);
    }

    fn meet(&mut self, a: usize, b: usize, time: f32) {
        self.advance(a, time);
        self.advance(b, time);
        let (striker, struck) = self.roles(a, b);
        if self.slips(striker, struck) {
            self.sweep.slipping.push((striker, struck));
            self.events.push(Event::Slip { saucer: striker, past: struck });
            return;
        }
        let (from, to) = (&self.saucers[striker], &self.saucers[struck]);
        let normal = (from.position - to.position).normalize_or_zero();
        let speed = (to.velocity - from.velocity).dot(normal);
        let impact = Impact { at: from.position.midpoint(to.position), normal, speed };
        let [given, taken] = if speed < SCRAPE_SPEED {
            self.events.push(Event::Scrape { saucer: striker, impact });
            collision::SCRAPE
        } else {
            let (attack, guard) = (self.saucers[striker].spend_field(), self.saucers[struck].spend_field());
            self.events.push(Event::Strike { striker, struck, impact, attack, guard });
            collision::strike(attack, guard)
        };
        self.knock(striker, normal * (speed * given.push), given.damage);
        self.knock(struck, normal * (-speed * taken.push), taken.damage);
    }

    /// The striker and the struck.
    fn roles(&self, a: usize, b: usize) -> (usize, usize) {
        let a_is_earlier = self.sweep.order.iter().find(|&&index| index == a || index == b) == Some(&a);
        let (earlier, later) = if a_is_earlier { (a, b) } else { (b, a) };
        let toward = self.saucers[later].position - self.saucers[earlier].position;
        if self.saucers[earlier].velocity.dot(toward) > 0.0 { (earlier, later) } else { (later, earlier) }
    }

    fn slips(&self, striker: usize, struck: usize) -> bool {
        let (initiative, other) = (self.saucers[striker].initiative(), &self.saucers[struck]);
        initiative < 0 && other.initiative() > initiative && other.velocity.length() >= MOVING_SPEED
    }

    fn knock(&mut self, index: usize, push: Vec2, damage: u8) {
        self.saucers[index].velocity += push;
        if damage > 0 {
            let stored = self.saucers[index].power.hurt(damage);
            self.events.push(Event::Hurt { saucer: index, points: damage - stored, stored });
        }
        self.look_ahead(index);
    }

    fn look_ahead(&mut self, index: usize) {
        let (saucer, passage) = (&self.saucers[index], &mut self.sweep.passages[index]);
        passage.wall =
            self.walls.first_touch(self.tick, Ray::new(saucer.position, saucer.velocity), passage.elapsed);
    }

    fn position_at(&self, index: usize, time: f32) -> Vec2 {
        let saucer = &self.saucers[index];
        saucer.position + saucer.velocity * (time - self.sweep.passages[index].elapsed)
    }

    fn advance(&mut self, index: usize, time: f32) {
        self.saucers[index].position = self.position_at(index, time);
        self.sweep.passages[index].elapsed = time;
    }
}
