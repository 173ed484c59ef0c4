//! How the Race looks, sounds and is flown.

mod buttons;
mod chase;
mod effects;
mod guide;
mod hud;
mod lesson;
pub mod looks;
pub mod map;
mod marks;
mod outside;
mod props;
mod saucers;
mod station;

use std::rc::Rc;

use ramjet::input::Input;
use ramjet::math::{DT, Vec2, progress};
use ramjet::modes::race::{PLAYER, Race, seat_name};
use ramjet::save::Store;
use ramjet::save::race::Records;
use ramjet::sim::flight::saucer::{BEAT_TICKS, RADIUS};
use serde_json::{Value, json};

use self::chase::Chase;
use self::hud::Banner;
use self::looks::LIVERIES;
use self::saucers::Body;
use self::station::Station;
use super::{Moment, View};
use crate::client::Context;
use crate::client::audio::{Loop, Sound, Theme};
use crate::client::draw::backdrop::Sky;
use crate::client::draw::camera::Camera;
use crate::client::draw::color::{GOLD, SPACE, WHITE};
use crate::client::draw::{Painter, Type};
use crate::client::fx::Fx;

/// A rival out of view gets an arrow while it is within this many units.
const ARROW_RANGE: f32 = 900.0;

pub struct RaceView {
    chase: Chase,
    fx: Fx,
    station: Station,
    /// By seat.
    bodies: Vec<Body>,
    banner: Banner,
    /// How long the player has been going against the track.
    backward_ticks: u32,
    was_boosting: bool,
    /// As they stood at the start.
    records: Rc<Records>,
}

impl View for RaceView {
    type Mode = Race;

    fn new(cx: &mut Context, store: &Store, race: &Race) -> Self {
        let saucers = race.scene().rink.saucers.iter().zip(&LIVERIES);
        Self {
            chase: Chase::new(cx, race),
            fx: Fx::default(),
            station: Station::new(&race.scene().course, race.lesson().is_none()),
            bodies: saucers.map(|(saucer, livery)| Body::new(livery, saucer.position)).collect(),
            banner: Banner::default(),
            backward_ticks: 0,
            was_boosting: false,
            records: store.get(),
        }
    }

    fn input(&mut self, cx: &mut Context, race: &Race) -> Option<Input> {
        let on_screen = self.chase.camera.to_screen(self.bodies[PLAYER].at);
        let stick = cx.controls.steer(on_screen, race.scene().rink.saucers[PLAYER].aim);
        Some(Input { buttons: buttons::read(cx, stick.buttons), ..stick })
    }

    fn react(&mut self, cx: &mut Context, race: &Race, _: Input) {
        let scene = race.scene();
        self.banner.age(DT);
        race.events().iter().for_each(|&event| self.show(cx, race, event));
        self.bodies.iter_mut().zip(&scene.rink.saucers).for_each(|(body, saucer)| body.tick(saucer));
        let player = &scene.rink.saucers[PLAYER];
        let backward = player.velocity.dot(scene.course.cell(scene.racers[PLAYER].passed).along) < -40.0;
        self.backward_ticks = if backward { self.backward_ticks + 1 } else { 0 };
        if !std::mem::replace(&mut self.was_boosting, player.boosting) && player.boosting {
            cx.audio.play(Sound::Battery);
        }
    }

    fn draw(&mut self, cx: &mut Context, race: &Race, moment: Moment) {
        let rink = &race.scene().rink;
        self.fx.advance(cx, moment.seconds);
        for (body, saucer) in self.bodies.iter_mut().zip(&rink.saucers) {
            body.advance(saucer, moment.blend, moment.seconds);
        }
        self.chase.follow(cx, race, self.bodies[PLAYER].at, moment.seconds);
        self.chase.camera.jolt = self.fx.jolt();
        let camera = self.chase.camera;
        let sky = if cx.settings.high_contrast { Sky(SPACE, SPACE) } else { self.station.finish.sky };
        let streak = if cx.reduced_motion() { Vec2::ZERO } else { rink.saucers[PLAYER].velocity };
        cx.paint.space(sky, camera.center * 0.5, streak * 0.5);
        cx.paint.set_transform(camera.transform());
        let beat = (BEAT_TICKS - rink.ticks_to_beat()) as f32 / BEAT_TICKS as f32;
        let reduced_flashes = cx.reduced_flashes();
        self.station.draw(&mut cx.paint, camera.view(50.0), if reduced_flashes { 0.0 } else { beat });
        if cx.settings.high_contrast {
            station::outline(&mut cx.paint, &race.scene().course);
        }
        self.draw_track_things(cx, race, moment);
        self.draw_saucers(cx, race, beat);
        self.fx.draw(&mut cx.paint, reduced_flashes);
        self.fx.draw_overlay(cx, &camera);
    }

    fn hud(&mut self, cx: &mut Context, race: &Race, moment: Moment) {
        hold_sounds(cx, race);
        self.point_out_rivals(cx, race);
        moment
            .ghost
            .and_then(|ghost| cx.edge_arrow(&self.chase.camera, ghost.position, 7.0, WHITE.fade(0.7)));
        match race.lesson() {
            Some(lesson) => {
                lesson::mark(lesson).and_then(|mark| cx.edge_arrow(&self.chase.camera, mark, 10.0, GOLD));
                lesson::draw_prompt(cx, lesson);
            }
            None => self.draw_hud(cx, race, moment),
        }
        if moment.live && race.place().is_none() {
            buttons::draw(cx, race);
            cx.draw_stick();
        }
    }

