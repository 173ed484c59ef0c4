//! The state of fingers, mouse, keys and gamepad, gathered from the platform's events.

mod actions;
mod letters;
mod steering;

use std::rc::Rc;

pub use actions::{Action, BINDINGS, Binding, Scope};
use ramjet::math::{Vec2, vec2};
use ramjet::save::settings::Settings;
pub use steering::{DEAD_ZONE, FULL_THROW, THRUST_RING};

use super::draw::Rect;
use super::platform::{self, Button, Event, Gamepad, Letter, PadButton, Phase};

/// A gamepad stick nearer than this to its centre counts as let go.
const PAD_DEAD_ZONE: f32 = 0.22;

/// The device that the player used last. Prompts and focus rings follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Touch,
    Mouse,
    Keyboard,
    Gamepad,
}

/// A finger, or the mouse while its left button is down. It lasts through the frame in which it ends.
#[derive(Clone, Copy)]
pub struct Press {
    id: u64,
    pub device: Device,
    pub at: Vec2,
    /// How far it moved in this frame.
    pub moved: Vec2,
    /// Where it came down.
    pub origin: Vec2,
    /// The centre of its floating stick, which it tows along once it is past full throw.
    pub anchor: Vec2,
    /// When it came down, on the context's clock.
    pub born: f32,
    /// It came down in this frame.
    pub fresh: bool,
    /// It was lifted in this frame.
    pub lifted: bool,
    /// The part of the interface that it came down on. Without one, it is free to be a stick.
    zone: Option<Zone>,
}

impl Press {
    pub fn is_free(&self) -> bool {
        self.zone.is_none()
    }
}

/// The right mouse button. A tap on a trackpad comes and goes within one frame, and still counts.
#[derive(Clone, Copy, Default)]
pub struct RightButton {
    down: bool,
    pressed: bool,
    tapped: bool,
}

impl RightButton {
    /// For a tick: it is down, or was tapped since the last tick.
    pub fn held(self) -> bool {
        self.down || self.tapped
    }

    /// For a tick: it went down since the last tick.
    pub fn tapped(self) -> bool {
        self.tapped
    }

    /// For a frame: it was down at some time in this one.
    pub fn touched(self) -> bool {
        self.down || self.pressed
    }

    fn hear(&mut self, phase: Phase) {
        self.down = phase == Phase::Down;
        self.pressed |= self.down;
        self.tapped |= self.down;
    }
}

#[derive(Clone, Copy)]
struct Zone {
    rect: Rect,
    action: Option<Action>,
}

pub struct Controls {
    pub device: Device,
    /// Where the mouse is, once it has moved.
    pub mouse: Option<Vec2>,
    /// Wheel notches in this frame; positive scrolls down.
    pub wheel: f32,
    pub right_button: RightButton,
    presses: Vec<Press>,
    keys_down: Vec<String>,
    keys_pressed: Vec<String>,
    letters: Vec<Letter>,
    gamepad: Option<Gamepad>,
    gamepad_before: Option<Gamepad>,
    /// Where the sticks were left when another device took over.
    sticks_left: [Vec2; 2],
    zones: Vec<Zone>,
    /// One bit for each action pressed since the last tick, so that a tap between two ticks still counts.
    taps: u32,
    steering: steering::Steering,
    settings: Rc<Settings>,
    /// CSS pixels in a point.
    point_size: f32,
}

impl Controls {
    pub fn new(touch_first: bool) -> Self {
        Self {
            device: if touch_first { Device::Touch } else { Device::Mouse },
            mouse: None,
            wheel: 0.0,
            right_button: RightButton::default(),
            presses: Vec::new(),
            keys_down: Vec::new(),
            keys_pressed: Vec::new(),
            letters: Vec::new(),
            gamepad: None,
            gamepad_before: None,
            sticks_left: [Vec2::ZERO; 2],
            zones: Vec::new(),
            taps: 0,
            steering: steering::Steering::default(),
            settings: Rc::default(),
            point_size: 1.0,
        }
    }

    pub fn begin_frame(
        &mut self,
        frame: &platform::Frame,
        settings: Rc<Settings>,
        point_size: f32,
        now: f32,
    ) {
        (self.settings, self.point_size, self.wheel) = (settings, point_size, 0.0);
        self.keys_pressed.clear();
        self.letters.clear();
        self.right_button.pressed = false;
        self.presses.retain(|press| !press.lifted);
        self.presses.iter_mut().for_each(|press| (press.fresh, press.moved) = (false, Vec2::ZERO));
        frame.events.iter().for_each(|event| self.hear(event, now));
        self.read_gamepad(frame.gamepad);
        self.zones.clear();
        for binding in &BINDINGS {
            self.taps |= u32::from(self.pressed(binding.action)) << binding.action as u32;
        }
        self.notice_thrust();
    }

