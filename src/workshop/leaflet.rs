//! What a pack says of itself, to show before it is used. It is read from the text alone, sound or not.

use crate::modes::Mode;
use crate::pack::Pack;
use crate::pack::declare::{Names, id_of, title_case};
use crate::spec::json::{Json, position_of};

/// The fields that describe a pack and change nothing in the game.
const HEAD: &[&str] = &["format", "version", "extends", "id", "name", "text", "$schema"];
const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Leaflet {
    pub id: String,
    pub name: String,
    pub text: String,
    /// Each heading, such as "Adds upgrades", with the names under it.
    pub contents: Vec<(String, Vec<String>)>,
    /// The mode and id of its track or site, if that is all it holds. Such a pack is flown by itself.
    pub level: Option<(Mode, String)>,
}

impl Leaflet {
    pub fn of(text: &str) -> Self {
        let json = Json::parse(text).unwrap_or(Json::Null);
        let words = json.field("text").and_then(|text| text.text().ok()).unwrap_or_default();
        let id = id_of(&json).unwrap_or_default();
        let mut leaflet = Self { id, name: name_of(&json), text: words.into(), ..Self::default() };
        let known = Names::gather(Pack::core(), &Json::Null);
        let fields = json.entries().unwrap_or_default().iter();
        let fields: Vec<_> = fields.filter(|(field, _)| position_of(field, HEAD).is_none()).collect();
        for (field, value) in &fields {
            let field = field.to_lowercase();
            match value.list() {
                Ok(entries) if field != "rules" => {
                    for entry in entries {
                        let is_known = id_of(entry).is_ok_and(|id| is_known(&known, &field, &id));
                        let verb = if is_known { "Changes" } else { "Adds" };
                        leaflet.list(format!("{verb} {field}"), name_of(entry));
                    }
                }
                _ => leaflet.list("Changes the rules of".into(), field.replace("rules", "every ship")),
            }
        }
        if let [(field, Json::List(entries))] = fields[..]
            && let (Some(kind), [entry]) = (position_of(field, &["tracks", "sites"]), &entries[..])
        {
            leaflet.level = id_of(entry).ok().map(|id| ([Mode::Race, Mode::Landing][kind], id));
        }
        leaflet
    }

    /// Its contents in a line.
    pub fn summary(&self) -> String {
        let count = |(heading, names): &(String, Vec<String>)| format!("{heading} {}", names.join(", "));
        match self.level {
            Some((Mode::Race, _)) => "Track".into(),
            Some(_) => "Landing site".into(),
            None if self.text.is_empty() => self.contents.first().map_or("Changes nothing".into(), count),
            None => self.text.clone(),
        }
    }

    fn list(&mut self, heading: String, name: String) {
        match self.contents.iter_mut().find(|(other, _)| *other == heading) {
            Some((_, names)) => names.push(name),
            None => self.contents.push((heading, vec![name])),
        }
    }
}

fn is_known(known: &Names, section: &str, id: &str) -> bool {
    match section {
        "hulls" => Pack::core().hulls.fleet().find(id).is_ok(),
        _ => known.has(section, id),
    }
}

fn name_of(entry: &Json) -> String {
    let given = entry.field("name").and_then(|name| name.text().ok()).map(tidy_name);
    given.filter(|name| !name.is_empty()).unwrap_or_else(|| title_case(&id_of(entry).unwrap_or_default()))
}

/// A name that fits on one short line.
pub fn tidy_name(name: &str) -> String {
    name.replace(char::is_control, " ").trim().chars().take(LONGEST_NAME).collect()
}
