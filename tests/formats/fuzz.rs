//! A bounded, seeded fuzz run of every reader. What one accepts must also be safe to use.
//!
//! `FUZZ_ROUNDS=50 cargo test --test formats fuzz` runs fifty times as many cases.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use ramjet::math::Random;
use ramjet::modes::{Skill, expedition};
use ramjet::replay::share::Shared;
use ramjet::replay::{Playback, Recorder, Replay};
use ramjet::save::Storage;
use ramjet::scenario;
use ramjet::spec::{Blueprint, Craft, Fleet, stock_designs};
use serde_json::Value;

use crate::codes::one_of_each;
use crate::fixtures::{fixture, use_every_section};
use crate::flights::{MODES, flown, fly, record};
use crate::storage::Browser;

const AWKWARD_VALUES: [&str; 18] = [
    "0",
    "-1",
    "1",
    "7",
    "255",
    "0.5",
    "1e-30",
    "1e30",
    "-1e30",
    "1e39",
    "4294967295",
    "18446744073709551615",
    "null",
    "true",
    "[]",
    "{}",
    "\"\"",
    "\"é\\u0000<b>\"",
];
const AWKWARD_TEXT: [&str; 12] = ["\"", "\\", "{", "]", ",", "//", "\n", "\r", "\0", "é", "\u{feff}", "C"];

const SCENARIOS: [&str; 4] = [
    r#"{"ship": {"thrust": 300, "shipScale": 1}, "buffs": ["star"], "start": {"velocity": [200, 0], "heading": 90, "heat": 5},
        "enemies": [{"at": [40, 0], "radius": 30, "hp": 50}], "walls": [[90, -90, 90, 90]],
        "rocks": [[[60, -20], [80, -20], [80, 20]]], "inputs": [{"ticks": 20, "thrust": true, "heading": 90}]}"#,
    r#"{"model": "built", "blueprint": ".G.\n>C<\n^S^", "seed": 2, "inputs": [{"ticks": 20, "move": "cw"}]}"#,
    r#"{"model": "saucer", "saucers": [{"at": [0, 0], "velocity": [200, 0], "damage": 1, "field": "spring", "initiative": 1},
        {"at": [50, 0]}], "walls": [[90, -90, 90, 90]], "inputs": [{"ticks": 20, "thrust": true, "heading": 90}]}"#,
    r#"{"model": "lander", "start": {"altitude": 1, "speed": 30}, "density": 1,
        "inputs": [{"ticks": 20, "hover": true, "throttle": -1, "pitch": 0.5}]}"#,
];

/// Gives `reader` altered copies of the samples. It returns whether it accepted one, or why not.
fn fuzz(name: &str, samples: &[String], cases: u32, reader: impl Fn(&str) -> Result<(), String>) {
    samples.iter().for_each(|sample| reader(sample).unwrap());
    let rounds: u32 = std::env::var("FUZZ_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let mut random = Random::new(1, name);
    let mut refused = 0;
    for _ in 0..cases * rounds {
        let sample = samples[random.below(samples.len())].clone();
        let text = (0..=random.below(2)).fold(sample, |text, _| altered(text, &mut random));
        let verdict = catch_unwind(AssertUnwindSafe(|| reader(&text)));
        if let Err(refusal) = verdict.unwrap_or_else(|_| panic!("the {name} reader panicked on:\n{text}")) {
            assert!(refusal.contains(' '), "{refusal:?} explains nothing about:\n{text}");
            refused += 1;
        }
    }
    assert!(0 < refused && refused < cases * rounds, "the {name} cases reach both verdicts");
}

fn altered(text: String, random: &mut Random) -> String {
    // Most damage to the letters stops at the parser. A changed value gets past it.
    if let Some(mut json) = serde_json::from_str::<Value>(&text).ok().filter(|_| random.chance(0.7)) {
        *any_value(&mut json, random) = AWKWARD_VALUES[random.below(AWKWARD_VALUES.len())].parse().unwrap();
        return json.to_string();
    }
    let mut letters: Vec<char> = text.chars().collect();
    let start = random.below(letters.len());
    let span = start..(start + random.below(12)).min(letters.len());
    let replacement = match random.below(5) {
        0 => return letters[..start].iter().collect(),
        1 => Vec::new(),
        2 => letters[span.clone()].repeat(2 + random.below(300)),
        3 => vec![char::from(32 + random.below(95) as u8)],
        _ => AWKWARD_TEXT[random.below(AWKWARD_TEXT.len())].chars().collect(),
    };
    letters.splice(span, replacement);
    letters.into_iter().collect()
}

fn any_value<'a>(json: &'a mut Value, random: &mut Random) -> &'a mut Value {
    let size = json.as_array().map(Vec::len).or(json.as_object().map(|object| object.len())).unwrap_or(0);
    if size == 0 || random.chance(0.05) {
        return json;
    }
    let child = match json {
        Value::Object(object) => object.values_mut().nth(random.below(size)).unwrap(),
        array => &mut array[random.below(size)],
    };
    any_value(child, random)
}

