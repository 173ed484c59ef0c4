//! Drift flight: the ship, its heat and shield, ramming, terrain and ships.json.

mod asteroids;
mod drift;
mod heat;
mod hulls;
mod properties;
mod ramming;
mod scenarios;
mod shield;
mod terrain;

use ramjet::input::Input;
use ramjet::sim::World;
use ramjet::spec::{Craft, Hull, Stats};
use serde_json::Value;

fn world_with(stats: Stats) -> World {
    World::new(&Craft::Hull(Hull { stats, ..Hull::default() }), 0)
}

/// A hull that keeps whatever speed it is given.
fn frictionless() -> Stats {
    Stats { drag: 0.0, max_speed: 5000.0, ..Stats::default() }
}

fn fly(world: &mut World, input: Input, ticks: u32) {
    (0..ticks).for_each(|_| world.fly(input));
}

fn trace(scenario: &Value) -> Vec<Value> {
    let mut lines = Vec::new();
    ramjet::scenario::trace(&scenario.to_string(), &mut |line| lines.push(line)).unwrap();
    lines
}

fn figure(line: &Value, name: &str) -> f32 {
    line[name].as_f64().unwrap_or_else(|| panic!("no {name} in {line}")) as f32
}

/// Each event of a type, with its tick.
fn events<'a>(lines: &'a [Value], kind: &str) -> Vec<(usize, &'a Value)> {
    let all = (1..)
        .zip(lines)
        .flat_map(|(tick, line)| line["events"].as_array().unwrap().iter().map(move |event| (tick, event)));
    all.filter(|(_, event)| event["type"] == kind).collect()
}

#[track_caller]
fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}
