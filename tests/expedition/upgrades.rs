//! Each upgrade does what its card says. Most tests play one scene with the upgrade and one without.

use std::f32::consts::FRAC_PI_2;

use ramjet::input::Input;
use ramjet::math::{Vec2, vec2};
use ramjet::modes::expedition::Upgrade::*;
use ramjet::modes::expedition::*;
use ramjet::modes::{Outcome, Rules};
use ramjet::spec::Craft;

use crate::scene::*;

/// A measurement without the upgrade, and with one level of it.
fn compare(upgrade: Upgrade, measure: impl Fn(Scene) -> f32) -> (f32, f32) {
    (measure(Scene::bare()), measure(Scene::upgraded(upgrade)))
}

fn compare_armed(upgrade: Upgrade, measure: impl Fn(Scene) -> f32) -> (f32, f32) {
    let cannon = [(Weapon::Cannon, 1)];
    (measure(Scene::with(&cannon, &[])), measure(Scene::with(&cannon, &[(upgrade, 1)])))
}

/// The number that an upgrade's first card promises in a row, with percentages as fractions.
fn promised(upgrade: Upgrade, row: usize) -> f32 {
    let shown = Scene::bare().run.card(Pick::Upgrade(upgrade)).changes[row].after.clone();
    let number: f32 = shown.trim_end_matches(['%', 's', '/', ' ']).parse().unwrap();
    if shown.ends_with('%') { number / 100.0 } else { number }
}

fn speed_after(ticks: u32) -> impl Fn(Scene) -> f32 {
    move |mut scene| scene.play(ticks, thrust()).run.ship().speed()
}

/// Rams a target at cruising speed, and returns the harm to a sturdy bystander.
fn harm_to_bystander(at: Vec2) -> impl Fn(Scene) -> f32 {
    move |scene| {
        let mut scene = scene.at_speed(CRUISE);
        scene.frail(ahead(100.0));
        let bystander = scene.sturdy(at);
        scene.ram();
        scene.play(25, coast()).harm_to(bystander)
    }
}

fn ram_damage(scene: Scene, at: Vec2) -> f32 {
    let mut scene = scene.at_speed(CRUISE);
    scene.sturdy(at);
    scene.ram()
}

/// Leaves the shield at 20 of 50.
fn dented(mut scene: Scene) -> Scene {
    scene.run.world_mut().hurt(30.0, Vec2::ZERO);
    scene
}

fn shield(scene: &Scene) -> f32 {
    scene.run.ship().shield.charge()
}

/// Waits for a sniper's shot, which hits for 22.
fn harm_from_sniper(mut scene: Scene, input: Input) -> f32 {
    scene.run.summon(EnemyKind::Sniper, vec2(300.0, 0.0));
    scene.play_held(200, input).harm_taken()
}

fn first_bolt_damage(mut scene: Scene) -> f32 {
    let target = scene.sturdy(ahead(100.0));
    scene.play_held(20, coast()).harm_to(target)
}

fn volleys_in_a_minute(mut scene: Scene) -> f32 {
    for _ in 0..60 {
        scene.frail(scene.run.ship().position + vec2(200.0, 0.0));
        scene.play_held(60, coast());
    }
    scene.volleys() as f32
}

#[test]
fn injectors_add_thrust() {
    assert_near(speed_after(1)(Scene::upgraded(Injectors)) * 60.0, promised(Injectors, 0), 0.1);
    assert!(promised(Injectors, 0) > 250.0);
}

#[test]
fn overdrive_raises_top_speed() {
    let (without, with) = compare(Overdrive, speed_after(200));
    assert_near(with / without, promised(Overdrive, 0) / 215.0, 0.02);
}

#[test]
fn a_keel_swings_the_drift_round_at_no_cost_in_speed() {
    let turn =
        |scene: Scene| scene.at_speed(CRUISE).play(30, Input::stick(FRAC_PI_2, true)).run.ship().velocity;
    let (without, with) = (turn(Scene::bare()), turn(Scene::upgraded(Keel)));
    assert!(with.x > without.x + 50.0 && with.length() >= without.length());
}

#[test]
fn kickstart_bursts_only_after_half_a_second_of_coasting() {
    let after_coasting = |ticks| {
        compare(Kickstart, |mut scene| scene.play(ticks, coast()).play(1, thrust()).run.ship().speed())
    };
    assert_near(after_coasting(30).1 - after_coasting(30).0, promised(Kickstart, 0), 0.01);
    assert_eq!(after_coasting(29).1, after_coasting(29).0);
}

