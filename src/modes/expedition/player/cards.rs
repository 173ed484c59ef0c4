//! Cards: what one gives, whether it suits the ship, and what it says.

use super::weapons::can_mount;
use super::{Build, Standing};
use crate::pack::declare::look_up;
use crate::pack::{Id, Pack, ShipPart, Stat, Unit, Upgrade, Weapon, fill};
use crate::sim::Ship;

/// What a card gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Weapon(Id<Weapon>),
    Upgrade(Id<Upgrade>),
    /// Offered when nothing else is left.
    Repair,
}

impl From<Id<Weapon>> for Pick {
    fn from(weapon: Id<Weapon>) -> Self {
        Self::Weapon(weapon)
    }
}

impl From<Id<Upgrade>> for Pick {
    fn from(upgrade: Id<Upgrade>) -> Self {
        Self::Upgrade(upgrade)
    }
}

impl Pick {
    /// Every weapon, fusion and upgrade.
    pub fn all(pack: &Pack) -> impl Iterator<Item = Self> + use<> {
        pack.all().map(Self::Weapon).chain(pack.all().map(Self::Upgrade))
    }

    pub fn from_id(pack: &Pack, id: &str) -> Option<Self> {
        Self::all(pack).find(|pick| pick.id(pack) == id)
    }

    /// The pick that someone typed the id of, or a message that suggests the nearest.
    pub fn look_up(pack: &Pack, id: &str) -> Result<Self, String> {
        let known: Vec<&str> = Self::all(pack).map(|pick| pick.id(pack)).collect();
        Ok(Self::all(pack).nth(look_up(id, &known, "the cards")?).unwrap_or(Self::Repair))
    }

    pub fn id(self, pack: &Pack) -> &str {
        self.words(pack)[0]
    }

    pub fn name(self, pack: &Pack) -> &str {
        self.words(pack)[1]
    }

    /// What it does at its first level.
    pub fn text(self, pack: &Pack) -> String {
        self.text_at(pack, [1, 1])
    }

    /// The same, with each number as it goes from the one level to the other.
    pub fn text_at(self, pack: &Pack, levels: [u8; 2]) -> String {
        let text = self.words(pack)[2];
        match self {
            Self::Weapon(id) => fill(text, &pack[id], levels),
            Self::Upgrade(id) => fill(text, &pack[id], levels),
            Self::Repair => text.into(),
        }
    }

    /// What it is made of, if it is a fusion.
    pub fn recipe(self, pack: &Pack) -> Option<Recipe> {
        let Self::Weapon(id) = self else { return None };
        Some(match (&pack[id].graft, pack[id].parts) {
            (Some(graft), _) => Recipe {
                weapon: graft.weapon.into(),
                card: graft.upgrade.map(Self::Upgrade),
                part: graft.part,
            },
            (None, Some([first, second])) => {
                Recipe { weapon: first.into(), card: Some(second.into()), part: None }
            }
            (None, None) => return None,
        })
    }

    pub fn is_keystone(self, pack: &Pack) -> bool {
        pack.cards.keystone_tag.as_ref().is_some_and(|tag| self.tags(pack).contains(tag))
    }

    fn words(self, pack: &Pack) -> [&str; 3] {
        match self {
            Self::Weapon(id) => [&pack[id].id, &pack[id].name, &pack[id].text],
            Self::Upgrade(id) => [&pack[id].id, &pack[id].name, &pack[id].text],
            Self::Repair => ["repair", "Repair", "Patch up the hull."],
        }
    }

    pub fn tags(self, pack: &Pack) -> &[String] {
        match self {
            Self::Weapon(id) => &pack[id].tags,
            Self::Upgrade(id) => &pack[id].tags,
            Self::Repair => &[],
        }
    }

    /// How many times it can be taken.
    pub fn levels(self, pack: &Pack) -> u8 {
        match self {
            Self::Weapon(id) => pack[id].top_level(),
            Self::Upgrade(id) => pack[id].levels as u8,
            Self::Repair => 1,
        }
    }
}

