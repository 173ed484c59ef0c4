//! The shockwave of a goal, or of the lair's gate.
//!
//! The simulation clears the world in one tick. This keeps what was in view, and breaks each thing as the wave
//! reaches it, so that nothing is seen to vanish.

use std::f32::consts::TAU;

use ramjet::math::{DT, Vec2, direction, progress};
use ramjet::modes::expedition::{Enemy, Event, Expedition, Place, Source};
use ramjet::pack::{EnemyKind, Id, PlaceKind};
use ramjet::sim::Rock;

use super::super::bestiary;
use super::places::Easel;
use crate::client::Context;
use crate::client::audio::Sound;
use crate::client::draw::camera::Camera;
use crate::client::draw::color::{DIM, GOLD, HEAT, HURT, SCRAP, WHITE};
use crate::client::draw::{Color, Placement, scatter};
use crate::client::fx::{Burst, Fx, Speck};

/// It is over before the prize's cards stop the world.
const SECONDS: f32 = 0.85;
/// It reaches this many view radii.
const REACH: f32 = 2.6;
/// Things this far outside the view are kept too, since the camera moves on.
const MARGIN: f32 = 500.0;
const MOST_KEPT: usize = 200;
const RAYS: i32 = 72;

#[derive(Default)]
pub struct Sweep {
    wave: Option<Wave>,
    /// What was in view after the last tick.
    rocks: Vec<Rock>,
    enemies: Vec<Enemy>,
    shots: Vec<Vec2>,
    scrap: Vec<Vec2>,
    /// What the wave has yet to reach, and the rock that the new world has and the old one lacked.
    doomed: Vec<(Vec2, Remnant)>,
    newcomers: Vec<Rock>,
}

#[derive(Clone, Copy)]
struct Wave {
    began: u32,
    from: Vec2,
    /// It travels with the ship, or half of it would never be seen.
    drift: Vec2,
    reach: f32,
    /// `None` for the lair's.
    goal: Option<Id<PlaceKind>>,
}

impl Wave {
    fn circle(self, age: f32) -> (Vec2, f32) {
        (self.from + self.drift * age, self.reach * (1.0 - progress(SECONDS, 0.0, age).powf(1.5)))
    }
}

enum Remnant {
    Rock(Rock),
    Enemy {
        kind: Id<EnemyKind>,
        radius: f32,
        facing: Vec2,
    },
    /// A shot or a piece of scrap.
    Speck(Color),
}

impl Sweep {
    pub fn begin_if_due(&mut self, expedition: &Expedition) {
        let cause = expedition.events().iter().find_map(|event| match event {
            Event::GoalDone { kind, .. } => Some(Some(*kind)),
            Event::BossArrived(_) if expedition.current_sector().map.is_some() => Some(None),
            _ => None,
        });
        let Some(goal) = cause else { return };
        let (ship, terrain) = (expedition.ship(), expedition.world().terrain());
        let (began, reach) = (expedition.now(), expedition.view_radius() * REACH);
        self.wave = Some(Wave { began, from: ship.position, drift: ship.velocity * 0.7, reach, goal });
        let gone = self.rocks.iter().filter(|&old| terrain.rocks().all(|rock| rock != old));
        self.doomed = gone.map(|&rock| (rock.center, Remnant::Rock(rock))).collect();
        self.doomed.extend(self.shots.iter().map(|&at| (at, Remnant::Speck(HURT))));
        // Scrap follows the ship into the lair.
        self.doomed
            .extend(self.scrap.iter().filter(|_| goal.is_some()).map(|&at| (at, Remnant::Speck(SCRAP))));
        self.newcomers = terrain.rocks().filter(|rock| !self.rocks.contains(rock)).copied().collect();
    }

    /// Takes over the death of an enemy that the wave is to blame for.
    pub fn postpones(&mut self, expedition: &Expedition, event: Event) -> bool {
        let Event::Kill { at, kind, radius, source: Source::Hazard, .. } = event else { return false };
        let is_swept = self.wave.is_some_and(|wave| wave.began == expedition.now());
        if let Some(facing) = self.enemy_at(at).filter(|_| is_swept).map(|enemy| enemy.facing) {
            self.doomed.push((at, Remnant::Enemy { kind, radius, facing }));
        }
        is_swept
    }

    /// Whether the enemy that was here after the last tick was cracked.
    pub fn was_cracked(&self, at: Vec2) -> bool {
        self.enemy_at(at).is_some_and(|enemy| enemy.cracked)
    }

    fn enemy_at(&self, at: Vec2) -> Option<&Enemy> {
        let apart = |enemy: &Enemy| enemy.position.distance(at);
        self.enemies.iter().min_by(|a, b| apart(a).total_cmp(&apart(b))).filter(|enemy| apart(enemy) < 60.0)
    }

    /// The seconds since the last wave began.
    pub fn age(&self, expedition: &Expedition, blend: f32) -> f32 {
        self.wave.map_or(f32::MAX, |wave| (expedition.now().saturating_sub(wave.began) as f32 + blend) * DT)
    }

    /// The same, while a goal's wave lasts.
    pub fn reward_age(&self, expedition: &Expedition, blend: f32) -> Option<f32> {
        self.wave?.goal.map(|_| self.age(expedition, blend)).filter(|&age| age < SECONDS)
    }