#[test]
fn a_sonic_boom_goes_off_on_reaching_ram_speed() {
    let boom = compare(SonicBoom, |mut scene| {
        let target = scene.sturdy(vec2(80.0, -40.0));
        assert_eq!(scene.play(25, thrust()).harm_to(target), 0.0);
        scene.play(60, thrust()).harm_to(target)
    });
    assert_eq!(boom, (0.0, promised(SonicBoom, 0)));
}

#[test]
fn a_dynamo_quickens_weapons_only_at_ram_speed() {
    let (without, with) = compare_armed(Dynamo, |scene| volleys_in_a_minute(scene.at_speed(CRUISE)));
    assert_near(with / without, 1.0 + promised(Dynamo, 0), 0.02);
    let (without, with) = compare_armed(Dynamo, |scene| volleys_in_a_minute(scene.at_speed(100.0)));
    assert_eq!(with, without);
}

#[test]
fn a_stargazer_sees_stars_sooner_and_keeps_their_power_longer() {
    let first_star = |upgrades: &[(Upgrade, u32)]| {
        let setup = resuming(Craft::Hull(test_hull()), kit(&[], upgrades));
        let mut run = Expedition::new(&setup, 1).unwrap();
        fly_until(&mut run, ramjet::modes::Skill::Ace, |run| run.star().is_some());
        run.seconds()
    };
    assert_near(first_star(&[(Stargazer, 1)]) / first_star(&[]), 0.75, 0.01);
    let power = compare(Stargazer, |mut scene| {
        scene.run.launch_star(Vec2::ZERO, Vec2::X);
        scene.until(coast(), |event| *event == Event::StarPowerEnded);
        scene.run.seconds().round()
    });
    assert_eq!(power, (6.0, promised(Stargazer, 1)));
}

#[test]
fn a_radiator_sheds_heat_faster() {
    let (without, with) =
        compare(Radiator, |scene| 90.0 - scene.at_heat(90.0).play(20, coast()).run.ship().heat());
    assert_near(with / without, promised(Radiator, 0) / 40.0, 0.01);
}

#[test]
fn a_supercharger_adds_thrust_and_heat() {
    assert_near(speed_after(1)(Scene::upgraded(Supercharger)) * 60.0, promised(Supercharger, 0), 0.6);
    let (without, with) = compare(Supercharger, |mut scene| scene.play(1, thrust()).run.ship().heat());
    assert_near(with / without, promised(Supercharger, 1) / 45.0, 0.02);
}

#[test]
fn a_burning_wake_burns_followers_only_above_half_heat() {
    let burnt = |heat| {
        let mut scene = Scene::upgraded(BurningWake).at_heat(heat).at_speed(CRUISE);
        scene.run.summon(EnemyKind::Stinger, ahead(-60.0));
        scene.play_held(120, thrust()).run.log().damage_from(Source::Upgrade(BurningWake))
    };
    assert!(burnt(60.0) >= 2.0 * promised(BurningWake, 0));
    assert_eq!(burnt(40.0), 0.0);
}

#[test]
fn a_meltdown_makes_a_burnout_detonate() {
    let blast = compare(Meltdown, |scene| {
        let mut scene = scene.at_heat(100.0);
        let target = scene.sturdy(vec2(250.0, 0.0));
        scene.play(2, thrust()).harm_to(target)
    });
    assert_eq!(blast, (0.0, promised(Meltdown, 0)));
}

#[test]
fn white_hot_rams_harder_with_heat() {
    assert_eq!(ram_damage(Scene::upgraded(WhiteHot), ahead(100.0)), RAM);
    let mut scene = Scene::upgraded(WhiteHot).at_speed(CRUISE).at_heat(80.0);
    let target = scene.sturdy(ahead(100.0));
    assert_near(scene.play_held(25, coast()).harm_to(target), RAM * (1.0 + 0.8 * promised(WhiteHot, 0)), 1.0);
}

#[test]
fn thermal_rounds_hit_harder_with_heat() {
    let (without, with) = compare_armed(ThermalRounds, |scene| first_bolt_damage(scene.at_heat(80.0)));
    assert_near(with / without, 1.0 + 0.8 * promised(ThermalRounds, 0), 0.01);
}

