//! The codex: what there is to meet in a pack, what leads to what, and how to find what is missing.

mod finding;
mod relations;
mod sightings;

pub use relations::Relation;
pub use sightings::Sightings;

use crate::modes::expedition::Pick;
use crate::pack::{
    BossKind, EnemyKind, Id, PlaceKind, Quirk, Sector, SharedPack, ShipPart, Tag, Twist, fill,
};
use crate::spec::Fleet;

/// Something that has a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Card(Pick),
    Tag(Id<Tag>),
    /// A place in the pack's fleet.
    Hull(u8),
    Part(Id<ShipPart>),
    Enemy(Id<EnemyKind>),
    Quirk(Id<Quirk>),
    Boss(Id<BossKind>),
    Place(Id<PlaceKind>),
    Sector(Id<Sector>),
    Twist(Id<Twist>),
}

/// The titles that subjects are listed under, in order.
pub const CHAPTERS: [&str; 12] = [
    "Upgrades",
    "Keystones",
    "Weapons",
    "Fusions",
    "Tags",
    "Hulls",
    "Parts",
    "Enemies",
    "Bosses",
    "Places",
    "Sectors",
    "Twists",
];

const FUSIONS: usize = 3;
const TAGS: usize = 4;

/// A pack, with the hulls that go with it.
pub struct Codex {
    pub pack: SharedPack,
    pub fleet: Fleet,
    pub subjects: Vec<Subject>,
    /// Those that a player's packs add.
    added: Vec<Subject>,
}

impl Codex {
    pub fn of(pack: &SharedPack) -> Self {
        let (fleet, mut subjects) = (pack.hulls.fleet(), Vec::new());
        let mut list = |more: &mut dyn Iterator<Item = Subject>| subjects.extend(more);
        // Cards stand together by their first tag.
        let family = |pick: Pick| pick.tags(pack).first().and_then(|tag| pack.find::<Tag>(tag));
        for tag in pack.all().map(Some).chain([None]) {
            list(&mut Pick::all(pack).filter(|&pick| family(pick) == tag).map(Subject::Card));
        }
        list(
            &mut pack
                .all()
                .filter(|&tag| pack.bonuses.iter().any(|bonus| bonus.tag == tag))
                .map(Subject::Tag),
        );
        list(&mut (0..fleet.hulls().len() as u8).map(Subject::Hull));
        list(&mut pack.all().filter(|&part: &Id<ShipPart>| pack[part].can_be_salvaged()).map(Subject::Part));
        list(&mut pack.all().take(pack.enemies.len()).map(Subject::Enemy));
        list(&mut pack.all().map(Subject::Quirk));
        list(&mut pack.all().map(Subject::Boss));
        list(&mut pack.all().map(Subject::Place));
        list(&mut pack.all().map(Subject::Sector));
        list(&mut pack.all().map(Subject::Twist));
        let mut codex = Self { pack: pack.clone(), fleet, subjects, added: Vec::new() };
        if pack.carried_text().is_some() {
            let stock = Self::of(&SharedPack::core());
            let keys: Vec<String> = stock.subjects.iter().map(|&subject| stock.key(subject)).collect();
            codex.added = codex.those(&|subject| !keys.contains(&codex.key(subject)));
        }
        codex
    }

    /// An index into [`CHAPTERS`].
    pub fn chapter_of(&self, subject: Subject) -> usize {
        match subject {
            Subject::Card(Pick::Weapon(weapon)) if self.pack[weapon].is_fusion() => FUSIONS,
            Subject::Card(Pick::Weapon(_)) => 2,
            Subject::Card(pick) => pick.is_keystone(&self.pack).into(),
            Subject::Tag(_) => TAGS,
            Subject::Hull(_) => 5,
            Subject::Part(_) => 6,
            Subject::Enemy(_) | Subject::Quirk(_) => 7,
            Subject::Boss(_) => 8,
            Subject::Place(_) => 9,
            Subject::Sector(_) => 10,
            Subject::Twist(_) => 11,
        }
    }

