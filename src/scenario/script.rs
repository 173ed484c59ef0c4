//! Reads a `drift` or `built` scenario into a world and a list of inputs.

use super::MAX_TICKS;
use super::drift::Dummy;
use crate::input::{Aim, Buttons, Input};
use crate::math::{Vec2, vec2};
use crate::sim::{Buffs, Order, World};
use crate::spec::json::{self, Json, heading, whole};
use crate::spec::{Blueprint, Craft, Hull, Move, Stats};

/// Beyond this, in units, single precision is too coarse for collisions.
const FARTHEST: f32 = 1e6;
const MOST_CORNERS: usize = 256;
const MOST_ITEMS: usize = 10_000;

pub(super) struct Script {
    pub world: World,
    pub enemies: Vec<Dummy>,
    pub steps: Vec<Step>,
}

/// One input, held for some ticks.
pub(super) struct Step {
    pub ticks: u32,
    pub order: Order,
}

/// An object whose keys have been checked, with the values by name.
struct Fields<'a>(&'a [(String, Json)]);

impl<'a> Fields<'a> {
    fn of(json: &'a Json, names: &[&str]) -> Result<Self, String> {
        json.read_fields(names, &mut |_, _| Ok(()))?;
        json.entries().map(Self)
    }

    fn optional<T>(
        &self,
        name: &str,
        read: impl FnOnce(&Json) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        let entry = self.0.iter().find(|(key, _)| json::position_of(key, &[name]).is_some());
        entry.map(|(_, value)| read(value).map_err(|cause| format!("field \"{name}\": {cause}"))).transpose()
    }

    fn required<T>(&self, name: &str, read: impl FnOnce(&Json) -> Result<T, String>) -> Result<T, String> {
        self.optional(name, read)?.ok_or_else(|| format!("field \"{name}\" is missing"))
    }

    /// Calls `read` on each item of a list that may be absent.
    fn each(&self, name: &str, read: &mut dyn FnMut(&Json) -> Result<(), String>) -> Result<(), String> {
        let read_all = |json: &Json| match json.list()? {
            items if items.len() > MOST_ITEMS => Err(format!("it has more than {MOST_ITEMS} items")),
            items => (1..)
                .zip(items)
                .try_for_each(|(place, item)| read(item).map_err(|cause| format!("item {place}: {cause}"))),
        };
        self.optional(name, read_all).map(drop)
    }
}

impl Script {
    pub fn read(json: &Json, built: bool) -> Result<Self, String> {
        let names =
            ["model", "seed", "ship", "blueprint", "buffs", "start", "enemies", "rocks", "walls", "inputs"];
        let fields = Fields::of(json, &names)?;
        let seed = fields.optional("seed", |json| whole(json, u64::MAX))?.unwrap_or(0);
        let mut world = launch(&fields, built, seed)?;
        fields.optional("start", |json| start(json, &mut world))?;
        fields.each("buffs", &mut |json| buff(json, &mut world.ship.buffs))?;
        fields.each("rocks", &mut |json| world.add_polygon(&corners(json)?))?;
        fields.each("walls", &mut |json| wall(json).map(|[a, b]| world.add_wall(a, b)))?;
        let (mut enemies, mut steps) = (Vec::new(), Vec::new());
        fields.each("enemies", &mut |json| enemy(json, enemies.len()).map(|enemy| enemies.push(enemy)))?;
        fields.required("inputs", |_| Ok(()))?;
        fields.each("inputs", &mut |json| step(json, built).map(|step| steps.push(step)))?;
        if steps.iter().map(|step| u64::from(step.ticks)).sum::<u64>() > MAX_TICKS.into() {
            return Err(format!("field \"inputs\": they last more than {MAX_TICKS} ticks"));
        }
        Ok(Self { world, enemies, steps })
    }
}

