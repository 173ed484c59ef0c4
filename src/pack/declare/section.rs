//! Sections of entries, and references from one entry to another.

use std::cell::Cell;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;

use super::{Data, Form, Range, Record, Shape, Within, camel_case};
use crate::pack::Pack;
use crate::spec::json::{Json, nearest, position_of, quoted};

const MOST_ENTRIES: usize = 1000;
/// Without a limit, a small file could copy one huge entry until memory ran out.
const MOST_COPIED: usize = 500_000;
const LONGEST_ID: usize = 40;

/// A record that [`entry!`](super::entry) declared.
pub trait Entry: Data + Record + Clone + Default + 'static {
    /// The sections that hold its kind: one, or two that share their ids.
    const SECTIONS: &[&str];

    fn lists(pack: &Pack) -> [&[Self]; 2];
    /// What stands in where no entry is named: one with every default.
    fn plain() -> &'static Self;
    fn id(&self) -> &str;
    fn rename(&mut self, id: String, name: String);
}

/// Which entry of a pack something is. Extending a pack only appends, so it holds in the extension too.
#[repr(C)]
pub struct Id<T> {
    index: u16,
    list: u16,
    kind: PhantomData<fn() -> T>,
}

impl<T> Id<T> {
    /// Names the [plain](Entry::plain) entry.
    pub const PLAIN: Self = Self::new(1, u16::MAX as usize);

    pub(in crate::pack) const fn new(list: usize, index: usize) -> Self {
        Self { list: list as u16, index: index as u16, kind: PhantomData }
    }

    /// Itself, unless it names no entry.
    pub fn named(self) -> Option<Self> {
        (self != Self::PLAIN).then_some(self)
    }

    #[inline]
    pub(in crate::pack) fn place(self) -> (usize, usize) {
        (usize::from(self.list & 1), self.index.into())
    }
}

// Deriving these would ask the same of `T`.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        // This compiles to one comparison, where a pair's would be two.
        let word = |id: &Self| u32::from(id.list) << 16 | u32::from(id.index);
        word(self) == word(other)
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.place().cmp(&other.place())
    }
}

impl<T> Default for Id<T> {
    fn default() -> Self {
        Self::PLAIN
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.place().fmt(formatter)
    }
}

impl<T: Entry> Data for Id<T> {
    fn read(&mut self, json: &Json, within: Within) -> Result<(), String> {
        *self = match json {
            Json::Null => Self::PLAIN,
            _ => within.names.find(T::SECTIONS, json.text()?).map(|(list, index)| Self::new(list, index))?,
        };
        Ok(())
    }

    fn write(&self, names: &Names) -> Json {
        let (list, index) = self.place();
        let id = T::SECTIONS.get(list).and_then(|section| names.of(section).get(index));
        id.map_or(Json::Null, |id| Json::Text(id.clone()))
    }

    fn form(&self, _: Range) -> Form {
        Form::Reference(T::SECTIONS)
    }

    fn shape(&mut self) -> Shape<'_> {
        Shape::Reference(T::SECTIONS[0])
    }
}

/// The ids in each section of a pack. They are gathered first, so that an entry can name a later one.
#[derive(Default)]
pub struct Names {
    sections: Vec<(&'static str, Vec<String>)>,
    /// The values that `like` has copied so far.
    copied: Cell<usize>,
}

impl Names {
    /// The ids that `pack` has, and then those that `additions`, a pack's JSON, would add.
    pub fn gather(pack: &dyn Record, additions: &Json) -> Self {
        let mut sections = Vec::new();
        for (field, value) in pack.fields().iter().zip(pack.values()) {
            let Some(mut ids) = value.ids() else { continue };
            let entries = additions.field(field.name).and_then(|list| list.list().ok()).unwrap_or_default();
            for id in entries.iter().take(MOST_ENTRIES).filter_map(|entry| id_of(entry).ok()) {
                if place_among(&ids, &id).is_none() {
                    ids.push(id);
                }
            }
            sections.push((field.name, ids));
        }
        Self { sections, copied: Cell::new(0) }
    }

    /// Notes that `like` has copied this, and refuses a pack that has copied too much.
    pub fn count_copy(&self, copy: &dyn Data) -> Result<(), String> {
        self.copied.set(self.copied.get() + copy.write(self).size());
        if self.copied.get() > MOST_COPIED {
            return Err(format!("field \"like\": a pack may copy at most {MOST_COPIED} values in all"));
        }
        Ok(())
    }

    /// Whether a section has this id, however either is spelt.
    pub fn has(&self, section: &str, id: &str) -> bool {
        self.sections
            .iter()
            .any(|(name, ids)| position_of(section, &[name]).and(place_among(ids, id)).is_some())
    }

    pub(crate) fn of(&self, section: &str) -> &[String] {
        self.sections.iter().find(|(name, _)| *name == section).map_or(&[], |(_, ids)| ids)
    }

    /// Which of the sections has this id, and where.
    fn find(&self, sections: &[&str], id: &str) -> Result<(usize, usize), String> {
        let in_list = |(list, section): (usize, &&str)| Some((list, place_among(self.of(section), id)?));
        sections.iter().enumerate().find_map(in_list).ok_or_else(|| {
            let known: Vec<&str> =
                sections.iter().flat_map(|name| self.of(name)).map(String::as_str).collect();
            not_among(id, &known, &format!("the {}", camel_case(sections[0])))
        })
    }

