//! Where packs come from: the built-in ones, a player's text, and what a stored run says of its own.

use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Pack;
use super::declare::{Data, Names, Range, Record, Within, id_of, look_up, title_case};
use crate::math::StateHash;
use crate::spec::file_text;
use crate::spec::json::Json;

pub const FORMAT: &str = "ramjet-pack";
pub const VERSION: u32 = 1;
/// The most packs of a player's that one run is flown under.
pub const MOST_STACKED: usize = 32;
/// Another name for the newest built-in pack.
const CORE: &str = "core";
/// Damage is credited by id, and cards are given by id, so no two of these sections may share one.
const CARD_SECTIONS: &[&str] = &["weapons", "fusions", "upgrades", "bonuses"];
const ENEMY_SECTIONS: &[&str] = &["enemies", "props"];

struct BuiltIn {
    id: &'static str,
    /// Objects that are [joined](join) to make the pack.
    files: &'static [&'static str],
    pack: OnceLock<Arc<Pack>>,
}

macro_rules! built_in {
    ($id:literal: $($file:literal)+) => {
        BuiltIn { id: $id, files: &[$(include_str!(concat!($id, "/", $file, ".json")),)+], pack: OnceLock::new() }
    };
}

/// The number of the newest built-in pack. A replay of a later one opens, but cannot be played.
pub const RULES_VERSION: u32 = 2;

/// From the oldest to the newest.
static BUILT_IN: [BuiltIn; RULES_VERSION as usize] = [
    built_in!("rules-1":
        "pack" "projectiles" "weapons" "fusions" "upgrades" "mods" "enemies" "props" "moves" "bosses" "sectors"
        "dangers" "parts" "tracks" "sites" "tags" "hull-goals"
    ),
    built_in!("rules-2":
        "pack" "speed" "enemies" "props" "moves" "bosses" "formations" "vessels" "places" "sectors" "skies" "weapons"
        "wayside" "quirks" "rulers"
        "tags/deck" "tags/speed" "tags/heat" "tags/ram" "tags/slam" "tags/frost" "tags/defence" "tags/weapon"
        "tags/scrap" "hulls"
        "mods" "twists" "goals"
        "parts"
    ),
];

impl BuiltIn {
    fn named(id: &str, core: &'static Self) -> Result<&'static Self, String> {
        let known: Vec<&str> = SharedPack::built_in_ids().collect();
        Ok(BUILT_IN.get(look_up(id, &known, "the built-in packs")?).unwrap_or(core))
    }

    fn newest() -> &'static Self {
        &BUILT_IN[BUILT_IN.len() - 1]
    }

    fn pack(&'static self) -> &'static Arc<Pack> {
        self.pack.get_or_init(|| {
            let mut whole = Json::Null;
            let joined = self
                .files
                .iter()
                .try_for_each(|file| Json::parse(file).map(|json| join(&mut whole, json, 0)));
            let pack = joined.and_then(|()| Pack::from_json(&whole, self, None));
            Arc::new(pack.unwrap_or_else(|cause| panic!("the built-in pack {}: {cause}", self.id)))
        })
    }

    fn shared(&'static self) -> SharedPack {
        SharedPack { pack: self.pack().clone(), carried: None }
    }
}

/// Adds one file of a built-in pack to those before it. Objects merge by field, the lists at the top merge by id
/// or grow, and anything else is replaced.
fn join(whole: &mut Json, more: Json, depth: u32) {
    match (whole, more) {
        (Json::Object(fields), Json::Object(more)) if depth < 3 => {
            for (name, value) in more {
                match fields.iter_mut().find(|(known, _)| *known == name) {
                    Some((_, known)) => join(known, value, depth + 1),
                    None => fields.push((name, value)),
                }
            }
        }
        (Json::List(entries), Json::List(more)) if depth == 1 => {
            for entry in more {
                let id = entry.field("id");
                match entries.iter_mut().find(|known| id.is_some() && known.field("id") == id) {
                    Some(known) => join(known, entry, depth + 1),
                    None => entries.push(entry),
                }
            }
        }
        (whole, more) => *whole = more,
    }
}

impl Pack {
    /// The newest rules, which the menus show and the player's career follows.
    pub fn core() -> &'static Self {
        BuiltIn::newest().pack()
    }

    /// With a pack `under` it, it extends that, whichever it names.
    fn from_json(json: &Json, core: &'static BuiltIn, under: Option<Self>) -> Result<Self, String> {
        if json.entries().is_ok() && json.field("format").is_none() {
            return Err(format!("it is not a pack: it needs the field \"format\": \"{FORMAT}\""));
        }
        // A newer pack's unknown fields are no news.
        json.field("version")
            .map_or(Ok(()), check_version)
            .map_err(|cause| format!("field \"version\": {cause}"))?;
        let (is_first, mut pack) = (under.is_none(), under.unwrap_or_default());
        let fields = json.take_fields(
            &["format", "version", "extends", "id", "$schema"],
            &<dyn Record>::spellings(&pack),
            &mut |index, value| match index {
                0 => value.choice(&[FORMAT]).map(drop),
                2 if is_first && *value != Json::Null => {
                    BuiltIn::named(value.text()?, core).map(|base| pack = Self::clone(base.pack()))
                }
                _ => Ok(()),
            },
        )?;
        pack.id = id_of(json)?;
        (pack.name, pack.text) = (title_case(&pack.id), String::new());
        let names = Names::gather(&pack, &fields);
        pack.read(&fields, Within { names: &names, range: Range::NONE })?;
        names.check_apart(CARD_SECTIONS)?;
        names.check_apart(ENEMY_SECTIONS)?;
        super::consistency::check(&pack)?;
        Ok(pack)
    }

