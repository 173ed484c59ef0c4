//! What anything on screen works with: the painter, devices, sound and widgets. It holds nothing of the game.

use std::rc::Rc;

use ramjet::math::vec2;
use ramjet::save::settings::Settings;

use super::{Toasts, Ui};
use crate::client::audio::Audio;
use crate::client::controls::Controls;
use crate::client::draw::{Painter, Rect};
use crate::client::pace::Pace;
use crate::client::platform::{self, Frame, Launch};

/// Every layout fits a screen of this many points, either way up.
const SMALLEST_SCREEN: [f32; 2] = [360.0, 640.0];
/// On a screen with more area than a square of this side, a point is larger than a CSS pixel.
const ROOMY_SCREEN: f32 = 800.0;

pub struct Context {
    pub paint: Painter,
    pub controls: Controls,
    pub ui: Ui,
    pub audio: Audio,
    pub settings: Rc<Settings>,
    pub pace: Pace,
    /// Seconds since the game opened.
    pub time: f32,
    /// The length of this frame, in seconds.
    pub seconds: f32,
    /// The screen without notches and home bars, in points.
    pub safe: Rect,
    /// CSS pixels in a point.
    pub point_size: f32,
    pub toasts: Toasts,
    system_reduces_motion: bool,
    last_timestamp: Option<f64>,
}

impl Context {
    pub fn new(launch: &Launch, settings: Rc<Settings>) -> Self {
        Self {
            paint: Painter::new(),
            controls: Controls::new(launch.touch_first),
            ui: Ui::default(),
            audio: Audio::new(platform::speakers::open()),
            settings,
            pace: Pace::default(),
            time: 0.0,
            seconds: 0.0,
            safe: Rect::default(),
            point_size: 1.0,
            toasts: Toasts::default(),
            system_reduces_motion: launch.reduced_motion,
            last_timestamp: None,
        }
    }

    pub fn begin_frame(&mut self, frame: &Frame, settings: Rc<Settings>) {
        let elapsed = frame.seconds - self.last_timestamp.replace(frame.seconds).unwrap_or(frame.seconds);
        self.seconds = elapsed.clamp(0.0, 0.25) as f32;
        self.time += self.seconds;
        self.settings = settings;
        self.fit(&frame.viewport);
        self.controls.begin_frame(frame, self.settings.clone(), self.point_size, self.time);
        self.ui.begin_frame(&self.controls, self.time);
    }

    pub fn end_frame(&mut self) {
        self.end_ui_frame();
        self.paint.opacity = 1.0;
        self.paint.on_screen();
        self.toasts.draw(&mut self.paint, self.safe, self.seconds);
        self.paint.end_frame();
        self.audio.set_volumes(self.settings.music, self.settings.effects);
        self.audio.frame(self.seconds);
    }

    fn fit(&mut self, viewport: &platform::Viewport) {
        let size = vec2(viewport.width, viewport.height).max(vec2(1.0, 1.0));
        let insets = &viewport.safe;
        let safe = (size - vec2(insets.left + insets.right, insets.top + insets.bottom)).max(size / 2.0);
        let largest = (safe.min_element() / SMALLEST_SCREEN[0]).min(safe.max_element() / SMALLEST_SCREEN[1]);
        self.point_size = ((size.x * size.y).sqrt() / ROOMY_SCREEN).max(1.0).min(largest);
        let [x, y, w, h] = [insets.left, insets.top, safe.x, safe.y].map(|length| length / self.point_size);
        self.safe = Rect::new(x, y, w, h);
        self.paint.begin_frame(size / self.point_size, viewport.pixel_ratio * self.point_size);
    }

    /// Closes this screen.
    pub fn back(&mut self) {
        self.ui.closing = true;
    }

    /// Shows a sentence for a few seconds, over whatever screen is open.
    pub fn notify(&mut self, text: &str) {
        self.toasts.add(text);
    }

    pub fn reduced_motion(&self) -> bool {
        self.settings.reduced_motion.unwrap_or(self.system_reduces_motion)
    }

    pub fn reduced_flashes(&self) -> bool {
        self.settings.reduced_flashes.unwrap_or(self.system_reduces_motion)
    }

    /// Buzzes the phone or gamepad, with a strength from 0 to 1, if the player wants that.
    pub fn buzz(&self, milliseconds: u32, strength: f32) {
        if self.settings.haptics {
            platform::vibrate(milliseconds, strength);
        }
    }

    /// Swings between 0 and 1, `rate` times a second. Keep the rate under 3.
    pub fn pulse(&self, rate: f32) -> f32 {
        let depth = if self.reduced_flashes() { 0.15 } else { 0.5 };
        0.5 + depth * (self.time * rate * std::f32::consts::TAU).sin()
    }
}
