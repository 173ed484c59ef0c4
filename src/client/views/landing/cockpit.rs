//! Turns any device into a lander's stick, throttle and switches.
//!
//! In both modes up climbs, forward speeds up and back slows down, so a change of mode never turns the
//! controls round under the player's thumb.

use ramjet::input::{Axis, Buttons, Input};
use ramjet::math::{DT, Vec2, progress, vec2};
use ramjet::modes::landing::Landing;
use ramjet::sim::flight::lander::Craft;

use super::ship::{LIFT_FLAME, MAIN_FLAME};
use crate::client::Context;
use crate::client::controls::{Action, Controls, DEAD_ZONE, Device, FULL_THROW, Press};
use crate::client::draw::art::{Art, Ink, Shape};
use crate::client::draw::color::{DIM, PANEL, PLAYER, WHITE};
use crate::client::draw::{Rect, Type, icons};
use crate::client::platform::PadButton;

/// A key starts at this share of full throw, so that a tap is a nudge.
const KEY_NUDGE: f32 = 0.2;
/// Held, it gains a whole throw in this many seconds.
const KEY_RAMP: f32 = 0.35;
/// How fast the manual throttle travels while it is pushed, per second.
const THROTTLE_RATE: f32 = 0.8;
/// A stick moves the manual throttle only past this much of its throw, so that pitching leaves it alone.
const THROTTLE_GATE: f32 = 0.55;
/// With yaw on the stick, the ship turns once it drifts tail first at this speed, in m/s.
const YAW_DRIFT: f32 = 1.0;

const HOVER_ICON: Art = &[
    (Ink::Hull, Shape::Mirrored(&[[0.45, -0.75], [0.95, -0.2], [0.7, 0.05]])),
    (Ink::Solid, Shape::Twins(&[[0.22, 0.3], [0.62, 0.3], [0.42, 1.05]])),
];
const WING_ICON: Art = &[(Ink::Hull, Shape::Polygon(&[[1.0, 0.0], [-0.8, -0.8], [-0.35, 0.0], [-0.8, 0.8]]))];

pub struct Cockpit {
    hover: bool,
    /// The manual throttle, which stays where it is put.
    throttle: f32,
    /// What the direction keys have ramped up to.
    keys: Vec2,
    /// Where a finger holds the lever, from 0 at the bottom to 1 at the top.
    lever: Option<f32>,
    /// The option that lets the stick turn the ship about in hover.
    stick_yaw: bool,
}

impl Cockpit {
    pub fn new(landing: &Landing, stick_yaw: bool) -> Self {
        // About what holds the speed that a flight starts at. One that is taken over keeps the throttle that it had.
        let jets = &landing.lander().craft().jets;
        let throttle = match landing.ticks() {
            0 => 0.22 * landing.plan().site.density,
            _ => (jets.main + jets.lift).clamp(0.0, 1.0),
        };
        Self { hover: landing.lander().craft().hover, throttle, keys: Vec2::ZERO, lever: None, stick_yaw }
    }

    pub fn throttle(&self) -> f32 {
        self.throttle
    }

    pub fn input(&mut self, controls: &Controls, craft: &Craft) -> Input {
        self.switch_mode(controls, craft);
        let stick = self.stick(controls);
        let forward = stick.x * craft.side();
        let triggers = f32::from(controls.pad_holds(PadButton::RightTrigger))
            - f32::from(controls.pad_holds(PadButton::LeftTrigger));
        let second_hand = triggers - controls.pad_sticks()[1].y;
        let buttons = Buttons::NONE
            .with(Buttons::HOVER, self.hover)
            .with(Buttons::TURN_ABOUT, controls.held(Action::TurnAbout));
        let (pitch, throttle) = if self.hover {
            (-forward, self.lever.map_or(second_hand - stick.y, |lever| lever * 2.0 - 1.0))
        } else {
            let push = second_hand + progress(THROTTLE_GATE, 1.0, forward.abs()) * forward.signum();
            self.throttle = self.lever.unwrap_or(self.throttle + push * THROTTLE_RATE * DT).clamp(0.0, 1.0);
            // Gentle near the centre, where a degree of pitch is a metre a second of climb.
            (-stick.y * (0.3 + 0.55 * stick.y.abs()), self.throttle)
        };
        let yaws = self.stick_yaw && self.hover && craft.velocity.x * stick.x.signum() > YAW_DRIFT;
        let yaw = if yaws { stick.x } else { 0.0 };
        Input {
            buttons,
            pitch: Axis::new(pitch),
            throttle: Axis::new(throttle),
            yaw: Axis::new(yaw),
            ..Input::default()
        }
    }

