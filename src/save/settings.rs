//! The player's settings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Stored;

pub const SLOWEST_GAME_SPEED: f32 = 0.5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// Volumes and shake run from 0 to 1.
    pub music: f32,
    pub effects: f32,
    pub shake: f32,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    /// `None` follows the system.
    pub reduced_flashes: Option<bool>,
    pub high_contrast: bool,
    /// Slows the clock that feeds the simulation, never the rules.
    pub game_speed: f32,
    pub left_handed: bool,
    pub thrust_toggle: bool,
    pub haptics: bool,
    /// The mouse is a drag stick, like a thumb.
    pub mouse_stick: bool,
    /// Left and right turn the ship instead of naming a direction.
    pub turn_keys: bool,
    /// From an action's id to a physical key, for those that the player has changed.
    pub keys: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 0.9,
            effects: 0.9,
            shake: 1.0,
            reduced_motion: None,
            reduced_flashes: None,
            high_contrast: false,
            game_speed: 1.0,
            left_handed: false,
            thrust_toggle: false,
            haptics: true,
            mouse_stick: false,
            turn_keys: false,
            keys: BTreeMap::new(),
        }
    }
}

impl Stored for Settings {
    const KEY: &'static str = "settings";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        let ranged = [
            ("music", self.music, 0.0),
            ("effects", self.effects, 0.0),
            ("shake", self.shake, 0.0),
            ("gameSpeed", self.game_speed, SLOWEST_GAME_SPEED),
        ];
        match ranged.iter().find(|(_, value, least)| !(*least..=1.0).contains(value)) {
            Some((name, value, least)) => Err(format!("{name} is {value}, but must be from {least} to 1")),
            None => Ok(()),
        }
    }
}