#[test]
fn a_heat_exchanger_turns_shed_heat_into_shield() {
    let (without, with) = compare(Exchanger, |scene| shield(dented(scene).at_heat(50.0).play(90, coast())));
    assert_near(with - without, 0.5 * promised(Exchanger, 0), 0.01);
}

#[test]
fn quench_sheds_heat_with_each_ram_in_the_redline() {
    let (without, with) = compare(Quench, |scene| {
        let mut scene = scene.at_speed(CRUISE).at_heat(99.0);
        scene.frail(ahead(100.0));
        scene.until(thrust(), |event| matches!(event, Event::Ram { .. }));
        scene.run.ship().heat()
    });
    assert_near(without - with, promised(Quench, 0), 0.001);
}

#[test]
fn a_tempered_hull_takes_less_only_in_the_redline() {
    let at_heat = |heat| compare(Tempered, |scene| harm_from_sniper(scene.at_heat(heat), thrust()));
    assert_near(at_heat(97.0).1, 22.0 * (1.0 - promised(Tempered, 0)), 0.01);
    assert_eq!(at_heat(50.0), (22.0, 22.0));
}

#[test]
fn a_failsafe_spares_the_hull_and_shortens_the_stall() {
    let mut scene = Scene::upgraded(Failsafe).at_heat(100.0);
    assert!(scene.play(2, thrust()).run.ship().is_stalled());
    assert_eq!(scene.run.ship().hp(), 100.0);
    // A full stall of this hull lasts 167 ticks.
    assert!(!scene.play(70, coast()).run.ship().is_stalled());
}

#[test]
fn a_cold_snap_keeps_near_enemies_from_attacking_while_the_ship_cools() {
    let wind_ups = compare(ColdSnap, |scene| {
        let mut scene = scene.at_heat(90.0);
        scene.run.summon(EnemyKind::Stinger, ahead(100.0));
        scene.play(60, coast()).count(|event| matches!(event, Event::WindUp { .. })) as f32
    });
    assert_eq!(wind_ups, (1.0, 0.0));
}

#[test]
fn a_ram_plate_rams_harder() {
    let (without, with) = compare(RamPlate, |scene| ram_damage(scene, ahead(100.0)));
    assert_eq!(without, RAM);
    assert_near(with, RAM * promised(RamPlate, 0), 0.6);
}

#[test]
fn a_keen_edge_rams_where_others_bump() {
    let rams = compare(KeenEdge, |scene| {
        let mut scene = scene.at_speed(promised(KeenEdge, 0) + 1.0);
        scene.frail(ahead(100.0));
        scene.play(60, coast()).run.log().rams as f32
    });
    assert_eq!(rams, (0.0, 1.0));
}

#[test]
fn follow_through_gives_back_speed_only_for_a_kill() {
    let lost = |is_frail| {
        compare(FollowThrough, |scene| {
            let mut scene = scene.at_speed(CRUISE);
            _ = if is_frail { scene.frail(ahead(100.0)) } else { scene.sturdy(ahead(100.0)) };
            scene.ram();
            CRUISE - scene.run.ship().speed()
        })
    };
    assert_near(lost(true).1, lost(true).0 * (1.0 - promised(FollowThrough, 0)), 0.01);
    assert_eq!(lost(false).1, lost(false).0);
}

#[test]
fn bowling_sends_a_rammed_enemy_into_the_next() {
    assert_eq!(compare(Bowling, harm_to_bystander(ahead(260.0))), (0.0, RAM * promised(Bowling, 0)));
}

#[test]
fn a_shockwave_hits_what_is_beside_a_ram() {
    assert_eq!(compare(Shockwave, harm_to_bystander(vec2(70.0, -90.0))), (0.0, RAM * promised(Shockwave, 0)));
}

#[test]
fn shrapnel_sprays_forward_from_a_kill() {
    let mut scene = Scene::upgraded(Shrapnel).at_speed(CRUISE);
    scene.frail(ahead(100.0));
    scene.ram();
    assert_eq!(scene.shots(ShotKind::Shard) as f32, promised(Shrapnel, 0));
    let shard = scene.run.shots()[0];
    assert!(shard.velocity.y < -CRUISE);
    let target = scene.sturdy(shard.position + shard.velocity * 0.25);
    assert!(scene.play(20, coast()).harm_to(target) > 0.0);
}

