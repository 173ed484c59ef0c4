//! Upgrades to speed and heat.

use super::*;

#[test]
fn injectors_add_thrust() {
    assert_near(
        speed_after(1)(Scene::upgraded(named("injectors"))) * 60.0,
        promised(named("injectors"), 0),
        0.1,
    );
    assert!(promised(named("injectors"), 0) > 250.0);
}

#[test]
fn overdrive_raises_top_speed() {
    let (without, with) = compare(named("overdrive"), speed_after(200));
    assert_near(with / without, promised(named("overdrive"), 0) / 215.0, 0.02);
}

#[test]
fn a_keel_swings_the_drift_round_at_no_cost_in_speed() {
    let turn =
        |scene: Scene| scene.at_speed(CRUISE).play(30, Input::stick(FRAC_PI_2, true)).run.ship().velocity;
    let (without, with) = (turn(Scene::bare()), turn(Scene::upgraded(named("keel"))));
    assert!(with.x > without.x + 50.0 && with.length() >= without.length());
}

#[test]
fn kickstart_bursts_only_after_half_a_second_of_coasting() {
    let after_coasting = |ticks| {
        compare(named("kickstart"), |mut scene| {
            scene.play(ticks, coast()).play(1, thrust()).run.ship().speed()
        })
    };
    assert_near(after_coasting(30).1 - after_coasting(30).0, promised(named("kickstart"), 0), 0.01);
    assert_eq!(after_coasting(29).1, after_coasting(29).0);
}

#[test]
fn a_sonic_boom_goes_off_on_reaching_ram_speed() {
    let boom = compare(named("sonic-boom"), |mut scene| {
        let target = scene.sturdy(vec2(80.0, -40.0));
        assert_eq!(scene.play(25, thrust()).harm_to(target), 0.0);
        scene.play(60, thrust()).harm_to(target)
    });
    assert_eq!(boom, (0.0, promised(named("sonic-boom"), 0)));
}

#[test]
fn a_dynamo_quickens_weapons_only_at_ram_speed() {
    let (without, with) = compare_armed(named("dynamo"), |scene| volleys_in_a_minute(scene.at_speed(CRUISE)));
    assert_near(with / without, 1.0 + promised(named("dynamo"), 0), 0.02);
    let (without, with) = compare_armed(named("dynamo"), |scene| volleys_in_a_minute(scene.at_speed(100.0)));
    assert_eq!(with, without);
}

#[test]
fn a_stargazer_sees_stars_sooner_and_keeps_their_power_longer() {
    let first_star = |upgrades: &[(Id<Upgrade>, u32)]| {
        let setup = resuming(Craft::Hull(test_hull()), kit(&[], upgrades));
        let mut run = Expedition::new(&setup, 1).unwrap();
        fly_until(&mut run, ramjet::modes::Skill::Ace, |run| run.star().is_some());
        run.seconds()
    };
    assert_near(first_star(&[(named("stargazer"), 1)]) / first_star(&[]), 0.75, 0.01);
    let power = compare(named("stargazer"), |mut scene| {
        scene.run.launch_star(Vec2::ZERO, Vec2::X);
        scene.until(coast(), |event| *event == Event::StarPowerEnded);
        scene.run.seconds().round()
    });
    assert_eq!(power, (6.0, promised(named("stargazer"), 1)));
}

#[test]
fn a_radiator_sheds_heat_faster() {
    let (without, with) =
        compare(named("radiator"), |scene| 90.0 - scene.at_heat(90.0).play(20, coast()).run.ship().heat());
    assert_near(with / without, promised(named("radiator"), 0) / 40.0, 0.01);
}

#[test]
fn a_supercharger_adds_thrust_and_heat() {
    assert_near(
        speed_after(1)(Scene::upgraded(named("supercharger"))) * 60.0,
        promised(named("supercharger"), 0),
        0.6,
    );
    let (without, with) =
        compare(named("supercharger"), |mut scene| scene.play(1, thrust()).run.ship().heat());
    assert_near(with / without, promised(named("supercharger"), 1) / 45.0, 0.02);
}

