//! Refit: a fixed number of points, shared between a saucer's four systems.

use serde::{Deserialize, Serialize};

use super::{Field, Purchase};

// Each table has one entry for 0 to `Refit::MOST` points; the stock saucer's is the middle one.
/// The energy that one charge costs.
const PRICE: [f32; 5] = [1.5, 1.25, 1.0, 0.75, 0.5];
const BATTERY_CAPACITY: [f32; 5] = [2.0, 3.0, 4.0, 5.0, 6.0];
/// The share of unspent energy that is stored.
const BATTERY_YIELD: [f32; 5] = [0.3, 0.4, 0.5, 0.65, 0.8];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Spring,
    Anchor,
    Initiative,
    Battery,
}

impl System {
    pub const ALL: [Self; 4] = [Self::Spring, Self::Anchor, Self::Initiative, Self::Battery];
}

/// The points in each system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refit {
    pub spring: u8,
    pub anchor: u8,
    pub initiative: u8,
    pub battery: u8,
}

impl Default for Refit {
    fn default() -> Self {
        Self::STOCK
    }
}

impl Refit {
    pub const STOCK: Self = Self { spring: 2, anchor: 2, initiative: 2, battery: 2 };
    /// The most points that one system takes.
    pub const MOST: u8 = 4;
    pub const BUDGET: u32 = 8;

    pub fn check(self) -> Result<(), String> {
        if let Some(system) = System::ALL.into_iter().find(|&system| self.points(system) > Self::MOST) {
            let name = format!("{system:?}").to_lowercase();
            return Err(format!(
                "refit: {name} has {} points; the most is {}",
                self.points(system),
                Self::MOST
            ));
        }
        if self.spent() > Self::BUDGET {
            return Err(format!(
                "refit: {} points are fitted; there are only {}",
                self.spent(),
                Self::BUDGET
            ));
        }
        Ok(())
    }

    pub fn points(mut self, system: System) -> u8 {
        *self.points_mut(system)
    }

    /// The points that are in no system.
    pub fn spare(self) -> u32 {
        Self::BUDGET.saturating_sub(self.spent())
    }

    /// This refit with `change` more points in `system`, if the limits allow it.
    pub fn adjusted(mut self, system: System, change: i8) -> Option<Self> {
        *self.points_mut(system) = self.points(system).checked_add_signed(change)?;
        (self.points(system) <= Self::MOST && self.spent() <= Self::BUDGET).then_some(self)
    }

    pub fn price(self, purchase: Purchase) -> f32 {
        PRICE[usize::from(match purchase {
            Purchase::Field(Field::Spring) => self.spring,
            Purchase::Field(Field::Anchor) => self.anchor,
            Purchase::Initiative(_) => self.initiative,
        })]
    }

    pub fn battery_capacity(self) -> f32 {
        BATTERY_CAPACITY[usize::from(self.battery)]
    }

    pub fn battery_yield(self) -> f32 {
        BATTERY_YIELD[usize::from(self.battery)]
    }

    fn spent(self) -> u32 {
        System::ALL.into_iter().map(|system| u32::from(self.points(system))).sum()
    }

    fn points_mut(&mut self, system: System) -> &mut u8 {
        match system {
            System::Spring => &mut self.spring,
            System::Anchor => &mut self.anchor,
            System::Initiative => &mut self.initiative,
            System::Battery => &mut self.battery,
        }
    }
}
