//! What was flown and how it went, in terms that outlive any one version of the rules.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{RULES_VERSION, Run};
use crate::math::{Seconds, TICKS_PER_SECOND, Ticks};
use crate::modes::{Mode, Outcome, Report};
use crate::spec::json::quoted;

/// The longest run that can be recorded: two hours.
pub const MOST_TICKS: u32 = 2 * 3600 * TICKS_PER_SECOND;
const MOST_NAME_CHARS: usize = 64;
const TAKEN_OVER_AT: &str = "takenOverAt";
/// The figures that every release has reported, so that leaving one out is a claim too.
/// An older replay may lack any that came later.
const FIRST_FIGURES: &str =
    "sector time bosses shipLevel kills ramKills burnouts damage cause routes place trial fuelUsed grade";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub rules: u32,
    /// An id, since a later release's replay may be of a mode that this one lacks.
    pub mode: String,
    /// Empty where the mode has only one craft.
    pub ship: String,
    /// The track or site. Empty in an Expedition.
    pub level: String,
    #[serde(with = "digits")]
    pub seed: u64,
    pub outcome: Outcome,
    pub ticks: u32,
    pub score: u32,
    pub hash: String,
    /// The mode's own figures.
    pub report: Report,
}

impl Summary {
    pub fn of(run: &Run) -> Self {
        let setup = run.setup();
        Self {
            rules: setup.pack().rules_version(),
            mode: setup.mode().id().into(),
            ship: setup.ship().chars().filter(|letter| !letter.is_control()).take(MOST_NAME_CHARS).collect(),
            level: setup.level().into(),
            seed: run.seed(),
            outcome: run.outcome(),
            ticks: run.tick(),
            score: run.rules().score(),
            hash: format!("{:016x}", run.hash()),
            report: run.report(),
        }
    }

    pub fn known_mode(&self) -> Option<Mode> {
        Mode::named(&self.mode).ok()
    }

    /// Whether this release can play the rules that it was flown under.
    pub fn has_known_rules(&self) -> bool {
        (1..=RULES_VERSION).contains(&self.rules)
    }

    /// One of the mode's own figures.
    pub fn figure(&self, name: &str) -> Option<f64> {
        self.report.get(name).and_then(Value::as_f64)
    }

    /// The tick from which someone flew on from a replay.
    pub fn taken_over_at(&self) -> Option<u32> {
        self.figure(TAKEN_OVER_AT).map(|tick| tick as u32)
    }

    /// Says that it was taken over, once a tick has been flown since. The mark is a figure, so that it travels
    /// wherever the result does.
    #[must_use]
    pub fn taken_over(mut self, at: Option<u32>) -> Self {
        if let Some(at) = at.filter(|at| *at < self.ticks) {
            self.report.insert(TAKEN_OVER_AT.into(), at.into());
        }
        self
    }

    /// The time on the mode's own clock, or else the length of the recording.
    pub fn seconds(&self) -> Seconds {
        self.figure("time").map_or(Ticks(self.ticks).seconds(), Seconds)
    }

    /// Whether this is the better result: the faster finish in a race, the higher score elsewhere.
    pub fn beats(&self, other: &Self) -> bool {
        let won = |summary: &Self| summary.outcome == Outcome::Won;
        if self.known_mode() == Some(Mode::Race) {
            won(self) && (!won(other) || self.seconds() < other.seconds())
        } else {
            self.score > other.score
        }
    }

    /// The first thing that `stated` claims and this result does not bear out.
    pub fn refutes(&self, stated: &Self) -> Option<String> {
        let fields = [
            ("rules", self.rules == stated.rules),
            ("ship", self.ship == stated.ship),
            ("level", self.level == stated.level),
            ("outcome", self.outcome == stated.outcome),
            ("score", self.score == stated.score),
        ];
        let is_false = |name: &&str| !same(self.report.get(*name), stated.report.get(*name));
        let figure = stated.report.keys().map(String::as_str).chain(FIRST_FIGURES.split(' ')).find(is_false);
        fields.iter().find(|(_, holds)| !holds).map(|(name, _)| *name).or(figure).map(quoted)
    }

    /// Refuses what no run could have led to.
    pub fn check(&self) -> Result<(), String> {
        if self.ticks > MOST_TICKS {
            return Err(format!(
                "ticks: {} is more than the {MOST_TICKS} that a recording holds",
                self.ticks
            ));
        }
        let names =
            [("mode", &self.mode), ("ship", &self.ship), ("level", &self.level), ("hash", &self.hash)];
        let unfit = |name: &str| name.chars().count() > MOST_NAME_CHARS || name.contains(char::is_control);
        match names.iter().find(|(_, name)| unfit(name)) {
            Some((field, _)) => {
                Err(format!("{field}: a name is at most {MOST_NAME_CHARS} printable characters"))
            }
            None => Ok(()),
        }
    }
}

/// Equality that survives a tool that rewrites 61.0 as 61.
fn same(a: Option<&Value>, b: Option<&Value>) -> bool {
    a == b || a.and_then(Value::as_f64).is_some_and(|number| Some(number) == b.and_then(Value::as_f64))
}

/// A score with its thousands apart: `18,420`.
pub fn grouped(number: u32) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

/// A seed is written as a string, since JavaScript would round a number past 2⁵³.
pub(crate) mod digits {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&seed.to_string())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(|_| Error::custom("the seed is not a whole number"))
    }
}
