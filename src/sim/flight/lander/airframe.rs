//! The ships that can land, and the figures that make each fly as it does.

/// A lander's fixed figures. Areas are effective ones: force = density × speed² × area.
#[derive(Debug, PartialEq)]
pub struct Airframe {
    pub id: &'static str,
    pub name: &'static str,
    pub description: &'static str,
    /// kg.
    pub mass: f32,
    /// Nose to tail, in metres. Every other dimension is a share of it.
    pub length: f32,
    /// N, forward.
    pub main_thrust: f32,
    /// N, upward.
    pub lift_thrust: f32,
    /// N, along either hull axis.
    pub strafe_thrust: f32,
    /// The most that its torque can do, in rad/s².
    pub agility: f32,
    /// rad/s at full stick in manual.
    pub pitch_rate: f32,
    /// m².
    pub wing_area: f32,
    /// m².
    pub front_area: f32,
    /// m².
    pub side_area: f32,
    /// m².
    pub belly_area: f32,
    /// The hardest touchdown that the skids survive, in m/s.
    pub skid_limit: f32,
}

/// The first is the stock ship.
pub const AIRFRAMES: [Airframe; 2] = [
    Airframe {
        id: "transport",
        name: "Pelican",
        description: "Heavy, steady transport",
        mass: 24_000.0,
        length: 18.0,
        main_thrust: 400_000.0,
        lift_thrust: 400_000.0,
        strafe_thrust: 72_000.0,
        agility: 4.0,
        pitch_rate: 0.7,
        wing_area: 110.0,
        front_area: 11.0,
        side_area: 30.0,
        belly_area: 45.0,
        skid_limit: 7.0,
    },
    Airframe {
        id: "shuttle",
        name: "Swift",
        description: "Light, quick, frail shuttle",
        mass: 7_000.0,
        length: 12.0,
        main_thrust: 150_000.0,
        lift_thrust: 125_000.0,
        strafe_thrust: 23_000.0,
        agility: 7.0,
        pitch_rate: 1.1,
        wing_area: 36.0,
        front_area: 2.8,
        side_area: 11.0,
        belly_area: 17.0,
        skid_limit: 5.0,
    },
];

impl Airframe {
    pub fn find(id: &str) -> Option<&'static Self> {
        AIRFRAMES.iter().find(|airframe| airframe.id == id)
    }

    /// From the centre of mass down to the soles of the skids, in metres.
    pub fn stance(&self) -> f32 {
        self.length * 0.15
    }

    /// From the middle of the skids to either end, in metres. Over twice the stance, so that hard grip
    /// stops the ship without tipping it.
    pub fn skid_reach(&self) -> f32 {
        self.length * 0.32
    }

    /// kg·m².
    pub fn inertia(&self) -> f32 {
        self.mass * self.length * self.length / 20.0
    }
}
