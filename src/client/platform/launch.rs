//! What the game was started with: the page's address, or the command line.

use ramjet::pack::SharedPack;
use ramjet::run::Request;
use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Launch {
    /// The rules of the run that it starts, if not the newest.
    #[serde(skip)]
    pub pack: Option<SharedPack>,
    /// The cards that it starts with, and their levels.
    #[serde(skip)]
    pub give: Vec<(String, u8)>,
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

impl Launch {
    /// The run that it asks for, if any. The Shipyard is a screen and not a kind of run.
    pub fn request(&self) -> Option<Request> {
        let Self { pack, give, mode, ship, level, bot, stress, seed, .. } = self.clone();
        let names_any = [&mode, &ship, &level, &bot].iter().any(|name| name.is_some());
        let asks = names_any || pack.is_some() || !give.is_empty() || stress.is_some() || seed.is_some();
        let mode = mode.filter(|mode| mode != "shipyard");
        asks.then_some(Request { pack, give, mode, ship, level, bot, stress, ..Request::default() })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct TextFile {
    pub name: String,
    pub text: String,
}
