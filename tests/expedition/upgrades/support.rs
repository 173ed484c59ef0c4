//! Upgrades to defence, weapons and scrap.

use super::*;

#[test]
fn plating_adds_hull() {
    assert_eq!(
        compare(named("plating"), |scene| scene.run.ship().hp()),
        (100.0, promised(named("plating"), 0))
    );
}

#[test]
fn a_capacitor_holds_more_shield_and_recharges_sooner() {
    assert_eq!(compare(named("capacitor"), |scene| shield(&scene)), (50.0, promised(named("capacitor"), 0)));
    let (without, with) = compare(named("capacitor"), |scene| {
        let mut scene = dented(scene);
        let before = shield(&scene);
        shield(scene.play(230, coast())) - before
    });
    assert!(without == 0.0 && with > 0.0);
}

#[test]
fn nanites_mend_the_hull() {
    let (without, with) = compare(named("nanites"), |mut scene| {
        scene.run.world_mut().set_health(50.0);
        scene.play(600, coast()).run.ship().hp()
    });
    assert_near(with - without, 10.0 * promised(named("nanites"), 0), 0.01);
}

#[test]
fn a_backlash_answers_a_broken_shield_and_wipes_out_shots() {
    let mut scene = Scene::upgraded(named("backlash"));
    let target = scene.sturdy(vec2(150.0, 0.0));
    scene.run.summon(named("gunner"), ahead(220.0));
    scene.until(coast(), |event| matches!(event, Event::EnemyFired { .. }));
    assert_eq!(scene.play(25, coast()).run.hostile_shots().len(), 3);
    scene.run.world_mut().hurt(60.0, Vec2::ZERO);
    assert_eq!(scene.play(5, coast()).harm_to(target), promised(named("backlash"), 0));
    assert!(scene.run.hostile_shots().is_empty());
}

#[test]
fn a_deflector_returns_shots_that_meet_the_bow_wave() {
    let meet = |mut scene: Scene| {
        scene.run.summon(named("sniper"), ahead(300.0));
        scene.until(coast(), |event| matches!(event, Event::EnemyFired { .. }));
        let mut scene = scene.at_speed(CRUISE);
        (scene.play(45, coast()).harm_taken(), scene.enemies(named("sniper")))
    };
    assert_eq!(meet(Scene::bare()), (22.0, 1));
    assert_eq!(meet(Scene::upgraded(named("deflector"))), (0.0, 0));
}

#[test]
fn an_afterimage_is_safe_for_a_moment_after_a_ram() {
    let mut scene = Scene::upgraded(named("afterimage")).at_speed(CRUISE);
    scene.frail(ahead(100.0));
    scene.ram();
    let ticks = (promised(named("afterimage"), 0) * 60.0).round() as u32;
    assert!(scene.play(ticks - 1, coast()).run.ship().is_invulnerable());
    assert!(!scene.play(2, coast()).run.ship().is_invulnerable());
}

#[test]
fn a_spare_core_undoes_one_death() {
    let mut scene = Scene::upgraded(named("spare-core"));
    scene.run.world_mut().hurt(1000.0, Vec2::ZERO);
    assert_eq!(scene.play(200, coast()).run.outcome(), Outcome::Unfinished);
    assert_eq!(scene.run.ship().hp(), 50.0);
    scene.run.world_mut().hurt(1000.0, Vec2::ZERO);
    assert_eq!(scene.play(1, coast()).run.outcome(), Outcome::Lost);
}

#[test]
fn calibre_hits_harder() {
    let (without, with) = compare_armed(named("calibre"), first_bolt_damage);
    assert_near(with / without, promised(named("calibre"), 0), 0.001);
}

#[test]
fn an_autoloader_fires_faster() {
    let (without, with) =
        compare_armed(named("autoloader"), |scene| volleys_in_a_minute(scene.at_speed(100.0)));
    assert_near(with / without, promised(named("autoloader"), 0), 0.02);
}

#[test]
fn a_wide_bore_reaches_farther() {
    let (without, with) = compare_armed(named("wide-bore"), |mut scene| {
        let target = scene.sturdy(ahead(490.0));
        scene.play(60, coast()).harm_to(target)
    });
    assert!(without == 0.0 && with > 0.0);
}

#[test]
fn a_twin_feed_adds_a_shot() {
    let bolts = compare_armed(named("twin-feed"), |mut scene| {
        scene.sturdy(ahead(300.0));
        scene.play(1, coast()).shots(named("bolt")) as f32
    });
    assert_eq!(bolts, (1.0, 2.0));
}

#[test]
fn a_magnet_fetches_scrap_from_farther_away() {
    let left = compare(named("magnet"), |mut scene| {
        scene.run.drop_pickup(PickupKind::Scrap, ahead(promised(named("magnet"), 0) - 27.0), 1.0, false);
        scene.play(120, coast()).run.pickups().len() as f32
    });
    assert_eq!(left, (1.0, 0.0));
}

#[test]
fn a_refinery_makes_scrap_go_further() {
    let progress = |upgrades: &[(Id<Upgrade>, u32)]| {
        let mut scene = Scene::of(Expedition::new(&resuming(starter(), kit(&[], upgrades)), 1).unwrap());
        scene.run.drop_pickup(PickupKind::Scrap, Vec2::ZERO, 4.0, true);
        scene.play(1, coast()).run.level_progress()
    };
    assert_near(progress(&[(named("refinery"), 1)]) / progress(&[]), promised(named("refinery"), 0), 0.001);
}

#[test]
fn payday_pulls_in_scrap_on_letting_go_from_the_redline() {
    let left = compare(named("payday"), |scene| {
        let mut scene = scene.at_heat(96.0);
        for steps in [2.5, 3.5] {
            scene.run.drop_pickup(
                PickupKind::Scrap,
                vec2(steps * promised(named("payday"), 0), 0.0),
                1.0,
                false,
            );
        }
        assert_eq!(scene.play_held(100, thrust()).run.chain(), 3);
        scene.play(120, coast()).run.pickups().len() as f32
    });
    assert_eq!(left, (2.0, 1.0));
}
