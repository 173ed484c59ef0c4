//! Enemies that are about to appear, and the marks that warn of them.

use std::collections::VecDeque;
use std::f32::consts::PI;

use crate::math::{Vec2, direction, progress, ticks};
use crate::modes::expedition::tick::{Space, Tick};
use crate::modes::expedition::{Arena, Event, Shape, Telegraph};
use crate::pack::{Brood, EnemyKind, Id};

/// Spawns inside an arena are marked for this long first.
const ANNOUNCEMENT_TICKS: u32 = ticks(1.2);

#[derive(Clone, Copy)]
struct Arrival {
    kind: Id<EnemyKind>,
    at: Vec2,
    due: u32,
    is_announced: bool,
}

#[derive(Clone)]
pub(super) struct Arrivals {
    waiting: Vec<Arrival>,
    due: VecDeque<(Id<EnemyKind>, Vec2)>,
}

impl Arrivals {
    pub fn new() -> Self {
        Self {
            waiting: Vec::with_capacity(Space::USUAL_ROOM),
            due: VecDeque::with_capacity(Space::USUAL_ROOM),
        }
    }

    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    pub fn clear(&mut self) {
        self.waiting.clear();
    }

    pub fn expect(&mut self, kind: Id<EnemyKind>, at: Vec2, due: u32) {
        self.waiting.push(Arrival { kind, at, due, is_announced: true });
    }

    pub fn announce(&mut self, kind: Id<EnemyKind>, count: u32, center: Vec2, arena: Arena, tick: &Tick) {
        let radius = tick.pack[kind].radius;
        for index in 0..count {
            let offset =
                direction(2.0 * PI * index as f32 / count as f32) * (radius + 4.0) * count as f32 / 2.5;
            self.expect(kind, arena.confine(center + offset, radius), tick.now + ANNOUNCEMENT_TICKS);
        }
    }

    pub fn release(&mut self, brood: &Brood, center: Vec2, radius: f32, elite: bool, tick: &mut Tick) {
        for _ in 0..brood.count * if elite { 2 } else { 1 } {
            let at = center + tick.random.direction() * radius;
            self.waiting.push(Arrival { kind: brood.enemy, at, due: tick.now, is_announced: false });
        }
    }

    /// Shows the marks of those that are still to come, and queues the rest for [`Self::next_due`].
    pub fn sort_out(&mut self, tick: &mut Tick) {
        self.waiting.retain(|&Arrival { kind, at, due, is_announced }| {
            if tick.now < due {
                let progress = progress(ANNOUNCEMENT_TICKS as f32, 0.0, (due - tick.now) as f32);
                let shape = Shape::Spawn { at, radius: tick.pack[kind].radius };
                tick.facts.telegraphs.push(Telegraph { shape, progress });
                return true;
            }
            self.due.push_back((kind, at));
            tick.facts.events.extend(is_announced.then_some(Event::Spawned { at }));
            false
        });
    }

    pub fn next_due(&mut self) -> Option<(Id<EnemyKind>, Vec2)> {
        self.due.pop_front()
    }
}
