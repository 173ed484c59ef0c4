//! How the Landing looks, sounds and is flown.

mod cameras;
mod coach;
mod cockpit;
mod effects;
mod flyby;
mod hud;
mod models;
mod scenery;
mod ship;

use cameras::{Angle, Director, Shot, Subject};
use coach::{Approach, Call};
use cockpit::Cockpit;
pub use flyby::{Flyby, draw_poster};
use hud::Hud;
use ramjet::input::Input;
use ramjet::math::{DT, Vec2, progress, wrap_heading};
use ramjet::modes::Pose;
use ramjet::modes::landing::{Ending, Landing};
use ramjet::save::Store;
use ramjet::save::landing::{Preferences, Records};
use ramjet::sim::flight::lander::Craft;
pub use scenery::Palette;
use scenery::Scenery;
use serde_json::{Value, json};
use ship::Ship;

use super::{Moment, View};
use crate::client::Context;
use crate::client::audio::{self, Sound};
use crate::client::controls::Action;
use crate::client::draw::camera::{Camera, ease};
use crate::client::draw::color::{GOLD, HURT, PANEL, SCRAP, TEXT};
use crate::client::draw::{Rect, Type, icons};
use crate::client::fx::Fx;
use crate::client::ui::{GAP, TARGET};

/// A call stays up at least this long, so that it can be read and never flickers, in seconds.
const CALL_HOLD: f32 = 0.5;

/// With less room than this under the instruments, a call moves aside from the ship, in points.
const SHORT_SCREEN: f32 = 380.0;

pub struct LandingView {
    director: Director,
    fx: Fx,
    cockpit: Cockpit,
    store: Store,
    input: Input,
    /// The call on show, and when it went up.
    call: (Option<Call>, f32),
    /// Calls come with instructions in the lesson, and until the player has landed at three sites.
    explains: bool,
    /// How far the instruments have faded in, from 0 to 1.
    instruments: f32,
    ended: bool,
    /// When the camera was last changed.
    cut_at: f32,
}

/// What to call an ending, on the HUD and on the results.
pub fn headline(ending: Ending) -> &'static str {
    match ending {
        Ending::Landed => "TOUCHDOWN",
        Ending::Crashed => "CRASHED",
        Ending::OutOfFuel => "OUT OF FUEL",
        Ending::OutOfTime => "OUT OF TIME",
        Ending::OutOfRange => "OUT OF RANGE",
    }
}

/// The ship with its trails, the light of its jets and the particles, under the camera's transform.
fn draw_craft(cx: &mut Context, landing: &Landing, past: &[Craft], craft: &Craft, fx: &Fx) {
    if !craft.crashed {
        effects::draw_wash(&mut cx.paint, landing, craft);
        effects::draw_trails(&mut cx.paint, landing, past, craft);
        Ship::new(landing.plan().airframe, craft).draw(&mut cx.paint, cx.time);
    }
    let reduced_flashes = cx.reduced_flashes();
    fx.draw(&mut cx.paint, reduced_flashes);
}

/// Covers the screen with a site, darker if the player wants more contrast.
fn draw_site<'a>(cx: &mut Context, landing: &'a Landing, shot: &'a Shot, seconds: f32) -> Scenery<'a> {
    let scenery = Scenery::new(landing, shot, cx.paint.screen(), seconds);
    scenery.draw(&mut cx.paint, cx.settings.high_contrast);
    scenery
}

/// The craft between the last two ticks. A wreck stays where it hit.
fn craft_at(landing: &Landing, blend: f32) -> Craft {
    let wreck = landing.path().last().filter(|craft| craft.crashed);
    wreck.map_or_else(
        || landing.previous().toward(landing.lander().craft(), blend),
        |&wreck| Craft { velocity: Vec2::ZERO, ..wreck },
    )
}

impl View for LandingView {
    type Mode = Landing;

    fn new(cx: &mut Context, store: &Store, landing: &Landing) -> Self {
        let preferences = store.get::<Preferences>();
        Self {
            director: Director::new(Angle::named(&preferences.camera), cx.paint.screen()),
            fx: Fx::default(),
            cockpit: Cockpit::new(landing, preferences.stick_yaw),
            store: store.clone(),
            input: Input::default(),
            call: (None, f32::NEG_INFINITY),
            explains: landing.plan().is_lesson() || store.get::<Records>().sites_landed() < 3,
            instruments: 1.0,
            ended: landing.ending().is_some(),
            cut_at: f32::NEG_INFINITY,
        }
    }

    fn input(&mut self, cx: &mut Context, landing: &Landing) -> Option<Input> {
        Some(self.cockpit.input(&cx.controls, landing.lander().craft()))
    }

    fn react(&mut self, cx: &mut Context, landing: &Landing, input: Input) {
        self.input = input;
        let craft = landing.lander().craft();
        for &event in landing.events() {
            effects::react(&mut self.fx, cx, landing, craft, event);
        }
        let was_over = std::mem::replace(&mut self.ended, landing.ending().is_some());
        match landing.ending().filter(|_| !was_over) {
            Some(Ending::Landed) => {
                self.fx.shockwave(craft.position, 40.0, SCRAP);
                cx.audio.play(Sound::Victory);
            }
            Some(_) => cx.audio.play(Sound::Defeat),
            None => {}
        }
    }