    /// Call after each tick, which has now seen every tap so far.
    pub fn tick_taken(&mut self) {
        self.forget_taps();
        self.steering.tick_taken();
    }

    /// Forgets taps and a toggled thrust, so that what was pressed in a menu does not fly the ship.
    pub fn let_go(&mut self) {
        self.forget_taps();
        self.steering = steering::Steering::default();
    }

    /// Keeps presses that come down in `rect` from becoming sticks. With an action, they hold it.
    pub fn reserve(&mut self, rect: Rect, action: Option<Action>) {
        self.zones.push(Zone { rect, action });
    }

    pub fn presses(&self) -> &[Press] {
        &self.presses
    }

    /// For a tick: the action is down, or was tapped since the last tick.
    pub fn held(&self, action: Action) -> bool {
        self.tapped(action) || self.is_down(action)
    }

    pub fn is_down(&self, action: Action) -> bool {
        let binding = action.binding();
        self.is_bound(binding, &self.keys_down)
            || binding.pad.is_some_and(|button| self.pad_holds(button))
            || self.presses.iter().any(|press| !press.lifted && Self::holds(press, action))
    }

    /// For a tick: the action went down since the last tick.
    pub fn tapped(&self, action: Action) -> bool {
        self.taps & (1 << action as u32) != 0
    }

    /// For a frame: the action went down in this one.
    pub fn pressed(&self, action: Action) -> bool {
        let binding = action.binding();
        self.is_bound(binding, &self.keys_pressed)
            || binding.pad.is_some_and(|button| self.pad_pressed(button))
            || self.presses.iter().any(|press| press.fresh && Self::holds(press, action))
    }

