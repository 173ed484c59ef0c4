//! Guns crack, and rams finish.

use ramjet::math::vec2;
use ramjet::modes::expedition::*;
use ramjet::spec::Craft;

use crate::scene::*;

fn armed(weapon: &str) -> Scene {
    let setup = resuming(Craft::Hull(test_hull()), kit(&[(named(weapon), 5)], &[]));
    Scene::staged(&Setup { pack: SharedPack::core(), ..setup })
}

#[test]
fn guns_kill_fodder_and_only_crack_an_elite_which_a_ram_then_detonates() {
    let mut scene = armed("rail");
    let (fodder, elite) = (scene.frail(ahead(100.0)), scene.sturdy(ahead(200.0)));
    let elite = *scene.play(600, coast()).enemy(elite).unwrap();
    assert!(scene.enemy(fodder).is_none() && elite.cracked);
    assert_near(elite.health(), 0.4, 0.001);
    assert_eq!(scene.count(|event| matches!(event, Event::Cracked { .. })), 1);

    let bystander = scene.sturdy(elite.position + vec2(120.0, 0.0));
    let mut scene = scene.at_speed(CRUISE);
    assert!(RAM < elite.hp(), "the ram alone would not have done it");
    scene.ram();
    assert!(scene.enemy(elite.id).is_none());
    assert_near(scene.harm_to(bystander), RAM * 0.6, 0.5);
}

#[test]
fn guns_shoot_parts_off_a_corsair_and_never_finish_it() {
    let mut scene = armed("arc");
    let corsair = scene.run.summon_elite(named("corsair"), ahead(150.0));
    for _ in 0..3600 {
        scene.run.world_mut().ship.invulnerable_ticks = 2;
        let beside = scene.enemy(corsair).unwrap().position + ahead(140.0);
        scene.run.world_mut().place(beside, 0.0);
        scene.play_held(1, coast());
    }
    assert!(scene.enemy(corsair).is_some());
    assert!(scene.count(|event| matches!(event, Event::Vessel(VesselEvent::Torn { .. }))) > 0);
}

#[test]
fn a_weapon_that_chills_what_it_hits_goes_on_chilling_what_it_has_cracked() {
    let give = vec![("rail".into(), 5), ("cryo-rounds".into(), 1)];
    let mut scene = Scene::staged(&Setup { give, ..Setup::new(Craft::Hull(test_hull())) });
    let elite = scene.sturdy(ahead(200.0));
    scene.until(coast(), |event| matches!(event, Event::Cracked { .. }));
    let elite = *scene.play(600, coast()).enemy(elite).unwrap();
    assert!(elite.is_chilled(scene.run.now()));
}
