//! The swarm, the Mach stages and the slam.

use crate::pack::declare::record;

record! {
    /// Pressure, and the stages that it lifts the ship through.
    pub struct MachRules {
        /// From Mach 1 up. With none, there is no Mach, no swarm and no slam.
        stages: Vec<MachStage>;
        /// The highest stage at the start of a run. Each boss raises it by one.
        ceiling: u32 = 3, 1..=8;
        /// No camera shows anything this far from the ship at a boost of 1, in units. It grows with the boost's root.
        sight: f32 = 900.0, 700..=1400;
        /// The share of a stage that a ram adds.
        ram_pressure: f32 = 0.015, 0..=1;
        /// The heat that a ram adds.
        ram_heat: f32 = 2.0, 0..=100;
        /// The sine of the steepest angle at which rock deflects the ship. A squarer hit stops it, and costs a stage.
        glance: f32 = 0.8, 0..=1;
        /// The most seconds for which cards wait for a clear way ahead. A slam is waited for twice as long.
        card_patience: f32 = 3.5, 0..=60;
    } checked by MachRules::check;

    /// One Mach stage.
    pub struct MachStage {
        /// Multiplies the flight rules' boost.
        boost: f32 = 1.0, 0.5..=6;
        /// How many swallowed motes fill it.
        motes: f32 = 400.0, 1..=1_000_000;
        /// The share of it that leaks away in a second.
        leak: f32 = 0.06, 0..=10;
        /// How far the bow wave reaches to each side of the ship, in units.
        mouth: f32 = 26.0, 0..=300;
        /// Enemies up to this radius do not slow the ship.
        ploughs: f32, 0..=1000;
        /// The bow wave rams those too, out to this share of its width.
        sweeps: f32, 0..=1;
        /// Rocks up to this radius shatter.
        shatters: f32, 0..=150;
        /// Whether armour gives way to a ram.
        breaks_armour: bool;
    }

    /// The motes: fuel to a fast ship, and death to one that lingers.
    pub struct SwarmRules {
        /// How fast a river flows, in units/s.
        flow: f32 = 50.0, 0..=400;
        /// How many stray shoals of 32 motes there are in each 600 × 600 units.
        strays: f32 = 2.2, 0..=4;
        /// The seconds in which a grazed shoal grows one mote back.
        regrowth: f32 = 1.0, 0..=600;
        /// The bow wave swallows motes above this share of the craft's top speed at Mach 1.
        scoop_speed: f32 = 0.4, 0..=1;
        /// A craft whose top speed is under this meets fewer motes, so each counts for more, up to four times.
        usual_speed: f32 = 290.0, 0..=5000;
        /// The heat that comes with swallowing a whole stage's motes.
        heat: f32 = 45.0, 0..=1000;
        /// The seconds below the scooping speed after which motes settle on the hull.
        grace: f32 = 1.5, 0.1..=600;
        /// The damage that they do there in a second.
        gnaw: f32 = 16.0, 0..=1000;
    }

    /// The dash that letting go in the redline fires. A pair is from the foot of the redline, and from the window.
    pub struct SlamRules {
        /// The window is the last so many seconds before a burnout.
        window: f32 = 1.2, 0.6..=10;
        /// The dash's speed, as a multiple of the stage's top speed.
        speed: [f32; 2] = [1.4, 1.9], 1..=3;
        /// How long it lasts, in seconds.
        seconds: [f32; 2] = [0.25, 0.45], 0.05..=2;
        /// Multiplies the damage of a ram made in it.
        damage: [f32; 2] = [1.0, 1.5], 0..=100;
        /// What each step of the chain adds to that.
        chain_damage: f32 = 0.1, 0..=10;
        /// The share of that damage that its bow wave deals to what the hull misses.
        wave: f32 = 0.5, 0..=1;
        /// The heat that is left after it.
        heat_left: f32 = 20.0, 0..=90;
        /// Rocks up to this radius shatter in its way, at any stage.
        shatters: f32 = 55.0, 0..=150;
    }
}

impl MachRules {
    fn check(&self) -> Result<(), String> {
        const MOST_STAGES: usize = 8;
        match self.stages.len() {
            ..=MOST_STAGES => Ok(()),
            count => {
                Err(format!("field \"stages\": there are {count}, and at most {MOST_STAGES} fit the gauge"))
            }
        }
    }
}
