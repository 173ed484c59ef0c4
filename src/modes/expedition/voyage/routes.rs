//! The ways from one sector to the next, and what each earns.

use serde::{Deserialize, Serialize};

/// A landing graded this well earns a second card.
pub const FINE_LANDING: f32 = 0.75;

/// A way from one sector to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Route {
    Race,
    Landing,
    Straight,
}

impl Route {
    /// In the order that [`Choice::Take`](crate::input::Choice::Take) counts them.
    pub const ALL: [Self; 3] = [Self::Race, Self::Landing, Self::Straight];

    pub fn name(self) -> &'static str {
        ["Race", "Landing", "Straight on"][self as usize]
    }

    /// What it can earn, in a few words.
    pub fn prize(self) -> &'static str {
        ["1 to 3 cards", "repair, cards", "no detour"][self as usize]
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::Race => {
                "A short saucer race. Win three cards for first, two for the podium, one for finishing."
            }
            Self::Landing => "Set down at a depot for full repairs and a card. A fine landing earns two.",
            Self::Straight => "No detour and no prize. Into the next sector at once.",
        }
    }
}

/// A race or a landing that the Expedition is waiting on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChosenRoute {
    pub route: Route,
    /// The sector that was just cleared, from 0.
    pub sector: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RouteResult {
    /// The place from 1, or `None` for not finishing.
    Race { place: Option<u32> },
    /// The grade from 0 to 1, or `None` for not landing.
    Landing { grade: Option<f32> },
}

impl RouteResult {
    /// How many cards it earns.
    pub fn cards(self) -> usize {
        match self {
            Self::Race { place: Some(1) } => 3,
            Self::Race { place: Some(2 | 3) } => 2,
            Self::Landing { grade: Some(grade) } if grade >= FINE_LANDING => 2,
            Self::Race { place: Some(_) } | Self::Landing { grade: Some(_) } => 1,
            Self::Race { place: None } | Self::Landing { grade: None } => 0,
        }
    }
}
