//! A run's result in the player's words. Ids that this version does not know are shown as they are.

use ramjet::modes::{Mode, Outcome, landing, race};
use ramjet::pack::Pack;
use ramjet::replay::Challenge;
use ramjet::replay::daily::Day;
use ramjet::run::{Summary, grouped};
use ramjet::sim::flight::lander::Airframe;

use crate::client::draw::art::Art;
use crate::client::draw::color::{HEAT, PLAYER, SCRAP};
use crate::client::draw::{Color, icons};
use crate::client::platform;

pub struct Wording {
    pub icon: Art<'static>,
    pub color: Color,
    /// The track, the site, or just "Expedition".
    pub title: String,
    /// The craft and how the run ended.
    pub detail: String,
    /// The figure to beat, and what it measures.
    pub figure: String,
    pub unit: &'static str,
}

impl Wording {
    pub fn of(result: &Summary) -> Self {
        Self::under(Pack::core(), result)
    }

    /// A player's track or site has its name only in the pack that the run carries.
    pub fn of_challenge(challenge: &Challenge) -> Self {
        let setup = challenge.setup().ok().filter(|setup| setup.pack().carried_text().is_some());
        Self::under(setup.as_ref().map_or(Pack::core(), |setup| setup.pack()), &challenge.summary)
    }

    fn under(pack: &Pack, result: &Summary) -> Self {
        let (icon, color, title, ending) = match result.known_mode() {
            Some(Mode::Race) => {
                let name = race::find_track(pack, &result.level).ok().map(|track| track.name.as_str());
                (icons::FLAG, HEAT, name.unwrap_or(&result.level), race_ending(result))
            }
            Some(Mode::Landing) => {
                let name = landing::find_site(pack, &result.level).map(|site| site.name.as_str());
                (icons::PAD, SCRAP, name.unwrap_or(&result.level), landing_ending(result))
            }
            Some(Mode::Expedition) | None => {
                (icons::SHIP, PLAYER, result.mode.as_str(), expedition_ending(result))
            }
        };
        let lander = Airframe::find(&result.ship).filter(|_| result.known_mode() == Some(Mode::Landing));
        let ship = lander.map_or(result.ship.as_str(), |lander| lander.name);
        let craft = capitalised(if ship.is_empty() { "saucer" } else { ship });
        let (figure, unit) = match (result.known_mode(), result.outcome) {
            (Some(Mode::Race), Outcome::Won) => (result.seconds().stopwatch(), "time"),
            (Some(Mode::Race), _) => (result.seconds().clock(), "time"),
            _ => (grouped(result.score), "score"),
        };
        let title = capitalised(title) + if result.taken_over_at().is_some() { ", taken over" } else { "" };
        Self { icon, color, title, detail: format!("{craft} · {ending}"), figure, unit }
    }
}

/// The name of a run's replay or clip, without its ending.
pub fn file_stem(result: &Summary) -> String {
    // A received replay's names are anyone's text, and this one goes to a file system.
    let name = format!("ramjet-{}-{}-{:.6}", result.mode, Day(platform::utc_day()), result.hash);
    name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-")
}

fn race_ending(result: &Summary) -> String {
    match (result.outcome, result.figure("place").unwrap_or(0.0) as u32) {
        (Outcome::Won, _) if result.report.contains_key("trial") => "time trial".into(),
        (Outcome::Won, 1) => "1st".into(),
        (Outcome::Won, 2) => "2nd".into(),
        (Outcome::Won, 3) => "3rd".into(),
        (Outcome::Won, place) => format!("{place}th"),
        _ => "did not finish".into(),
    }
}

fn landing_ending(result: &Summary) -> String {
    match (result.outcome, result.report.get("grade").and_then(|grade| grade.as_str())) {
        (Outcome::Won, Some(grade)) => format!("grade {grade:.2}"),
        (Outcome::Won, None) => "landed".into(),
        _ => "did not land".into(),
    }
}

fn expedition_ending(result: &Summary) -> String {
    let ending = match result.outcome {
        Outcome::Won => "won in",
        Outcome::Lost => "lasted",
        Outcome::Unfinished => "left at",
    };
    let sector = result.figure("sector").filter(|_| result.outcome != Outcome::Won);
    let sector = sector.map_or(String::new(), |sector| format!(", in sector {}", sector as u32));
    format!("{ending} {}{sector}", result.seconds().clock())
}

fn capitalised(name: &str) -> String {
    let mut name = name.to_owned();
    if let Some(first) = name.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    name
}
