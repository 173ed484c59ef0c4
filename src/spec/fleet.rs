//! ships.json: the list of hulls.

use serde_json::{Value, json};

use super::json::{self, Json};
use super::{Hull, file_text};

const VERSION: f64 = 1.0;
const MAX_HULLS: usize = 1000;

/// At least one hull, each with its own id. The first is the starter.
#[derive(Clone, Debug, PartialEq)]
pub struct Fleet {
    hulls: Vec<Hull>,
}

impl Fleet {
    /// The ships.json that the game was built with.
    pub fn built_in() -> Self {
        Self::parse(include_str!("../../ships.json")).expect("the built-in ships.json is valid")
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let file = Json::parse(file_text(text)?)?;
        let mut ships = Vec::new();
        file.read_fields(&["version", "ships"], &mut |index, value| match index {
            0 => check_version(value),
            _ => value.list().map(|list| ships = list.to_vec()),
        })?;
        if !(1..=MAX_HULLS).contains(&ships.len()) {
            return Err(format!("field \"ships\" must list 1 to {MAX_HULLS} hulls, not {}", ships.len()));
        }
        let mut fleet = Self { hulls: Vec::new() };
        for (index, json) in ships.iter().enumerate() {
            let hull = Hull::from_json(json, index + 1)?;
            if let Some(first) = fleet.position(&hull.id) {
                let (id, first, second) = (json::quoted(&hull.id), first + 1, index + 1);
                return Err(format!(
                    "hull {id}: field \"id\": duplicate: hulls {first} and {second} share it"
                ));
            }
            fleet.hulls.push(hull);
        }
        Ok(fleet)
    }

    pub fn hulls(&self) -> &[Hull] {
        &self.hulls
    }

    pub fn starter(&self) -> &Hull {
        &self.hulls[0]
    }

    pub fn find(&self, id: &str) -> Result<&Hull, String> {
        self.position(id).map(|index| &self.hulls[index]).ok_or_else(|| {
            let ids: Vec<_> = self.hulls.iter().map(|hull| hull.id.as_str()).collect();
            format!("there is no hull {}; did you mean \"{}\"?", json::quoted(id), json::nearest(id, &ids))
        })
    }

    /// Takes the place of the hull with the same id, or joins the end of the list.
    pub fn replace(&mut self, hull: Hull) {
        match self.position(&hull.id) {
            Some(index) => self.hulls[index] = hull,
            None => self.hulls.push(hull),
        }
    }

    /// Every hull with its defaults filled in.
    pub fn to_json(&self) -> Value {
        json!({ "version": VERSION as u32, "ships": self.hulls })
    }

    /// A ships.json that reads back as this fleet. Fields at their baseline are left out.
    pub fn to_text(&self) -> String {
        let unnamed = Hull { id: String::new(), name: String::new(), ..Hull::default() };
        let hull_text = |hull: &Hull| {
            let changed = hull.entries().zip(unnamed.entries()).filter(|(own, baseline)| own != baseline);
            let lines: Vec<_> =
                changed.map(|((name, value), _)| format!("      \"{name}\": {value}")).collect();
            format!("    {{\n{}\n    }}", lines.join(",\n"))
        };
        let hulls: Vec<_> = self.hulls.iter().map(hull_text).collect();
        format!("{{\n  \"version\": {VERSION},\n  \"ships\": [\n{}\n  ]\n}}\n", hulls.join(",\n"))
    }

    fn position(&self, id: &str) -> Option<usize> {
        self.hulls.iter().position(|hull| hull.id.eq_ignore_ascii_case(id))
    }
}

fn check_version(json: &Json) -> Result<(), String> {
    match json.number()? {
        VERSION => Ok(()),
        other => Err(format!("this game reads version {VERSION}, not {other}")),
    }
}
