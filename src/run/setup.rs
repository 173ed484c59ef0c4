//! How a run starts, and how that is written down.

use serde_json::Value;

use crate::modes::{Mode, expedition, landing, race};
use crate::pack::SharedPack;
use crate::spec::read_exactly;

/// Everything but the seed that decides how a run starts.
#[derive(Clone, Debug, PartialEq)]
pub enum Setup {
    Expedition(Box<expedition::Setup>),
    Race(race::Setup),
    Landing(landing::Setup),
}

impl Setup {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Expedition(_) => Mode::Expedition,
            Self::Race(_) => Mode::Race,
            Self::Landing(_) => Mode::Landing,
        }
    }

    pub fn pack(&self) -> &SharedPack {
        match self {
            Self::Expedition(setup) => &setup.pack,
            Self::Race(setup) => &setup.pack,
            Self::Landing(setup) => &setup.pack,
        }
    }

    /// The craft's id. Saucers have none.
    pub fn ship(&self) -> &str {
        match self {
            Self::Expedition(setup) => setup.craft.id(),
            Self::Race(_) => "",
            Self::Landing(setup) => &setup.ship,
        }
    }

    /// The id of the track or site. An Expedition has none.
    pub fn level(&self) -> &str {
        match self {
            Self::Expedition(_) => "",
            Self::Race(setup) => setup.level(),
            Self::Landing(setup) => &setup.site,
        }
    }

    /// Whether the player flies alone on a fixed course, so that a ghost makes a fair rival.
    pub fn has_ghosts(&self) -> bool {
        match self {
            Self::Expedition(_) => false,
            Self::Race(setup) => setup.is_time_trial(),
            Self::Landing(setup) => !setup.short && setup.site != landing::LESSON.id,
        }
    }

    /// The same setup from its start, without a suspended run's progress.
    #[must_use]
    pub fn afresh(mut self) -> Self {
        if let Self::Expedition(setup) = &mut self {
            setup.resume = None;
        }
        self
    }

    pub fn to_json(&self) -> Value {
        // Going through text keeps each f32 in its shortest form: 0.16, not 0.1599999964237213.
        let text = match self {
            Self::Expedition(setup) => serde_json::to_string(setup.as_ref()),
            Self::Race(setup) => serde_json::to_string(setup),
            Self::Landing(setup) => serde_json::to_string(setup),
        };
        text.and_then(|text| serde_json::from_str(&text)).unwrap_or_default()
    }

    pub fn from_json(mode: &str, json: Value) -> Result<Self, String> {
        match Mode::named(mode)? {
            Mode::Expedition => read_exactly(json).map(|setup| Self::Expedition(Box::new(setup))),
            Mode::Race => read_exactly(json).map(Self::Race),
            Mode::Landing => read_exactly(json).map(Self::Landing),
        }
    }
}

impl From<expedition::Setup> for Setup {
    fn from(setup: expedition::Setup) -> Self {
        Self::Expedition(Box::new(setup))
    }
}
