//! Each enemy warns before it hurts, and asks for its own kind of flying.

use std::f32::consts::FRAC_PI_2;

use ramjet::input::Input;
use ramjet::math::vec2;
use ramjet::modes::expedition::*;
use ramjet::sim::Mount;

use crate::scene::*;

fn facing(kind: Id<EnemyKind>, distance: f32) -> Scene {
    let mut scene = Scene::bare();
    scene.run.summon(kind, ahead(distance));
    scene
}

#[test]
fn every_attack_follows_a_wind_up_of_at_least_four_tenths_of_a_second() {
    for kind in [
        named("stinger"),
        named("splitter"),
        named("charger"),
        named("gunner"),
        named("aegis"),
        named("sniper"),
        named("mine"),
        named("scorcher"),
        named("mortar"),
        named("leech"),
        named("corsair"),
    ] {
        let mut scene = Scene::bare();
        let at = ahead(if kind == named("mine") { 60.0 } else { 200.0 });
        let id = if kind == named("corsair") {
            scene.run.summon_elite(kind, at)
        } else {
            scene.run.summon(kind, at)
        };
        scene.until_wind_up(coast());
        scene.play(23, coast());
        assert!(scene.enemy(id).unwrap().wind_up(scene.run.now()) > 0.0, "{kind:?}");
        assert_eq!(scene.harm_taken(), 0.0, "{kind:?}");
        scene.until_hurt(coast());
    }
}

#[test]
fn contact_alone_does_no_harm() {
    let mut scene = facing(named("hive"), 100.0).at_speed(100.0);
    scene.until(coast(), |event| matches!(event, Event::Bump { .. }));
    assert_eq!(scene.harm_taken(), 0.0);
}

#[test]
fn the_starters_slowest_ram_kills_fodder_even_at_the_end() {
    let last_moment = Progress { sector: 2, clock: 180 * 60, ..Progress::default() };
    let mut scene = Scene::staged(&resuming(starter(), last_moment));
    let id = scene.run.summon(named("stinger"), ahead(100.0));
    assert!(scene.enemy(id).unwrap().hp() <= starter().stats().ram_damage_lo);
}

#[test]
fn a_splitter_bursts_when_shot_but_not_when_rammed() {
    let mut shot = Scene::with(&[(named("rail"), 5)], &[]);
    shot.run.summon(named("splitter"), ahead(400.0));
    assert_eq!((shot.play(3, coast()).enemies(named("splitter")), shot.enemies(named("stinger"))), (0, 3));

    let mut rammed = facing(named("splitter"), 150.0).at_speed(CRUISE);
    rammed.ram();
    assert!(rammed.play(3, coast()).run.enemies().is_empty());
}

#[test]
fn leaving_a_warned_lane_or_circle_beats_the_attack() {
    for kind in [named("charger"), named("sniper"), named("mortar")] {
        let harm = |input| {
            let mut scene = facing(kind, 280.0);
            scene.until_wind_up(coast());
            assert_eq!(scene.play(1, input).run.telegraphs().len(), 1);
            scene.play(120, input).harm_taken()
        };
        assert!(harm(coast()) > 0.0, "{kind:?}");
        assert_eq!(harm(Input::stick(FRAC_PI_2, true)), 0.0, "{kind:?}");
    }
}

#[test]
fn a_sniper_hits_a_ship_that_holds_its_course() {
    let mut scene = Scene::bare().at_speed(120.0);
    scene.run.summon(named("sniper"), vec2(280.0, -250.0));
    assert!(scene.play(180, coast()).harm_taken() > 0.0);
}

#[test]
fn an_aegis_stops_shots_and_rams_from_the_front_but_not_from_behind() {
    let mut scene = Scene::armed(named("cannon")).at_speed(CRUISE);
    let id = scene.run.summon(named("aegis"), ahead(200.0));
    scene.until(coast(), |event| matches!(event, Event::Blocked { ram: true, .. }));
    assert!(scene.count(|event| matches!(event, Event::Blocked { ram: false, .. })) > 0);
    assert!(scene.enemy(id).unwrap().health() == 1.0 && scene.run.ship().velocity.y > 0.0);

    let mut scene = facing(named("aegis"), 200.0);
    scene.play(10, coast()).run.world_mut().place(ahead(280.0), 0.0);
    assert_eq!(scene.at_speed(-CRUISE).ram(), RAM);
}

#[test]
fn a_layer_leaves_mines_and_a_hive_launches_stingers() {
    assert!(facing(named("layer"), 400.0).play(200, coast()).enemies(named("mine")) > 0);
    assert_eq!(facing(named("hive"), 400.0).play(120, coast()).enemies(named("stinger")), 3);
}

