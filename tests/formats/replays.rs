//! Recording, the file, playback, seeking and ghosts.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use ramjet::input::{Choice, Input};
use ramjet::math::{Random, shortest_turn};
use ramjet::modes::{Outcome, Skill, expedition};
use ramjet::replay::{Divergence, Playback, Recorder, Replay, verify_text};
use ramjet::run::{Pilot, RULES_VERSION, Setup};
use ramjet::spec::{Craft, Hull};
use serde_json::{Value, json};

use crate::flights::{MODES, any_input, edited, flown, fly, play, record, setup};

#[test]
fn a_replay_of_any_mode_plays_out_as_it_was_recorded() {
    for mode in MODES {
        let replay = record(mode, 1300);
        let text = replay.to_text();
        assert_eq!(Replay::from_text(&text).unwrap(), replay);
        assert_eq!(verify_text(&text), Ok(replay.summary.hash));
    }
}

#[test]
fn every_possible_input_survives_the_file() {
    for (seed, mode) in (0..).zip(MODES) {
        let mut random = Random::new(seed, "inputs");
        let inputs: Vec<Input> = (0..700).map(|_| any_input(&mut random)).collect();
        let mut recorder = Recorder::new(setup(mode), u64::MAX - seed).unwrap();
        inputs.iter().for_each(|input| recorder.step(*input));
        let mut playback = play(Replay::from_text(&recorder.replay().to_text()).unwrap());
        let played: Vec<Input> = std::iter::from_fn(|| playback.step().then(|| playback.input())).collect();
        assert!(played.len() >= 180 && inputs.starts_with(&played));
        assert_eq!(playback.divergence(), None);
    }
}

#[test]
fn a_replay_of_no_ticks_verifies() {
    assert!(verify_text(&record("race", 0).to_text()).is_ok());
}

#[test]
fn a_replay_carries_its_own_hull() {
    let mut hull = Hull::default();
    hull.stats.thrust = 777.7;
    let modded = Setup::Expedition(Box::new(expedition::Setup::new(Craft::Hull(hull))));
    let mut recorder = Recorder::new(modded.clone(), 1).unwrap();
    fly(&mut recorder, Skill::Ace, 300);
    let mut playback = play(Replay::from_text(&recorder.replay().to_text()).unwrap());
    playback.finish();
    assert_eq!((playback.run().setup(), playback.divergence()), (&modded, None));
}

fn false_claim(field: &str) -> Divergence {
    Divergence::Result(format!("\"{field}\""))
}

fn verdict(file: &Value) -> Option<Divergence> {
    let mut playback = play(Replay::from_text(&file.to_string()).unwrap());
    playback.finish();
    playback.divergence()
}

fn file_of(replay: &Replay) -> Value {
    serde_json::from_str(&replay.to_text()).unwrap()
}

#[test]
fn no_figure_of_a_report_can_be_changed_added_or_hidden() {
    for (mode, ticks) in [("expedition", 400), ("race", 400), ("landing", 4000)] {
        let replay = record(mode, ticks);
        for name in replay.summary.report.keys().map(String::as_str).chain(["medal"]) {
            let mut file = file_of(&replay);
            file["result"]["report"][name] = json!(99_999);
            assert_eq!(verdict(&file), Some(false_claim(name)), "{mode}");
        }
        let mut file = file_of(&replay);
        file["result"]["report"] = json!({});
        assert!(matches!(verdict(&file), Some(Divergence::Result(_))), "{mode}");
    }
}

#[test]
fn another_runs_path_is_found_out() {
    let mut file = file_of(&record("landing", 400));
    file["path"] = file_of(&flown(setup("landing"), 7, Skill::Idle, 400))["path"].take();
    assert!(matches!(verdict(&file), Some(Divergence::Path(_))));
}

