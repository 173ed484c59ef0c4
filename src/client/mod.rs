//! Everything that the player sees, hears and touches.

mod app;
mod audio;
mod controls;
mod draw;
mod fx;
mod hooks;
mod pace;
mod platform;
mod rehearsal;
mod screens;
mod tuning;
mod ui;
mod views;

use ui::Context;

pub fn start() {
    platform::run(|launch| Ok(Box::new(app::App::new(launch)?)));
}
