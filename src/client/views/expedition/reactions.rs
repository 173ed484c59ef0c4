//! Turns the facts of a tick into effects and sound.

use ramjet::math::{Vec2, progress, vec2};
use ramjet::modes::expedition::{Event, Expedition, Pick, PickupKind};
use ramjet::pack;
use ramjet::sim::ShipEvent;

use super::ordnance::Discharge;
use super::sounds::sound_of;
use super::{ExpeditionView, bestiary, emblems, workings};
use crate::client::Context;
use crate::client::audio::Sound;
use crate::client::draw::color::{DIM, GOLD, HEAT, HURT, PLAYER, REDLINE, SCRAP, TEXT, VIOLET, WHITE};
use crate::client::draw::{Color, grouped};
use crate::client::fx::{Burst, Speck};

/// Weaker hits get no number, or numbers would bury the fight.
const SMALLEST_NUMBER: f32 = 25.0;
const MOST_DISCHARGES: usize = 48;

impl ExpeditionView {
    pub(super) fn react_to(&mut self, cx: &mut Context, expedition: &Expedition, event: Event) {
        let (pack, ship) = (expedition.pack(), expedition.ship().position);
        match event {
            Event::Ram { at, velocity, damage, tbone, streak, weak_spot, killed } => {
                // At speed nearly every ram is square on, and a whole formation goes in a few ticks.
                let is_in_passing = killed && expedition.mach() > 1;
                self.ram(cx, at, velocity, damage, streak, is_in_passing);
                if (tbone && !is_in_passing) || weak_spot {
                    self.fx.shout(at, if weak_spot { "CRITICAL" } else { "T-BONE!" }, GOLD);
                    self.fx.hit_stop(if weak_spot { 0.08 } else { 0.055 });
                    cx.audio.play(Sound::TBone);
                }
            }
            Event::Bump { at } => self.tap(cx, at, 3.0, DIM, Sound::Bump),
            Event::Blocked { at, ram } => {
                self.tap(cx, at, if ram { 14.0 } else { 2.0 }, WHITE, Sound::Clang);
                if ram {
                    self.fx.shout(at, "ARMOURED", DIM);
                    self.fx.shake(5.0);
                }
            }
            Event::Hit { at, damage, .. } if self.sees(at) => {
                self.tap(cx, at, 1.5, PLAYER, Sound::Hit);
                if damage >= SMALLEST_NUMBER {
                    self.fx.tally(at, damage, 12.0, TEXT.fade(0.8));
                }
            }
            Event::Kill { at, velocity, kind, radius, elite, source } if self.sees(at) => {
                let kind = &pack[kind];
                // At speed the wreckage is bowled on ahead, where it can be seen.
                let bowled = if source.is_ram() && expedition.mach() > 1 {
                    expedition.ship().velocity
                } else {
                    Vec2::ZERO
                };
                let spray = (at - ship).normalize_or_zero() * bowled.length() * 0.6 + bowled * 0.8;
                self.shatter(at, velocity + spray, radius, bestiary::enemy_color(kind), source.is_ram());
                let large = elite || radius > 16.0;
                let by_size = if large { pack::Sound::KillLarge } else { pack::Sound::Kill };
                self.voice_at(cx, kind.sounds.death.unwrap_or(by_size), at);
                self.fx.shake(if large { 3.5 } else { 0.0 });
            }
            Event::Fired { weapon, at, .. } => self.voice_at(cx, pack[weapon].report(), at),
            Event::Rail { from, to } => self.discharges.push(Discharge::rail(from, to)),
            Event::Zap { from, to } if self.discharges.len() < MOST_DISCHARGES => {
                self.discharges.push(Discharge::lightning(from, to, &mut self.fx.random));
            }
            Event::Blast { at, radius, hostile } if self.sees(at) => {
                self.blast(at, radius, if hostile { HURT } else { HEAT });
                self.sound_at(cx, Sound::Blast, at);
            }
            Event::WindUp { at, kind } => self.voice_at(cx, pack[kind].sounds.wind_up, at),
            Event::EnemyFired { at, kind } => self.voice_at(cx, pack[kind].sounds.shot, at),
            Event::Spawned { at } => {
                self.fx.shockwave(at, 34.0, VIOLET);
                self.sound_at(cx, Sound::Warp, at);
            }
            Event::Hurt { from, shield, hull } => self.hurt(cx, ship, from, shield, hull),
            Event::Gnawed { hull } => {
                self.fx.burst(Burst::new(Speck::Spark, ship, 5.0, if hull > 0.0 { HURT } else { PLAYER }));
                self.fx.shake(2.0);
                cx.audio.play(if hull > 0.0 { Sound::HullHit } else { Sound::ShieldHit }.gain(0.45));
                cx.buzz(25, 0.4);
            }
            Event::Cashed(score) => {
                self.fx.shout(ship, &format!("+{}", grouped(score)), GOLD);
                cx.audio.play(Sound::Unlock.gain(0.6));
            }
            Event::Died { at, velocity } => {
                self.explode(at, velocity, 34.0, PLAYER);
                self.fx.flash(HURT);
                cx.audio.stop_music();
                cx.audio.play(Sound::Death);
                cx.buzz(300, 1.0);
            }
            Event::PartLost { at, velocity } => {
                self.shatter(at, velocity, 12.0, HURT, true);
                self.sound_at(cx, Sound::PartBreak, at);
            }
            Event::Worked { holder, rule, level, at } => {
                self.workings.light(holder);
                let (rule, color) =
                    (&holder.rules(pack)[usize::from(rule)], emblems::color_of_holder(pack, holder));
                workings::sign(cx, &mut self.fx, expedition, (rule, level), at, color);
            }
            Event::Kick => self.fx.shockwave(ship, 60.0, PLAYER),
            Event::Collected { at, kind } => self.collect(cx, at, kind),
            Event::Chain(chain) => {
                match expedition.ramjet() {
                    Some(_) => self.speed.chain_grew(),
                    None => self.fx.label(ship + vec2(0.0, 54.0), format!("×{chain}"), 20.0, HEAT),
                }
                cx.audio.play(Sound::Chain.step(chain));
            }
            Event::StarCaught { at } => {
                self.blast(at, 170.0, GOLD);
                self.fx.shout(at, "STAR POWER", GOLD);
                self.fx.flash(GOLD);
                cx.audio.play(Sound::StarPower);
            }
            Event::BossStunned { at } => {
                self.blast(at, 130.0, WHITE);
                self.fx.shout(at, "STUNNED", GOLD);
                self.fx.shake(11.0);
                cx.audio.play(Sound::KillLarge);
            }
            Event::BossDied { at, radius } => {
                self.explode(at, Vec2::ZERO, radius * 1.4, HURT);
                self.fx.flash(GOLD);
                cx.audio.play(Sound::BossDeath);
                cx.buzz(250, 1.0);
            }
            other => self.announce(cx, expedition, other),
        }
    }