    pub fn is_for(&self, place: &Place) -> bool {
        let is_near = |wave: Wave| wave.from.distance(place.centre) < place.radius * 2.0;
        self.wave.is_some_and(|wave| wave.goal == Some(place.kind) && is_near(wave))
    }

    /// How far a rock has faded in.
    pub fn presence(&self, rock: &Rock, age: f32) -> f32 {
        if age < SECONDS && self.newcomers.contains(rock) { progress(0.15, SECONDS, age) } else { 1.0 }
    }

    pub fn doomed_rocks(&self) -> impl Iterator<Item = &Rock> {
        self.doomed
            .iter()
            .filter_map(|(_, remnant)| if let Remnant::Rock(rock) = remnant { Some(rock) } else { None })
    }

    pub fn tick(&mut self, cx: &mut Context, fx: &mut Fx, expedition: &Expedition, camera: &Camera) {
        let age = self.age(expedition, 1.0);
        if let Some((centre, front)) =
            self.wave.filter(|_| !self.doomed.is_empty()).map(|wave| wave.circle(age))
        {
            for (at, remnant) in
                self.doomed.extract_if(.., |(at, _)| at.distance(centre) < front || age > SECONDS)
            {
                let (radius, color) = match remnant {
                    Remnant::Rock(rock) => (rock.radius, DIM),
                    Remnant::Enemy { kind, radius, .. } => {
                        (radius, bestiary::enemy_color(&expedition.pack()[kind]))
                    }
                    Remnant::Speck(color) => (4.0, color),
                };
                let drift = (at - centre).normalize_or_zero() * 520.0;
                let shards = Burst::new(Speck::Shard, at, radius.min(30.0) * 0.5, color);
                fx.burst(Burst { drift, size: 3.0 + radius * 0.25, speed: 150.0 + radius * 3.0, ..shards });
                fx.bloom(at, radius * 2.0 + 20.0, color.fade(0.7));
                cx.audio.play(Sound::Kill.gain(0.5));
            }
        }
        if expedition.current_sector().map.is_some() {
            self.remember(expedition, camera);
        }
    }

    fn remember(&mut self, expedition: &Expedition, camera: &Camera) {
        let view = camera.view(MARGIN);
        self.rocks.clear();
        self.rocks.extend(expedition.world().terrain().rocks().filter(|rock| view.contains(rock.center)));
        self.enemies.clear();
        self.enemies.extend(
            expedition.enemies().iter().filter(|enemy| view.contains(enemy.position)).take(MOST_KEPT),
        );
        let keep = |kept: &mut Vec<Vec2>, places: &mut dyn Iterator<Item = Vec2>| {
            kept.clear();
            kept.extend(places.filter(|&at| view.contains(at)).take(MOST_KEPT));
        };
        keep(&mut self.shots, &mut expedition.hostile_shots().iter().map(|shot| shot.position));
        keep(&mut self.scrap, &mut expedition.pickups().iter().map(|pickup| pickup.position));
    }

    pub fn draw(&self, easel: &mut Easel) {
        let age = self.age(easel.expedition, easel.blend);
        let Some(wave) = self.wave.filter(|_| age < SECONDS) else { return };
        let (paint, pack) = (&mut *easel.paint, easel.expedition.pack());
        for (at, remnant) in &self.doomed {
            match *remnant {
                Remnant::Enemy { kind, radius, facing } => {
                    let placement = Placement { nose: facing, ..Placement::new(*at, radius) };
                    paint.art(
                        &bestiary::enemy_art(&pack[kind]),
                        placement,
                        bestiary::enemy_color(&pack[kind]),
                    );
                }
                Remnant::Speck(color) => {
                    paint.glow(*at, 16.0, color.light());
                    paint.disc(*at, 3.5, color);
                }
                Remnant::Rock(_) => {}
            }
        }
        let ((centre, front), point) = (wave.circle(age), paint.point());
        let left = progress(SECONDS, SECONDS * 0.5, age) * easel.glare;
        let (color, ember) = if wave.goal.is_some() { (GOLD, HEAT) } else { (HURT, HURT) };
        for (share, width, light) in [(0.8, 0.6, ember.fade(0.4)), (0.97, 0.2, color.fade(0.85))] {
            paint.sweep(centre, front * share, [0.0, TAU], true, &|_| {
                (front * width, light.light().fade(left))
            });
        }
        paint.ring(centre, front, 4.0 * point, color.mix(WHITE, 0.75).fade(left));
        paint.ring(centre, front * 0.93, 1.5 * point, color.fade(0.8 * left));
        paint.ring(centre, front * front / wave.reach * 0.8, 2.0 * point, color.fade(0.6 * left));
        for ray in (0..RAYS).filter(|_| !easel.is_still) {
            let (way, length) =
                (direction(scatter(ray, 0, 1) * TAU), front * (0.05 + 0.16 * scatter(ray, 1, 1)));
            let at = centre + way * (front * (1.02 - 0.2 * scatter(ray, 2, 1)) - length);
            paint.streak(at, way * length, 4.0 * point, color.mix(WHITE, 0.4).light().fade(left));
        }
    }
}
