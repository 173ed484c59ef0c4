//! The desktop window: turns macroquad's input stream into frames and events.

use clap::Parser;
use macroquad::input::{is_quit_requested, prevent_quit, utils as input_stream};
use macroquad::miniquad::conf::{Conf, LinuxBackend, Platform};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, window};
use macroquad::window::next_frame;
use ramjet::replay::MOST_REPLAY_BYTES;

use super::arguments::Arguments;
use super::files::{self, Watch};
use super::{EVENTS, REST_SECONDS, keys, milliseconds, post, refuse};
use crate::client::platform::{
    Button, Device, Event, Frame, Game, Letter, Phase, Pointer, Start, Viewport, is_chord_key, open_window,
};

/// What miniquad reports for one notch of a mouse wheel.
const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};

pub fn run(start: Start) {
    let arguments = Arguments::parse();
    let watches = [&arguments.ships, &arguments.pack].map(|path| path.clone().map(Watch::new));
    let launch = arguments.launch().unwrap_or_else(|message| refuse(&message));
    open_window(configuration(), async move {
        play(start(launch).unwrap_or_else(|message| refuse(&message)), watches).await;
    });
}

async fn play(mut game: Box<dyn Game>, [mut ships, mut pack]: [Option<Watch>; 2]) {
    let subscriber = input_stream::register_input_subscriber();
    let mut listener = Listener::default();
    prevent_quit();
    // Starting the program is the native way to press Play.
    post(Event::Play);
    while !is_quit_requested() {
        input_stream::repeat_all_miniquad_input(&mut listener, subscriber);
        if let Some(path) = macroquad::input::get_dropped_files().into_iter().find_map(|file| file.path) {
            post(Event::File(files::read(&path, MOST_REPLAY_BYTES)));
        }
        if let Some(file) = ships.as_mut().and_then(Watch::poll) {
            post(Event::ShipsChanged(file));
        }
        if let Some(file) = pack.as_mut().and_then(Watch::poll) {
            post(Event::PackChanged(file));
        }
        let seconds = milliseconds() / 1000.0;
        game.frame(&Frame { seconds, viewport: viewport(), events: EVENTS.take(), gamepad: None });
        std::thread::sleep(std::time::Duration::from_secs_f32(REST_SECONDS.get()));
        next_frame().await;
    }
    game.suspend();
    window::order_quit();
}

fn configuration() -> Conf {
    Conf {
        window_title: "Ramjet".into(),
        window_width: 1280,
        window_height: 720,
        platform: Platform {
            linux_backend: linux_backend(),
            linux_wm_class: "ramjet",
            ..Platform::default()
        },
        ..Conf::default()
    }
}

/// Chosen here because miniquad panics when the display that it tries is not there.
fn linux_backend() -> LinuxBackend {
    let is_set = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    if is_set("DISPLAY") || !cfg!(target_os = "linux") {
        LinuxBackend::X11Only
    } else if is_set("WAYLAND_DISPLAY") {
        LinuxBackend::WaylandOnly
    } else {
        refuse("there is no display to open a window on (DISPLAY is not set). ramjet-sim needs none.")
    }
}

#[derive(Default)]
struct Listener {
    held_keys: Vec<String>,
    held_buttons: Vec<Button>,
    /// Where the mouse last was, in framebuffer pixels.
    mouse: [f32; 2],
}

impl Listener {
    fn post_mouse(&self, phase: Phase, button: Button) {
        let [x, y] = self.mouse.map(|pixels| pixels / window::dpi_scale());
        post(Event::Pointer(Pointer { phase, id: 0, device: Device::Mouse, button, x, y }));
    }

    fn change_button(&mut self, phase: Phase, button: MouseButton, at: [f32; 2]) {
        let button = match button {
            MouseButton::Left => Button::Primary,
            MouseButton::Right => Button::Secondary,
            MouseButton::Middle => Button::Middle,
            MouseButton::Unknown => return,
        };
        self.mouse = at;
        self.held_buttons.retain(|held| *held != button);
        if phase == Phase::Down {
            self.held_buttons.push(button);
        }
        self.post_mouse(phase, button);
    }
}

fn viewport() -> Viewport {
    let (width, height) = window::screen_size();
    let pixel_ratio = window::dpi_scale();
    Viewport {
        width: width.max(1.0) / pixel_ratio,
        height: height.max(1.0) / pixel_ratio,
        pixel_ratio,
        pixels: [width as u32, height as u32],
        ..Viewport::default()
    }
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse = [x, y];
        self.post_mouse(Phase::Move, Button::Primary);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.change_button(Phase::Down, button, [x, y]);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.change_button(Phase::Up, button, [x, y]);
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        post(Event::Wheel { notches: -y / WHEEL_NOTCH });
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, repeat: bool) {
        let Some(code) = keys::code(key).filter(|code| !repeat && !self.held_keys.contains(code)) else {
            return;
        };
        self.held_keys.push(code.clone());
        let (shift, command) = (modifiers.shift, modifiers.ctrl || modifiers.logo);
        let letter = code.strip_prefix("Key").and_then(|name| name.to_lowercase().parse().ok());
        if let Some(letter) = letter.filter(|_| !modifiers.alt) {
            post(Event::Letter(Letter { code: code.clone(), letter, shift, command }));
        }
        if !(command || modifiers.alt) || is_chord_key(&code) || code.starts_with("Shift") {
            post(Event::KeyDown(code));
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        if let Some(code) = keys::code(key) {
            self.held_keys.retain(|held| *held != code);
            post(Event::KeyUp(code));
        }
    }

    /// miniquad also reports a loss of focus here.
    fn window_minimized_event(&mut self) {
        self.held_keys.drain(..).for_each(|code| post(Event::KeyUp(code)));
        for button in std::mem::take(&mut self.held_buttons) {
            self.post_mouse(Phase::Cancel, button);
        }
        post(Event::FocusLost);
    }
}
