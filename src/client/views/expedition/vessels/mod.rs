//! How corsairs, haulers and hulks look and sound, whole and as they come apart.

mod plating;

use ramjet::math::{Vec2, heading_of, progress};
use ramjet::modes::expedition::{Event, Expedition, Vessel, VesselEvent};
use ramjet::pack::{Feature, VesselKind};

use self::plating::{ASH, Plating};
use super::ExpeditionView;
use super::motifs::tint;
use crate::client::Context;
use crate::client::audio::Sound;
use crate::client::draw::art::Art;
use crate::client::draw::art::Ink::{Hull, Seam};
use crate::client::draw::art::Shape::{Path, Polygon};
use crate::client::draw::camera::Camera;
use crate::client::draw::color::{GOLD, HEAT, HURT, SCRAP, WHITE};
use crate::client::draw::{Affine2, Color, Painter, Placement};
use crate::client::fx::{Burst, Speck};

const SCRAP_PLATE: Art = &[
    (Hull, Polygon(&[[-0.9, -0.8], [0.8, -0.9], [0.3, -0.1], [0.5, 0.4], [-0.8, 0.9]])),
    (Seam, Path(&[[-0.5, 0.4], [-0.5, -0.45], [0.3, -0.5]])),
];
const MOST_PLATES: usize = 260;
const PLATE_SECONDS: f32 = 1.3;
/// A part larger than this is a hulk's, and this share of those go up in a ball of fire.
const HULK_PART: f32 = 50.0;
const FIREBALLS: f32 = 0.07;
const SAVOUR_TICKS: u32 = 24;
/// A flame reaches this many cells from its engine.
const FRINGE: f32 = 3.5;

/// A torn plate, tumbling away.
struct Plate {
    at: Vec2,
    velocity: Vec2,
    spin: f32,
    size: f32,
    color: Color,
    age: f32,
}

#[derive(Default)]
pub struct Wreckage {
    plates: Vec<Plate>,
    /// Room for the cells of one vessel that are in view.
    seen: Vec<usize>,
    /// The tick until which the end of a hulk is shown in slow motion.
    savour_until: u32,
}

fn color_of(kind: &VesselKind) -> Color {
    tint(kind.color, HURT)
}

/// From the ship to the core of a hulk that it is at. The camera stands back, and leans that way.
pub fn way_to_core(expedition: &Expedition, ship: Vec2) -> Option<Vec2> {
    let is_here = |hulk: &&Vessel| hulk.post.is_some() && hulk.position.distance(ship) < hulk.radius + 300.0;
    let hulk = expedition.vessels().find(is_here)?;
    let core = hulk.open.map(|core| hulk.place_of(core)).or(hulk.is_burning().then_some(hulk.position))?;
    Some(core - ship)
}

impl Wreckage {
    /// Draws the hulks, which lie under the signs of their places, or else the rest, under the camera's transform.
    pub fn draw_vessels(
        &mut self,
        cx: &mut Context,
        expedition: &Expedition,
        camera: &Camera,
        blend: f32,
        hulks: bool,
    ) {
        let (pack, time) = (expedition.pack(), if cx.reduced_motion() { 0.0 } else { cx.time });
        let lighten = if cx.settings.high_contrast { 0.3 } else { 0.0 };
        for vessel in expedition.vessels().filter(|vessel| vessel.post.is_some() == hulks) {
            let view = camera.view(vessel.size * FRINGE);
            let near = vessel.near(camera.center, view.size().length() / 2.0);
            self.seen.clear();
            near.for_each(|index| {
                if vessel.cells[index].part.named().is_some() && view.contains(vessel.place_of(index)) {
                    self.seen.push(index);
                }
            });
            let at = vessel.previous.lerp(vessel.position, blend);
            let frame =
                Affine2::from_scale_angle_translation(Vec2::splat(vessel.size), heading_of(vessel.nose), at);
            let plating =
                Plating { vessel, pack, color: color_of(&pack[vessel.kind]).mix(WHITE, lighten), time };
            if !self.seen.is_empty() {
                cx.paint.within(frame * Affine2::from_translation(-vessel.pivot), |paint| {
                    plating.draw(paint, &self.seen)
                });
            }
        }
    }

    /// Moves the torn plates on by some seconds, and draws them. Each cools from white heat.
    pub fn draw_plates(&mut self, paint: &mut Painter, seconds: f32, glare: f32) {
        self.plates.retain_mut(|plate| {
            plate.age += seconds;
            plate.at += plate.velocity * seconds;
            plate.velocity *= 1.0 - (1.2 * seconds).min(1.0);
            let (heat, left) =
                (progress(0.7, 0.0, plate.age), progress(PLATE_SECONDS, PLATE_SECONDS * 0.5, plate.age));
            let sprite = paint.sprite(SCRAP_PLATE, plate.size);
            let placement = Placement::new(plate.at, plate.size * (0.5 + 0.5 * left));
            paint.glow(plate.at, plate.size * 3.2, HEAT.light().fade(0.5 * heat * glare));
            paint.stamp(
                sprite,
                placement.heading(plate.spin * (plate.age + 3.0)),
                plate.color.mix(GOLD, heat).fade(left),
            );
            left > 0.0
        });
    }
}

