//! Turns what happens on a map into effects, sound and words.

use ramjet::math::Vec2;
use ramjet::modes::expedition::{Event, Expedition, Place};
use ramjet::pack::Feature;

use super::super::banner::Banner;
use super::{Sights, place_color, storm};
use crate::client::Context;
use crate::client::audio::Sound;
use crate::client::draw::camera::Camera;
use crate::client::draw::color::{DIM, GOLD, HEAT, HURT, WHITE};
use crate::client::fx::{Burst, Fx, Speck};

impl Sights {
    /// Call before the tick's events are reacted to.
    pub fn look_ahead(&mut self, expedition: &Expedition) {
        self.sweep.begin_if_due(expedition);
    }

    /// Returns whether the event needs nothing more.
    pub fn react(
        &mut self,
        cx: &mut Context,
        (fx, banner, camera): (&mut Fx, &mut Banner, &Camera),
        expedition: &Expedition,
        event: Event,
    ) -> bool {
        let (pack, ship) = (expedition.pack(), expedition.ship());
        let carried = |burst: Burst| Burst { drift: ship.velocity * 0.6, ..burst };
        match event {
            Event::Kill { at, source, .. } if source.is_ram() && self.sweep.was_cracked(at) => {
                detonate(cx, fx, at, ship.velocity, pack.cracks.as_ref().map_or(0.0, |cracks| cracks.radius));
                return false;
            }
            Event::Kill { .. } => return self.sweep.postpones(expedition, event),
            Event::Cracked { at } if camera.view(100.0).contains(at) => {
                fx.burst(Burst { size: 5.0, speed: 240.0, ..Burst::new(Speck::Shard, at, 7.0, GOLD) });
                fx.shockwave(at, 90.0, GOLD);
                fx.label(at - Vec2::Y * 50.0, "CRACKED".into(), 14.0, GOLD);
                cx.audio.play(Sound::Crack);
            }
            Event::Slung { at } => {
                let sparks = Burst::new(Speck::Spark, ship.position, 40.0, HEAT);
                fx.burst(Burst {
                    aim: -ship.velocity.normalize_or(Vec2::X),
                    spread: 0.5,
                    speed: 900.0,
                    ..sparks
                });
                fx.shockwave(at, 900.0, HEAT);
                fx.shout(ship.position, "SLUNG", GOLD);
                fx.flash(HEAT.fade(0.6));
                fx.shake(6.0);
                cx.audio.play(Sound::Sling);
                cx.buzz(140, 0.7);
            }
            Event::TurnedAway { at, mach } => {
                fx.burst(Burst::new(Speck::Spark, at, 24.0, WHITE));
                fx.shockwave(at, 150.0, HURT);
                fx.shout(at, &format!("NEEDS MACH {mach}"), HURT);
                fx.shake(8.0);
                cx.audio.play(Sound::Clang.pitch(0.6));
                cx.audio.play(Sound::UiRefuse);
                cx.buzz(80, 0.8);
            }
            Event::GoalBegan(kind) => {
                let is_race = matches!(pack[kind].feature, Feature::Gates(_));
                fx.shout(ship.position, if is_race { "GO" } else { "THEY RUN" }, place_color(&pack[kind]));
                cx.audio.play(Sound::Go);
            }
            Event::GatePassed { at, count } => {
                fx.shockwave(at, Place::GATE * 1.8, GOLD);
                fx.burst(carried(Burst::new(Speck::Spark, ship.position, 18.0, GOLD)));
                cx.audio.play(Sound::Gate.step(count.saturating_sub(1)));
                cx.buzz(25, 0.4);
            }
            Event::GoalLost { kind, .. } => {
                let is_race = matches!(pack[kind].feature, Feature::Gates(_));
                banner.say(if is_race { "BEATEN" } else { "GOT AWAY" }, "You can try again", DIM);
                cx.audio.play(Sound::MachLost.pitch(0.75));
            }
            Event::GoalDone { kind, at } => {
                let prize = pack[kind].prize.as_ref().map_or("", |prize| &prize.text);
                let (done, needed) =
                    expedition.map().map_or((0, 0), |map| (map.goals_done(), map.goals_needed()));
                let count =
                    if done <= needed { format!("GOAL {done} OF {needed}") } else { "EXTRA GOAL".into() };
                banner.interrupt(&count, &format!("{}: {prize}", pack[kind].name), GOLD);
                let sparks = Burst::new(Speck::Spark, at, 70.0, GOLD);
                fx.burst(carried(Burst { speed: 1500.0, size: 2.6, life: 0.7, ..sparks }));
                fx.flash(GOLD);
                fx.shake(10.0);
                fx.hit_stop(0.08);
                fx.slow_motion();
                cx.audio.play(Sound::Goal);
                cx.buzz(200, 1.0);
            }
            Event::LairOpened => {
                banner.say("THE LAIR IS OPEN", "Face the boss, or risk the storm for more goals", HURT);
                cx.audio.play(Sound::Lair);
            }
            Event::StormBegan => {
                banner.say("THE STORM", "Clear space is shrinking", storm::GLARE);
                fx.shake(7.0);
                cx.audio.play(Sound::Thunder);
            }
            _ => return false,
        }
        true
    }
}

/// A ram has set off something cracked.
fn detonate(cx: &mut Context, fx: &mut Fx, at: Vec2, velocity: Vec2, radius: f32) {
    let thrown = |speck, count| Burst { drift: velocity * 0.6, ..Burst::new(speck, at, count, GOLD) };
    fx.burst(Burst { speed: radius * 3.0, size: 8.0, ..thrown(Speck::Shard, 14.0) });
    fx.burst(Burst { speed: radius * 7.0, size: 2.6, life: 0.6, ..thrown(Speck::Spark, 36.0) });
    fx.shockwave(at, radius * 1.5, GOLD);
    fx.shake(9.0);
    fx.hit_stop(0.06);
    cx.audio.play(Sound::Detonation);
    cx.buzz(90, 1.0);
}
