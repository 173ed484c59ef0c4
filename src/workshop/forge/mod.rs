//! A card that is made by turning dials: on a moment, if conditions hold, do effects.
//!
//! No word is named here. They all come from the vocabulary's declarations, so a new one is offered by itself.

mod dials;
mod sentence;
mod words;

pub use dials::{Dial, DialKind, Setting};

use self::dials::{Scale, setting};
use self::words::{dials_of, held_words, start_of, turn_value, word_at};
use super::tidy_name;
use crate::modes::expedition::Setup;
use crate::pack::declare::{Data, Names, Range, Within, Words, title_case};
use crate::pack::{
    Attack, Condition, Effect, EnemyKind, FORMAT, Moment, Pack, Rule, SharedPack, Upgrade, VERSION,
};
use crate::spec::json::Json;
use crate::spec::{Craft, Fleet};

/// Of conditions, and of effects: as many as a card's face has room to tell of.
const MOST_WORDS: usize = 2;
const ID_PREFIX: &str = "forged-";

/// A place on the card. The one past the last condition or effect is where another is added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    On,
    If(usize),
    Do(usize),
    /// The rule's own numbers, such as its cooldown.
    Limits,
    Tag,
}

/// A slot and its dials. Where it holds a word, the first dial chooses that.
pub struct Part {
    pub slot: Slot,
    pub dials: Vec<Dial>,
}

