//! How a sector that is a map looks and sounds: its places, the signs that lead to them, the storm and the bosses.

mod bosses;
pub mod chart;
mod hints;
mod markers;
mod news;
mod places;
mod signs;
mod storm;
mod sweep;
pub mod tally;

use ramjet::math::{DT, Vec2, progress};
use ramjet::modes::expedition::{Expedition, Place};
use ramjet::save::Store;
use serde_json::Value;

pub use self::bosses::draw_cracks;
use self::hints::Hints;
pub use self::markers::Clearing;
use self::markers::Markers;
use self::places::Easel;
pub use self::places::{place_art, place_color};
pub use self::storm::GLARE;
use self::storm::Weather;
use self::sweep::Sweep;
use super::banner::Banner;
use super::scenery::{self, Palette};
use crate::client::Context;
use crate::client::draw::camera::Camera;
use crate::client::fx::Fx;
use crate::client::views::Moment;

/// The lair fades for this many seconds after the ship has flown into it.
const LAIR_SECONDS: f32 = 0.8;

pub struct Sights {
    markers: Markers,
    hints: Hints,
    weather: Weather,
    sweep: Sweep,
    /// What there was to fly at in each place, for as long as it was not done.
    targets: Vec<Vec2>,
    /// The lair, which outlasts its map for a moment.
    lair: Option<Place>,
    /// The index of the place whose lap is being run, its progress, and the seconds that are left of it.
    lap: Option<(usize, f32, f32)>,
}

impl Sights {
    pub fn new(store: &Store) -> Self {
        Self {
            markers: Markers::default(),
            hints: Hints::new(store),
            weather: Weather::default(),
            sweep: Sweep::default(),
            targets: Vec::new(),
            lair: None,
            lap: None,
        }
    }

    /// Call once for each tick in which the world moved, after its events.
    pub fn tick(&mut self, cx: &mut Context, fx: &mut Fx, expedition: &Expedition, camera: &Camera) {
        self.sweep.tick(cx, fx, expedition, camera);
        let Some(map) = expedition.map() else { return self.lap = None };
        if map.is_lair_open() && self.lair.as_ref().is_none_or(|lair| lair.centre != map.lair().centre) {
            self.lair = Some(map.lair().clone());
        }
        for (index, place) in map.places().iter().enumerate() {
            match self.targets.get_mut(index) {
                None => self.targets.push(place.target),
                Some(target) if !place.is_done => *target = places::target(expedition, index, place, 1.0),
                Some(_) => {}
            }
        }
        let running =
            map.places().iter().enumerate().find(|(_, place)| places::is_lapping(place, expedition));
        self.lap = running.map(|(index, place)| {
            let before = self.lap.filter(|lap| lap.0 == index).map_or(0.0, |lap| lap.1);
            (index, place.progress, (1.0 - place.progress) * DT / (place.progress - before).max(1e-5))
        });
        places::shed_frost(fx, expedition);
    }

    /// Call after each tick that a person flew.
    pub fn teach(&mut self, expedition: &Expedition, banner: &mut Banner) {
        self.hints.tick(expedition, banner);
    }

    /// Draws the storm, the rock and the places, under the camera's transform.
    pub fn draw_ground(
        &mut self,
        cx: &mut Context,
        expedition: &Expedition,
        camera: &Camera,
        palette: Palette,
        moment: Moment,
    ) {
        self.weather.draw(&mut Easel::new(cx, expedition, camera, moment.blend), moment.seconds);
        let (terrain, age) = (expedition.world().terrain(), self.sweep.age(expedition, moment.blend));
        let rocks = scenery::rocks(expedition).map(|rock| (rock, self.sweep.presence(rock, age)));
        let mut rocks = rocks.chain(self.sweep.doomed_rocks().map(|rock| (rock, 1.0)));
        scenery::draw_terrain(cx, terrain, &mut rocks, camera, palette);
        let mut easel = Easel::new(cx, expedition, camera, moment.blend);
        if let Some(map) = expedition.map() {
            for (index, place) in map.places().iter().enumerate() {
                let target = self.targets.get(index).copied().filter(|_| place.is_done);
                let target = target.unwrap_or_else(|| places::target(expedition, index, place, moment.blend));
                easel.draw((index, target), place, if self.sweep.is_for(place) { age } else { f32::MAX });
            }
        } else if let Some(lair) = self.lair.as_ref().filter(|_| age < LAIR_SECONDS) {
            easel.paint.opacity = progress(LAIR_SECONDS, 0.0, age);
            easel.draw((0, lair.centre), lair, f32::MAX);
            easel.paint.opacity = 1.0;
        }
        bosses::draw_under(&mut easel);
    }

    /// Draws what goes over the enemies, under the camera's transform.
    pub fn draw_over(&self, cx: &mut Context, expedition: &Expedition, camera: &Camera, blend: f32) {
        let mut easel = Easel::new(cx, expedition, camera, blend);
        bosses::draw_over(&mut easel);
        self.sweep.draw(&mut easel);
    }

    /// Draws in points.
    pub fn draw_hud(
        &mut self,
        cx: &mut Context,
        expedition: &Expedition,
        camera: &Camera,
        mut clearing: Clearing,
        moment: Moment,
    ) {
        self.weather.surround(cx, expedition);
        places::draw_instruments(cx, expedition, camera, moment.blend);
        clearing.taken.extend(self.lap.map(|(index, _, left)| tally::draw_lap(cx, expedition, index, left)));
        let mut signs = signs::of(expedition, moment.blend);
        signs.iter_mut().for_each(|sign| sign.is_lesser |= clearing.is_hushed);
        self.markers.favour(&mut signs, expedition.ship());
        self.markers.draw(cx, camera, expedition, &signs, clearing);
        if let Some(age) = self.sweep.reward_age(expedition, moment.blend) {
            tally::draw_award(cx, expedition, camera.to_screen(expedition.ship().position), age);
        }
    }

    pub fn describe(&self, expedition: &Expedition, state: &mut Value) {
        state["goals"] = expedition.log().goals.into();
        state["arrows"] = self.markers.describe();
        let place = |place: &Place| {
            let (id, Place { target, is_done, .. }) = (&expedition.pack()[place.kind].id, place);
            serde_json::json!({"id": id, "x": target.x, "y": target.y, "done": is_done})
        };
        state["places"] = expedition.map().iter().flat_map(|map| map.places()).map(place).collect();
    }
}
