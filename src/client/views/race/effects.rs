//! Turns the events of a race into sparks, shake and sound.

use ramjet::math::{Ticks, Vec2, progress};
use ramjet::modes::race::{Event, PLAYER, Race};
use ramjet::sim::flight::saucer::{self, Field, Impact, Purchase, RADIUS};

use super::looks::{self, ANCHOR, BATTERY, SLIP, SPRING};
use super::{RaceView, ordinal};
use crate::client::Context;
use crate::client::audio::{Cue, Sound};
use crate::client::draw::Color;
use crate::client::draw::color::{GOLD, HURT, TEXT, WHITE};
use crate::client::fx::{Burst, Speck};

/// A hit at this closing speed (units/s) gets the fullest effect.
const HARDEST_HIT: f32 = 420.0;

impl RaceView {
    pub(super) fn show(&mut self, cx: &mut Context, race: &Race, event: Event) {
        let player = &race.scene().rink.saucers[PLAYER];
        match event {
            Event::Count(0) => {
                cx.audio.play(Sound::Go);
                self.banner.show("GO!", "", SPRING);
            }
            Event::Count(_) => cx.audio.play(Sound::Countdown),
            Event::Saucer(event) => self.show_saucer(cx, race, event),
            Event::Lap { seat: PLAYER, ticks } => {
                cx.audio.play(Sound::Lap);
                let lap = race.scene().racers[PLAYER].laps_done + 1;
                let headline = if lap == race.laps() { "FINAL LAP".into() } else { format!("LAP {lap}") };
                self.banner.show(
                    &headline,
                    &Ticks(ticks).stopwatch(),
                    if lap == race.laps() { GOLD } else { TEXT },
                );
            }
            Event::Finish { seat: PLAYER } => {
                cx.audio.play(Sound::Finish);
                let place = ordinal(race.scene().racers[PLAYER].place).to_uppercase();
                let headline =
                    if race.setup().is_time_trial() { "FINISH".into() } else { format!("{place} PLACE") };
                self.banner.show(&headline, &Ticks(race.clock()).stopwatch(), GOLD);
                self.celebrate(player.position, player.velocity);
            }
            Event::DrillPassed => {
                cx.audio.play(Sound::Lap);
                self.fx.shockwave(player.position, 110.0, GOLD);
            }
            Event::Lap { .. } | Event::Finish { .. } => {}
        }
    }

    fn show_saucer(&mut self, cx: &mut Context, race: &Race, event: saucer::Event) {
        let saucers = &race.scene().rink.saucers;
        match event {
            saucer::Event::Beat if race.is_racing() => cx.audio.play(Sound::Beat),
            saucer::Event::Bought { saucer, purchase } => {
                let cue = match purchase {
                    Purchase::Field(Field::Spring) => Sound::Spring.gain(0.45).pitch(1.5),
                    Purchase::Field(Field::Anchor) => Sound::Anchor.gain(0.45).pitch(1.5),
                    Purchase::Initiative(points) => Sound::Initiative.pitch(1.0 + 0.2 * f32::from(points)),
                };
                (saucer == PLAYER).then(|| cx.audio.play(cue));
            }
            saucer::Event::Refused { saucer: PLAYER } => cx.audio.play(Sound::UiRefuse),
            saucer::Event::Scrape { saucer, impact } => self.scrape(cx, saucers[saucer].velocity, impact),
            saucer::Event::Wall { saucer, impact, field } => {
                self.collide(cx, [saucer; 2], saucers[saucer].velocity, impact, field, Sound::RockHit);
            }
            saucer::Event::Strike { striker, struck, impact, attack, guard } => {
                let drift = saucers[striker].velocity.midpoint(saucers[struck].velocity);
                self.collide(cx, [striker, struck], drift, impact, guard.or(attack), Sound::SaucerHit);
                self.call_strike(striker, struck, guard, impact.at + drift * 0.35);
            }
            saucer::Event::Slip { saucer: PLAYER, .. } => {
                cx.audio.play(Sound::Initiative.pitch(0.6));
                self.fx.shout(saucers[PLAYER].position + saucers[PLAYER].velocity * 0.35, "SLIPPED", SLIP);
            }
            saucer::Event::Hurt { saucer, points, stored } => {
                self.hurt(cx, saucer, &saucers[saucer], points, stored)
            }
            _ => {}
        }
    }

