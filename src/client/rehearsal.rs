//! Plays one unseen ram while the game loads.
//!
//! A browser compiles each wasm function when it is first called, which would be a hitch at the player's first ram.

use ramjet::input::Input;
use ramjet::math::{Vec2, ticks};
use ramjet::modes::Rules;
use ramjet::modes::expedition::{Expedition, Setup};
use ramjet::spec::Craft;

pub fn rehearse() {
    let Ok(mut scene) = Expedition::staged(&Setup::new(Craft::default()), 0) else { return };
    scene.world_mut().ship.velocity = Vec2::X * 400.0;
    let fodder = scene.pack().director.fodder;
    for distance in [70.0, 110.0] {
        scene.summon(fodder, Vec2::X * distance);
    }
    for _ in 0..ticks(0.5) {
        scene.step(Input::default());
    }
}