#[test]
fn a_burning_wake_burns_followers_only_above_half_heat() {
    let burnt = |heat| {
        let mut scene = Scene::upgraded(named("burning-wake")).at_heat(heat).at_speed(CRUISE);
        scene.run.summon(named("stinger"), ahead(-60.0));
        damage_from(&scene.play_held(120, thrust()).run, Source::Upgrade(named("burning-wake")))
    };
    assert!(burnt(60.0) >= 2.0 * promised(named("burning-wake"), 0));
    assert_eq!(burnt(40.0), 0.0);
}

#[test]
fn a_meltdown_makes_a_burnout_detonate() {
    let blast = compare(named("meltdown"), |scene| {
        let mut scene = scene.at_heat(100.0);
        let target = scene.sturdy(vec2(250.0, 0.0));
        scene.play(2, thrust()).harm_to(target)
    });
    assert_eq!(blast, (0.0, promised(named("meltdown"), 0)));
}

#[test]
fn white_hot_rams_harder_with_heat() {
    assert_eq!(ram_damage(Scene::upgraded(named("white-hot")), ahead(100.0)), RAM);
    let mut scene = Scene::upgraded(named("white-hot")).at_speed(CRUISE).at_heat(80.0);
    let target = scene.sturdy(ahead(100.0));
    assert_near(
        scene.play_held(25, coast()).harm_to(target),
        RAM * (1.0 + 0.8 * promised(named("white-hot"), 0)),
        1.0,
    );
}

#[test]
fn thermal_rounds_hit_harder_with_heat() {
    let (without, with) =
        compare_armed(named("thermal-rounds"), |scene| first_bolt_damage(scene.at_heat(80.0)));
    assert_near(with / without, 1.0 + 0.8 * promised(named("thermal-rounds"), 0), 0.01);
}

#[test]
fn a_heat_exchanger_turns_shed_heat_into_shield() {
    let (without, with) =
        compare(named("exchanger"), |scene| shield(dented(scene).at_heat(50.0).play(90, coast())));
    assert_near(with - without, 0.5 * promised(named("exchanger"), 0), 0.01);
}

#[test]
fn quench_sheds_heat_with_each_ram_in_the_redline() {
    let (without, with) = compare(named("quench"), |scene| {
        let mut scene = scene.at_speed(CRUISE).at_heat(99.0);
        scene.frail(ahead(100.0));
        scene.until(thrust(), |event| matches!(event, Event::Ram { .. }));
        scene.run.ship().heat()
    });
    assert_near(without - with, promised(named("quench"), 0), 0.001);
}

#[test]
fn a_tempered_hull_takes_less_only_in_the_redline() {
    let at_heat = |heat| compare(named("tempered"), |scene| harm_from_sniper(scene.at_heat(heat), thrust()));
    assert_near(at_heat(97.0).1, 22.0 * (1.0 - promised(named("tempered"), 0)), 0.01);
    assert_eq!(at_heat(50.0), (22.0, 22.0));
}

#[test]
fn a_failsafe_spares_the_hull_and_shortens_the_stall() {
    let mut scene = Scene::upgraded(named("failsafe")).at_heat(100.0);
    assert!(scene.play(2, thrust()).run.ship().is_stalled());
    assert_eq!(scene.run.ship().hp(), 100.0);
    // A full stall of this hull lasts 167 ticks.
    assert!(!scene.play(70, coast()).run.ship().is_stalled());
}

#[test]
fn a_cold_snap_keeps_near_enemies_from_attacking_while_the_ship_cools() {
    let wind_ups = compare(named("cold-snap"), |scene| {
        let mut scene = scene.at_heat(90.0);
        scene.run.summon(named("stinger"), ahead(100.0));
        scene.play(60, coast()).count(|event| matches!(event, Event::WindUp { .. })) as f32
    });
    assert_eq!(wind_ups, (1.0, 0.0));
}
