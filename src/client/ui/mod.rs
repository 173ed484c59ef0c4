//! An immediate-mode interface that any one device can work alone.
//!
//! A widget is a call that draws it and says what the player did to it. This file tracks presses and
//! focus; the widgets themselves are methods of the context, in the files beside it.

mod context;
mod flight;
mod page;
mod question;
mod scroll;
mod toasts;
mod widgets;

pub use context::Context;
pub use question::Question;
use ramjet::math::{Vec2, vec2};
use toasts::Toasts;
pub use widgets::{Button, GAP, TARGET};

use super::audio::Sound;
use super::controls::{Controls, Device, Press};
use super::draw::Rect;
use super::draw::camera::ease;
use super::platform::PadButton;

/// A widget ignores its first moments, so that a thumb busy flying picks nothing by accident.
const GUARD_SECONDS: f32 = 0.3;
/// A held direction repeats after the first time, then at the second.
const REPEAT_SECONDS: [f32; 2] = [0.38, 0.1];

/// A widget as it was last drawn.
#[derive(Clone)]
pub struct Widget {
    pub id: String,
    pub rect: Rect,
    born: f32,
    warmth: f32,
    takes_focus: bool,
}

impl Widget {
    pub fn is_ready(&self, now: f32) -> bool {
        now - self.born >= GUARD_SECONDS
    }
}

/// What the player is doing to a widget.
#[derive(Clone, Copy, Default)]
pub struct Response {
    pub clicked: bool,
    /// Where it is being held down.
    pub held: Option<Vec2>,
    /// Keys and gamepad act on it.
    pub focused: bool,
    /// Rises to 1 while it is pointed at or shows the focus, for easing a highlight.
    pub warmth: f32,
}

#[derive(Default)]
pub struct Ui {
    shown: Vec<Widget>,
    drawing: Vec<Widget>,
    focus: Option<String>,
    /// The focus moved by key, so a scrolled list should bring it into view.
    focus_moved: bool,
    step: Option<Vec2>,
    held_step: Vec2,
    spare_step: f32,
    next_repeat: f32,
    confirmed: bool,
    closing: bool,
    /// Where the last widget to be clicked was. A second tap is likely to land there too.
    last_clicked: Rect,
    opened: f32,
    scrolls: Vec<scroll::Scroll>,
    /// The scrolled list being drawn.
    window: Option<Rect>,
}

impl Ui {
    pub fn begin_frame(&mut self, controls: &Controls, now: f32) {
        self.confirmed = ["Enter", "NumpadEnter", "Space"].iter().any(|key| controls.key_pressed(key))
            || controls.pad_pressed(PadButton::A);
        let held = menu_direction(controls);
        let changed = held != self.held_step;
        self.step = (held != Vec2::ZERO && (changed || now >= self.next_repeat)).then_some(held);
        if self.step.is_some() {
            self.next_repeat = now + REPEAT_SECONDS[usize::from(!changed)];
        }
        self.held_step = held;
    }

    /// Makes every widget new again: guarded, and without focus. For when a screen's content changes.
    pub fn reset(&mut self, now: f32) {
        self.shown.clear();
        self.drawing.clear();
        (self.focus, self.step, self.opened) = (None, None, now);
        // A key that is still down from flying must not run through the new choices.
        self.next_repeat = f32::INFINITY;
    }

    pub fn is_closing(&self) -> bool {
        self.closing
    }

    /// Whether the screen has asked to be closed, since this was last called.
    pub fn take_closing(&mut self) -> bool {
        std::mem::take(&mut self.closing)
    }

    /// Whether a button here could be hit by a double tap on the one that was pressed last.
    pub fn is_under_finger(&self, rect: Rect) -> bool {
        let shared = rect.overlap(self.last_clicked.inset(-GAP));
        shared.w > 0.0 && shared.h > 0.0
    }

    /// Puts every list back at its top.
    pub fn forget_scrolling(&mut self) {
        self.scrolls.clear();
    }

    pub fn widgets(&self) -> &[Widget] {
        &self.shown
    }

    /// Whether a widget has been on screen for long enough to be chosen.
    pub fn is_ready(&self, id: &str, now: f32) -> bool {
        self.shown.iter().any(|widget| widget.id == id && widget.is_ready(now))
    }

    pub fn focused(&self) -> Option<&str> {
        self.focus.as_deref()
    }

    /// Gives a widget the focus.
    pub fn focus(&mut self, id: &str) {
        (self.focus, self.focus_moved) = (Some(id.into()), true);
    }

    /// Gives a widget the focus if none has it yet. Otherwise the first one drawn gets it.
    pub fn suggest_focus(&mut self, id: &str) {
        if self.focus.is_none() {
            self.focus(id);
        }
    }

    /// Takes this frame's direction key if `wanted`, so that it does not move the focus.
    pub fn take_step(&mut self, wanted: impl FnOnce(Vec2) -> bool) -> Option<Vec2> {
        self.step.take_if(|step| wanted(*step))
    }

    fn focused_widget(&self) -> Option<&Widget> {
        self.drawing.iter().find(|widget| Some(&widget.id) == self.focus.as_ref())
    }

