//! Any word's values as dials: each is a list of settings, made from the word's declaration.

use crate::pack::Unit;
use crate::pack::declare::{Data, Declared, Names, Range, Shape, Within, camel_case};
use crate::spec::json::Json;

/// Each power of ten is climbed in these steps, in tenths.
const RUNGS: [u32; 14] = [10, 11, 12, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 95];

#[derive(Clone)]
pub struct Setting {
    pub label: String,
    pub meaning: &'static str,
    pub(super) json: Json,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialKind {
    /// The moment, a condition or an effect itself.
    Word,
    /// One of the numbers that say most about a word.
    Amount,
    Number,
    Flag,
    Choice,
    /// An entry of the pack, such as a projectile.
    Entry,
}

#[derive(Clone)]
pub struct Dial {
    /// Empty if it is all that its word holds.
    pub label: String,
    pub kind: DialKind,
    pub settings: Vec<Setting>,
    /// Past the last if nothing is set yet.
    pub chosen: usize,
    /// Which of the word's values it sets.
    pub(super) value: usize,
}

impl Dial {
    pub fn setting(&self) -> Option<&Setting> {
        self.settings.get(self.chosen)
    }

    pub fn reading(&self) -> &str {
        self.setting().map_or("", |setting| &setting.label)
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, DialKind::Amount | DialKind::Number)
    }

    pub(super) fn new(label: &str, kind: DialKind, settings: Vec<Setting>, now: &Json) -> Self {
        let chosen = settings.iter().take_while(|setting| setting.json != *now).count();
        Self { label: spoken(label), kind, settings, chosen, value: 0 }
    }
}

/// `RamSpeed`, `ram_speed` and `ram-speed` are all "ram speed".
pub(super) fn spoken(name: &str) -> String {
    let mut words = String::new();
    for letter in name.chars() {
        if matches!(letter, '_' | '-') || (letter.is_ascii_uppercase() && !words.is_empty()) {
            words.push(' ');
        }
        words.extend(letter.is_ascii_alphanumeric().then_some(letter.to_ascii_lowercase()));
    }
    words
}

pub(super) fn setting(label: &str, json: Json) -> Setting {
    Setting { label: spoken(label), meaning: "", json }
}

/// A value with no parts, its name and its range.
type Visit<'a> = &'a mut dyn FnMut(&mut dyn Data, &str, Range);

fn each_value(data: &mut dyn Data, name: &str, range: Range, visit: Visit) {
    let Shape::Record(record) = data.shape() else { return visit(data, name, range) };
    for (field, value) in record.fields().iter().zip(record.values_mut()) {
        each_value(value, field.name, field.range, visit);
    }
}

/// Sets one value of `data`, which is read against `within`.
pub(super) fn turn(data: &mut dyn Data, within: Within, value: usize, json: &Json) {
    let mut place = 0;
    each_value(data, "", within.range, &mut |data, _, range| {
        if place == value {
            // Every setting was made from this very declaration.
            data.read(json, Within { range, ..within }).ok();
        }
        place += 1;
    });
}

/// How a word's numbers are stepped and shown.
#[derive(Clone, Copy)]
pub(super) struct Scale<'a> {
    /// The word's dials as they started. A number that started whole, and over 1, stays whole.
    pub first: &'a [Dial],
    /// Whether its first number is a share.
    pub is_share: bool,
}

impl Scale<'_> {
    pub const PLAIN: Self = Self { first: &[], is_share: false };
}