fn launch(fields: &Fields, built: bool, seed: u64) -> Result<World, String> {
    let stats = if built { Craft::built_stats() } else { Stats::default() };
    let hull = fields.optional("ship", |json| Hull::overriding(stats, json))?;
    if !built {
        fields.optional("blueprint", |_| Err::<(), _>("it needs \"model\": \"built\"".into()))?;
        return Ok(World::new(&Craft::Hull(hull.unwrap_or_default()), seed));
    }
    let blueprint = fields.required("blueprint", |json| Blueprint::parse(json.text()?))?;
    let mut world = World::new(&Craft::Built { blueprint, trim: false }, seed);
    world.retune(hull.map_or(stats, |hull| hull.stats));
    Ok(world)
}

fn start(json: &Json, world: &mut World) -> Result<(), String> {
    let fields = Fields::of(json, &["velocity", "heading", "heat"])?;
    world.ship.velocity = fields.optional("velocity", point)?.unwrap_or_default();
    world.place(Vec2::ZERO, fields.optional("heading", heading)?.unwrap_or(0.0));
    world.set_heat(fields.optional("heat", |json| between(json, 0.0, 100.0))?.unwrap_or(0.0));
    Ok(())
}

fn buff(json: &Json, buffs: &mut Buffs) -> Result<(), String> {
    let index = json.choice(&["trail", "star", "phoenix"])?;
    match index {
        0 => buffs.trail = true,
        1 => buffs.star = true,
        _ => buffs.aura = 1.2,
    }
    Ok(())
}

fn enemy(json: &Json, id: usize) -> Result<Dummy, String> {
    let fields = Fields::of(json, &["at", "radius", "hp"])?;
    let radius = fields.optional("radius", |json| between(json, 0.01, 10_000.0))?.unwrap_or(12.0);
    let hp = fields.optional("hp", |json| between(json, 0.01, f32::MAX))?.unwrap_or(f32::INFINITY);
    Ok(Dummy::new(id, fields.required("at", point)?, radius, hp))
}

fn step(json: &Json, built: bool) -> Result<Step, String> {
    let fields = Fields::of(json, &["ticks", "thrust", "heading", "move"])?;
    let thrust = fields.optional("thrust", Json::flag)?.unwrap_or(false);
    let aim = fields.optional("heading", heading)?.map(Aim::from_heading);
    let wanted = fields.optional("move", |json| match json.choice(&Move::ALL.map(Move::id))? {
        _ if !built => Err("it needs \"model\": \"built\"".into()),
        _ if thrust || aim.is_some() => {
            Err("it takes the place of the stick; leave out thrust and heading".into())
        }
        index => Ok(Move::ALL[index]),
    })?;
    let stick = Input { aim, buttons: Buttons::NONE.with(Buttons::THRUST, thrust), ..Input::default() };
    Ok(Step {
        ticks: fields.required("ticks", |json| whole(json, MAX_TICKS.into()))? as u32,
        order: wanted.map_or(stick.into(), Order::Move),
    })
}

fn corners(json: &Json) -> Result<Vec<Vec2>, String> {
    match json.list()? {
        list if list.len() > MOST_CORNERS => Err(format!("it has more than {MOST_CORNERS} corners")),
        // Many tools close a polygon by repeating its first point.
        [first, rest @ ..] if rest.last() == Some(first) => rest.iter().map(point).collect(),
        list => list.iter().map(point).collect(),
    }
}

fn wall(json: &Json) -> Result<[Vec2; 2], String> {
    let numbers: Vec<_> = json.list()?.iter().map(coordinate).collect::<Result<_, _>>()?;
    match numbers[..] {
        [x1, y1, x2, y2] if (x1, y1) != (x2, y2) => Ok([vec2(x1, y1), vec2(x2, y2)]),
        _ => Err("expected two different ends, as [x1, y1, x2, y2]".into()),
    }
}

fn point(json: &Json) -> Result<Vec2, String> {
    let point = json.point()?;
    json.list()?.iter().try_for_each(|along| coordinate(along).map(drop))?;
    Ok(point)
}

fn coordinate(json: &Json) -> Result<f32, String> {
    between(json, -FARTHEST, FARTHEST)
}

fn between(json: &Json, low: f32, high: f32) -> Result<f32, String> {
    let number = json.number()? as f32;
    if (low..=high).contains(&number) { Ok(number) } else { Err(json.mismatch(&format!("{low} to {high}"))) }
}
