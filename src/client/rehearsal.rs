//! Plays an unseen ram, and passes an unseen checkpoint, while the game loads.
//!
//! A browser compiles each wasm function when it is first called, which would be a hitch at the player's first of each.

use ramjet::input::Input;
use ramjet::math::{Vec2, ticks};
use ramjet::modes::Rules;
use ramjet::modes::expedition::{Expedition, Setup};
use ramjet::spec::Craft;

pub fn rehearse() {
    let setup = Setup::new(Craft::default());
    // Whatever fails here fails again in a real run, which says why.
    _ = ram(&setup).and_then(|()| carry_on(&setup));
}

fn ram(setup: &Setup) -> Result<(), String> {
    let mut scene = Expedition::staged(setup, 0)?;
    scene.world_mut().ship.velocity = Vec2::X * 400.0;
    let fodder = scene.pack().director.fodder;
    for distance in [70.0, 110.0] {
        scene.summon(fodder, Vec2::X * distance);
    }
    for _ in 0..ticks(0.5) {
        scene.step(Input::default());
    }
    Ok(())
}

/// A goal rebuilds the world just as continuing a run does.
fn carry_on(setup: &Setup) -> Result<(), String> {
    Expedition::new(&Expedition::new(setup, 0)?.suspend(), 0).map(drop)
}
