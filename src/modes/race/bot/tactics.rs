//! When a driver presses its buttons.

use super::Style;
use super::forecast::Verdict;
use crate::input::Buttons;
use crate::math::{Vec2, nearest_on_segment};
use crate::modes::race::{Character, Scene};
use crate::sim::flight::saucer::{RADIUS, SCRAPE_SPEED, Saucer};

/// A spring is charged this many steps before its wall: early enough to wait out a short allowance.
const SPRING_LEAD: usize = 6;
/// How far ahead a driver notices another saucer coming, in seconds.
const ALERTNESS: f32 = 0.4;

/// The battery is for getting back up to speed.
pub(super) fn battery(saucer: &Saucer, push: Vec2, style: &Style) -> Buttons {
    let slow = saucer.velocity.length() < style.pace * 0.8;
    Buttons::NONE.with(Buttons::BATTERY, slow && push.dot(saucer.velocity) > 0.0)
}

/// The button to tap now, if any.
pub(super) fn purchase(scene: &Scene, seat: usize, style: &Style, verdict: &Verdict) -> Buttons {
    let me = &scene.rink.saucers[seat];
    if me.field().is_some() || me.waiting().is_some() {
        return Buttons::NONE;
    }
    if verdict.bounce.is_some_and(|step| step <= SPRING_LEAD) {
        return Buttons::SPRING;
    }
    let mut others = scene.rink.saucers.iter().filter(|other| !other.retired);
    match (style.character, others.find(|other| are_colliding(me, other))) {
        (Some(character), Some(other)) => answer(character, me, other),
        _ => Buttons::NONE,
    }
}

fn are_colliding(me: &Saucer, other: &Saucer) -> bool {
    let (offset, drift) = (other.position - me.position, other.velocity - me.velocity);
    let miss = nearest_on_segment(Vec2::ZERO, offset, offset + drift * ALERTNESS).length();
    miss < 2.0 * RADIUS && -drift.dot(offset.normalize_or_zero()) > 1.5 * SCRAPE_SPEED
}

/// How each character meets a saucer that it is about to touch.
fn answer(character: Character, me: &Saucer, other: &Saucer) -> Buttons {
    let toward = other.position - me.position;
    let (attacking, attacked) = (me.velocity.dot(toward) > 0.0, other.velocity.dot(toward) < 0.0);
    match character {
        Character::Rammer if attacking && attacked && me.initiative() <= other.initiative() => {
            Buttons::INITIATIVE_UP
        }
        Character::Rammer if attacking => Buttons::ANCHOR,
        Character::Anchor => Buttons::ANCHOR,
        Character::Bouncer | Character::Clean if attacked => Buttons::SPRING,
        Character::Clean if me.initiative() == 0 => Buttons::INITIATIVE_DOWN,
        _ => Buttons::NONE,
    }
}