#[test]
fn a_mine_takes_other_enemies_with_it() {
    let mut scene = facing(named("mine"), 100.0);
    let neighbour = scene.frail(ahead(150.0));
    assert!(scene.play(90, coast()).enemy(neighbour).is_none());
    assert_eq!(scene.harm_taken(), 0.0, "the ship was near enough to set it off, and outside the blast");
}

#[test]
fn a_scorcher_heats_the_engine_unless_a_rock_is_between() {
    let heat = |has_cover| {
        let mut scene = facing(named("scorcher"), 220.0);
        if has_cover {
            scene.run.world_mut().add_asteroid(ahead(110.0), 50.0);
        }
        scene.play(115, coast()).run.world_mut().set_heat(80.0);
        scene.play(20, coast()).run.ship().heat()
    };
    assert_near(heat(false) - heat(true), 24.0 / 3.0, 0.1);
}

#[test]
fn an_urchin_hurts_a_rammer_only_while_its_spikes_are_out() {
    let harm_after = |ticks| {
        let mut scene = facing(named("urchin"), 150.0);
        scene.play(ticks, coast());
        let mut scene = scene.at_speed(CRUISE);
        scene.ram();
        scene.harm_taken()
    };
    assert_eq!([harm_after(0), harm_after(90), harm_after(180)], [0.0, 14.0, 0.0]);
}

#[test]
fn a_leech_clings_until_heat_burns_it_off() {
    let mut scene = facing(named("leech"), 150.0);
    scene.until_hurt(coast());
    let mut scene = scene.at_speed(CRUISE).at_heat(60.0);
    let leech = scene.play_held(60, thrust()).run.enemies()[0];
    assert!(leech.position.distance(scene.run.ship().position) < 20.0);
    assert_eq!(scene.at_heat(75.0).play(1, thrust()).enemies(named("leech")), 0);
}

#[test]
fn a_mender_outheals_a_gun() {
    let survives = |is_mended| {
        let mut scene = Scene::armed(named("cannon"));
        let hive = scene.run.summon(named("hive"), ahead(330.0));
        if is_mended {
            scene.run.summon(named("mender"), vec2(70.0, -230.0));
        }
        scene.play(100, coast()).enemy(hive).unwrap().health()
    };
    assert!(survives(true) > 0.95 && survives(false) < 0.9);
}

#[test]
fn an_elite_is_larger_and_tougher_and_drops_a_free_card() {
    let mut scene = Scene::with(&[], &[(named("ram-plate"), 5)]).at_speed(CRUISE);
    let id = scene.run.summon_elite(named("stinger"), ahead(150.0));
    let elite = *scene.enemy(id).unwrap();
    assert!(elite.radius > rules()[named::<EnemyKind>("stinger")].radius && elite.hp() > RAM);
    scene.until(coast(), |event| matches!(event, Event::Collected { kind: PickupKind::Crate, .. }));
    assert_eq!(scene.run.offer().map(|offer| offer.reason), Some(Reason::Crate));
}

#[test]
fn a_corsair_loses_its_guns_part_by_part_and_dies_with_its_core() {
    let mut scene = Scene::with(&[(named("arc"), 5)], &[]);
    scene.run.world_mut().ship.invulnerable_ticks = u32::MAX;
    scene.run.summon_elite(named("corsair"), ahead(250.0));
    let guns = |scene: &Scene| {
        scene
            .run
            .built_enemies()
            .next()
            .map(|(rig, body)| rig.muzzles(Mount::Gun, body.position, 0.0).count())
    };
    let mut counts = vec![guns(&scene)];
    while guns(&scene).is_some() && scene.run.seconds() < 120.0 {
        counts.push(guns(scene.play(1, coast())));
    }
    counts.dedup();
    assert!(counts.len() >= 3 && counts[0] == Some(4) && counts.ends_with(&[None]), "{counts:?}");
    assert!(scene.count(|event| matches!(event, Event::PartLost { .. })) >= 2);
    assert_eq!((scene.run.log().elites, scene.enemies(named("corsair"))), (1, 0));
}

#[test]
fn under_the_mach_rules_a_heat_beam_warms_the_engine_but_never_past_99() {
    let setup = resuming(ramjet::spec::Craft::Hull(test_hull()), kit(&[], &[]));
    let mut scene = Scene::staged(&Setup { pack: SharedPack::core(), ..setup });
    scene.run.summon(named("scorcher"), ahead(250.0));
    scene.until_hurt(coast());
    // A beam adds 0.4 in a tick.
    let heat_after = |scene: &mut Scene, heat: f32| {
        scene.run.world_mut().set_heat(heat);
        scene.play(1, thrust()).run.ship().heat()
    };
    assert!(heat_after(&mut scene, 60.0) > 60.4);
    assert!(heat_after(&mut scene, 99.8) < 99.9);
    assert!(!scene.play(1, coast()).run.ship().is_stalled());
}
