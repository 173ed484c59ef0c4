//! Reading and writing the files that the command line names.

use std::fs;
use std::path::Path;

use ramjet::modes::expedition;
use ramjet::replay::{MOST_REPLAY_BYTES, Replay};
use ramjet::save::read_file;
use ramjet::spec::{Blueprint, Craft, Fleet, MAX_FILE_BYTES};

use crate::output::Failure;

/// The hulls in `path`, or the built-in ones.
pub fn fleet(path: Option<&Path>) -> Result<Fleet, Failure> {
    path.map_or_else(|| Ok(Fleet::built_in()), |path| parse(path, MAX_FILE_BYTES, flyable_fleet))
}

/// A hull also names its weapon, which only the Expedition can vouch for.
fn flyable_fleet(text: &str) -> Result<Fleet, String> {
    let fleet = Fleet::parse(text)?;
    fleet.hulls().iter().try_for_each(|hull| expedition::Setup::new(Craft::Hull(hull.clone())).check())?;
    Ok(fleet)
}

pub fn blueprint(path: &Path) -> Result<Blueprint, Failure> {
    parse(path, MAX_FILE_BYTES, Blueprint::parse)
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
