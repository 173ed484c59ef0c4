//! `content` and `trace`.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use ramjet::modes::{expedition, landing, race};
use ramjet::scenario;
use ramjet::spec::{MAX_FILE_BYTES, PARTS};
use serde_json::Value;

use crate::files;
use crate::output::{self, Failure};

pub fn content() -> Result<(), Failure> {
    let others = [
        ("tracks", race::track_ids()),
        ("sites", landing::SITES.iter().map(|site| site.id).collect()),
        ("parts", PARTS.iter().map(|part| part.id).collect()),
    ];
    output::line(&expedition::content_ids().into_iter().chain(others).collect::<Value>())
}

pub fn trace(path: &Path) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut written = Ok(());
    let mut emit = |line: Value| {
        if written.is_ok() {
            written = writeln!(out, "{line}");
        }
    };
    files::parse(path, MAX_FILE_BYTES, |text| scenario::trace(text, &mut emit))?;
    Ok(written.and_then(|()| out.flush())?)
}
