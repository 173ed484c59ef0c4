//! The `lander` scenario model: a lander over flat ground in still air.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::input::{Axis, Buttons, Input};
use crate::math::vec2;
use crate::sim::flight::lander::{AIRFRAMES, Airframe, Lander, Sky, Start, Terrain};

/// m/s².
const GRAVITY: f32 = 9.8;
/// An hour.
const MOST_TICKS: u64 = 216_000;
/// Further than any ship gets in that time, in metres.
const GROUND_REACH: f32 = 1_500_000.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scenario {
    #[serde(default, rename = "model")]
    _model: String,
    /// Every model takes a seed, though nothing here is random.
    #[serde(default, rename = "seed")]
    _seed: u64,
    ship: Option<String>,
    #[serde(default)]
    start: Opening,
    density: Option<f32>,
    gravity: Option<f32>,
    inputs: Vec<Held>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Opening {
    altitude: f32,
    speed: f32,
}

/// Controls held for some ticks.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Held {
    ticks: u32,
    #[serde(default)]
    hover: bool,
    #[serde(default)]
    throttle: f32,
    #[serde(default)]
    pitch: f32,
    #[serde(default)]
    yaw: f32,
}

pub(super) fn trace(text: &str, emit: &mut dyn FnMut(Value)) -> Result<(), String> {
    let scenario: Scenario = serde_json::from_str(text).map_err(|error| error.to_string())?;
    let mut lander = scenario.lander()?;
    let script = scenario.script()?;
    let inputs = script.into_iter().flat_map(|(input, ticks)| (0..ticks).map(move |_| input));
    for (tick, input) in (1..).zip(inputs) {
        lander.step(input);
        emit(line(tick, &lander));
    }
    Ok(())
}

impl Scenario {
    fn lander(&self) -> Result<Lander, String> {
        let id = self.ship.as_deref().unwrap_or(AIRFRAMES[0].id);
        let known = || AIRFRAMES.map(|airframe| airframe.id).join(" or ");
        let airframe = Airframe::find(id).ok_or_else(|| format!("ship: {id:?} is not {}", known()))?;
        let sky = Sky {
            gravity: within("gravity", self.gravity.unwrap_or(GRAVITY), 0.0, 30.0)?,
            density: within("density", self.density.unwrap_or(1.0), 0.0, 1.0)?,
            wind: 0.0,
        };
        let start = Start {
            skids: vec2(0.0, -within("start.altitude", self.start.altitude, 0.0, 100_000.0)?),
            velocity: vec2(within("start.speed", self.start.speed, -400.0, 400.0)?, 0.0),
            fuel: f32::INFINITY,
            ..Start::default()
        };
        Ok(Lander::new(airframe, sky, Terrain::flat(GROUND_REACH), &start))
    }

    fn script(&self) -> Result<Vec<(Input, u32)>, String> {
        let ticks: u64 = self.inputs.iter().map(|held| u64::from(held.ticks)).sum();
        if ticks > MOST_TICKS {
            return Err(format!("inputs: {ticks} ticks in all, and the most is {MOST_TICKS}"));
        }
        let read = |(index, held): (usize, &Held)| {
            held.input().map(|input| (input, held.ticks)).map_err(|cause| format!("inputs[{index}].{cause}"))
        };
        self.inputs.iter().enumerate().map(read).collect()
    }
}

impl Held {
    fn input(&self) -> Result<Input, String> {
        Ok(Input {
            buttons: Buttons::NONE.with(Buttons::HOVER, self.hover),
            throttle: Axis::new(within("throttle", self.throttle, if self.hover { -1.0 } else { 0.0 }, 1.0)?),
            pitch: Axis::new(within("pitch", self.pitch, -1.0, 1.0)?),
            yaw: Axis::new(within("yaw", self.yaw, -1.0, 1.0)?),
            ..Input::default()
        })
    }
}

fn within(field: &str, value: f32, least: f32, most: f32) -> Result<f32, String> {
    let fits = (least..=most).contains(&value);
    if fits { Ok(value) } else { Err(format!("{field}: {value} is not between {least} and {most}")) }
}

fn line(tick: u32, lander: &Lander) -> Value {
    let craft = lander.craft();
    let middle_of_skids = craft.position.y + lander.airframe().stance() * libm::cosf(craft.angle);
    json!({
        "tick": tick,
        "x": craft.position.x,
        "altitude": (0.0 - middle_of_skids).max(0.0),
        "speed": craft.velocity.x,
        "climb": 0.0 - craft.velocity.y,
        "pitch": craft.pitch.to_degrees() + 0.0,
        "fwd": craft.fwd,
        "landed": craft.slide.is_some(),
        "crashed": craft.crashed,
        "yaw": craft.yaw.to_degrees(),
    })
}
