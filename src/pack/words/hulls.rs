//! The hulls that a pack adds to ships.json, or changes. Their fields are declared and read with ships.json's.

use std::ops::Deref;

use super::{Rgb, Rule};
use crate::pack::declare::{Data, Form, Member, Names, Range, Within, id_of, title_case};
use crate::spec::json::Json;
use crate::spec::{FIELDS, Field, FieldKind, Fleet, HULL_RADIUS, Hull};

const MOST_HULLS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PackHull {
    pub hull: Hull,
    pub rules: Vec<Rule>,
    /// What its rules do, in plain words.
    pub text: String,
}

impl PackHull {
    /// Its text, with the numbers filled in.
    pub fn wording(&self) -> String {
        crate::pack::fill(&self.text, &self.rules, [1, 1])
    }
}

/// A section whose entries may also change, or be `like`, the hulls of the built-in ships.json.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hulls(Vec<PackHull>);

impl Deref for Hulls {
    type Target = [PackHull];

    fn deref(&self) -> &[PackHull] {
        &self.0
    }
}

impl Hulls {
    pub fn position(&self, id: &str) -> Option<usize> {
        self.iter().position(|entry| entry.hull.id.eq_ignore_ascii_case(id))
    }

    /// The built-in ships.json, as these change it and add to it.
    pub fn fleet(&self) -> Fleet {
        let mut fleet = Fleet::built_in();
        self.iter().for_each(|entry| fleet.replace(entry.hull.clone()));
        fleet
    }

    /// A player's own ships.json, followed by those of these that it has no hull in place of.
    /// An entry that only gives a stock hull rules does not bring that hull back.
    pub fn beside(&self, mut own: Fleet) -> Fleet {
        let stock = Fleet::built_in();
        for entry in self.iter().filter(|entry| !stock.hulls().contains(&entry.hull)) {
            if own.find(&entry.hull.id).is_err() {
                own.replace(entry.hull.clone());
            }
        }
        own
    }

    /// The hulls to fly. A ships.json that is still the built-in one does not undo what these change.
    pub fn with(&self, own: Option<Fleet>) -> Fleet {
        own.filter(|own| *own != Fleet::built_in()).map_or_else(|| self.fleet(), |own| self.beside(own))
    }

    fn read_entry(&self, id: &str, json: &Json, fleet: &Fleet, within: Within) -> Result<PackHull, String> {
        let known = |id: &str| -> Result<PackHull, String> {
            let entry = self.position(id).map(|place| self[place].clone()).unwrap_or_default();
            Ok(PackHull { hull: fleet.find(id)?.clone(), ..entry })
        };
        let mut entry = match json.field("like") {
            Some(like) => like.text().and_then(known).map_err(|cause| format!("field \"like\": {cause}"))?,
            None => known(id).unwrap_or_default(),
        };
        if entry.hull.id != id {
            (entry.hull.id, entry.hull.name) = (id.into(), title_case(id));
        }
        if json.field("rules").is_some() {
            // It described the rules that these replace.
            entry.text.clear();
        }
        within.names.count_copy(&entry.rules)?;
        let own_fields: Vec<_> = entry.hull.entries().map(|(name, _)| name.into()).collect();
        let fields = json.take_fields(
            &["id", "like", "rules", "text"],
            &own_fields,
            &mut |index, value| match index {
                2 => entry.rules.read(value, within),
                3 => entry.text.read(value, within),
                _ => Ok(()),
            },
        )?;
        entry.hull.change(&fields)?;
        Ok(entry)
    }
}

impl Data for Hulls {
    fn read(&mut self, json: &Json, within: Within) -> Result<(), String> {
        let (mut fleet, mut seen) = (self.fleet(), Vec::new());
        for (json, number) in json.list()?.iter().zip(1..) {
            let id = id_of(json).map_err(|cause| format!("entry {number}: {cause}"))?;
            let place = self.position(&id).unwrap_or(self.len());
            let entry = match place {
                _ if seen.contains(&place) => Err("duplicate: it is given twice".into()),
                MOST_HULLS.. => Err(format!("a pack holds at most {MOST_HULLS} hulls")),
                _ => self.read_entry(&id, json, &fleet, within),
            };
            let entry = entry.map_err(|cause| format!("entry \"{id}\": {cause}"))?;
            seen.push(place);
            fleet.replace(entry.hull.clone());
            self.0.splice(place..self.len().min(place + 1), [entry]);
        }
        Ok(())
    }

    fn write(&self, names: &Names) -> Json {
        let write = |entry: &PackHull| {
            let mut fields = fields_of(&entry.hull);
            fields.push(("rules".into(), entry.rules.write(names)));
            fields.push(("text".into(), entry.text.write(names)));
            Json::Object(fields)
        };
        Json::List(self.iter().map(write).collect())
    }

    fn form(&self, range: Range) -> Form {
        let points = Vec::<[f32; 2]>::new().form(Range(-HULL_RADIUS, HULL_RADIUS));
        let details = [
            ("What saves and replays call it.", Form::Text),
            ("What a player sees it called.", Form::Text),
            ("What it is like to fly.", Form::Text),
            ("The id of the weapon that it starts with.", Form::Reference(&["weapons", "fusions"])),
            ("Its colour.", Rgb::default().form(range)),
            ("A simple polygon round the origin, nose up.", points.clone()),
            ("Where the flames come out.", points),
        ];
        let described = details.into_iter().chain(FIELDS.iter().map(|field| (field.meaning, form_of(field))));
        let member =
            |((name, default), (meaning, form))| Member { name, meaning, value: Some((form, default)) };
        let mut fields: Vec<_> = fields_of(&Hull::default()).into_iter().zip(described).map(member).collect();
        let rules = ("The rules that it turns on.", Vec::<Rule>::new().form(range));
        fields.push(member((("rules".into(), Json::List(Vec::new())), rules)));
        let text = ("What those do, in plain words.", Form::Text);
        fields.push(member((("text".into(), Json::Text(String::new())), text)));
        Form::Section(Box::new(Form::Record { name: "Hull", meaning: "A ship, as in ships.json.", fields }))
    }
}

fn fields_of(hull: &Hull) -> Vec<(String, Json)> {
    let field = |(name, value): (&str, _)| (name.into(), serde_json::from_value(value).unwrap_or(Json::Null));
    hull.entries().map(field).collect()
}

fn form_of(field: &Field) -> Form {
    match field.kind {
        FieldKind::Number { range, .. } => {
            Form::Number { range: Range(range.clamp(range.low), range.clamp(range.high)), whole: false }
        }
        FieldKind::Flag => Form::Flag,
        FieldKind::Choice(names) => {
            let words = names.iter().map(|name| Member { name: (*name).into(), meaning: "", value: None });
            Form::Words { name: field.name, meaning: field.meaning, words: words.collect() }
        }
    }
}
