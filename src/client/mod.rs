//! Everything that the player sees, hears and touches.

mod app;
mod audio;
mod context;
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

use context::Context;

pub fn start() {
    platform::run(|launch| Ok(Box::new(app::App::new(launch)?)));
}