    fn scrape(&mut self, cx: &mut Context, velocity: Vec2, impact: Impact) {
        let slide = progress(40.0, 500.0, velocity.length());
        let sparks = Burst::new(Speck::Spark, impact.at, slide * 1.5, GOLD);
        self.fx.burst(Burst {
            drift: velocity * 0.5,
            aim: impact.normal,
            spread: 1.2,
            speed: 200.0,
            ..sparks
        });
        (slide > 0.0).then(|| self.play_at(cx, Sound::Scrape.gain(slide), impact.at));
    }

    /// `seats` are the two saucers that met, or twice the one that met a wall.
    fn collide(
        &mut self,
        cx: &mut Context,
        seats: [usize; 2],
        drift: Vec2,
        impact: Impact,
        field: Option<Field>,
        plain: Sound,
    ) {
        let Impact { at, normal, speed } = impact;
        let force = 0.25 + 0.75 * progress(0.0, HARDEST_HIT, speed);
        let (color, sound) = match field {
            None => (GOLD, plain),
            Some(Field::Spring) => (SPRING, Sound::Spring),
            Some(Field::Anchor) => (ANCHOR, Sound::Anchor),
        };
        for aim in [normal.perp() + normal * 0.4, normal * 0.4 - normal.perp()] {
            let sparks = Burst::new(Speck::Spark, at, 10.0 * force, color);
            self.fx.burst(Burst {
                drift: drift * 0.6,
                aim: aim.normalize_or_zero(),
                spread: 0.6,
                size: 2.4,
                ..sparks
            });
        }
        self.fx.bloom(at, 50.0 + 70.0 * force, color);
        self.fx.shockwave(at, if field.is_some() { 130.0 } else { 70.0 } * force.sqrt(), color);
        self.play_at(cx, sound.gain(0.35 + 0.65 * force), at);
        seats
            .into_iter()
            .for_each(|seat| self.bodies[seat].spin = (drift.perp_dot(normal) / RADIUS).clamp(-22.0, 22.0));
        if seats.contains(&PLAYER) {
            self.fx.kick(normal * if seats[0] == PLAYER { -9.0 } else { 9.0 } * force);
            self.fx.shake(5.0 * force);
            cx.buzz((15.0 + 30.0 * force) as u32, force);
            // Stopping for every wall would make a run of bounces stutter.
            (seats[0] != seats[1] || speed > HARDEST_HIT).then(|| self.fx.hit_stop(0.025 + 0.04 * force));
        }
    }

    fn call_strike(&mut self, striker: usize, struck: usize, guard: Option<Field>, at: Vec2) {
        match (striker, struck, guard) {
            (_, PLAYER, Some(Field::Anchor)) => self.fx.shout(at, "HELD", ANCHOR),
            (_, PLAYER, Some(Field::Spring)) => self.fx.shout(at, "CUSHIONED", SPRING),
            (PLAYER, _, None) => self.fx.shout(at, "SHOVED", GOLD),
            _ => {}
        }
    }

    fn hurt(&mut self, cx: &mut Context, seat: usize, saucer: &saucer::Saucer, points: u8, stored: u8) {
        let (at, drift) = (saucer.position, saucer.velocity);
        let body = &mut self.bodies[seat];
        body.flash = if cx.reduced_flashes() { 0.0 } else { body.flash.max(f32::from(points > 0)) };
        let shards = Burst::new(Speck::Shard, at, 4.0 * f32::from(points), body.livery.color);
        self.fx.burst(Burst { drift: drift * 0.8, ..shards });
        if seat != PLAYER {
            return;
        }
        if points > 0 {
            self.fx.flash(HURT.fade(0.25 * f32::from(saucer.power.damage)));
            self.fx.label(at + drift * 0.15, format!("−{points}"), 17.0, HURT);
        } else if stored > 0 {
            cx.audio.play(Sound::Battery);
            self.fx.label(at + drift * 0.15, format!("+{stored} BATTERY"), 13.0, BATTERY);
        }
    }

    fn celebrate(&mut self, at: Vec2, drift: Vec2) {
        let colors: [Color; 6] = looks::LIVERIES.each_ref().map(|livery| livery.color);
        for color in colors {
            self.fx.burst(Burst {
                drift,
                speed: 420.0,
                life: 1.6,
                size: 7.0,
                ..Burst::new(Speck::Shard, at, 9.0, color)
            });
        }
        self.fx.shockwave(at, 320.0, WHITE);
        self.fx.flash(GOLD);
    }

    fn play_at(&self, cx: &mut Context, cue: Cue, at: Vec2) {
        let screen = self.chase.camera.screen;
        let offset = (self.chase.camera.to_screen(at) - screen.center()) / screen.size() * 2.0;
        cx.audio.play(cue.at(offset.x, offset.y));
    }
}
