//! Rules as data. The engine is a vocabulary, and a game is a pack that uses it.
//!
//! `words/` declares the vocabulary, with the means in `declare/`. The built-in packs are the JSON folders.

mod consistency;
pub mod declare;
mod load;
mod schema;
mod wording;
mod words;

use std::ops::Index;

pub use declare::{Amount, Entry, Id};
use declare::{Section, look_up, record};
pub use load::{FORMAT, MOST_STACKED, RULES_VERSION, SharedPack, VERSION};
pub use schema::schema;
pub use wording::fill;
pub use words::*;

record! {
    /// Everything that a game is made of.
    pub struct Pack {
        /// What replays call it: lower-case letters, digits and hyphens.
        id: String;
        /// What a player sees it called.
        name: String;
        /// What it is, in plain words.
        text: String;
        /// Rules that hold for every ship.
        rules: Vec<Rule>;
        /// The redline chain.
        chain: ChainRules;
        /// Pressure and the Mach stages.
        mach: MachRules;
        /// The motes. They need Mach stages.
        swarm: SwarmRules;
        /// The slam. It needs Mach stages.
        slam: SlamRules;
        /// Levels, and how cards are dealt.
        cards: CardRules;
        /// What kills leave behind.
        spoils: SpoilRules;
        /// When and where enemies appear.
        director: DirectorRules;
        /// The ships of parts that are met between places.
        raids: RaidRules;
        /// The course of a sector.
        voyage: VoyageRules;
        /// If given, only a ram finishes an elite, a tough enemy or a boss's phase.
        cracks: Option<CrackRules>;
        /// What every boss fight has in common.
        fights: FightRules;
        /// If given, the parts that a ram breaks off can be caught, on any craft.
        salvage: Option<SalvageRules>;
        /// The weapons that a built ship starts with.
        built_ships: BuiltShipRules;
        /// The test range and the benchmark.
        range: RangeRules;
        /// What weapons, rules and enemies launch.
        projectiles: Section<Projectile>;
        /// What fires by itself from one of the ship's slots.
        weapons: Section<Weapon>;
        /// What two full weapons make.
        fusions: Section<Weapon>;
        /// The lasting improvements that cards offer.
        upgrades: Section<Upgrade>;
        /// What is fitted between runs.
        mods: Section<Mod>;
        /// What the ship fights.
        enemies: Section<EnemyKind>;
        /// What can be rammed but is no enemy of its own: mines, targets and the bodies of bosses.
        props: Section<EnemyKind>;
        /// The designs of corsairs, haulers and hulks.
        vessels: Section<VesselKind>;
        /// What elites take one of.
        quirks: Section<Quirk>;
        /// The attacks that bosses choose from.
        moves: Section<Move>;
        /// What waits at the end of a sector.
        bosses: Section<BossKind>;
        /// The shapes that enemies wait in.
        formations: Section<Formation>;
        /// What a sector's map is made of.
        places: Section<PlaceKind>;
        /// The stretches of a run, in order but for those that give a `depth`.
        sectors: Section<Sector>;
        /// The levels of difficulty, from the lowest.
        dangers: Section<Danger>;
        /// Changes to the rules, for curses, dangers and daily runs.
        twists: Section<Twist>;
        /// If given, a run may go on past its win.
        overburn: Option<OverburnRules>;
        /// What ships are built from.
        parts: Section<ShipPart>;
        /// The hulls that it adds to those of ships.json, or changes.
        hulls: Hulls;
        /// Where saucers race.
        tracks: Section<Track>;
        /// Where landers land.
        sites: Section<Site>;
        /// The badges and colours of cards.
        tags: Section<Tag>;
        /// What holding several cards of one tag earns.
        bonuses: Section<Bonus>;
        /// The hulls that are locked at first.
        hull_goals: Section<HullGoal>;
        /// The cards that are locked at first, in sets.
        bundles: Section<Bundle>;
    }
}

impl Pack {
    /// Every entry of a kind, in order.
    pub fn all<T: Entry>(&self) -> impl Iterator<Item = Id<T>> + Clone + use<T> {
        let [first, second] = T::lists(self).map(<[T]>::len);
        (0..first).map(|index| Id::new(0, index)).chain((0..second).map(|index| Id::new(1, index)))
    }

    /// The entry with exactly this id.
    pub fn find<T: Entry>(&self, id: &str) -> Option<Id<T>> {
        self.all::<T>().find(|&entry| self[entry].id() == id)
    }

    /// The entry that someone typed the id of, or a message that suggests the nearest.
    pub fn look_up<T: Entry>(&self, id: &str) -> Result<Id<T>, String> {
        let known: Vec<&str> = self.all::<T>().map(|entry| self[entry].id()).collect();
        let place = look_up(id, &known, &format!("the {}", T::SECTIONS[0]))?;
        Ok(self.all().nth(place).unwrap_or(Id::PLAIN))
    }

    /// An entry's place in [`Self::all`]. The plain entry comes after the last.
    #[inline]
    pub fn ordinal<T: Entry>(&self, id: Id<T>) -> usize {
        let [first, second] = T::lists(self).map(<[T]>::len);
        match id.place() {
            (0, index) => index,
            (_, index) => first + index.min(second),
        }
    }

    /// How many values [`Self::ordinal`] can give for a kind.
    pub fn ordinals<T: Entry>(&self) -> usize {
        self.ordinal(Id::<T>::PLAIN) + 1
    }
}

impl<T: Entry> Index<Id<T>> for Pack {
    type Output = T;

    #[inline]
    fn index(&self, id: Id<T>) -> &T {
        let (list, index) = id.place();
        T::lists(self)[list].get(index).unwrap_or_else(|| T::plain())
    }
}
