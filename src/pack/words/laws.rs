//! The physical rules that hold throughout a sector.

use crate::pack::declare::{record, words};

words! {
    /// A physical rule of a sector. It needs Mach stages. A pull or a push grows with the ship's speed.
    pub enum Law {
        /// Rock bursts when it is rammed, at any Mach.
        Brittle(Brittle);
        /// Rock throws the ship off at full speed, and multiplies its boost by this for a moment.
        Springy(f32 = 1.35, 1..=3);
        /// The ship sees by its own heat. With none, it sees this share of the usual distance.
        Dark(f32 = 0.55, 0.2..=1);
        /// Bands of wind that blow opposite ways.
        Wind(Gale);
        /// Fronts of heat that sweep across the sector.
        Flares(Flares);
        /// Gravity wells, scattered between the places.
        Wells(Wells);
    }
}

record! {
    /// Rock that bursts.
    pub struct Brittle {
        /// The radius of the largest rock that does.
        radius: f32 = 80.0, 0..=150;
        /// The share of a Mach stage that each gives.
        pressure: f32 = 0.02, 0..=1;
        /// What its burst does to the enemies round it.
        damage: f32 = 40.0, 0..=100_000;
    }

    /// Bands of wind.
    pub struct Gale {
        /// The width of a band, in units.
        width: f32 = 1500.0, 300..=20_000;
        /// The share of the ship's speed that it adds each second.
        push: f32 = 0.35, 0..=3;
        /// What flying straight downwind multiplies the ship's boost by.
        boost: f32 = 1.4, 1..=3;
    }

    /// Fronts of heat.
    pub struct Flares {
        /// Seconds between two, for a ship that stands still.
        every: f32 = 9.0, 2..=600;
        /// Seconds that one takes to pass it.
        seconds: f32 = 0.9, 0.1..=60;
        /// The heat that one gives each second. It cannot burn the engine out.
        heat: f32 = 260.0, 0..=1000;
    }

    /// Gravity wells.
    pub struct Wells {
        /// The distance between two, in units. Each reaches a third as far.
        spacing: f32 = 2400.0, 900..=20_000;
        /// The share of the ship's speed that one adds each second, near its middle.
        pull: f32 = 1.5, 0..=5;
        /// What a pass through the inner half multiplies the ship's boost by.
        boost: f32 = 1.35, 1..=3;
    }
}
