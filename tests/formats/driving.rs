//! `ramjet-sim drive`, spoken to as a bot would.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::{env, iter};

use ramjet::modes::Skill;
use ramjet::modes::expedition::{Progress, Setup, Stage};
use ramjet::pack::SharedPack;
use ramjet::spec::{Craft, stock_designs};
use serde_json::{Value, json};

use crate::fixtures::fixture;
use crate::flights::{MODES, flown};
use crate::routes::at_the_fork;
use crate::sim::{command, json_of, sim, write};

/// It waits for each answer before it sends the next line, so one that is not flushed would hang.
struct Driver {
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
    seen: Value,
}

impl Driver {
    fn start(options: &str) -> Self {
        let mut drive = command(&format!("drive {options}"));
        let mut child = drive.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        Self { seen: serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap(), child, answers }
    }

    fn send(&mut self, line: &[u8]) -> Value {
        self.child.stdin.as_mut().unwrap().write_all(&[line, b"\n"].concat()).unwrap();
        serde_json::from_str(&self.answers.next().unwrap().unwrap()).unwrap()
    }

    fn say(&mut self, line: Value) -> Value {
        self.seen = self.send(line.to_string().as_bytes());
        assert_eq!(self.seen["error"], Value::Null, "{line}");
        self.seen.clone()
    }

    fn tick(&self) -> u64 {
        self.seen["tick"].as_u64().unwrap()
    }

    fn let_ace_fly_to(&mut self, tick: u64) -> Value {
        while self.tick() < tick && self.seen["result"]["outcome"] == "unfinished" {
            self.say(json!({"ticks": (tick - self.tick()).min(250), "bot": "ace"}));
        }
        self.seen.clone()
    }

    /// Ends the input, and returns the last result.
    fn finish(mut self) -> Value {
        assert!(self.child.wait().unwrap().success());
        self.seen["result"].take()
    }
}

#[test]
fn a_bot_that_is_driven_flies_as_it_plays_and_its_replay_verifies() {
    for mode in MODES {
        let mut driver = Driver::start(&format!("--mode {mode} --seed 4 --record driven-{mode}.replay"));
        assert_eq!(driver.seen["stage"], if mode == "expedition" { "flight" } else { mode });
        driver.let_ace_fly_to(1500);
        let result = driver.finish();
        assert_eq!(result, json_of(&format!("play --mode {mode} --seed 4 --ticks 1500")));
        assert_eq!(result, json_of(&format!("verify driven-{mode}.replay")));
    }
}

#[test]
fn held_controls_move_each_craft() {
    let flown = |mode: &str, line: Value, field: &str| {
        let mut driver = Driver::start(&format!("--mode {mode}"));
        driver.say(json!({"ticks": if mode == "race" { 180 } else { 0 }}));
        let figure = driver.say(line)["ship"][field].as_f64().unwrap();
        driver.finish();
        figure
    };
    assert!(flown("expedition", json!({"ticks": 60, "thrust": true, "heading": 90}), "vx") > 50.0);
    assert!(flown("race", json!({"ticks": 10, "thrust": true, "heading": -90}), "vx") < -5.0);
    assert_eq!(flown("race", json!({"ticks": 2, "initiative": -1}), "initiative"), -1.0);
    assert!(flown("landing", json!({"ticks": 40, "throttle": 1, "pitch": 1}), "pitch") > 10.0);
}

