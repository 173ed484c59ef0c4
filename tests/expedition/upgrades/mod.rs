//! Each upgrade does what its card says. Most tests play one scene with the upgrade and one without.

mod engine;
mod ram;
mod support;

use std::f32::consts::FRAC_PI_2;

use ramjet::input::Input;
use ramjet::math::{Vec2, vec2};
use ramjet::modes::expedition::*;
use ramjet::modes::{Outcome, Rules};
use ramjet::spec::Craft;

use crate::scene::*;

/// A measurement without the upgrade, and with one level of it.
fn compare(upgrade: Id<Upgrade>, measure: impl Fn(Scene) -> f32) -> (f32, f32) {
    (measure(Scene::bare()), measure(Scene::upgraded(upgrade)))
}

fn compare_armed(upgrade: Id<Upgrade>, measure: impl Fn(Scene) -> f32) -> (f32, f32) {
    let cannon = [(named("cannon"), 1)];
    (measure(Scene::with(&cannon, &[])), measure(Scene::with(&cannon, &[(upgrade, 1)])))
}

/// The number that an upgrade's first card promises in a row, with percentages as fractions.
fn promised(upgrade: Id<Upgrade>, row: usize) -> f32 {
    let shown = Scene::bare().run.card(Pick::Upgrade(upgrade)).changes[row].after.clone();
    let number: f32 = shown.trim_end_matches(['%', 's', '/', ' ']).parse().unwrap();
    if shown.ends_with('%') { number / 100.0 } else { number }
}

fn speed_after(ticks: u32) -> impl Fn(Scene) -> f32 {
    move |mut scene| scene.play(ticks, thrust()).run.ship().speed()
}

/// Rams a target at cruising speed, and returns the harm to a sturdy bystander.
fn harm_to_bystander(at: Vec2) -> impl Fn(Scene) -> f32 {
    move |scene| {
        let mut scene = scene.at_speed(CRUISE);
        scene.frail(ahead(100.0));
        let bystander = scene.sturdy(at);
        scene.ram();
        scene.play(25, coast()).harm_to(bystander)
    }
}

fn ram_damage(scene: Scene, at: Vec2) -> f32 {
    let mut scene = scene.at_speed(CRUISE);
    scene.sturdy(at);
    scene.ram()
}

/// Leaves the shield at 20 of 50.
fn dented(mut scene: Scene) -> Scene {
    scene.run.world_mut().hurt(30.0, Vec2::ZERO);
    scene
}

fn shield(scene: &Scene) -> f32 {
    scene.run.ship().shield.charge()
}

/// Waits for a sniper's shot, which hits for 22.
fn harm_from_sniper(mut scene: Scene, input: Input) -> f32 {
    scene.run.summon(named("sniper"), vec2(300.0, 0.0));
    scene.play_held(200, input).harm_taken()
}

fn first_bolt_damage(mut scene: Scene) -> f32 {
    let target = scene.sturdy(ahead(100.0));
    scene.play_held(20, coast()).harm_to(target)
}

fn volleys_in_a_minute(mut scene: Scene) -> f32 {
    for _ in 0..60 {
        scene.frail(scene.run.ship().position + vec2(200.0, 0.0));
        scene.play_held(60, coast());
    }
    scene.volleys() as f32
}
