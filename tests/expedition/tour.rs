//! A run under the newest rules, with the means to put its ship anywhere on the map.

use ramjet::input::{Choice, Input};
use ramjet::math::{Vec2, heading_of};
use ramjet::modes::Rules;
use ramjet::modes::expedition::*;

use crate::scene::*;

pub struct Tour {
    pub run: Expedition,
    /// Everything that has happened so far.
    pub events: Vec<Event>,
}

impl Tour {
    pub fn of(setup: &Setup, seed: u64) -> Self {
        Self { run: Expedition::new(setup, seed).unwrap(), events: Vec::new() }
    }

    /// The starter hull with no weapon, at a level that nothing will raise.
    pub fn unarmed(progress: Progress, seed: u64) -> Self {
        Self::of(&Setup { resume: Some(Progress { level: 900, ..progress }), ..Setup::new(starter()) }, seed)
    }

    pub fn new(seed: u64) -> Self {
        Self::unarmed(Progress::default(), seed)
    }

    /// The first seed whose map has a kind of place.
    pub fn with_place(id: &str) -> Self {
        let has_it =
            |tour: &Self| tour.map().places().iter().any(|place| tour.run.pack()[place.kind].id == id);
        (1..20).map(Self::new).find(has_it).unwrap()
    }

    pub fn map(&self) -> &Map {
        self.run.map().unwrap()
    }

    #[track_caller]
    pub fn place(&self, id: &str) -> Place {
        self.map().places().iter().find(|place| self.run.pack()[place.kind].id == id).unwrap().clone()
    }

    pub fn put(&mut self, at: Vec2, velocity: Vec2) -> &mut Self {
        self.run.world_mut().place(at, heading_of(velocity));
        self.run.world_mut().ship.velocity = velocity;
        self
    }

    pub fn at_mach(&mut self, stage: u32) -> &mut Self {
        self.run.ramjet_mut().unwrap().mach.restore(SavedMach { stage, pressure: 0.5, ceiling: 5 });
        self
    }

    /// One tick, after taking any cards.
    pub fn step(&mut self, input: Input) {
        while self.run.offer().is_some() {
            self.run.step(Input::choose(Choice::Take(0)));
        }
        self.run.step(input);
        self.events.extend(self.run.events());
    }

    /// Plays with nothing able to hurt the ship.
    pub fn play(&mut self, ticks: u32, input: Input) -> &mut Self {
        for _ in 0..ticks {
            self.run.world_mut().ship.invulnerable_ticks = 2;
            self.step(input);
        }
        self
    }

    /// Carries the ship at a steady speed toward whatever `aim` gives, until `is_it` happens or the time is up.
    pub fn glide(
        &mut self,
        speed: f32,
        ticks: u32,
        aim: impl Fn(&Self) -> Vec2,
        is_it: impl Fn(&Event) -> bool,
    ) -> bool {
        (0..ticks).any(|_| {
            self.run.world_mut().ship.velocity =
                (aim(self) - self.run.ship().position).normalize_or_zero() * speed;
            self.play(1, coast()).run.events().iter().any(&is_it)
        })
    }

    pub fn count(&self, is_it: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_it(event)).count()
    }
}

pub fn is_goal(event: &Event) -> bool {
    matches!(event, Event::GoalDone { .. })
}
