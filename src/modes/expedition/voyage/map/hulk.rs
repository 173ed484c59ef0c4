//! The place that is a hulk: which ship lies there, and which of its cores to make for.

use super::Map;
use super::visit::Visit;
use crate::modes::expedition::crowd::Crowd;
use crate::modes::expedition::tick::Tick;
use crate::pack::Feature;

/// A hulk sounds its horn when the ship is outside its place by this share of sight.
const HAIL: f32 = 0.5;

impl Map {
    /// Every hulk is in the world from the start, so that it keeps its wounds while the ship is away.
    pub(in crate::modes::expedition::voyage) fn moor_hulks(&self, seed: u64, crowd: &mut Crowd, tick: &Tick) {
        crowd.remove_hulks();
        for (post, place) in (0..).zip(&self.places) {
            let Feature::Hulk(designs) = &tick.pack[place.kind].feature else { continue };
            let turn = seed % 997 + u64::from(self.depth);
            if let Some(&kind) = designs.get(turn as usize % designs.len().max(1)) {
                crowd.moor(post, kind, place.centre, place.turn, tick);
            }
        }
    }
}

impl Visit<'_, '_> {
    /// Returns whether the last core's blast has run its course.
    pub(super) fn board(&mut self, distance: f32) -> bool {
        if !self.place.is_underway && distance < self.place.radius + self.player.beyond_sight(0.0) * HAIL {
            self.begin();
        }
        let Some(hulk) = self.crowd.vessels().find(|vessel| vessel.post == Some(self.post)) else {
            return self.place.is_underway;
        };
        let (cores, left, is_burning) = (hulk.most_cores(), hulk.cores().count(), hulk.is_burning());
        self.place.gates_passed = (cores - left) as u32;
        self.place.progress = 1.0 - left as f32 / cores.max(1) as f32;
        if let Some(core) = hulk.open.map(|core| hulk.place_of(core)) {
            self.place.target = core;
            if self.crowd.enemies().iter().all(|enemy| enemy.position != core) {
                self.crowd.man(self.post, self.player.ship().position, self.tick);
            }
        }
        left == 0 && !is_burning && self.place.is_underway
    }
}
