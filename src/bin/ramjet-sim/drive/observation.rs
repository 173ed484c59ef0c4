//! What a player could see, as JSON. Every stage has the same fields, and adds its own.

use ramjet::math::{Vec2, wrap_heading};
use ramjet::replay::Recorder;
use ramjet::run::Stage;
use ramjet::spec::json::number;
use serde_json::{Value, json};

use super::{courses, expedition};
use crate::play::result_line;

pub fn observe(recorder: &Recorder) -> Value {
    let common = json!({
        "tick": recorder.ticks(),
        "result": result_line(recorder.summary_now(), recorder.was_resumed()),
        "choices": [], "enemies": [], "rocks": [], "motes": 0, "places": [],
    });
    let own = match recorder.run().stage() {
        Stage::Expedition(stage) => expedition::observe(stage),
        Stage::Race(stage) => courses::race(stage),
        Stage::Landing(stage) => courses::landing(stage),
    };
    joined(common, own)
}

/// The circle that has about the screen's area.
#[derive(Clone, Copy)]
pub struct View {
    pub centre: Vec2,
    pub radius: f32,
}

impl View {
    /// Whether any of this circle is in view.
    pub fn shows(self, at: Vec2, radius: f32) -> bool {
        at.distance(self.centre) <= self.radius + radius
    }

    /// A round thing with these further `fields`, if it is in view.
    pub fn disc(self, at: Vec2, radius: f32, fields: impl FnOnce() -> Value) -> Option<Value> {
        self.shows(at, radius).then(|| joined(joined(place(at), json!({"radius": number(radius)})), fields()))
    }

    /// A segment and its half width, if any of it is in view.
    pub fn bar(self, [from, to]: [Vec2; 2], radius: f32) -> Option<Value> {
        let nearest = ramjet::math::nearest_on_segment(self.centre, from, to);
        self.shows(nearest, radius)
            .then(|| json!({"from": place(from), "to": place(to), "radius": number(radius)}))
    }
}

pub fn place(at: Vec2) -> Value {
    json!({"x": number(at.x), "y": number(at.y)})
}

pub fn velocity(velocity: Vec2) -> Value {
    json!({"vx": number(velocity.x), "vy": number(velocity.y)})
}

/// The fields that any craft has. Those that mean nothing to it are as for a new ship.
pub fn craft(at: Vec2, moving: Vec2, heading: f32, radius: f32) -> Value {
    let fields = json!({
        "speed": number(moving.length()),
        "heading": number(wrap_heading(heading).to_degrees() % 360.0),
        "radius": number(radius),
        "heat": 0, "hp": 100, "stalled": false, "canRam": false, "mach": 1, "parts": 0,
    });
    joined(joined(place(at), velocity(moving)), fields)
}

/// An object with the fields of both, and those of `more` where they share a name.
pub fn joined(mut object: Value, more: Value) -> Value {
    if let (Value::Object(fields), Value::Object(more)) = (&mut object, more) {
        fields.extend(more);
    }
    object
}

pub fn list(items: impl IntoIterator<Item = Option<Value>>) -> Value {
    items.into_iter().flatten().collect()
}
