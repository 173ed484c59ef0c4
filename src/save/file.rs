//! Reading a text file that the player names, for the native game and `ramjet-sim` alike.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The file's text. The caller adds the file's name to an error.
pub fn read_file(path: &Path, most_bytes: usize) -> Result<String, String> {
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
