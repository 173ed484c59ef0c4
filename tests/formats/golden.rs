//! Golden hashes: the rules may not change without `RULES_VERSION`, or old replays would just diverge.
//!
//! After a deliberate change, raise the version and run `cargo test --test formats refresh -- --ignored`.

use std::fmt::Write;

use ramjet::modes::{Skill, expedition, landing, race};
use ramjet::replay::Replay;
use ramjet::run::{RULES_VERSION, Setup};
use ramjet::spec::{Blueprint, Craft};

use crate::fixtures::{fixture, fixture_path};
use crate::flights::{flown, play};
use crate::routes;

/// Recordings rather than bots are played again, so that a better bot or a retuned hull moves no hash.
fn file_name() -> String {
    format!("golden-rules-{RULES_VERSION}.jsonl")
}

fn recordings() -> Vec<Replay> {
    let wasp = Craft::Built { blueprint: Blueprint::parse(".G.\n>C<\n^S^").unwrap(), trim: true };
    let mut replays = vec![
        flown(crate::flights::setup("expedition"), 1, Skill::Ace, 13_000),
        flown(expedition::Setup::new(wasp).into(), 2, Skill::Ace, 1800),
        routes::recorded(0, expedition::Route::Race),
        routes::recorded(1, expedition::Route::Landing),
    ];
    let tracks =
        race::track_ids().into_iter().map(|id| Setup::Race(race::Setup::named(None, Some(id)).unwrap()));
    replays.extend(tracks.map(|setup| flown(setup, 3, Skill::Ace, 900)));
    let sites =
        landing::SITES.iter().map(|site| Setup::Landing(landing::Setup::named(None, Some(site.id)).unwrap()));
    replays.extend(sites.map(|setup| flown(setup, 4, Skill::Ace, 4000)));
    replays
}

#[test]
fn runs_recorded_under_these_rules_still_play_out_the_same() {
    let golden = fixture(&file_name());
    assert_eq!(golden.lines().count(), 4 + race::track_ids().len() + landing::SITES.len());
    for (index, line) in golden.lines().enumerate() {
        let mut playback = play(Replay::from_text(line).unwrap());
        let result = playback.finish();
        let advice = "raise RULES_VERSION, then: cargo test --test formats refresh -- --ignored";
        assert_eq!(
            playback.divergence(),
            None,
            "line {} ({} {}): {advice}",
            index + 1,
            result.mode,
            result.level
        );
    }
}

#[test]
#[ignore = "writes tests/fixtures"]
fn refresh() {
    let path = fixture_path(&file_name());
    assert!(
        !path.exists(),
        "these rules have their hashes already: raise RULES_VERSION, and delete the old file"
    );
    let mut text = String::new();
    for replay in recordings() {
        writeln!(text, "{}", replay.to_text().replace('\n', "")).unwrap();
    }
    std::fs::write(path, text).unwrap();
}
