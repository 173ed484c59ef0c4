//! Freezing a version of the rules: `./build.sh freeze` records fixtures of the newest, and tests hold it to them.
//!
//! A change that makes one of those tests fail belongs in a new version. The fixtures are never recorded again.

mod coverage;
mod flight;
mod keepsakes;
mod pins;
mod released;
mod search;
mod staging;

use std::fs;

use ramjet::pack::SharedPack;

use crate::fixtures::fixture_path;

/// The fixtures of a version, as the two ends of their names. Its id goes between.
const FILES: [[&str; 2]; 5] =
    [["golden", "jsonl"], ["pinned", "json"], ["save", "json"], ["device", "json"], ["codes", "txt"]];

fn file_names(pack: &SharedPack) -> [String; 5] {
    FILES.map(|[kind, ending]| format!("{kind}-{}.{ending}", pack.id))
}

#[test]
#[ignore = "it writes fixtures; run it with ./build.sh freeze"]
fn record_the_newest_rules() {
    let pack = SharedPack::core();
    let paths = file_names(&pack).map(|name| fixture_path(&name));
    let taken: Vec<_> = paths.iter().filter(|path| path.exists()).collect();
    assert!(taken.is_empty(), "{} is frozen already, and these are never written again: {taken:#?}", pack.id);
    let [save, device, codes] = keepsakes::record();
    let line = |replay: &ramjet::replay::Replay| replay.to_text().replace('\n', "") + "\n";
    let golden: String = search::golden_replays(&pack).iter().map(line).collect();
    for (path, text) in paths.iter().zip([golden, pins::record(&pack), save, device, codes]) {
        fs::write(path, &text).unwrap();
        println!("Wrote {}, {} KB", path.display(), text.len() / 1000);
    }
}