    fn fx(&mut self) -> &mut Fx {
        &mut self.fx
    }

    fn camera(&self) -> &Camera {
        &self.chase.camera
    }

    fn describe(&self, race: &Race, state: &mut Value) {
        let (saucer, racer) = (&race.scene().rink.saucers[PLAYER], &race.scene().racers[PLAYER]);
        let name = |name: &dyn std::fmt::Debug| format!("{name:?}").to_lowercase();
        state["enemies"] = (self.bodies.len() - 1).into();
        state["ship"] = json!({
            "x": saucer.position.x,
            "y": saucer.position.y,
            "speed": saucer.velocity.length(),
            "heading": saucer.aim.to_degrees(),
            "heat": 0,
            "hp": 100 - 25 * saucer.power.damage,
            "thrusting": saucer.burn > 0.0,
        });
        state["race"] = json!({
            "track": race.setup().track,
            "place": racer.place,
            "ahead": race.scene().course.ahead(racer.passed, saucer.position, 400.0).to_array(),
            "field": saucer.field().map(|field| name(&field)),
            "initiative": saucer.initiative(),
            "battery": saucer.power.battery,
            "drill": race.lesson().and_then(|lesson| lesson.drill()).map(|drill| name(&drill)),
            "needsRunUp": race.lesson().is_some_and(|lesson| lesson.needs_run_up()),
            "velocity": saucer.velocity.to_array(),
            "subject": race.lesson().and_then(|lesson| lesson::subject(lesson, race)).map(|at| at.to_array()),
        });
    }
}

impl RaceView {
    /// What lies between the floor and the saucers.
    fn draw_track_things(&self, cx: &mut Context, race: &Race, moment: Moment) {
        let (tick, view) = (race.clock(), self.chase.camera.view(120.0));
        for shuttle in &race.scene().course.shuttles {
            let at = shuttle.position(tick.saturating_sub(1)).lerp(shuttle.position(tick), moment.blend);
            view.contains(at).then(|| props::pod(&mut cx.paint, shuttle, at, tick));
        }
        if let Some(mark) = race.lesson().and_then(lesson::mark) {
            let pulse = cx.pulse(1.0);
            lesson::draw_mark(&mut cx.paint, mark, pulse);
        }
        if let Some(ghost) = moment.ghost {
            cx.paint.icon(LIVERIES[PLAYER].art, ghost.position, RADIUS, WHITE.fade(0.45));
        }
        if race.is_racing() {
            guide::draw(&mut cx.paint, race, self.bodies[PLAYER].at);
        }
    }

    fn draw_saucers(&self, cx: &mut Context, race: &Race, beat: f32) {
        let (paint, view) = (&mut cx.paint, self.chase.camera.view(400.0));
        let seats =
            || self.bodies.iter().zip(&race.scene().rink.saucers).filter(|(body, _)| view.contains(body.at));
        seats().for_each(|(body, _)| body.draw_wake(paint));
        for (body, saucer) in seats().skip(1) {
            body.draw(paint, saucer, cx.time);
            body.draw_damage(paint, saucer.power.damage);
            body.draw_charges(paint, saucer, RADIUS + 9.0 * paint.point());
        }
        let (body, saucer) = (&self.bodies[PLAYER], &race.scene().rink.saucers[PLAYER]);
        body.draw(paint, saucer, cx.time);
        let radius = body.draw_gauge(paint, saucer, beat);
        body.draw_charges(paint, saucer, radius);
    }

    fn point_out_rivals(&self, cx: &mut Context, race: &Race) {
        let camera = &self.chase.camera;
        for (seat, body) in self.bodies.iter().enumerate().skip(1) {
            let nearness = progress(ARROW_RANGE, ARROW_RANGE * 0.6, body.at.distance(self.bodies[PLAYER].at));
            if nearness > 0.0 && !race.scene().rink.saucers[seat].retired {
                cx.edge_arrow(camera, body.at, 7.0, body.livery.color.fade(nearness));
            }
            if race.countdown() > 0 && RADIUS * camera.zoom > 12.0 {
                name_tag(&mut cx.paint, camera, body, seat);
            }
        }
    }
}

fn name_tag(paint: &mut Painter, camera: &Camera, body: &Body, seat: usize) {
    let under = camera.to_screen(body.at + Vec2::Y * RADIUS) + Vec2::Y * 11.0;
    paint.text(seat_name(seat), under, Type::new(12.0).centered().outlined().color(body.livery.color));
}

fn hold_sounds(cx: &mut Context, race: &Race) {
    let (saucer, racer) = (&race.scene().rink.saucers[PLAYER], &race.scene().racers[PLAYER]);
    let pace = progress(0.0, 700.0, saucer.velocity.length());
    cx.audio.hold(Loop::SaucerThrust, saucer.burn.sqrt().min(1.0), 0.7 + 0.2 * saucer.burn + 0.5 * pace);
    cx.audio.hold(Loop::Wind, 0.45 * pace * pace, 0.7 + 0.7 * pace);
    let done = racer.distance / (race.scene().course.lap_length() * race.laps() as f32);
    let danger = match (race.countdown(), race.lesson()) {
        (0, None) if done > 0.72 => 1.0,
        (0, None) => 0.6,
        _ => 0.1,
    };
    cx.audio.music(Theme::Race, danger);
}

/// 2 as "2nd".
pub fn ordinal(place: u32) -> String {
    format!("{place}{}", ["th", "st", "nd", "rd"].get(place as usize).unwrap_or(&"th"))
}