    fn draw(&mut self, cx: &mut Context, landing: &Landing, moment: Moment) {
        let (craft, airframe) = (craft_at(landing, moment.blend), landing.plan().airframe);
        self.fx.advance(cx, moment.seconds);
        effects::stir(&mut self.fx, landing, &craft, moment.seconds);
        let pad = landing.pad_centre(&Approach::of(landing, &craft).pad)
            - landing.pad_velocity() * (1.0 - moment.blend) * DT;
        self.director.film(
            Subject { craft: &craft, length: airframe.length, pad },
            cx.paint.screen(),
            moment.seconds,
        );
        self.director.shot.camera.jolt = self.fx.jolt();

        let seconds = landing.lander().seconds() - (1.0 - moment.blend) * DT;
        let scenery = draw_site(cx, landing, &self.director.shot, seconds);
        if !self.ended {
            scenery.draw_glide_path(&mut cx.paint, landing.plan(), airframe.stance());
        }
        if let Some(Pose { position, angle, yaw }) = moment.ghost {
            let ghost = Craft { position, angle, yaw, ..Craft::default() };
            Ship::new(airframe, &ghost).draw_ghost(&mut cx.paint, GOLD, 0.4);
        }
        draw_craft(cx, landing, if self.ended { &[] } else { landing.path() }, &craft, &self.fx);
        self.fx.draw_overlay(cx, &self.director.shot.camera);
    }

    fn hud(&mut self, cx: &mut Context, landing: &Landing, moment: Moment) {
        let craft = craft_at(landing, moment.blend);
        let approach = Approach::of(landing, &craft);
        effects::hum(cx, landing, &craft, 1.0);
        cx.audio.music(audio::Theme::Landing, progress(1400.0, 100.0, approach.way.length()));
        if let Some(ending) = landing.ending() {
            self.instruments *= 1.0 - ease(6.0, cx.seconds);
            let color = if ending == Ending::Landed { SCRAP } else { HURT };
            cx.prompt(headline(ending), "", color, 1.0 - self.instruments);
        }
        cx.paint.opacity = self.instruments;
        let hud = Hud { landing, craft: &craft, approach: &approach, camera: &self.director.shot.camera };
        if self.director.angle() == Angle::Cockpit {
            hud.draw_canopy(&mut cx.paint);
        }
        hud.draw_markers(cx);
        let room = hud.draw_panel(cx);
        self.camera_button(cx);
        if moment.live {
            self.cockpit.draw(cx, self.input);
            self.draw_call(cx, landing, room);
        }
    }

    fn fx(&mut self) -> &mut Fx {
        &mut self.fx
    }

    fn camera(&self) -> &Camera {
        &self.director.shot.camera
    }

    fn describe(&self, landing: &Landing, state: &mut Value) {
        let craft = landing.lander().craft();
        state["ship"] = json!({
            "x": craft.position.x,
            "y": craft.position.y,
            "speed": craft.velocity.length(),
            "heading": wrap_heading(craft.angle + craft.side() * std::f32::consts::FRAC_PI_2).to_degrees(),
            "heat": 0,
            "hp": if craft.crashed { 0 } else { 100 },
            "thrusting": craft.jets.burn(landing.plan().airframe) > 0.0,
            "vx": craft.velocity.x,
            "climb": -craft.velocity.y,
            "height": craft.height,
            "pitch": craft.pitch.to_degrees(),
            "hover": craft.hover,
            "landed": craft.slide.is_some(),
        });
        state["camera"] = self.director.angle().id().into();
    }
}

impl LandingView {
    fn camera_button(&mut self, cx: &mut Context) {
        let rect = cx.hud_area().cut_top(TARGET).cut_right(TARGET).moved(Vec2::X * -(TARGET + GAP));
        let response = cx.hotspot("camera", rect);
        if response.clicked || cx.controls.pressed(Action::Camera) {
            let angle = self.director.angle().next();
            self.director.cut_to(angle);
            self.cut_at = cx.time;
            self.store.update(|preferences: &mut Preferences| preferences.camera = angle.id().into());
            cx.audio.play(Sound::UiPress);
        }
        cx.paint.rect(rect, 10.0, PANEL.mix(TEXT, 0.06 + response.warmth * 0.15).fade(0.7));
        cx.paint.icon(icons::CAMERA, rect.center(), 11.0, TEXT.shade(0.85));
        if cx.time - self.cut_at < 1.5 {
            cx.key_cap(&self.director.angle().id().to_uppercase(), rect.at(0.5, 1.0));
        } else if let Some(key) = cx.controls.hint(Action::Camera) {
            cx.key_cap(&key, rect.at(0.5, 1.0));
        }
    }

    fn draw_call(&mut self, cx: &mut Context, landing: &Landing, mut room: Rect) {
        let due = Call::now(landing, self.cockpit.throttle());
        if due != self.call.0 && cx.time - self.call.1 > CALL_HOLD {
            self.call = (due, cx.time);
            if matches!(due, Some(Call::Hover | Call::Flare)) {
                cx.audio.play(Sound::RamReady);
            }
        }
        let Some(call) = self.call.0.filter(|_| !self.ended) else { return };
        if call.is_warning() {
            cx.audio.play(Sound::Warning);
        }
        let (headline, detail, color) = call.words(&cx.controls, landing.lander().craft().side() > 0.0);

        if room.h < SHORT_SCREEN {
            // The ship flies high in the picture, on the side that it came from.
            let ship_on_left = landing.lander().craft().side() > 0.0;
            room = if ship_on_left { room.cut_right(room.w * 0.6) } else { room.cut_left(room.w * 0.6) };
        }
        let mut room = Rect { y: room.y + 4.0, ..room.at_most(470.0, room.h) };
        cx.paint.opacity *= progress(0.0, 0.12, cx.time - self.call.1);
        cx.paint.label(
            headline,
            room.cut_top(28.0),
            Type::new(22.0).bold().spaced().slanted().centered().outlined().color(color),
        );
        if self.explains {
            cx.paint.paragraph(&detail, room, Type::new(14.0).centered().outlined());
        }
    }
}
