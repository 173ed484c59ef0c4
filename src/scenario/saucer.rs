//! The `saucer` scenario model: saucers and walls in empty space, with input for the first saucer.

use serde::Deserialize;
use serde_json::{Value, json};

use super::MAX_TICKS;
use crate::input::{Aim, Buttons, Input};
use crate::math::Vec2;
use crate::sim::flight::saucer::{Field, MAX_DAMAGE, Purchase, Refit, Rink, Saucer, Wall};

const MOST_SAUCERS: usize = 64;
const MOST_WALLS: usize = 1000;
/// The largest coordinate, in units, and the largest component of a velocity, in units/s.
const FARTHEST: f32 = 100_000.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scenario {
    #[serde(default, rename = "model")]
    _model: String,
    #[serde(default, rename = "seed")]
    _seed: u64,
    saucers: Option<Vec<Entrant>>,
    #[serde(default)]
    walls: Vec<[f32; 4]>,
    inputs: Vec<Held>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Entrant {
    at: [f32; 2],
    velocity: [f32; 2],
    damage: u8,
    field: Option<String>,
    initiative: i8,
}

/// Controls held for some ticks. As in play, a field or a point of initiative is bought as its button goes down.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Held {
    ticks: u32,
    heading: Option<f32>,
    #[serde(default)]
    thrust: bool,
    #[serde(default)]
    battery: bool,
    field: Option<String>,
    #[serde(default)]
    initiative: i8,
}

pub(super) fn trace(text: &str, emit: &mut dyn FnMut(Value)) -> Result<(), String> {
    let scenario: Scenario = serde_json::from_str(text).map_err(|error| error.to_string())?;
    let ticks: u64 = scenario.inputs.iter().map(|held| u64::from(held.ticks)).sum();
    if ticks > MAX_TICKS.into() {
        return Err(format!("inputs: {ticks} ticks in all, and the most is {MAX_TICKS}"));
    }
    let entrants = scenario.saucers.unwrap_or_else(|| vec![Entrant::default()]);
    let saucers = each("saucers", &entrants, MOST_SAUCERS, Entrant::saucer)?;
    let walls = each("walls", &scenario.walls, MOST_WALLS, |&[x1, y1, x2, y2]| {
        Ok(Wall { from: vector("its start", [x1, y1])?, to: vector("its end", [x2, y2])?, radius: 0.0 })
    })?;
    let inputs = each("inputs", &scenario.inputs, usize::MAX, Held::input)?;
    let mut rink = Rink::new(saucers, &walls, &[]);
    for (held, input) in scenario.inputs.iter().zip(inputs) {
        for _ in 0..held.ticks {
            rink.step(&[input]);
            emit(
                json!({ "tick": rink.tick(), "saucers": rink.saucers.iter().map(state).collect::<Vec<_>>() }),
            );
        }
    }
    Ok(())
}

impl Entrant {
    fn saucer(&self) -> Result<Saucer, String> {
        if self.damage > MAX_DAMAGE {
            return Err(format!("damage is {}, and the most is {MAX_DAMAGE}", self.damage));
        }
        let mut saucer = Saucer::new(vector("at", self.at)?, Refit::STOCK);
        saucer.velocity = vector("velocity", self.velocity)?;
        saucer.power.damage = self.damage;
        saucer.grant(Purchase::Initiative(self.initiative));
        if let Some(field) = field(self.field.as_deref())? {
            saucer.grant(Purchase::Field(field));
        }
        Ok(saucer)
    }
}

impl Held {
    fn input(&self) -> Result<Input, String> {
        if !(-1..=1).contains(&self.initiative) {
            return Err(format!("initiative is {}, and one press buys 1 or -1", self.initiative));
        }
        if self.heading.is_some_and(|degrees| !degrees.is_finite()) {
            return Err("heading is too large".into());
        }
        let field = field(self.field.as_deref())?;
        let buttons = Buttons::NONE
            .with(Buttons::THRUST, self.thrust)
            .with(Buttons::BATTERY, self.battery)
            .with(Buttons::SPRING, field == Some(Field::Spring))
            .with(Buttons::ANCHOR, field == Some(Field::Anchor))
            .with(Buttons::INITIATIVE_UP, self.initiative > 0)
            .with(Buttons::INITIATIVE_DOWN, self.initiative < 0);
        let aim = self.heading.map(|degrees| Aim::from_heading(degrees.to_radians()));
        Ok(Input { aim, buttons, ..Input::default() })
    }
}

/// Converts every item of a list, naming the one that fails.
fn each<T, U>(
    name: &str,
    items: &[T],
    most: usize,
    convert: impl Fn(&T) -> Result<U, String>,
) -> Result<Vec<U>, String> {
    if items.len() > most {
        return Err(format!("{name}: there are {}, and the most is {most}", items.len()));
    }
    let named = |(index, item)| convert(item).map_err(|cause| format!("{name}[{index}]: {cause}"));
    items.iter().enumerate().map(named).collect()
}

fn vector(name: &str, value: [f32; 2]) -> Result<Vec2, String> {
    let fits = value.iter().all(|component| component.abs() <= FARTHEST);
    fits.then_some(Vec2::from(value)).ok_or_else(|| format!("{name} is {value:?}, beyond ±{FARTHEST}"))
}

fn field(name: Option<&str>) -> Result<Option<Field>, String> {
    match name {
        None => Ok(None),
        Some("spring") => Ok(Some(Field::Spring)),
        Some("anchor") => Ok(Some(Field::Anchor)),
        Some(other) => Err(format!("field is {other:?}, which is neither \"spring\" nor \"anchor\"")),
    }
}

fn state(saucer: &Saucer) -> Value {
    json!({
        "x": saucer.position.x,
        "y": saucer.position.y,
        "vx": saucer.velocity.x,
        "vy": saucer.velocity.y,
        "damage": saucer.power.damage,
        "energy": saucer.power.energy,
        "battery": saucer.power.battery,
        "initiative": saucer.initiative(),
    })
}