    /// The direction keys as a vector of −1, 0 or 1 on each axis.
    pub fn arrows(&self) -> Vec2 {
        let axis = |less, more| f32::from(self.held(more)) - f32::from(self.held(less));
        vec2(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down))
    }

    /// Physical keys that went down in this frame, named as in `KeyboardEvent.code`.
    pub fn keys_pressed(&self) -> &[String] {
        &self.keys_pressed
    }

    pub fn key_pressed(&self, code: &str) -> bool {
        self.keys_pressed.iter().any(|key| key == code)
    }

    pub fn key_down(&self, code: &str) -> bool {
        self.keys_down.iter().any(|key| key == code)
    }

    pub fn pad_holds(&self, button: PadButton) -> bool {
        self.gamepad.is_some_and(|pad| pad.holds(button))
    }

    pub fn pad_pressed(&self, button: PadButton) -> bool {
        self.pad_holds(button) && !self.gamepad_before.is_some_and(|pad| pad.holds(button))
    }

    /// The gamepad that was in use went away in this frame.
    pub fn lost_gamepad(&self) -> bool {
        self.device == Device::Gamepad && self.gamepad.is_none() && self.gamepad_before.is_some()
    }

    /// Whether anything is held down or tilted.
    pub fn is_busy(&self) -> bool {
        let pad_is_held =
            self.gamepad.is_some_and(|pad| pad.holds_any()) || self.pad_sticks() != [Vec2::ZERO; 2];
        pad_is_held || !self.presses.is_empty() || !self.keys_down.is_empty() || self.right_button.down
    }

    /// The left and right gamepad sticks, with the dead zone taken out. A lever that was left tilted
    /// when the player turned to another device is not among them.
    pub fn pad_sticks(&self) -> [Vec2; 2] {
        let in_use = self.device == Device::Gamepad || self.sticks_left == [Vec2::ZERO; 2];
        if in_use { self.raw_sticks() } else { [Vec2::ZERO; 2] }
    }

    fn raw_sticks(&self) -> [Vec2; 2] {
        let live = |raw: [f32; 2]| {
            let (way, reach) = Vec2::from(raw).normalize_and_length();
            way * ramjet::math::progress(PAD_DEAD_ZONE, 1.0, reach)
        };
        self.gamepad.map_or([Vec2::ZERO; 2], |pad| [live(pad.left), live(pad.right)])
    }

    /// What to press for an action on the device in use; `None` on a touch screen.
    pub fn hint(&self, action: Action) -> Option<String> {
        match self.device {
            Device::Touch => None,
            Device::Gamepad => action.binding().pad.map(|button| pad_label(button).into()),
            Device::Mouse | Device::Keyboard => {
                Some(platform::key_label(action.binding().key(&self.settings)))
            }
        }
    }

    fn forget_taps(&mut self) {
        (self.taps, self.right_button.tapped) = (0, false);
    }

    fn holds(press: &Press, action: Action) -> bool {
        press.zone.is_some_and(|zone| zone.action == Some(action))
    }

    fn is_bound(&self, binding: &Binding, keys: &[String]) -> bool {
        keys.iter().any(|key| key == binding.key(&self.settings) || Some(key.as_str()) == binding.spare_key)
    }

    fn hear(&mut self, event: &Event, now: f32) {
        match event {
            Event::Pointer(pointer) => self.hear_pointer(pointer, now),
            Event::Wheel { notches } => self.wheel += notches,
            Event::KeyDown(code) => {
                self.keys_down.push(code.clone());
                self.keys_pressed.push(code.clone());
                // A key for the second hand leaves the mouse steering.
                let extra = |binding: &Binding| {
                    binding.scope != Scope::Everywhere && binding.key(&self.settings) == code
                };
                if self.device != Device::Mouse || !BINDINGS.iter().any(extra) {
                    self.device = Device::Keyboard;
                }
            }
            Event::Letter(letter) => self.letters.push(letter.clone()),
            Event::KeyUp(code) => self.keys_down.retain(|key| key != code),
            _ => {}
        }
    }

    fn hear_pointer(&mut self, pointer: &platform::Pointer, now: f32) {
        let at = vec2(pointer.x, pointer.y) / self.point_size;
        let device = if pointer.device == platform::Device::Mouse { Device::Mouse } else { Device::Touch };
        if device == Device::Mouse {
            // A nudged desk must not take the ship from the keys.
            let nudged = self.mouse.is_some_and(|before| before.distance(at) < 3.0);
            if !nudged && self.keys_down.is_empty() && pointer.phase == Phase::Move {
                self.device = device;
            }
            self.mouse = Some(at);
        }
        match pointer.button {
            Button::Primary => {}
            Button::Secondary => return self.right_button.hear(pointer.phase),
            Button::Middle => return,
        }
        let is_this = |press: &Press| press.id == pointer.id && press.device == device && !press.lifted;
        match pointer.phase {
            Phase::Down => {
                self.device = device;
                self.presses.retain(|press| !is_this(press));
                self.presses.push(Press {
                    id: pointer.id,
                    device,
                    at,
                    moved: Vec2::ZERO,
                    origin: at,
                    anchor: at,
                    born: now,
                    fresh: true,
                    lifted: false,
                    zone: self.zones.iter().rev().find(|zone| zone.rect.contains(at)).copied(),
                });
            }
            Phase::Cancel => {
                self.presses.retain(|press| !is_this(press));
                self.steering.engaged &= self.settings.thrust_toggle;
            }
            Phase::Move | Phase::Up => {
                if let Some(press) = self.presses.iter_mut().find(|press| is_this(press)) {
                    press.moved += at - press.at;
                    press.at = at;
                    press.anchor = at + (press.anchor - at).clamp_length_max(FULL_THROW / self.point_size);
                    press.lifted = pointer.phase == Phase::Up;
                }
            }
        }
    }

    fn read_gamepad(&mut self, gamepad: Option<Gamepad>) {
        self.gamepad_before = std::mem::replace(&mut self.gamepad, gamepad);
        let bound = BINDINGS.iter().filter_map(|binding| binding.pad);
        let pressed = bound.chain([PadButton::RightTrigger]).any(|button| self.pad_pressed(button));
        let sticks = self.raw_sticks();
        let pushed = |(stick, left): (&Vec2, Vec2)| stick.length() > 0.3 && stick.distance(left) > 0.3;
        if pressed || sticks.iter().zip(self.sticks_left).any(pushed) {
            self.device = Device::Gamepad;
        }
        if self.device == Device::Gamepad || sticks == [Vec2::ZERO; 2] {
            self.sticks_left = sticks;
        }
    }
}

fn pad_label(button: PadButton) -> &'static str {
    match button {
        PadButton::A => "A",
        PadButton::B => "B",
        PadButton::X => "X",
        PadButton::Y => "Y",
        PadButton::LeftBumper => "LB",
        PadButton::RightBumper => "RB",
        PadButton::LeftTrigger => "LT",
        PadButton::RightTrigger => "RT",
        PadButton::Start => "Start",
        _ => "D-pad",
    }
}
