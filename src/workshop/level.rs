//! A track or a site as its editor holds it. It is stored as a pack, even while it cannot be flown.

use super::{Leaflet, Stroke, site, tidy_name, track};
use crate::math::{Random, Seconds, Vec2};
use crate::modes::{Mode, landing, race};
use crate::pack::declare::{Data, Names, Range, Within};
use crate::pack::{FORMAT, SharedPack, Site, Track, VERSION};
use crate::run::Setup;
use crate::spec::json::Json;

const FIRST_NAMES: &str =
    "Amber Cobalt Silent Crooked Wild Hollow Distant Burning Frozen Lucky Restless Velvet";
const TRACK_NAMES: &str = "Loop Circuit Dash Ribbon Knot Chase";
const SITE_NAMES: &str = "Basin Bluff Reach Hollow Shelf Pass";

#[derive(Clone, Debug, PartialEq)]
pub enum Level {
    Track(Track),
    Site(Site),
}

/// What a stroke does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Road,
    Move,
    Width,
    Mirror,
    Pillar,
    Pod,
    Land,
    Roof,
    Tower,
    Pad,
    Start,
    Erase,
}

/// Why a level cannot be flown, in a player's words, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub at: Vec2,
    pub words: &'static str,
}

impl Level {
    /// A plain level that can be flown, with a name drawn from `entropy`.
    pub fn new(mode: Mode, entropy: u64) -> Self {
        let mut random = Random::new(entropy, "level name");
        let mut draw = |words: &'static str| words.split(' ').nth(random.below(words.split(' ').count()));
        let last_names = if mode == Mode::Race { TRACK_NAMES } else { SITE_NAMES };
        let name = [FIRST_NAMES, last_names].map(|words| draw(words).unwrap_or_default()).join(" ");
        let id = name.to_ascii_lowercase().replace(' ', "-");
        match mode {
            Mode::Race => Self::Track(Track { id, name, ..track::plain() }),
            _ => Self::Site(Site { id, name, ..site::plain() }),
        }
    }

    /// The level in a pack that holds one and nothing else.
    pub fn read(text: &str) -> Option<Self> {
        let (mode, id) = Leaflet::of(text).level?;
        let Ok(pack) = SharedPack::parse(text) else { return read_unfinished_track(text) };
        Some(match mode {
            Mode::Race => Self::Track(pack[pack.look_up::<Track>(&id).ok()?].clone()),
            _ => Self::Site(pack[pack.look_up::<Site>(&id).ok()?].clone()),
        })
    }

    /// The pack that holds it.
    pub fn text(&self) -> String {
        let (section, id, entry): (_, _, &dyn Data) = match self {
            Self::Track(track) => ("tracks", &track.id, track),
            Self::Site(site) => ("sites", &site.id, site),
        };
        let word = |text: &str| Json::Text(text.into());
        let fields = [
            ("format", word(FORMAT)),
            ("version", Json::Number(VERSION.into())),
            ("id", word(id)),
            ("name", word(self.name())),
            ("extends", word("core")),
            (section, Json::List(vec![entry.write(&Names::default())])),
        ];
        serde_json::to_string(&Json::Object(fields.map(|(name, value)| (name.into(), value)).into()))
            .unwrap_or_default()
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Track(Track { name, .. }) | Self::Site(Site { name, .. }) => name,
        }
    }

    /// Its id stays, since the bumps of a site's land follow from that.
    pub fn rename(&mut self, wanted: &str) {
        let (Self::Track(Track { name, .. }) | Self::Site(Site { name, .. })) = self;
        *name = Some(tidy_name(wanted)).filter(|name| !name.is_empty()).unwrap_or_else(|| name.clone());
    }

    /// The time that a bot has set, in seconds.
    pub fn par(&self) -> Option<Seconds> {
        match self {
            Self::Track(track) => track.par,
            Self::Site(site) => Some(site.par.seconds),
        }
        .map(|par| Seconds(par.into()))
    }

    pub fn tools(&self) -> &'static [Tool] {
        use Tool::*;
        match self {
            Self::Track(_) => &[Road, Move, Width, Mirror, Pillar, Pod, Erase],
            Self::Site(_) => &[Land, Roof, Tower, Pad, Start, Erase],
        }
    }

    pub fn edit(&mut self, tool: Tool, stroke: &Stroke) {
        match self {
            Self::Track(track) => track::edit(track, tool, stroke),
            Self::Site(site) => site::edit(site, tool, stroke),
        }
    }

    /// How its two settings read now.
    pub fn settings(&self) -> [String; 2] {
        match self {
            Self::Track(track) => track::settings(track),
            Self::Site(site) => site::settings(site),
        }
    }

    /// Moves one of those on to its next choice.
    pub fn cycle(&mut self, setting: usize) {
        match self {
            Self::Track(track) => track::cycle(track, setting),
            Self::Site(site) => site::cycle(site, setting),
        }
    }

    /// What can be seen to make it impossible, without flying it.
    pub fn fault(&self) -> Option<Fault> {
        match self {
            Self::Track(track) => track::fault(track),
            Self::Site(site) => site::fault(site),
        }
    }
}

/// A track's fields are all read before they are judged together.
fn read_unfinished_track(text: &str) -> Option<Level> {
    let (json, mut track) = (Json::parse(text).ok()?, Track::default());
    let entry = json.field("tracks")?.list().ok()?.first()?;
    _ = track.read(entry, Within { names: &Names::default(), range: Range::NONE });
    (track.write(&Names::default()) == *entry && track.nodes.len() >= track.fewest_nodes())
        .then_some(Level::Track(track))
}

/// A flight alone on the level in a pack that holds one and nothing else.
pub fn level_setup(text: &str) -> Result<Setup, String> {
    let (mode, id) = Leaflet::of(text).level.ok_or("the pack is not one track or site")?;
    let pack = SharedPack::parse(text)?;
    Ok(match mode {
        Mode::Race => Setup::Race(race::Setup {
            format: race::Format::Trial,
            ..race::Setup::named(&pack, None, Some(&id))?
        }),
        _ => Setup::Landing(landing::Setup::named(&pack, None, Some(&id))?),
    })
}
