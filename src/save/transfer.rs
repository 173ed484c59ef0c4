//! The whole save as one text, to move it to another device.

use serde_json::{Map, Value};

use super::daily::Streak;
use super::expedition::{Career, RunId, SavedRun, Suspended};
use super::replays::Ghosts;
use super::section::{Section, Unusable};
use super::settings::Settings;
use super::shipyard::Designs;
use super::store::Found;
use super::workshop::Workshop;
use super::{MOST_SAVE_BYTES, Store, landing, race};
use crate::spec::json::{nearest, quoted};
use crate::spec::message::{format_of, json_text};

const FORMAT: &str = "ramjet-save";
const VERSION: u64 = 1;
/// Where an import leaves an export of the save that it replaced.
const REPLACED: &str = "aside.before-import";

/// What an export leaves for its own punctuation, and for a greeting around it.
const SPARE_BYTES: usize = 4096;

/// Every section that an export carries. Replays travel as files of their own.
const SECTIONS: &[Section] = &[
    Section::of::<Settings>(),
    Section::of::<landing::Preferences>(),
    Section::of::<race::Records>(),
    Section::of::<Career>(),
    Section::of::<Suspended>(),
    Section::of::<Designs>(),
    Section::of::<Ghosts>(),
    Section::of::<Streak>(),
    Section::of::<landing::Records>(),
    Section::of::<Workshop>(),
];

impl Store {
    /// The journals of suspended runs go too, as far as there is room for them.
    pub fn export(&self) -> String {
        let line = |section: &Section| Some(format!("\"{}\":{}", section.key, self.find(*section).text?));
        let sections = SECTIONS.iter().filter_map(line).collect::<Vec<_>>().join(",\n");
        let mut text =
            format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"sections\":{{\n{sections}\n}}");
        let mut journals = Map::new();
        let mut room = (MOST_SAVE_BYTES - SPARE_BYTES).saturating_sub(text.len());
        for id in self.suspended_ids() {
            let Some(journal) = self.journal(id).map(Value::from) else { continue };
            if let Some(left) = room.checked_sub(journal.to_string().len()) {
                room = left;
                journals.insert(id.0.to_string(), journal);
            }
        }
        if !journals.is_empty() {
            text += &format!(",\n\"journals\":{}", Value::Object(journals));
        }
        text + "}\n"
    }

    /// Replaces the whole save with an export. After a refusal the save is as it was.
    pub fn import(&self, text: &str) -> Result<(), String> {
        let Export { sections, journals } = read_export(text)?;
        let (replaced, replaced_runs) = (self.export(), self.suspended_ids());
        let current: Vec<Found> = SECTIONS.iter().map(|section| self.find(*section)).collect();
        self.replace_sections(&current, sections)?;
        self.refresh();
        replaced_runs.into_iter().for_each(|id| self.keep_journal(id, None));
        self.storage.borrow_mut().put(REPLACED, Some(replaced));
        for id in self.suspended_ids() {
            self.keep_journal(id, journals[id.0.to_string()].as_str());
        }
        Ok(())
    }

    /// An export of the save that the last import replaced. Importing it is the way back.
    pub fn before_import(&self) -> Option<String> {
        self.storage.borrow_mut().read(REPLACED)
    }

    fn suspended_ids(&self) -> Vec<RunId> {
        self.get_afresh::<Suspended>().runs().map(SavedRun::id).collect()
    }

    /// Whether `text` is meant as an export, sound or not.
    pub fn is_export(text: &str) -> bool {
        format_of(text).as_deref() == Some(FORMAT)
    }

    fn replace_sections(&self, current: &[Found], incoming: Vec<Option<String>>) -> Result<(), String> {
        let mut storage = self.storage.borrow_mut();
        let (in_memory, stored): (Vec<_>, Vec<_>) =
            current.iter().zip(incoming).partition(|(found, _)| storage.is_pinned(&found.name));
        for (done, (found, text)) in stored.iter().enumerate() {
            if let Err(cause) = storage.try_write(&found.name, text.as_deref()) {
                // Undoing in reverse passes only through states that fitted before.
                stored[..done]
                    .iter()
                    .rev()
                    .for_each(|(found, _)| storage.put(&found.name, found.text.clone()));
                return Err(format!("the save could not be stored, so nothing was changed: {cause}"));
            }
        }
        in_memory.into_iter().for_each(|(found, text)| storage.put(&found.name, text));
        Ok(())
    }
}

struct Export {
    /// The checked text of each of `SECTIONS`, in order.
    sections: Vec<Option<String>>,
    /// By the id of their run.
    journals: Value,
}

fn read_export(text: &str) -> Result<Export, String> {
    if text.len() > MOST_SAVE_BYTES {
        return Err("a save is at most 1 MiB, and this is larger".into());
    }
    let export: Value = serde_json::from_str(&json_text(text))
        .map_err(|error| format!("this is not a whole Ramjet save: {error}"))?;
    let (Some(FORMAT), Some(version), Some(sections)) =
        (export["format"].as_str(), export["version"].as_u64(), export["sections"].as_object())
    else {
        return Err("this is not a Ramjet save".into());
    };
    let newer = || "this save is from a newer version of Ramjet".to_owned();
    if version > VERSION {
        return Err(newer());
    }
    check_names(&export, &["format", "version", "sections", "journals"])?;
    check_names(&export["sections"], &SECTIONS.iter().map(|section| section.key).collect::<Vec<_>>())?;
    sections.values().try_for_each(|envelope| check_names(envelope, &["version", "data"]))?;
    let checked = |section: &Section| {
        let Some(text) = sections.get(section.key).map(Value::to_string) else { return Ok(None) };
        match section.open(&text) {
            Ok(_) => match section.misspelt(&text) {
                Some(field) => Err(format!("in the save's \"{}\": {field}", section.key)),
                None => Ok(Some(text)),
            },
            Err(Unusable::Newer) => Err(newer()),
            Err(Unusable::Damaged(cause)) => {
                Err(format!("the save's \"{}\" is damaged: {cause}", section.key))
            }
        }
    };
    Ok(Export {
        sections: SECTIONS.iter().map(checked).collect::<Result<_, _>>()?,
        journals: export["journals"].clone(),
    })
}

fn check_names(object: &Value, names: &[&str]) -> Result<(), String> {
    let mut keys = object.as_object().into_iter().flat_map(Map::keys);
    keys.find(|key| !names.contains(&key.as_str())).map_or(Ok(()), |key| {
        let (key, meant) = (quoted(key), nearest(key, names));
        Err(format!("unknown field {key}; did you mean \"{meant}\"? If not, the save is from a newer version of Ramjet"))
    })
}
