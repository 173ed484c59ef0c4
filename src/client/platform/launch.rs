//! What the game was started with: the page's address, or the command line.

use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Launch {
    pub mode: Option<String>,
    pub ship: Option<String>,
    pub level: Option<String>,
    pub seed: Option<u64>,
    pub bot: Option<String>,
    /// Whether the tuning overlay may be opened.
    pub debug: bool,
    /// How many enemies the benchmark scene holds.
    pub stress: Option<u32>,
    /// Hulls to fly instead of the built-in ones.
    pub ships: Option<TextFile>,
    /// Why the ships file could not be read as text.
    pub ships_problem: Option<String>,
    pub replay: Option<TextFile>,
    /// The address's fragment, without the `#`.
    pub share_code: Option<String>,
    /// Whether the page was reloaded or restored, rather than reached by a link.
    pub reloaded: bool,
    /// The system's preference.
    pub reduced_motion: bool,
    /// Whether the device's main pointer is a finger.
    pub touch_first: bool,
    /// What was wrong with the address, as sentences for the player.
    pub problems: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct TextFile {
    pub name: String,
    pub text: String,
}