/// What a fusion is made of: a full weapon, and a second one, an upgrade or a part.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub weapon: Pick,
    pub card: Option<Pick>,
    pub part: Option<Id<ShipPart>>,
}

impl Recipe {
    pub fn cards(self) -> impl Iterator<Item = Pick> {
        [self.weapon].into_iter().chain(self.card)
    }

    pub fn takes(self, pick: Pick) -> bool {
        self.weapon == pick || self.card == Some(pick)
    }
}

/// One number that a card changes. A new weapon's numbers have no `before`.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub label: String,
    pub before: Option<String>,
    pub after: String,
}

impl Change {
    fn of(stat: Stat, before: f32, after: f32) -> Self {
        Self { label: stat.label().into(), before: Some(stat.show(before)), after: stat.show(after) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub pick: Pick,
    pub title: String,
    pub text: String,
    /// The level that taking it gives, and the most that there are.
    pub level: u8,
    pub levels: u8,
    pub changes: Vec<Change>,
    /// The name of a card or part of the ship's that this one can fuse with, once the weapons are full.
    pub fuses_with: Option<String>,
    pub tags: Vec<Standing>,
    /// The ship's cards that it would feed, and those that would feed it.
    pub feeds: Vec<Pick>,
    pub fed_by: Vec<Pick>,
}

/// What the player holds, which every card is judged against.
#[derive(Clone, Copy)]
pub struct Hand<'a> {
    pub pack: &'a Pack,
    pub build: &'a Build,
    pub ship: &'a Ship,
}

impl<'a> Hand<'a> {
    pub(super) fn can_take(self, pick: Pick) -> bool {
        let Self { pack, build, ship } = self;
        match pick {
            Pick::Weapon(weapon) => {
                let has_its_part = pick.recipe(pack).and_then(|it| it.part).is_none_or(|part| self.has(part));
                has_its_part && build.has_room_for(pack, weapon) && can_mount(ship, &pack[weapon])
            }
            Pick::Upgrade(upgrade) => {
                let is_useful = pack[upgrade].needs.is_none_or(|stat| build.ratings()[stat] > 0.0);
                is_useful && !pick.ties(pack).starves_in(build.ties) && build.level(pick) < pick.levels(pack)
            }
            Pick::Repair => true,
        }
    }

    /// How often a pick comes up, against one that the ship has nothing to do with.
    pub(super) fn weight(self, pick: Pick) -> f32 {
        let (Self { pack, build, .. }, rules) = (self, &self.pack.cards);
        let kin =
            build.standings(pack, pick).iter().map(|standing| standing.before.min(6)).max().unwrap_or(0);
        let ties = pick.ties(pack);
        let is_linked = ties.feed(build.ties).or(build.ties.feed(ties)).is_some();
        let lean = (1.0 + rules.tag_lean * kin as f32) * if is_linked { rules.link_weight } else { 1.0 };
        lean * match (pick, build.level(pick)) {
            (Pick::Weapon(weapon), 0) if pack[weapon].is_fusion() => rules.fusion_weight,
            (_, 0) if self.partner(pick).is_some() => rules.partner_weight,
            (Pick::Upgrade(id), _) if pack[id].helps_to_ram && build.is_too_slow_to_ram() => {
                rules.needed_weight
            }
            (_, 0) => 1.0,
            (Pick::Weapon(_), level) => rules.owned_weight + 2.0 * f32::from(level),
            _ => rules.owned_weight,
        }
    }

    fn has(self, part: Id<ShipPart>) -> bool {
        self.ship.chassis().is_some_and(|rig| rig.parts().any(|held| held.cell.part.id == part))
    }

