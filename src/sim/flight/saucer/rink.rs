//! Saucers and walls together, one tick at a time.

use std::sync::Arc;

use rapier2d::parry::query::Ray;

use super::contacts::Sweep;
use super::walls::Walls;
use super::{BEAT_TICKS, Event, Saucer, Shuttle, Touch, Wall};
use crate::input::Input;
use crate::math::StateHash;

#[derive(Clone)]
pub struct Rink {
    pub saucers: Vec<Saucer>,
    walls: Arc<Walls>,
    sweep: Sweep,
    tick: u32,
    events: Vec<Event>,
}

impl Rink {
    pub fn new(saucers: Vec<Saucer>, walls: &[Wall], shuttles: &[Shuttle]) -> Self {
        let walls = Arc::new(Walls::new(walls, shuttles));
        Self { saucers, walls, sweep: Sweep::default(), tick: 0, events: Vec::with_capacity(32) }
    }

    /// Advances one tick, with an input for each saucer in turn. Any left without one coast.
    pub fn step(&mut self, inputs: &[Input]) {
        self.events.clear();
        self.obey(inputs);
        self.sweep.run(&mut self.saucers, &self.walls, self.tick, &mut self.events);
        self.saucers.iter_mut().for_each(Saucer::age_charges);
        self.tick += 1;
        if self.tick.is_multiple_of(BEAT_TICKS) {
            self.beat();
        }
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// From 60 just after a beat down to 1.
    pub fn ticks_to_beat(&self) -> u32 {
        BEAT_TICKS - self.tick % BEAT_TICKS
    }

    /// The standing wall that a saucer will meet in the next `seconds`, if it coasts.
    pub fn wall_ahead(&self, saucer: &Saucer, seconds: f32) -> Option<Touch> {
        self.walls.first_fixed_touch(Ray::new(saucer.position, saucer.velocity), seconds)
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn hash_into(&self, hash: &mut StateHash) {
        hash.word(self.tick);
        self.saucers.iter().for_each(|saucer| saucer.hash_into(hash));
    }

    fn obey(&mut self, inputs: &[Input]) {
        let ticks_to_beat = self.ticks_to_beat();
        for (index, saucer) in self.saucers.iter_mut().enumerate() {
            let input = inputs.get(index).copied().unwrap_or_default();
            saucer.previous = saucer.position;
            saucer.shop(index, input.buttons, &mut self.events);
            saucer.thrust(input, ticks_to_beat);
        }
    }

    fn beat(&mut self) {
        self.events.push(Event::Beat);
        for (index, saucer) in self.saucers.iter_mut().enumerate() {
            saucer.beat(index, &mut self.events);
        }
    }
}