#[test]
fn a_choice_stops_the_flight_until_it_is_answered() {
    let mut driver = Driver::start("--seed 1");
    let asked = driver.say(json!({"ticks": 9000, "bot": "ace"}));
    assert!(driver.tick() < 9000 && asked["choices"][2]["tags"][0].is_string());
    assert_eq!(driver.say(json!({"ticks": 60, "thrust": true})), asked);
    assert!(driver.send(br#"{"pick": 9}"#)["error"].as_str().unwrap().contains("0 to 2"));
    assert_eq!(driver.say(json!({"pick": 1}))["choices"], json!([]));
    driver.say(json!({"rewind": asked["tick"]}));
    assert_eq!(driver.say(json!({"ticks": 20, "bot": "idle"}))["tick"], asked["tick"].as_u64().unwrap() + 20);
    driver.finish();
}

#[test]
fn only_what_is_in_view_is_listed() {
    let mut driver = Driver::start("--seed 2");
    let mut listed = 0;
    for tick in (300..2400).step_by(300) {
        let seen = driver.let_ace_fly_to(tick);
        let figure = |thing: &Value, name: &str| thing[name].as_f64().unwrap();
        for thing in ["enemies", "rocks"].iter().flat_map(|list| seen[list].as_array().unwrap()) {
            let [x, y] = ["x", "y"].map(|along| figure(thing, along) - figure(&seen["ship"], along));
            assert!((x * x + y * y).sqrt() - figure(thing, "radius") <= figure(&seen, "view") + 0.1);
            listed += 1;
        }
    }
    assert!(listed > 10);
    driver.finish();
}

#[test]
fn a_rewind_goes_back_exactly_and_the_same_lines_lead_on_the_same_way() {
    let mut driver = Driver::start("--mode landing --level lesson --record rewound.replay");
    let early = driver.say(json!({"ticks": 77}));
    // Long enough for old copies of the run to have been thinned out.
    let parked = driver.say(json!({"ticks": 9000}));
    let middle = driver.let_ace_fly_to(9500);
    let late = driver.let_ace_fly_to(9900);
    assert_eq!(driver.say(json!({"rewind": 9500})), middle);
    assert_eq!(driver.let_ace_fly_to(9900), late);
    for seen in [parked, early] {
        assert_eq!(driver.say(json!({"rewind": seen["tick"]})), seen);
    }
    driver.let_ace_fly_to(400);
    assert_eq!(driver.finish(), json_of("verify rewound.replay"));
}

#[test]
fn a_replay_is_taken_over_and_rewound_to_before_that() {
    json_of("play --seed 6 --ticks 900 --record source.replay");
    let mut driver = Driver::start("--from source.replay --at 650 --record branch.replay");
    assert_eq!(driver.seen["result"], json_of("play --seed 6 --ticks 650"));
    driver.say(json!({"ticks": 30, "thrust": true}));
    assert_eq!(driver.say(json!({"rewind": 200}))["result"], json_of("play --seed 6 --ticks 200"));
    driver.say(json!({"ticks": 130, "heading": 10}));
    assert_eq!(driver.finish(), json_of("verify branch.replay"));
    assert_eq!(json_of("verify branch.replay")["takenOverAt"], 200);
    let late = sim("drive --from source.replay --at 901");
    assert!(late.status == 2 && late.errors.contains("source.replay") && late.errors.contains("900"));
}

#[test]
fn a_resumed_replay_says_so_and_is_taken_over_on_either_side_of_the_resumption() {
    let golden = fixture("golden-rules-1-content.jsonl");
    write("resumed.replay", golden.lines().find(|line| line.contains(r#""type":"resume""#)).unwrap());
    assert_eq!(json_of("verify resumed.replay")["resumed"], true);
    for at in [1100, 1300] {
        let mut driver = Driver::start(&format!("--from resumed.replay --at {at} --record again.replay"));
        driver.let_ace_fly_to(at + 200);
        assert_eq!(driver.finish(), json_of("verify again.replay"));
    }
}

#[test]
fn a_refit_is_made_edit_by_edit_and_its_replay_verifies() {
    let craft = Craft::Built { blueprint: stock_designs().remove(0), trim: true };
    let resume = Some(Progress { stage: Stage::Route, refit: Some(0), ..Progress::default() });
    let setup = Setup { resume, pack: SharedPack::core(), ..Setup::new(craft) };
    write("yard.replay", flown(setup.into(), 3, Skill::Ace, 0).to_text());
    let mut driver = Driver::start("--from yard.replay --record refitted.replay");
    assert_eq!(driver.seen["choices"], json!([{"id": "leave", "tags": ["refit"]}]));
    assert!(driver.say(json!({"move": [[7, 6], [0, 0]]}))["refit"]["fault"].is_string());
    for (line, cause) in [
        (r#"{"pick": 0}"#, "loose"),
        (r#"{"drop": [7, 7]}"#, "the core stays"),
        (r#"{"turn": [3, 3]}"#, "no part"),
        (r#"{"turn": [15, 0]}"#, "14"),
        (r#"{"move": [[7, 6]]}"#, "two cells"),
    ] {
        assert!(driver.send(line.as_bytes())["error"].as_str().unwrap().contains(cause), "{line}");
    }
    driver.say(json!({"undo": true}));
    assert_eq!(driver.say(json!({"drop": [7, 6]}))["refit"]["parts"].as_array().unwrap().len(), 6);
    assert_eq!(driver.say(json!({"pick": 0}))["choices"][0]["tags"], json!(["route"]));
    assert_eq!(driver.send(br#"{"undo": true}"#)["error"], "no refit is open");
    assert_eq!(driver.finish()["hash"], json_of("verify refitted.replay")["hash"]);
}

#[test]
fn a_route_is_a_choice_and_then_a_stage() {
    write("fork.replay", flown(at_the_fork(0), 3, Skill::Ace, 0).to_text());
    let mut driver = Driver::start("--from fork.replay");
    for (index, route) in ["race", "landing"].into_iter().enumerate() {
        assert_eq!(driver.say(json!({"rewind": 0}))["choices"][index]["id"], route);
        assert_eq!(driver.say(json!({"pick": index}))["stage"], route);
        assert_eq!(driver.say(json!({"ticks": 30}))["tick"], 31);
    }
    driver.finish();
}

#[test]
fn a_bad_line_is_answered_with_its_cause_and_changes_nothing() {
    let mut driver = Driver::start("");
    let before = driver.say(json!({"ticks": 10}));
    let long = vec![b'['; 3 << 20];
    let cases: [(&[u8], &str); 15] = [
        (b"", "empty"),
        (b"go", "not valid JSON"),
        (b"[]", "an object"),
        (b"\xff", "UTF-8"),
        (&long, "1 MiB"),
        (br#"{"ticks": 5, "thurst": true}"#, r#"did you mean "thrust""#),
        (br#"{"thrust": true}"#, "ticks"),
        (br#"{"ticks": -1}"#, "whole number"),
        (br#"{"ticks": 5, "pitch": 2}"#, "-1 to 1"),
        (br#"{"ticks": 5, "bot": "genius"}"#, "rookie"),
        (br#"{"ticks": 5, "bot": "ace", "thrust": true}"#, "only ticks and bot"),
        (br#"{"ticks": 5, "pick": 0}"#, "of their own"),
        (br#"{"pick": 0}"#, "no choice is open"),
        (br#"{"reroll": true}"#, "no choice is open"),
        (br#"{"rewind": 11}"#, "yet to come"),
    ];
    for (line, cause) in cases {
        let answer = driver.send(line);
        assert!(answer["error"].as_str().is_some_and(|error| error.contains(cause)), "{cause}: {answer}");
    }
    assert_eq!(driver.say(json!({"ticks": 0})), before);
    driver.finish();
}

#[test]
fn the_manuals_bot_fits_in_twenty_lines_and_kills_things() {
    let example =
        include_str!("../../docs/makers/bots.md").split("```").nth(1).unwrap().trim_start_matches("js\n");
    assert!(example.lines().count() <= 20);
    write("bot.mjs", example);
    let programs = Path::new(env!("CARGO_BIN_EXE_ramjet-sim")).parent().unwrap().to_owned();
    let path = env::join_paths(iter::once(programs).chain(env::split_paths(&env::var_os("PATH").unwrap())));
    let mut node = Command::new("node");
    let ran =
        node.arg("bot.mjs").current_dir(env!("CARGO_TARGET_TMPDIR")).env("PATH", path.unwrap()).output();
    let result: Value = serde_json::from_slice(&ran.expect("this test needs Node.js").stdout).unwrap();
    assert!(result["kills"].as_u64() > Some(10), "{result}");
    assert_eq!(result, json_of("verify bot.replay"));
}