    /// The events that are news rather than impacts.
    fn announce(&mut self, cx: &mut Context, expedition: &Expedition, event: Event) {
        let (banner, pack, ship) = (&mut self.banner, expedition.pack(), expedition.ship().position);
        let sound = match event {
            Event::LevelUp => Sound::LevelUp,
            Event::Refitted => {
                self.fx.slow_motion();
                self.resuming = super::RESUME_TICKS;
                Sound::Place
            }
            Event::Picked(pick) => {
                let color = emblems::color_of(pack, pick);
                self.fx.shockwave(ship, 130.0, color);
                // Only someone who is watching has not just read the card.
                if !self.hands_on {
                    self.fx.shout(ship, &pick.name(pack).to_uppercase(), color);
                }
                self.fx.slow_motion();
                self.resuming = super::RESUME_TICKS;
                if matches!(pick, Pick::Weapon(weapon) if pack[weapon].is_fusion()) {
                    Sound::Fusion
                } else {
                    Sound::Card
                }
            }
            Event::Earned(bonus) => {
                let (bonus, color) = (&pack[bonus], emblems::color_of_tag(pack, pack[bonus].tag));
                banner.show(&bonus.name.to_uppercase(), &bonus.wording(), color, Sound::Unlock)
            }
            Event::Revived => {
                // The card that a pack credits with a revival gives it its name.
                let card = pack
                    .rules
                    .iter()
                    .filter(|rule| rule.on == pack::Moment::Revive)
                    .find_map(|rule| rule.credit.named());
                let name = card.map_or("Revived", |card| &pack[card].name);
                banner.show(&name.to_uppercase(), "Back with half your hull", SCRAP, Sound::Repair)
            }
            Event::EliteArrived { kind, quirk } => {
                let quirk = quirk.named().map(|quirk| &pack[quirk]);
                let (title, text) =
                    quirk.map_or(("Elite", &pack[kind].text), |quirk| (&quirk.name, &quirk.text));
                banner.show(&format!("{title} {}", pack[kind].name).to_uppercase(), text, HURT, Sound::Warp)
            }
            Event::Wall { .. } => banner.show("SWARM", "", HURT, Sound::WindUp),
            Event::StarAppeared => Sound::Star,
            Event::SectorBegan(sector) if sector > 0 => banner.show_sector(expedition),
            Event::BossArrived(boss) => {
                banner.interrupt(&pack[boss].name.to_uppercase(), &pack[boss].text, HURT);
                Sound::BossAlarm
            }
            Event::BossPhase(_) => {
                self.fx.shake(9.0);
                Sound::BossPhase
            }
            Event::Cursed(_) => Sound::Warning,
            Event::Won => {
                cx.audio.stop_music();
                banner.show("THE WAY IS CLEAR", "", GOLD, Sound::Victory)
            }
            _ => return,
        };
        cx.audio.play(sound);
    }