    /// The whole pack, with every default filled in. It is itself a pack that plays the same.
    pub fn to_json(&self) -> Json {
        let head = [("format", Json::Text(FORMAT.into())), ("version", Json::Number(VERSION.into()))];
        let body = self.write(&Names::gather(self, &Json::Null));
        let body = body.entries().unwrap_or_default().iter().cloned();
        Json::Object(head.into_iter().map(|(name, value)| (name.into(), value)).chain(body).collect())
    }
}

fn check_version(json: &Json) -> Result<(), String> {
    match json.number()? {
        version if version == f64::from(VERSION) => Ok(()),
        version if version > f64::from(VERSION) => Err(format!(
            "the pack is of version {version}, from a newer Ramjet; this one reads version {VERSION}"
        )),
        _ => Err(json.mismatch(&VERSION.to_string())),
    }
}

/// A pack, and the means to get the very same one again. It is stored as a built-in pack's id, or as a
/// player's texts beside the id that `core` stood for when they were read.
#[derive(Clone)]
pub struct SharedPack {
    pack: Arc<Pack>,
    carried: Option<(Arc<[String]>, &'static str)>,
}

impl SharedPack {
    /// The newest rules.
    pub fn core() -> Self {
        BuiltIn::newest().shared()
    }

    pub fn built_in(id: &str) -> Result<Self, String> {
        BuiltIn::named(id, BuiltIn::newest()).map(BuiltIn::shared)
    }

    pub fn built_in_ids() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|pack| pack.id).chain([CORE])
    }

    /// The oldest rules version that can play it: a built-in pack's own, or that of a player's pack's `core`.
    pub fn rules_version(&self) -> u32 {
        let id = self.carried.as_ref().map_or(self.id.as_str(), |(_, core)| core);
        BUILT_IN.iter().take_while(|pack| pack.id != id).count() as u32 + 1
    }

    /// Reads a player's pack.
    pub fn parse(text: &str) -> Result<Self, String> {
        Self::stack(&[text]).map_err(|(_, cause)| cause)
    }

    /// Reads a player's packs, each on top of those before it. A fault comes with the place of the pack that has it.
    pub fn stack(texts: &[&str]) -> Result<Self, (usize, String)> {
        Self::stack_against(texts, BuiltIn::newest())
    }

    fn stack_against(texts: &[&str], core: &'static BuiltIn) -> Result<Self, (usize, String)> {
        let (mut top, mut read, mut names) = (None, Vec::new(), Vec::new());
        for (place, text) in texts.iter().enumerate() {
            let text = file_text(text).map_err(|cause| (place, cause))?;
            let pack = Json::parse(text).and_then(|json| Pack::from_json(&json, core, top.take()));
            names.push(top.insert(pack.map_err(|cause| (place, cause))?).name.clone());
            read.push(text.to_owned());
        }
        let Some(mut pack) = top else { return Ok(core.shared()) };
        pack.name = names.join(" + ");
        Ok(Self { pack: Arc::new(pack), carried: Some((read.into(), core.id)) })
    }

    /// The texts of a player's packs, in order. A built-in one has none.
    pub fn carried_texts(&self) -> &[String] {
        self.carried.as_ref().map_or(&[], |(texts, _)| texts)
    }

    /// The last of those.
    pub fn carried_text(&self) -> Option<&str> {
        self.carried_texts().last().map(String::as_str)
    }

    /// What to keep a record under: `name` itself, or with a player's packs, `name@` and their fingerprint.
    pub fn key(&self, name: &str) -> String {
        let Some((texts, core)) = &self.carried else { return name.into() };
        let mut hash = StateHash::default();
        hash.text(core);
        texts.iter().for_each(|text| hash.text(text));
        format!("{name}@{:016x}", hash.finish())
    }
}

/// The pack of whatever was stored without naming one: the first.
impl Default for SharedPack {
    fn default() -> Self {
        BUILT_IN[0].shared()
    }
}

impl Deref for SharedPack {
    type Target = Pack;

    #[inline]
    fn deref(&self) -> &Pack {
        &self.pack
    }
}

impl PartialEq for SharedPack {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.carried == other.carried
    }
}

impl fmt::Debug for SharedPack {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.id)
    }
}

impl Serialize for SharedPack {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.carried {
            Some((texts, core)) => {
                let text = match &texts[..] {
                    [text] => Json::Text(text.clone()),
                    _ => Json::List(texts.iter().cloned().map(Json::Text).collect()),
                };
                Json::Object(vec![(CORE.into(), Json::Text((*core).into())), ("text".into(), text)])
                    .serialize(serializer)
            }
            None => serializer.serialize_str(&self.id),
        }
    }
}

impl<'de> Deserialize<'de> for SharedPack {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = Json::deserialize(deserializer)?;
        let field = |name| json.field(name).ok_or_else(|| json.mismatch("an id, or \"core\" and \"text\""));
        let read = || match &json {
            Json::Text(id) => Self::built_in(id),
            _ => {
                let (text, core) = (field("text")?, BuiltIn::named(field(CORE)?.text()?, BuiltIn::newest())?);
                let texts = text.list().unwrap_or(std::slice::from_ref(text)).iter().map(Json::text);
                let texts = texts.collect::<Result<Vec<_>, _>>()?;
                if texts.len() > MOST_STACKED {
                    return Err(format!("a run is flown under at most {MOST_STACKED} packs"));
                }
                Self::stack_against(&texts, core).map_err(|(_, cause)| cause)
            }
        };
        read().map_err(|cause| de::Error::custom(format!("pack: {cause}")))
    }
}
