//! Small scenes for the other modules to set up.

use ramjet::input::{Buttons, Input};
use ramjet::math::{Vec2, vec2};
use ramjet::sim::flight::saucer::{Field, Purchase, Refit, Rink, Saucer, Wall};

pub const SPRING: Option<Field> = Some(Field::Spring);
pub const ANCHOR: Option<Field> = Some(Field::Anchor);

/// A saucer on the x axis, moving along it.
pub fn saucer(x: f32, vx: f32, field: Option<Field>) -> Saucer {
    let mut saucer = Saucer::new(vec2(x, 0.0), Refit::STOCK);
    saucer.velocity = vec2(vx, 0.0);
    field.into_iter().for_each(|field| saucer.grant(Purchase::Field(field)));
    saucer
}

pub fn open_space(saucers: impl Into<Vec<Saucer>>) -> Rink {
    Rink::new(saucers.into(), &[], &[])
}

/// One saucer, and a long wall across the x axis at `x`.
pub fn facing_wall(saucer: Saucer, x: f32) -> Rink {
    Rink::new(vec![saucer], &[Wall { from: vec2(x, -900.0), to: vec2(x, 900.0), radius: 0.0 }], &[])
}

pub fn hold(rink: &mut Rink, input: Input, ticks: u32) {
    (0..ticks).for_each(|_| rink.step(&[input]));
}

pub fn coast(rink: &mut Rink, ticks: u32) {
    hold(rink, Input::default(), ticks);
}

pub fn pressing(buttons: Buttons) -> Input {
    Input { buttons, ..Input::default() }
}

/// Presses a button and lets it go, which takes two ticks.
pub fn tap(rink: &mut Rink, button: Buttons) {
    rink.step(&[pressing(button)]);
    coast(rink, 1);
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32) {
    assert!((actual - expected).abs() < 0.02, "{actual} is not {expected}");
}

#[track_caller]
pub fn assert_state(saucer: &Saucer, velocity: impl Into<Vec2>, damage: u8) {
    let velocity = velocity.into();
    assert!(saucer.velocity.distance(velocity) < 0.02, "{} is not {velocity}", saucer.velocity);
    assert_eq!(saucer.power.damage, damage, "damage");
}