fn fly_briefly(craft: Craft) -> Result<(), String> {
    let mut recorder = Recorder::new(expedition::Setup::new(craft).into(), 1)?;
    fly(&mut recorder, Skill::Ace, 8);
    assert!(recorder.run().pose().position.is_finite());
    assert_eq!(recorder.replay().challenge().setup().as_ref(), Ok(recorder.run().setup()));
    Ok(())
}

#[test]
fn no_ships_file_breaks_the_game() {
    let dart = serde_json::json!({"version": 1, "ships": [Fleet::built_in().to_json()["ships"][0]]});
    fuzz("ships", &[dart.to_string(), fixture("ships-v1.json")], 1000, |text| {
        Fleet::parse(text).and_then(|fleet| fly_briefly(Craft::Hull(fleet.starter().clone())))
    });
}

#[test]
fn no_blueprint_breaks_the_game() {
    let samples: Vec<String> = stock_designs().iter().map(Blueprint::to_text).collect();
    fuzz("blueprint", &samples, 1500, |text| {
        let blueprint = Blueprint::parse(text)?;
        assert_eq!(Blueprint::parse(&blueprint.to_text()).as_ref(), Ok(&blueprint));
        fly_briefly(Craft::Built { blueprint, trim: true })
    });
}

#[test]
fn no_scenario_breaks_the_game() {
    fuzz("scenario", &SCENARIOS.map(String::from), 2000, |text| {
        scenario::trace(text, &mut |line| {
            assert!(!line.to_string().contains("null"), "not a number in {line}")
        })
    });
}

#[test]
fn no_replay_breaks_the_game() {
    let mut samples = MODES.map(|mode| record(mode, 8).to_text()).to_vec();
    samples.push(flown(crate::routes::at_the_fork(0), 1, Skill::Ace, 8).to_text());
    fuzz("replay", &samples, 2500, |text| {
        let replay = Replay::from_text(text)?;
        let ghost = Shared::Ghost(replay.ghost());
        assert_eq!(Shared::read(&ghost.code()), Ok(ghost));
        Playback::new(Rc::new(replay)).map(|mut playback| drop(playback.finish()))
    });
}

#[test]
fn no_share_code_breaks_the_game() {
    let sent = one_of_each();
    fuzz("code", &sent.each_ref().map(|shared| shared.link("https://example.org/")), 3000, |text| {
        Shared::read(text).map(|opened| assert!(sent.contains(&opened)))
    });
}

#[test]
fn no_import_harms_the_save() {
    let save = fixture("save-v1.json");
    fuzz("import", std::slice::from_ref(&save), 600, |text| {
        let browser = Browser::default();
        let store = browser.open_tab();
        store.import(&save).unwrap();
        let before = browser.everything();
        store.import(text).inspect_err(|_| assert_eq!(browser.everything(), before))?;
        use_every_section(&store);
        assert_eq!(store.take_notice(), None);
        Ok(())
    });
}

#[test]
fn no_stored_text_breaks_the_game_or_is_lost() {
    let save: Value = fixture("save-v1.json").parse().unwrap();
    let mut sections = save["sections"].as_object().unwrap().clone();
    sections.insert("recent".into(), fixture("recent-v1.json").parse().unwrap());
    for (name, section) in sections {
        fuzz(&name, &[section.to_string()], 200, |text| {
            let browser = Browser::default();
            browser.write(&format!("ramjet.{name}"), text).unwrap();
            let store = browser.open_tab();
            use_every_section(&store);
            let Some(notice) = store.take_notice() else { return Ok(()) };
            assert!(browser.holds_text(text));
            Err(notice)
        });
    }
}