    /// The nearest widget in the direction of `step`. Those in line count as nearer.
    fn neighbour(&self, from: &Widget, step: Vec2) -> Option<&Widget> {
        let cost = |to: &Widget| {
            let apart = to.rect.center() - from.rect.center();
            let gap = apart.abs() - (to.rect.size() + from.rect.size()) / 2.0;
            let (ahead, aside) = (gap.dot(step.abs()), gap.dot(step.perp().abs()));
            let off_line = if aside < 0.0 { 0.0 } else { 60.0 + aside * 3.0 };
            (apart.dot(step) > 0.0 && ahead > -8.0).then(|| ahead + off_line + apart.length() * 0.05)
        };
        let ranked = self.drawing.iter().filter(|to| to.takes_focus).filter_map(|to| Some((cost(to)?, to)));
        ranked.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, widget)| widget)
    }
}

fn menu_direction(controls: &Controls) -> Vec2 {
    use super::controls::Action::{Down, Left, Right, Up};
    let stick = controls.pad_sticks()[0];
    let ways = [(Up, vec2(0.0, -1.0)), (Down, Vec2::Y), (Left, vec2(-1.0, 0.0)), (Right, Vec2::X)];
    let pressed = ways.iter().find(|(action, _)| controls.pressed(*action));
    let held = || ways.iter().find(|(action, way)| controls.is_down(*action) || stick.dot(*way) > 0.6);
    pressed.or_else(held).map_or(Vec2::ZERO, |(_, way)| *way)
}

impl Context {
    /// An undrawn widget that every device can reach: the base of all others.
    pub fn widget(&mut self, id: &str, rect: Rect) -> Response {
        self.sense(id, rect, true)
    }

    /// An undrawn widget that only pointers reach, for use in flight, where keys are busy.
    pub fn hotspot(&mut self, id: &str, rect: Rect) -> Response {
        self.sense(id, rect, false)
    }

    /// Whether the player asked to go back, by key or gamepad.
    pub fn wants_back(&self) -> bool {
        self.controls.key_pressed("Escape") || self.controls.pad_pressed(PadButton::B)
    }

    /// Whether the focus is drawn: only for those who move it.
    pub fn shows_focus(&self) -> bool {
        matches!(self.controls.device, Device::Keyboard | Device::Gamepad)
    }

    /// Rises from 0 to 1 as a screen opens, starting after `delay` seconds.
    pub fn entrance(&self, delay: f32) -> f32 {
        let left = 1.0 - ramjet::math::progress(0.0, 0.25, self.time - self.ui.opened - delay);
        1.0 - left * left * left
    }

    fn sense(&mut self, id: &str, rect: Rect, takes_focus: bool) -> Response {
        let before = self.ui.shown.iter().find(|widget| widget.id == id);
        let (born, warmth) = before.map_or((self.time, 0.0), |widget| (widget.born, widget.warmth));
        let mut widget = Widget { id: id.into(), rect, born, warmth, takes_focus };
        let visible = self.ui.window.map_or(rect, |window| rect.overlap(window));
        self.controls.reserve(visible, None);

        let scrolled = |press: &Press| self.ui.window.is_some() && scroll::is_scrolling(press);
        let is_mine = |press: &&Press| {
            visible.contains(press.origin) && widget.is_ready(press.born) && !scrolled(press)
        };
        let press = self.controls.presses().iter().find(is_mine).copied();
        if takes_focus && press.is_some() {
            self.ui.focus = Some(id.into());
        }
        let focused = takes_focus && self.ui.focus.as_deref() == Some(id);
        let clicked = press.is_some_and(|press| press.lifted && visible.inset(-8.0).contains(press.at))
            || (focused && widget.is_ready(self.time) && std::mem::take(&mut self.ui.confirmed));

        if clicked {
            self.ui.last_clicked = rect;
        }

        let pointed = self.controls.device == Device::Mouse
            && self.controls.mouse.is_some_and(|at| visible.contains(at));
        let warm = pointed || press.is_some() || (focused && self.shows_focus());
        widget.warmth += (f32::from(warm) - widget.warmth) * ease(22.0, self.seconds);
        let response =
            Response { clicked, held: press.map(|press| press.at), focused, warmth: widget.warmth };
        self.ui.drawing.push(widget);
        response
    }

    pub(super) fn end_ui_frame(&mut self) {
        let ui = &mut self.ui;
        let next = match (ui.focused_widget(), ui.step) {
            (Some(from), Some(step)) => ui.neighbour(from, step).inspect(|_| self.audio.play(Sound::UiMove)),
            (Some(_), None) => None,
            (None, _) => ui.drawing.iter().find(|widget| widget.takes_focus),
        };
        let next = next.map(|widget| widget.id.clone());
        // With nowhere to take the focus, up and down scroll, so that keys can read a list with no buttons.
        ui.spare_step = ui.step.filter(|_| next.is_none()).map_or(0.0, |step| step.y);
        if let Some(id) = next {
            ui.focus(&id);
        }
        ui.shown = std::mem::take(&mut ui.drawing);
    }
}
