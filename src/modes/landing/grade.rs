//! How a landing is judged. Only what can be measured counts: there are no points for style.

use crate::math::progress;
use crate::pack::Par;

/// Time and fuel earn nothing at this many times par.
const SLOWEST: f32 = 2.2;
/// They earn everything at this share of par, so that beating par still pays.
const FASTEST: f32 = 0.8;
/// Points out of 10,000, before the pad's worth, that each grade needs.
const GRADES: [(Grade, u32); 4] = [(Grade::S, 9000), (Grade::A, 7800), (Grade::B, 6200), (Grade::C, 4200)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    D,
    C,
    B,
    A,
    S,
}

impl Grade {
    /// From 0 for a D to 1 for an S.
    pub fn merit(self) -> f32 {
        f32::from(self as u8) / f32::from(Self::S as u8)
    }

    pub fn letter(self) -> &'static str {
        ["D", "C", "B", "A", "S"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn name(self) -> &'static str {
        ["Bronze", "Silver", "Gold"][self as usize]
    }

    /// The score that earns it.
    pub fn score(self) -> u32 {
        [4000, 7000, 9000][self as usize]
    }

    pub fn for_score(score: u32) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| score >= medal.score())
    }
}

/// What was measured of a landing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    /// The hardest touch of the last touchdown and its bounces, in m/s.
    pub sink: f32,
    /// The steepest of the same, in degrees.
    pub tilt: f32,
    /// From the middle of the pad at rest, in metres.
    pub off_centre: f32,
    pub seconds: f32,
    /// Impulse over the ship's mass, in m/s.
    pub fuel: f32,
}

/// One line of the report card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub name: &'static str,
    pub value: f32,
    pub unit: &'static str,
    pub points: u32,
    pub out_of: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card {
    pub marks: [Mark; 5],
    /// The pad's multiplier.
    pub worth: f32,
}

impl Card {
    pub fn new(arrival: Arrival, par: &Par, pad_width: f32, worth: f32) -> Self {
        let mark = |name, value, unit, (worst, best): (f32, f32), out_of: u32| Mark {
            name,
            value,
            unit,
            points: (progress(worst, best, value) * out_of as f32).round() as u32,
            out_of,
        };
        let of_tank = |fuel: f32| 100.0 * fuel / par.tank();
        let marks = [
            mark("Sink rate", arrival.sink, "m/s", (5.0, 1.2), 2000),
            mark("Tilt", arrival.tilt, "°", (18.0, 2.0), 1000),
            mark("Centring", arrival.off_centre, "m", (pad_width / 2.0, 1.5), 2000),
            mark("Time", arrival.seconds, "s", (par.seconds * SLOWEST, par.seconds * FASTEST), 2500),
            mark(
                "Fuel",
                of_tank(arrival.fuel),
                "%",
                (of_tank(par.fuel * SLOWEST), of_tank(par.fuel * FASTEST)),
                2500,
            ),
        ];
        Self { marks, worth }
    }

    fn points(&self) -> u32 {
        self.marks.iter().map(|mark| mark.points).sum()
    }

    pub fn score(&self) -> u32 {
        (self.points() as f32 * self.worth).round() as u32
    }

    /// The grade is for the flying alone; a small pad raises only the score.
    pub fn grade(&self) -> Grade {
        GRADES.iter().find(|(_, needed)| self.points() >= *needed).map_or(Grade::D, |&(grade, _)| grade)
    }
}