    fn switch_mode(&mut self, controls: &Controls, craft: &Craft) {
        if controls.tapped(Action::Hover) || controls.right_button.tapped() {
            self.hover = !self.hover;
            // Manual takes over at a little more than the jets were doing, so the ship does not drop.
            self.throttle = (craft.jets.lift * 1.3).min(1.0);
        }
    }

    /// Each axis from −1 to 1, in the screen's directions.
    fn stick(&mut self, controls: &Controls) -> Vec2 {
        let arrows = controls.arrows();
        let kept = Vec2::select((self.keys * arrows).cmpgt(Vec2::ZERO), self.keys, arrows * KEY_NUDGE);
        self.keys = (kept + arrows * DT / KEY_RAMP).clamp(Vec2::NEG_ONE, Vec2::ONE);
        let pull = free_press(controls).map_or(Vec2::ZERO, |press| controls.pull(press));
        // Each axis has its own dead zone, and is full on the diagonal: a flare can be all back and all down.
        let drag = pull.map(|pull| progress(DEAD_ZONE * 0.7, FULL_THROW * 0.75, pull.abs()) * pull.signum());
        (self.keys + drag + controls.pad_sticks()[0] * 1.2).clamp(Vec2::NEG_ONE, Vec2::ONE)
    }

    /// Draws the stick, the lever and the buttons, and reads what only a frame can.
    pub fn draw(&mut self, cx: &mut Context, input: Input) {
        self.throttle = (self.throttle - cx.controls.wheel * 0.08).clamp(0.0, 1.0);
        let (icon, color, name) = if self.hover {
            (WING_ICON, MAIN_FLAME, "TO MANUAL")
        } else {
            (HOVER_ICON, LIFT_FLAME, "TO HOVER")
        };
        cx.thumb_button("hover", Action::Hover, cx.second_thumb(vec2(88.0, 36.0)), 30.0, icon, color);
        cx.paint.text(
            name,
            cx.second_thumb(vec2(88.0, 72.0)),
            Type::new(12.0).bold().centered().outlined().color(color),
        );
        cx.thumb_button(
            "turn",
            Action::TurnAbout,
            cx.second_thumb(vec2(88.0, 114.0)),
            22.0,
            icons::RETRY,
            PLAYER,
        );
        let caption = Type::new(12.0).bold().centered().outlined().color(PLAYER);
        cx.paint.text("TURN", cx.second_thumb(vec2(88.0, 145.0)), caption);
        self.draw_lever(cx, input.throttle.value());
        if let Some(press) = free_press(&cx.controls).copied() {
            cx.draw_throw(&press, PLAYER);
        }
    }

    fn draw_lever(&mut self, cx: &mut Context, throttle: f32) {
        let rect = Rect::around(cx.second_thumb(vec2(22.0, 68.0)), vec2(44.0, 136.0));
        let track = rect.inset_by(17.0, 14.0);
        self.lever = cx.hotspot("throttle", rect).held.map(|at| progress(track.bottom(), track.y, at.y));
        let (rest, level, color) =
            if self.hover { (0.5, 0.5 + throttle / 2.0, LIFT_FLAME) } else { (0.0, throttle, MAIN_FLAME) };
        cx.paint.rect(
            rect.inset_by(4.0, 0.0),
            12.0,
            PANEL.fade(if cx.controls.device == Device::Touch { 0.72 } else { 0.5 }),
        );
        cx.paint.rect(track, 5.0, WHITE.fade(0.13));
        cx.paint.line(track.at(0.5, 1.0 - rest), track.at(0.5, 1.0 - level), track.w, color);
        cx.paint.line(track.at(-0.6, 1.0 - rest), track.at(1.6, 1.0 - rest), 1.0, DIM);
        cx.paint.rect(
            Rect::around(track.at(0.5, 1.0 - level), vec2(28.0, 10.0)),
            4.0,
            WHITE.mix(color, 0.25),
        );
    }
}

/// The mouse is a drag stick too: a pointer's position means nothing to a lander.
fn free_press(controls: &Controls) -> Option<&Press> {
    controls.presses().iter().find(|press| press.is_free())
}
