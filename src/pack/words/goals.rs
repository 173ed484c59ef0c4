//! Goals: what a player must do before something can be used.

use super::{Upgrade, Weapon};
use crate::pack::Id;
use crate::pack::declare::{Data, Form, Names, Range, Within, entry, record, words};
use crate::spec::json::Json;

entry! {
    /// Locks the hull that has this id.
    pub struct HullGoal in hull_goals {
        /// What unlocks it.
        unlock: Unlock;
    }

    /// Cards that join the deck together. One that the first release dealt freely stays open to a career from then.
    pub struct Bundle in bundles {
        /// The upgrades that it holds.
        upgrades: Vec<Id<Upgrade>>;
        /// The weapons that it holds.
        weapons: Vec<Id<Weapon>>;
        /// What unlocks them.
        unlock: Unlock;
    }
}

record! {
    /// A record to reach.
    pub struct Goal {
        /// Which of the player's records counts.
        record: Tally;
        /// How much of it is needed.
        needs: u32 = 1, 1..=10_000_000;
        /// The goal in a player's words. If not given, it is made from the record.
        text: String;
        /// Its place in the list of goals, where the lowest comes first.
        order: f32 = 1000.0, 0..=1000;
    }
}

words! {
    /// One of a player's records.
    pub enum Tally: Copy {
        /// Expeditions flown.
        Runs;
        /// Expeditions won.
        Wins;
        /// Enemies destroyed.
        Kills;
        /// Rams.
        Rams;
        /// T-bones.
        Tbones;
        /// Burnouts.
        Burnouts;
        /// Shooting stars caught.
        Stars;
        /// Elites destroyed.
        Elites;
        /// Fusions made.
        Fusions;
        /// Races finished.
        Races;
        /// Races won.
        RaceWins;
        /// Landings made.
        Landings;
        /// Fine landings made.
        FineLandings;
        /// Best score.
        BestScore;
        /// Highest level.
        BestLevel;
        /// Longest chain.
        BestChain;
        /// Longest streak of rams.
        BestStreak;
        /// Bosses beaten in one run.
        MostBosses;
        /// Top speed.
        TopSpeed;
        /// Slams.
        Slams;
        /// Slams from the window.
        PerfectSlams;
        /// Goals done in sectors.
        Goals;
        /// Bosses beaten.
        Bosses;
        /// Sectors cleared in one Overburn.
        Overburn;
    }
}

impl Goal {
    /// Its text, or failing that one that says the same as its numbers.
    pub fn wording(&self) -> String {
        if !self.text.is_empty() {
            return self.text.clone();
        }
        let what = match self.record {
            Tally::Runs => "Expeditions flown",
            Tally::Wins => "Expeditions won",
            Tally::Kills => "Enemies destroyed",
            Tally::Rams => "Rams",
            Tally::Tbones => "T-bones",
            Tally::Burnouts => "Burnouts",
            Tally::Stars => "Shooting stars caught",
            Tally::Elites => "Elites destroyed",
            Tally::Fusions => "Fusions made",
            Tally::Races => "Races finished",
            Tally::RaceWins => "Races won",
            Tally::Landings => "Landings made",
            Tally::FineLandings => "Fine landings made",
            Tally::BestScore => "Best score",
            Tally::BestLevel => "Highest level",
            Tally::BestChain => "Longest chain",
            Tally::BestStreak => "Longest streak of rams",
            Tally::MostBosses => "Bosses beaten in one run",
            Tally::TopSpeed => "Top speed",
            Tally::Slams => "Slams",
            Tally::PerfectSlams => "Perfect slams",
            Tally::Goals => "Goals done",
            Tally::Bosses => "Bosses beaten",
            Tally::Overburn => "Sectors cleared in one Overburn",
        };
        format!("{what}: reach {}", self.needs)
    }
}

/// An entry's goal, if it has one. It is the entry's own: one made `like` it starts with none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unlock(pub Option<Goal>);

impl Data for Unlock {
    fn read(&mut self, json: &Json, within: Within) -> Result<(), String> {
        self.0.read(json, within)
    }

    fn write(&self, names: &Names) -> Json {
        self.0.write(names)
    }

    fn form(&self, range: Range) -> Form {
        self.0.form(range)
    }

    fn disown(&mut self) {
        self.0 = None;
    }
}