#[test]
fn a_bullseye_pays_for_a_t_bone_and_not_for_a_graze() {
    assert_eq!(ram_damage(Scene::upgraded(Bullseye), ahead(100.0)), RAM * (1.0 + promised(Bullseye, 0)));
    assert_eq!(ram_damage(Scene::upgraded(Bullseye), vec2(26.0, -100.0)), RAM);
}

#[test]
fn a_plough_strikes_what_the_ship_only_passes() {
    let passing = |speed| {
        compare(Plough, |scene| {
            let mut scene = scene.at_speed(speed);
            let target = scene.sturdy(vec2(40.0, -100.0));
            scene.play(90, coast()).harm_to(target)
        })
    };
    assert_eq!(passing(CRUISE), (0.0, RAM / 2.0));
    assert_eq!(passing(120.0), (0.0, 0.0));
}

#[test]
fn a_siphon_recharges_the_shield_with_each_ram() {
    let (without, with) = compare(Siphon, |scene| {
        let mut scene = dented(scene).at_speed(CRUISE);
        scene.frail(ahead(100.0));
        scene.ram();
        shield(&scene)
    });
    assert_eq!(with - without, promised(Siphon, 0));
}

#[test]
fn a_can_opener_rams_through_armour_and_spikes() {
    let rams = compare(CanOpener, |scene| {
        let mut scene = scene.at_speed(CRUISE);
        scene.run.summon(EnemyKind::Aegis, ahead(120.0));
        scene.play(40, coast()).run.log().rams as f32
    });
    assert_eq!(rams, (0.0, 1.0));
    let harm = compare(CanOpener, |mut scene| {
        scene.run.summon(EnemyKind::Urchin, ahead(150.0));
        scene.play(90, coast());
        scene.at_speed(CRUISE).play(60, coast()).harm_taken()
    });
    assert_eq!(harm, (14.0, 0.0));
}

#[test]
fn a_rampage_grows_with_each_ram_of_a_streak() {
    let mut scene = Scene::upgraded(Rampage).at_speed(CRUISE);
    let targets = [100.0, 200.0, 300.0].map(|distance| scene.sturdy(ahead(distance) + vec2(20.0, 0.0)));
    scene.play_held(100, coast());
    let first_rams: Vec<f32> = (scene.events.iter())
        .filter_map(|event| if let Event::Ram { damage, .. } = event { Some(*damage) } else { None })
        .take(targets.len())
        .collect();
    assert_eq!(
        first_rams,
        [0.0, 1.0, 2.0].map(|before| (RAM * (1.0 + before * promised(Rampage, 0))).round())
    );
}

#[test]
fn percussion_reloads_weapons_with_each_ram() {
    let second_shot = |upgrades: &[(Upgrade, u32)]| {
        let mut scene = Scene::with(&[(Weapon::Broadside, 1)], upgrades).at_speed(CRUISE);
        scene.sturdy(ahead(100.0));
        scene.ram();
        scene.until(coast(), |event| matches!(event, Event::Fired { .. }));
        scene.run.seconds()
    };
    assert_near(second_shot(&[(Percussion, 1)]) / second_shot(&[]), 1.0 - promised(Percussion, 0), 0.03);
}

#[test]
fn plating_adds_hull() {
    assert_eq!(compare(Plating, |scene| scene.run.ship().hp()), (100.0, promised(Plating, 0)));
}

#[test]
fn a_capacitor_holds_more_shield_and_recharges_sooner() {
    assert_eq!(compare(Capacitor, |scene| shield(&scene)), (50.0, promised(Capacitor, 0)));
    let (without, with) = compare(Capacitor, |scene| {
        let mut scene = dented(scene);
        let before = shield(&scene);
        shield(scene.play(230, coast())) - before
    });
    assert!(without == 0.0 && with > 0.0);
}

#[test]
fn nanites_mend_the_hull() {
    let (without, with) = compare(Nanites, |mut scene| {
        scene.run.world_mut().set_health(50.0);
        scene.play(600, coast()).run.ship().hp()
    });
    assert_near(with - without, 10.0 * promised(Nanites, 0), 0.01);
}

#[test]
fn a_backlash_answers_a_broken_shield_and_wipes_out_shots() {
    let mut scene = Scene::upgraded(Backlash);
    let target = scene.sturdy(vec2(150.0, 0.0));
    scene.run.summon(EnemyKind::Gunner, ahead(220.0));
    scene.until(coast(), |event| matches!(event, Event::EnemyFired { .. }));
    assert_eq!(scene.play(25, coast()).run.hostile_shots().len(), 3);
    scene.run.world_mut().hurt(60.0, Vec2::ZERO);
    assert_eq!(scene.play(5, coast()).harm_to(target), promised(Backlash, 0));
    assert!(scene.run.hostile_shots().is_empty());
}

