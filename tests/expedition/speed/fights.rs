//! Speed among enemies: rams, the chain, rules, cards and the benchmark.

use ramjet::input::Choice;
use ramjet::modes::expedition::{Event, Expedition, PickupKind, Progress, Setup, Source};
use ramjet::modes::{Outcome, Rules};

use super::*;
use crate::scene::{Scene, ahead, coast, damage_from, thrust};

/// Enemies that hold still and do nothing.
const TRIAL: &str = r#"{"format": "ramjet-pack", "id": "trial", "extends": "rules-2", "enemies": [
    {"id": "pin", "radius": 10, "hp": 10, "speed": 0, "scrap": 1},
    {"id": "boulder", "radius": 70, "hp": 100000, "speed": 0, "scrap": 1},
    {"id": "shield", "radius": 30, "hp": 100000, "speed": 0, "scrap": 1, "armoured": true}], "rules": RULES}"#;

/// The starter, unarmed, flying up at the top speed of a stage.
fn scene_with(stage: u32, heat: f32, rules: &str) -> Scene {
    let mach = Some(SavedMach { stage, pressure: 0.5, ceiling: 5 });
    let pack = SharedPack::parse(&TRIAL.replace("RULES", rules)).unwrap();
    let scene = Scene::staged(&Setup {
        pack,
        resume: Some(Progress { mach, ..Progress::default() }),
        ..Setup::new(starter())
    });
    let speed = scene.run.ramjet().unwrap().top_speed();
    let mut scene = scene.at_speed(speed).at_heat(heat);
    scene.play_held(20, thrust());
    scene
}

fn scene(stage: u32, heat: f32) -> Scene {
    scene_with(stage, heat, "[]")
}

/// Puts an enemy this far to the side of the ship and ahead of it.
fn put(scene: &mut Scene, id: &str, aside: f32, distance: f32) -> u32 {
    let (kind, ship) = (scene.run.pack().find(id).unwrap(), scene.run.ship().position);
    scene.run.summon(kind, ship + vec2(aside, -distance))
}

fn is_ram(event: &Event) -> bool {
    matches!(event, Event::Ram { .. })
}

/// The share of its speed that the ship keeps through its next contact.
fn kept_through(scene: &mut Scene, id: &str) -> f32 {
    let before = scene.run.ship().velocity.y;
    put(scene, id, 0.0, 330.0);
    scene.until(thrust(), |event| matches!(event, Event::Ram { .. } | Event::Blocked { .. }));
    scene.run.ship().velocity.y / before
}

#[test]
fn rams_hit_as_hard_as_the_stage_is_fast() {
    for (stage, damage) in (1..).zip([117.0, 188.0, 271.0, 369.0, 482.0]) {
        let mut scene = scene(stage, 98.0);
        put(&mut scene, "boulder", 0.0, 330.0);
        scene.play_held(60, thrust());
        let first = scene
            .events
            .iter()
            .find_map(|event| if let Event::Ram { damage, .. } = event { Some(*damage) } else { None });
        assert!((first.unwrap() / damage - 1.0).abs() < 0.03, "Mach {stage}: {first:?}");
    }
}

#[test]
fn fodder_slows_the_ship_only_at_mach_one_and_armour_gives_way_at_mach_four() {
    assert!(
        kept_through(&mut scene(1, 90.0), "pin") < 0.87 && kept_through(&mut scene(2, 90.0), "pin") > 0.98
    );
    assert!(
        kept_through(&mut scene(3, 90.0), "shield") < 0.0
            && kept_through(&mut scene(4, 90.0), "shield") > 0.0
    );
    assert!(kept_through(&mut scene(5, 90.0), "boulder") < 0.5);
}

#[test]
fn the_bow_wave_rams_fodder_that_the_hull_misses_from_mach_two() {
    for (stage, kills) in [(1, 0), (2, 2), (5, 4)] {
        let mut scene = scene(stage, 90.0);
        [-130.0, -60.0, -34.0, 34.0, 60.0]
            .into_iter()
            .for_each(|aside| _ = put(&mut scene, "pin", aside, 300.0));
        scene.play(70, thrust());
        assert_eq!((scene.run.log().ram_kills, scene.count(is_ram)), (kills, kills as usize), "Mach {stage}");
    }
}

#[test]
fn a_slam_pierces_everything_in_its_way_and_skips_nothing_at_mach_five() {
    let mut scene = scene(5, 99.9);
    let boulder = put(&mut scene, "boulder", 0.0, 420.0);
    for place in 0..12 {
        put(&mut scene, "pin", if place % 2 == 0 { 0.0 } else { 110.0 }, 540.0 + place as f32 * 31.0);
    }
    scene.play(31, coast());
    assert!(scene.run.ship().speed() > 1900.0 && scene.enemy(boulder).unwrap().hp() < 99_000.0);
    assert_eq!((scene.run.log().kills, scene.run.log().perfect_slams), (12, 1));
    assert!(damage_from(&scene.run, Source::Slam) > 1000.0 && damage_from(&scene.run, Source::Ram) == 0.0);
}

/// With eight rams behind it.
fn chained(heat: f32) -> Scene {
    let mut scene = scene(2, heat);
    (0..8).for_each(|place| _ = put(&mut scene, "pin", 0.0, 150.0 + place as f32 * 35.0));
    scene.play_held(70, thrust());
    assert_eq!(scene.count(is_ram), 8);
    scene
}

