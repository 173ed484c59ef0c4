//! How the Expedition looks, sounds and is flown.

mod banner;
pub mod bestiary;
pub mod card_face;
mod cards;
mod crowd;
mod curses;
mod decor;
pub mod emblems;
mod forks;
mod hud;
pub mod journey;
mod lesson;
pub mod loadout;
mod mime;
pub mod motifs;
mod nature;
mod ordnance;
pub mod preview;
mod prizes;
mod reactions;
mod salvage;
mod scenery;
mod ship;
pub mod sights;
mod sounds;
mod speed;
mod tips;
mod vessels;
mod workings;

use ramjet::input::{Buttons, Input};
use ramjet::math::{Vec2, lerp, progress};
use ramjet::modes::expedition::{Expedition, GlowKind, Role, SPAWN_DISTANCE};
use ramjet::modes::{Outcome, Rules};
use ramjet::save::Store;
use ramjet::spec::json::object;
use serde_json::{Value, json};

use self::cards::Questions;
use self::lesson::Lesson;
use self::scenery::Palette;
use self::sights::Sights;
use self::speed::{Flight, Quarry, SpeedView};
use super::{Moment, View};
use crate::client::Context;
use crate::client::audio::music::danger_of_stage;
use crate::client::audio::{Loop, Sound};
use crate::client::controls::{Action, Device};
use crate::client::draw::Rect;
use crate::client::draw::camera::{Camera, Framing, ease};
use crate::client::draw::color::{HURT, PLAYER};
use crate::client::fx::Fx;

/// The horizon leaves room for an enemy's body and for shake, so that no spawn is ever seen.
const FRAMING: Framing = Framing { span: 660.0, full_speed: 300.0, horizon: SPAWN_DISTANCE - 60.0 };

/// A phone shows a little less, so that the ship is not a speck.
const PHONE_SPAN: f32 = 580.0;
const BOSS_WIDENING: f32 = 1.2;
/// After a card, slow motion lasts until the player thrusts again, or for this many ticks.
const RESUME_TICKS: u32 = 16;
/// A mouse has no buttons left to strafe with, so a flick of its wheel does, for this many ticks.
const SIDESTEP_TICKS: i8 = 24;

pub struct ExpeditionView {
    camera: Camera,
    widening: f32,
    toward_boss: Vec2,
    fx: Fx,
    palette: Palette,
    lamp: nature::Lamp,
    ship: ship::ShipView,
    salvage: salvage::SalvageView,
    speed: SpeedView,
    sights: Sights,
    wreckage: vessels::Wreckage,
    discharges: Vec<ordnance::Discharge>,
    banner: banner::Banner,
    lesson: Lesson,
    tips: tips::Tips,
    questions: Questions,
    workings: workings::Workings,
    /// The world's clock at the last reaction, to tell a tick in which it stood still.
    seen: u32,
    could_ram: bool,
    resuming: u32,
    /// The ticks that are left of a strafe by the mouse wheel. Negative is to the left.
    sidestep: i8,
    /// A person gave the input of the tick being run.
    hands_on: bool,
}

impl View for ExpeditionView {
    type Mode = Expedition;

    fn new(cx: &mut Context, store: &Store, expedition: &Expedition) -> Self {
        let mut view = Self {
            camera: Camera::new(expedition.ship().position, cx.paint.screen()),
            widening: 1.0,
            toward_boss: Vec2::ZERO,
            fx: Fx::default(),
            palette: Palette::of(&expedition.current_sector().scenery),
            ship: ship::ShipView::new(&expedition.setup().craft),
            lamp: nature::Lamp::default(),
            discharges: Vec::new(),
            banner: banner::Banner::default(),
            lesson: Lesson::new(store, expedition),
            tips: tips::Tips::new(store, expedition),
            salvage: salvage::SalvageView::default(),
            speed: SpeedView::default(),
            sights: Sights::new(store),
            wreckage: vessels::Wreckage::default(),
            resuming: 0,
            sidestep: 0,
            questions: Questions::default(),
            workings: workings::Workings::default(),
            seen: expedition.now(),
            could_ram: false,
            hands_on: false,
        };
        // Back from a route, or resumed: say where this is, and give the thumb a moment.
        if expedition.sector() > 0
            || (expedition.sector_taken(0) != expedition.pack().all().next().unwrap_or_default()
                && !expedition.is_frozen())
        {
            view.banner.show_sector(expedition);
            view.fx.slow_motion();
        }
        view
    }

