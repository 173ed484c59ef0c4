//! Upgrades to the ram.

use super::*;

#[test]
fn a_ram_plate_rams_harder() {
    let (without, with) = compare(named("ram-plate"), |scene| ram_damage(scene, ahead(100.0)));
    assert_eq!(without, RAM);
    assert_near(with, RAM * promised(named("ram-plate"), 0), 0.6);
}

#[test]
fn a_keen_edge_rams_where_others_bump() {
    let rams = compare(named("keen-edge"), |scene| {
        let mut scene = scene.at_speed(promised(named("keen-edge"), 0) + 1.0);
        scene.frail(ahead(100.0));
        scene.play(60, coast()).run.log().rams as f32
    });
    assert_eq!(rams, (0.0, 1.0));
}

#[test]
fn follow_through_gives_back_speed_only_for_a_kill() {
    let lost = |is_frail| {
        compare(named("follow-through"), |scene| {
            let mut scene = scene.at_speed(CRUISE);
            _ = if is_frail { scene.frail(ahead(100.0)) } else { scene.sturdy(ahead(100.0)) };
            scene.ram();
            CRUISE - scene.run.ship().speed()
        })
    };
    assert_near(lost(true).1, lost(true).0 * (1.0 - promised(named("follow-through"), 0)), 0.01);
    assert_eq!(lost(false).1, lost(false).0);
}

#[test]
fn bowling_sends_a_rammed_enemy_into_the_next() {
    assert_eq!(
        compare(named("bowling"), harm_to_bystander(ahead(260.0))),
        (0.0, RAM * promised(named("bowling"), 0))
    );
}

#[test]
fn a_shockwave_hits_what_is_beside_a_ram() {
    assert_eq!(
        compare(named("shockwave"), harm_to_bystander(vec2(70.0, -90.0))),
        (0.0, RAM * promised(named("shockwave"), 0))
    );
}

#[test]
fn shrapnel_sprays_forward_from_a_kill() {
    let mut scene = Scene::upgraded(named("shrapnel")).at_speed(CRUISE);
    scene.frail(ahead(100.0));
    scene.ram();
    assert_eq!(scene.shots(named("shard")) as f32, promised(named("shrapnel"), 0));
    let shard = scene.run.shots()[0];
    assert!(shard.velocity.y < -CRUISE);
    let target = scene.sturdy(shard.position + shard.velocity * 0.25);
    assert!(scene.play(20, coast()).harm_to(target) > 0.0);
}

#[test]
fn a_bullseye_pays_for_a_t_bone_and_not_for_a_graze() {
    assert_eq!(
        ram_damage(Scene::upgraded(named("bullseye")), ahead(100.0)),
        RAM * (1.0 + promised(named("bullseye"), 0))
    );
    assert_eq!(ram_damage(Scene::upgraded(named("bullseye")), vec2(26.0, -100.0)), RAM);
}

#[test]
fn a_plough_strikes_what_the_ship_only_passes() {
    let passing = |speed| {
        compare(named("plough"), |scene| {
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
    let (without, with) = compare(named("siphon"), |scene| {
        let mut scene = dented(scene).at_speed(CRUISE);
        scene.frail(ahead(100.0));
        scene.ram();
        shield(&scene)
    });
    assert_eq!(with - without, promised(named("siphon"), 0));
}

#[test]
fn a_can_opener_rams_through_armour_and_spikes() {
    let rams = compare(named("can-opener"), |scene| {
        let mut scene = scene.at_speed(CRUISE);
        scene.run.summon(named("aegis"), ahead(120.0));
        scene.play(40, coast()).run.log().rams as f32
    });
    assert_eq!(rams, (0.0, 1.0));
    let harm = compare(named("can-opener"), |mut scene| {
        scene.run.summon(named("urchin"), ahead(150.0));
        scene.play(90, coast());
        scene.at_speed(CRUISE).play(60, coast()).harm_taken()
    });
    assert_eq!(harm, (14.0, 0.0));
}

#[test]
fn a_rampage_grows_with_each_ram_of_a_streak() {
    let mut scene = Scene::upgraded(named("rampage")).at_speed(CRUISE);
    let targets = [100.0, 200.0, 300.0].map(|distance| scene.sturdy(ahead(distance) + vec2(20.0, 0.0)));
    scene.play_held(100, coast());
    let first_rams: Vec<f32> = (scene.events.iter())
        .filter_map(|event| if let Event::Ram { damage, .. } = event { Some(*damage) } else { None })
        .take(targets.len())
        .collect();
    assert_eq!(
        first_rams,
        [0.0, 1.0, 2.0].map(|before| (RAM * (1.0 + before * promised(named("rampage"), 0))).round())
    );
}

#[test]
fn percussion_reloads_weapons_with_each_ram() {
    let second_shot = |upgrades: &[(Id<Upgrade>, u32)]| {
        let mut scene = Scene::with(&[(named("broadside"), 1)], upgrades).at_speed(CRUISE);
        scene.sturdy(ahead(100.0));
        scene.ram();
        scene.until(coast(), |event| matches!(event, Event::Fired { .. }));
        scene.run.seconds()
    };
    assert_near(
        second_shot(&[(named("percussion"), 1)]) / second_shot(&[]),
        1.0 - promised(named("percussion"), 0),
        0.03,
    );
}