#[test]
fn the_chain_grows_by_rams_in_the_redline_and_not_by_seconds() {
    assert_eq!(scene(2, 97.0).play_held(240, thrust()).run.chain(), 1);
    assert_eq!((chained(60.0).run.chain(), chained(97.0).run.chain()), (1, 3));
}

#[test]
fn a_slam_cashes_the_chain_in_and_a_burnout_loses_it() {
    let (mut slammed, mut burnt) = (chained(97.0), chained(97.0).at_heat(99.99));
    let score = slammed.run.score();
    slammed.play(60, coast());
    burnt.play(60, thrust());
    assert_eq!((slammed.run.chain(), slammed.run.score()), (1, score + 25 * 3 * 2));
    assert_eq!((burnt.run.chain(), burnt.run.score(), burnt.run.mach()), (1, score, 1));
}

#[test]
fn rules_can_wait_on_a_slam_or_a_new_stage_and_ask_about_mach() {
    let blasts = |stage, rule: &str, act: &dyn Fn(&mut Scene)| {
        let mut scene = scene_with(
            stage,
            97.0,
            &format!(r#"[{{{rule}, "do": {{"blast": {{"radius": 50, "damage": 1}}}}}}]"#),
        );
        act(&mut scene);
        scene.count(|event| matches!(event, Event::Blast { .. }))
    };
    let slam = |scene: &mut Scene| _ = scene.play(40, coast());
    let climb = |scene: &mut Scene| {
        scene.run.ramjet_mut().unwrap().mach.press(1.0);
        scene.play(5, thrust());
    };
    assert_eq!([blasts(2, r#""on": "slam""#, &slam), blasts(2, r#""on": "slam""#, &climb)], [1, 0]);
    assert_eq!(blasts(2, r#""on": "slam", "if": {"perfectSlam": true}"#, &slam), 0);
    assert_eq!(
        [2, 3].map(|stage| blasts(stage, r#""on": "climb", "if": {"machAtLeast": 4}"#, &climb)),
        [0, 1]
    );
}

#[test]
fn motes_are_neither_damage_nor_kills_and_say_so_when_they_win() {
    let mut scene = scene(2, 50.0);
    scene.run.swarm_mut().lay(1, &[River { points: vec![ahead(-500.0), ahead(9000.0)], ..river() }], &[]);
    scene.play(120, thrust());
    assert!(scene.run.ramjet().unwrap().mach.pressure() > 0.55);
    assert_eq!((scene.run.log().kills, scene.run.damage_by_source().len()), (0, 0));
    scene.run.world_mut().set_heat(0.0);
    scene.play(ticks(25.0), coast());
    assert!(scene.run.outcome() == Outcome::Lost && scene.run.cause_of_death().unwrap().contains("swarm"));
}

#[test]
fn a_card_waits_for_the_slam_and_then_costs_neither_pressure_nor_a_second_slam() {
    let mut scene = scene(3, 97.0);
    scene.run.drop_pickup(PickupKind::Crate, scene.run.ship().position, 1.0, true);
    (0..120).for_each(|_| scene.run.step(thrust()));
    (0..20).for_each(|_| scene.run.step(coast()));
    assert!(scene.run.offer().is_none() && scene.run.log().slams == 1);
    (0..90).for_each(|_| scene.run.step(thrust()));
    assert!(scene.run.offer().is_some());
    let pressure = scene.run.ramjet().unwrap().mach.pressure();
    scene.run.world_mut().set_heat(97.0);
    scene.run.step(Input::choose(Choice::Take(0)));
    scene.play(90, coast());
    assert_eq!((scene.run.ramjet().unwrap().mach.pressure(), scene.run.log().slams), (pressure, 1));
}

#[test]
fn a_card_waits_for_a_clear_way_ahead_but_not_for_ever() {
    let mut scene = scene(1, 0.0).at_speed(0.0);
    put(&mut scene, "pin", 0.0, 90.0);
    scene.run.drop_pickup(PickupKind::Crate, scene.run.ship().position, 1.0, true);
    let mut waited = 0;
    while scene.run.offer().is_none() && waited < 600 {
        scene.run.step(coast());
        waited += 1;
    }
    assert!((ticks(3.0)..ticks(4.0)).contains(&waited), "{waited}");
}

#[test]
fn the_benchmark_keeps_its_motes_flowing_and_its_ship_swallowing_them() {
    for motes in [50, 20_000] {
        let mut run = Expedition::new(&Setup { motes, ..Setup::stress(starter(), 0) }, 1).unwrap();
        let mut swallowed = 0;
        for _ in 0..300 {
            run.step(Input::default());
            swallowed += run.swarm().swallowed().len();
            assert!(
                (0.98..1.3).contains(&(run.swarm().count() as f32 / motes as f32)),
                "{}",
                run.swarm().count()
            );
        }
        let flowing = run
            .swarm()
            .shoals()
            .iter()
            .flat_map(|shoal| shoal.motes())
            .filter(|mote| mote.velocity.length() > 10.0);
        assert!(flowing.count() as u32 > motes * 9 / 10 && swallowed as u32 >= motes / 100);
    }
    assert!(Setup { motes: u32::MAX, ..Setup::new(starter()) }.check().unwrap_err().starts_with("motes:"));
}

#[test]
fn the_first_rules_have_none_of_it() {
    let mut scene = Scene::of(Expedition::new(&crate::scene::setup(starter()), 1).unwrap());
    scene.play(400, thrust()).play(30, coast());
    assert!(
        scene.run.ramjet().is_none() && scene.run.swarm().count() == 0 && scene.run.log().top_speed < 310
    );
}