    fn input(&mut self, cx: &mut Context, expedition: &Expedition) -> Option<Input> {
        self.hands_on = true;
        if Questions::name(expedition).is_some() {
            return self.questions.take_answer().map(Input::choose);
        }
        let (ship, controls) = (expedition.ship(), &cx.controls);
        let mut input = controls.steer(self.camera.to_screen(ship.position), ship.thrust_heading());
        input.buttons = input.buttons.with(controls.release(), !input.thrust());
        // A key comes up to change direction, but a finger that leaves on gold means it, however soon it is back.
        if matches!(controls.device, Device::Touch | Device::Mouse)
            && let Some(slam) = expedition.ramjet().map(|ramjet| &ramjet.slam)
            && slam.is_in_window()
            && (controls.has_let_go() || slam.trigger() > 0.0)
        {
            input.buttons = Buttons::NONE;
        }
        if ship.rig().is_some() {
            input.buttons = (input.buttons)
                .with(Buttons::REVERSE, controls.held(Action::Reverse) || controls.right_button.held())
                .with(Buttons::STRAFE_LEFT, controls.held(Action::StrafeLeft) || self.sidestep < 0)
                .with(Buttons::STRAFE_RIGHT, controls.held(Action::StrafeRight) || self.sidestep > 0);
            self.sidestep -= self.sidestep.signum();
        }
        Some(input)
    }

    fn react(&mut self, cx: &mut Context, expedition: &Expedition, input: Input) {
        self.sights.look_ahead(expedition);
        for &event in expedition.events() {
            self.salvage.react(cx, &mut self.fx, expedition, event);
            if self.react_to_vessels(cx, expedition, event) {
                continue;
            }
            if !self.sights.react(cx, (&mut self.fx, &mut self.banner, &self.camera), expedition, event) {
                self.react_to(cx, expedition, event);
            }
        }
        if std::mem::replace(&mut self.seen, expedition.now()) == expedition.now() {
            return;
        }
        for &event in expedition.ship_events() {
            self.react_to_ship(cx, expedition, event);
        }
        let ship = expedition.ship();
        self.ship.tick(ship, expedition.ramjet(), &mut self.fx);
        if let Some(flight) = Flight::of(expedition) {
            self.speed.tick(cx, &mut self.fx, flight);
            self.resuming = if input.thrust() { 0 } else { self.resuming.saturating_sub(1) };
            if self.resuming > 0 {
                self.fx.slow_motion();
            }
        }
        self.fx.shake(ship.heat_shake());
        self.sights.tick(cx, &mut self.fx, expedition, &self.camera);
        self.banner.tick();
        self.workings.tick(expedition);
        if !std::mem::replace(&mut self.could_ram, ship.can_ram()) && ship.can_ram() {
            cx.audio.play(Sound::RamReady);
        }
        if std::mem::take(&mut self.hands_on) {
            self.lesson.tick(expedition, &mut self.fx);
            self.sights.teach(expedition, &mut self.banner);
            let is_busy = self.lesson.is_opening(expedition) || self.lesson.is_speaking();
            self.tips.tick(expedition, &mut self.banner, is_busy);
        }
    }