    /// The name of something that the ship has and a pick fuses with.
    fn partner(self, pick: Pick) -> Option<&'a str> {
        self.pack.all().find_map(|fusion| {
            let recipe = Pick::Weapon(fusion).recipe(self.pack).filter(|recipe| recipe.takes(pick))?;
            match recipe.cards().find(|&other| other != pick) {
                Some(other) => (self.build.level(other) > 0).then(|| other.name(self.pack)),
                None => recipe.part.filter(|&part| self.has(part)).map(|part| &*self.pack[part].name),
            }
        })
    }

    pub fn card(self, pick: Pick) -> Card {
        let (owned, levels) = (self.build.level(pick), pick.levels(self.pack));
        let level = levels.min(owned + 1);
        let changes = match pick {
            Pick::Weapon(weapon) => self.weapon_changes(&self.pack[weapon], owned, level),
            Pick::Upgrade(upgrade) => self.upgrade_changes(upgrade, owned, level),
            Pick::Repair => {
                let (hp, most) = (self.ship.hp(), self.ship.stats().hp);
                vec![Change::of(Stat::Hull, hp, most.min(hp + most * self.pack.cards.repair))]
            }
        };
        let Self { pack, build, .. } = self;
        let (title, text) = (pick.name(pack).into(), pick.text_at(pack, [owned, level]));
        let (fuses_with, tags) = (self.partner(pick).map(String::from), build.standings(pack, pick));
        let feeds = build.cards().filter(|&held| pick.feeds(pack, held).is_some()).collect();
        let fed_by = build.cards().filter(|held| held.feeds(pack, pick).is_some()).collect();
        Card { pick, title, text, level, levels, changes, fuses_with, tags, feeds, fed_by }
    }

    fn weapon_changes(self, weapon: &Weapon, owned: u8, level: u8) -> Vec<Change> {
        let mut before = if owned > 0 { self.figures(weapon, owned) } else { Vec::new() }.into_iter();
        let changes = self.figures(weapon, level).into_iter().map(|(label, after)| Change {
            label: label.into(),
            before: before.next().map(|(_, before)| before),
            after,
        });
        changes.filter(|change| change.before.as_ref() != Some(&change.after)).take(3).collect()
    }

    /// The figures that a card can show for a weapon, most telling first.
    fn figures(self, weapon: &Weapon, level: u8) -> Vec<(&str, String)> {
        let (power, pulses) = (self.build.ratings().power(weapon, level), weapon.pattern.pulses());
        let (label, damage) =
            if pulses { ("Damage a second", power.damage / power.reload) } else { ("Damage", power.damage) };
        let mut figures = vec![(label, Unit::Plain.show(damage))];
        figures.extend(weapon.several.as_deref().map(|label| (label, power.count.to_string())));
        if !pulses && !weapon.pattern.only_touches() {
            figures.push(("Reload", Unit::Seconds.show(power.reload)));
        }
        figures.push(("Reach", Unit::Plain.show(power.reach)));
        figures
    }

    fn upgrade_changes(self, id: Id<Upgrade>, owned: u8, level: u8) -> Vec<Change> {
        let (upgrade, mut next) = (&self.pack[id], self.build.clone());
        next.set_upgrade(self.pack, id, level);
        let is_changed =
            |stat: &&Stat| upgrade.add.0.iter().chain(&upgrade.scale.0).any(|row| row.0 == **stat);
        // A text with figures of its own has said all that there is to a rule, or to a card of one level.
        let is_plain = !upgrade.text.contains('{');
        let stats = Stat::ALL.iter().filter(is_changed).filter(|_| is_plain || upgrade.levels > 1);
        let stats = stats.map(|&stat| Change::of(stat, self.build.ratings()[stat], next.ratings()[stat]));
        let rules = upgrade.rules.iter().filter(|_| is_plain);
        let rules = rules.filter_map(|rule| rule.figure()).map(|(label, unit, amount)| Change {
            label: label.into(),
            before: Some(unit.show(if owned > 0 { amount.at(owned) } else { 0.0 })),
            after: unit.show(amount.at(level)),
        });
        stats.chain(rules).take(3).collect()
    }
}
