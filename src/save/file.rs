//! Reading a text file that the player names, for the native game and `ramjet-sim` alike.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::pack::SharedPack;
use crate::spec::MAX_FILE_BYTES;

/// The file's text, from UTF-8 or from UTF-16 with its mark. The caller adds the file's name to an error.
pub fn read_file(path: &Path, most_bytes: usize) -> Result<String, String> {
    // A pipe or a device has no length to ask for, so the limit is on what is read.
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most_bytes as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot be read: {error}"))?;
    if bytes.len() > most_bytes {
        return Err(format!("the file is larger than the limit of {} MiB", most_bytes >> 20));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        let line = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default().split('\n').count();
        return Err(format!("line {line}: the text is not UTF-8; save the file in that encoding"));
    }
    Ok(text.into_owned())
}

/// The built-in pack with this id, or else the pack in this file. An error names the file.
pub fn read_pack(named: &Path) -> Result<SharedPack, String> {
    let is_bare_word = named.extension().is_none() && named.components().count() == 1;
    let pack = match SharedPack::built_in(&named.to_string_lossy()) {
        Ok(pack) => Ok(pack),
        Err(cause) if is_bare_word && !named.exists() => Err(format!("there is no such file, and {cause}")),
        Err(_) => read_file(named, MAX_FILE_BYTES).and_then(|text| SharedPack::parse(&text)),
    };
    pack.map_err(|cause| format!("{}: {cause}", named.display()))
}