    /// Refuses an id that two of these sections have.
    pub fn check_apart(&self, sections: &[&str]) -> Result<(), String> {
        for (place, section) in sections.iter().enumerate() {
            for (earlier, id) in sections[..place]
                .iter()
                .flat_map(|earlier| self.of(earlier).iter().map(move |id| (earlier, id)))
            {
                if place_among(self.of(section), id).is_some() {
                    return Err(format!(
                        "entry \"{id}\": field \"id\": it is in both {earlier} and {section}"
                    ));
                }
            }
        }
        Ok(())
    }
}

fn place_among(ids: &[String], id: &str) -> Option<usize> {
    ids.iter().position(|known| position_of(id, &[known]).is_some())
}

/// The message for an id that names nothing.
fn not_among(id: &str, known: &[&str], among: &str) -> String {
    match known {
        [] => format!("there is no {} among {among}, for there are none", quoted(id)),
        _ => format!("there is no {} among {among}; did you mean \"{}\"?", quoted(id), nearest(id, known)),
    }
}

/// The place of an id that someone typed, or a message that suggests the nearest.
pub(crate) fn look_up(id: &str, known: &[&str], among: &str) -> Result<usize, String> {
    position_of(id, known).ok_or_else(|| not_among(id, known, among))
}

/// The id that an entry or a pack gives itself, in lower case.
pub(crate) fn id_of(entry: &Json) -> Result<String, String> {
    entry.entries()?;
    let id = entry.field("id").ok_or("it needs an \"id\"")?.text().map(str::trim);
    let is_plain = |id: &str| {
        id.len() <= LONGEST_ID
            && id.starts_with(|letter: char| letter.is_ascii_alphanumeric())
            && id.chars().all(|letter| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_'))
    };
    match id {
        Ok(id) if is_plain(id) => Ok(id.to_ascii_lowercase()),
        Ok(id) => {
            Err(format!("field \"id\": {} must be 1 to {LONGEST_ID} letters, digits and hyphens", quoted(id)))
        }
        Err(cause) => Err(format!("field \"id\": {cause}")),
    }
}

/// `dark-star` as `Dark Star`.
pub(crate) fn title_case(id: &str) -> String {
    let words = id.split(['-', '_']).filter(|word| !word.is_empty());
    words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect::<Vec<_>>().join(" ")
}

/// A list of entries. Reading changes those whose ids it knows, and appends the rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Section<T>(Vec<T>);

impl<T> Deref for Section<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

/// What [`read_entries`] needs of a section, whatever its entries are.
trait Entries {
    /// The entry at `place`, which is new if that is the end, and a copy of `like` if that is given.
    fn open(&mut self, place: usize, id: &str, like: Option<usize>) -> &mut dyn Data;
}

impl<T: Entry> Entries for Section<T> {
    fn open(&mut self, place: usize, id: &str, like: Option<usize>) -> &mut dyn Data {
        if like.is_some() || place == self.0.len() {
            let mut entry = like.map_or_else(T::default, |like| self.0[like].clone());
            entry.values_mut().into_iter().for_each(Data::disown);
            entry.rename(id.into(), title_case(id));
            match self.0.get_mut(place) {
                Some(known) => *known = entry,
                None => self.0.push(entry),
            }
        }
        &mut self.0[place]
    }
}

fn read_entries(
    section: &mut dyn Entries,
    mut ids: Vec<String>,
    own_fields: &[String],
    json: &Json,
    within: Within,
) -> Result<(), String> {
    let mut seen = Vec::new();
    for (json, number) in json.list()?.iter().zip(1..) {
        let id = id_of(json).map_err(|cause| format!("entry {number}: {cause}"))?;
        let in_entry = |cause: String| format!("entry \"{id}\": {cause}");
        let place = place_among(&ids, &id).unwrap_or(ids.len());
        if place >= MOST_ENTRIES {
            return Err(in_entry(format!("a section holds at most {MOST_ENTRIES} entries")));
        }
        if seen.contains(&place) {
            return Err(in_entry("duplicate: it is given twice".into()));
        }
        seen.push(place);
        let mut like = None;
        let fields = json
            .take_fields(&["id", "like"], own_fields, &mut |index, value| {
                if index == 1 {
                    let known: Vec<&str> = ids.iter().map(String::as_str).collect();
                    let other = value.text()?;
                    like = Some(
                        position_of(other, &known)
                            .ok_or_else(|| not_among(other, &known, "the entries before it"))?,
                    );
                }
                Ok(())
            })
            .map_err(in_entry)?;
        if place == ids.len() {
            ids.push(id.clone());
        }
        let entry = section.open(place, &ids[place], like);
        if like.is_some() {
            within.names.count_copy(entry).map_err(in_entry)?;
        }
        entry.read(&fields, within).map_err(in_entry)?;
    }
    Ok(())
}

impl<T: Entry> Data for Section<T> {
    fn read(&mut self, json: &Json, within: Within) -> Result<(), String> {
        let ids = self.ids().unwrap_or_default();
        read_entries(self, ids, &<dyn Record>::spellings(T::plain()), json, within)
    }

    fn write(&self, names: &Names) -> Json {
        self.0.write(names)
    }

    fn form(&self, range: Range) -> Form {
        Form::Section(Box::new(T::default().form(range)))
    }

    fn ids(&self) -> Option<Vec<String>> {
        Some(self.0.iter().map(|entry| entry.id().into()).collect())
    }
}