impl ExpeditionView {
    /// Returns whether the event needs nothing more.
    pub(super) fn react_to_vessels(
        &mut self,
        cx: &mut Context,
        expedition: &Expedition,
        event: Event,
    ) -> bool {
        let (pack, fx) = (expedition.pack(), &mut self.fx);
        match event {
            Event::Vessel(VesselEvent::Torn { kind, at, velocity, size, whole })
                if self.camera.view(250.0).contains(at) =>
            {
                let (color, plates) = (color_of(&pack[kind]).mix(ASH, 0.7), &mut self.wreckage.plates);
                let velocity = velocity + fx.random.direction() * (60.0 + 0.25 * velocity.length());
                if plates.len() < MOST_PLATES {
                    plates.push(Plate {
                        at,
                        velocity,
                        spin: fx.random.spread(7.0),
                        size: size * fx.random.range(0.26, 0.5),
                        color,
                        age: 0.0,
                    });
                }
                fx.burst(Burst {
                    drift: velocity * 0.7,
                    speed: 380.0,
                    ..Burst::new(Speck::Spark, at, 3.0, if whole { SCRAP } else { GOLD })
                });
                fx.burst(Burst {
                    drift: velocity * 0.2,
                    size: size * 0.12,
                    life: 1.1,
                    ..Burst::new(Speck::Ember, at, 1.0, HEAT)
                });
                if expedition.now() < self.wreckage.savour_until {
                    fx.slow_motion();
                }
                if size > HULK_PART && fx.random.chance(FIREBALLS) {
                    fx.bloom(at, size * 4.5, HEAT.fade(0.8));
                    fx.shockwave(at, size * 3.0, GOLD);
                    cx.audio.play(Sound::Blast.pitch(0.6));
                }
                fx.shake(2.0 + size * 0.05);
                cx.audio.play(Sound::Tear.pitch(if size > HULK_PART { 0.7 } else { 1.1 }));
            }
            Event::Vessel(VesselEvent::Split { at }) if self.camera.view(0.0).contains(at) => {
                fx.shockwave(at, 130.0, HEAT);
                cx.audio.play(Sound::PartBreak.pitch(0.6));
            }
            Event::Vessel(VesselEvent::CoreLost { at, left }) => {
                self.wreckage.savour_until = expedition.now() + if left == 0 { SAVOUR_TICKS } else { 0 };
                self.lose_core(cx, at, left);
            }
            Event::Vessel(_) => {}
            Event::GoalBegan(kind) if matches!(pack[kind].feature, Feature::Hulk(_)) => {
                let ship = expedition.ship().position;
                let is_here = |hulk: &&Vessel| {
                    // A newcomer is being told what a hulk asks, which matters more than its name.
                    !self.banner.is_showing()
                        && hulk.post.is_some()
                        && hulk.position.distance(ship) < pack[kind].radius * 2.0
                };
                if let Some(hulk) = expedition.vessels().find(is_here).map(|hulk| &pack[hulk.kind]) {
                    self.banner.say(&format!("THE {}", hulk.name.to_uppercase()), &hulk.text, color_of(hulk));
                }
                cx.audio.play(Sound::Horn);
            }
            _ => return false,
        }
        true
    }

    fn lose_core(&mut self, cx: &mut Context, at: Vec2, left: u32) {
        let (fx, scale) = (&mut self.fx, if left == 0 { 2.0 } else { 1.0 });
        for (radius, color) in [(330.0, WHITE), (560.0, GOLD), (850.0, HEAT)] {
            fx.shockwave(at, radius * scale, color);
        }
        fx.bloom(at, 340.0 * scale, GOLD.fade(0.8));
        fx.burst(Burst {
            speed: 1300.0 * scale,
            size: 3.0,
            life: 0.8,
            ..Burst::new(Speck::Spark, at, 60.0, GOLD)
        });
        fx.shout(at, &if left == 0 { "HULK DOWN".into() } else { format!("{left} TO GO") }, GOLD);
        fx.flash(GOLD);
        fx.shake(16.0);
        fx.hit_stop(0.08);
        cx.audio.play(Sound::Detonation.pitch(0.7));
        cx.audio.play(if left == 0 { Sound::BossDeath } else { Sound::BossPhase });
        cx.buzz(250, 1.0);
    }
}
