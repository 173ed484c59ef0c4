//! Upgrades to the ram.

use super::*;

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