    pub(super) fn react_to_ship(&mut self, cx: &mut Context, expedition: &Expedition, event: ShipEvent) {
        let ship = expedition.ship();
        let at = ship.position;
        match event {
            ShipEvent::Burnout { .. } => {
                self.blast(at, 110.0, REDLINE);
                self.fx.shout(at, "BURNOUT", REDLINE);
                self.fx.flash(REDLINE);
                self.fx.shake(11.0);
                self.fx.hit_stop(0.08);
                cx.audio.play(Sound::Burnout);
                cx.buzz(200, 0.9);
            }
            ShipEvent::Recovered => {
                self.fx.shockwave(at, 50.0, PLAYER);
                cx.audio.play(Sound::Recover);
            }
            ShipEvent::Stopped => self.fx.shake(ship.stats().stop_shake_intensity),
            ShipEvent::Bounce { at, normal, speed, wall } if speed > 25.0 => {
                let force = progress(0.0, 300.0, speed);
                let sparks = Burst::new(Speck::Spark, at, 14.0 * force, if wall { HURT } else { HEAT });
                self.fx.burst(Burst { aim: normal, spread: 1.4, speed: 300.0, ..sparks });
                self.fx.burst(Burst::new(Speck::Smoke, at, 5.0 * force, DIM.fade(0.35)));
                self.fx.kick(normal * 8.0 * force);
                cx.audio.play(Sound::RockHit.gain(0.3 + 0.7 * force));
            }
            ShipEvent::Bounce { .. } => {}
            ShipEvent::ShieldBroke => {
                self.fx.shockwave(at, 80.0, PLAYER);
                self.fx.burst(Burst { drift: ship.velocity, ..Burst::new(Speck::Shard, at, 9.0, PLAYER) });
                cx.audio.play(Sound::ShieldBreak);
            }
            ShipEvent::ShieldRestored => {
                self.ship.shield_struck(ship.velocity);
                cx.audio.play(Sound::ShieldRestore);
            }
            ShipEvent::PartLost { at, velocity, .. } => {
                self.shatter(at, velocity, 12.0, PLAYER, true);
                cx.audio.play(Sound::PartBreak);
            }
        }
    }

    fn sees(&self, at: Vec2) -> bool {
        self.camera.view(100.0).contains(at)
    }

    fn sound_at(&self, cx: &mut Context, sound: Sound, at: Vec2) {
        let offset = (at - self.camera.center) * 2.0 / self.camera.view(0.0).size();
        cx.audio.play(sound.at(offset.x, offset.y));
    }

    /// Plays a sound that the pack chose.
    fn voice_at(&self, cx: &mut Context, name: pack::Sound, at: Vec2) {
        if let Some(sound) = sound_of(name) {
            self.sound_at(cx, sound, at);
        }
    }

    /// A light contact: a few sparks and a sound.
    fn tap(&mut self, cx: &mut Context, at: Vec2, sparks: f32, color: Color, sound: Sound) {
        self.fx.burst(Burst { speed: 220.0, life: 0.25, ..Burst::new(Speck::Spark, at, sparks, color) });
        self.sound_at(cx, sound, at);
    }