    fn draw(&mut self, cx: &mut Context, expedition: &Expedition, moment: Moment) {
        let moment = if expedition.is_frozen() { Moment { blend: 1.0, ..moment } } else { moment };
        let (ship, blend) = (expedition.ship(), moment.blend);
        let at = ship.previous.lerp(ship.position, blend);
        let velocity = if ship.is_alive() { ship.velocity } else { Vec2::ZERO };
        let time = (expedition.now() as f32 + blend) * ramjet::math::DT;
        self.fx.advance(cx, moment.seconds);
        let flight = Flight::of(expedition);
        match flight {
            Some(flight) => {
                let frames = [cx.paint.screen(), hud::clear_view(cx.safe, expedition.boss().is_some())];
                let quarry = Quarry::of(expedition, flight, blend);
                self.speed.chase.aim(&mut self.camera, quarry, frames, cx.reduced_motion(), moment.seconds);
            }
            None => self.aim_camera(at, velocity, expedition, cx.paint.screen(), moment.seconds),
        }
        self.camera.jolt = self.fx.jolt();
        self.palette =
            self.palette.mix(Palette::of(&expedition.current_sector().scenery), ease(0.8, moment.seconds));

        scenery::draw_sky(
            cx,
            &self.camera,
            velocity,
            self.palette,
            &expedition.current_sector().scenery,
            time,
        );
        nature::draw(cx, expedition, &self.camera, blend);
        if let Some(flight) = flight {
            self.speed.draw_swarm(cx, &self.camera, flight, &expedition.current_sector().scenery, moment);
        }
        ship::draw_shadow(&mut cx.paint, ship, expedition.ramjet(), at);
        self.wreckage.draw_vessels(cx, expedition, &self.camera, blend, true);
        self.sights.draw_ground(cx, expedition, &self.camera, self.palette, moment);
        self.wreckage.draw_vessels(cx, expedition, &self.camera, blend, false);
        let warn = |cx: &mut Context| {
            expedition
                .telegraphs()
                .iter()
                .for_each(|warning| crowd::draw_telegraph(&mut cx.paint, warning, time));
        };
        warn(cx);
        prizes::draw(cx, expedition, &self.camera, blend);
        ordnance::draw_shots(&mut cx.paint, expedition.shots(), PLAYER, expedition, &self.camera, blend);
        for glow in expedition.glows() {
            ordnance::draw_glow(&mut cx.paint, glow, blend, time);
        }
        crowd::draw(cx, expedition, &self.camera, blend);
        // The dark hides no warning.
        if self.lamp.draw(&mut cx.paint, expedition, at, moment.seconds) {
            warn(cx);
        }
        self.sights.draw_over(cx, expedition, &self.camera, blend);
        self.discharges.retain_mut(|discharge| discharge.fade(&mut cx.paint, moment.seconds));
        let reduced_flashes = cx.reduced_flashes();
        self.wreckage.draw_plates(&mut cx.paint, moment.seconds, if reduced_flashes { 0.3 } else { 1.0 });
        self.fx.draw(&mut cx.paint, reduced_flashes);
        // The ship and what can hurt it go over everything else.
        if let Some(flight) = flight {
            self.speed.draw_wave(cx, flight, moment);
        }
        self.ship.draw(cx, expedition.pack(), ship, expedition.ramjet(), expedition.star_power(), moment);
        self.salvage.draw(cx, expedition, &self.camera, moment);
        if let Some(flight) = flight {
            SpeedView::draw_heat(cx, expedition, flight, moment.blend);
        }
        ordnance::draw_shots(
            &mut cx.paint,
            expedition.hostile_shots(),
            HURT,
            expedition,
            &self.camera,
            blend,
        );
        self.fx.keep_labels_off(at, ship::drawn_radius(ship, expedition.ramjet()));
        self.fx.draw_overlay(cx, &self.camera);
    }

    fn hud(&mut self, cx: &mut Context, expedition: &Expedition, moment: Moment) {
        let on_screen = self.camera.to_screen(expedition.ship().position);
        if expedition.outcome() != Outcome::Unfinished {
            if expedition.outcome() == Outcome::Won {
                self.banner.draw(cx, on_screen);
            }
            return;
        }
        hold_sounds(cx, expedition);
        let flight = Flight::of(expedition);
        if moment.live && self.questions.ask(cx, expedition) {
            return;
        }
        let ship = expedition.ship();
        if ship.hp() < ship.stats().hp * hud::LOW_HULL {
            cx.paint.vignette(70.0, HURT.light().fade(0.12 + 0.16 * cx.pulse(0.9)));
        }
        let is_opening = moment.live && self.lesson.is_opening(expedition);
        let mut clearing = hud::clearing(cx, expedition, is_opening);
        clearing.sights.extend(salvage::on_screen(expedition, &self.camera, moment.blend).chain([on_screen]));
        clearing.taken.extend(self.banner.room(cx));
        self.sights.draw_hud(cx, expedition, &self.camera, clearing, moment);
        self.salvage.draw_hud(cx, expedition, &self.camera, moment.blend);
        hud::draw_arrows(cx, expedition, &self.camera);
        hud::draw(cx, expedition, is_opening);
        self.workings.draw(cx, expedition);
        if let Some(flight) = flight {
            SpeedView::mark(cx, &self.camera, expedition);
            self.speed.draw_hud(cx, &self.camera, flight, hud::speed_corner(cx));
            self.speed.draw_chain(cx, &self.camera, flight, expedition.chain(), moment.blend);
            self.speed.hold_sounds(cx, flight);
        }
        self.banner.draw(cx, on_screen);
        if moment.live {
            self.lesson.draw(cx, expedition, &self.camera);
            if ship.rig().is_some() {
                hud::draw_thruster_buttons(cx);
                if cx.controls.wheel != 0.0 {
                    self.sidestep = SIDESTEP_TICKS * cx.controls.wheel.signum() as i8;
                }
            }
            cx.draw_stick();
        }
    }

    fn fx(&mut self) -> &mut Fx {
        &mut self.fx
    }

    fn camera(&self) -> &Camera {
        &self.camera
    }

