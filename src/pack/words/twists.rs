//! Twists, which change the rules of a run, and Overburn, which piles them up.

use super::{Art, Law, Rgb, Rule, Stat};
use crate::pack::declare::{Each, Table, entry, record};

entry! {
    /// A change to the rules: a curse in Overburn, part of a danger level, or the twist of a daily run.
    pub struct Twist in twists {
        /// Whether Overburn offers it.
        curse: bool;
        /// Whether it takes a turn as the twist of the day.
        daily: bool;
        /// What it adds to the ship's numbers.
        add: Table<Stat>, -100_000..=100_000;
        /// What it multiplies them by, after every addition.
        scale: Table<Stat>, 0..=100;
        /// The rules that it turns on.
        rules: Vec<Rule>;
        /// Physical rules that hold in every sector.
        laws: Each<Law>;
        /// Multiplies the size of enemies.
        size: f32 = 1.0, 0.5..=2;
        /// Multiplies their hit points.
        toughness: f32 = 1.0, 0.01..=100;
        /// Whether enemies drop repairs, and a boss's defeat mends the hull.
        repairs: bool = true;
        /// How many more goals it takes to open a lair.
        goals: u32, 0..=8;
        /// A sector's storm comes this many seconds sooner.
        storm_sooner: f32, 0..=3600;
        /// Multiplies the score.
        score: f32 = 1.0, 0..=10;
        /// What is drawn in its badge. If not given, what it does decides.
        art: Art;
        /// Its colour.
        color: Option<Rgb>;
    }
}

record! {
    /// Going round again after a win. Every sector then starts from the odds at the end of the deepest.
    pub struct OverburnRules {
        /// How many curses there are to choose from before each sector.
        choices: u32 = 3, 1..=3;
        /// What each sector multiplies the hit points of enemies and bosses by.
        toughness: f32 = 1.2, 1..=4;
        /// What each multiplies their damage by.
        ferocity: f32 = 1.2, 1..=4;
    }
}

impl Twist {
    /// Its text, with the numbers filled in.
    pub fn wording(&self) -> String {
        crate::pack::fill(&self.text, self, [1, 1])
    }
}
