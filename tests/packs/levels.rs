//! Levels drawn with a finger: they can be flown with no hints, say what is wrong, and travel with a ghost.

use std::f32::consts::TAU;

use ramjet::attempt::{Attempt, Occasion, Plan};
use ramjet::math::{Random, Vec2, direction, vec2};
use ramjet::modes::{Mode, Outcome, Skill, race};
use ramjet::pack::{Site, Track};
use ramjet::replay::daily::Day;
use ramjet::replay::library::read_ghost;
use ramjet::run::{Pilot, Run, Setup, Stage};
use ramjet::save::Store;
use ramjet::workshop::{Desk, Fault, Level, Proof, Stroke, Tool, level_setup};

fn stroke(level: &mut Level, tool: Tool, points: &[Vec2]) {
    let fingertip = if matches!(level, Level::Track(_)) { vec2(170.0, 170.0) } else { vec2(130.0, 40.0) };
    level.edit(tool, &Stroke { points: points.to_vec(), fingertip });
}

/// A wobbly loop, a figure of eight or an open curve, by a shaky hand.
fn drawn_track(seed: u64) -> Level {
    let mut random = Random::new(seed, "hand");
    let waves = [2.0, 3.0, 5.0].map(|lobes| (lobes, random.range(0.0, 0.6) / lobes, random.range(0.0, TAU)));
    let sweep = if seed % 4 == 3 { 0.75 } else { random.range(0.96, 1.04) };
    let mut point = |step: u32| {
        let angle = TAU * sweep * step as f32 / 120.0;
        let swell: f32 =
            waves.iter().map(|(lobes, size, phase)| size * direction(angle * lobes + phase).x).sum();
        let way = if seed % 4 == 2 {
            vec2(direction(angle).x, direction(2.0 * angle).x * 0.7)
        } else {
            direction(angle)
        };
        way * 1100.0 * (1.0 + swell) + random.direction() * 14.0
    };
    let mut level = Level::new(Mode::Race, seed);
    stroke(&mut level, Tool::Road, &(0..=120).map(&mut point).collect::<Vec<_>>());
    (0..3).for_each(|_| level.cycle(1));
    level
}

/// Hills, a few towers, any world and any wind.
fn drawn_site(seed: u64) -> Level {
    let (mut random, mut level) = (Random::new(seed, "hand"), Level::new(Mode::Landing, seed));
    let hills: Vec<_> = (-8..3)
        .map(|step| vec2(step as f32 * 210.0 + random.spread(70.0), -random.range(0.0, 260.0)))
        .collect();
    stroke(&mut level, Tool::Land, &hills);
    for _ in 0..random.below(4) {
        stroke(&mut level, Tool::Tower, &[vec2(random.range(-1200.0, 300.0), -random.range(50.0, 300.0))]);
    }
    (0..2).for_each(|setting| (0..random.below(7)).for_each(|_| level.cycle(setting)));
    level
}

fn prove(level: &mut Level) -> Result<(), Fault> {
    let mut proof = Proof::new(level);
    proof.advance(u32::MAX, level);
    proof.verdict.expect("every flight ends").map(drop)
}

fn fly(setup: Setup, seed: u64) -> Run {
    let (mut run, mut pilot) = (Run::new(setup, seed).unwrap(), Pilot::new(Skill::Ace, seed));
    while run.outcome() == Outcome::Unfinished {
        run.step(pilot.input(&run));
    }
    run
}

fn count(usual: u64) -> u64 {
    std::env::var("DRAWN_LEVELS").map_or(usual, |count| count.parse().unwrap())
}

#[test]
fn the_bot_and_every_rival_finish_tracks_drawn_at_random() {
    let mut failed = Vec::new();
    for seed in 0..count(12) {
        let mut level = drawn_track(seed);
        let Level::Track(track) = &level else { panic!("it is a track") };
        assert_ne!(track.nodes, Track::default().nodes, "seed {seed} drew no road");
        assert_eq!(track.laps.is_none(), seed % 4 == 3, "seed {seed}");
        if let Err(fault) = prove(&mut level) {
            failed.push(format!("{seed}: {fault:?}"));
            continue;
        }
        let Ok(Setup::Race(trial)) = level_setup(&level.text()) else { panic!("it is a race") };
        let run = fly(Setup::Race(race::Setup { format: race::Format::Race, ..trial }), seed);
        let Stage::Race(race) = run.stage() else { panic!("it is a race") };
        if race.classification().iter().any(|racer| racer.finished.is_none()) {
            failed.push(format!("{seed}: a racer did not finish"));
        }
    }
    assert_eq!(failed, [""; 0]);
}

