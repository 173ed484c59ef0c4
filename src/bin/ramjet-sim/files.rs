//! Reading the files that the command line names.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use ramjet::replay::{MOST_REPLAY_BYTES, Replay};
use ramjet::spec::{Blueprint, Fleet, MAX_FILE_BYTES};

use crate::output::Failure;

/// The hulls in `path`, or the built-in ones.
pub fn fleet(path: Option<&Path>) -> Result<Fleet, Failure> {
    path.map_or_else(|| Ok(Fleet::built_in()), |path| parse(path, MAX_FILE_BYTES, Fleet::parse))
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
    read(path, most_bytes).and_then(|text| reader(&text)).map_err(|cause| Failure::in_file(path, cause))
}

fn read(path: &Path, most_bytes: usize) -> Result<String, String> {
    // A pipe or a device has no length to ask for, so the limit is on what is read.
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most_bytes as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot be read: {error}"))?;
    if bytes.len() > most_bytes {
        return Err(format!("the file is larger than the limit of {} MiB", most_bytes >> 20));
    }
    String::from_utf8(bytes).map_err(|error| {
        let sound = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = sound.split(|byte| *byte == b'\n').count();
        format!("line {line}: the text is not UTF-8; save the file in that encoding")
    })
}