    fn describe(&self, expedition: &Expedition, state: &mut Value) {
        let (ship, log) = (expedition.ship(), expedition.log());
        let (pack, build) = (expedition.pack(), expedition.build());
        let weapons = build.weapons().map(|(weapon, level)| (pack[weapon].id.as_str(), level));
        let upgrades = build.upgrades().map(|(upgrade, level)| (pack[upgrade].id.as_str(), level));
        let nearest = |places: &mut dyn Iterator<Item = Vec2>| {
            let apart = |at: &Vec2| at.distance_squared(ship.position);
            places.min_by(|a, b| apart(a).total_cmp(&apart(b))).map(|at| at.to_array())
        };
        state["ship"] = json!({
            "x": ship.position.x,
            "y": ship.position.y,
            "speed": ship.speed(),
            "heading": ship.heading.to_degrees(),
            "heat": ship.heat(),
            "hp": ship.hp(),
            "thrusting": ship.is_thrusting(),
            "stalled": ship.is_stalled(),
            "vx": ship.velocity.x,
            "vy": ship.velocity.y,
            "mach": expedition.mach(),
            "parts": ship.salvaged().count(),
        });
        state["motes"] = expedition.swarm().count_within(ship.position, expedition.view_radius()).into();
        state["enemies"] = expedition.enemies().len().into();
        state["expedition"] = json!({
            "seconds": expedition.seconds(),
            "level": expedition.level(),
            "sector": expedition.sector(),
            "sectorId": expedition.current_sector().id,
            "boss": expedition.boss().map(|boss| &pack[boss.kind].id),
            "build": object(weapons.chain(upgrades)),
            "question": Questions::name(expedition),
            "lesson": self.lesson.name(),
            "ramKills": log.ram_kills,
            "burnouts": log.burnouts,
            "slams": log.slams,
            "slamWindow": expedition.ramjet().is_some_and(|ramjet| ramjet.slam.is_in_window()),
            "nearestRiver": expedition.swarm().course_near(ship.position).map(|(at, flow)| [at.x, at.y, flow.x, flow.y]),
            "nearestEnemy": nearest(&mut expedition.enemies().iter().map(|enemy| enemy.position)),
            "nearestPart": nearest(&mut expedition.loose_parts().iter().map(|loose| loose.position)),
            "nearestPickup": nearest(&mut expedition.pickups().iter().map(|pickup| pickup.position)),
        });
        self.sights.describe(expedition, &mut state["expedition"]);
    }
}

impl ExpeditionView {
    pub(super) fn drop_banner(&mut self) {
        self.banner = banner::Banner::default();
    }

    /// The camera for rules with no Mach stages.
    fn aim_camera(
        &mut self,
        ship: Vec2,
        velocity: Vec2,
        expedition: &Expedition,
        screen: Rect,
        seconds: f32,
    ) {
        let boss = way_to_boss(expedition, ship);
        let wanted = boss.map_or(Vec2::ZERO, |way| way.clamp_length_max(320.0) * 0.25);
        self.toward_boss = self.toward_boss.lerp(wanted, ease(1.5, seconds));
        self.widening +=
            (if boss.is_some() { BOSS_WIDENING } else { 1.0 } - self.widening) * ease(1.5, seconds);
        let span = lerp(PHONE_SPAN, FRAMING.span, progress(550.0, 800.0, (screen.w * screen.h).sqrt()))
            * self.widening;
        let horizon = FRAMING.horizon - self.toward_boss.length();
        self.camera.follow(
            ship + self.toward_boss,
            velocity,
            Framing { span, horizon, ..FRAMING },
            screen,
            seconds,
        );
    }
}

fn way_to_boss(expedition: &Expedition, ship: Vec2) -> Option<Vec2> {
    expedition.boss()?;
    expedition.enemies().iter().find(|body| body.role == Role::Body).map(|body| body.position - ship)
}

fn hold_sounds(cx: &mut Context, expedition: &Expedition) {
    let ship = expedition.ship();
    let boss = expedition.boss().map(|boss| &expedition.pack()[boss.kind]);
    let music = boss.map_or(expedition.current_sector().music, |boss| boss.music);
    let danger = if expedition.ramjet().is_some() {
        danger_of_stage(expedition.mach())
    } else {
        expedition.intensity()
    };
    cx.audio.music(sounds::theme_of(music), danger);
    cx.audio.engine(ship.is_thrusting(), ship.heat());
    if ship.buffs.star || ship.buffs.trail {
        cx.audio.hold(Loop::Shimmer, if ship.buffs.star { 1.0 } else { 0.5 }, 1.0);
    }
    if expedition.glows().iter().any(|glow| glow.kind == GlowKind::HeatBeam) {
        cx.audio.hold(Loop::HeatBeam, 0.8, 1.0);
    }
}