impl Part {
    pub fn is_set(&self) -> bool {
        self.dials.first().is_some_and(|dial| dial.setting().is_some())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Forged {
    id: String,
    /// Until it is given one, it is called after its words.
    name: String,
    tag: Option<String>,
    rule: Rule,
}

impl Forged {
    /// A card that already does something.
    pub fn new(entropy: u64) -> Self {
        let mut rule = Rule { on: Moment::Ram, ..Rule::default() };
        rule.r#do.0.push(Effect::default());
        Self { id: format!("{ID_PREFIX}{:08x}", entropy as u32), name: String::new(), tag: None, rule }
    }

    /// The card in a pack that was made here.
    pub fn read(text: &str) -> Option<Self> {
        let pack = text.contains(ID_PREFIX).then(|| SharedPack::parse(text).ok())??;
        let Upgrade { id, name, tags, rules, .. } = &pack[pack.find::<Upgrade>(&pack.id)?];
        let [rule] = &rules[..] else { return None };
        let mut card =
            Self { id: id.clone(), name: String::new(), tag: tags.first().cloned(), rule: rule.clone() };
        if card.name() != *name {
            card.rename(name);
        }
        (id.starts_with(ID_PREFIX) && rule.makes_sense() && !rule.r#do.0.is_empty()).then_some(card)
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn name(&self) -> String {
        let spell = |word: &dyn Words| {
            title_case(&dials::spoken(word.words()[word.chosen().0].name).replace(' ', "-"))
        };
        match self.rule.r#do.0.first().filter(|_| self.name.is_empty()) {
            Some(effect) => format!("{} {}", spell(&self.rule.on), spell(effect)),
            None => self.name.clone(),
        }
    }

    pub fn rename(&mut self, name: &str) {
        self.name = tidy_name(name);
    }

    pub fn sentence(&self) -> String {
        sentence::sentence(&self.parts())
    }

    /// The pack that holds it.
    pub fn text(&self) -> String {
        let Json::Object(mut rule) = self.rule.write(&names()) else { return String::new() };
        rule.retain(|field| field.1 != Json::Null);
        let [id, name, text] = [self.id.clone(), self.name(), self.sentence()].map(Json::Text);
        let head = [("id", id), ("name", name), ("text", text)];
        let tags = Json::List(self.tag.iter().cloned().map(Json::Text).collect());
        let card =
            object(&[&head[..], &[("tags", tags), ("rules", Json::List(vec![Json::Object(rule)]))]].concat());
        pack_text(&[&head[..], &[("upgrades", Json::List(vec![card]))]].concat())
    }

    /// The practice range with the card in hand. Its targets are real enemies, of a kind that the rule can act on.
    pub fn trial(&self) -> Result<Setup, String> {
        let (core, rule) = (Pack::core(), &self.rule);
        let wants_big = rule.r#if.0.contains(&Condition::Big(true));
        let serves = |kind: &&EnemyKind| {
            (rule.on != Moment::Incoming || matches!(kind.attack, Attack::Fan(_)))
                && (kind.tough || !wants_big)
        };
        let target = core.enemies.iter().find(serves).map(|kind| ("target", Json::Text(kind.id.clone())));
        let range = pack_text(&[("id", Json::Text("trial".into())), ("range", object(target.as_slice()))]);
        let pack = SharedPack::stack(&[&self.text(), &range]).map_err(|(_, cause)| cause)?;
        let craft = Craft::Hull(Fleet::built_in().starter().clone());
        Ok(Setup { pack, give: vec![(self.id.clone(), 1)], ..Setup::practice(craft) })
    }

    /// Every slot in order, with only the settings that make sense there.
    pub fn parts(&self) -> Vec<Part> {
        let places = |count: usize| 0..(count + 1).min(MOST_WORDS).max(count);
        let words =
            places(self.rule.r#if.0.len()).map(Slot::If).chain(places(self.rule.r#do.0.len()).map(Slot::Do));
        let names = names();
        let slots = [Slot::On].into_iter().chain(words).chain([Slot::Limits, Slot::Tag]);
        slots.map(|slot| Part { slot, dials: self.dials(slot, &names) }).collect()
    }

    /// A new moment drops the words that make no sense at it.
    pub fn turn(&mut self, slot: Slot, dial: &Dial, setting: usize) {
        let names = names();
        self.set(slot, dial, &dial.settings[setting].json, &names);
        let on = self.rule.on;
        self.rule.r#if.0.retain(|condition| condition.suits(on));
        self.rule.r#do.0.retain(|effect| effect.suits(on));
        if self.rule.r#do.0.is_empty() {
            let effects = self.word_dial(Slot::Do(0), &names);
            effects.settings.first().inspect(|first| self.set(Slot::Do(0), &effects, &first.json, &names));
        }
    }

    /// The last effect stays.
    pub fn can_remove(&self, slot: Slot) -> bool {
        matches!(slot, Slot::If(_)) || (matches!(slot, Slot::Do(_)) && self.rule.r#do.0.len() > 1)
    }

    pub fn remove(&mut self, slot: Slot) {
        match slot {
            Slot::If(place) => drop(self.rule.r#if.0.remove(place)),
            Slot::Do(place) if self.can_remove(slot) => drop(self.rule.r#do.0.remove(place)),
            _ => {}
        }
    }

    fn set(&mut self, slot: Slot, dial: &Dial, json: &Json, names: &Names) {
        let within = Within { names, range: Range::NONE };
        match word_at(&mut self.rule, slot) {
            Some(word) if dial.kind == DialKind::Word => drop(word.read_word(json, names)),
            Some(word) => turn_value(word, names, dial, json),
            None if slot == Slot::Tag => self.tag = json.text().ok().map(String::from),
            None => dials::turn(&mut self.rule, within, dial.value, json),
        }
    }

    fn dials(&self, slot: Slot, names: &Names) -> Vec<Dial> {
        let mut rule = self.rule.clone();
        let Some(word) = word_at(&mut rule, slot) else { return self.other_dials(slot, names) };
        let mut all = vec![self.word_dial(slot, names)];
        let Some(Setting { meaning, json: start, .. }) = all[0].setting().cloned() else { return all };
        let now = word.write_word(names);
        let mut values_as = |json: &Json, first: &[Dial]| {
            let scale = Scale { first, is_share: meaning.contains("this share") };
            word.read_word(json, names).ok();
            dials_of(word, names, scale)
        };
        let first = values_as(&start, &[]);
        for mut dial in values_as(&now, &first) {
            if dial.kind == DialKind::Choice {
                self.sift(slot, &mut dial, names);
            }
            all.push(dial);
        }
        all
    }

    fn other_dials(&self, slot: Slot, names: &Names) -> Vec<Dial> {
        if slot == Slot::Tag {
            let tags = names.of("tags").iter().map(|tag| setting(tag, Json::Text(tag.clone())));
            let settings = [setting("none", Json::Null)].into_iter().chain(tags).collect();
            return vec![Dial::new(
                "tag",
                DialKind::Choice,
                settings,
                &self.tag.clone().map_or(Json::Null, Json::Text),
            )];
        }
        let within = Within { names, range: Range::NONE };
        let mut all = dials::dials(&mut self.rule.clone(), within, Scale::PLAIN);
        all.retain(Dial::is_number);
        all
    }

    /// Every word that could stand in a slot, each as it would start.
    fn word_dial(&self, slot: Slot, names: &Names) -> Dial {
        let (held, meanings) = held_words(&self.rule, slot);
        let (place, mut rule) =
            (if let Slot::If(place) | Slot::Do(place) = slot { place } else { 0 }, self.rule.clone());
        let mut dial = Dial::new("", DialKind::Word, Vec::new(), &Json::Null);
        dial.chosen = usize::MAX;
        for (index, meaning) in meanings.iter().enumerate() {
            let Some(word) = word_at(&mut rule, slot) else { break };
            let json = start_of(word, index, slot, self.rule.on, names);
            let name = word.words()[index].name;
            let holder = held.iter().position(|word| word.chosen().0 == index);
            if holder == Some(place) {
                dial.chosen = dial.settings.len();
            } else if holder.is_some() || (slot != Slot::On && !rule.makes_sense()) {
                continue;
            }
            dial.settings.push(Setting { meaning: sentence::gist(meaning), ..setting(name, json) });
        }
        dial
    }

    /// Leaves a dial only the settings with which the rule makes sense.
    fn sift(&self, slot: Slot, dial: &mut Dial, names: &Names) {
        let now = dial.reading().to_owned();
        for setting in std::mem::take(&mut dial.settings) {
            let mut tried = self.clone();
            tried.set(slot, dial, &setting.json, names);
            dial.settings.extend(tried.rule.makes_sense().then_some(setting));
        }
        dial.chosen = dial.settings.iter().take_while(|setting| setting.label != now).count();
    }
}

fn names() -> Names {
    Names::gather(Pack::core(), &Json::Null)
}

fn object(fields: &[(&str, Json)]) -> Json {
    Json::Object(fields.iter().map(|(name, value)| ((*name).into(), value.clone())).collect())
}

fn pack_text(fields: &[(&str, Json)]) -> String {
    let word = |text: &str| Json::Text(text.into());
    let head =
        [("format", word(FORMAT)), ("version", Json::Number(VERSION.into())), ("extends", word("core"))];
    serde_json::to_string(&object(&[&head[..], fields].concat())).unwrap_or_default()
}