#[test]
fn the_bot_lands_at_sites_drawn_at_random_and_its_par_is_worth_a_medal() {
    let mut failed = Vec::new();
    for seed in 0..count(30) {
        let mut level = drawn_site(seed);
        match prove(&mut level).map(|()| fly(level_setup(&level.text()).unwrap(), 1).rules().score()) {
            Ok(7000..) => {}
            result => failed.push(format!("{seed}: {result:?} {:?}", level.settings())),
        }
    }
    assert_eq!(failed, [""; 0]);
}

#[test]
fn the_bot_flies_into_a_drawn_cavern_unless_its_roof_meets_the_ground() {
    let mut level = Level::new(Mode::Landing, 1);
    stroke(&mut level, Tool::Roof, &[vec2(-800.0, -100.0), vec2(-400.0, -70.0), vec2(0.0, -90.0)]);
    assert_eq!(prove(&mut level), Ok(()));
    stroke(&mut level, Tool::Tower, &[vec2(-400.0, -90.0)]);
    let fault = prove(&mut level).unwrap_err();
    assert!(fault.words.contains("under the roof") && (fault.at.x + 400.0).abs() < 40.0, "{fault:?}");
}

#[test]
fn an_impossible_track_says_why_and_where_and_is_still_kept() {
    let cases = [
        (
            Tool::Pillar,
            [vec2(1000.0, 450.0) - Vec2::X * 200.0, vec2(1200.0, 450.0)],
            "no way past",
            vec2(1000.0, 450.0),
        ),
        (Tool::Pillar, [vec2(-70.0, 0.0); 2], "starting grid", vec2(-70.0, 0.0)),
        (Tool::Move, [vec2(1000.0, 900.0), vec2(1000.0, 60.0)], "too near", vec2(1000.0, 60.0)),
        (Tool::Move, [vec2(0.0, 900.0), vec2(0.0, 4900.0)], "too sharp", vec2(0.0, 4900.0)),
    ];
    for (tool, points, words, at) in cases {
        let mut level = Level::new(Mode::Race, 1);
        stroke(&mut level, tool, &points);
        let fault = prove(&mut level).unwrap_err();
        assert!(fault.words.contains(words) && fault.at.distance(at) < 300.0, "{words}: {fault:?}");
        assert_eq!(Level::read(&level.text()), Some(level));
    }
}

#[test]
fn no_scribble_makes_a_level_that_cannot_be_opened_again() {
    for seed in 0..10 {
        let mut random = Random::new(seed, "scribbles");
        let mut level = Level::new([Mode::Race, Mode::Landing][seed as usize % 2], seed);
        for _ in 0..40 {
            let (tool, reach) =
                (level.tools()[random.below(level.tools().len())], random.range(50.0, 2500.0));
            let points: Vec<_> = (0..=random.below(3).pow(5))
                .map(|_| vec2(random.spread(reach), random.spread(reach)))
                .collect();
            stroke(&mut level, tool, &points);
            assert_eq!(Level::read(&level.text()).as_ref(), Some(&level), "seed {seed}, {tool:?}");
        }
    }
}

#[test]
fn a_test_flight_leaves_a_ghost_that_outlives_a_new_name_and_an_undone_edit() {
    let store = Store::in_memory();
    let mut desk = Desk::new(&store, Level::new(Mode::Landing, 1), "");
    let plan = Plan { occasion: Occasion::Test, ..Plan::new(level_setup(&desk.finish()).unwrap()) };
    let (mut attempt, mut hands) =
        (Attempt::start(&store, plan, 1, Day(1)).unwrap(), Pilot::new(Skill::Ace, 1));
    while attempt.run().outcome() == Outcome::Unfinished {
        attempt.step(hands.input(attempt.run()));
    }
    attempt.end();

    let mut level = desk.level().clone();
    level.rename("Home");
    desk.commit(level.clone());
    stroke(&mut level, Tool::Tower, &[vec2(300.0, -90.0)]);
    desk.commit(level);
    assert_eq!(desk.ghost(), "");
    desk.step(false);
    let setup = read_ghost(&desk.ghost()).unwrap().challenge.setup().unwrap();
    assert_eq!(setup.pack().carried_text(), Some(desk.finish().as_str()));
    assert_eq!(store.shelf().leaflets.iter().map(|leaflet| &leaflet.name).collect::<Vec<_>>(), ["Home"]);
    let (pack, last) = store.courses::<Site>(Mode::Landing).pop().unwrap();
    assert_eq!((pack[last].name.as_str(), store.rules().carried_text()), ("Home", None));
}
