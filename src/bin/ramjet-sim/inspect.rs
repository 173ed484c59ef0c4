//! `content` and `trace`.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use ramjet::pack::{Entry, Pack};
use ramjet::scenario;
use ramjet::spec::MAX_FILE_BYTES;
use serde_json::Value;

use crate::files;
use crate::output::{self, Failure};

pub fn content(pack: &Pack) -> Result<(), Failure> {
    fn ids<T: Entry>(section: &[T]) -> Vec<&str> {
        section.iter().map(Entry::id).collect()
    }
    output::line(&Value::from_iter([
        ("weapons", ids(&pack.weapons)),
        ("fusions", ids(&pack.fusions)),
        ("upgrades", ids(&pack.upgrades)),
        ("enemies", ids(&pack.enemies)),
        ("bosses", ids(&pack.bosses)),
        ("mods", ids(&pack.mods)),
        ("tracks", ids(&pack.tracks)),
        ("sites", ids(&pack.sites)),
        ("parts", ids(&pack.parts)),
        ("twists", ids(&pack.twists)),
    ]))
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