#[test]
fn a_misspelt_field_of_a_setup_is_named_with_the_nearest() {
    let cases = [
        ("expedition", json!({"dangr": 3}), r#"unknown field "dangr"; did you mean "danger"?"#),
        (
            "expedition",
            json!({"resume": {"levl": 3}}),
            r#"resume: unknown field "levl"; did you mean "level"?"#,
        ),
        ("expedition", json!({"resume": {"log": {"kils": 3}}}), r#""kils"; did you mean "kills"?"#),
        ("expedition", json!({"craft": {"built": {"blueprint": "C", "trim": true, "trm": 1}}}), r#""trm""#),
        ("race", json!({"dificulty": "hard"}), r#""dificulty"; did you mean "difficulty"?"#),
        ("race", json!({"refit": {"sprng": 2}}), "missing field `spring`"),
        ("landing", json!({"Short": true}), r#""Short"; did you mean "short"?"#),
    ];
    for (mode, fields, expected) in cases {
        let mut file = file_of(&record(mode, 1));
        file["setup"].as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        let refusal = verify_text(&file.to_string()).unwrap_err();
        assert!(refusal.starts_with("setup: ") && refusal.contains(expected), "{refusal}");
    }
}

#[test]
fn a_replay_can_be_taken_over_at_any_tick() {
    let replay = record("expedition", 700);
    for tick in [0, 1, 299, 300, 606, 700] {
        let mut playback = play(replay.clone());
        playback.seek(tick);
        playback.catch_up(tick);
        let mut recorder = playback.take_over();
        while playback.step() {
            recorder.step(playback.input());
        }
        let mut marked = replay.clone();
        marked.summary = marked.summary.taken_over(Some(tick));
        assert!(recorder.replay() == marked, "tick {tick}");
    }
}

#[test]
fn a_doctored_replay_is_found_out() {
    let text = record("expedition", 700).to_text();
    let cases = [
        ("/result/seed", json!("8"), Divergence::State(300)),
        ("/result/hash", json!("0123456789abcdef"), Divergence::State(700)),
        ("/result/score", json!(999_999), false_claim("score")),
        ("/result/outcome", json!("won"), false_claim("outcome")),
        ("/result/ship", json!("baseline"), false_claim("ship")),
        ("/result/level", json!("ring"), false_claim("level")),
    ];
    for (pointer, value, expected) in cases {
        let mut playback = play(Replay::from_text(&edited(&text, pointer, value)).unwrap());
        playback.finish();
        assert_eq!(playback.divergence(), Some(expected), "{pointer}");
    }
}

#[test]
fn a_replay_from_other_rules_shows_its_result_and_flies_as_a_ghost() {
    let replay = record("race", 900);
    let text = edited(&replay.to_text(), "/result/rules", json!(RULES_VERSION + 1));
    let foreign = Replay::from_text(&edited(&text, "/setup", json!({"warpDrive": [1, 2]}))).unwrap();
    assert_eq!((foreign.summary.ticks, &foreign.summary.hash), (900, &replay.summary.hash));
    assert_eq!(foreign.ghost().pose_at(600.0), replay.ghost().pose_at(600.0));
    let refusal = Playback::new(foreign.into()).err().unwrap();
    assert!(refusal.contains(&format!("rules version {}", RULES_VERSION + 1)), "{refusal}");
}

#[test]
fn a_retuned_run_says_that_it_cannot_be_verified() {
    let mut recorder = Recorder::new(setup("expedition"), 1).unwrap();
    recorder.retune(&Hull::default());
    fly(&mut recorder, Skill::Ace, 10);
    assert!(verify_text(&recorder.replay().to_text()).unwrap_err().contains("retuned"));
}

#[test]
fn a_broken_file_is_refused_with_the_place_and_the_cause() {
    let text = record("landing", 400).to_text();
    let bomb = BASE64.encode(miniz_oxide::deflate::compress_to_vec_zlib(&vec![0; 4 << 20], 1));
    let late_event = json!([{"tick": 401, "type": "resume", "setup": {}}]);
    let cases = [
        (text[..text.len() / 2].into(), "not a whole Ramjet replay"),
        (" ".repeat(9 << 20), "at most 8 MiB"),
        (edited(&text, "/format", json!("zip")), "format: this is not a Ramjet replay"),
        (edited(&text, "/version", json!(2)), "needs a newer version"),
        (edited(&text, "/inputs", bomb.into()), "inputs: it unpacks to more than"),
        (edited(&text, "/path", json!("!")), "path: it is not base64"),
        (edited(&text, "/hashes", json!("AAAA")), "hashes: it is cut short or altered"),
        (edited(&text, "/result/ticks", json!(401)), "inputs: 2807 numbers were expected"),
        (edited(&text, "/result/ticks", json!(u32::MAX)), "result: ticks"),
        (edited(&text, "/result/ship", json!("a\u{1b}[2J")), "result: ship"),
        (edited(&text, "/result/mode", json!("golf")), "no mode \"golf\""),
        (edited(&text, "/setup", Value::Null), "setup: "),
        (edited(&text, "/events", late_event), "events: "),
    ];
    for (broken, cause) in cases {
        let refusal = verify_text(&broken).unwrap_err();
        assert!(refusal.contains(cause), "expected {cause:?} in {refusal:?}");
    }
}

#[test]
fn seeking_either_way_arrives_at_the_same_state_in_slices() {
    let mut playback = play(record("expedition", 900));
    for target in [700, 250, 250, 0, 900] {
        let from = if target < playback.tick() { 0 } else { playback.tick() };
        playback.seek(target);
        let slices = (1..).find(|_| playback.catch_up(100)).unwrap();
        assert_eq!(slices, (target - from).div_ceil(100).max(1));
        assert_eq!(format!("{:016x}", playback.run().hash()), record("expedition", target).summary.hash);
    }
    assert!(!playback.step());
}

#[test]
fn a_ghost_follows_the_path_that_was_flown() {
    for mode in ["race", "landing"] {
        let replay = record(mode, 1200);
        let ghost = replay.ghost();
        let mut playback = play(replay);
        let mut real = vec![playback.run().pose()];
        real.extend(std::iter::from_fn(|| playback.step().then(|| playback.run().pose())));
        let top_stride =
            real.windows(2).map(|pair| pair[0].position.distance(pair[1].position)).fold(0.0, f32::max);
        for (tick, real) in real.iter().enumerate().take(real.len() - 6) {
            let drawn = ghost.pose_at(tick as f32).unwrap();
            // A sample is exact to a sixteenth of a unit. A bounce between two is cut off by three ticks' travel.
            let reach = 1.0 / 16.0 + if tick % 6 == 0 { 0.0 } else { 3.0 * top_stride };
            assert!(real.position.distance(drawn.position) < reach, "{mode} at tick {tick}");
            assert!(tick % 6 != 0 || shortest_turn(real.angle, drawn.angle).abs() < 0.01);
        }
        assert_eq!(ghost.pose_at(1206.0), None);
    }
}

#[test]
fn the_recording_ends_three_seconds_after_the_outcome() {
    let mut recorder = Recorder::new(setup("landing"), 1).unwrap();
    fly(&mut recorder, Skill::Ace, 20_000);
    let settled = recorder.run().tick();
    (0..600).for_each(|_| recorder.step(Input::default()));
    let replay = recorder.replay();
    assert_eq!((replay.summary.outcome, replay.summary.ticks), (Outcome::Won, settled + 180));
    assert!(verify_text(&replay.to_text()).is_ok());
}

#[test]
fn twelve_minutes_of_a_shaky_hand_take_under_200_kb() {
    const TICKS: u32 = 12 * 60 * 60;
    let practice = Setup::Expedition(Box::new(expedition::Setup::practice(Craft::default())));
    let mut recorder = Recorder::new(practice, 1).unwrap();
    let mut pilot = Pilot::new(Skill::Ace, 1);
    let mut random = Random::new(1, "hand");
    for tick in 0..TICKS {
        // Noise of 30° either way on every tick is far more than any mouse or thumb adds.
        let heading = pilot.input(recorder.run()).aim.map_or(0.0, |aim| aim.heading()) + random.spread(0.52);
        recorder.step(Input { choice: Some(Choice::Take(0)), ..Input::stick(heading, tick % 90 < 50) });
    }
    let replay = recorder.replay();
    let bytes = replay.to_text().len();
    println!("12-minute replay: {bytes} bytes");
    assert_eq!(replay.summary.ticks, TICKS);
    assert!(bytes < 200_000);
}