#[test]
fn a_deflector_returns_shots_that_meet_the_bow_wave() {
    let meet = |mut scene: Scene| {
        scene.run.summon(EnemyKind::Sniper, ahead(300.0));
        scene.until(coast(), |event| matches!(event, Event::EnemyFired { .. }));
        let mut scene = scene.at_speed(CRUISE);
        (scene.play(45, coast()).harm_taken(), scene.enemies(EnemyKind::Sniper))
    };
    assert_eq!(meet(Scene::bare()), (22.0, 1));
    assert_eq!(meet(Scene::upgraded(Deflector)), (0.0, 0));
}

#[test]
fn an_afterimage_is_safe_for_a_moment_after_a_ram() {
    let mut scene = Scene::upgraded(Afterimage).at_speed(CRUISE);
    scene.frail(ahead(100.0));
    scene.ram();
    let ticks = (promised(Afterimage, 0) * 60.0).round() as u32;
    assert!(scene.play(ticks - 1, coast()).run.ship().is_invulnerable());
    assert!(!scene.play(2, coast()).run.ship().is_invulnerable());
}

#[test]
fn a_spare_core_undoes_one_death() {
    let mut scene = Scene::upgraded(SpareCore);
    scene.run.world_mut().hurt(1000.0, Vec2::ZERO);
    assert_eq!(scene.play(200, coast()).run.outcome(), Outcome::Unfinished);
    assert_eq!(scene.run.ship().hp(), 50.0);
    scene.run.world_mut().hurt(1000.0, Vec2::ZERO);
    assert_eq!(scene.play(1, coast()).run.outcome(), Outcome::Lost);
}

#[test]
fn calibre_hits_harder() {
    let (without, with) = compare_armed(Calibre, first_bolt_damage);
    assert_near(with / without, promised(Calibre, 0), 0.001);
}

#[test]
fn an_autoloader_fires_faster() {
    let (without, with) = compare_armed(Autoloader, |scene| volleys_in_a_minute(scene.at_speed(100.0)));
    assert_near(with / without, promised(Autoloader, 0), 0.02);
}

#[test]
fn a_wide_bore_reaches_farther() {
    let (without, with) = compare_armed(WideBore, |mut scene| {
        let target = scene.sturdy(ahead(490.0));
        scene.play(60, coast()).harm_to(target)
    });
    assert!(without == 0.0 && with > 0.0);
}

#[test]
fn a_twin_feed_adds_a_shot() {
    let bolts = compare_armed(TwinFeed, |mut scene| {
        scene.sturdy(ahead(300.0));
        scene.play(1, coast()).shots(ShotKind::Bolt) as f32
    });
    assert_eq!(bolts, (1.0, 2.0));
}

#[test]
fn a_magnet_fetches_scrap_from_farther_away() {
    let left = compare(Magnet, |mut scene| {
        scene.run.drop_pickup(PickupKind::Scrap, ahead(promised(Magnet, 0) - 27.0), 1.0, false);
        scene.play(120, coast()).run.pickups().len() as f32
    });
    assert_eq!(left, (1.0, 0.0));
}

#[test]
fn a_refinery_makes_scrap_go_further() {
    let progress = |upgrades: &[(Upgrade, u32)]| {
        let mut scene = Scene::of(Expedition::new(&resuming(starter(), kit(&[], upgrades)), 1).unwrap());
        scene.run.drop_pickup(PickupKind::Scrap, Vec2::ZERO, 4.0, true);
        scene.play(1, coast()).run.level_progress()
    };
    assert_near(progress(&[(Refinery, 1)]) / progress(&[]), promised(Refinery, 0), 0.001);
}

#[test]
fn payday_pulls_in_scrap_on_letting_go_from_the_redline() {
    let left = compare(Payday, |scene| {
        let mut scene = scene.at_heat(96.0);
        for steps in [2.5, 3.5] {
            scene.run.drop_pickup(PickupKind::Scrap, vec2(steps * promised(Payday, 0), 0.0), 1.0, false);
        }
        assert_eq!(scene.play_held(100, thrust()).run.chain(), 3);
        scene.play(120, coast()).run.pickups().len() as f32
    });
    assert_eq!(left, (2.0, 1.0));
}