    pub fn chapter(&self, chapter: usize) -> Vec<Subject> {
        self.those(&|subject| self.chapter_of(subject) == chapter)
    }

    fn those(&self, is_wanted: &dyn Fn(Subject) -> bool) -> Vec<Subject> {
        self.subjects.iter().copied().filter(|&subject| is_wanted(subject)).collect()
    }

    /// What a save calls it. It holds in every pack that has the subject.
    pub fn key(&self, subject: Subject) -> String {
        let [kind, id, ..] = self.words(subject);
        format!("{kind}:{id}")
    }

    pub fn name(&self, subject: Subject) -> &str {
        self.words(subject)[2]
    }

    /// What it is and does, with a card's numbers from its first level to its last.
    pub fn text(&self, subject: Subject) -> String {
        let (pack, own) = (&*self.pack, self.words(subject)[3]);
        let more = match subject {
            Subject::Card(pick) => return pick.text_at(pack, [1, pick.levels(pack)]),
            Subject::Twist(twist) => return pack[twist].wording(),
            Subject::Part(part) => return fill(own, &pack[part], [1, 1]),
            Subject::Hull(_) => {
                pack.hulls.position(self.words(subject)[1]).map(|place| pack.hulls[place].wording())
            }
            Subject::Place(place) => {
                pack[place].prize.as_ref().map(|prize| format!("Prize: {}.", prize.text))
            }
            Subject::Sector(sector) => {
                pack[sector].prize.as_ref().map(|prize| format!("Prize: {}.", prize.text))
            }
            _ => None,
        };
        format!("{own} {}", more.unwrap_or_default()).trim().into()
    }

    /// A few words to stand under its name.
    pub fn byline(&self, subject: Subject) -> String {
        let pack = &*self.pack;
        match subject {
            Subject::Card(pick) => {
                let name =
                    |tag: &String| pack.find::<Tag>(tag).map_or(tag.clone(), |tag| pack[tag].name.clone());
                let levels = (pick.levels(pack) > 1).then(|| format!("{} levels", pick.levels(pack)));
                pick.tags(pack).iter().map(name).chain(levels).collect::<Vec<_>>().join(" · ")
            }
            Subject::Part(part) if pack[part].rare => "Rare part".into(),
            Subject::Twist(twist) if pack[twist].curse => "Curse".into(),
            Subject::Quirk(_) => "An elite's quirk".into(),
            Subject::Twist(_) => "Twist of the day".into(),
            _ => self.words(subject)[0].into(),
        }
    }

    /// A tag's bonuses, each in a sentence.
    pub fn notes(&self, subject: Subject) -> Vec<String> {
        let bonuses = self.pack.bonuses.iter().filter(|bonus| Subject::Tag(bonus.tag) == subject);
        bonuses
            .map(|bonus| format!("{}, with {} cards: {}", bonus.name, bonus.needs, bonus.wording()))
            .collect()
    }

    /// Its kind, id, name and text.
    fn words(&self, subject: Subject) -> [&str; 4] {
        macro_rules! of {
            ($kind:literal, $id:expr) => {{
                let entry = &self.pack[$id];
                [$kind, &entry.id, &entry.name, &entry.text]
            }};
        }
        match subject {
            Subject::Card(pick) => ["card", pick.id(&self.pack), pick.name(&self.pack), ""],
            Subject::Hull(place) => {
                let hull = &self.fleet.hulls()[usize::from(place)];
                ["hull", &hull.id, &hull.name, &hull.description]
            }
            Subject::Tag(id) => of!("tag", id),
            Subject::Part(id) => of!("part", id),
            Subject::Enemy(id) => of!("enemy", id),
            Subject::Quirk(id) => of!("quirk", id),
            Subject::Boss(id) => of!("boss", id),
            Subject::Place(id) => of!("place", id),
            Subject::Sector(id) => of!("sector", id),
            Subject::Twist(id) => of!("twist", id),
        }
    }
}