pub(super) fn dials(data: &mut dyn Data, Within { names, range }: Within, scale: Scale) -> Vec<Dial> {
    let (mut dials, mut value) = (Vec::new(), 0);
    each_value(data, "", range, &mut |data, name, range| {
        let (now, count) = (data.write(names), dials.len());
        let started =
            scale.first.get(count).and_then(Dial::setting).and_then(|first| first.json.number().ok());
        let is_whole =
            range.0 >= 1.0 || (range.1 > 4.0 && started.is_some_and(|at| at > 1.0 && at.fract() == 0.0));
        let unit = if range.1 <= 1.0 || (scale.is_share && count == 0) { Unit::Percent } else { Unit::Plain };
        match data.shape() {
            Shape::Amount => dials.push(number(name, DialKind::Amount, ladder(range, is_whole), unit, &now)),
            Shape::Number { whole } => {
                dials.push(number(name, DialKind::Number, ladder(range, whole || is_whole), unit, &now));
            }
            Shape::Flag => {
                let settings = vec![setting("no", Json::Flag(false)), setting("yes", Json::Flag(true))];
                dials.push(Dial::new(name, DialKind::Flag, settings, &now));
            }
            Shape::Words(words) => {
                dials.push(Dial::new(name, DialKind::Choice, keyed(words, &Json::Text), &now))
            }
            Shape::Reference(section) => dials.push(entry(name, names, section, &now)),
            Shape::Table(keys) => dials.extend(row(keys, range, &now)),
            Shape::Record(_) | Shape::Other => {}
        }
        dials[count..].iter_mut().for_each(|dial| dial.value = value);
        value += 1;
    });
    dials
}

fn keyed(words: &[Declared], json: &dyn Fn(String) -> Json) -> Vec<Setting> {
    words.iter().map(|word| setting(word.name, json(camel_case(word.name)))).collect()
}

fn entry(name: &str, names: &Names, section: &str, now: &Json) -> Dial {
    let settings = names.of(section).iter().map(|id| setting(id, Json::Text(id.clone()))).collect();
    Dial::new(name, DialKind::Entry, settings, now)
}

/// A table is edited as one row: which, and by how much.
fn row(keys: &[Declared], range: Range, now: &Json) -> [Dial; 2] {
    let first = now.entries().unwrap_or_default().first();
    let (key, amount) = first.cloned().unwrap_or((String::new(), Json::Number(0.0)));
    let table = |key, amount| Json::Object(vec![(key, amount)]);
    let which = Dial::new("of", DialKind::Choice, keyed(keys, &|key| table(key, amount.clone())), now);
    let mut by = number("to", DialKind::Amount, ladder(range, false), Unit::Percent, &amount);
    by.settings.iter_mut().for_each(|setting| setting.json = table(key.clone(), setting.json.clone()));
    [Dial { label: "which".into(), ..which }, by]
}

/// A number that is between two rungs gets one of its own. Of a list with one to a level, the first stands.
fn number(name: &str, kind: DialKind, mut rungs: Vec<f64>, unit: Unit, now: &Json) -> Dial {
    let now = now.list().ok().and_then(<[Json]>::first).unwrap_or(now).number().unwrap_or_default();
    if !rungs.contains(&now) {
        rungs.insert(rungs.iter().take_while(|rung| **rung < now).count(), now);
    }
    let setting =
        |rung: f64| Setting { label: unit.show(rung as f32), meaning: "", json: Json::Number(rung) };
    Dial::new(name, kind, rungs.into_iter().map(setting).collect(), &Json::Number(now))
}

/// Round numbers within a range, rising, and closer together near 0.
fn ladder(Range(low, high): Range, is_whole: bool) -> Vec<f64> {
    let mut rungs = vec![0.0];
    for power in [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000] {
        for thousandths in RUNGS.map(|rung| rung * power) {
            // Cards show hundredths under 10 and whole numbers from there, and must not round what they say.
            let grain = if is_whole || thousandths >= 10_000 { 1000 } else { 10 };
            if thousandths.is_multiple_of(grain) && (thousandths >= 50 || high <= 1.0) {
                let rung = f64::from(thousandths) / 1000.0;
                rungs.insert(0, -rung);
                rungs.push(rung);
            }
        }
    }
    rungs.retain(|rung| (low..=high).contains(&(*rung as f32)));
    rungs
}
