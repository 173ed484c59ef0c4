//! The redline chain, shooting stars and scrap.

use ramjet::math::{Vec2, vec2};
use ramjet::modes::Rules;
use ramjet::modes::expedition::*;

use crate::scene::*;

#[test]
fn the_chain_grows_with_unbroken_thrust_in_the_redline_and_any_release_ends_it() {
    assert_eq!(Scene::bare().at_heat(94.0).play_held(200, thrust()).run.chain(), 1);
    let mut scene = Scene::bare().at_heat(96.0);
    assert_eq!(scene.play_held(100, thrust()).run.chain(), 3);
    assert_eq!(scene.play_held(1, coast()).play_held(1, thrust()).run.chain(), 1);
    assert_eq!(scene.play_held(1000, thrust()).run.chain(), 8);
}

#[test]
fn feathering_the_button_earns_little() {
    let held = Scene::bare().at_heat(96.0).play_held(330, thrust()).run.score();
    let mut feathered = Scene::bare().at_heat(96.0);
    for _ in 0..6 {
        feathered.play_held(54, thrust()).play_held(1, coast());
    }
    assert!(held > 5 * feathered.run.score());
}

#[test]
fn the_chain_multiplies_the_score_of_a_kill_and_adds_to_its_scrap() {
    let kill = |heat| {
        let mut scene = Scene::bare().at_heat(heat).at_speed(CRUISE);
        let before = scene.play_held(90, thrust()).run.score();
        scene.run.summon(named("stinger"), scene.run.ship().position + ahead(100.0));
        scene.until(thrust(), |event| matches!(event, Event::Kill { .. }));
        (scene.run.score() - before, scene.run.pickups().first().map(|scrap| scrap.value))
    };
    assert_eq!(kill(96.0).0, 3 * kill(10.0).0);
    assert_eq!((kill(10.0).1, kill(96.0).1), (Some(1.0), Some(1.2)));
}

#[test]
fn a_stars_trail_boosts_a_ship_that_is_in_it() {
    let boost_at = |aside| {
        let mut scene = Scene::bare();
        scene.run.launch_star(vec2(aside, 100.0), ahead(CRUISE));
        scene.play(90, coast()).run.ship().boost()
    };
    assert_eq!((boost_at(44.0), boost_at(80.0)), (1.3, 1.0));
}

#[test]
fn catching_a_star_cools_the_engine_and_shields_the_ship() {
    let mut scene = Scene::bare().at_heat(90.0).at_speed(CRUISE);
    scene.run.launch_star(ahead(100.0), ahead(100.0));
    scene.until(thrust(), |event| matches!(event, Event::StarCaught { .. }));
    let ship = scene.play(60, thrust()).run.ship();
    assert!(ship.heat() == 0.0 && ship.is_invulnerable());
    assert!(scene.run.star().is_none() && scene.run.log().stars == 1);
}

#[test]
fn no_ship_outruns_scrap_that_is_on_its_way() {
    let mut scene = Scene::bare().at_speed(4000.0);
    scene.run.drop_pickup(PickupKind::Scrap, ahead(-300.0), 1.0, true);
    assert!(scene.play_held(90, coast()).run.pickups().is_empty());
}

#[test]
fn scrap_beyond_the_most_pieces_is_merged_and_not_lost() {
    let mut scene = Scene::bare();
    (0..1000).for_each(|_| scene.run.drop_pickup(PickupKind::Scrap, Vec2::splat(500.0), 1.0, false));
    assert!(scene.run.pickups().len() < 1000);
    assert_eq!(scene.run.pickups().iter().map(|scrap| scrap.value).sum::<f32>(), 1000.0);
}