    fn ram(
        &mut self,
        cx: &mut Context,
        at: Vec2,
        velocity: Vec2,
        damage: f32,
        streak: u32,
        is_in_passing: bool,
    ) {
        let aim = velocity.normalize_or(Vec2::X);
        // The ship flies on through the flash, so it is set ahead, where it does not wash the hull out.
        if !is_in_passing || streak.is_multiple_of(6) {
            self.fx.bloom(at + aim * 26.0, 72.0, HURT.mix(HEAT, 0.3).fade(0.85));
            self.fx.shockwave(at, 70.0, WHITE.fade(0.7));
        }
        self.fx.burst(Burst {
            aim,
            spread: 0.85,
            drift: velocity,
            speed: 620.0,
            size: 2.0,
            ..Burst::new(Speck::Spark, at, if is_in_passing { 6.0 } else { 16.0 }, GOLD)
        });
        // Beside the path and below the shout, so that the ship does not fly under it.
        self.fx.tally(
            at + aim.perp() * (50.0 + 0.14 * (velocity.length() - 300.0).clamp(0.0, 1000.0)).copysign(aim.x),
            damage,
            18.0,
            WHITE,
        );
        self.fx.kick(aim * -7.0);
        self.fx.shake(2.5);
        self.fx.hit_stop(0.035);
        cx.audio.ram(streak);
        cx.buzz(25, 0.6);
    }

    fn hurt(&mut self, cx: &mut Context, ship: Vec2, from: Vec2, shield: f32, hull: f32) {
        self.fx.kick((from - ship).normalize_or_zero() * -5.0);
        if shield > 0.0 {
            self.ship.shield_struck(from - ship);
            cx.audio.play(Sound::ShieldHit);
        }
        if hull > 0.0 {
            self.fx.burst(Burst::new(Speck::Spark, ship, 8.0, HURT));
            self.fx.flash(HURT);
            self.fx.shake(3.0 + hull * 0.25);
            self.fx.hit_stop(0.04);
            cx.audio.play(Sound::HullHit);
            cx.buzz(60, 0.8);
        }
    }

    fn collect(&mut self, cx: &mut Context, at: Vec2, kind: PickupKind) {
        let (sound, color, radius) = match kind {
            PickupKind::Scrap => (Sound::Scrap, SCRAP.fade(0.35), 22.0),
            PickupKind::Repair => (Sound::Repair, SCRAP, 90.0),
            PickupKind::Crate => (Sound::Unlock, GOLD, 120.0),
        };
        self.fx.bloom(at, radius, color);
        cx.audio.play(sound);
    }

    /// Breaks something into shards that keep its momentum.
    fn shatter(&mut self, at: Vec2, velocity: Vec2, radius: f32, color: Color, rammed: bool) {
        let pieces = radius * if rammed { 0.6 } else { 0.35 };
        self.fx.burst(Burst {
            drift: velocity,
            size: 3.0 + radius * 0.14,
            ..Burst::new(Speck::Shard, at, pieces, color)
        });
        self.fx.burst(Burst {
            drift: velocity * 0.5,
            speed: 260.0,
            ..Burst::new(Speck::Spark, at, pieces, color)
        });
        self.fx.bloom(at, radius * 3.4, color.fade(0.7 - 0.4 * progress(400.0, 700.0, velocity.length())));
    }

    fn blast(&mut self, at: Vec2, radius: f32, color: Color) {
        self.fx.shockwave(at, radius, color);
        self.fx.bloom(at, radius.min(150.0) * 1.1, color.fade(0.55));
        self.fx.burst(Burst { speed: radius * 5.0, ..Burst::new(Speck::Spark, at, radius * 0.1, color) });
    }

    fn explode(&mut self, at: Vec2, velocity: Vec2, radius: f32, color: Color) {
        self.blast(at, radius * 7.0, HEAT);
        self.fx.shockwave(at, radius * 4.0, WHITE);
        let slow = |speck, count, color| Burst {
            drift: velocity * 0.5,
            life: 2.2,
            ..Burst::new(speck, at, count, color)
        };
        self.fx.burst(Burst { speed: 260.0, size: radius * 0.2, ..slow(Speck::Shard, radius * 0.7, color) });
        self.fx.burst(Burst { speed: 240.0, size: 7.0, ..slow(Speck::Ember, 40.0, HEAT) });
        self.fx.shake(16.0);
        self.fx.slow_motion();
        self.fx.hit_stop(0.08);
    }
}
