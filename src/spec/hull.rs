//! A hull: its numbers, its name and its shape.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::json::{self, Json};
use super::{FIELDS, Stats};
use crate::math::{Vec2, vec2};

/// An outline fits in a circle of this radius, before `shipScale`.
pub const HULL_RADIUS: f32 = 16.0;
const MAX_OUTLINE_POINTS: usize = 64;
const MAX_ENGINES: usize = 8;
/// A thinner outline would make a sliver of a collider, in square units.
const MIN_OUTLINE_AREA: f32 = 16.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Hull {
    pub id: String,
    pub name: String,
    pub description: String,
    /// The id of the weapon that it starts an Expedition with.
    pub weapon: String,
    pub color: [u8; 3],
    /// A simple polygon round the origin, nose up.
    pub outline: Vec<Vec2>,
    /// Where the flames come out.
    pub engines: Vec<Vec2>,
    pub stats: Stats,
}

impl Default for Hull {
    fn default() -> Self {
        Self {
            id: "baseline".into(),
            name: "Baseline".into(),
            description: String::new(),
            weapon: "cannon".into(),
            color: [0x5c, 0xee, 0xff],
            outline: vec![vec2(0.0, -16.0), vec2(11.0, 11.0), vec2(0.0, 6.0), vec2(-11.0, 11.0)],
            engines: vec![vec2(0.0, 7.0)],
            stats: Stats::default(),
        }
    }
}

/// A field of a hull that is not one of its numbers.
struct Detail {
    name: &'static str,
    read: fn(&mut Hull, &Json) -> Result<(), String>,
    write: fn(&Hull) -> Value,
}

const DETAILS: &[Detail] = &[
    Detail {
        name: "id",
        read: |hull, json| label(json, 40).map(|id| hull.id = id),
        write: |hull| hull.id.as_str().into(),
    },
    Detail {
        name: "name",
        read: |hull, json| label(json, 60).map(|name| hull.name = name),
        write: |hull| hull.name.as_str().into(),
    },
    Detail {
        name: "description",
        read: |hull, json| short_text(json, 400).map(|text| hull.description = text),
        write: |hull| hull.description.as_str().into(),
    },
    Detail {
        name: "weapon",
        read: |hull, json| label(json, 40).map(|id| hull.weapon = id.to_ascii_lowercase()),
        write: |hull| hull.weapon.as_str().into(),
    },
    Detail {
        name: "color",
        read: |hull, json| json.color().map(|color| hull.color = color),
        write: |Hull { color: [red, green, blue], .. }| format!("#{red:02x}{green:02x}{blue:02x}").into(),
    },
    Detail {
        name: "outline",
        read: |hull, json| outline(json).map(|outline| hull.outline = outline),
        write: |hull| hull.outline.iter().copied().map(json::point).collect(),
    },
    Detail {
        name: "engines",
        read: |hull, json| points(json, MAX_ENGINES).map(|engines| hull.engines = engines),
        write: |hull| hull.engines.iter().copied().map(json::point).collect(),
    },
];

impl Hull {
    /// Reads an object of hull fields over these numbers. Absent `id` and `name` stay empty.
    pub fn overriding(stats: Stats, json: &Json) -> Result<Self, String> {
        let mut hull = Self { id: String::new(), name: String::new(), stats, ..Self::default() };
        hull.change(json).map(|()| hull)
    }

    /// Takes the fields that an object gives, and keeps the rest.
    pub fn change(&mut self, json: &Json) -> Result<(), String> {
        let details = DETAILS.iter().map(|detail| detail.name);
        let names: Vec<_> = details.chain(FIELDS.iter().map(|field| field.name)).collect();
        json.read_fields(&names, &mut |index, value| match DETAILS.get(index) {
            Some(detail) => (detail.read)(self, value),
            None => FIELDS[index - DETAILS.len()].read(&mut self.stats, value),
        })
    }

    /// Reads the hull that comes `ordinal`th in its file. Errors name it.
    pub(super) fn from_json(json: &Json, ordinal: usize) -> Result<Self, String> {
        let named = |cause: String| format!("hull {}: {cause}", title(json, ordinal));
        let mut hull = Self::overriding(Stats::default(), json).map_err(named)?;
        if hull.id.is_empty() {
            return Err(named("field \"id\" is missing".into()));
        }
        if hull.name.is_empty() {
            hull.name.clone_from(&hull.id);
        }
        Ok(hull)
    }

    /// Every field with its value, in the order of the manual.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, Value)> {
        let details = DETAILS.iter().map(|detail| (detail.name, (detail.write)(self)));
        details.chain(FIELDS.iter().map(|field| (field.name, field.to_json(&self.stats))))
    }
}

/// What to call a hull that may be broken: its id if it has one, or else its place in the file.
fn title(json: &Json, ordinal: usize) -> String {
    let entries = json.entries().unwrap_or_default();
    let id = entries.iter().find(|(key, _)| json::position_of(key, &["id"]).is_some());
    let id = id.and_then(|(_, id)| id.text().ok()).filter(|id| !id.trim().is_empty());
    id.map_or_else(|| format!("number {ordinal}"), json::quoted)
}

fn short_text(json: &Json, most_chars: usize) -> Result<String, String> {
    let text = json.text()?.trim();
    if text.chars().count() > most_chars {
        return Err(format!("it is longer than {most_chars} characters"));
    }
    Ok(text.into())
}

fn label(json: &Json, most_chars: usize) -> Result<String, String> {
    let text = short_text(json, most_chars)?;
    if text.is_empty() || text.contains(char::is_control) {
        return Err("it must be one line of text, and not empty".into());
    }
    Ok(text)
}

fn points(json: &Json, most: usize) -> Result<Vec<Vec2>, String> {
    let points: Vec<_> = json.list()?.iter().map(Json::point).collect::<Result<_, _>>()?;
    if points.len() > most {
        return Err(format!("it has {} points; the most is {most}", points.len()));
    }
    match points.iter().find(|point| point.length() > HULL_RADIUS + 0.001) {
        Some(Vec2 { x, y }) => {
            Err(format!("[{x}, {y}] is over {HULL_RADIUS} from the centre; use shipScale for a larger ship"))
        }
        None => Ok(points),
    }
}

fn outline(json: &Json) -> Result<Vec<Vec2>, String> {
    let outline = points(json, MAX_OUTLINE_POINTS)?;
    if super::polygon::check(&outline)?.abs() < MIN_OUTLINE_AREA {
        return Err(format!("it must enclose at least {MIN_OUTLINE_AREA} square units"));
    }
    Ok(outline)
}

impl Serialize for Hull {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.entries())
    }
}

impl<'de> Deserialize<'de> for Hull {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(&Json::deserialize(deserializer)?, 1).map_err(de::Error::custom)
    }
}
