//! Reading and writing the files that the command line names.

use std::fs;
use std::path::Path;

use ramjet::modes::expedition;
use ramjet::pack::{Pack, SharedPack};
use ramjet::replay::{MOST_REPLAY_BYTES, Replay};
use ramjet::save::{read_file, read_pack};
use ramjet::spec::{Blueprint, Craft, Fleet, MAX_FILE_BYTES};

use crate::output::Failure;

/// What a run is made from.
pub struct Game {
    pub pack: SharedPack,
    pub fleet: Fleet,
}

impl Game {
    pub fn load(pack: Option<&Path>, ships: Option<&Path>) -> Result<Self, Failure> {
        let pack = pack.map_or_else(|| Ok(SharedPack::core()), read_pack)?;
        let own = ships.map(|path| fleet(path, &pack)).transpose()?;
        Ok(Self { fleet: own.map_or_else(|| pack.hulls.fleet(), |own| pack.hulls.beside(own)), pack })
    }
}

/// A hull also names its weapon, which only a pack can vouch for.
pub fn fleet(path: &Path, pack: &SharedPack) -> Result<Fleet, Failure> {
    parse(path, MAX_FILE_BYTES, |text| {
        let fleet = Fleet::parse(text)?;
        for hull in fleet.hulls() {
            expedition::Setup { pack: pack.clone(), ..expedition::Setup::new(Craft::Hull(hull.clone())) }
                .first_weapon()?;
        }
        Ok(fleet)
    })
}

pub fn blueprint(path: &Path, pack: &Pack) -> Result<Blueprint, Failure> {
    parse(path, MAX_FILE_BYTES, |text| Blueprint::parse_for(Some(pack), text))
}

pub fn replay(path: &Path) -> Result<Replay, Failure> {
    parse(path, MOST_REPLAY_BYTES, Replay::from_text)
}

/// Hands a file's text to `reader`, and puts the file's name before any error.
pub fn parse<T>(
    path: &Path,
    most_bytes: usize,
    reader: impl FnOnce(&str) -> Result<T, String>,
) -> Result<T, Failure> {
    read_file(path, most_bytes).and_then(|text| reader(&text)).map_err(|cause| Failure::in_file(path, cause))
}

pub fn write(path: &Path, text: &str) -> Result<(), Failure> {
    fs::write(path, text).map_err(|error| Failure::in_file(path, format!("cannot be written: {error}")))
}
